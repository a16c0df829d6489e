"""Finds an adventure's title and its rooms, which are the keyed lines of the shape that is most like rooms."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from gm_console.reading.markup import SourceLine, SourceText
from gm_console.reading.prose import key_runs, keyed_lines
from gm_console.reading.prose.key_runs import KeyRun
from gm_console.reading.prose.keyed_lines import KeyedLine, KeyShape
from gm_console.reading.prose.room_keys import RoomSpan, is_part_of, step
from gm_console.reading.stat_lines import stat_names

# The lines that end a room without starting another.
_DIVISION = (
    r"(?i)(?:level|livello|part|parte|chapter|capitolo|floor|piano) (?:\d+|[ivx]+|[a-z]|one|two|three)\b.*"
    r"|(?:appendix|appendice|new monsters|nuovi mostri|bestiary|bestiario|epilogue|epilogo|conclusione?)\b.*"
    r"|(?:wandering monsters|mostri erranti|random encounters|incontri casuali)\b.*"
)


class Outline(NamedTuple):
    """The rooms of a document, and the numbers of the `doubtful` lines that look like keys but start no room."""

    rooms: list[RoomSpan]
    doubtful: list[int]


def read(text: SourceText) -> Outline:
    """Finds the rooms, which are the runs of keyed lines in the likeliest shape.

    A line of another shape is a room too if its key fits their sequence. So is a whole run that lies outside those
    rooms, if it weighs more than half as much as the best of theirs.
    """
    keyed = keyed_lines.find(text)
    every = list(key_runs.find(text.lines, keyed))
    runs = [run for run in every if run.weight]
    if not runs:
        return Outline([], [run.members[0].number for run in every if key_runs.may_be_rooms(text.lines, run)])
    shape = _likeliest_shape(runs)
    least_weight = max(run.weight for run in runs if run.shape == shape) / 2
    rooms = {each for run in runs if run.shape == shape and run.weight >= least_weight for each in run.members}
    chapters = _chapter_shapes(text.lines, keyed, rooms)
    doubtful = []
    for each, is_sure in list(_in_sequence([e for e in keyed if e in rooms or e.shape not in chapters], rooms, shape)):
        if is_sure:
            rooms.add(each)
        else:
            doubtful.append(each)
    inside = {number for span in _spans(text.lines, rooms) for number in range(span.start, span.end + 1)}
    first, keys = min(rooms).number, {room.key for room in rooms}
    for run in runs:
        if run.shape in chapters or any(each.number in inside for each in run.members):
            continue
        is_new = run.members[0].number > first or not any(each.key in keys for each in run.members)
        if is_new and run.weight > least_weight and bool(run.shape.heading) == bool(shape.heading):
            rooms.update(run.members)
        elif run.weight >= min(key_runs.STYLE_WEIGHTS.values()) and len(run.members) > 2:
            doubtful += run.members
    return Outline(list(_spans(text.lines, rooms)), sorted({each.number for each in doubtful if each not in rooms}))


def title(lines: Sequence[SourceLine], spans: Sequence[RoomSpan]) -> str:
    """Returns the first line if it is a top heading or looks like a title, and comes before the first room."""
    first = next((line for line in lines[: spans[0].start - 1 if spans else None] if line.text), None)
    if first and (first.heading == 1 or (not first.heading and keyed_lines.is_name(first.text))):
        return first.text
    return ""


def _likeliest_shape(runs: Sequence[KeyRun]) -> KeyShape:
    """Returns the shape whose different keys weigh most. Of two that weigh the same, the higher heading wins."""
    lightest_first = sorted(runs, key=lambda run: run.weight)
    weights = {(run.shape, each.key): run.weight for run in lightest_first for each in run.members}
    totals: defaultdict[KeyShape, float] = defaultdict(float)
    for (shape, _key), weight in weights.items():
        totals[shape] += weight
    return max(totals, key=lambda shape: (totals[shape], -shape.heading))


def _chapter_shapes(lines: Sequence[SourceLine], keyed: Sequence[KeyedLine], rooms: set[KeyedLine]) -> set[KeyShape]:
    """Returns the shapes of the keyed headings that have rooms under them, other than parts of their own."""
    return {
        above.shape
        for above, room in pairwise(keyed)
        if above.shape.heading
        and above not in rooms
        and room in rooms
        and not is_part_of(room.key, above.key)
        and not any(0 < line.heading <= above.shape.heading for line in lines[above.number : room.number])
    }


def _in_sequence(
    keyed: Sequence[KeyedLine], rooms: set[KeyedLine], shape: KeyShape
) -> Iterator[tuple[KeyedLine, bool]]:
    """Yields each other line that has the rooms' `shape` or a key that fits between theirs, and whether it is a room.

    The items of a numbered list are passed over, even if one of them has the next room's number.
    """
    coming = sorted(rooms, reverse=True)
    before = item = None
    for each, following in zip(keyed, [*keyed[1:], None], strict=True):
        if each in rooms:
            before, item = coming.pop(), None
            continue
        after = coming[-1] if coming else None
        is_listed = item is not None and step(item.key, each.key) == 1
        if before:
            fits = step(before.key, each.key) == 1 and (not after or step(each.key, after.key) != 0)
        else:
            fits = following is after and after is not None and step(each.key, after.key) == 1
        fills_a_gap = bool(before and after and step(before.key, after.key) > 1)
        is_alike = bool(each.shape.heading) == bool(shape.heading) and bool(each.name)
        if fits and not is_listed and each.is_marked and (fills_a_gap or is_alike):
            before, item = each, None
            yield each, True
            continue
        starts_a_list = following is not None and following not in rooms and step(each.key, following.key) == 1
        is_stray = each.shape == shape and (shape.heading or shape.style) and not starts_a_list
        is_next = fits and (fills_a_gap or each.is_marked) and not is_part_of(each.key, before.key if before else "")
        if not is_listed and not each.is_wrapped and (is_stray or (before and is_next)):
            yield each, False
        if each.is_marked:
            item = each


def _spans(lines: Sequence[SourceLine], rooms: set[KeyedLine]) -> Iterator[RoomSpan]:
    """Yields the rooms. Each ends at the next, or at a heading no deeper than its own.

    A room that has no heading ends at one no deeper than that above it, or at a line such as `Level 2`.
    """
    starts = {room.number: room for room in rooms}
    above: list[SourceLine] = []
    span, level, division = None, 0, ""
    is_plain = not any(room.shape.heading for room in rooms)
    for line in lines:
        room = starts.get(line.number)
        divides = is_plain and not room and not line.heading and _is_division(line.text)
        if span and (room or divides or 0 < line.heading <= level):
            yield span._replace(end=line.number - 1)
            span = None
        if line.heading and not span:
            above, division = [*(parent for parent in above if parent.heading < line.heading), line], ""
        elif divides:
            division = line.text
        if room:
            area = division or next((each.text for each in reversed(above) if each.number not in starts), "")
            span = RoomSpan(room.key, room.name, area, room.number, room.number, room.opening)
            level = line.heading or (max(above[-1].heading, 2) if above else 6)
            if room.shape.style == "row":
                yield span
                span = None
    if span:
        yield span._replace(end=len(lines))


def _is_division(text: str) -> bool:
    """Says whether a plain line starts a new part of the adventure, as `Level 2` or `B. ORC LAIR` does."""
    lettered = re.fullmatch(r"[A-Za-z][.)] ([^.:;]+)", text)
    is_marked = lettered[1].isupper() if lettered else re.fullmatch(_DIVISION, text) and text[0].isupper()
    return bool(is_marked) and keyed_lines.is_name(text) and not stat_names.is_sentence(text)
