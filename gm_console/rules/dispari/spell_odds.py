"""The exact odds of a spell, for every split of its dice."""

from bisect import bisect_right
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
    """Time between two steps earns the lower one, and no level goes under 1."""
    return max(level - bisect_right(tables.magic.extra_time, time), 1)


class Chances(NamedTuple):
    success: Fraction
    tie: Fraction


class SpellOdds:
    """`resists` are the unwilling targets' characteristics. The simple test counts if there are none, or if
    some targets are `willing`. Each method takes the dice put on success; the rest go against madness.
    """

    def __init__(
        self, options: Options, da: int, level: int, resists: tuple[int, ...] = (), willing: bool = False
    ) -> None:
        self.options = options
        self.da = da
        self.level = level
        self.resists = resists
        self.simple = willing or not resists

    def _simple(self, outcome: str) -> list[int]:
        return [simple_test(self.options, count, self.level) == outcome for count in range(self.da + 1)]

    @cached_property
    def _beating_all(self) -> tuple[list[int], list[int], int]:
        """By the caster's count: the outcomes that beat every target, that lose to none, and how many exist."""
        under = [ways_under(resist + self.level, self.da + 2) for resist in self.resists]
        beaten = [prod(ways[count] for ways in under) for count in range(self.da + 2)]
        wins, holds = beaten[:-1], beaten[1:]
        if self.simple:
            wins = [ways * passed for ways, passed in zip(wins, self._simple("success"), strict=True)]
            holds = [ways * (not failed) for ways, failed in zip(holds, self._simple("failure"), strict=True)]
        return wins, holds, 1 << sum(resist + self.level for resist in self.resists)

    def against_all(self, dice: int) -> Chances:
        """Beating everyone; and losing to nobody while tying with someone."""
        wins, holds, outcomes = self._beating_all
        success = average(dice, wins, outcomes)
        return Chances(success, average(dice, holds, outcomes) - success)

    def against(self, dice: int, resist: int | None) -> Chances:
        """One unwilling target, or with None the simple test."""
        if resist is None:
            return Chances(average(dice, self._simple("success")), average(dice, self._simple("tie")))
        pool = resist + self.level
        return Chances(average(dice, ways_under(pool, dice + 1), 1 << pool), average(dice, ways(pool), 1 << pool))

    def expected_pp(self, dice: int) -> Fraction:
        return average(self.da - dice, range(self.level, 0, -1))

    def no_pp(self, dice: int) -> Fraction:
        return 1 - average(self.da - dice, [1] * self.level)

    @property
    def best(self) -> Fraction:
        return self.against_all(self.da).success

    @cached_property
    def suggested(self) -> int:
        """The fewest success dice that beat all three times in four, or else all of them."""
        return next((dice for dice in range(self.da) if self.against_all(dice).success >= LIKELY), self.da)
