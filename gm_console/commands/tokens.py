"""Splits a line into tokens, and quotes text so that it reads back as a single token."""

import re
from typing import NamedTuple

from gm_console.model.refusal import Refusal

_KEY = r"(?:(?P<key>[^\W\d][\w-]*)=)?"
# Several names, some of them quoted: `"Goblin 1",bruno`. After a closing comma the list goes on in the next word.
_NAMES = r'(?P<names>(?:(?:"[^",]+"|[^\s",]+),)+(?:"[^",]+"|[^\s",]+)?)(?=\s|$)'
# A quote closes only at the end of a word, so the inches of a stat line (`MV 15";`) stay inside it.
_QUOTED = r'"(?P<quoted>(?:[^"]|""|"(?!\s|$))*+)"'
_CURLY = r"“(?P<curly>[^”]*)”(?=\s|$)"
_TOKEN = re.compile(rf"{_KEY}(?:{_NAMES}|{_QUOTED}|{_CURLY}|(?P<plain>\S*))\s*")


class Token(NamedTuple):
    """A word, a quoted text or a `key=value`. `start` and `end` span all of it, including any key and quotes."""

    text: str
    start: int
    end: int
    quoted: bool = False
    key: str | None = None

    @property
    def bare(self) -> bool:
        return not self.quoted and self.key is None

    @property
    def value_start(self) -> int:
        return self.start if self.key is None else self.start + len(self.key) + 1


def tokenize(line: str) -> list[Token]:
    tokens: list[Token] = []
    position = len(line) - len(line.lstrip())
    while position < len(line):
        found = _TOKEN.match(line, position)
        assert found, "a plain word may be empty, so something always matches"
        key, names, quoted, curly, plain = found.groups()
        if plain is not None and plain.startswith(('"', "“")):
            raise Refusal("A double quote is opened and never closed.")
        end = position + len(found[0].rstrip())
        if quoted is not None or curly is not None:
            tokens.append(Token((curly or (quoted or "").replace('""', '"')).strip(), position, end, True, key))
        else:
            tokens.append(Token(names.replace('"', "") if names else plain, position, end, False, key))
        position = found.end()
    return tokens


def quote(text: str) -> str:
    """Returns the text in double quotes, so that it is never taken for a key, a flag or a number."""
    return '"' + text.replace('"', '""') + '"'


def word(text: str) -> str:
    """Returns the text as one word, adding quotes only if it needs them."""
    return text if re.fullmatch(r'(?!,)[^\s"“=]+(?<!,)', text) else quote(text)
