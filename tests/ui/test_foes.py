"""Bringing foes and allies by keys."""

from tests.ui.driver import PARTY, console

BLOCK = "2 Cave Louts\nArmor Class: 15\nHit Dice: 3-5\nHit Points: 9, 7\nAttacks: 1 (club)\nDamage: 1d4 + poison\n"


def newcomers(gm, keys="name"):
    return [tuple(c[key] for key in keys.split()) for c in gm.saved["creatures"] if c["role"] != "character"]


async def test_a_few_letters_and_enter_bring_one(path):
    async with console(path, *PARTY) as gm:
        await gm.press("f", *"gho")
        assert "paralysis" in gm.text and not newcomers(gm)
        await gm.press("enter")
        assert newcomers(gm, "name ac") == [("Ghoul", 6)]


async def test_a_count_a_plural_or_the_number_appearing(path):
    async with console(path, *PARTY) as gm:
        await gm.press("f", *"2 lupi", "enter")
        gm.dice(3)
        await gm.press("f", *"widow", "*")
        assert [name for (name,) in newcomers(gm)] == ["Lupo 1", "Lupo 2", *(f"Black Widow {n}" for n in (1, 2, 3))]


async def test_the_campaigns_own_monster_takes_the_place_of_the_shipped_one(path):
    async with console(path, *PARTY, "monster Troll hd=9 hp=40", "foe Bruto hd=4 hp=20", "endfight") as gm:
        await gm.press("f", *"trol")
        assert [option.value.name for option in gm.page.options] == ["Troll", "trol"]
        await gm.press("enter", "f")
        await gm.choose("Bruto")
        assert newcomers(gm, "name hp") == [("Troll", 40), ("Bruto", 20)]


async def test_a_pasted_stat_line_is_previewed_with_its_doubts(path):
    async with console(path, *PARTY) as gm:
        await gm.press("f")
        await gm.paste(BLOCK)
        assert all(words in gm.text for words in ("club 1d4 + poison", "ascending", "3-5 (→ 3)"))
        await gm.press("enter")
        assert newcomers(gm, "name hp ac") == [("Cave Louts 1", 9, 4), ("Cave Louts 2", 7, 4)]


async def test_a_star_in_a_typed_stat_line_is_text(path):
    async with console(path, *PARTY) as gm:
        await gm.press("f", *"Ghoul: HD 2*, AC 3", "enter")
        assert newcomers(gm, "hd ac") == [("2*", 3)]


async def test_tab_changes_the_monster_before_it_comes(path):
    async with console(path, *PARTY) as gm:
        await gm.press("f", *"trol", "tab")
        assert gm.page.fields["hd"].box.example == "6+3"
        await gm.fill("How many", "2")
        await gm.go_to_field("Hidden")
        await gm.press(" ", "ctrl+s")
        assert newcomers(gm, "name ac hidden") == [("Troll 1", 4, True), ("Troll 2", 4, True)]


async def test_other_hit_dice_in_the_form_keep_the_rest_of_the_monster(path):
    async with console(path, *PARTY) as gm:
        await gm.press("f", *"trol", "tab")
        await gm.fill("Hit dice", "9")
        await gm.press("ctrl+s")
        assert newcomers(gm, "hd ac damage") == [("9", 4, ("1d6", "1d6", "1d10"))]
        assert gm.open_campaign.state.creatures[-1].stats.regenerate == 3


async def test_an_unknown_name_opens_the_form_and_a_fault_stays_on_its_field(path):
    async with console(path, *PARTY) as gm:
        await gm.press("f", *"Xyzzy", "enter")
        await gm.fill("Hit dice", "lots")
        await gm.press("ctrl+s")
        assert gm.page.field.key == "hd" and "not hit dice" in gm.text
        await gm.press("ctrl+u", "3", "ctrl+s")
        assert newcomers(gm, "name hd") == [("Xyzzy", "3")]


async def test_a_dispari_table_makes_a_bandit_and_sees_no_hit_dice(path):
    async with console(path, "pc Livia dispari=2/3/3/5") as gm:
        await gm.press("f", *"Bandit")
        await gm.fill("COR", "3")
        await gm.press("ctrl+s")
        assert "Hit dice" not in gm.text and "all four" in gm.text
        assert "stat line" not in gm.text and "never falls by itself" in gm.text
        await gm.fill("DES", "2")
        await gm.fill("EGO", "1")
        await gm.fill("MEN", "1")
        await gm.fill("PF limit", "8")
        await gm.press("ctrl+s")
        assert newcomers(gm, "name cor des men") == [("Bandit", 3, 2, 1)]
        await gm.press("f", *"ban")
        assert "Hit dice" not in gm.text
        await gm.press("enter")
        assert [creature.track_limit("pf") for creature in gm.open_campaign.state.creatures] == [None, 8, 8]


async def test_allies_come_from_the_bestiary_a_stat_line_or_a_sheet(path):
    async with console(path, *PARTY) as gm:
        await gm.press("P", *"mul", "enter", "P")
        await gm.paste("Porter: AC 9, HD 1, hp 3, D 1-4")
        await gm.press("enter")
        assert newcomers(gm, "name role") == [("Mule", "ally"), ("Porter", "ally")]
        await gm.press("P")
        await gm.choose("Type in a paper sheet")
        assert "share" in gm.page.fields and "class" in gm.page.fields


async def test_letters_inside_a_word_never_take_the_place_of_a_new_name(path):
    async with console(path, *PARTY) as gm:
        await gm.press("P", *"Tom")
        assert [option.value.then for option in gm.page.options] == ["bring", "form", "sheet"]
        await gm.press("ctrl+u", *"obli")
        assert gm.page.current.hireling and "Goblin" in gm.text
        await gm.press("ctrl+u", *"Tom")
        await gm.choose("Type in a paper sheet")
        assert "class" in gm.page.fields and gm.page["name"] == "Tom"
