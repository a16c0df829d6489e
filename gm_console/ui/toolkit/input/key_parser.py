"""Textual's reader of escape sequences, changed so that the Escape key is prompt and is never lost.

Most terminals send the same byte for Escape, for Alt before a character, and for the start of a key such as an arrow.
Textual joins that byte to whatever follows within a tenth of a second, so Escape and then Enter would be only Enter.
"""

import os
import re
import time
from collections.abc import Iterator

from textual import constants, events
from textual._xterm_parser import BRACKETED_PASTE_END, BRACKETED_PASTE_START, XTermParser
from textual.message import Message

from gm_console.ui.toolkit.input.keyboard import FollowedKey

_ESCAPE = "\x1b"
_BEFORE_EACH_ESCAPE = re.compile("(?=\x1b)")
_ESCAPE_OR_COLOUR = re.compile(r"\x1b(\[[0-9;]*m)?")
_SEQUENCE_STARTS = ("[", "O")
# The terminals of macOS send these for Option with an arrow or with Backspace, to move or delete by words.
_WORD_KEYS = {"b": "alt+left", "f": "alt+right", "\x7f": "alt+backspace"}


class KeyParser(XTermParser):
    """An escape byte that comes alone waits `escape_seconds` for the rest of a sequence, and is then the key."""

    # A link that cuts sequences in two needs a longer wait, and ESCDELAY is the usual way to ask for one.
    escape_seconds = constants.ESCAPE_DELAY if "ESCDELAY" in os.environ else 0.02

    def __init__(self, debug: bool = False) -> None:
        super().__init__(debug)
        self.escape_due: float | None = None
        self._paste: str | None = None
        self._last_characters = ""

    def tick(self) -> Iterator[Message]:
        yield from super().tick()
        if self.escape_due is not None and time.monotonic() >= self.escape_due:
            self.escape_due = None
            yield _escape_key()

    def feed(self, data: str) -> Iterator[Message]:
        """Yields the messages for one read of the terminal, and marks each key that has more behind it."""
        messages = list(self._messages(data))
        for message in messages[:-1]:
            yield FollowedKey(message.key, message.character) if isinstance(message, events.Key) else message
        yield from messages[-1:]

    def _messages(self, data: str) -> Iterator[Message]:
        if self.escape_due is not None:
            self.escape_due = None
            if data.startswith(_SEQUENCE_STARTS):
                data = _ESCAPE + data
            else:
                yield _escape_key()
        pieces = [piece for piece in _BEFORE_EACH_ESCAPE.split(data) if piece]
        for number, piece in enumerate(pieces, 1):
            if self._paste is not None:
                yield from self._collect_paste(self._paste + piece)
            elif not piece.startswith(_ESCAPE) or piece[1:].startswith(_SEQUENCE_STARTS):
                yield from self._pass_on(piece)
            elif piece == _ESCAPE and number == len(pieces):
                self.escape_due = time.monotonic() + self.escape_seconds
            else:
                yield from self._escape_before(piece[1:])

    def _escape_before(self, text: str) -> Iterator[Message]:
        """Yields the keys for an escape byte followed by `text`, which starts no escape sequence.

        Escape and a letter in the same instant may be Alt with that letter, so the letter is dropped.
        Before `b`, `f` or Backspace it is how a Mac moves and deletes by words, and yields that key instead of Escape.
        """
        first, rest = text[:1], text[1:]
        if first in _WORD_KEYS:
            yield events.Key(_WORD_KEYS[first], None)
            yield from self._pass_on(rest)
        else:
            yield _escape_key()
            yield from self._pass_on(rest if first.isalpha() else text)

    def _pass_on(self, text: str) -> Iterator[Message]:
        """Gives the text to Textual, but holds back what follows the start of a paste, even if that mark is cut."""
        seen = self._last_characters + text
        _before, mark, pasted = seen.partition(BRACKETED_PASTE_START)
        if mark:
            self._paste, self._last_characters = pasted, ""
        else:
            self._last_characters = seen[-len(BRACKETED_PASTE_START) :]
        # Textual takes an empty text for the end of all input.
        if text := text.removesuffix(pasted):
            yield from super().feed(text)

    def _collect_paste(self, so_far: str) -> Iterator[Message]:
        """Collects a paste until its end mark, and then passes it on without escape bytes.

        Textual would take what follows an escape byte in a paste for keys.
        """
        pasted, mark, after = so_far.partition(BRACKETED_PASTE_END)
        if mark:
            self._paste = None
            yield from self._pass_on(_ESCAPE_OR_COLOUR.sub("", pasted) + mark + after)
        else:
            self._paste = so_far


class WindowsKeyParser(KeyParser):
    """The Windows console hands each sequence over whole, so there is nothing to wait for."""

    escape_seconds = 0.0


def _escape_key() -> events.Key:
    return events.Key("escape", _ESCAPE)
