"""Finds an adventure's title, and where its rooms begin and end: at headings, or else at numbered lines."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from gm_console.reading.markup import SourceLine
from gm_console.reading.prose import keyed_lines, room_keys
from gm_console.reading.prose.room_keys import KEY, WORD, RoomSpan

_KEY_LAST = rf"(?i)(?P<rest>.+?) [(\[]{WORD}?#?{KEY}[)\]]"
_LETTERED = r"(?i)(?:(?:room|area|stanza|sala) (?=[a-z]\b)|(?=[a-z][.):] ))(?P<key>[a-z])[\s.):–—-]*(?P<rest>.*)"

# The key and the name of each heading that has them, by the index of its line.
_Keys = dict[int, tuple[str, str]]


def rooms(lines: Sequence[SourceLine]) -> list[RoomSpan]:
    """Finds the rooms by numbered headings, or else by keyed lines, or else by lettered headings.

    Letters come last, since beside numbered rooms `A. Orc lair` names a part of the adventure.
    """
    headings = {index: line.text[:300] for index, line in enumerate(lines) if line.heading}
    return (
        list(_by_headings(lines, _numbered(lines, headings)))
        or list(keyed_lines.rooms(lines))
        or list(_by_headings(lines, _matching(_LETTERED, headings)))
    )


def title(lines: Sequence[SourceLine], spans: Sequence[RoomSpan]) -> str:
    """Returns the first line if it is a top heading or looks like a title, and comes before the first room."""
    first = next((line for line in lines[: spans[0].start - 1 if spans else None] if line.text), None)
    if first and (first.heading == 1 or (not first.heading and keyed_lines.is_name(first.text))):
        return first.text
    return ""


def _matching(pattern: str, headings: dict[int, str]) -> _Keys:
    return {
        index: (found["key"], found["rest"])
        for index, text in headings.items()
        if (found := re.fullmatch(pattern, text))
    }


def _numbered(lines: Sequence[SourceLine], headings: dict[int, str]) -> _Keys:
    """Returns the headings that have a room's number.

    `3. Name` and `Room 3` always do. `3 Name` and `Name (3)` may be counts of monsters, so they are keys only in a run
    that counts up.
    """
    keyed = {index: found for index, text in headings.items() if (found := room_keys.keyed(text))}
    leading = {index: (found["key"], found["rest"]) for index, found in keyed.items()}
    sure = {
        index: leading[index] for index, found in keyed.items() if found["mark"] or found["word"] or not found["rest"]
    }

    def in_runs(keys: _Keys) -> _Keys:
        levels = ({index: key for index, key in keys.items() if lines[index].heading == level} for level in range(1, 7))
        runs = ({index: level[index] for index in _in_sequence(level)} for level in levels)
        return {
            index: key
            for run in runs
            if room_keys.is_run([k for k, _name in run.values()])
            for index, key in run.items()
        }

    keys = sure | in_runs(leading) or in_runs(_matching(_KEY_LAST, headings))
    # Beside `Room 1`, `1. Introduction` is a chapter.
    worded = {leading[index][0] for index, each in keyed.items() if each["word"]}
    chapters = [index for index, each in keyed.items() if not each["word"] and each["key"] in worded]
    return {index: key for index, key in keys.items() if index not in chapters or len(chapters) >= len(worded)}


def _in_sequence(keys: _Keys) -> Iterator[int]:
    """Yields the line index of each heading whose number is within 1 of the previous or the next heading's.

    This leaves out `10 ft. corridor` between rooms 5 and 6.
    """
    numbers = [room_keys.number(key) for key, _name in keys.values()]
    for place, index in enumerate(keys):
        if any(
            abs(other - numbers[place]) <= 1
            for other in (*numbers[max(place - 1, 0) : place], *numbers[place + 1 : place + 2])
        ):
            yield index


def _by_headings(lines: Sequence[SourceLine], keys: _Keys) -> Iterator[RoomSpan]:
    """Yields the rooms that keyed headings start.

    Each ends at the next room, or at a heading no deeper than its own.
    """
    levels = Counter(lines[index].heading for index in keys)
    # Numbered chapters may stand above the rooms, and numbered steps within them.
    usual = max(sorted(levels), key=levels.__getitem__, default=0)
    above: list[tuple[SourceLine, str]] = []
    room, level = None, 0
    headings = [index for index, line in enumerate(lines) if line.heading]
    chapters = _chapter_levels(lines, headings, keys, usual)
    for index in headings:
        line, (key, name) = lines[index], keys.get(index, ("", ""))
        above = [parent for parent in above if parent[0].heading < line.heading]
        parents = [parent_key for _line, parent_key in above if parent_key]
        is_room = bool(key) and line.heading not in chapters and (not parents or _extends(key, parents[-1]))
        if room and (is_room or line.heading <= level):
            yield room._replace(end=index)
            room = None
        if is_room:
            area = next((parent.text for parent, parent_key in reversed(above) if not parent_key), "")
            room, level = RoomSpan(key, name.rstrip(":"), area, index + 1), line.heading
        above.append((line, key if is_room else ""))
    if room:
        yield room._replace(end=len(lines))


def _extends(key: str, parent: str) -> bool:
    """Says whether a key names a part of another room, as `3a` and `3.1` do of `3`."""
    return bool(re.fullmatch(rf"(?i){re.escape(parent)}(?:[a-z]|[.-]\d+)", key))


def _chapter_levels(lines: Sequence[SourceLine], headings: list[int], keys: _Keys, usual: int) -> set[int]:
    """Returns the heading levels at which numbered headings are chapters, and not rooms.

    `usual` is the level of most numbered headings. A chapter has such headings under it, or is of a higher level and
    has the same number as one of them.
    """
    taken = {key for index, (key, _name) in keys.items() if lines[index].heading == usual}
    chapters = {lines[index].heading for index, (key, _name) in keys.items() if key in taken} & set(range(usual))
    above: list[int] = []
    for index in headings:
        above = [parent for parent in above if lines[parent].heading < lines[index].heading]
        if index in keys and lines[index].heading == usual:
            chapters |= {lines[p].heading for p in above if p in keys and not _extends(keys[index][0], keys[p][0])}
        above.append(index)
    return chapters
