"""The exact odds, against icepool."""

from fractions import Fraction

import icepool
import pytest

from gm_console.dice.notation import Dice
from gm_console.model.state import Options
from gm_console.rules.classic.checks import Check
from gm_console.rules.dispari.spell_odds import SpellOdds
from tests.table import Table


def dd(count):
    return count @ (icepool.d6 % 2)


def chance(test, *dice):
    return icepool.map(test, *dice, star=False).probability(True)


@pytest.mark.parametrize("tie", ["pass", "tie"])
@pytest.mark.parametrize("resists", [(), (0,), (3,), (3, 2)])
@pytest.mark.parametrize(("da", "level"), [(0, 1), (1, 1), (5, 6), (9, 3), (12, 2)])
def test_every_split(da, level, resists, tie):
    resist = f"resist={','.join(map(str, resists))}" if resists else ""
    facts = Table(f"option simple_tie={tie}", f"odds {da} level={level} {resist}").events[0].facts
    to_beat = icepool.highest(0, *(dd(r + level) for r in resists)) if resists else level - (tie == "pass")
    successes = []
    for dice, row in enumerate(facts["rows"]):
        loss = (level - dd(da - dice)).clip(0, None)
        successes.append((dd(dice) > to_beat).probability(True))
        ties = (dd(dice) == to_beat).probability(True) if resists or tie == "tie" else 0
        expected = {"success": successes[-1], "tie": ties, "expected_pp": loss.mean(), "no_pp": loss.probability(0)}
        assert row == {key: str(Fraction(value)) for key, value in expected.items()}
        odds = SpellOdds(Options(), da, level)
        for pp in range(1, level + 3):
            assert odds.at_least_pp(dice, pp) == (loss >= pp).probability(True)
    assert len(successes) == da + 1
    assert facts["suggested"] == next((n for n, success in enumerate(successes) if success >= Fraction(3, 4)), da)


@pytest.mark.parametrize("dice", range(8))
def test_each_target_and_a_willing_one_among_them(dice):
    odds = SpellOdds(Options(), 7, 3, (2,), willing=True)
    assert odds.against(dice, 2) == (chance(lambda a, b: a > b, dd(dice), dd(5)), chance(int.__eq__, dd(dice), dd(5)))
    assert odds.against(dice, None) == (chance(lambda a: a >= 3, dd(dice)), 0)
    assert odds.against_all(dice).success == chance(lambda a, b: a >= 3 and a > b, dd(dice), dd(5))


@pytest.mark.parametrize(("count", "sides"), [(1, 20), (2, 6)])
@pytest.mark.parametrize(("under", "epic"), [(False, False), (True, False), (True, True)])
def test_the_chance_shown_before_a_check(count, sides, under, epic):
    for target in range(-1, 23):
        check = Check("any", None, Dice(count, sides), target, under, epic)
        assert check.chance == chance(check.passes, count @ icepool.d(sides))
