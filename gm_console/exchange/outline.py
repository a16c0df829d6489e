"""Where the rooms of an adventure begin and end: at its headings or, in plain text, at its keyed lines."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, pairwise
from typing import NamedTuple

from gm_console.commands.prose import stat_lines, stat_names
from gm_console.commands.prose.markup import Line

_WORD = r"(?P<word>(?:room|area|location|chamber|hex|stanza|sala|luogo|zona|locale) #?)"
_KEY = r"(?P<key>[a-z]{0,2}-?\d{1,4}(?:[.-]\d{1,3})?[a-z]?)"
_KEYED = rf"(?i){_WORD}?[#(\[]?{_KEY}(?:(?P<mark>[.):\]]+(?!\d)| ?[-–—](?= |$))| |$)[\s.:–—-]*(?P<rest>.*)"
_KEY_LAST = rf"(?i)(?P<rest>.+?) [(\[]{_WORD}?#?{_KEY}[)\]]"
_LETTERED = r"(?i)(?:(?:room|area|stanza|sala) (?P<named>[a-z])\b[.):]?|(?P<key>[a-z])[.):](?= ))[\s–—-]*(?P<rest>.*)"
_NOT_A_KEY = r"(?i)\d*d\d+|v\d.*|\d+[de]"
# In plain text, the lines that end a room without starting another.
_DIVISION = (
    r"(?i)(?:level|livello|part|parte|chapter|capitolo|appendix|appendice|floor|piano)"
    r" (?:\d+|[ivx]+|[a-z]|one|two|three)\b.*"
    r"|(?:appendix|appendice|new monsters|nuovi mostri|bestiary|bestiario|epilogue|epilogo|conclusione?)\b.*"
    r"|(?:wandering monsters|mostri erranti|random encounters|incontri casuali)\b.*"
)
_NAME_WORDS = 8


class Span(NamedTuple):
    """A room's text is `opening`, which shares a line with its key, then the lines from `start` to before `end`."""

    key: str
    name: str
    area: str
    start: int
    end: int = 0
    opening: str = ""


def rooms(lines: Sequence[Line]) -> list[Span]:
    """Positions count lines from 0. The key's own line is the one before `start`."""
    return list(_by_headings(lines)) or list(_by_lines(lines))


def title(lines: Sequence[Line], spans: Sequence[Span]) -> str:
    """The first line, if it is a heading or looks like one, and is no room's."""
    first = next((line for line in lines[: spans[0].start - 1 if spans else None] if line.text), None)
    return first.text if first and (first.heading == 1 or (not first.heading and _is_name(first.text))) else ""


def _is_name(text: str) -> bool:
    return (
        0 < len(text.split()) <= _NAME_WORDS and not text.endswith((".", ",", ";")) and not stat_lines.has_figures(text)
    )


def _keyed(text: str) -> re.Match[str] | None:
    found = re.fullmatch(_KEYED, text)
    # `D6.` may be a room, but `d6 Rumours` is a table.
    return (
        found if found and (found["word"] or not re.fullmatch(_NOT_A_KEY, found["key"]) or _is_room_d(found)) else None
    )


def _is_room_d(found: re.Match[str]) -> bool:
    return bool(found["mark"]) and bool(re.fullmatch(r"(?i)d\d+|\d+[de]", found["key"]))


def _heading_keys(lines: Sequence[Line]) -> dict[int, tuple[str, str]]:
    """The surest form of key that the headings use: `3. Name` or `Room 3`; `3 Name`; `Name (3)`; `C. Name`."""
    headings = {index: line.text for index, line in enumerate(lines) if line.heading}
    keyed = {index: found for index, text in headings.items() if (found := _keyed(text))}
    sure = {index: found for index, found in keyed.items() if found["mark"] or found["word"] or not found["rest"]}
    last = {index: found for index, text in headings.items() if (found := re.fullmatch(_KEY_LAST, text[:300]))}
    # A bare number, or one in brackets, may count monsters: it takes a run of them to make keys.
    chosen = next((form for form in (keyed, last) if _is_run([each["key"] for each in form.values()])), sure)
    if len(sure) > len(keyed) / 2:
        levels = {lines[index].heading for index in sure}
        chosen = {index: each for index, each in keyed.items() if index in sure or lines[index].heading in levels}
    if chosen:
        return {index: (each["key"], each["rest"]) for index, each in chosen.items()}
    letters = {index: each for index, text in headings.items() if (each := re.fullmatch(_LETTERED, text))}
    has_lines = bool(next(_by_lines(lines), None))
    return {} if has_lines else {index: (each["key"] or each["named"], each["rest"]) for index, each in letters.items()}


