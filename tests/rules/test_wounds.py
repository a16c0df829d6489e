"""Death and Dismemberment, and the care table."""

import pytest

from gm_console.model.time import DAY, TURN, WEEK
from tests.rules.party import ABILITIES, KIT, ada, check, fields, timers

BLEEDING, BROKEN = [("bleeding", None)], [("broken", None), ("bone_save", DAY)]
BARE = {"helmet": False}

# The 2d6 and the row's own roll, whether a helmet is worn, the timers, and every other field that changes.
ROWS = [
    ("2 75", True, [], {"status": "dead", "armour": "none", "ac": 8} | BARE),
    ("2 76", True, [], {"status": "dead"}),
    ("3 1", True, [("fatal", 2 * TURN)], {"armour": "none", "ac": 8, "con": 10}),
    ("3 6", True, [("fatal", 7 * TURN)], {"armour": "none", "ac": 8, "con": 10}),
    ("4 3", True, [("severed", 3)], {"shield": False, "ac": 7, "str": 11, "dex": 11}),
    ("4 18", True, [("severed", 18)], {"shield": False, "ac": 7, "str": 11, "dex": 11}),
    ("5 16", True, [], BARE),
    ("5 15", True, [("knocked_out", None)], {"status": "unconscious", "ac": 5} | BARE),
    ("5 1", False, [("coma", WEEK)], {"status": "unconscious", "ac": 5, "int": 10, "cha": 10}),
    ("5 4", False, [("coma", 4 * WEEK)], {"status": "unconscious", "ac": 5, "int": 10, "cha": 10}),
    ("6", True, BROKEN, {"shield": False, "ac": 6}),
    ("7", True, BROKEN, {"shield": False, "ac": 6}),
    ("8", True, BLEEDING, {"ac": 5, "pending": ["loss"]}),
    ("9", True, BLEEDING, {"ac": 5}),
    ("10", True, BLEEDING, {"ac": 5}),
    ("11", True, [("concussion", None)], {"status": "unconscious", "ac": 5} | BARE),
    ("12", True, [("concussion", None)], {"status": "unconscious", "ac": 5} | BARE),
    ("11", False, [("concussion", None)], {"status": "unconscious", "ac": 5, "int": 11}),
    ("12", False, [("concussion", None)], {"status": "unconscious", "ac": 5, "int": 11}),
]
WATCHED = ("status", "hp", "max_hp", "armour", "shield", "helmet", "ac", "pending", *ABILITIES)


@pytest.mark.parametrize(("dice", "helmet", "running", "changes"), ROWS)
def test_every_row(dice, helmet, running, changes):
    table = ada(**KIT | {"helmet": helmet})
    before = table["Ada"]
    table.do(f"wound ada = {dice}")
    assert timers(table) == running
    assert {key: table["Ada"][key] for key in WATCHED if table["Ada"][key] != before[key]} == changes


@pytest.mark.parametrize("line", ["wound ada = 3 7", "wound ada = 4 2", "wound ada = 4 19", "wound ada = 5 5"])
def test_a_rows_roll_has_its_own_dice(line):
    assert "cannot give" in ada().refused(line)


@pytest.mark.parametrize(("wound", "rounds"), [("3 = 1", 2 * TURN), ("4 = 7", 7), ("9", 31)])
def test_a_deadly_wound_kills_on_its_last_round(wound, rounds):
    table = ada(f"wound ada {wound}")
    assert table["Ada"]["dies_in"] == rounds
    table.do(f"round {rounds - 1}")
    assert table["Ada"]["dies_in"] == 1
    table.do("round")
    assert table["Ada"]["status"] == "dead"


def test_wounds_add_up():
    assert fields(ada("wound ada 9", "wound ada 8", "round 3"), "hp dies_in") == (14, 13)


def test_no_score_falls_under_3_and_the_sheet_keeps_each_wound():
    table = ada('wound ada 3 where="alla gola"', "wound ada 3", "heal ada 1", con=4)
    kept = [(wound.row, wound.where, wound.losses) for wound in table.state.creatures[0].wounds]
    assert (table["Ada"]["con"], kept) == (3, [("fatal", "alla gola", {"con": 1}), ("fatal", "", {})])


@pytest.mark.parametrize("ability", ["dex", "wis", "cha"])
def test_a_maiming_costs_the_chosen_score_for_good(ability):
    table = ada("wound ada 8")
    assert "must choose among DEX, WIS, CHA" in table.refused("choose ada str")
    table.do(f"choose ada {ability}", "heal ada critical", "rest 1y")
    assert fields(table, f"{ability} pending") == (11, [])


