"""Reads the numbers that a player calls for a blow: `14 5`, `14+2 5`, or the modifier first, `+2 14 5`."""

import re
from typing import NamedTuple

from gm_console.model import limits
from gm_console.model.refusal import Refusal

LONGEST = 16
_ROLL_FIRST = re.compile(r"(?P<to_hit>\d+)(?: *(?P<modifier>[+-]\d+))?(?:[ ,]+(?P<damage>\d+))?")
_MODIFIER_FIRST = re.compile(r"(?P<modifier>[+-]\d+)?(?:[ ,]+(?P<to_hit>\d+)(?:[ ,]+(?P<damage>\d+))?)?")


class Call(NamedTuple):
    """The numbers of a call. `modifier` is the master's, and is added to the roll to hit."""

    to_hit: int | None = None
    damage: int | None = None
    modifier: int | None = None


def read_call(typed: str) -> Call:
    limits.check_length(typed, LONGEST)
    text = typed.strip(" ,")
    found = _ROLL_FIRST.fullmatch(text) or _MODIFIER_FIRST.fullmatch(text)
    if not found:
        raise Refusal("Type the roll to hit and then the damage: 14 5. With a modifier: 14+2 5.")
    return Call(**{name: int(number) for name, number in found.groupdict().items() if number})
