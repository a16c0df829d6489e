"""The patterns for dice, counts, brackets and lists that the readers share.

They expect lower case. None has a capturing group, and each can be put inside a larger pattern as it is.
"""

import re

# `2d6` or `d6`, and the same with an optional bonus: `2d6+1`.
DICE = r"(?:\d*d\d+)"
DICE_WITH_BONUS = rf"(?:{DICE}(?: ?[+-] ?\d+)?)"
# The start of dice, for looking ahead.
DICE_START = r"(?:\d*d\d)"
# Dice with few enough digits to be a number of creatures or of hit dice.
SMALL_DICE = r"(?:\d{0,3}d\d{1,3})"
# `2-8`, which old books write for 2d4.
RANGE = r"(?:\d{1,3} ?[-–] ?\d{1,3})"
TIMES = r"[x×*]"
_TERM = r"\(*(?:\d*d(?:\d+|%)(?:k[hl]\d*)?|\d+dd|\d+)\)*"
# The console's whole notation: `7`, `d%`, `3dd`, `4d6kh3`, `(1d4+1)x10`.
FORMULA = rf"(?:{_TERM}(?: ?(?:[+-]|{TIMES}) ?{_TERM})*)"

# A number of creatures: `3`, `2-8`, `1d4+1`, `1d6x10`.
COUNT = rf"(?:{SMALL_DICE}(?: ?[+-] ?\d{{1,3}})?(?: ?{TIMES} ?\d{{1,3}})?|{RANGE}|\d{{1,9}})"
# The text between a count and the name after it: `3 orcs`, `3 x orcs`, `3×orcs`.
AFTER_COUNT = r"(?: ?[x×] | ?×| )"

# The text inside round brackets, which may hold one more level of them.
IN_BRACKETS = r"(?:(?:[^()]|\([^()]*\))*)"

# The separators between alternatives, and between the items of a list.
OR = r"(?:(?: |(?<=[,)]))(?:or|o|oppure) )"
AND = r"(?:[,;/&]| (?:and|e) )"
NONE = r"(?:-|none|nil|no|nessun[oa])"


def split_outside_brackets(text: str, separator: str, *, unbroken: str = "(?!)") -> list[str]:
    """Splits the text at each `separator` that is neither in round brackets nor in a match of `unbroken`."""
    parts, depth, start = [], 0, 0
    for mark in re.finditer(rf"(?P<skip>{unbroken})|(?P<open>\()|(?P<close>\))|{separator}", text):
        if mark["open"]:
            depth += 1
        elif mark["close"]:
            depth = max(depth - 1, 0)
        elif not depth and not mark["skip"]:
            parts.append(text[start : mark.start()].strip())
            start = mark.end()
    return [*parts, text[start:].strip()]


def without(found: re.Match[str]) -> str:
    """Returns the text that was searched, with a space in place of the match."""
    return f"{found.string[: found.start()]} {found.string[found.end() :]}"
