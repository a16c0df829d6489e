"""Finds the rooms of a text that has no headings for them, as when copied from a PDF: `3. OSSUARY: Bones lie…`."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gm_console.reading.markup import SourceLine
from gm_console.reading.prose import room_keys
from gm_console.reading.prose.room_keys import RoomSpan, number
from gm_console.reading.stat_lines import recognising, stat_names

# The lines that end a room without starting another.
_DIVISION = (
    r"(?i)(?:level|livello|part|parte|chapter|capitolo|floor|piano) (?:\d+|[ivx]+|[a-z]|one|two|three)\b.*"
    r"|(?:appendix|appendice|new monsters|nuovi mostri|bestiary|bestiario|epilogue|epilogo|conclusione?)\b.*"
    r"|(?:wandering monsters|mostri erranti|random encounters|incontri casuali)\b.*"
)
# A title that announces the list of rooms, such as `Room key`.
_KEY_TITLE = r"(?i)(?:the |le )?(?:(?:room|map|dungeon) )?(?:keys?|rooms|areas|locations|stanze|luoghi):?"
_NAME_WORDS = 8


class _Candidate(NamedTuple):
    """A numbered line that may start a room, or may be an item of a list or a wrapped sentence.

    `marks` counts the signs that it is a room: capitals, a colon, bold type, a word such as `Room`, a title above.
    """

    span: RoomSpan
    marks: int


def rooms(lines: Sequence[SourceLine]) -> Iterator[RoomSpan]:
    """Yields the rooms. Each ends where the next begins, or at a heading or a line such as `Level 2`."""
    starts = {span.start - 1: span for span in _room_starts(lines)}
    room, area, level = None, "", 6
    for index, line in enumerate(lines if starts else ()):
        divides = index not in starts and (0 < line.heading <= max(level, 2) or _is_division(line))
        if room and (divides or index in starts):
            yield room._replace(end=index)
            room = None
        if divides:
            area, level = line.text, line.heading or level
        elif index in starts:
            room = starts[index]._replace(area=area)
    if room:
        yield room._replace(end=len(lines))


def is_name(text: str) -> bool:
    """Says whether the text could be a title: a few words, with no closing punctuation and no stat field."""
    is_short = 0 < len(text.split()) <= _NAME_WORDS
    return is_short and not text.endswith((".", ",", ";")) and not recognising.has_figures(text)


def _is_division(line: SourceLine) -> bool:
    """Says whether a plain line starts a new part of the adventure, as `Level 2` or `B. ORC LAIR` does."""
    lettered = re.fullmatch(r"[A-Za-z][.)] ([^.:;]+)", line.text)
    is_marked = lettered[1].isupper() if lettered else re.fullmatch(_DIVISION, line.text) and line.text[0].isupper()
    return bool(is_marked) and is_name(line.text) and not stat_names.is_sentence(line.text)


def _candidates(lines: Sequence[SourceLine]) -> Iterator[_Candidate]:
    keyed = [room_keys.keyed(line.text) if re.match(r".{0,12}\d", line.text) else None for line in lines]
    # A single key with a letter in front is more likely a module's code, as in `B2 The Keep`.
    has_parts = sum(bool(found and _part(found["key"])) for found in keyed) > 1
    under_key_title = False
    for index, (line, found) in enumerate(zip(lines, keyed, strict=True)):
        if line.heading or re.fullmatch(_KEY_TITLE, line.text):
            under_key_title = bool(re.fullmatch(_KEY_TITLE, line.text))
        before = lines[index - 1].text if index else ""
        if not found or not _is_key(found, has_parts=has_parts):
            continue
        if candidate := _candidate(found, line, before, index):
            yield candidate._replace(marks=candidate.marks + under_key_title)


def _part(key: str) -> str:
    """Returns the part of the adventure that a key names: `A` in `A4`, `2.` in `2.1`, and nothing in `4`."""
    found = re.match(r"(?:[A-Z]|\d\d?\.)(?=\d)", key)
    return found[0] if found else ""


def _is_key(found: re.Match[str], *, has_parts: bool) -> bool:
    """Says whether a line opens with a room's key.

    With no punctuation after the key, `Room 3 Ossuary` and `A4 Stairs` do, but `Room 3 is to the north` does not.
    """
    if found["word"] == "#":
        # `#3` at the start of a line is a reference to a room, which the wrapping of a sentence put there.
        return False
    rest = found["rest"]
    is_title = not rest[:1].islower() and not stat_names.is_sentence(rest[:40])
    is_plain_key = found["word"] or (has_parts and _part(found["key"]) and rest[:1].isupper())
    return bool(found["mark"] or (is_plain_key and is_title))


def _candidate(found: re.Match[str], line: SourceLine, before: str, index: int) -> _Candidate | None:
    """Reads a line that starts with a room's key as a possible heading, and counts the signs that it is one.

    Returns None for a stat line or a wrapped sentence.
    """
    rest = found["rest"]
    name, stop, opening = [*re.split(r"(:|(?<!\bSt)\.(?= |$)| [-–—](?= ))", rest, maxsplit=1), "", ""][:3]
    if recognising.opens_with_field(opening.strip()) and recognising.has_figures(opening):
        return None
    if not is_name(name):
        name, stop, opening = "", "", rest
    is_wrapped = re.search(r"[a-z,]$", before) and len(before.split()) > 4 and not recognising.has_figures(before)
    if is_wrapped and not name.isupper() and stop != ":":
        return None
    bold = bool(name and line.bold) and line.bold[0].rstrip(":. ").endswith(name)
    marks = sum((name.isupper(), stop == ":", bold, bool(found["word"])))
    return _Candidate(RoomSpan(found["key"], name.strip(), "", index + 1, 0, opening.strip()), marks)


def _room_starts(lines: Sequence[SourceLine]) -> list[RoomSpan]:
    """Returns the numbered lines that start rooms, leaving out those of ordinary numbered lists.

    The lines are grouped into runs of rising numbers. The runs kept are those with the most signs of being rooms, such
    as capitals and bold type.
    """
    runs: list[list[_Candidate]] = []
    for candidate in _outside_lists(lines, list(_candidates(lines))):
        last = runs[-1][-1] if runs else None
        step = number(candidate.span.key) - number(last.span.key) if last else 0
        if last and _starts_a_part(last.span.key, candidate.span.key):
            runs[-1].append(candidate)
        elif last and step == 0 and candidate.marks > last.marks:
            runs[-1][-1] = candidate
        elif not last or (step < 0 and (candidate.marks >= last.marks or number(candidate.span.key) == 1)):
            runs.append([candidate])
        elif 0 < step <= 2 or (candidate.marks >= max(last.marks, 1)) or (candidate.marks and step > 0):
            runs[-1].append(candidate)
    usual = [sorted(candidate.marks for candidate in run)[len(run) // 2] for run in runs]
    best = [
        run for run, marks in zip(runs, usual, strict=True) if marks == max(usual) and (marks or _reads_as_rooms(run))
    ]
    return [candidate.span for run in best for candidate in run]


def _starts_a_part(before: str, key: str) -> bool:
    return bool(_part(before) and _part(key)) and _part(before) != _part(key)


def _reads_as_rooms(run: Sequence[_Candidate]) -> bool:
    """Says whether a run of plain numbered lines are rooms: most must have names, with other lines between them."""
    named = sum(bool(candidate.span.name[:1].isupper()) for candidate in run)
    return len(run) > 1 and 2 * named > len(run) and run[-1].span.start - run[0].span.start > 2 * (len(run) - 1)


def _outside_lists(lines: Sequence[SourceLine], found: Sequence[_Candidate]) -> Iterator[_Candidate]:
    """Yields the candidates that are not items of a numbered list inside a room.

    Such a list starts from 1, and either follows a colon or has fewer signs of being a room than the room's own line.
    """
    room = item = None
    for candidate in found:
        start, key = candidate.span.start, number(candidate.span.key)
        if item and room and key == number(item.span.key) + 1 and candidate.marks <= item.marks:
            is_next_room = key == number(room.span.key) + 1 and candidate.marks >= room.marks
            if not is_next_room or start == item.span.start + 1:
                item = candidate
                continue
        lead = next((line.text for line in reversed(lines[max(start - 3, 0) : start - 1]) if line.text), "")
        is_led = lead.endswith(":") and room is not None and candidate.marks <= room.marks
        if room and key == 1 and candidate.span.key.isdecimal() and (is_led or candidate.marks < room.marks):
            item = candidate
        else:
            room, item = candidate, None
            yield candidate
