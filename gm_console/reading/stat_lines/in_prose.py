"""Finds stat lines in prose: on one line, over several, one field a line, or in brackets inside a sentence."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from gm_console.model import limits
from gm_console.model.refusal import Refusal
from gm_console.reading.lexer import end_of_brackets, open_bracket
from gm_console.reading.markup import SourceLine, is_boxes
from gm_console.reading.stat_lines import stat_labels, stat_names
from gm_console.reading.stat_lines.pasted_text import one_line
from gm_console.reading.stat_lines.recognising import (
    CORE,
    has_figures,
    kinds_in,
    label_kind,
    labels_in,
    opens_with_field,
)

_USED_KINDS = set(stat_labels.USED)
_STOP = r"[.!?] (?=[A-Z\d])"
_UNFINISHED = r"(?i)(?:[,;:(/+×&]|\b(?:or|and|plus|o|e|oppure))$"
_KEY = r"[^\W\d][\w./% ]{0,30}:"
_MOST_LINES = 80
_SENTENCE_LINES = 3


class StatBlock(NamedTuple):
    """A monster as a document gives it. `text` is one stat line with its name, and `number` is where it starts.

    `about` is the description around it. `fault` is the reason that it cannot be read, if one is already known. A
    `partial` block, such as `2 Wolves (hp 9, 11)`, means something only if a bestiary has the name. `last` is the
    number of its last line, its description included, or 0 if that is the same as `number`.
    """

    number: int
    text: str
    about: str = ""
    fault: Refusal | None = None
    partial: bool = False
    last: int = 0


class _Found(NamedTuple):
    """A stat block with its place in the lines.

    `start` is the index of the line with its name, `fields` that of its first field, and `end` that of the line after
    it.
    """

    block: StatBlock
    start: int
    fields: int
    end: int


def find(text: Sequence[SourceLine], nameless: str = "", *, brief: bool = False) -> Iterator[StatBlock]:
    """Yields the stat blocks in the lines. `nameless` is the name for a block that has none of its own.

    With `brief`, a block's description is only the traits listed under it, and not the prose around it.
    """
    lines = [piece for line in text for piece in _split_stat_lines(line)]
    found: list[_Found] = []
    index = 0
    while index < len(lines):
        earliest = min(found[-1].end, index) if found else 0
        entry, index = _block_at(lines, index, earliest, nameless)
        if entry:
            found.append(entry)
    for entry, limit in zip(found, [*(entry.start for entry in found[1:]), len(lines)], strict=False):
        after = [line for line in lines[entry.end : limit] if line.text or line.heading]
        around = list(takewhile(_is_trait, after)) if brief else [*lines[entry.start + 1 : entry.fields], *after]
        around = list(takewhile(lambda line: not line.heading, around))
        last = max((line.number for line in (*lines[entry.fields : entry.end], *around) if line.text), default=0)
        yield entry.block._replace(about=_description(around), last=last)


def _split_stat_lines(line: SourceLine) -> Iterator[SourceLine]:
    """Yields a line in pieces, one for each stat line in it. It is cut after a closing bracket or at a full stop."""
    start, last = 0, None
    for label in (label for label in labels_in(line.text) if label.lastgroup == "ac"):
        if last is not None:
            opener = open_bracket(line.text[start:last])
            stops = [stop.end() for stop in re.finditer(_STOP, line.text[last : label.start()])]
            closed = None if opener is None else end_of_brackets(line.text, start + opener)
            cut = None
            if closed and closed < label.start():
                cut = closed
            elif stops:
                cut = last + stops[-1]
            if cut and "hd" in kinds_in(line.text[start:cut]) & kinds_in(line.text[cut:]):
                yield line._replace(text=line.text[start:cut].strip())
                start = cut
        last = label.start()
    yield line._replace(text=line.text[start:].strip())


def _block_at(lines: list[SourceLine], index: int, earliest: int, nameless: str) -> tuple[_Found | None, int]:
    """Returns the block whose fields begin on line `index`, if any, and the next line to look at.

    The name is sought no further back than the line `earliest`.
    """
    line = lines[index]
    found = labels_in(line.text)
    anchor = next((label for label in found if label.lastgroup in CORE), None)
    if not opens_with_field(line.text) and not anchor and not (found and _next_has_core(lines, index)):
        return None, index + 1
    split = _first_field(line.text, found, anchor)
    lead, start = line.text[:split], index
    while start > max(earliest, index - _SENTENCE_LINES) and _runs_into(lines[start - 1], lead):
        lead, start = f"{lines[start - 1].text} {lead}", start - 1
    opener = open_bracket(lead)
    if opener is None:
        end = _end_of_fields(lines, index, line.text[split:])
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
        # The rest of the sentence is put back, since it may hold another stat line.
        end -= 1
        lines[end] = lines[end]._replace(text=rest)
    name, remark = _named(lead, line.bold, bracketed=opener is not None)
    if not name and opener is None and (title := stat_names.above(lines[earliest:index])):
        name, start = title.text.rstrip(":"), earliest + lines[earliest:index].index(title)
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
    """Says whether this line starts a stat line whose armour class or hit dice are wrapped onto the next."""
    following = lines[index + 1].text if index + 1 < len(lines) else ""
    return lines[index].text.endswith((",", ";")) and opens_with_field(following) and has_figures(following)


def _first_field(text: str, found: list[re.Match[str]], anchor: re.Match[str] | None) -> int:
    """Returns the position in `text` where the stat fields begin.

    `found` are all the labels, and `anchor` is the first for armour class, hit dice or hit points. Earlier labels count
    as fields only if no prose lies between them and the anchor.
    """
    if not anchor:
        return found[0].start() if found else 0
    first = anchor
    for label in reversed(found[: found.index(anchor)]):
        between = text[label.end() : first.start()]
        if len(between) > 80 or re.search(_STOP, between) or open_bracket(between) is not None:
            break
        first = label
    return first.start()


def _runs_into(before: SourceLine, lead: str) -> bool:
    """Says whether the line `before` breaks off in a name or bracket that goes on in `lead`, the next words."""
    if not before.text or before.heading or before.text.endswith((".", "!", "?")):
        return False
    wrapped_name = lead.rstrip().endswith("(") and (lead[0].islower() or lead[0] == "(")
    counted = bool(lead) and bool(re.search(r"[a-z,] \d{1,2}$", before.text))
    return wrapped_name or counted or open_bracket(before.text[-40:]) is not None


def _bracketed(lines: Sequence[SourceLine], index: int, text: str) -> tuple[str, int, str]:
    """Reads on from the bracket that opens `text`, over several lines if need be, until it closes.

    Returns the text in brackets, the index of the line after it, and the text that follows the closing bracket.
    """
    end = index + 1
    while (closed := end_of_brackets(text, 0)) is None and end < min(len(lines), index + 12) and lines[end].text:
        text, end = f"{text} {lines[end].text}", end + 1
    rest = text[closed:] if closed else ""
    return text[:closed], end, rest.strip() if rest.strip(" .,;") else ""


def _end_of_fields(lines: Sequence[SourceLine], index: int, first: str) -> int:
    """Returns the index of the line after the last field, for fields that are not in brackets."""
    end, last, kinds = index + 1, first, kinds_in(first)
    for place in range(index + 1, min(len(lines), index + _MOST_LINES)):
        text = lines[place].text
        if not text:
            continue
        more = kinds_in(text)
        is_field = any(text.startswith(bold) and label_kind(bold) for bold in lines[place].bold[:1])
        if (
            lines[place].heading
            or more & kinds & CORE
            or not (is_field or _continues_block(last, text, gap=place > end))
        ):
            break
        end, last, kinds = place + 1, text, kinds | more
    return end


def _joined(lines: Sequence[str]) -> str:
    text = lines[0]
    for line in lines[1:]:
        text += f" {line}" if is_boxes(line) or re.search(_UNFINISHED, text[-10:]) else f"\n{line}"
    return one_line(text)


def _continues_block(last: str, text: str, *, gap: bool) -> bool:
    """Says whether the line `text` has more of the fields on the line `last`. `gap` is for a blank line between."""
    if opens_with_field(text) or is_boxes(text) or (len(last) > 1 and label_kind(last)):
        return True
    if re.search(_UNFINISHED, last) or open_bracket(last) is not None:
        return not gap or text[0].islower() or bool(labels_in(text))
    if gap or last.endswith("."):
        return False
    if re.match(_KEY, text):
        # In a block with one field a line, this line is a field that the console has no label for.
        return bool(re.match(_KEY, last)) and opens_with_field(last) and not has_figures(text)
    parted = any(text[: label.start()].endswith((", ", "; ")) for label in labels_in(text))
    return parted or text[0] in "([+" or (text[0].islower() and not re.match(_KEY, last))


def _is_stat_line(lead: str, fields: str, kinds: set[str], *, bracketed: bool) -> bool:
    """Says whether `fields` describe a monster, unlike a sentence about a door's armour class and hit points.

    `lead` is the text before the fields, `kinds` are their kinds, and `bracketed` says that they stand in brackets.
    """
    lead = lead.strip()
    is_set_off = bracketed or not lead or lead.endswith((*":;,.)|-–—",))
    last_words = re.split(r"[.!?:] ", lead)[-1]
    if not kinds & CORE or (not is_set_off and (stat_names.is_sentence(last_words) or last_words.islower())):
        return False
    used_count = len(kinds & _USED_KINDS)
    is_prose = stat_names.is_sentence(last_words) or stat_names.is_sentence(re.split(_STOP, fields)[0][:60])
    if used_count == 1:
        return "hd" in kinds and lead.endswith(":") and not is_prose and len(fields.split()) <= 3
    if used_count == 2 and kinds >= {"ac", "hp"}:
        return not is_prose and not bracketed and not fields.endswith(".")
    return used_count > 2 or not is_prose or (bracketed and "hd" in kinds)


def _named(lead: str, bold: Sequence[str], *, bracketed: bool) -> tuple[str | None, str]:
    """Returns the name, and any remark between it and the fields, as in `Imp: small and red, AC 5`."""
    name, colon, remark = lead.strip().rpartition(":")
    if colon and remark and not bracketed and not re.match(f"(?i){stat_labels.NAME}", name):
        return stat_names.in_sentence(name, bold), f"{remark.strip()} "
    return stat_names.in_sentence(lead, bold), ""


def _is_trait(line: SourceLine) -> bool:
    """Says whether the line is a trait with its name in bold, as in `**Acid**: it sticks`."""
    return bool(line.bold) and line.text.startswith(f"{line.bold[0].rstrip(':')}:")


def _description(lines: Sequence[SourceLine]) -> str:
    """Joins the lines, and drops an unfinished sentence at the end."""
    text = " ".join(line.text for line in lines if line.text).lstrip(" ,;.")[: limits.NOTE]
    return text[: text.rfind(".") + 1]
