"""The gear screen, its shopping line, starting gold and hirelings, by keys."""

import pytest

from gm_console.text.language import set_language
from tests.table import SCORES
from tests.ui.driver import console
from tests.ui.keys import steps

PARTY = (f"pc Ada class=fighter hp=20 gold=280 {SCORES}", f"pc Ugo class=thief hp=9 {SCORES}")
ON_PAPER = (f"pc Ada class=fighter hp=20 {SCORES}", "give ada rope", "wait 1t")
HOARD = 'loot "a tent, a longsword (+1), 30 gp, 3 gems 50 gp"'


def things(gm, name="Ada"):
    return {item["name"]: item["count"] for item in gm[name]["items"]}


def carried(gm):
    return gm.open_campaign.state.creatures[0].pack.items


def row_with(gm, text):
    return next(row for row in gm.rows[3:] if text in row)


async def find(gm, name):
    await gm.press("/", *name, "enter")


async def test_a_sword_is_identified_in_six_keys(path):
    async with console(path, *PARTY, HOARD) as gm:
        await gm.press("2", "g", "right", "down", "i", "escape")
        assert (gm.open_campaign.state.world.stash.items[1].known_as, gm.page) == (None, None)


async def test_a_gem_is_sold_in_eight_keys(path):
    async with console(path, *PARTY, 'loot "3 gems 50 gp"') as gm:
        await gm.press("g", "right", "s", "1", "enter")
        assert gm.page.box.text == "50 gp"
        await gm.press("enter", "escape")
        assert (gm.open_campaign.state.world.treasury.things[0].count, gm.saved["haul"], gm.page) == (2, 150, None)


async def test_a_sale_offers_the_listed_price_and_typing_replaces_it(path):
    async with console(path, *PARTY, "give ada torch 4", "price torch 8 cost=4") as gm:
        await gm.press("g", "s", "enter")
        assert (gm.page.box.text, "Price in all for torch ×4" in gm.text) == ("2 gp", True)
        await gm.enter("5sp")
        assert (gm["Ada"]["gold"], things(gm)) == (280.5, {})


async def test_a_whole_list_is_shown_and_then_bought_in_one_step(path):
    async with console(path, *PARTY, "price arrows 10 cost=2") as gm:
        before, bare = steps(gm), gm["Ada"]["ac"]
        await gm.press("g", "b")
        await gm.paste("8 torches 3sp, rope 1, chain 150, shield, 20 arrows, wand (7 charges) 0")
        assert ("Total: 155.3 gp" in gm.text, "→ purse 124.7 gp" in gm.text) == (True, True)
        assert "free" in row_with(gm, "shield") and "price list" in row_with(gm, "arrows")
        assert "unknown" in row_with(gm, "wand")
        await gm.press("enter")
        assert things(gm) == {"torch": 8, "rope": 1, "arrows": 20, "wand": 1}
        assert (gm["Ada"]["gold"], bare - gm["Ada"]["ac"], steps(gm) - before) == (124.7, 5, 1)
        await gm.press("u")
        assert (things(gm), gm["Ada"]["gold"], gm.page.whole) == ({}, 280, True)


async def test_the_price_paid_last_is_offered_also_for_armour(path):
    async with console(path, *PARTY) as gm:
        await gm.press("g", *"b20 arrows 5, chain 50", "enter", *"barrows 10, cotta di maglia")
        assert "paid last" in row_with(gm, "arrows") and "10 is read as how many" in gm.text
        await gm.press("enter")
        assert (things(gm), gm["Ada"]["gold"]) == ({"arrows": 30}, 172.5)


async def test_the_marked_buy_together_and_nobody_does_if_one_cannot_pay(path):
    async with console(path, *PARTY, "gold ugo 5") as gm:
        await gm.mark("Ada", "Ugo")
        await gm.press("g", *"brope 2gp", "enter", *"btent, plate 10", "enter")
        assert "Ugo cannot pay" in gm.page.error
        assert (things(gm), things(gm, "Ugo"), gm["Ugo"]["gold"]) == ({"rope": 1}, {"rope": 1}, 3)


async def test_a_vague_name_is_offered_names_and_never_guessed(path):
    async with console(path, *PARTY) as gm:
        await gm.press("g", *"bbow", "enter")
        assert ("shortbow" in gm.text, things(gm)) == (True, {})
        await gm.click("longbow")
        await gm.press(*", tor", "right", "enter")
        assert things(gm) == {"longbow": 1, "torch": 1}


async def test_an_unknown_thing_gets_its_kind_and_damage_on_its_row(path):
    async with console(path, *PARTY) as gm:
        await gm.press("g", *"bSting +2 1d8, idol", "tab", *", mace", "tab", "enter")
        assert [(i.name, i.kind, i.damage, i.bonus, i.packed) for i in carried(gm)] == [
            ("Sting", "weapon", "1d8", 2, False),
            ("idol", "small", None, 0, False),
            ("mace", "weapon", "1d6", 0, True),
        ]


async def test_the_highlighted_pile_is_the_one_used_or_handed(path):
    piles = ("give ada mace packed", "give ada mace", "give ada wand kind=pocket charges=2", "give ada wand charges=9")
    async with console(path, *PARTY, *piles) as gm:
        await gm.press("g", "down", "h", "2", "down", "a")
        assert [(item.packed, item.charges) for item in carried(gm)] == [(True, None), (False, 2), (False, 8)]


