"""Treasure and its division by keys."""

from tests.table import AWKWARD, SCORES
from tests.ui.driver import console

PARTY = (f'pc "{AWKWARD}" class=fighter hp=20 xp=2000 gold=280 {SCORES}', f"pc Ugo class=thief hp=9 {SCORES}")
ROOM = ('describe 3 name=Crypt text="Treasure: 600 sp, 2 pearls 50 gp"', "room 3")


async def test_treasure_is_read_while_it_is_typed(path):
    async with console(path, *PARTY) as gm:
        await gm.press("L", *"300 go")
        assert "needs a number and a coin" in gm.text
        await gm.press("backspace", *"p, 1d6x10 sp, a key")
        assert ("301 gp – 306 gp" in gm.text, "to the stash" in gm.text, gm.saved["haul"]) == (True, True, 0)
        gm.dice(5)
        await gm.press("enter")
        assert gm.saved["haul"] == 305


async def test_each_line_of_a_pasted_list_is_a_thing(path):
    async with console(path, *PARTY) as gm:
        await gm.press("L")
        await gm.paste("* 3,000 gp\n* 20 emeralds (50 gp each)\n")
        await gm.press("enter")
        assert gm.saved["haul"] == 4000


async def test_a_rooms_treasure_is_taken_in_three_keys_and_only_once(path):
    async with console(path, *PARTY, *ROOM) as gm:
        await gm.press("L", "enter", "enter", "L")
        assert (gm.saved["haul"], "room's treasure" in gm.text) == (160, False)


async def test_a_rooms_treasure_may_be_reworded(path):
    async with console(path, *PARTY, *ROOM) as gm:
        await gm.press("L", "enter", *", 1 gp", "enter")
        assert (gm.saved["haul"], gm.open_campaign.state.rooms[0].taken) == (161, True)


async def test_the_haul_is_divided_in_three_keys_after_a_preview(path):
    async with console(path, *PARTY, *ROOM, "loot 101 gp") as gm:
        await gm.press("L", "tab")
        row = next(row for row in gm.rows if "▲ level" in row)
        assert (row.split("[PNG]")[1].split()[:3], gm.saved["haul"]) == (["+50", "30", "+50"], 101)
        await gm.press("enter")
        assert (gm[AWKWARD]["banked"], gm["Ugo"]["gold"], gm.saved["haul"]) == (30, 50, 1)


async def test_what_is_typed_is_not_lost_to_a_division(path):
    async with console(path, *PARTY, "loot 90 gp") as gm:
        await gm.press("L", *"5 gp", "tab", "enter")
        assert gm.saved["haul"] == 95


async def test_a_share_is_changed_in_the_preview(path):
    async with console(path, *PARTY, "loot 90 gp") as gm:
        await gm.press("L")
        await gm.choose("Divide the haul…")
        await gm.move_to("Ugo")
        await gm.press("left", "enter")
        assert gm["Ugo"]["gold"] == 30


async def test_enter_on_a_things_row_edits_that_thing_and_takes_nothing(path):
    room = ('describe 1 text="Treasure: 5 gp, a potion of flying, a rope"', "room 1")
    async with console(path, *PARTY, *room) as gm:
        await gm.press("L")
        await gm.choose("Take the room's treasure…", "potion")
        await gm.press(*"a red potion")
        await gm.fill("Secret", ", sour")
        await gm.press("enter")
        assert (gm.page.text, gm.saved["haul"]) == ("5 gp, a red potion (of flying, sour), a rope", 0)
        await gm.choose("rope")
        await gm.press("backspace", "enter")
        await gm.choose("Take the treasure")
        assert [item.name for item in gm.open_campaign.state.world.stash.items] == ["red potion of flying"]
        assert (gm.saved["haul"], gm.open_campaign.state.rooms[0].taken) == (5, True)


async def test_a_long_secret_is_shown_whole_under_its_row(path):
    words = [f"word{number}x" for number in range(60)]
    room = (f'describe 1 text="Treasure: 5 gp, a rope, a map, a tent, a key ({" ".join(words)})"', "room 1")
    async with console(path, *PARTY, *room) as gm:
        await gm.press("L")
        await gm.choose("Take the room's treasure…")
        await gm.move_to("key")
        assert [word for word in words if word not in gm.text] == []


async def test_the_division_names_the_secrets_that_it_would_sell(path):
    async with console(path, *PARTY, 'loot "a ring (of wishes) 200 gp"') as gm:
        await gm.press("L", "tab")
        assert "This sells things with a secret: ring of wishes (secret)" in gm.text
