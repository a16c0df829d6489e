"""A length of game time, fixed or to be rolled: `3t`, `1d 12h`, `2d4 turns`, `1d4+1w`."""

import re
from typing import Self

from gm_console.dice.notation import Formula
from gm_console.model import limits
from gm_console.model.formula import parse_dice
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.model.stored_value import Positive, StoredValue
from gm_console.model.time import DAY, HOUR, MINUTE, MONTH, TURN, WEEK, YEAR

# The first spelling of each is the one that is written.
_SPELLINGS = {
    1: "r round rounds rd rds",
    MINUTE: "min mins minute minutes minuto minuti",
    TURN: "t turn turns turno turni",
    HOUR: "h hr hrs hour hours ora ore",
    DAY: "d g gg day days giorno giorni",
    WEEK: "w week weeks sett settimana settimane",
    MONTH: "mo month months mese mesi",
    YEAR: "y year years anno anni",
}
TIME_UNITS = {unit: rounds for rounds, units in _SPELLINGS.items() for unit in units.split()}
_COUNTS = (
    "one a an un uno una", "two due", "three tre", "four quattro", "five cinque", "six sei",
    "seven sette", "eight otto", "nine nove", "ten dieci", "eleven undici", "twelve dodici",
)  # fmt: skip
COUNTS = {word: count for count, words in enumerate(_COUNTS, 1) for word in words.split()}
# `for 3 turns`
LEADS = ("for", "per")

_HAS_DICE = re.compile(r"(?<![^\W\dx])d[\d%d]", re.IGNORECASE)
_ROLLED = re.compile(r"(.*(?:[\d)%]|dd))\s*([^\W\d]*)\s*", re.IGNORECASE)
_PART = re.compile(r"\s*(?:([0-9]+)\s*|([^\W\d]+)[\s'’]+)([^\W\d]*)\s*")
_LONGEST = 400


class Duration(StoredValue, frozen=True):
    """So many of a `unit`, which is in rounds. A fixed duration has only a constant for its `dice`."""

    dice: Formula
    unit: Positive = 1

    @classmethod
    def fixed(cls, rounds: int) -> Self:
        return cls(Formula((), rounds))

    @property
    def rolled(self) -> bool:
        return bool(self.dice.terms)

    def rounds(self, total: int) -> int:
        """How long it is when its dice come to `total`: at least 1 of the unit."""
        return max(total, 1) * self.unit

    @property
    def shortest(self) -> int:
        return self.rounds(self.dice.lowest)

    @property
    def longest(self) -> int:
        return self.rounds(self.dice.highest)

    def __str__(self) -> str:
        """The shortest text that `parse` reads as the same length of time."""
        unit = max(size for size in _SPELLINGS if (self.unit if self.rolled else self.longest) % size == 0)
        count = self.dice * (self.unit // unit) if self.rolled else self.longest // unit
        return f"{count}{_SPELLINGS[unit].split()[0]}"


def parse_duration(text: str) -> Duration:
    """`NdM` with no space is always dice. Fixed parts add up, as in `1h 30min`. With no unit, it is rounds."""
    if len(text) > _LONGEST:
        raise _not_a_duration(text)
    first, _space, rest = text.strip().partition(" ")
    text = rest if fold(first) in LEADS else text
    duration = _rolled(text) if _HAS_DICE.search(text) else Duration.fixed(_fixed(text))
    if duration.longest > limits.NUMBER:
        raise limits.number_too_large()
    return duration


def _rolled(text: str) -> Duration:
    found = _ROLLED.fullmatch(text)
    if not found or not (unit := TIME_UNITS.get(fold(found[2]) or "r")):
        raise _not_a_duration(text)
    if re.search(r"[^\W\ddxkhl]|\d\s*h|\w\s+d?\d", re.sub(r"\s*x\s*", "x", found[1].lower())):
        raise Refusal(
            "“{text}” mixes dice and other parts. Dice take one unit, as in 2d4t; a day and a half is “1d 12h”.",
            text=text,
        )
    return Duration(parse_dice(found[1]), unit)


def _fixed(text: str) -> int:
    rounds = position = 0
    while position < len(text) or not position:
        if not (found := _PART.match(text, position)):
            raise _not_a_duration(text)
        count = int(found[1]) if found[1] else COUNTS.get(fold(found[2]))
        alone = not position and found.end() == len(text)
        unit = TIME_UNITS.get(fold(found[3]) or ("r" if alone else ""))
        if count is None or not unit:
            raise _not_a_duration(text)
        rounds, position = rounds + count * unit, found.end()
    if not rounds:
        raise Refusal("A duration is at least 1 round.")
    return rounds


def _not_a_duration(text: str) -> Refusal:
    return Refusal("“{text}” is not a duration such as 3r, 2t, 10min, 8h, 2d, 1w, 4mo, 1y or 2d4t.", text=text)
