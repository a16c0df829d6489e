"""How typed text is cleaned and compared."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from gm_console.model.refusal import Refusal

_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# The characters that `fold` drops. Commas are among them, so that any name can be typed in a comma-separated list.
_IGNORED = re.compile(r"[\s,\u0300-\u036f]")


def clean(text: str) -> str:
    """Returns the text in NFC form, with tabs as spaces.

    Refuses a character that could move the cursor or reorder text.
    """
    text = text.replace("\t", " ")
    if found := _UNSAFE.search(text):
        raise Refusal(
            "The text holds a control character ({code}). Type it again without.",
            code=f"U+{ord(found[0]):04X}",
        )
    return unicodedata.normalize("NFC", text)


def printable(text: str) -> str:
    """Replaces control characters, so that unchecked text such as a file name or a refused command is safe to show."""
    return _UNSAFE.sub("\ufffd", text)


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """Returns the form in which text is compared: no case, accents, spaces or commas, and plain apostrophes."""
    return _IGNORED.sub("", unicodedata.normalize("NFKD", text.casefold())).replace("’", "'")


@lru_cache(maxsize=8192)
def words_of(text: str) -> tuple[str, ...]:
    """Returns the folded words of the text, without punctuation."""
    return tuple(map(fold, re.findall(r"\w+", unicodedata.normalize("NFC", text))))


def has_words(name: str, text: str) -> bool:
    """Returns whether each word of the text starts a word of the name, in any order."""
    return all(any(word.startswith(start) for word in words_of(name)) for start in words_of(text))


def nearest(text: str, choices: Iterable[str], likeness: float = 0.55) -> str | None:
    """Returns the choice that a mistyped word most likely meant, or None if no choice is close."""
    from difflib import get_close_matches  # Imported here to keep the launch fast.

    by_fold = {fold(choice): choice for choice in choices}
    close = get_close_matches(fold(text)[:100], by_fold, n=1, cutoff=likeness)
    return by_fold[close[0]] if close else None
