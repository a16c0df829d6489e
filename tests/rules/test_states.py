"""States, the modifiers of effects, death timers, and saves that apply their outcome."""

import pytest

from gm_console.rules.status import tracks_at_limit
from tests.rules.party import ada, check, fields, kinds, pc, timers
from tests.table import Table

AGILE = {"armour": "chain", "shield": "yes", "dex": 16, "dispari": "2/3/3/5", "magic": "druid:4"}
ORC = "foe Orc hd=1 hp=9"
CAST = "cast ada ward level=1 split=9/0"


@pytest.mark.parametrize(
    ("state", "status", "ac", "searches", "attacks", "finished"),
    [
        ("bound", "up", 5, True, True, True),
        ("unconscious", "unconscious", 5, False, False, True),
        ("paralysed", "up", 5, False, False, True),
        ("petrified", "up", 5, False, False, True),
        ("webbed", "up", 5, True, False, False),
        ("asleep", "unconscious", 5, False, False, True),
        ("fleeing", "up", 2, True, True, False),
        ("poisoned", "up", 2, True, True, False),
        ("charmed", "up", 2, True, True, False),
    ],
)
def test_each_state_carries_its_rules(state, status, ac, searches, attacks, finished):
    def works(line):
        return ada(ORC, f"effect ada {state}", **AGILE).accepts(line)

    assert fields(ada(f"effect ada {state}", f"effect ada {state} 3", **AGILE), "states status ac") == (
        [state],
        status,
        ac,
    )
    lines = ("search ada doors", "attack ada orc 1d6", CAST, "finish ada", "save ada death")
    assert [works(line) for line in lines] == [
        searches, attacks, attacks, finished, True,
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("state", "broken"), [("paralizzata", True), ("petrified", True), ("asleep", True), ("webbed", False)]
)
def test_a_ritual_breaks_with_whoever_cannot_act(state, broken):
    table = ada(f"{CAST} time=1h", f"effect ada {state}", **AGILE)
    assert ("ritual.broken" in kinds(table), ("ritual", 360) in timers(table)) == (broken, not broken)


def test_the_paralysed_do_not_rest_by_lying_there_and_cannot_rise():
    table = ada("damage ada 5", "effect ada paralysed", "wait 1d")
    assert table["Ada"]["hp"] == 15
    table.do("damage ada 16")
    assert "paralysed" in table.refused("rise ada")


def test_time_stops_for_the_petrified():
    table = ada("bleed ada", "effect ada doomed 10 kills", "effect ada petrified")
    assert table["Ada"]["dies_in"] is None
    table.do("rest 1w")
    assert (table["Ada"]["hp"], timers(table)) == (20, [("bleeding", None), ("effect", 10), ("effect", None)])
    table.do("clear ada petrified", "effect ada petrified 5")
    assert table["Ada"]["dies_in"] == 15
    table.do("round 6")
    assert fields(table, "hp dies_in states") == (19, 9, [])


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("damage ada 1", "up"),
        ("damage ada 0", "unconscious"),
        ("damage ada 3 ps", "unconscious"),
        ("round", "unconscious"),
    ],
)
def test_only_a_blow_wakes_a_sleeper(line, status):
    assert ada("bleed ada", "effect ada asleep", line)["Ada"]["status"] == status


def test_a_blow_ends_sleep_on_the_pf_track_and_wakes_nobody_whom_it_fells():
    assert Table("pc Livia dispari=1/1/1/1", "effect livia asleep", "damage livia 1")["Livia"]["status"] == "up"
    table = ada("effect ada asleep", "damage ada 22")
    assert (fields(table, "status states pending"), "wakes" in kinds(table)) == (("unconscious", [], ["down"]), False)


def test_modifiers_add_up_and_a_positive_one_helps():
    table = ada(
        "foe Orc hd=1 hp=30 ac=6",
        "effect ada blessed to_hit=1 to_damage=2 to_ac=1",
        "effect ada lucky to_hit=2 to_save=3",
    )
    assert (check(table, "attack ada orc 1d6 = 10 1")["target"], table["Orc"]["hp"], table["Ada"]["ac"]) == (10, 27, 8)
    assert check(table, "save ada death")["target"] == 9
    table.do("damage ada 20", "rise ada = 9 10")
    assert table["Ada"]["status"] == "up"


