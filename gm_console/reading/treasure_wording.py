"""Rewrites an author's ways of counting treasure as plain figures: `about two dozen` becomes `24`."""

import re

from gm_console.model.formula import parse_dice
from gm_console.reading.lexer import DICE_WITH_BONUS
from gm_console.reading.number_words import NUMERALS, opening_in_figures
from gm_console.reading.treasure_patterns import AMOUNT, COIN, NUMBER, SAYS_EACH

_NUMERAL = "|".join(NUMERALS)
_A_PAIR = r"(?i)^(?:a (?:pair|couple) of|un paio di|una coppia di)(?= )"
_LEAD_IN = (
    r"(?i)^(?:(?:there are|the|about|around|roughly|approximately|some|ci sono|i|gli|le|circa) )+"
    rf"(?=(?:{AMOUNT}|{_NUMERAL})\b|{AMOUNT}{COIN})"
)
_RANGE_AND_DICE = rf"(?i)(?<![\w.,])(\d{{1,4}})[-–](\d{{1,4}}) \(({DICE_WITH_BONUS})\)"
# Elsewhere a `g` may be grams.
_GOLD_AS_G = rf"(?i)(^|\b(?:worth|valued at|value:?) )({NUMBER})g\b(?! (?:of|di)\b)"


def in_figures(entry: str) -> str:
    """Returns an entry of treasure with its count in figures, and without the words that lead up to the count."""
    entry = re.sub(_RANGE_AND_DICE, _dice_alone, with_gold_spelt(entry))
    has_a_value_each = re.search(SAYS_EACH, entry)
    bare = re.sub(_LEAD_IN, "", entry)
    # Without `each`, the value in `the 2 rings, 100 gp` may well be for both.
    if has_a_value_each or re.match(rf"(?i){AMOUNT} ?{COIN}", bare):
        entry = re.sub(_A_PAIR, "2", bare)
    return opening_in_figures(entry)


def with_gold_spelt(text: str) -> str:
    """Returns the text with `worth 50g` written as `worth 50 gp`."""
    return re.sub(_GOLD_AS_G, r"\1\2 gp", text)


def _dice_alone(found: re.Match[str]) -> str:
    """Returns the dice of `2-7 (1d6+1)`, if they give that range."""
    dice = parse_dice(found[3])
    return found[3] if (dice.lowest, dice.highest) == (int(found[1]), int(found[2])) else found[0]
