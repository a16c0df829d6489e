"""Reads numbers, amounts and times of day from text, and refuses any other text."""

import re

from gm_console.dice.notation import Formula
from gm_console.model import limits, time
from gm_console.model.formula import parse_dice
from gm_console.model.refusal import Refusal

_NUMBER = re.compile(r"([+-]?) ?(\d+|[1-9]\d{0,2}(?P<mark>[.,' ])\d{3}(?:(?P=mark)\d{3})*)", re.ASCII)
_TIME = re.compile(r"(\d{1,2})(?:[:.](\d\d)(?:[:.](\d\d))?)?", re.ASCII)


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text.replace("−", "-")))


def number(text: str, lowest: int = -limits.NUMBER, highest: int = limits.NUMBER) -> int:
    """Reads a whole number. The console takes no fractions, so `4.200` and `4,200` can only be thousands."""
    found = _NUMBER.fullmatch(text.replace("−", "-").strip())
    if not found:
        raise Refusal("“{text}” is not a whole number.", text=text)
    digits = re.sub(r"\D", "", found[2]).lstrip("0") or "0"
    if len(digits) > 10 or int(digits) > limits.NUMBER:
        raise limits.number_too_large()
    value = int(found[1] + digits)
    if highest == limits.NUMBER and value < lowest:
        raise limits.too_low(lowest, value)
    if not lowest <= value <= highest:
        raise Refusal(
            "The limit is {lowest} to {highest}, and {value} is outside it.",
            lowest=lowest,
            highest=highest,
            value=value,
        )
    return value


def amount(text: str) -> Formula:
    """Reads an amount of damage or healing, as a number or dice."""
    dice = parse_dice(text)
    if dice.highest < 0:
        raise limits.negative_amount()
    return dice


def time_of_day(text: str) -> int:
    """Reads a time such as `17:30`, and returns the rounds since midnight."""
    if found := _TIME.fullmatch(text):
        hours, minutes, seconds = (int(part or 0) for part in found.groups())
        if (hours, minutes, seconds) <= (24, 0, 0) and minutes < 60 and seconds < 60:
            return (hours * time.HOUR + minutes * time.MINUTE + seconds // time.ROUND_SECONDS) % time.DAY
    raise Refusal("“{text}” is not a time of day such as 6:00 or 17:30.", text=text)
