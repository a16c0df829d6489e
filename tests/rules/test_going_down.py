"""Between 0 and -10 hit points: stay or rise."""

import pytest

from tests.rules.party import ada, fields, timers
from tests.table import Table

RISEN = ("damage ada 23", "rise ada = 12 6")


@pytest.mark.parametrize(
    ("hp", "status", "pending"),
    [(1, "up", []), (0, "unconscious", ["down"]), (-10, "unconscious", ["down"]), (-11, "dead", [])],
)
def test_both_edges_of_the_range(hp, status, pending):
    assert fields(ada(f"damage ada {20 - hp}"), "hp status pending") == (hp, status, pending)


def test_a_foe_dies_at_0():
    assert [Table("foe Orco hp=5", f"damage orco {n}")["Orco"]["status"] for n in (4, 5)] == ["up", "dead"]


def test_the_open_choice_does_not_hold_the_clock():
    table = ada("damage ada 20", "turn")
    assert (table.view["clock"], table["Ada"]["pending"]) == (60, ["down"])


@pytest.mark.parametrize(
    ("option", "dice", "status", "wounds"),
    [
        ("unconscious", "12 9", "up", 1),
        ("unconscious", "11 9", "unconscious", 1),
        ("spared", "12 9", "up", 1),
        ("spared", "11", "unconscious", 0),
        ("dead", "12 9", "up", 1),
        ("dead", "11", "dead", 0),
    ],
)
def test_rising_changes_no_hit_points_and_failing_is_an_option(option, dice, status, wounds):
    table = ada(f"option failed_rise={option}", "damage ada 23", f"rise ada = {dice}")
    assert (fields(table, "status hp pending"), len(timers(table))) == ((status, -3, []), wounds)


@pytest.mark.parametrize("save", [11, 12])
def test_there_is_one_try_for_each_blow(save):
    table = ada("damage ada 23", f"rise ada = {save} 6")
    assert "no try left" in table.refused("rise ada")
    table.do("damage ada 1")
    assert fields(table, "status pending") == ("unconscious", ["down"])


def test_whoever_stayed_down_may_try_later():
    table = ada("damage ada 23", "stay ada", "turn")
    assert fields(table, "status pending") == ("unconscious", [])
    table.do("rise ada = 12 6")
    assert table["Ada"]["status"] == "up"


@pytest.mark.parametrize("line", ["damage ada 0", "damage ada 5 ps"])
def test_no_damage_and_stun_are_no_blow(line):
    assert fields(ada(*RISEN, line), "status pending") == ("up", [])


def test_a_per_round_loss_brings_the_choice_only_on_crossing_0():
    assert fields(ada("damage ada 19", "effect ada acido damage=4", "round"), "hp pending") == (-3, ["down"])
    assert fields(ada(*RISEN, "bleed ada", "round"), "status pending") == ("up", [])
    assert ada("damage ada 23", "stay ada", "bleed ada", "round")["Ada"]["pending"] == []


@pytest.mark.parametrize(("healed", "after"), [(3, ("unconscious", ["down"])), (4, ("up", []))])
def test_hit_points_above_0_end_the_choice(healed, after):
    assert fields(ada("damage ada 23", f"heal ada {healed}"), "status pending") == after


@pytest.mark.parametrize("line", ["wound ada 5", "wound ada 11", "effect ada unconscious"])
def test_what_keeps_someone_out_stops_rising_and_waking(line):
    table = ada("damage ada 23", line)
    assert "cannot rise" in table.refused("rise ada")
    table.do("heal ada 9")
    assert fields(table, "status pending") == ("unconscious", [])


@pytest.mark.parametrize(
    ("save", "then", "status"), [(12, "round", "up"), (11, "round", "unconscious"), (12, "damage ada 1", "unconscious")]
)
def test_after_a_wound_only_a_passed_try_with_no_blow_since_wakes(save, then, status):
    assert ada("damage ada 23", f"rise ada = {save} 5 1", then, "clear ada coma")["Ada"]["status"] == status


def test_a_killing_blow_needs_someone_unconscious_or_bound():
    assert "not helpless" in ada(*RISEN).refused("finish ada")
    assert [ada(line, "finish ada")["Ada"]["status"] for line in ("damage ada 20", "effect ada bound")] == ["dead"] * 2


@pytest.mark.parametrize(("hp", "status"), [(1, "up"), (0, "unconscious"), (-11, "dead")])
def test_a_correction_knocks_out_or_kills_but_brings_no_choice(hp, status):
    assert fields(ada(f"set ada hp={hp}"), "status pending") == (status, [])


def test_a_correction_treats_no_wound():
    assert timers(ada("damage ada 5", "bleed ada", "set ada hp=20")) == [("bleeding", None)]
