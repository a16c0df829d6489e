"""Making, editing and replacing characters, and adding foes."""

from gm_console.model.vocabulary import ABILITIES
from tests.table import AWKWARD
from tests.ui.driver import FIGHT, LARGE, PARTY, console

SIX_ROLLS = [
    face
    for best in ((6, 6, 5), (1, 2, 3), (3, 3, 3), (4, 4, 4), (5, 5, 5), (4, 3, 3), (6, 4, 3))
    for face in (*best, 1)
]


async def test_a_character_is_made_killed_and_replaced_by_keys_alone(path):
    async with console(path) as gm:
        gm.dice(*SIX_ROLLS)
        await gm.press("p")
        await gm.choose("Roll a classic character")
        await gm.fill("Name", "Ada")
        await gm.fill("Player", "Pia")
        await gm.press("enter")
        assert "6+6+5(1)=17" in gm.text
        assert "3+2+1(1)=6 again" in gm.text
        await gm.move_to("CON")
        # A digit swaps the highlighted score with the one in that row, and 1 is STR.
        await gm.press("1")
        assert "Fits: fighter, cleric, thief, magic-user, dwarf, elf, halfling" in gm.text
        await gm.press("enter")
        await gm.choose("Fighter", "Human")
        await gm.fill("Armour", "ch")
        await gm.fill("Shield", "y")
        await gm.press("enter", *"blongs", "right", *", torch 6", "enter", "enter")
        ada = gm["Ada"]
        assert [ada[name] for name in ("str", "dex", "con", "int", "wis", "cha")] == [12, 9, 17, 15, 10, 13]
        assert (ada["class"], ada["race"], ada["hp"], ada["ac"]) == ("fighter", "human", 12, 4)
        assert ada["items"] == [{"name": "longsword", "count": 1}, {"name": "torch", "count": 6}]
        assert len(gm.open_campaign.campaign.steps) == 1

        await gm.press(":", *"xp ada 3000", "enter", "-", *"30", "enter")
        assert gm["Ada"]["status"] == "dead"
        await gm.press("enter")
        assert "with 2250 XP" in gm.text
        await gm.choose("Replace: roll the scores…")
        await gm.press(*"Gorm", "enter", "enter")
        assert "fighter" not in [option.value for option in gm.page.options]
        await gm.choose("Dwarf")
        await gm.press("enter", "enter")
        gorm = gm["Gorm"]
        assert (gorm["class"], gorm["xp"], gorm["level"], gorm["player"]) == ("dwarf", 2250, 2, "Pia")

        await gm.palette("fallen")
        assert "Ada  Fighter 1 · Pia · Day 1, 08:00 · injuries · then Gorm" in gm.text


async def test_going_back_does_not_roll_the_scores_again(path):
    async with console(path) as gm:
        await gm.press("p")
        await gm.choose("Roll a classic character")
        await gm.enter("Ada")
        first = gm.text
        await gm.press("escape", "enter")
        assert gm.text == first


async def test_the_creation_wizard_takes_table_dice(path):
    async with console(path, "option dice=players") as gm:
        await gm.press("p")
        await gm.choose("Roll a classic character")
        await gm.enter("Ada")
        for total in (8, 13, 9, 14, 10, 13, 17):
            await gm.enter(str(total))
        await gm.press("enter")
        await gm.choose("Fighter", "Human")
        await gm.fill("Level", "3")
        await gm.press("enter")
        await gm.enter("12")
        await gm.press("enter")
        for face in (1, 7):
            await gm.enter(str(face))
        assert [gm["Ada"][key] for key in ("str", "cha", "max_hp", "gold")] == [13, 17, 30, 120]