def _order(key: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(4), key.lower())


def _is_run(keys: Sequence[str]) -> bool:
    numbers = [int(re.findall(r"\d+", key)[-1]) for key in keys]
    steps = [after - before in (0, 1) or after == 1 for before, after in pairwise(numbers)]
    return len(set(keys)) > 1 and sum(steps) > len(steps) * 0.7


def _by_headings(lines: Sequence[Line]) -> Iterator[Span]:
    keys = _heading_keys(lines)
    levels = Counter(lines[index].heading for index in keys)
    # Numbered chapters may stand above the rooms, and numbered steps within them.
    usual = max(sorted(levels), key=levels.__getitem__, default=0)
    above: list[tuple[Line, str]] = []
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
            room, level = Span(key, name.rstrip(":"), area, index + 1), line.heading
        above.append((line, key if is_room else ""))
    if room:
        yield room._replace(end=len(lines))


def _extends(key: str, parent: str) -> bool:
    return bool(re.fullmatch(rf"(?i){re.escape(parent)}(?:[a-z]|[.-]\d+)", key))


def _chapter_levels(
    lines: Sequence[Line], headings: list[int], keys: dict[int, tuple[str, str]], usual: int
) -> set[int]:
    """The levels whose keyed headings have the rooms under them."""
    chapters: set[int] = set()
    above: list[int] = []
    for index in headings:
        above = [parent for parent in above if lines[parent].heading < lines[index].heading]
        if index in keys and lines[index].heading == usual:
            chapters |= {lines[p].heading for p in above if p in keys and not _extends(keys[index][0], keys[p][0])}
        above.append(index)
    return chapters


class _Candidate(NamedTuple):
    """`marks` counts the signs that it is a room's key, and not an item of a list or a wrapped sentence."""

    span: Span
    marks: int


def _candidate(lines: Sequence[Line], index: int) -> _Candidate | None:
    line = lines[index]
    found = _keyed(line.text) if re.match(r".{0,12}\d", line.text) else None
    if not found or not (found["mark"] or found["word"]):
        return None
    name, stop, opening = [*re.split(r"(:|(?<!\bSt)\.(?= |$)| [-–—](?= ))", found["rest"], maxsplit=1), "", ""][:3]
    bold = bool(line.bold) and name != "" and line.bold[0].rstrip(":. ").endswith(name)
    if stat_lines.opens_with_field(opening.strip()) or (name and not re.match(r"\W*[^\W\d]", name)):
        return None
    if name and not _is_name(name):
        # `3. A bare cave that smells of…` has no name.
        name, stop, opening = "", "", found["rest"]
    before = lines[index - 1].text if index else ""
    mid_sentence = (
        bool(re.search(r"[a-z,]$", before)) and len(before.split()) > 4 and not stat_lines.has_figures(before)
    )
    worded = bool(found["word"]) and (bool(found["mark"]) or not stat_names.is_sentence(found["rest"][:40]))
    if found["word"] and not found["mark"] and (found["rest"][:1].islower() or not worded):
        return None
    marks = sum((name.isupper(), stop == ":", bold, worded))
    if mid_sentence and not name.isupper() and stop != ":":
        return None
    return _Candidate(Span(found["key"], name.strip(), "", index + 1, 0, opening.strip()), marks)