def test_a_helmet_brings_no_save_to_someone_already_out():
    table = ada("damage ada 20", **KIT)
    assert "No roll is left" in table.refused("rise ada = 11 5 20")
    table.do("rise ada = 11 5")
    assert timers(table) == [("knocked_out", None)]


def test_a_coma_ends_after_its_weeks():
    table = ada("wound ada 5 = 1", f"wait {WEEK - 1}")
    assert table["Ada"]["status"] == "unconscious"
    table.do("round")
    assert table["Ada"]["status"] == "up"


def test_a_broken_limb_serves_for_a_round_on_a_save_at_minus_4():
    assert [check(ada("wound ada 6"), f"push ada = {roll}")["success"] for roll in (15, 16)] == [False, True]


def test_each_broken_limb_has_its_own_day_and_save():
    table = ada("wound ada 6", "wait 1h", "wound ada 7", "wait 23h = 12")
    assert (timers(table), table["Ada"]["pending"]) == ([("broken", None)] * 2 + [("bone_save", 360)], [])
    table.do("wait 1h = 11")
    assert "among STR, DEX" in table.refused("choose ada wis")
    table.do("choose ada dex")
    assert fields(table, "str dex pending") == (12, 11, [])


def test_a_limb_knits_only_once_splinted():
    table = ada("wound ada 6", "wound ada 6", "wait 1y", "splint ada = 1 4")
    assert timers(table) == [("broken", WEEK), ("broken", 4 * WEEK)]
    assert "has nothing to s" in table.refused("splint ada")
    table.do("wait 4w")
    assert timers(table) == []


CARES = ("staunch ada", "cauterise ada", "bandage ada", "heal ada 1", "heal ada light", "heal ada serious",
         "heal ada critical", "splint ada", "rest 1r")  # fmt: skip
# For each of CARES: Ends it, Starts its countdown, or does nothing.
CARE_TABLE = {
    "bleeding": ("wound ada 9", "EEEEEEE.."),
    "fatal": ("wound ada 3", "...EEEE.."),
    "severed": ("wound ada 4", "EE...EE.."),
    "broken": ("wound ada 6", ".....EES."),
    "bone_save": ("wound ada 6", ".....EE.."),
    "knocked_out": ("wound ada 5 = 1", "..EEEEE.E"),
    "coma": ("wound ada 5 = 1", "........."),
    "concussion": ("wound ada 11", "..SSSSS.S"),
}


@pytest.mark.parametrize("kind", CARE_TABLE)
@pytest.mark.parametrize("care", CARES)
def test_every_cell_of_the_care_table(kind, care):
    wound, cells = CARE_TABLE[kind]
    table = ada("rest 2879r", wound, hp="9/40", con=18, helmet=kind == "knocked_out")
    (before,) = table.state.creatures[0].timers_of(kind)
    cell = cells[CARES.index(care)]
    if cell == "." and care.startswith(("staunch", "cauterise", "splint")) and (kind, care) != ("bone_save", CARES[7]):
        assert "has nothing to s" in table.refused(care)
        return
    table.do(care)
    after = table.state.creatures[0].timers_of(kind)
    assert ("E" if not after else "." if after == [before] else "S") == cell


def test_one_act_treats_every_wound_even_with_no_hit_points_to_give():
    table = ada("wound ada 3", "wound ada 4", "wound ada 6", "wound ada 9", "wound ada 9", "heal ada serious")
    assert timers(table) == []
    assert timers(ada("wound ada 3", "heal ada 0")) == []


def test_rest_that_gives_no_hit_points_treats_nothing():
    assert timers(ada("wound ada 11", "rest 1w")) == [("concussion", None)]


def test_healing_the_mind_treats_no_wound():
    assert timers(ada("bleed ada", "heal ada 3 pp", "heal ada 3 ps")) == [("bleeding", None)]


def test_a_concussion_counts_down_once():
    table = ada("wound ada 11", "heal ada 1 = 4", "round", "heal ada 1", "round 2")
    assert (timers(table), table["Ada"]["status"]) == ([("concussion", 1)], "unconscious")
    table.do("round")
    assert table["Ada"]["status"] == "up"


@pytest.mark.parametrize("kind", CARE_TABLE)
def test_the_master_can_clear_any_wound(kind):
    table = ada(CARE_TABLE[kind][0], f"clear ada {kind}", helmet=kind == "knocked_out")
    assert kind not in dict(timers(table))
