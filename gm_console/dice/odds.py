"""Exact odds. Each die of a Dispari pool is odd half the time, so the pool's counts follow Pascal's triangle."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import accumulate
from math import comb
from operator import mul

from gm_console.dice.notation import Dice


@cache
def ways(dice: int) -> tuple[int, ...]:
    """Returns, for each count of odd faces, how many of a pool's 2**dice outcomes show it. Two dice give (1, 2, 1)."""
    return tuple(comb(dice, count) for count in range(dice + 1))


def ways_under(dice: int, counts: int) -> list[int]:
    """Returns, for each count in `range(counts)`, how many outcomes of the pool show a lower count."""
    short = [0, *accumulate(ways(dice))]
    return [short[min(count, dice + 1)] for count in range(counts)]


def average(dice: int, values: Sequence[int], scale: int = 1) -> Fraction:
    """Returns the mean of `values[count] / scale` over a pool's outcomes.

    A count past the end of `values` is worth 0.
    """
    return Fraction(sum(map(mul, ways(dice), values)), scale << dice)


def at_least(dice: Dice, target: int) -> Fraction:
    """Returns the chance that a pool, or a sum of dice, comes to `target` or more."""
    if dice.reading == "odd":
        return Fraction(sum(ways(dice.count)[max(target, 0) :]), 1 << dice.count)
    totals = [1]
    for _ in range(dice.count):
        totals = [sum(totals[max(total - dice.sides, 0) : total]) for total in range(len(totals) + dice.sides)]
    return Fraction(sum(totals[max(target, 0) :]), sum(totals))
