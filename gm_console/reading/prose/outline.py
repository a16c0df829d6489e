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
    candidates = [each for each in keyed if each in rooms or each.shape not in chapters]
    more_rooms, doubtful = _between_the_rooms(candidates, rooms, shape)
    rooms.update(more_rooms)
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


def _between_the_rooms(
    keyed: Sequence[KeyedLine], rooms: set[KeyedLine], shape: KeyShape
) -> tuple[list[KeyedLine], list[KeyedLine]]:
    """Looks at the keyed lines that are not among the `rooms`. Returns those that are rooms too, and those in doubt.

    The items of a numbered list are passed over, even if one of them has the next room's number.
    """
    more_rooms, doubtful = [], []
    coming = sorted(rooms, reverse=True)
    room_before = list_item = None
    for line, next_line in zip(keyed, [*keyed[1:], None], strict=True):
        if line in rooms:
            room_before, list_item = coming.pop(), None
            continue
        place = _Place(line, room_before, coming[-1] if coming else None, next_line)
        continues_a_list = list_item is not None and step(list_item.key, line.key) == 1
        if not continues_a_list and place.is_a_room(shape):
            more_rooms.append(line)
            room_before, list_item = line, None
            continue
        if not continues_a_list and place.may_be_a_room(shape):
            doubtful.append(line)
        if line.is_marked:
            list_item = line
    return more_rooms, doubtful


class _Place(NamedTuple):
    """A keyed line that is in no run of rooms, with the rooms on either side of it and the next keyed line."""

    line: KeyedLine
    room_before: KeyedLine | None
    room_after: KeyedLine | None
    next_line: KeyedLine | None

    def is_a_room(self, shape: KeyShape) -> bool:
        """Says whether the key fits, and the line either fills a gap in the keys or looks much as the rooms do."""
        is_alike = bool(self.line.shape.heading) == bool(shape.heading) and bool(self.line.name)
        return self._key_fits() and self.line.is_marked and (self._is_in_a_gap() or is_alike)

    def may_be_a_room(self, shape: KeyShape) -> bool:
        """Says whether the line is worth a doubt: it has the rooms' own dress, or the key of the next room."""
        line = self.line
        if line.is_wrapped:
            return False
        if line.shape == shape and (shape.heading or shape.style) and not self._starts_a_list():
            return True
        if not self.room_before or is_part_of(line.key, self.room_before.key):
            return False
        return self._key_fits() and (self._is_in_a_gap() or line.is_marked)

    def _key_fits(self) -> bool:
        """Says whether the key follows that of the room before, or else comes just ahead of the first room's."""
        key, after = self.line.key, self.room_after
        if self.room_before:
            return step(self.room_before.key, key) == 1 and (not after or step(key, after.key) != 0)
        return after is not None and self.next_line == after and step(key, after.key) == 1

    def _is_in_a_gap(self) -> bool:
        return bool(self.room_before and self.room_after and step(self.room_before.key, self.room_after.key) > 1)

    def _starts_a_list(self) -> bool:
        following = self.next_line
        return following is not None and following != self.room_after and step(self.line.key, following.key) == 1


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
