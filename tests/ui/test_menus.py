"""The menu of rolls, a row's actions, and the list of rests."""

import pytest

from tests.table import SCORES
from tests.ui.driver import cell_texts, console
from tests.ui.keys import listed

ADA = f"pc Ada class=fighter hp=12 {SCORES}"
GOBLINS = (ADA, "foe Goblin count=4 hd=1 hp=6 ac=6 morale=7")
ONE_FALLEN = (*GOBLINS, "damage goblin1 20")
DEADLY = ("Make dead", "Remove from the campaign", "Drain a level…", "Killing blow")


def fleeing(gm):
    return [creature.name for creature in gm.open_campaign.state.creatures if creature.timers]


@pytest.mark.parametrize("selected", ["Ada", "Goblin 3"])
async def test_morale_that_is_due_takes_three_keys(path, selected):
    async with console(path, *ONE_FALLEN) as gm:
        await gm.select(selected)
        gm.dice(6, 6)
        await gm.press("k", "enter", "enter")
        assert fleeing(gm) == ["Goblin 2", "Goblin 3", "Goblin 4"]


async def test_enter_on_the_morale_row_checks_all_the_foes(path):
    async with console(path, *ONE_FALLEN) as gm:
        await gm.go_to_pane("round")
        gm.dice(6, 6)
        await gm.press("enter", "enter")
        assert len(fleeing(gm)) == 3


@pytest.mark.parametrize(("modifier", "count"), [("", 0), ("-2", 4)])
async def test_morale_on_one_foe_is_for_all_with_a_modifier(path, modifier, count):
    async with console(path, *GOBLINS) as gm:
        await gm.select("Goblin 2")
        gm.dice(3, 3)
        await gm.press("k", "9", *modifier, "enter")
        assert len(fleeing(gm)) == count


async def test_morale_on_marked_foes_is_for_them_alone(path):
    async with console(path, *GOBLINS) as gm:
        await gm.mark("Goblin 2", "Goblin 4")
        gm.dice(6, 6)
        await gm.press("k", "9", "enter")
        assert fleeing(gm) == ["Goblin 2", "Goblin 4"]


async def test_forcing_a_door_shows_its_chance(path):
    async with console(path, ADA, "set Ada str=10") as gm:
        await gm.press("k")
        assert ["Force a door…", "33%"] in map(cell_texts, gm.page.options)
        await gm.choose("Force a door")
        await gm.press("enter")
        assert gm.open_campaign.campaign.steps[-1].commands.lines[0].startswith("door")


@pytest.mark.parametrize("name", ["Ada", "Goblin 2"])
async def test_the_deadly_actions_come_last_under_their_heading(path, name):
    async with console(path, *GOBLINS, "effect goblin2 asleep 3t") as gm:
        await gm.select(name)
        await gm.press("enter")
        assert listed(gm)[gm.page.cursor] not in DEADLY
        await gm.press("end")
        assert gm.spot("Deadly")[1] < gm.spot("Make dead")[1]
        assert set(listed(gm)[-3:]) <= set(DEADLY)


async def test_the_killing_blow_leads_only_for_a_foe_that_will_get_up(path):
    async with console(path, ADA, "foe Troll", "damage Troll 200") as gm:
        await gm.select("Troll")
        await gm.press("enter")
        assert listed(gm)[gm.page.cursor] == "Killing blow"
        assert listed(gm).count("Killing blow") == 1


async def test_a_misspelt_search_finds_nothing_deadly(path):
    async with console(path, ADA) as gm:
        await gm.press("enter", *"rmv")
        assert not set(listed(gm)) & set(DEADLY)


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("hosp", "Leave in care: hospital"),
        ("torch", "Light a torch"),
        ("listen", "Listen…"),
        ("stash", "Hand over, or put in the stash…"),
        ("paral", "Effect: paralysed…"),
    ],
)
async def test_a_search_of_the_actions_reaches_the_menus_under_them(path, typed, first):
    async with console(path, ADA, "damage Ada 3") as gm:
        await gm.press("enter", *typed)
        assert listed(gm)[0] == first


async def test_ranks_and_sides_change_from_a_row(path):
    async with console(path, *GOBLINS) as gm:
        await gm.select("Ada")
        await gm.press("enter")
        assert "Goes over to the foes" not in listed(gm)
        await gm.choose("Go to the back rank")
        assert gm["Ada"]["rank"] == "back"
        for label, role in (("Comes over to the party", "ally"), ("Goes over to the foes", "foe")):
            await gm.select("Goblin 2")
            await gm.press("enter")
            await gm.choose(label)
            assert gm["Goblin 2"]["role"] == role


async def test_the_rests_are_in_order_of_length_and_start_on_a_night(path):
    async with console(path, ADA, "clock time=12:00") as gm:
        await gm.press("r")
        assert [option.value for option in gm.page.options] == ["1t", "8h", "until 6:00", "1d", "1w", "1mo"]
        assert gm.page.current == "8h"


@pytest.mark.parametrize(("pause", "offered"), [("round 3", True), ("wait 2h", False), ("rest 1t", False)])
async def test_a_rest_that_was_cut_short_offers_what_is_left(path, pause, offered):
    async with console(path, ADA, "alarm Wolves 3h", "rest 8h", pause) as gm:
        before = gm.open_campaign.state.world.clock
        await gm.press("r", "enter")
        assert gm.open_campaign.state.world.clock - before == (5 if offered else 8) * 360
