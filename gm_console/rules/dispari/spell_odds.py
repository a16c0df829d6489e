"""The exact odds of a spell, for every split of its dice."""

from bisect import bisect_left, bisect_right
from collections import Counter
from fractions import Fraction
from functools import cached_property
from math import prod
from typing import NamedTuple

from gm_console.dice.odds import average, ways, ways_under
from gm_console.model.state import Options
from gm_console.rules.dispari.tests import simple_test
from gm_console.rules.tables import Tables

LIKELY = Fraction(3, 4)


def lowered_level(tables: Tables, level: int, time: int) -> int:
    """Returns a spell's level less one for each step of the extra-time table that `time` reaches, and at least 1."""
    return max(level - bisect_right(tables.magic.extra_time, time), 1)


class Chances(NamedTuple):
    success: Fraction
    tie: Fraction


class SpellOdds:
    """The odds of a spell of `level`, cast with `da` action dice.

    `resists` holds the characteristic of each unwilling target. The spell must also pass the simple test (its count
    against its level) if it has no unwilling target, or if some targets are `willing`. In every method, `dice` is the
    number of dice put on success; the rest go against madness.
    """

    def __init__(
        self, options: Options, da: int, level: int, resists: tuple[int, ...] = (), willing: bool = False
    ) -> None:
        self.options = options
        self.da = da
        self.level = level
        self.resists = resists
        self.simple = willing or not resists
        self._against_all: dict[int, Chances] = {}

    def _simple_test_gives(self, outcome: str) -> list[int]:
        """Returns, for each count that the caster can roll, whether the simple test has this outcome."""
        return [simple_test(self.options, count, self.level) == outcome for count in range(self.da + 1)]

    @cached_property
    def _outcomes_by_count(self) -> tuple[list[int], list[int], int]:
        """Counts the outcomes of the targets' rolls, for each count that the caster can roll.

        Returns the outcomes in which the caster beats every target, those in which the caster loses to none, and the
        total number of outcomes.
        """
        under = [
            (ways_under(resist + self.level, self.da + 2), alike) for resist, alike in Counter(self.resists).items()
        ]
        beaten = [prod(ways[count] ** alike for ways, alike in under) for count in range(self.da + 2)]
        wins, holds = beaten[:-1], beaten[1:]
        if self.simple:
            wins = [ways * passed for ways, passed in zip(wins, self._simple_test_gives("success"), strict=True)]
            holds = [
                ways * (not failed) for ways, failed in zip(holds, self._simple_test_gives("failure"), strict=True)
            ]
        return wins, holds, 1 << sum(resist + self.level for resist in self.resists)

    def against_all(self, dice: int) -> Chances:
        """Returns the chance of beating every target, and the chance of losing to none but tying with at least one."""
        if dice not in self._against_all:
            wins, holds, outcomes = self._outcomes_by_count
            success = average(dice, wins, outcomes)
            self._against_all[dice] = Chances(success, average(dice, holds, outcomes) - success)
        return self._against_all[dice]

    def against(self, dice: int, resist: int | None) -> Chances:
        """Returns the chances against one unwilling target or, if `resist` is None, in the simple test."""
        if resist is None:
            return Chances(
                average(dice, self._simple_test_gives("success")), average(dice, self._simple_test_gives("tie"))
            )
        pool = resist + self.level
        return Chances(average(dice, ways_under(pool, dice + 1), 1 << pool), average(dice, ways(pool), 1 << pool))

    def expected_pp(self, dice: int) -> Fraction:
        return average(self.da - dice, range(self.level, 0, -1))

    def at_least_pp(self, dice: int, pp: int) -> Fraction:
        """Returns the chance that the caster suffers `pp` points of madness or more. `pp` is at least 1."""
        return average(self.da - dice, [1] * (self.level - pp + 1))

    def no_pp(self, dice: int) -> Fraction:
        return 1 - self.at_least_pp(dice, 1)

    @property
    def best(self) -> Fraction:
        """The chance that the spell succeeds if all its dice are put on success, and none against madness."""
        return self.against_all(self.da).success

    @cached_property
    def suggested(self) -> int:
        """The fewest success dice that beat every target three times in four, or all the dice if no split does."""
        return bisect_left(range(self.da), LIKELY, key=lambda dice: self.against_all(dice).success)
