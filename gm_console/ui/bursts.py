"""Telling a paste from keys typed ahead, in a terminal that does not mark its pastes.

Both arrive in one instant: the paste by itself, and the keys over a slow link. So they are told apart by what they
spell. Words are a paste, which plays nothing; `2-5⏎n` and `:damage ada 5⏎` are keys.
"""

import re
from collections.abc import Container

_WORD = re.compile(r"[^\W\d_]{3,}")
_PROSE = re.compile(r"[^\W\d_]{2,}[,.:;]? +\S")
# A key that opens a line to type on, after any that select or pass a round.
_TYPED_LINE = re.compile(r"[\dn ]*[:/.]\S")
_KEY_THEN_NAME = re.compile(r".[A-Z][a-z]")
_LEAST_LETTERS = 3


def _is_text(line: str, openers: Container[str]) -> bool:
    if _TYPED_LINE.match(line) or (line[0] in openers and _KEY_THEN_NAME.match(line)):
        return False
    word = _WORD.match(line)
    return bool(_PROSE.search(line) or (word and len(set(word[0])) >= _LEAST_LETTERS and line[0] not in openers))


def is_pasted(burst: str, openers: Container[str], *, in_dialog: bool) -> bool:
    """`openers` are the keys that open a dialog. In one, the first line is its own whichever way it came."""
    lines = [line for line in burst.split("\n")[in_dialog:] if line.strip()]
    if not in_dialog and lines and not _WORD.match(lines[0]):
        del lines[1:]
    return any(_is_text(line, openers) for line in lines)
