"""Reads the keys of rooms as they are written (`3.`, `1A)`, `Room 3`, `B12:`), and makes them unique."""

import re
from collections.abc import Sequence
from itertools import count, pairwise
from typing import NamedTuple

WORD = r"(?P<word>(?:room|area|location|chamber|hex|stanza|sala|luogo|zona|locale) #?|#)"
KEY = r"(?P<key>[a-z]{0,2}-?\d{1,4}(?:[.-]\d{1,3})?[a-z]?)"
_KEYED = rf"(?i){WORD}?[(\[]?{KEY}(?:(?P<mark>[.):\]]+(?!\d)| ?[-–—|](?= |$))| |$)[\s.:–—|-]*(?P<rest>.*)"


class RoomSpan(NamedTuple):
    """The place of one room in a document, with its key, its name and the heading of its `area`.

    The room's text is `opening`, which is the rest of the key's own line, and then `lines[start:end]`.
    """

    key: str
    name: str
    area: str
    start: int
    end: int = 0
    opening: str = ""


def keyed(text: str) -> re.Match[str] | None:
    """Matches a line that opens with a key. `D6.` may be a room, but `d6 Rumours` is a table.

    In `Room 3: Crypt`, the group `word` is `Room `, `key` is `3`, `mark` is `:` and `rest` is `Crypt`.
    """
    found = re.fullmatch(_KEYED, text)
    is_dice = found and not found["word"] and not found["mark"] and re.fullmatch(r"(?i)d\d+", found["key"])
    return None if is_dice else found


def number(key: str) -> int:
    """Returns the last number in a key: 4 for both `B4` and `2-4`."""
    return int(re.findall(r"\d+", key)[-1])


def is_run(keys: Sequence[str]) -> bool:
    """Says whether the keys mostly count up by one."""
    steps = [after - before in (0, 1) or after == 1 for before, after in pairwise(map(number, keys))]
    return len(set(keys)) > 1 and sum(steps) > len(steps) * 0.7


def unique(spans: Sequence[RoomSpan]) -> list[str]:
    """Returns a different key for each room.

    Keys that start again, as on a new level, get the level's number in front: `2-1`. A single repeated 5 becomes `5/2`.
    """
    keys: list[str] = []
    seen, runs, prefix, area = set[str](), 1, "", ""
    for span in spans:
        is_new_part = span.area != area or span.key == spans[0].key
        if is_new_part and f"{prefix}{span.key}".lower() in seen:
            runs += 1
            own = re.search(r"\b\d{1,3}\b|^[A-Z](?=[.)])", span.area) if span.area != area else None
            prefix = f"{own[0] if own else runs}-"
        area, stem = span.area, f"{prefix}{span.key}"
        choices = (f"{stem}/{n}" if n > 1 else stem for n in count(1))
        key = next(choice for choice in choices if choice.lower() not in seen)
        keys.append(key)
        seen.add(key.lower())
    return keys
