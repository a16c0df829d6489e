"""Groups keyed lines into runs, each of one shape with its keys in order, and weighs how much each is like rooms."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from gm_console.reading.markup import SourceLine
from gm_console.reading.prose.keyed_lines import KeyedLine, KeyShape
from gm_console.reading.prose.room_keys import step
from gm_console.reading.stat_lines import recognising

_HEADING_WEIGHT = 8
STYLE_WEIGHTS = {"word": 4, "bold": 3, "capitals": 3, "last": 2, "row": 2}
# The weight of chapters, contents and lettered parts is multiplied by this, so they are rooms only if nothing else is.
_LAST_RESORT = 0.1
_CHAPTER = r"(?i)(?:the )?(?:introdu\w+|background|overview|antefatto|premessa|appendi\w+|conclusione?|hooks|credits)"
_ROOMS_TITLE = r"(?i)(?:the |le )?(?:(?:room|map|dungeon) )?(?:keys?|rooms|areas|locations|stanze|luoghi):?"
_MONSTERS_TITLE = (
    r"(?i)(?:^|new |nuov[ie] |: |statistiche de\w+ )(?:monsters?|mostri|bestiar\w+|creatures?)(?: stat\w+)?$"
)
_LIST_TITLE = r"(?i):$|\b(?:rumou?rs|dicerie|voci|hooks|spunti|contents|indice|rules|regole|encounters|incontri)\b"
_LINES_SEARCHED = 60


class KeyRun(NamedTuple):
    """Keyed lines of one shape. `weight` is 0 if they are no rooms, and grows with the signs that they are."""

    shape: KeyShape
    members: list[KeyedLine]
    weight: float


def find(lines: Sequence[SourceLine], keyed: Sequence[KeyedLine]) -> Iterator[KeyRun]:
    """Yields the runs of each shape. A new one starts wherever the keys start again, as on a new level."""
    by_shape: defaultdict[KeyShape, list[KeyedLine]] = defaultdict(list)
    for each in keyed:
        if not each.is_wrapped:
            by_shape[each.shape].append(each)
    length = sum(len(line.text) for line in lines)
    for shape, alike in by_shape.items():
        runs: list[list[KeyedLine]] = []
        seen: set[str] = set()
        for each in _outside_lists(lines, list(_sure_or_in_sequence(alike))):
            if not runs or (step(runs[-1][-1].key, each.key) < 0 and (each.key in seen or each.key == "1")):
                runs.append([])
                seen.clear()
            seen.add(each.key)
            runs[-1].append(each)
        yield from (KeyRun(shape, run, _weight(lines, run, length)) for run in runs)


def may_be_rooms(lines: Sequence[SourceLine], run: KeyRun) -> bool:
    """Says whether a run with no weight is still worth a doubt: it is numbered, and nothing calls it a list."""
    is_numbered = len(run.members) > 2 and all(each.is_marked for each in run.members)
    return is_numbered and not re.search(_LIST_TITLE, _above(lines, run.members[0]))


def _sure_or_in_sequence(alike: Sequence[KeyedLine]) -> Iterator[KeyedLine]:
    """Yields the lines whose number is surely a key, or is next to that of a neighbour, unlike `10 ft. corridor`."""
    has_hexes = any(re.fullmatch(r"0\d{3}", each.key) for each in alike)
    for place, each in enumerate(alike):
        pairs = pairwise(alike[max(place - 1, 0) : place + 2])
        in_sequence = any(_follows(before, after) for before, after in pairs)
        looks_like_a_title = each.shape.heading or each.shape.style or each.name[:1].isupper() or each.stop == ":"
        if (each.is_marked and looks_like_a_title) or in_sequence or (has_hexes and re.fullmatch(r"\d{4}", each.key)):
            yield each


def _follows(before: KeyedLine, after: KeyedLine) -> bool:
    """Says whether a line comes next after another. Headings may skip a number."""
    if before.shape.heading:
        return step(before.key, after.key) in (1, 2)
    # The footers of pages count up too, but all say the same.
    return step(before.key, after.key) == 1 and (before.name, before.opening) != (after.name, after.opening)


def _outside_lists(lines: Sequence[SourceLine], alike: Sequence[KeyedLine]) -> Iterator[KeyedLine]:
    """Yields the lines that are not items of a numbered list in a room of the same shape.

    Such a list starts from 1, and either follows a colon or is followed by the room's successor.
    """
    room, place = None, 0
    while place < len(alike):
        first, end = alike[place], place + 1
        if room and first.key == "1" and not first.shape.heading:
            follows_a_colon = _above(lines, first).endswith(":")
            while end < len(alike) and step(alike[end - 1].key, alike[end].key) == 1:
                if (
                    follows_a_colon
                    and step(room.key, alike[end].key) == 1
                    and alike[end].number > alike[end - 1].number + 1
                ):
                    break
                end += 1
            if follows_a_colon or (end < len(alike) and step(room.key, alike[end].key) == 1):
                place = end
                continue
        room, place = first, place + 1
        yield room


def _above(lines: Sequence[SourceLine], keyed: KeyedLine) -> str:
    """Returns the nearest text in the three lines above a keyed line, or "" if they are blank."""
    return next((line.text for line in reversed(lines[max(keyed.number - 4, 0) : keyed.number - 1]) if line.text), "")


def _weight(lines: Sequence[SourceLine], run: Sequence[KeyedLine], length: int) -> float:
    """Weighs the signs that a run is of rooms. `length` is that of the whole text, in characters."""
    shape = run[0].shape
    if (shape.is_lettered and not shape.heading and len(run) == 1) or _are_monsters(lines, run):
        return 0
    # Rooms have text between their keyed lines, and a table of contents has none.
    gaps_with_text = sum(any(line.text for line in lines[a.number : b.number - 1]) for a, b in pairwise(run))
    has_text_between = len(run) > 1 and 2 * gaps_with_text >= len(run) - 1
    weight = STYLE_WEIGHTS.get(shape.style, 0) + (_HEADING_WEIGHT if shape.heading else 0)
    is_contents = not shape.heading and len(run) > 1 and not gaps_with_text and not any(each.opening for each in run)
    is_chapters = 3 * sum(bool(re.fullmatch(_CHAPTER, each.name)) for each in run) >= len(run)
    plain = weight or _plain_weight(lines, run, length, has_text_between=has_text_between)
    return plain * (_LAST_RESORT if is_contents or is_chapters or shape.is_lettered else 1)


def _plain_weight(
    lines: Sequence[SourceLine], run: Sequence[KeyedLine], length: int, *, has_text_between: bool
) -> float:
    """Weighs numbered lines with no heading or style, which are more often an ordinary list."""
    above = _above(lines, run[0])
    if re.fullmatch(_ROOMS_TITLE, above):
        return 2
    if has_text_between and 2 * sum(each.name[:1].isupper() for each in run) > len(run):
        return 1.5
    if not all(each.is_marked for each in run):
        return 0
    if 2 * sum(each.stop == ":" for each in run) > len(run):
        return 0.5 if re.search(_LIST_TITLE, above) else 1
    # Bare sentences are rooms only if they are most of the file.
    own = sum(len(line.text) for line in lines[run[0].number - 1 : run[-1].number])
    is_list = len(run) < 3 or re.search(_LIST_TITLE, above)
    return 0 if is_list or 2 * own < length else 0.5


def _are_monsters(lines: Sequence[SourceLine], run: Sequence[KeyedLine]) -> bool:
    """Says whether each line is the name of the stat block under it.

    Under a title such as `New monsters`, the block may come after a description, and one heading is enough.
    """
    near = reversed(lines[max(run[0].number - _LINES_SEARCHED, 0) : run[0].number - 1])
    title = next((line.text for line in near if 0 < line.heading < run[0].shape.heading), "")
    is_bestiary = bool(re.search(_MONSTERS_TITLE, title))
    for each in run:
        section = takewhile(lambda line: not line.heading, lines[each.number : each.number + _LINES_SEARCHED])
        texts = [line.text for line in section if line.text]
        opening = texts if is_bestiary else texts[:1]
        if (
            each.opening
            or not any(map(recognising.opens_with_field, opening))
            or not any(map(recognising.has_figures, texts))
        ):
            return False
    return is_bestiary or len(run) > 1
