"""The rows of a list, and finding them by a few letters."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from textual.fuzzy import FuzzySearch

from gm_console.model.spelling import fold
from gm_console.ui.toolkit.lines import Cell, span

T = TypeVar("T")

# The matcher tries every way to place the letters, which soon grows out of bounds.
_FUZZY_LETTERS, _FUZZY_REACH = range(2, 9), 32


class Option(NamedTuple, Generic[T]):
    """`key` picks it at once. A `dim` one is of little use now, but can still be chosen."""

    value: T
    cells: Sequence[Cell]
    key: str = ""
    dim: bool = False


def numbered(options: Sequence[Option[T]]) -> list[Option[T]]:
    """The first nine that have no key answer to a digit."""
    digits = iter("123456789")
    return [option._replace(key=option.key or next(digits, "")) for option in options]


def _words(text: str) -> str:
    """Folded, with a space before each word."""
    return "".join(f" {fold(word)}" for word in text.split())


def _rank(row: list[str], typed: str) -> tuple[int, int]:
    """A whole cell, the start of one, the start of a word, anywhere; and the further left the better."""
    ranks = (
        (0 if text == typed else 1 if text.startswith(typed) else 2 if typed in text else 3, column)
        for column, text in enumerate(row)
    )
    return min(ranks)


def _loosely(rows: list[list[str]], letters: str) -> list[int]:
    """Rows with a cell that has the letters in order, from the start of a word."""
    if len(letters) not in _FUZZY_LETTERS:
        return []
    in_order = re.compile(f" {re.escape(letters[0])}" + "".join(f"[^{c}]*{c}" for c in map(re.escape, letters[1:])))
    match = FuzzySearch().match
    scores = {
        n: max(match(letters, text[:_FUZZY_REACH])[0] for text in likely)
        for n, row in enumerate(rows)
        if (likely := [text for text in row if in_order.search(text, 0, _FUZZY_REACH)])
    }
    return sorted(scores, key=lambda n: -scores[n])


def filtered(
    options: Sequence[Option[T]], cells: int | None = None, *, fuzzy: bool = True
) -> Callable[[str], list[Option[T]]]:
    """Options that hold every word typed in their first `cells`, the closest first; if none does, the `fuzzy` ones."""

    @cache
    def texts() -> list[list[str]]:
        return [[_words(span(cell).text) for cell in option.cells[:cells]] for option in options]

    def search(typed: str) -> list[Option[T]]:
        if not (whole := _words(typed)).strip():
            return list(options)
        rows, words = texts(), whole.split()
        joined = ("\n".join(row).replace(" ", "") for row in rows)
        found = [n for n, text in enumerate(joined) if all(word in text for word in words)]
        found.sort(key=lambda n: _rank(rows[n], whole))
        return [options[n] for n in found or (_loosely(rows, "".join(words)) if fuzzy else ())]

    return search
