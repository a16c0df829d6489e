"""Dice read from text, or refused in words."""

from gm_console.dice import notation
from gm_console.dice.notation import BadNotationError, Formula
from gm_console.model import limits
from gm_console.model.refusal import Refusal


def formula(text: str) -> Formula:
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
