"""Reads numbers that are written in words, in both languages: `six`, `twenty-five`, `two dozen`, `mezza dozzina di`."""

import re

from gm_console.model.duration import COUNTS

_ROUND_NUMBERS = {
    12: "a dozen|una dozzina di", 15: "fifteen|quindici", 20: "twenty|a score of|venti", 30: "thirty|trenta",
    40: "forty|quaranta", 50: "fifty|cinquanta", 100: "a hundred|one hundred|cento",
}  # fmt: skip
_LARGE = {word: count for count, words in _ROUND_NUMBERS.items() for word in words.split("|")}
NUMERALS = _LARGE | COUNTS
_MULTIPLIERS = {"dozen": 12, "hundred": 100, "thousand": 1000, "dozzine di": 12, "cento": 100, "mila": 1000}
# Any number in words but the single ones of `COUNTS`, which may be articles or names: `a`, `Otto`.
_LONG_NUMBER = (
    r"(?:(?P<half>half a dozen|a half[ -]dozen|mezza dozzina di)"
    r"|(?P<tens>twenty|thirty|forty|fifty)[ -](?P<units>one|two|three|four|five|six|seven|eight|nine)"
    rf"|(?:(?P<times>{'|'.join(NUMERALS)}) ?|(?P<digits>\d{{1,3}}) )(?P<multiplier>{'|'.join(_MULTIPLIERS)})(?: of)?"
    rf"|(?P<numeral>{'|'.join(_LARGE)}))(?= )"
)


def in_figures(text: str) -> str:
    """Returns `Here hang 24 bats` for `Here hang two dozen bats`. Single words up to `twelve` are left as they are."""
    return re.sub(rf"(?i)(?<![\w'’-]){_LONG_NUMBER}", _figure, text)


def opening_in_figures(text: str) -> str:
    """Does what `in_figures` does, but only to a number that starts the text."""
    return re.sub(f"(?i)^{_LONG_NUMBER}", _figure, text)


def _figure(found: re.Match[str]) -> str:
    if found["half"]:
        return "6"
    if found["tens"]:
        return str(_value(found["tens"]) + _value(found["units"]))
    if found["multiplier"]:
        return str(_value(found["times"] or found["digits"]) * _value(found["multiplier"]))
    return str(_value(found["numeral"]))


def _value(word: str) -> int:
    """Returns the value of digits, or of a word such as `two` or `dozen`."""
    for spelling, number in (NUMERALS | _MULTIPLIERS).items():
        if re.fullmatch(spelling, word, re.IGNORECASE):
            return number
    return int(word)