async def test_a_paper_sheet_rolls_nothing_and_takes_the_papers_armour_class(path):
    async with console(path) as gm:
        await gm.press("p")
        await gm.choose("Type in a paper sheet")
        await gm.fill_all({"Name": "Fosca", "Class": "thi", "Level": "3"})
        await gm.fill_all({"STR": "9", "DEX": "16", "CON": "12", "INT": "13", "WIS": "10", "CHA": "14"})
        await gm.press("ctrl+s")
        assert "tick “Roll blanks”" in gm.text
        await gm.fill_all({"Hit points": "11", "Maximum": "15", "Armour": "stud", "Armour class": "3", "Gold": "40"})
        await gm.go_to_field("COR")
        # In a form this long, Enter goes to the next field. After COR come DES, EGO, MEN, Professions and Magic.
        for text in ("2", "3", "3", "4", "cook 1, lock picker 2", "witch 3"):
            await gm.enter(text)
        await gm.press("ctrl+s")
        fosca = gm["Fosca"]
        assert [fosca[key] for key in ("class", "xp", "hp", "max_hp", "ac", "men")] == ["thief", 2501, 11, 15, 3, 4]
        professions = gm.open_campaign.state.creatures[0].dispari.professions
        assert [(p.name, p.rating, p.magic) for p in professions] == [
            ("witch", 3, True),
            ("cook", 1, False),
            ("lock picker", 2, False),
        ]
        assert len(gm.open_campaign.campaign.steps) == 1


async def test_a_bad_field_is_named_and_gets_the_cursor(path):
    async with console(path) as gm:
        await gm.press("p")
        await gm.choose("Type in a paper sheet")
        await gm.fill("Name", "Ada")
        await gm.fill("Class", "fighter")
        await gm.fill("STR", "25")
        await gm.go_to_field("Level")
        await gm.press("ctrl+s")
        assert gm.page.field.key == "str"
        assert "STR: The limit is 3 to 19" in gm.text


async def test_editing_writes_only_what_changed(path):
    async with console(path, *PARTY, "wound nic 9", "staunch nic") as gm:
        await gm.press("i", "enter")
        await gm.fill("Name", "Nico")
        await gm.fill("DEX", "16")
        await gm.press("ctrl+s")
        assert gm.open_campaign.campaign.steps[-1].commands.lines == (f'set "{AWKWARD}" name="Nico" dex=16',)
        assert gm["Nico"]["ac"] == 4


async def test_saving_an_untouched_sheet_changes_nothing(path):
    async with console(path, *FIGHT) as gm:
        for name in (AWKWARD, "Morgana", "Goblin 1"):
            await gm.select(name)
            await gm.press("i", "enter", "ctrl+s")
            assert (gm.page, len(gm.open_campaign.campaign.steps)) == (None, len(FIGHT))


async def test_a_dispari_campaign_is_offered_its_own_sheet_first(path):
    async with console(path, "pc Livia dispari=3/3/2/4") as gm:
        await gm.press("p", "enter")
        assert "Armour" not in gm.text
        for text in ("Orso", "", "4", "2", "1", "2"):
            await gm.enter(text)
        await gm.press("ctrl+s")
        assert (gm["Orso"]["cor"], gm["Orso"]["hp"], gm["Orso"]["pf"]) == (4, None, 0)


async def test_the_idle_work_pane_shows_the_selected_sheet(path):
    async with console(path, *PARTY, "wound nic 4 = 9", "gold nic 301", size=LARGE) as gm:
        assert "gold 301/300 (! 1 gp too much)" in gm.text
        await gm.press("i")
        for part in (
            "STR 12 (1 lost)",
            "death 12",
            "chain 5 · damaged +2",
            "gold 301/300 (! 1 gp too much)",
            "2035 to level 2",
        ):
            assert part in gm.text
        await gm.select("Morgana")
        assert "druid: 9 DA" in gm.text


async def test_unticking_the_shield_takes_it_off(path):
    async with console(path, *PARTY, "set nic shield=yes") as gm:
        await gm.press("i", "enter")
        await gm.go_to_field("Shield")
        await gm.press(" ", "ctrl+s")
        assert gm[AWKWARD]["shield"] is False