def test_a_death_timer_outlasts_care_warns_before_a_skip_and_is_cleared():
    table = ada("effect ada curse 1t kills", "heal ada critical")
    assert (table["Ada"]["dies_in"], "would die" in table.refused("turn")) == (60, True)
    table.do("turn force")
    assert table["Ada"]["status"] == "dead"
    table.do("undo", "clear ada curse")
    assert table["Ada"]["dies_in"] is None


@pytest.mark.parametrize(
    ("outcome", "dice", "passed", "failed"),
    [
        ("damage=2d6", "7 20 1", (20, "up", []), (13, "up", [])),
        ("damage=2d6 half", "7 20 1", (17, "up", []), (13, "up", [])),
        ("damage=3 state=webbed lasts=1d4", "20 1 2", (20, "up", []), (17, "up", ["webbed"])),
        ("damage=40 state=webbed lasts=1d4", "20 1", (20, "up", []), (-20, "dead", [])),
        ("kills", "20 1", (20, "up", []), (20, "dead", [])),
        ("kills lasts=1d4t", "20 1 3", (20, "up", []), (20, "up", ["poisoned"])),
    ],
)
def test_a_save_applies_its_outcome(outcome, dice, passed, failed):
    table = Table(pc(), pc("Ugo"), f"save party death {outcome} = {dice}")
    assert (fields(table, "hp status states"), fields(table, "hp status states", "Ugo")) == (passed, failed)


def test_a_state_labels_the_death_timer_of_a_save():
    table = ada("save ada death state=rot lasts=3 kills = 1")
    assert (table["Ada"]["dies_in"], table["Ada"]["timers"][0]["label"]) == (3, "rot")


@pytest.mark.parametrize(
    "line",
    [
        "save ada death half",
        "save ada death lasts=3",
        "save ada death state=rot kills",
        "effect ada rot kills",
        "effect ada rot track=pp",
    ],
)
def test_an_argument_that_would_do_nothing_is_refused(line):
    assert ada().refused(line)


def test_a_track_at_its_limit_waits_for_the_masters_word():
    table = Table("pc Livia dispari=1/1/1/1", "dispari livia pf_max=5", "damage livia 5")
    assert tracks_at_limit(table.state.creatures[0]) == ["pf"]
    table.do("endure livia", "damage livia 1")
    assert tracks_at_limit(table.state.creatures[0]) == []
    table.do("heal livia 3", "damage livia 3")
    assert tracks_at_limit(table.state.creatures[0]) == ["pf"]


def test_a_spells_damage_and_duration_may_be_dice_rolled_after_the_rest():
    table = ada("foe Orc hd=1 hp=30 count=2", "set foes dispari=1/1/1/1", **AGILE)
    table.do(f"{CAST} on=foes against=des damage=2d6 state=asleep lasts=1d4t = 5 0 1 9 2 3")
    assert [(table[name]["hp"], timers(table, name)) for name in ("Orc 1", "Orc 2")] == [
        (21, [("effect", 120)]), (21, [("effect", 180)]),
    ]  # fmt: skip


def test_the_damage_dice_of_a_save_are_told_with_the_first_who_takes_any():
    table = Table("foe Imp count=2 hd=1 hp=50", "save foes breath damage=2d6 =7 20 1")
    assert [[roll.dice for roll in event.rolls] for event in table.events] == [["1d20"], ["1d20"], ["2d6"]]


@pytest.mark.parametrize(("key", "kind"), [("status=dead", "dies"), ("hidden=no", "revealed")])
def test_a_correction_that_has_an_entry_of_its_own_is_told_once(key, kind):
    assert [event.kind for event in Table("foe Imp hd=1 hidden=yes", f"set imp {key}").events] == [kind]
