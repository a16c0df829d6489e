"""Puts the keys of rooms in order (`3`, `1A`, `B12`, `2.1`, `C`, `IV`), finds their gaps, and makes them unique."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count, pairwise
from typing import NamedTuple

_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
NUMERALS = [tens + units for tens in ("", "X", "XX", "XXX", "XL") for units in _UNITS]
# Letters and numerals count from these, so that neither follows a number or the other.
_LETTERS_FROM = 100_000
_NUMERALS_FROM = 200_000
_WIDEST_GAP = 20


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


@lru_cache(maxsize=1024)
def _readings(key: str) -> list[tuple[int, ...]]:
    """Returns a key as numbers to compare, one for each of its parts. `I` is read as a letter and as a numeral."""
    parts = re.findall(r"^-?\d+|\d+|[A-Z]+", key.upper())
    plain = tuple(_LETTERS_FROM + int(part, 36) if part.isalpha() else int(part) for part in parts)
    return [plain, (_NUMERALS_FROM + NUMERALS.index(key.upper()),)] if key.upper() in NUMERALS else [plain]


def step(before: str, after: str) -> int:
    """Returns how far one key comes after another: 1 from `3` to `4` or `3a`, and from `A9` to `B1`."""
    steps = (
        next((b - a for a, b in zip(first, second, strict=False) if a != b), len(second) - len(first))
        for first in _readings(before)
        for second in _readings(after)
    )
    return min(steps, key=abs)


def is_part_of(key: str, whole: str) -> bool:
    """Says whether a key names a part of another room, as `3a` and `3.1` do of `3`."""
    return bool(re.fullmatch(rf"(?i){re.escape(whole)}(?:[a-z]|[.-]?\d+)", key)) and step(whole, key) == 1


def gaps(keys: Sequence[str]) -> Iterator[str]:
    """Yields what is missing between keys that are in the order of their text, as `7` or `4–9`.

    Hexes such as `0304` have no gaps, and nor has a leap such as from `112` to `201`.
    """
    known = {key.upper() for key in keys} | {re.sub(r"(?<=\d)[A-Z]$", "", key.upper()) for key in keys}
    for before, after in pairwise(keys):
        if 1 < step(before, after) <= _WIDEST_GAP and not re.search(r"\d{4}|^\d+-\d", before):
            missing = [key for key in _between(before, after) if key.upper() not in known]
            if missing:
                yield missing[0] if len(missing) == 1 else f"{missing[0]}–{missing[-1]}"


def _between(before: str, after: str) -> list[str]:
    steps = range(1, step(before, after))
    if before in NUMERALS and after in NUMERALS:
        return NUMERALS[NUMERALS.index(before) + 1 : NUMERALS.index(after)]
    if before[-1].isalpha() and before[:-1] == after[:-1]:
        return [before[:-1] + chr(ord(before[-1]) + each) for each in steps]
    first, second = (re.fullmatch(r"(.*?)(\d+)[A-Za-z]?", key) for key in (before, after))
    if first and second and first[1] == second[1] != "-":
        return [first[1] + str(int(first[2]) + each).zfill(len(first[2])) for each in steps]
    return []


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
