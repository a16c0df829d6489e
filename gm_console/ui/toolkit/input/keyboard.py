"""Turns Textual's key events into key presses, and groups those that arrive together."""

import asyncio
from collections import deque
from typing import NamedTuple

from textual import events

# Keys this many seconds apart, or less, are one burst. Nobody types so fast, and no terminal pastes more slowly.
BURST_GAP = 0.008
# A key that comes again within this many seconds is being held down. Default repeats are faster, and taps slower.
REPEAT_GAP = 0.12

_CHARACTERS = {"enter": "\n", "ctrl+j": "\n", "tab": "\t"}
_CHORDS = {"alt", "super", "meta", "hyper"}
_MODIFIERS = ("_shift", "_control", "_alt", "_super", "_meta", "_hyper", "_lock")
_MAC_WORD_KEYS = {"alt+backspace": "ctrl+w", "alt+left": "ctrl+left", "alt+right": "ctrl+right"}


class FollowedKey(events.Key):
    """A key that was not the last thing in one read of the terminal, so that more input is on its way."""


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
        keys: list[events.Key] = []
        while self.waiting and isinstance(key := self.waiting[0], events.Key):
            if keys and key.time - keys[-1].time > BURST_GAP:
                break
            keys.append(key)
            self.waiting.popleft()
            if (len(keys) > 1 or isinstance(key, FollowedKey)) and not self.waiting:
                # Textual's input thread hands keys over one by one, and a piece that was split off an unmarked paste
                # could be run as keys. A key that comes alone never waits here.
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
