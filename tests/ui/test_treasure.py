"""Treasure, purchases and gear by keys."""

from tests.table import AWKWARD, SCORES
from tests.ui.driver import console

PARTY = (f'pc "{AWKWARD}" class=fighter hp=20 xp=2000 gold=280 {SCORES}', f"pc Ugo class=thief hp=9 {SCORES}")
ROOM = ('describe 3 name=Crypt text="Treasure: 600 sp, 2 pearls 50 gp"', "room 3")


def carried(gm):
    return [
        (i.name, i.count, i.kind, i.damage, i.bonus, i.charges) for i in gm.open_campaign.state.creatures[0].pack.items
    ]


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


async def test_buying_remembers_the_price_paid_last(path):
    async with console(path, *PARTY) as gm:
        await gm.press("g")
        await gm.choose("Buy…")
        await gm.enter("arrows")
        assert gm.page.field.key == "cost"
        await gm.press("5")
        await gm.fill("How many", "20")
        await gm.press("enter", *"arrows")
        assert "Paid last: 5 gp for 20" in gm.text
        await gm.press("enter", *"arrows 10", "enter", "enter")
        assert (gm[AWKWARD]["arrows"], gm[AWKWARD]["gold"]) == (50, 267)
        assert "Cost in all" not in gm.text


async def test_an_unknown_thing_goes_in_a_pocket_and_a_weapon_is_asked_its_damage(path):
    async with console(path, *PARTY) as gm:
        await gm.press("g")
        await gm.choose("Give gear…")
        await gm.press(*"scroll of light", "enter", *"Sting +2")
        await gm.choose("weapon")
        await gm.enter("1d8")
        await gm.press(*"longsword +1", "enter", *"wand (7 charges)", "enter", "enter")
        assert carried(gm) == [
            ("scroll of light", 1, "pocket", None, 0, None),
            ("Sting", 1, "weapon", "1d8", 2, None),
            ("longsword", 1, "weapon", "1d8", 1, None),
            ("wand", 1, "pocket", None, 0, 7),
        ]


async def test_the_wand_that_was_picked_is_the_one_used(path):
    wands = ("give nic wand kind=pocket charges=2", "give nic wand charges=9")
    async with console(path, *PARTY, *wands) as gm:
        await gm.press("g")
        await gm.choose("Use a thing", "9 charges")
        assert [item[-1] for item in carried(gm)] == [2, 8]


async def test_the_bank_is_offered_what_the_purse_holds_over_its_limit(path):
    async with console(path, *PARTY, "gold nic 100") as gm:
        await gm.press("g")
        await gm.choose("Bank…")
        await gm.press("enter", "g")
        await gm.choose("Bank…")
        await gm.enter("-5")
        assert (gm[AWKWARD]["gold"], gm[AWKWARD]["banked"]) == (305, 75)


async def test_gear_is_given_stashed_taken_and_dropped_from_lists(path):
    async with console(path, *PARTY) as gm:
        await gm.press("g")
        await gm.choose("Give gear…")
        await gm.enter("torches 5")
        await gm.choose("Done")
        await gm.press("g")
        await gm.choose("Hand over", "stash", "Everything")
        assert (gm[AWKWARD]["items"], gm[AWKWARD]["gold"]) == ([], 0)
        await gm.select("Ugo")
        await gm.press("g")
        await gm.choose("Take from the stash…")
        await gm.press(*"4 tor", "enter", "g")
        await gm.choose("Drop…", "torch")
        await gm.press("g")
        await gm.choose("Light a torch")
        assert (gm["Ugo"]["items"], gm.timers("Ugo")) == ([{"name": "torch", "count": 2}], [("light", 360)])


async def test_a_bow_is_asked_which_one_and_the_reading_is_shown(path):
    async with console(path, *PARTY) as gm:
        await gm.press("g")
        await gm.choose("Buy…")
        await gm.enter("bow")
        assert ("Pick one of shortbow" in gm.text, carried(gm)) == (True, [])
        await gm.press(*"sword")
        assert "longsword · weapon · 1d8" in gm.text
        await gm.press("enter")
        assert (gm.page.field.key, gm.page.error) == ("cost", "")


async def test_armour_that_is_bought_is_worn_and_the_bank_pays_the_rest(path):
    async with console(path, *PARTY, "set nic banked=400") as gm:
        bare = gm[AWKWARD]["ac"]
        await gm.press("g")
        await gm.choose("Buy…")
        await gm.press(*"plate mail", "enter", *"600", "enter", *"shield", "enter", *"10", "enter")
        assert (bare - gm[AWKWARD]["ac"], gm[AWKWARD]["gold"], gm[AWKWARD]["banked"], carried(gm)) == (7, 0, 70, [])


async def test_armour_that_cannot_be_paid_for_is_not_worn(path):
    async with console(path, *PARTY) as gm:
        bare = gm[AWKWARD]["ac"]
        await gm.press("g")
        await gm.choose("Buy…")
        await gm.press(*"plate", "enter", *"600", "enter")
        assert ("cannot pay" in gm.text, gm[AWKWARD]["ac"]) == (True, bare)


async def test_wages_come_from_the_purse_and_then_the_bank(path):
    async with console(path, *PARTY, "set nic banked=50") as gm:
        await gm.press("g", "-", *"300", "enter")
        assert (gm[AWKWARD]["gold"], gm[AWKWARD]["banked"]) == (0, 30)


async def test_escape_does_not_lose_what_was_picked(path):
    async with console(path, *PARTY) as gm:
        await gm.press("g")
        await gm.choose("Give gear…")
        await gm.press(*"rope", "enter", "escape")
        await gm.choose("Give nothing")
        await gm.press("g")
        await gm.choose("Give gear…")
        await gm.press(*"tent", "enter", "escape")
        await gm.choose("Give what was picked")
        assert [item[0] for item in carried(gm)] == ["tent"]


async def test_the_dead_start_on_handing_over_and_a_taker_answers_to_their_seat(path):
    async with console(path, *PARTY, "damage nic 40") as gm:
        await gm.select(AWKWARD)
        await gm.press("g")
        assert "Buy" not in gm.text
        # Enter takes "Hand over", 2 is Ugo's seat, and Enter takes "Everything".
        await gm.press("enter", "2", "enter")
        assert gm["Ugo"]["gold"] == 280


async def test_a_potion_of_healing_heals_whoever_uses_it(path):
    async with console(path, *PARTY, 'give nic "potion of healing" kind=small', "damage nic 9") as gm:
        gm.dice(4)
        await gm.press("g")
        await gm.choose("Use a thing", "potion of healing")
        assert (gm[AWKWARD]["hp"], carried(gm)) == (16, [])


async def test_the_living_take_from_the_dead_without_selecting_them(path):
    async with console(path, *PARTY, "give nic rope", "damage nic 40") as gm:
        await gm.select("Ugo")
        await gm.press("g", *"take", "enter")
        await gm.choose("Everything")
        assert (gm["Ugo"]["gold"], gm["Ugo"]["items"]) == (280, [{"name": "rope", "count": 1}])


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
