"""Turns a pasted stat block, with its line breaks and formatting marks, into one plain line."""

import re
from itertools import pairwise

from gm_console.reading.stat_lines import stat_labels

# Each sign is replaced by one character, so that positions in the result are also positions in the original.
SIGNS = str.maketrans({"’": "'", "‘": "'", "⁄": "/", "∗": "*"} | dict.fromkeys("‐‑‒–—−", "-"))

_FRACTIONS = str.maketrans({"½": "1/2", "¼": "1/4", "⅛": "1/8"} | dict.fromkeys("\u00ad\u200b\ufeff", ""))
# Books print these boxes for ticking hit points off.
_BOXES = "☐□◻❏❑❒○◯☑☒"
# An opening mark never follows a digit, so the stars of `HD 3**` stay.
_EMPHASIS = r"(?<![\w*\\½])(\*{1,3}|_{1,3})(?=[^\s*_])(.{1,1000}?)(?<![\\\s])\1"
_BULLET = rf"(?i)^(?:[-*+>•·▶►▪●|]\s|#{{1,6}}\s(?!(?:{stat_labels.AFTER_NUMBER_SIGN})\b))+"
_CONNECTIVE = r"(?i)(?:[,;:(/+×]|\b(?:or|and|plus|o|e|più))$"


def one_line(text: str) -> str:
    """Joins the lines. A break in the middle of a field becomes a space, and any other becomes a semicolon."""
    lines = [" ".join(line.split()) for line in text.splitlines()]
    lines = [re.sub(_BULLET, "", line) for line in lines if re.search(r"[^\s=_*|:+>-]", line)]
    parts = lines[:1]
    for before, line in pairwise(lines):
        parts += [" " if _runs_on(_unmarked(before[-200:]), _unmarked(line[:200])) else "; ", line]
    return "".join(parts)


def plain(text: str) -> str:
    """Returns one line without emphasis or tick boxes, and with regular spacing around its punctuation."""
    text = re.sub(rf"[\s{_BOXES}]+", " ", _unmarked(one_line(text)).translate(_FRACTIONS))
    return re.sub(r"(?<=[(\[]) | (?=[,;:)\]])", "", text).strip()


def _runs_on(before: str, line: str) -> bool:
    """Says whether `line` continues the field that the line `before` it ends with."""
    before, line = before.translate(SIGNS), line.translate(SIGNS)
    if re.search(_CONNECTIVE, before[-6:]) or re.match(rf"[,;()\[/+×]|[\d ]*[{_BOXES}]", line):
        return True
    gap = len(before)
    for label in stat_labels.pattern().finditer(f"{before} {line[:40]}", max(gap - 40, 0)):
        if label.start() == gap + 1:
            return False
        if label.start() < gap < label.end():
            # The label is cut in two, or its value is on the next line.
            return label.end() > gap + 1 or line[:1].isdigit() or label.start() == 0
    return line[:1].islower() or before.count("(") > before.count(")")


def _unmarked(text: str) -> str:
    """Returns the text without HTML or Markdown emphasis, and without Markdown's backslashes."""
    text = re.sub(r"(?i)</?(?:b|i|em|strong)>", "", text)
    return re.sub(r"\\([*\[\]#_+.-])", r"\1", re.sub(_EMPHASIS, r"\2", text))
