"""Tells a paste from keys typed ahead, in a terminal that does not mark its pastes.

A paste arrives in one instant, but so do keys that a slow link has delayed, so the two are told apart by what they
spell. Words are a paste, and run no action. `2-5⏎n` and `:damage ada 5⏎` are keys.
"""

import re
from collections.abc import Container

_WORD = re.compile(r"[^\W\d_]{3,}")
_PROSE = re.compile(r"[^\W\d_]{2,}[,.:;]? +\S")
_TWO_WORDS = re.compile(r"[^\W\d_]{2,}[,.:;]? +[^\W\d_]{2,}")
# This matches a key that opens a text box, after any keys that select or pass a round, as in `2:heal`. It also matches
# a character's digit, then the key for a spell or an effect, then a name, as in `2csleep`.
_TYPED_LINE = re.compile(r"[\dn ]*[:/.]\S|n*\d[ce](?!p\b)[^\W\d_]")
_KEY_THEN_NAME = re.compile(r".[A-Z][a-z]")
_LEAST_LETTERS = 3


def _is_text(line: str, openers: Container[str]) -> bool:
    """Returns whether a line reads as words rather than as the console's keys."""
    if _TYPED_LINE.match(line) or (line[0] in openers and _KEY_THEN_NAME.match(line)):
        return False
    word = _WORD.match(line)
    return bool(_PROSE.search(line) or (word and len(set(word[0])) >= _LEAST_LETTERS and line[0] not in openers))


def is_pasted(burst: str, openers: Container[str]) -> bool:
    """Returns whether `burst`, the characters that arrived together with no dialog open, is pasted text.

    `openers` are the keys that open a dialog.
    """
    lines = [line for line in burst.split("\n") if line.strip()]
    if lines and not _WORD.match(lines[0]):
        del lines[1:]
    return any(_is_text(line, openers) for line in lines)


def is_pasted_in_dialog(burst: str, openers: Container[str], *, typing: bool) -> bool:
    """Returns whether `burst`, the characters that arrived together while a dialog was open, is pasted text.

    A burst is a paste if a line after the first reads as words. It is also a paste if the first line has two words and
    the dialog has no text box (`typing` is False). `openers` are the keys that open a dialog.
    """
    first, *rest = burst.split("\n")
    return bool(not typing and _TWO_WORDS.search(first)) or any(
        _is_text(line, openers) for line in rest if line.strip()
    )
