"""How many, as it is written beside a monster's name: `3 Stirges`, `2d4 scheletri`, `Goblins (2-8)`, `two wolves`."""

import re

from gm_console.dice.notation import Formula
from gm_console.model import limits
from gm_console.model.duration import COUNTS
from gm_console.model.formula import parse_dice_or_range

_AMOUNT = r"(?P<count>\d{0,3}d\d{1,3}(?: ?[+-] ?\d{1,3})?(?: ?[x×*] ?\d{1,3})?|\d{1,3} ?[-–] ?\d{1,3}|\d{1,9})"
_LEADING = rf"(?i){_AMOUNT}(?: ?[x×] | ?×| )(?P<name>.*[^\W\d_].*)"
_TRAILING = rf"(?i)(?P<name>.+?)(?: ?\([x×]? ?| [x×] ?| ?× ?|, ?){_AMOUNT}[x×]?\)?"

Counted = tuple[Formula, str]


def read(text: str) -> Formula:
    """A number, dice or a range that can give at least 1."""
    count = parse_dice_or_range(text)
    if count.highest < 1:
        raise limits.too_low(1, count)
    return count


def leading(text: str) -> Counted | None:
    found = re.fullmatch(_LEADING, text)
    return (read(found["count"]), found["name"].strip()) if found else None


def trailing(text: str) -> Counted | None:
    found = re.fullmatch(_TRAILING, text)
    return (read(found["count"]), found["name"].strip()) if found else None


def in_words(text: str) -> Counted | None:
    """To be trusted only when something else agrees, since `Otto il Rosso` is one man."""
    found = re.fullmatch(r"(\w+)[ '’](.+)", text)
    numeral = COUNTS.get(found[1].lower()) if found else None
    return (Formula((), numeral), found[2]) if found and numeral else None
