"""The patterns for dice, counts, brackets and lists that the readers share, and the functions that match brackets.

The patterns expect lower case. None has a capturing group, and each can be put inside a larger pattern as it is.
"""

import re

# `2d6` or `d6`, and the same with an optional bonus: `2d6+1`.
DICE = r"(?:\d*d\d+)"
DICE_WITH_BONUS = rf"(?:{DICE}(?: ?[+-] ?\d+)?)"
# The same with no spaces, for text in which a dash between spaces is punctuation.
UNSPACED_DICE = rf"(?:{DICE}(?:[+-]\d+)?)"
DICE_OR_PERCENTILE = r"(?:\d*d(?:\d+|%))"
# The dice that a table is rolled with: `2d6`, `d1000`, `d%`.
TABLE_DICE = r"(?:\d{0,2}d(?:\d{1,4}|%))"
# The start of dice, for looking ahead.
DICE_START = r"(?:\d*d\d)"
# Dice with few enough digits to be a number of creatures or of hit dice.
SMALL_DICE = r"(?:\d{0,3}d\d{1,3})"
# `2-8`, which old books write for 2d4.
RANGE = r"(?:\d{1,3} ?[-–] ?\d{1,3})"
# The middle of dice or of a range, which is enough to show that a text has one: `1d6`, `2-8`.
DICE_OR_RANGE_MIDDLE = r"(?:\d[d-]\d)"
TIMES = r"[x×*]"
_TERM = rf"\(*(?:{DICE_OR_PERCENTILE}(?:k[hl]\d*)?|\d+dd|\d+)\)*"
# The console's whole notation: `7`, `d%`, `3dd`, `4d6kh3`, `(1d4+1)x10`.
FORMULA = rf"(?:{_TERM}(?: ?(?:[+-]|{TIMES}) ?{_TERM})*)"

# A number of creatures: `3`, `2-8`, `1d4+1`, `1d6x10`.
COUNT = rf"(?:{SMALL_DICE}(?: ?[+-] ?\d{{1,3}})?(?: ?{TIMES} ?\d{{1,3}})?|{RANGE}|\d{{1,9}})"
# A number of creatures inside a sentence. It has no spaces, since `Room 3 - 4 orcs` holds no range.
UNSPACED_COUNT = rf"(?:{SMALL_DICE}(?:[+-]\d{{1,3}})?|\d{{1,3}}(?:[-–]\d{{1,3}})?)"
# One word that starts as a count does, and so is no remark when it stands in brackets: `3`, `x2`, `1d4+1`.
COUNT_LIKE_WORD = r"(?:[x×]?\d[^(), ]*)"
# The text between a count and the name after it: `3 orcs`, `3 x orcs`, `3×orcs`.
AFTER_COUNT = r"(?: ?[x×] | ?×| )"

# The text inside round brackets, which may hold one more level of them.
IN_BRACKETS = r"(?:(?:[^()]|\([^()]*\))*)"
# The same for brackets that may be round or square.
IN_ANY_BRACKETS = r"(?:(?:[^()\[\]]|[(\[][^()\[\]]*[)\]])*+)"
_ANY_BRACKET = r"[()\[\]]"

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


def mask_brackets(text: str) -> str:
    """Returns the text with underscores in place of whatever is in brackets, so that the rest keeps its positions."""
    return re.sub(rf"[(\[]{IN_ANY_BRACKETS}[)\]]", lambda found: "_" * len(found[0]), text)


def open_bracket(text: str) -> int | None:
    """Returns the position of the last bracket that is still open at the end of the text."""
    opened: list[int] = []
    for mark in re.finditer(_ANY_BRACKET, text):
        opened = [*opened, mark.start()] if mark[0] in "([" else opened[:-1]
    return opened[-1] if opened else None


def end_of_brackets(text: str, opener: int) -> int | None:
    """Returns the position just past the bracket that closes the one at `opener`."""
    depth = 0
    for mark in re.finditer(_ANY_BRACKET, text[opener:]):
        depth += 1 if mark[0] in "([" else -1
        if not depth:
            return opener + mark.end()
    return None


def enclosing_brackets(line: str) -> list[int]:
    """Returns, for each position, where the innermost brackets around it open, or -1 if there are none.

    A bracket that is never closed encloses nothing.
    """
    stack, pairs = [], []
    for mark in re.finditer(_ANY_BRACKET, line):
        if mark[0] in "([":
            stack.append(mark.start())
        elif stack:
            pairs.append((stack.pop(), mark.start()))
    opened = [-1] * (len(line) + 1)
    for start, end in reversed(pairs):
        opened[start + 1 : end] = [start] * (end - start - 1)
    return opened
