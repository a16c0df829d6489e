"""Telling a paste from keys typed ahead, in a terminal that does not mark its pastes.

Both arrive in one instant: the paste by itself, and the keys over a slow link. So they are told apart by what they
spell. Words are a paste, which plays nothing; `2-5⏎n` and `:damage ada 5⏎` are keys.
"""

import re
from collections.abc import Container

_WORD = re.compile(r"[^\W\d_]{3,}")
_PROSE = re.compile(r"[^\W\d_]{2,}[,.:;]? +\S")
_TWO_WORDS = re.compile(r"[^\W\d_]{2,}[,.:;]? +[^\W\d_]{2,}")
# A key that opens a line to type on, after any that select or pass a round; or a seat, then a spell or an effect.
_TYPED_LINE = re.compile(r"[\dn ]*[:/.]\S|n*\d[ce](?!p\b)[^\W\d_]")
_KEY_THEN_NAME = re.compile(r".[A-Z][a-z]")
_LEAST_LETTERS = 3


def _is_text(line: str, openers: Container[str]) -> bool:
    if _TYPED_LINE.match(line) or (line[0] in openers and _KEY_THEN_NAME.match(line)):
        return False
    word = _WORD.match(line)
    return bool(_PROSE.search(line) or (word and len(set(word[0])) >= _LEAST_LETTERS and line[0] not in openers))


def is_pasted(burst: str, openers: Container[str]) -> bool:
    """With no dialog open. `openers` are the keys that open one."""
    lines = [line for line in burst.split("\n") if line.strip()]
    if lines and not _WORD.match(lines[0]):
        del lines[1:]
    return any(_is_text(line, openers) for line in lines)


def is_pasted_in_dialog(burst: str, openers: Container[str], *, typing: bool) -> bool:
    """The first line is the dialog's own if there is a place for `typing`, and at a list if it could be a name."""
    first, *rest = burst.split("\n")
    return bool(not typing and _TWO_WORDS.search(first)) or any(
        _is_text(line, openers) for line in rest if line.strip()
    )
