"""Reads dice from text, turning each notation error into a refusal that the user can read."""

import re

from gm_console.dice import notation
from gm_console.dice.notation import BadNotationError, Formula
from gm_console.model import limits
from gm_console.model.refusal import Refusal

# The dice to try for a range such as `2-8`, the most usual first.
_SIDES = (4, 6, 8, 10, 12, 20, 3, 2)


def parse_dice(text: str) -> Formula:
    try:
        return notation.parse(text)
    except BadNotationError as error:
        raise {
            "syntax": Refusal("“{text}” is neither a number nor dice such as 1d6 or 2d6+1.", text=text),
            "dice": Refusal("The limit is {limit} dice in a roll.", limit=notation.MAX_DICE),
            "sides": Refusal("A die has 1 to {limit} sides.", limit=notation.MAX_SIDES),
            "terms": Refusal("The limit is {limit} terms in a roll.", limit=notation.MAX_TERMS),
            "number": limits.number_too_large(),
            "keep": Refusal("“{text}” must keep from one to all of its ordinary dice, as in 4d6kh3.", text=text),
            "product": Refusal("“{text}” multiplies dice by dice. Multiply them by a number.", text=text),
        }[error.problem] from None


def parse_dice_or_range(text: str) -> Formula:
    found = re.fullmatch(r"(\d{1,3}) ?[-–] ?(\d{1,3})", text)
    return parse_dice(dice_for_range(int(found[1]), int(found[2])) if found else text)


def dice_for_range(low: int, high: int) -> str:
    """Returns the dice that old books mean by a range: `2-8` is 2d4, `2-5` is 1d4+1 and `4-14` is 2d6+2."""
    if low and high % low == 0 and high // low in _SIDES[:-2]:
        return f"{low}d{high // low}"
    fits = ((count, sides) for count in range(1, low + 1) for sides in _SIDES if count * (sides - 1) == high - low)
    count, sides = next(fits, (1, max(high - low + 1, 0)))
    return f"{count}d{sides}{low - count:+}"
