"""Dispari tests, spells and rituals."""

import pytest

from gm_console.model.time import DAY, HOUR, MONTH, TURN, WEEK, YEAR
from tests.rules.party import check, fields, kinds, pc, timers
from tests.table import Table

SPELL = "cast ada spine level=3 split=7/2"
AT_WOLF = f"{SPELL} on=l1 against=des"
RITUAL = "cast ada rito level=6 time=1h"


def circle(*lines):
    """Ada casts with 9 DA."""
    ada = pc(dispari="2/3/3/5", magic="druido:4")
    return Table(ada, pc("Ugo", hp="9/20"), "foe Lupo count=2 hp=20 dispari=3/2/1/1", *lines)


def test_a_pool_is_a_characteristic_plus_a_profession_and_an_open_test_is_the_bare_count():
    table = circle("profession ada fabbro 2")
    assert "4DD" in table.refused("test ada cor fabbro = 5")
    facts = check(table, "test ada cor = 2")
    assert (facts["roll"], facts["target"], facts["success"]) == (2, None, None)


@pytest.mark.parametrize(
    ("option", "count", "outcome"),
    [("pass", 2, "failure"), ("pass", 3, "success"), ("tie", 3, "tie"), ("tie", 4, "success")],
)
def test_a_simple_test(option, count, outcome):
    table = circle(f"option simple_tie={option}")
    assert check(table, f"test ada men difficulty=3 = {count}")["outcome"] == outcome


@pytest.mark.parametrize(
    ("option", "count", "damage"), [("half", 3, 5), ("half", 1, 0), ("half", 2, 2), ("one", 2, 1), ("none", 2, 0)]
)
@pytest.mark.parametrize("line", ["test ada des on=l1 against=des damage=5 =", f"{AT_WOLF} damage=5 = 0"])
def test_the_higher_count_wins_and_a_tie_glances(line, option, count, damage):
    assert circle(f"option glancing={option}", f"{line} {count} 2")["Lupo 1"]["hp"] == 20 - damage


def test_a_denied_spell_costs_nothing():
    assert circle('deny ada "palla di fuoco" non da druido').state == circle().state


def test_the_da_are_men_and_the_best_magical_profession_unless_named():
    table = circle("profession ada mago 1 magic", "profession ada fabbro 9")
    assert "has 9 DA" in table.refused("cast ada luce level=1 split=5/3")
    assert "has 6 DA" in table.refused(f"{SPELL} as=mago")
    assert "no magical profession" in table.refused(f"{SPELL} as=fabbro")
    assert "needs MEN" in table.refused("cast ugo luce level=1 split=0/0")


@pytest.mark.parametrize(
    ("name", "level"),
    [("banale", 2), ("semplice", 3), ("medio", 6), ("potente", 9), ("molto potente", 12),
     ("estremamente potente", 15), ("mostruoso", 18), ("1", 1), ("60", 60)],
)  # fmt: skip
def test_levels(name, level):
    assert circle(f"cast ada x level={name} split=9/0")["Ada"]["pp"] == level


@pytest.mark.parametrize(
    ("steps", "rounds"), list(enumerate((10, TURN, HOUR, 6 * HOUR, DAY, WEEK, MONTH, 4 * MONTH, YEAR), 1))
)
def test_extra_time_at_both_edges_of_each_step(steps, rounds):
    lines = (f"odds 9 level=12 time={rounds - 1}", f"odds 9 level=12 time={rounds}", f"odds 9 level=1 time={rounds}")
    assert [Table(line).events[0].facts["level"] for line in lines] == [13 - steps, 12 - steps, 1]


@pytest.mark.parametrize(("dice", "pp", "lasting"), [("0 0", 3, 0), ("2 2", 1, 0), ("4 3", 0, 1)])
def test_madness_comes_first_is_never_negative_and_is_paid_on_failure(dice, pp, lasting):
    table = circle(f"cast ada luce level=3 split=5/4 lasts=5 = {dice}")
    assert (table["Ada"]["pp"], timers(table), table.view["clock"]) == (pp, [("effect", 5)] * lasting, 0)


@pytest.mark.parametrize(("split", "pp"), [("9/0", 3), ("0/9", 1)])
def test_either_share_may_be_no_dice_and_then_takes_no_number(split, pp):
    assert circle(f"cast ada luce level=3 split={split} = 2")["Ada"]["pp"] == pp


