"""From what the terminal sends to the keys that the master meant."""

import asyncio
import time
from collections import deque
from typing import NamedTuple

from textual import events

# No hand is this quick, and no terminal that pastes key by key is this slow.
BURST_GAP = 0.008
# Longer than the slowest default repeat of a held key, and shorter than a quick tap.
REPEAT_GAP = 0.12
_HANDOVER = 0.0001

_CHARACTERS = {"enter": "\n", "ctrl+j": "\n", "tab": "\t"}
_CHORDS = {"alt", "super", "meta", "hyper"}
_MODIFIERS = ("_shift", "_control", "_alt", "_super", "_meta", "_hyper", "_lock")
_AS_ON_A_MAC = {"alt+backspace": "ctrl+w", "alt+left": "ctrl+left", "alt+right": "ctrl+right"}


class KeyPress(NamedTuple):
    """`repeats` counts how often the key has come already since it was pressed and held."""

    key: str
    repeats: int = 0


def meant(event: events.Key) -> str | None:
    """A modifier on its own is nothing, and neither is a chord that belongs to the system."""
    *held, name = event.key.split("+")
    if name.endswith(_MODIFIERS) or _CHORDS.intersection(held):
        return _AS_ON_A_MAC.get(event.key)
    return event.character if event.character and event.is_printable else event.key


def as_text(keys: list[events.Key]) -> str | None:
    """None if any of them is a key that no text holds."""
    characters = [_CHARACTERS.get(key, key) for event in keys if (key := meant(event))]
    return "".join(characters) if all(len(character) == 1 for character in characters) else None


class Keyboard:
    """Holds what has arrived and is not yet handled, so that a key can be judged by those right behind it."""

    def __init__(self) -> None:
        self.waiting: deque[events.Key | events.Paste] = deque()
        self._last, self._last_time = KeyPress(""), 0.0

    async def burst(self) -> list[events.Key]:
        """Takes the next key, and all that came in the same instant."""
        # Textual's input thread hands keys over one by one. A timer would cost every key a millisecond.
        time.sleep(_HANDOVER)
        for _turn in range(3):
            await asyncio.sleep(0)
        keys: list[events.Key] = []
        while self.waiting and isinstance(key := self.waiting[0], events.Key):
            if keys and key.time - keys[-1].time > BURST_GAP:
                break
            keys.append(key)
            self.waiting.popleft()
            if len(keys) > 1 and not self.waiting:
                await asyncio.sleep(BURST_GAP)
        return keys

    def stroke(self, event: events.Key) -> KeyPress | None:
        if not (key := meant(event)):
            return None
        held = key == self._last.key and event.time - self._last_time < REPEAT_GAP
        self._last, self._last_time = KeyPress(key, self._last.repeats + 1 if held else 0), event.time
        return self._last
