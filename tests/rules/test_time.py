"""Creatures and time."""

import pytest

from gm_console.rules.clock.passing_time import DeadlySkipError
from gm_console.rules.timers import in_the_dark
from tests.rules.party import ada, fields, kinds, pc, timers
from tests.table import Table

RITUAL = ("dispari ada men=3", "profession ada mago 2 magic", "cast ada rito level=2 time=2t")


def test_one_body_and_separate_tracks():
    table = ada("pc Livia", "dispari party des=2", "damage party 3", "damage party 2 pp", "damage party 1 ps", dex=16)
    assert fields(table, "hp pf pp ps dex des") == (17, None, 2, 1, 16, 2)
    assert fields(table, "hp pf pp ps dex des", "Livia") == (None, 3, 2, 1, None, 2)


def test_a_campaign_starts_on_day_1_at_8_and_a_round_is_10_seconds():
    assert [Table().view[key] for key in ("day", "time", "clock")] == [1, "08:00:00", 0]
    assert Table("round").view["time"] == "08:00:10"
    assert [Table("turn").view[key] for key in ("time", "clock")] == ["08:10:00", 60]


@pytest.mark.parametrize(("span", "days"), [("1d", 1), ("1w", 7), ("1mo", 30), ("1y", 365)])
def test_the_calendar(span, days):
    assert [Table(f"wait {span}").view[key] for key in ("day", "time")] == [1 + days, "08:00:00"]


def test_a_timer_ends_on_exactly_its_nth_tick_and_costs_nothing_when_inflicted():
    table = ada("effect ada veleno 3 damage=2")
    assert table["Ada"]["hp"] == 20
    table.do("round 2")
    assert (timers(table), table["Ada"]["hp"]) == ([("effect", 1)], 16)
    table.do("round")
    assert (timers(table), table["Ada"]["hp"]) == ([], 14)


def test_one_tick_moves_everybody():
    table = ada("foe Orco hp=9", "bleed ada,orco", "round")
    assert (table["Ada"]["hp"], table["Orco"]["hp"]) == (19, 8)


def test_in_a_tick_losses_come_first_then_timers_by_age_then_recovery():
    table = ada(pc("Ugo", hp="5/20"), "rest 2879r", "effect ugo old 1", "effect ada young 1 damage=1", "rest 1r = 2")
    assert table.told[1:] == [
        "Ugo: end of “old”",
        "Ada loses 1 hp (19/20)",
        "Ada: end of “young”",
        "Ugo regains 2 hp at rest (7/20)",
    ]


def test_a_loss_kills_before_the_same_tick_brings_rest():
    table = ada("damage ada 30", "wait 2879r", "bleed ada", "round")
    assert fields(table, "status hp") == ("dead", -11)


def test_recovery_is_in_roster_order_and_hit_points_come_before_tracks():
    table = ada(pc("Ugo"), "dispari party cor=3", "damage party 9", "damage party 48 ps", "rest = 1 2 3 0")
    assert [fields(table, "hp ps", name) for name in ("Ada", "Ugo")] == [(12, 46), (14, 48)]


def test_rest_is_judged_as_the_round_begins():
    table = Table("pc Ada dispari=3/3/3/3", "damage ada 4 ps", "effect ada unconscious 4t", "turn 4")
    assert fields(table, "ps status") == (1, "up")
    falling = ada("damage ada 19", "bleed ada", "round", "staunch ada", "wait 2879r")
    assert falling["Ada"]["hp"] == 0
    falling.do("round = 2")
    assert falling["Ada"]["hp"] == 2


def test_a_deadly_skip_is_refused_naming_who_of_what_and_when():
    table = ada("wound ada 4 = 5")
    assert table.refused("round 5").startswith("Ada would die in 5 rounds (severed limb)")
    with pytest.raises(DeadlySkipError) as refusal:
        table.do("turn")
    assert refusal.value.first == 5


@pytest.mark.parametrize("lines", [("round 4", "round"), ("round 4", "wait 1r"), ("round 5 force",), ("rest force",)])
def test_a_single_round_and_a_forced_skip_may_kill(lines):
    assert ada("wound ada 4 = 5", *lines)["Ada"]["status"] == "dead"


def test_a_foe_dying_stops_no_skip():
    assert Table("foe Orco hp=3", "bleed orco", "turn").view["clock"] == 60


@pytest.mark.parametrize(("lines", "dice"), [(("alarm guardia 2t",), ""), (RITUAL, ""), (("dungeon on",), " = 1")])
def test_a_skip_stops_early_unless_forced(lines, dice):
    table = ada(*lines, f"turn 3{dice}")
    assert (table.view["clock"], table.told[-1]) == (120, "Stopped early, with 1 turn left")
    assert ada(*lines, f"turn 3 force{dice}").view["clock"] == 180


