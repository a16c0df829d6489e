"""How typed text is cleaned and compared."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from gm_console.model.refusal import Refusal

_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# Commas go too, so that any name can stand in a comma-separated list.
_IGNORED = re.compile(r"[\s,\u0300-\u036f]")


def clean(text: str) -> str:
    """NFC text, free of anything that could move the cursor or reorder a line. A tab is a space."""
    text = text.replace("\t", " ")
    if found := _UNSAFE.search(text):
        raise Refusal(
            "The text holds a control character ({code}). Type it again without.",
            code=f"U+{ord(found[0]):04X}",
        )
    return unicodedata.normalize("NFC", text)


def printable(text: str) -> str:
    """For showing text that was never accepted: a file name, or a refused command."""
    return _UNSAFE.sub("\ufffd", text)


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """What is left to compare once case, accents, spaces and the shape of an apostrophe are ignored."""
    return _IGNORED.sub("", unicodedata.normalize("NFKD", text.casefold())).replace("’", "'")


@lru_cache(maxsize=8192)
def words_of(text: str) -> tuple[str, ...]:
    """Folded, and without the marks between them."""
    return tuple(map(fold, re.findall(r"\w+", unicodedata.normalize("NFC", text))))


def has_words(name: str, text: str) -> bool:
    """Whether each word of the text starts a word of the name, in any order."""
    return all(any(word.startswith(start) for word in words_of(name)) for start in words_of(text))


def nearest(text: str, choices: Iterable[str], likeness: float = 0.55) -> str | None:
    """The choice that a mistyped word most likely meant."""
    from difflib import get_close_matches  # Only a mistake pays for this import.

    by_fold = {fold(choice): choice for choice in choices}
    close = get_close_matches(fold(text)[:100], by_fold, n=1, cutoff=likeness)
    return by_fold[close[0]] if close else None