def _chosen(lines: Sequence[Line]) -> list[Span]:
    """The best-marked lines are rooms. Another is one too if its key falls between theirs, or goes on from the last."""
    found = [candidate for index in range(len(lines)) if (candidate := _candidate(lines, index))]
    sure = [_is_sure(lines, found, place) for place in range(len(found))] if any(c.marks for c in found) else []
    chosen: list[_Candidate] = []
    for place, candidate in enumerate(found):
        key, last = _order(candidate.span.key), _order(chosen[-1].span.key) if chosen else ""
        if sure and sure[place]:
            # A list inside a room starts again from 1, and is less well marked than the room.
            if key > last or candidate.marks >= chosen[-1].marks:
                chosen.append(candidate)
            continue
        following = next((found[n].span.key for n in range(place, min(len(sure), place + 50)) if sure[n]), None)
        fits = last < key and (not following or key < _order(following) or _order(following) <= last)
        if (
            fits
            and (chosen or not sure)
            and _is_run([*(c.span.key for c in chosen[-1:]), candidate.span.key] if chosen else ["0", "1"])
            and not _is_listed(found, place, chosen)
        ):
            chosen.append(candidate)
    return [candidate.span for candidate in chosen] if sure or len(chosen) > 1 else []


def _is_sure(lines: Sequence[Line], found: Sequence[_Candidate], place: int) -> bool:
    """One mark is not enough for an item of a list that a colon leads to."""
    first = place
    while first and place - first < 50 and found[first - 1].span.start == found[first].span.start - 1:
        first -= 1
    start = found[first].span.start - 1
    lead = next((line.text for line in reversed(lines[max(start - 2, 0) : start]) if line.text), "")
    is_list = (
        lead.endswith(":") and found[first].span.key == "1" and any(c.marks for c in found[max(first - 50, 0) : first])
    )
    return found[place].marks > is_list


def _is_listed(found: Sequence[_Candidate], place: int, chosen: Sequence[_Candidate]) -> bool:
    """Whether it is an item of a list: next to another, or going on from one that is no room."""
    start, key = found[place].span.start, found[place].span.key
    before, after = found[place - 1].span if place else None, found[place + 1].span if place + 1 < len(found) else None
    passed_over = before is not None and (not chosen or before is not chosen[-1].span)
    return bool(after and after.start == start + 1) or bool(
        before and (before.start == start - 1 or (passed_over and _is_run([before.key, key]) and key != "1"))
    )


def _divides(line: Line) -> bool:
    lettered = re.fullmatch(r"[A-Za-z][.)] ([^.:;]+)", line.text)
    is_title = len(line.text) < 50 and _is_name(line.text) and not stat_names.is_sentence(line.text)
    return is_title and bool(
        (lettered and lettered[1].isupper()) or (re.fullmatch(_DIVISION, line.text) and line.text[0].isupper())
    )


def _by_lines(lines: Sequence[Line]) -> Iterator[Span]:
    starts = {span.start - 1: span for span in _chosen(lines)}
    room, area, level = None, "", 6
    for index, line in enumerate(lines if starts else ()):
        divides = index not in starts and (0 < line.heading <= max(level, 2) or _divides(line))
        if room and (divides or index in starts):
            yield room._replace(end=index)
            room = None
        if divides:
            area, level = line.text, line.heading or level
        elif index in starts:
            room = starts[index]._replace(area=area)
    if room:
        yield room._replace(end=len(lines))


def unique_keys(spans: Sequence[Span]) -> list[str]:
    """Keys that start again, as on a new level, get its number in front: `2-1`. A lone double becomes `5/2`."""
    keys: list[str] = []
    seen, runs, prefix, area = set[str](), 1, "", ""
    for span in spans:
        is_new_part = span.area != area or span.key == spans[0].key
        if is_new_part and f"{prefix}{span.key}".lower() in seen:
            runs += 1
            own = re.search(r"\b\d{1,3}\b|^[A-Z](?=[.)])", span.area) if span.area != area else None
            prefix = f"{own[0] if own else runs}-"
        area, stem = span.area, f"{prefix}{span.key}"
        key = next(key for n in count(1) if (key := f"{stem}/{n}" if n > 1 else stem).lower() not in seen)
        keys.append(key)
        seen.add(key.lower())
    return keys