async def test_a_bad_item_is_refused_without_losing_the_character(path):
    async with console(path) as gm:
        await gm.press("p")
        await gm.choose("Roll a classic character")
        await gm.press(*"Ada", "enter", "enter")
        await gm.choose("Fighter", "Human")
        await gm.press("enter", "b", *"z" * 90, "enter")
        assert "80 characters" in gm.text
        await gm.press("ctrl+u", *"0 torch", "enter")
        assert "1 or more" in gm.text
        await gm.press("ctrl+u", *'"key to room 12"', "enter", "enter")
        assert gm["Ada"]["items"] == [{"name": "key to room 12", "count": 1}]


async def test_the_packed_weapon_is_the_one_dropped(path):
    async with console(path, *PARTY, "give nic mace", "give nic mace packed") as gm:
        await gm.press("g", "down", "d")
        assert [item.packed for item in gm.open_campaign.state.creatures[0].pack.items] == [False]


async def test_a_number_that_cannot_be_taken_off_a_sheet_says_so(path):
    async with console(path, *FIGHT) as gm:
        await gm.select("Goblin 1")
        await gm.press("i", "enter")
        await gm.go_to_field("Morale")
        await gm.press("backspace", "ctrl+s")
        assert "Morale: It cannot be empty." in gm.text


async def test_a_score_that_was_found_by_its_letters_is_the_one_moved(path):
    async with console(path) as gm:
        gm.dice(*SIX_ROLLS)
        await gm.press("p")
        await gm.choose("Roll a classic character")
        await gm.press(*"Ada", "enter", *"wis", "right", "enter")
        await gm.choose("Fighter", "Human")
        await gm.press("enter")
        await gm.press("enter")
        assert [gm["Ada"][name] for name in ("str", "dex", "wis", "cha")] == [17, 9, 13, 10]


async def test_two_clicks_swap_two_scores(path):
    async with console(path) as gm:
        gm.dice(*SIX_ROLLS)
        await gm.press("p")
        await gm.choose("Roll a classic character")
        await gm.enter("Ada")
        await gm.click("STR")
        await gm.click("CON")
        await gm.press("enter")
        await gm.choose("Fighter", "Human")
        await gm.press("enter")
        await gm.press("enter")
        assert (gm["Ada"]["str"], gm["Ada"]["con"]) == (12, 17)


async def test_each_page_of_the_creation_wizard_has_its_own_number(path):
    async with console(path) as gm:
        await gm.press("p")
        await gm.choose("Roll a classic character")
        await gm.press(*"Ada")
        numbers = []
        for label in (None, None, "Fighter", "Human", None, None):
            numbers.append(gm.page.title.split()[2])
            await (gm.choose(label) if label else gm.press("enter"))
        assert (numbers, gm["Ada"]["class"]) == ([f"{step}/6" for step in range(1, 7)], "fighter")


async def test_a_death_in_the_round_pane_is_one_menu_from_the_heirs_sheet(path):
    async with console(path, *PARTY, "damage mor 30") as gm:
        await gm.click("replace")
        await gm.choose("Replace: a paper sheet…")
        assert (gm.page.title, "In place of Morgana" in gm.text) == ("A paper sheet", True)


async def test_a_paper_sheet_with_no_hit_points_rolls_none_unasked(path):
    async with console(path) as gm:
        await gm.press("p")
        await gm.choose("Type in a paper sheet")
        gm.page.fill(name="Ada", level="4", **{"class": "thief"}, **dict.fromkeys(ABILITIES, "12"))
        await gm.press("ctrl+s")
        assert "Roll blanks" in gm.page.error


async def test_a_dispari_heir_starts_on_a_dispari_sheet(path):
    async with console(path, "pc Mina dispari=2/3/3/5", "set mina status=dead") as gm:
        await gm.press("enter", "enter", *"Lia", "ctrl+s")
        assert gm.open_campaign.state.creatures[0].death.heir == gm.open_campaign.state.creatures[1].id
        assert gm["Lia"]["hp"] is None
