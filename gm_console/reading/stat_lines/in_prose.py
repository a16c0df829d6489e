"""Finding stat lines among prose: on one line, over several, one field a line, or in brackets inside a sentence."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from gm_console.model import limits
from gm_console.model.refusal import Refusal
from gm_console.reading.markup import SourceLine, is_boxes
from gm_console.reading.stat_lines import stat_labels, stat_names
from gm_console.reading.stat_lines.pasted_text import one_line
from gm_console.reading.stat_lines.recognising import (
    CORE,
    closing,
    has_figures,
    kinds_in,
    label_kind,
    labels_in,
    open_bracket,
    opens_with_field,
)

_FIGHTING = set(stat_labels.USED)
_STOP = r"[.!?] (?=[A-Z\d])"
_DANGLES = r"(?i)(?:[,;:(/+×&]|\b(?:or|and|plus|o|e|oppure))$"
_KEY = r"[^\W\d][\w./% ]{0,30}:"
_MOST_LINES = 80
_SENTENCE_LINES = 3


class StatBlock(NamedTuple):
    """`text` is one stat line with its name. `about` is the description around it. A `fault` keeps it out.

    A `partial` one, such as `2 Wolves (hp 9, 11)`, means something only if a bestiary has the name.
    """

    number: int
    text: str
    about: str = ""
    fault: Refusal | None = None
    partial: bool = False


class _Found(NamedTuple):
    """It takes up the lines from `start`, which has its name, to before `end`. Its fields begin at `fields`."""

    block: StatBlock
    start: int
    fields: int
    end: int


def find(text: Sequence[SourceLine], nameless: str = "", *, brief: bool = False) -> Iterator[StatBlock]:
    """`nameless` names a block that has no name of its own. A `brief` description has only the traits under it."""
    lines = [piece for line in text for piece in _apart(line)]
    found: list[_Found] = []
    index = 0
    while index < len(lines):
        floor = min(found[-1].end, index) if found else 0
        entry, index = _at(lines, index, floor, nameless)
        found += [entry] if entry else []
    for entry, limit in zip(found, [*(entry.start for entry in found[1:]), len(lines)], strict=False):
        after = [line for line in lines[entry.end : limit] if line.text or line.heading]
        around = list(takewhile(_is_trait, after)) if brief else [*lines[entry.start + 1 : entry.fields], *after]
        yield entry.block._replace(about=_description(around))


def _apart(line: SourceLine) -> Iterator[SourceLine]:
    """A line with several stat lines is cut between them: after a bracket, or else at a full stop."""
    start, last = 0, None
    for label in (label for label in labels_in(line.text) if label.lastgroup == "ac"):
        if last is not None:
            opener = open_bracket(line.text[start:last])
            stops = [stop.end() for stop in re.finditer(_STOP, line.text[last : label.start()])]
            closed = None if opener is None else closing(line.text, start + opener)
            cut = closed if closed and closed < label.start() else last + stops[-1] if stops else None
            if cut and "hd" in kinds_in(line.text[start:cut]) & kinds_in(line.text[cut:]):
                yield line._replace(text=line.text[start:cut].strip())
                start = cut
        last = label.start()
    yield line._replace(text=line.text[start:].strip())


def _at(lines: list[SourceLine], index: int, floor: int, nameless: str) -> tuple[_Found | None, int]:
    """The stat line whose fields begin on this line, if any, and the next line to look at."""
    line = lines[index]
    found = labels_in(line.text)
    anchor = next((label for label in found if label.lastgroup in CORE), None)
    if not opens_with_field(line.text) and not anchor and not (found and _next_has_core(lines, index)):
        return None, index + 1
    split = _first_field(line.text, found, anchor)
    lead, start = line.text[:split], index
    while start > max(floor, index - _SENTENCE_LINES) and _is_cut_short(lines[start - 1], lead):
        lead, start = f"{lines[start - 1].text} {lead}", start - 1
    opener = open_bracket(lead)
    if opener is None:
        end = _end(lines, index, line.text[split:])
        fields = _joined([line.text[split:], *(line.text for line in lines[index + 1 : end] if line.text)])
    else:
        fields, end, rest = _bracketed(lines, index, lead[opener:] + line.text[split:])
        lead = lead[:opener]
    kinds = kinds_in(fields)
    partial = not _is_stat_line(lead, fields, kinds, bracketed=opener is not None)
    is_bracketed_field = opener is not None and _has_clause_with_field(fields[1:])
    if partial and not (is_bracketed_field and stat_names.in_sentence(lead, line.bold)):
        return None, index + 1 if kinds & CORE else max(end, index + 1)
    if opener is not None and rest:
        # The sentence goes on, and may hold another.
        end -= 1
        lines[end] = lines[end]._replace(text=rest)
    name, remark = _named(lead, line.bold, bracketed=opener is not None)
    if not name and opener is None and (title := stat_names.above(lines[floor:index])):
        name, start = title.text.rstrip(":"), floor + lines[floor:index].index(title)
    block = StatBlock(lines[start].number, f"{name or nameless}{': ' if opener is None else ' '}{remark}{fields}")
    if partial:
        block = block._replace(partial=True)
    elif not name and not nameless:
        block = block._replace(fault=Refusal("The stat line has no name. Put one first, as in “Goblin: AC 6, HD 1-1”."))
    return _Found(block, start, index, end), end


def _has_clause_with_field(text: str) -> bool:
    """Says whether a field opens the text or follows a comma or a semicolon, as in `invisible; hp 9, 11`."""
    return any(opens_with_field(clause.strip()) for clause in re.split("[,;]", text))


def _next_has_core(lines: Sequence[SourceLine], index: int) -> bool:
    """A stat line that is wrapped before its armour class."""
    following = lines[index + 1].text if index + 1 < len(lines) else ""
    return lines[index].text.endswith((",", ";")) and opens_with_field(following) and has_figures(following)


def _first_field(text: str, found: list[re.Match[str]], anchor: re.Match[str] | None) -> int:
    """Where the fields begin that run unbroken up to the armour class or hit dice."""
    if not anchor:
        return found[0].start() if found else 0
    first = anchor
    for label in reversed(found[: found.index(anchor)]):
        between = text[label.end() : first.start()]
        if len(between) > 80 or re.search(_STOP, between) or open_bracket(between) is not None:
            break
        first = label
    return first.start()


def _is_cut_short(before: SourceLine, lead: str) -> bool:
    """Whether the words that lead to the fields began on the line before."""
    if not before.text or before.heading or before.text.endswith((".", "!", "?")):
        return False
    wrapped_name = lead.rstrip().endswith("(") and (lead[0].islower() or lead[0] == "(")
    counted = bool(lead) and bool(re.search(r"[a-z,] \d{1,2}$", before.text))
    return wrapped_name or counted or open_bracket(before.text[-40:]) is not None


def _bracketed(lines: Sequence[SourceLine], index: int, text: str) -> tuple[str, int, str]:
    """The fields with their brackets, the line after the last, and what follows them on the last."""
    end = index + 1
    while (closed := closing(text, 0)) is None and end < min(len(lines), index + 12) and lines[end].text:
        text, end = f"{text} {lines[end].text}", end + 1
    return text[:closed], end, text[closed:].strip(" .,;") and text[closed:].strip() if closed else ""


def _end(lines: Sequence[SourceLine], index: int, first: str) -> int:
    end, last, kinds = index + 1, first, kinds_in(first)
    for place in range(index + 1, min(len(lines), index + _MOST_LINES)):
        if not (text := lines[place].text):
            continue
        more = kinds_in(text)
        is_field = any(text.startswith(bold) and label_kind(bold) for bold in lines[place].bold[:1])
        if lines[place].heading or more & kinds & CORE or not (is_field or _goes_on(last, text, gap=place > end)):
            break
        end, last, kinds = place + 1, text, kinds | more
    return end


def _joined(lines: Sequence[str]) -> str:
    text = lines[0]
    for line in lines[1:]:
        text += f" {line}" if is_boxes(line) or re.search(_DANGLES, text[-10:]) else f"\n{line}"
    return one_line(text)


def _goes_on(last: str, text: str, *, gap: bool) -> bool:
    if opens_with_field(text) or is_boxes(text) or (len(last) > 1 and label_kind(last)):
        return True
    if re.search(_DANGLES, last) or open_bracket(last) is not None:
        return not gap or text[0].islower() or bool(labels_in(text))
    if gap or last.endswith("."):
        return False
    if re.match(_KEY, text):
        # One field a line, and this one is of a kind that the console does not know.
        return bool(re.match(_KEY, last)) and opens_with_field(last) and not has_figures(text)
    parted = any(text[: label.start()].endswith((", ", "; ")) for label in labels_in(text))
    return parted or text[0] in "([+" or (text[0].islower() and not re.match(_KEY, last))


def _is_stat_line(lead: str, fields: str, kinds: set[str], *, bracketed: bool) -> bool:
    """A door with an armour class and hit points is no monster, and neither is a sentence about one."""
    lead = lead.strip()
    is_set_off = bracketed or not lead or lead.endswith((*":;,.)|-–—",))
    last_words = re.split(r"[.!?:] ", lead)[-1]
    if not kinds & CORE or (not is_set_off and (stat_names.is_sentence(last_words) or last_words.islower())):
        return False
    fighting = len(kinds & _FIGHTING)
    is_prose = stat_names.is_sentence(last_words) or stat_names.is_sentence(re.split(_STOP, fields)[0][:60])
    if fighting == 1:
        return "hd" in kinds and lead.endswith(":") and not is_prose and len(fields.split()) <= 3
    if fighting == 2 and kinds >= {"ac", "hp"}:
        return not is_prose and not bracketed and not fields.endswith(".")
    return fighting > 2 or not is_prose or (bracketed and "hd" in kinds)


def _named(lead: str, bold: Sequence[str], *, bracketed: bool) -> tuple[str | None, str]:
    """The name, and any remark between it and the fields, as in `Imp: small and red, AC 5`."""
    name, colon, remark = lead.strip().rpartition(":")
    if colon and remark and not bracketed and not re.match(f"(?i){stat_labels.NAME}", name):
        return stat_names.in_sentence(name, bold), f"{remark.strip()} "
    return stat_names.in_sentence(lead, bold), ""


def _is_trait(line: SourceLine) -> bool:
    """`**Acid**: it sticks`."""
    return bool(line.bold) and line.text.startswith(f"{line.bold[0].rstrip(':')}:")


def _description(lines: Sequence[SourceLine]) -> str:
    """Whole sentences, up to the next heading."""
    stop = next((index for index, line in enumerate(lines) if line.heading), len(lines))
    text = " ".join(line.text for line in lines[:stop] if line.text).lstrip(" ,;.")[: limits.NOTE]
    return text[: text.rfind(".") + 1]
