"""The rows of a list, and the search that finds them by a few letters."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from textual.fuzzy import FuzzySearch

from gm_console.model.spelling import fold
from gm_console.ui.toolkit.lines import Cell, span

T = TypeVar("T")

# The fuzzy matcher tries every way to place the letters, which is slow on long texts. So it is used for 2 to 8 typed
# letters, and on the first 32 characters of a cell.
_FUZZY_LETTERS, _FUZZY_REACH = range(2, 9), 32


class OwnKey(str):
    """A key that belongs to a row's value, and so is the same in every list. It is empty if the value has no key.

    A list that has such keys is never numbered, and its letters pick rows instead of starting a search.
    """


class Option(NamedTuple, Generic[T]):
    """A row of a list. Its `key` picks it at once. A `dim` row is of little use now, but can still be chosen."""

    value: T
    cells: Sequence[Cell]
    key: str = ""
    dim: bool = False


def have_own_keys(options: Sequence[Option[T]]) -> bool:
    return any(isinstance(option.key, OwnKey) for option in options)


def numbered(options: Sequence[Option[T]]) -> list[Option[T]]:
    """Gives the digits 1 to 9 to the first nine options that have no key, unless the options have keys of their own."""
    if have_own_keys(options):
        return list(options)
    digits = iter("123456789")
    return [option._replace(key=option.key or next(digits, "")) for option in options]


def _words(text: str) -> str:
    """Returns the text without case or accents, and with a space before each word."""
    return "".join(f" {fold(word)}" for word in text.split())


def _rank(row: list[str], typed: str) -> tuple[int, int]:
    """Returns a row's sort key: first how well its best cell matches, and then how far left that cell is."""
    return min((_closeness(text, typed), column) for column, text in enumerate(row))


def _closeness(text: str, typed: str) -> int:
    """Returns 0 if `typed` is the whole text, 1 if it starts the text, 2 if it starts a word, and otherwise 3."""
    if text == typed:
        return 0
    if text.startswith(typed):
        return 1
    return 2 if typed in text else 3


def _fuzzy_matches(rows: list[list[str]], letters: str) -> list[int]:
    """Returns the indexes of the rows that have the letters in order from the start of a word, best first."""
    if len(letters) not in _FUZZY_LETTERS:
        return []
    in_order = re.compile(f" {re.escape(letters[0])}" + "".join(f"[^{c}]*{c}" for c in map(re.escape, letters[1:])))
    match = FuzzySearch().match
    scores: dict[int, float] = {}
    for n, row in enumerate(rows):
        likely = [text for text in row if in_order.search(text, 0, _FUZZY_REACH)]
        if likely:
            scores[n] = max(match(letters, text[:_FUZZY_REACH])[0] for text in likely)
    return sorted(scores, key=lambda n: -scores[n])


def filtered(
    options: Sequence[Option[T]], cells: int | None = None, *, fuzzy: bool = True
) -> Callable[[str], list[Option[T]]]:
    """Returns a search function, which gives the options that contain every word typed, the closest first.

    Only the first `cells` of each option are searched. If no option matches and `fuzzy` is True, the letters may have
    others between them: `mgms` finds `magic missile`.
    """

    @cache
    def texts() -> list[list[str]]:
        return [[_words(span(cell).text) for cell in option.cells[:cells]] for option in options]

    def search(typed: str) -> list[Option[T]]:
        whole = _words(typed)
        if not whole.strip():
            return list(options)
        rows, words = texts(), whole.split()
        joined = ("\n".join(row).replace(" ", "") for row in rows)
        found = [n for n, text in enumerate(joined) if all(word in text for word in words)]
        found.sort(key=lambda n: _rank(rows[n], whole))
        return [options[n] for n in found or (_fuzzy_matches(rows, "".join(words)) if fuzzy else ())]

    return search
