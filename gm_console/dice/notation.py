"""Dice notation: `d6`, `2D6 + 1`, `1d6x10`, `d%`, `5dd`."""

import re
from functools import lru_cache
from typing import Literal

from msgspec import Struct

MAX_DICE = 1000
MAX_SIDES = 1000
MAX_TERMS = 50
MAX_NUMBER = 10**9

_TERM = re.compile(
    r"\s*(?P<sign>[+-]?)\s*(?:(?P<count>\d*)d(?P<sides>\d+|%|d)|(?P<number>\d+))"
    r"(?:\s*[x*×]\s*(?P<times>\d+))?\s*",
    re.ASCII,
)


class BadNotationError(Exception):
    """Text that is no dice expression, or one past a limit."""

    def __init__(self, problem: Literal["syntax", "dice", "sides", "terms", "number"]) -> None:
        super().__init__(problem)
        self.problem = problem


class Dice(Struct, frozen=True):
    """Dice thrown together, and how their faces make one number."""

    count: int
    sides: int
    reading: Literal["sum", "odd", "drop_lowest"] = "sum"

    def __str__(self) -> str:
        return f"{self.count}DD" if self.reading == "odd" else f"{self.count}d{self.sides}"

    def read(self, faces: tuple[int, ...]) -> int:
        if self.reading == "odd":
            return sum(face & 1 for face in faces)
        return sum(faces) - (min(faces) if self.reading == "drop_lowest" else 0)

    @property
    def lowest(self) -> int:
        return 0 if self.reading == "odd" else self.count - (self.reading == "drop_lowest")

    @property
    def highest(self) -> int:
        return self.count if self.reading == "odd" else self.lowest * self.sides


def pool(count: int) -> Dice:
    """`count` DD: the number of odd faces."""
    return Dice(count, 6, "odd")


class Formula(Struct, frozen=True):
    """Dice, each with its multiplier (negative to subtract), and a constant."""

    terms: tuple[tuple[int, Dice], ...] = ()
    constant: int = 0

    def __str__(self) -> str:
        parts = [
            f"{'-' if times < 0 else '+'}{dice}{f'x{abs(times)}' if abs(times) != 1 else ''}"
            for times, dice in self.terms
        ]
        if self.constant or not parts:
            parts.append(f"{self.constant:+}")
        return "".join(parts).removeprefix("+")

    @property
    def highest(self) -> int:
        return self.constant + sum(times * (dice.highest if times > 0 else dice.lowest) for times, dice in self.terms)


@lru_cache(maxsize=512)
def parse(text: str) -> Formula:
    text = text.lower().replace("−", "-")
    terms: list[tuple[int, Dice]] = []
    constant = position = seen = reach = 0
    while position < len(text) or not seen:
        found = _TERM.match(text, position)
        if not found or (seen and not found["sign"]):
            raise BadNotationError("syntax")
        position, seen = found.end(), seen + 1
        if seen > MAX_TERMS:
            raise BadNotationError("terms")
        times = _number(found["times"] or "1") * (-1 if found["sign"] == "-" else 1)
        if found["number"]:
            constant += times * _number(found["number"])
        else:
            dice = _dice(_number(found["count"] or "1"), found["sides"])
            terms.append((times, dice))
            reach += abs(times) * dice.highest
    if sum(dice.count for _, dice in terms) > MAX_DICE:
        raise BadNotationError("dice")
    if reach + abs(constant) > MAX_NUMBER:
        raise BadNotationError("number")
    return Formula(tuple(terms), constant)


def _dice(count: int, sides: str) -> Dice:
    if sides == "d":
        return pool(count)
    faces = 100 if sides == "%" else _number(sides)
    if not 1 <= faces <= MAX_SIDES:
        raise BadNotationError("sides")
    return Dice(count, faces)


def _number(digits: str) -> int:
    if len(digits) > len(str(MAX_NUMBER)):
        raise BadNotationError("number")
    return int(digits)
