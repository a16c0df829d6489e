"""Rest, bandages and cures, and the Dispari waits."""

import pytest

from gm_console.model.time import DAY, TURN
from tests.rules.party import ada, fields, kinds
from tests.table import Table

HURT = {"hp": "5/40"}


def livia(*lines):
    return Table("pc Livia dispari=3/1/2/1", *lines)


def test_eight_hours_of_rest_add_up_across_interruptions():
    table = ada("rest 5h", "wait 1w", "rest 1079r", **HURT)
    assert table["Ada"]["hp"] == 5
    assert "cannot give 4" in table.refused("rest 1r = 4")
    table.do("rest 1r = 3")
    assert table["Ada"]["hp"] == 8


def test_the_hours_run_only_while_hurt_and_are_dropped_at_full():
    assert ada("rest 7h", "damage ada 5", "rest 7h")["Ada"]["hp"] == 15
    assert ada("damage ada 5", "rest 7h", "heal ada 5", "damage ada 5", "rest 7h")["Ada"]["hp"] == 15


@pytest.mark.parametrize("line", ["effect ada unconscious", "care ada rest", "care ada hospital", "care ada asylum"])
def test_unconsciousness_and_any_care_are_rest(line):
    assert ada(line, "wait 8h = 2", **HURT)["Ada"]["hp"] == 7


def test_the_absent_rest_and_their_timers_run():
    assert fields(ada("effect ada luce 1h", "rest = 2", absent="yes", **HURT), "hp timers") == (7, [])


def test_foes_regain_no_hit_points_and_rest_leaves_them_out():
    table = Table("foe Orco hp=9 dispari=3/3/3/3", "damage orco 5", "damage orco 1 ps", "rest 1w")
    assert fields(table, "hp ps", "Orco") == (4, 1)
    table.do("care orco hospital", "wait 1w")
    assert fields(table, "hp ps", "Orco") == (4, 0)


def test_bandages_are_by_the_con_modifier_and_the_day_changes_at_midnight():
    table = ada("effect ada unconscious 1", "bandage ada = 4", "bandage ada = 1", "wait until 23:59:50", con=16, **HURT)
    assert fields(table, "hp bandages") == (10, 0)
    assert "no bandaging left" in table.refused("bandage ada")
    table.do("round")
    assert table["Ada"]["bandages"] == 2


def test_a_bandage_needs_a_modifier_and_something_to_do():
    assert "no bandaging left" in ada(con=12, **HURT).refused("bandage ada")
    assert "nothing that a bandage" in ada(con=13).refused("bandage ada")


@pytest.mark.parametrize(("cure", "highest", "plus"), [("light", 6, 1), ("serious", 12, 2), ("critical", 24, 3)])
def test_the_cures(cure, highest, plus):
    assert ada(f"heal ada {cure} = {highest}", **HURT)["Ada"]["hp"] == 5 + highest + plus
    assert "cannot give" in ada().refused(f"heal ada {cure} = {highest + 1}")


@pytest.mark.parametrize("line", ["heal ada 99", "bandage ada = 4", "rest = 3"])
def test_nothing_heals_past_the_maximum(line):
    assert ada("damage ada 1", line, con=13)["Ada"]["hp"] == 20


@pytest.mark.parametrize(("track", "wait", "dice"), [("pf", DAY, 3), ("pp", DAY, 2), ("ps", TURN, 3)])
def test_a_track_waits_as_long_as_it_is_deep_then_rolls(track, wait, dice):
    table = livia(f"damage livia 5 {track}", "rest 7r", "wait 1y", f"rest {5 * wait - 8}")
    assert table["Livia"][track] == 5
    assert f"{dice}DD" in table.refused(f"rest 1r = {dice + 1}")
    table.do("rest 1r = 0", f"rest {5 * wait} = 2", f"rest {3 * wait} = 1")
    assert table["Livia"][track] == 2


@pytest.mark.parametrize(("track", "wait", "rating"), [("pf", DAY, 3), ("pp", DAY, 2), ("ps", TURN, 3)])
@pytest.mark.parametrize(
    ("line", "best"), [("care livia hospital", "pf"), ("care livia asylum", "pp"), ("effect livia unconscious", "ps")]
)
def test_the_best_care_heals_in_full_and_any_other_is_rest(track, wait, rating, line, best):
    table = livia(f"damage livia 5 {track}", f"rest {5 * wait - 1}", line, "round" if track == best else "round = 1")
    assert table["Livia"][track] == 5 - (rating if track == best else 1)


@pytest.mark.parametrize(("change", "left"), [("damage livia 1", 4), ("heal livia 1", 2)])
def test_any_change_restarts_the_wait(change, left):
    table = livia("care livia hospital", "damage livia 3", "wait 2d", change, f"wait {left * DAY - 1}")
    assert table["Livia"]["pf"] == left
    table.do("round")
    assert table["Livia"]["pf"] == max(left - 3, 0)


def test_tracks_heal_side_by_side_in_order_and_never_under_0():
    table = livia("damage livia 1", "damage livia 1 pp", "damage livia 144 ps", "rest 1d = 3 0 2")
    assert fields(table, "pf pp ps", "Livia") == (0, 1, 142)


def test_without_the_characteristic_a_track_does_not_heal():
    table = ada("damage ada 1 pp", "rest 1w")
    assert (table["Ada"]["pp"], table.told[-1]) == (1, "Ada has no EGO, so PP does not heal")


@pytest.mark.parametrize("lines", [("damage livia 1",), ("bleed livia", "turn")])
def test_reaching_a_limit_is_announced_and_no_more(lines):
    table = livia("dispari livia pf_max=5", "damage livia 4")
    assert "warning.track" not in kinds(table)
    table.do(*lines)
    assert (kinds(table).count("warning.track"), table["Livia"]["status"]) == (1, "up")
