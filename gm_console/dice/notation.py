"""Dice notation: `d6`, `2D6 + 1`, `1d6x10`, `(1d4+1)x10`, `4d6kh3`, `d%`, `d66`, `5dd`."""

import re
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

MAX_DICE = 1000
MAX_SIDES = 1000
MAX_TERMS = 50
MAX_NUMBER = 10**9

Problem = Literal["syntax", "dice", "sides", "terms", "number", "keep", "product"]
_Bounded = Annotated[int, Meta(ge=-MAX_NUMBER, le=MAX_NUMBER)]

_VALUE = re.compile(r"(?P<count>\d*)d(?P<sides>\d+|%|d)(?:k(?P<end>[hl]?)(?P<keep>\d*))?|(?P<number>\d+)", re.ASCII)
_SIGNS = str.maketrans("−–×*", "--xx")


class BadNotationError(Exception):
    """Raised for text that is not a dice expression, or that is past a limit."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


class Dice(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Dice that are rolled together, and how their faces make one number: their sum, or the count of odd faces.

    A positive `keep` counts only that many of the highest faces (`4d6kh3`), and a negative one the lowest.
    """

    count: Annotated[int, Meta(ge=0, le=MAX_DICE)]
    sides: Annotated[int, Meta(ge=1, le=MAX_SIDES)]
    reading: Literal["sum", "odd"] = "sum"
    keep: Annotated[int, Meta(ge=-MAX_DICE, le=MAX_DICE)] = 0

    def __str__(self) -> str:
        if self.reading == "odd":
            return f"{self.count}DD"
        kept = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        return f"{self.count}d{self.sides}{kept}"

    def read(self, faces: tuple[int, ...]) -> int:
        if self.reading == "odd":
            return sum(face & 1 for face in faces)
        return sum(sorted(faces, reverse=self.keep > 0)[: abs(self.keep)] if self.keep else faces)

    @property
    def lowest(self) -> int:
        return 0 if self.reading == "odd" else abs(self.keep) or self.count

    @property
    def highest(self) -> int:
        return self.count if self.reading == "odd" else self.lowest * self.sides


def pool(count: int) -> Dice:
    """Returns a pool of `count` Dadi Dispari (DD): six-sided dice whose result is the number of odd faces."""
    return Dice(count, 6, "odd")


class Formula(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A sum of dice and a constant. Each term is a multiplier, negative to subtract, and its dice.

    Brackets are multiplied out, so `(1d4+1)x10` is stored as `1d4x10+10`.
    """

    terms: tuple[tuple[_Bounded, Dice], ...] = ()
    constant: _Bounded = 0

    def __str__(self) -> str:
        parts = []
        for times, dice in self.terms:
            sign = "-" if times < 0 else "+"
            multiplier = f"x{abs(times)}" if abs(times) != 1 else ""
            parts.append(f"{sign}{dice}{multiplier}")
        if self.terms == _D66.terms:
            parts = ["d66"]
        if self.constant or not parts:
            parts.append(f"{self.constant:+}")
        return "".join(parts).removeprefix("+")

    def __add__(self, other: "Formula") -> "Formula":
        return Formula(self.terms + other.terms, self.constant + other.constant)

    def __mul__(self, factor: int) -> "Formula":
        return Formula(tuple((times * factor, dice) for times, dice in self.terms), self.constant * factor)

    @property
    def lowest(self) -> int:
        return -(self * -1).highest

    @property
    def highest(self) -> int:
        return self.constant + sum(times * (dice.highest if times > 0 else dice.lowest) for times, dice in self.terms)


_D66 = Formula(((10, Dice(1, 6)), (1, Dice(1, 6))))


@lru_cache(maxsize=512)
def parse(text: str) -> Formula:
    parser = _Parser(text.lower().translate(_SIGNS))
    formula = parser.sum()
    if parser.rest.strip():
        raise BadNotationError("syntax")
    if sum(dice.count for _, dice in formula.terms) > MAX_DICE:
        raise BadNotationError("dice")
    return formula


def is_notation(text: str) -> bool:
    try:
        parse(text)
    except BadNotationError:
        return False
    return True


class _Parser:
    """Parses a sum of products of values, where a value is a number, dice, or a sum in brackets."""

    def __init__(self, text: str) -> None:
        self.rest = text
        self._values = 0

    def sum(self) -> Formula:
        total = Formula()
        sign = self._take("+", "-") or "+"
        while sign:
            total = _bounded(total + self._product() * (-1 if sign == "-" else 1))
            sign = self._take("+", "-")
        return total

    def _product(self) -> Formula:
        product = self._value()
        while self._take("x"):
            factor = self._value()
            if product.terms and factor.terms:
                raise BadNotationError("product")
            product = _bounded(factor * product.constant if factor.terms else product * factor.constant)
        return product

    def _value(self) -> Formula:
        self._values += 1
        if self._values > MAX_TERMS:
            raise BadNotationError("terms")
        if self._take("("):
            inside = self.sum()
            if not self._take(")"):
                raise BadNotationError("syntax")
            return inside
        found = _VALUE.match(self.rest)
        if not found:
            raise BadNotationError("syntax")
        self.rest = self.rest[found.end() :]
        return Formula((), _number(found["number"])) if found["number"] else _dice(found)

    def _take(self, *signs: str) -> str:
        """Consumes and returns the next character if it is one of `signs`. Otherwise returns ""."""
        self.rest = self.rest.lstrip()
        sign = self.rest[:1]
        if sign not in signs:
            return ""
        self.rest = self.rest[1:]
        return sign


def _dice(found: re.Match[str]) -> Formula:
    count, sides = _number(found["count"] or "1"), found["sides"]
    keep = 0 if found["keep"] is None else _number(found["keep"] or "1")
    if count > MAX_DICE:
        raise BadNotationError("dice")
    if found["keep"] is not None and (sides in ("d", "66") or not 1 <= keep <= count):
        raise BadNotationError("keep")
    if sides == "d":
        return Formula(((1, pool(count)),))
    if sides == "66":
        return Formula(_D66.terms * count)
    faces = 100 if sides == "%" else _number(sides)
    if not 1 <= faces <= MAX_SIDES:
        raise BadNotationError("sides")
    return Formula(((1, Dice(count, faces, keep=-keep if found["end"] == "l" else keep)),))


def _bounded(formula: Formula) -> Formula:
    reach = sum(abs(times) * max(dice.highest, 1) for times, dice in formula.terms)
    if reach + abs(formula.constant) > MAX_NUMBER:
        raise BadNotationError("number")
    return formula


def _number(digits: str) -> int:
    if len(digits) > len(str(MAX_NUMBER)):
        raise BadNotationError("number")
    return int(digits)