async def test_gold_is_banked_drawn_paid_and_given(path):
    async with console(path, *PARTY) as gm:
        await gm.press("g", *"+100", "enter", "k", "enter", *"k-5", "enter")
        assert (gm["Ada"]["gold"], gm["Ada"]["banked"]) == (305, 75)
        await gm.press(*"p310", "enter")
        assert (gm["Ada"]["gold"], gm["Ada"]["banked"]) == (0, 70)


async def test_gear_is_stashed_taken_dropped_and_lit_on_one_screen(path):
    async with console(path, *PARTY, "give ada torch 5") as gm:
        await gm.press("g", "end", "h", "0", "tab")
        assert (things(gm), gm["Ada"]["gold"]) == ({}, 0)
        await find(gm, "tor")
        await gm.press("h", "4", "enter", "left", "home", "d", "enter", "l")
        assert (things(gm, "Ugo"), gm.timers("Ugo")) == ({"torch": 2}, [("light", 360)])


async def test_the_mouse_picks_a_row_a_creature_and_an_act(path):
    async with console(path, *PARTY, HOARD) as gm:
        await gm.press("g")
        for text in ("2 Ugo", "tent", "h take"):
            await gm.click(text)
        assert things(gm, "Ugo") == {"tent": 1}


async def test_the_living_take_from_the_replaced_dead_with_their_bank(path):
    death = ("give ada rope", "set ada banked=9", "damage ada 60", "replace ada Bo class=dwarf")
    async with console(path, *PARTY, *death) as gm:
        await gm.select("Ugo")
        await gm.press("g", "right", "h", "h", "enter")
        assert (gm["Ugo"]["gold"], gm["Ugo"]["banked"], things(gm, "Ugo")) == (280, 9, {"rope": 1})


async def test_a_potion_heals_and_the_screen_says_so(path):
    async with console(path, *PARTY, 'give ada "potion of healing"', "damage ada 9") as gm:
        gm.dice(4)
        await gm.press("g", "a")
        assert (gm["Ada"]["hp"], things(gm), "16/20" in gm.text) == (16, {}, True)


async def test_a_hireling_takes_a_name_and_a_wage_and_is_paid_by_one_key(path):
    async with console(path, *PARTY) as gm:
        await gm.press("P", *"Tom 2")
        assert "AC 9" in row_with(gm, "HD 1/2") and "2 gp a day" in gm.text
        await gm.press("enter", *":wait 2d", "enter", "1", "g", "w")
        assert (gm["Tom"]["gold"], gm["Tom"]["owed"], gm["Ada"]["gold"]) == (4, 0, 276)
        await gm.press("c", gm["Tom"]["tag"])
        assert "Tom: purse 4 gp" in gm.text


async def test_an_allys_form_corrects_what_is_owed(path):
    async with console(path, *PARTY, "ally Tom hd=1 wage=1") as gm:
        await gm.select("Tom")
        await gm.press("i", "enter")
        await gm.fill("Wages owed", "7")
        await gm.press("ctrl+s")
        assert gm["Tom"]["owed"] == 7


async def test_a_table_with_its_money_on_paper_sees_none(path):
    async with console(path, *ON_PAPER) as gm:
        await gm.press("g")
        seen = gm.text
        await gm.press(*"btorch 6, tent 1")
        seen += gm.text
        assert [word for word in ("gp", "gold", "urse", "sell", "bank", "pay", "free", "Total") if word in seen] == []
        await gm.press("enter", *"+5", "enter")
        assert ("Purse" in gm.text, things(gm)) == (True, {"rope": 1, "torch": 6, "tent": 1})


@pytest.mark.parametrize(("lines", "offered"), [((), True), (ON_PAPER, False), ((*ON_PAPER, "gold ada 1"), True)])
async def test_starting_gold_is_offered_at_first_and_to_a_table_with_money(path, lines, offered):
    async with console(path, *lines) as gm:
        await gm.press("p", "enter", *"Bo", "enter", "enter")
        await gm.choose("Fighter", "Human")
        assert ("3d8x10" in gm.text) == offered


async def test_a_new_character_shops_with_gold_rolled_once_and_may_be_renamed(path):
    async with console(path) as gm:
        await gm.press("p", "enter", *"Bo", "enter", "enter")
        await gm.choose("Fighter", "Human")
        gm.dice(8, 8, 4)
        await gm.press("enter", *"bchain 150, rope 1", "enter", *"btent 5gp", "enter", "u", *["escape"] * 5)
        await gm.press(*"Bo the Bold", "enter", "enter")
        await gm.choose("Fighter", "Human")
        await gm.press("enter", "enter")
        assert (gm["Bo the Bold"]["gold"], things(gm, "Bo the Bold"), steps(gm)) == (49, {"rope": 1}, 1)


@pytest.mark.parametrize("word", ["torch", "stash", "bank"])
async def test_a_rows_actions_find_the_gear_screens_acts(path, word):
    async with console(path, *PARTY) as gm:
        await gm.press("enter", *word)
        assert word in gm.page.options[0].cells[0].lower()


async def test_every_key_fits_the_footer_in_italian(path):
    busy = ('give ada "lantern (cursed)"', "ally Tom hd=1 wage=100", "wait 2d", "set ada armour=chain armour_damage=1")
    async with console(path, *PARTY, *busy) as gm:
        set_language("it")
        await gm.press("g")
        keys = gm.page.keys()
        assert [key for key in keys if key.label not in "".join(gm.rows[-2:])] == []
