"""Reads a sum of money as it is typed in a command: `12`, `1,200`, `0.75`, `5sp`, `1 gp 5 sp`, `3d8x10`."""

import re
from fractions import Fraction

from gm_console.model import limits
from gm_console.model.formula import parse_dice
from gm_console.model.money import COPPER_IN_GOLD, MOST_COPPER, Amount
from gm_console.model.refusal import Refusal, allows
from gm_console.reading import treasure_patterns, values

_LONGEST = 200
# A coin's name, and whatever joins it to the next part of the sum.
_COIN_AND_JOINT = rf"(?i)(?<![^\W\d])({treasure_patterns.COIN})(?: ?[,+] ?| and | e | )?"


def read(text: str) -> Amount:
    """Reads a sum. A number or dice with no coin after them are gold pieces, and a sign holds for the whole sum."""
    limits.check_length(text, _LONGEST)
    # A coin's name needs a space after it, as in `1gp 5sp`.
    spaced = re.sub(r"(?<=[^\W\d]{2})(?=\d)", " ", " ".join(text.split()))
    signed = re.fullmatch(r"([+−-]?) ?(.*)", spaced)
    assert signed, "the pattern matches any one line"
    *parts, rest = re.split(_COIN_AND_JOINT, signed[2])
    if parts and rest:
        raise _not_an_amount(text)
    pieces = [
        (figure.strip(), treasure_patterns.matched_coin(coin).copper)
        for figure, coin in zip(parts[::2], parts[1::2], strict=True)
    ]
    copper, dice = 0, []
    for figure, worth in pieces or [(rest, COPPER_IN_GOLD)]:
        if re.match(r"(?i)[(\d ]*d[\d%]", figure):
            dice.append((parse_dice(figure), worth))
        else:
            copper += _in_copper(figure, worth, text)
    if copper > MOST_COPPER:
        raise limits.number_too_large()
    return Amount(copper, tuple(dice), negative=signed[1] in ("-", "−"))


def names_a_coin(text: str) -> bool:
    """Returns whether the text is a sum that ends in the name of a coin, as `5sp` does and `5` does not."""
    return len(text) <= _LONGEST and bool(re.search(rf"{_COIN_AND_JOINT}$", text)) and allows(read, text)


def split_off(text: str) -> tuple[str, str]:
    """Splits `rope 1 gp 5 sp` into the words and the sum that ends them, which is "" if there is none.

    A sum with a sign or dice is not split off, since `sword +1` and `sword 1d8` name no price.
    """
    for start in re.finditer(r" (?=[0-9])", text):
        try:
            amount = read(text[start.end() :])
        except Refusal:
            continue
        if not amount.dice:
            return text[: start.start()].rstrip(), text[start.end() :]
    return text, ""


def _in_copper(figure: str, worth: int, text: str) -> int:
    """Reads a number of coins that are each worth `worth`. One or two decimals are a fraction, and three thousands."""
    fraction = re.fullmatch(r"(.*)([.,])([0-9]{1,2})", figure)
    whole = (fraction[1] or "0") if fraction else figure
    if not whole[:1].isdigit() or not values.is_number(whole) or (fraction and fraction[2] in whole):
        raise _not_an_amount(text)
    copper = (values.number(whole) + Fraction(f"0.{fraction[3]}" if fraction else 0)) * worth
    if copper.denominator != 1:
        raise Refusal("“{text}” is not a whole number of copper pieces.", text=text)
    return int(copper)


def _not_an_amount(text: str) -> Refusal:
    return Refusal("“{text}” is not an amount such as 12, 0.5, 5sp, “1 gp 5 sp” or 3d8x10.", text=text)