def test_a_skip_that_stops_before_a_death_is_not_refused():
    assert timers(ada("wound ada 4 = 5", "alarm guardia 4", "turn")) == [("severed", 1)]


def test_the_dead_keep_nothing_and_do_nothing():
    table = ada("wound ada 8", "light ada torch", "xp ada 3000", "damage ada 20", "finish ada")
    assert fields(table, "status timers pending dies_in") == ("dead", [], [], None)
    for line in ("heal ada 5", "rise ada", "check ada str", "levelup ada", "effect ada bound", "damage ada 1"):
        assert "is dead" in table.refused(line)


def test_undo_or_set_brings_the_dead_back():
    assert fields(ada("damage ada 40", "undo"), "status hp") == ("up", 20)
    assert fields(ada("damage ada 40", "set ada status=up"), "status hp") == ("up", 1)
    assert fields(ada("set ada status=dead", "set ada status=up"), "status hp") == ("up", 20)


def test_clock_relabels_the_present_and_passes_no_time():
    table = ada("effect ada luce 5", "clock day=9 time=23:30")
    assert ([table.view[key] for key in ("day", "time", "clock")], timers(table)) == (
        [9, "23:30:00", 0],
        [("effect", 5)],
    )
    table.do("wait until 0:00")
    assert (table.view["day"], table.view["clock"]) == (10, 180)


@pytest.mark.parametrize(("source", "fuel", "turns"), [("torch", "torch", 6), ("lantern", "oil", 24)])
def test_a_light_burns_its_fuel_if_carried(source, fuel, turns):
    table = ada(f"give ada {fuel} 11", f"light ada {source}")
    assert (timers(table), table["Ada"]["items"]) == ([("light", turns * 60)], [{"name": fuel, "count": 10}])
    assert kinds(table)[-1] == "load.fine"
    assert timers(ada(f"light ada {source}")) == [("light", turns * 60)]


@pytest.mark.parametrize(
    ("carried", "source", "lacking"),
    [
        ([], "lantern", ["lantern, oil"]),
        (["oil"], "lantern", ["lantern"]),
        (["lantern", "oil"], "lantern", []),
        (["torch"], "torch", []),
    ],
)
def test_a_light_that_is_not_on_the_sheet_is_lit_with_a_word(carried, source, lacking):
    table = ada(*(f"give ada {item}" for item in carried), f"light ada {source}")
    assert table.told[1:] == [f"Ada lights it, but carries no: {things}" for things in lacking]


def test_the_party_is_in_the_dark_only_in_the_dungeon_and_with_no_light():
    table = ada()
    seen = [in_the_dark(table.state)]
    for line in ("dungeon on", "light ada torch", "turn 6 force"):
        table.do(line)
        seen.append(in_the_dark(table.state))
    assert seen == [False, True, False, True]


def test_a_bare_rest_is_the_tables_night():
    table = ada("""tables "{""body"": {""rest_hours"": 10}}" """, "damage ada 5", "rest = 2")
    assert (table.view["clock"], table["Ada"]["hp"]) == (3600, 17)


@pytest.mark.parametrize(
    ("line", "rounds"),
    [
        ("wait 1d6t = 3", 180),
        ("rest 2d4 hours = 5", 1800),
        ("round 1d4 = 2", 2),
        ("turn 1d4-3 = 1", 60),
        ("wait 1d 12h", 12960),
    ],
)
def test_a_skip_may_be_dice_and_is_at_least_one_of_its_unit(line, rounds):
    assert ada(line).view["clock"] == rounds


def test_dice_for_a_timer_are_rolled_for_each_creature():
    table = Table(pc(), pc("Ugo"), "effect party cursed 2d4t = 3 8", "alarm dawn 1d4h = 2")
    assert (timers(table), timers(table, "Ugo")) == ([("effect", 180)], [("effect", 480)])
    assert table.view["timers"][0]["rounds_left"] == 720


def test_the_dungeon_rolls_every_two_turns_and_calls_for_rest_after_five():
    table = Table("dungeon on", "wait 299r = 2 6")
    assert "dungeon.rest_due" not in kinds(table)
    assert [event.to for event in table.do("round") if event.kind == "dungeon.rest_due"] == ["master"]
    table.do("rest 1t = 2", "turn 4 = 2 2")
    assert "dungeon.rest_due" not in kinds(table)
    assert "No roll is left" in Table().refused("turn 2 = 1")
