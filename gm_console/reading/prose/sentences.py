"""Gives the prose of a room as paragraphs, and the sentence around a place in one, for the master to judge by."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from gm_console.reading.markup import SourceLine

# A reference such as `(p. 9)` or `(see page 12)`.
_PAGE = r"(?i) ?[(\[](?:see |vedi |v\. )?(?:pp?|pg|pag|pages?|pagina)\.? ?\d+(?:[-–]\d+)?[)\]]"
_END = r"[.!?][\"”»]? (?=[\"“«]?[A-ZÀ-Þ\d])"
_MOST_BEFORE, _MOST_AFTER = 140, 80


def without_pages(text: str) -> str:
    """Returns the text without its references to pages."""
    return re.sub(_PAGE, "", text)


def paragraphs(lines: Sequence[SourceLine]) -> Iterator[str]:
    """Yields each paragraph, heading or item of a list as one text, without its references to pages."""
    for is_filled, run in groupby(lines, key=lambda line: bool(line.text)):
        if is_filled:
            text = "".join(("\n" if line.bullet or line.heading else " ") + line.text for line in run)
            yield from without_pages(text).strip().split("\n")


def split(text: str) -> list[str]:
    """Returns the sentences of a text."""
    return re.split(_END, text)


def around(text: str, start: int, end: int) -> str:
    """Returns the sentence that holds `text[start:end]`. A long one is cut at a word, with an ellipsis."""
    first, last = max(start - _MOST_BEFORE, 0), end + _MOST_AFTER
    before, after = text[first:start], text[end:last]
    if stops := list(re.finditer(_END, text[first : start + 1])):
        before = before[stops[-1].end() :]
    elif first:
        before = "…" + before.partition(" ")[2]
    if stop := re.search(_END, after):
        after = after[: stop.end()]
    elif last < len(text):
        after = after.rpartition(" ")[0] + "…"
    return f"{before}{text[start:end]}{after}".strip()