def test_a_target_rolls_its_characteristic_plus_the_level():
    assert "5DD" in circle().refused(f"{AT_WOLF} = 0 0 6")


def test_one_roll_is_judged_for_each_target_and_a_tie_starts_no_timer():
    table = circle(f"{SPELL} on=foes against=des for=ugo lasts=5 = 0 2 1 2")
    assert [timers(table, name) for name in ("Lupo 1", "Lupo 2", "Ugo", "Ada")] == [[("effect", 5)], [], [], []]
    table.do(f"{SPELL} on=l2 against=des for=ugo lasts=5 = 0 3 4")
    assert [timers(table, name) for name in ("Lupo 2", "Ugo")] == [[], [("effect", 5)]]


def test_resist_is_for_those_who_lack_the_characteristic_and_for_good():
    table = circle()
    assert "Ugo has no EGO" in table.refused(f"{SPELL} on=ugo,l1 against=ego")
    table.do(f"{SPELL} on=ugo,l1 against=ego resist=4")
    assert (table["Ugo"]["ego"], table["Lupo 1"]["ego"]) == (4, 1)


@pytest.mark.parametrize(
    ("effect", "names", "after"),
    [
        ("damage=9", "hp pending", (0, ["down"])),
        ("damage=4 track=pp", "hp pp", (9, 4)),
        ("heals=5", "hp", (14,)),
        ("state=unconscious", "status", ("unconscious",)),
        ("drain=4", "hp dies_in", (9, 5)),
        ("drain=4 lasts=4", "dies_in", (None,)),
    ],
)
def test_what_a_spell_can_do(effect, names, after):
    assert fields(circle(f"{SPELL} for=ugo {effect} = 2 3"), names, "Ugo") == after
    assert circle(f"{SPELL} for=ugo {effect} = 2 2")["Ugo"] == circle()["Ugo"]


def test_a_spell_heals_as_heal_does_and_binds_for_ever_unless_told():
    table = circle("wound ugo 4", "wound ugo 11", f"{SPELL} for=ugo heals=serious = 2 3 7 4")
    assert (table["Ugo"]["hp"], timers(table, "Ugo")) == (18, [("concussion", 4)])
    table.do(f"{AT_WOLF} state=bound = 2 3 0")
    assert timers(table, "Lupo 1") == [("effect", None)]
    table.do("finish l1")


def test_a_ritual_rolls_when_resolved_at_its_lowered_level():
    table = circle(f"{RITUAL} on=l1 against=des damage=5", "wait 359r")
    assert "1 round more" in table.refused("resolve ada split=9/0")
    table.do("round")
    assert fields(table, "pp timers pending") == (0, [], ["ritual"])
    assert "held by a ritual" in table.refused(SPELL)
    assert "5DD" in table.refused("resolve ada split=9/0 = 9 6")
    table.do("resolve ada split=9/0 = 9 5")
    assert (fields(table, "pp pending"), table["Lupo 1"]["hp"]) == ((3, []), 15)


@pytest.mark.parametrize("waited", ["1r", "1h"])
@pytest.mark.parametrize("line", ["clear ada ritual", "effect ada unconscious 1", "set ada hp=0", "damage ada 99"])
def test_a_ritual_ends_at_no_cost_when_cleared_or_broken(waited, line):
    table = circle(RITUAL, f"wait {waited}", line)
    assert ("ritual" in dict(timers(table)), fields(table, "pp pending")) == (False, (0, []))


def test_a_blow_that_leaves_the_caster_up_breaks_no_ritual():
    assert timers(circle(RITUAL, "damage ada 19")) == [("ritual", HOUR)]


def test_a_ritual_is_not_rest():
    table = circle("heal ugo 99", "damage ada 5", "care ada hospital", "cast ada rito level=6 time=1w", "rest 6d")
    assert table["Ada"]["hp"] == 15


def test_a_spell_that_cannot_work_brings_a_warning():
    assert "warning.hopeless" in kinds(Table("odds 5 level=6"))
    assert "warning.hopeless" not in kinds(Table("odds 6 level=6"))
    assert "warning.hopeless" in kinds(circle("cast ada x level=10 split=9/0"))


@pytest.mark.parametrize("magic", ["druid:4", '"druid 4"'])
def test_a_magical_profession_takes_a_colon_or_a_space(magic):
    (known,) = Table(f"pc Livia dispari=2/3/3/5 magic={magic}").state.creatures[0].dispari.professions
    assert (known.name, known.rating, known.magic) == ("druid", 4, True)
