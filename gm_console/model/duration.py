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

# The names of each unit, by its length in rounds. The first name is the one used when a duration is written.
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
# The words that may come before a duration, as in `for 3 turns`.
LEADS = ("for", "per")

_HAS_DICE = re.compile(r"(?<![^\W\dx])d[\d%d]", re.IGNORECASE)
_ROLLED = re.compile(r"(.*(?:[\d)%]|dd))\s*([^\W\d]*)\s*", re.IGNORECASE)
_PART = re.compile(r"\s*(?:([0-9]+)\s*|([^\W\d]+)[\s'’]+)([^\W\d]*)\s*")
_LONGEST_TEXT = 400


class Duration(StoredValue, frozen=True):
    """A length of time: `dice` times `unit`, which is in rounds. In a fixed duration, `dice` is only a constant."""

    dice: Formula
    unit: Positive = 1

    @classmethod
    def fixed(cls, rounds: int) -> Self:
        return cls(Formula((), rounds))

    @property
    def rolled(self) -> bool:
        return bool(self.dice.terms)

    def rounds(self, total: int) -> int:
        """Returns the length in rounds when the dice come to `total`. It is always at least one unit."""
        return max(total, 1) * self.unit

    @property
    def shortest(self) -> int:
        return self.rounds(self.dice.lowest)

    @property
    def longest(self) -> int:
        return self.rounds(self.dice.highest)

    def __str__(self) -> str:
        """Returns the shortest text that `parse_duration` reads as the same length of time."""
        unit = max(size for size in _SPELLINGS if (self.unit if self.rolled else self.longest) % size == 0)
        count = self.dice * (self.unit // unit) if self.rolled else self.longest // unit
        return f"{count}{_SPELLINGS[unit].split()[0]}"


def parse_duration(text: str) -> Duration:
    """Reads a duration. Fixed parts add up, as in `1h 30min`, and a number with no unit counts rounds.

    `1d12` with no space is always dice, while `1d 12h` is a day and a half.
    """
    if len(text) > _LONGEST_TEXT:
        raise _not_a_duration(text)
    first, _space, rest = text.strip().partition(" ")
    text = rest if fold(first) in LEADS else text
    duration = _parse_rolled(text) if _HAS_DICE.search(text) else Duration.fixed(_parse_fixed(text))
    if duration.longest > limits.NUMBER:
        raise limits.number_too_large()
    return duration


def _parse_rolled(text: str) -> Duration:
    found = _ROLLED.fullmatch(text)
    unit = TIME_UNITS.get(fold(found[2]) or "r") if found else None
    if not found or not unit:
        raise _not_a_duration(text)
    if re.search(r"[^\W\ddxkhl]|\d\s*h|\w\s+d?\d", re.sub(r"\s*x\s*", "x", found[1].lower())):
        raise Refusal(
            "“{text}” mixes dice and other parts. Dice take one unit, as in 2d4t; a day and a half is “1d 12h”.",
            text=text,
        )
    return Duration(parse_dice(found[1]), unit)


def _parse_fixed(text: str) -> int:
    rounds = position = 0
    while position < len(text) or not position:
        found = _PART.match(text, position)
        if not found:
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
