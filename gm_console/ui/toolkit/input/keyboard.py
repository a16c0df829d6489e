"""Turns Textual's key events into key presses, and groups those that arrive together."""

import asyncio
import time
from collections import deque
from typing import NamedTuple

from textual import events

# Keys this many seconds apart, or less, are one burst. Nobody types so fast, and no terminal pastes more slowly.
BURST_GAP = 0.008
# A key that comes again within this many seconds is being held down. Default repeats are faster, and taps slower.
REPEAT_GAP = 0.12
_HANDOVER_SECONDS = 0.0001

_CHARACTERS = {"enter": "\n", "ctrl+j": "\n", "tab": "\t"}
_CHORDS = {"alt", "super", "meta", "hyper"}
_MODIFIERS = ("_shift", "_control", "_alt", "_super", "_meta", "_hyper", "_lock")
_MAC_WORD_KEYS = {"alt+backspace": "ctrl+w", "alt+left": "ctrl+left", "alt+right": "ctrl+right"}


class KeyPress(NamedTuple):
    """A key. `repeats` counts how many times the key has already come since it was pressed and held down."""

    key: str
    repeats: int = 0


def key_of(event: events.Key) -> str | None:
    """Returns the key's name as screens take it, or None for a lone modifier or a shortcut of the operating system."""
    *held, name = event.key.split("+")
    if name.endswith(_MODIFIERS) or _CHORDS.intersection(held):
        return _MAC_WORD_KEYS.get(event.key)
    return event.character if event.character and event.is_printable else event.key


def as_text(keys: list[events.Key]) -> str | None:
    """Returns the text that the keys spell, or None if one of them, such as an arrow, cannot be part of a text."""
    characters = [_CHARACTERS.get(key, key) for key in map(key_of, keys) if key]
    return "".join(characters) if all(len(character) == 1 for character in characters) else None


class Keyboard:
    """Holds the keys that are `waiting` to be handled, so that a key can be judged by those right behind it."""

    def __init__(self) -> None:
        self.waiting: deque[events.Key | events.Paste] = deque()
        self._last, self._last_time = KeyPress(""), 0.0

    async def burst(self) -> list[events.Key]:
        """Removes and returns the next waiting key, with all those that came in the same instant."""
        # These sleeps keep an unmarked paste in one burst. A piece that was split off could be run as keys.
        # Textual's input thread hands keys over one by one. The blocking sleep releases the interpreter lock, so that
        # the thread can queue the next key, and the turns of the event loop then deliver that key to `waiting`.
        # An asyncio timer would do both, but it would delay every key by a millisecond, ten times as long.
        time.sleep(_HANDOVER_SECONDS)
        for _turn in range(3):
            await asyncio.sleep(0)
        keys: list[events.Key] = []
        while self.waiting and isinstance(key := self.waiting[0], events.Key):
            if keys and key.time - keys[-1].time > BURST_GAP:
                break
            keys.append(key)
            self.waiting.popleft()
            if len(keys) > 1 and not self.waiting:
                # More of the burst may be on its way. A key that comes alone never waits here.
                await asyncio.sleep(BURST_GAP)
        return keys

    def stroke(self, event: events.Key) -> KeyPress | None:
        """Returns the key press for an event, counting repeats, or None if the event is to be ignored."""
        key = key_of(event)
        if not key:
            return None
        held = key == self._last.key and event.time - self._last_time < REPEAT_GAP
        self._last, self._last_time = KeyPress(key, self._last.repeats + 1 if held else 0), event.time
        return self._last
