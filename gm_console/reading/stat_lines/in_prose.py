"""Finds stat lines in prose: on one line, over several, one field a line, or in brackets inside a sentence."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from gm_console.model import limits
from gm_console.model.refusal import Refusal
from gm_console.reading.lexer import end_of_brackets, mask_brackets, open_bracket
from gm_console.reading.markup import SourceLine
from gm_console.reading.stat_lines import field_lines, head, stat_labels, stat_names
from gm_console.reading.stat_lines.recognising import (
    CORE,
    has_figures,
    kinds_in,
    labels_in,
    looks_like_one,
    opens_with_field,
)
from gm_console.reading.stat_lines.stat_fields import cut, with_unlabelled

_USED_KINDS = set(stat_labels.USED)
_STOP = r"[.!?] (?=[A-Z\d])"
# The end of a remark in brackets that belongs to the stat line above: `silver to hit). `.
_END_OF_BRACKETS = r"\(?[^\W\d][^()]*\)\. (?=[A-Z\d])"
_SENTENCE_LINES = 3


class StatBlock(NamedTuple):
    """A monster as a document gives it. `text` is one stat line with its name, and `number` is where it starts.

    `about` is the description around it. `fault` is the reason that it cannot be read, if one is already known. A
    `partial` block, such as `2 Wolves (hp 9, 11)`, means something only if a bestiary has the name. `last` is the
    number of its last line, its description included, or 0 if that is the same as `number`. `unknown_labels` are
    those of its lines that look like fields, but are none that the console knows.
    """

    number: int
    text: str
    about: str = ""
    fault: Refusal | None = None
    partial: bool = False
    last: int = 0
    unknown_labels: tuple[str, ...] = ()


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
    if (tail := re.match(_END_OF_BRACKETS, line.text)) and has_figures(line.text[tail.end() :]):
        yield line._replace(text=tail[0].strip())
        line = line._replace(text=line.text[tail.end() :])
    start, last = 0, None
    for label in (label for label in labels_in(line.text) if label.lastgroup == "ac"):
        if last is not None:
            opener = open_bracket(line.text[start:last])
            stops = [stop.end() for stop in re.finditer(_STOP, line.text[last : label.start()])]
            closed = None if opener is None else end_of_brackets(line.text, start + opener)
            edge = None
            if closed and closed < label.start():
                edge = closed
            elif stops:
                edge = last + stops[-1]
            if edge and "hd" in kinds_in(line.text[start:edge]) & kinds_in(line.text[edge:]):
                yield line._replace(text=line.text[start:edge].strip())
                start = edge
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
        end = field_lines.end(lines, index, line.text[split:])
        later = [line.text for line in lines[index + 1 : end] if line.text]
        fields, unknown = field_lines.joined([line.text[split:], *later]), field_lines.unknown_labels(later)
    else:
        fields, end, rest = _bracketed(lines, index, lead[opener:] + line.text[split:])
        lead, unknown = lead[:opener], ()
    kinds = kinds_in(fields)
    partial = not (
        _is_stat_line(lead, fields, kinds, bracketed=opener is not None)
        or (opener is None and _opens_with_name(lines, index, lead, fields))
    )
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
    block = block._replace(unknown_labels=unknown)
    if partial:
        block = block._replace(partial=True)
    elif not name and not nameless:
        block = block._replace(fault=head.no_name())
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


def _opens_with_name(lines: Sequence[SourceLine], index: int, lead: str, fields: str) -> bool:
    """Says whether `lead` is a name though it may be in lower case, as in `tin dog HD 2 AC 3 ML 12`.

    It must be in bold, or else come before three fields on a line that continues no sentence.
    """
    name, before = lead.strip(), lines[index - 1] if index else SourceLine(0)
    if not name or stat_names.is_sentence(name) or not looks_like_one(f"{name} {fields}"):
        return False
    is_apart = before.heading or lines[index].bullet or has_figures(before.text) or before.text[-1:] in ".:"
    is_plain = is_apart and len(name.split()) <= 3 and len(kinds_in(fields) & _USED_KINDS) >= 3
    return name in lines[index].bold or bool(is_plain)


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
    opening = re.split(_STOP, fields if bracketed else mask_brackets(fields))[0][:60]
    # A sentence that has ended before an armour class and hit dice is no prose about them.
    stands_alone = lead.endswith(".") and kinds >= {"ac", "hd"}
    is_prose = (stat_names.is_sentence(last_words) and not stands_alone) or stat_names.is_sentence(opening)
    if used_count == 1:
        # A field with a label of one letter, with none, or with its label after its number, is not among `kinds`.
        more = {field.kind for field in with_unlabelled(cut(fields)[1])} & _USED_KINDS - kinds
        return "hd" in kinds | more and lead.endswith(":") and not is_prose and (bool(more) or len(fields.split()) <= 3)
    if used_count == 2 and kinds >= {"ac", "hp"}:
        return not is_prose and not bracketed and not fields.endswith(".")
    return used_count > 2 or not is_prose or (bracketed and "hd" in kinds)


def _named(lead: str, bold: Sequence[str], *, bracketed: bool) -> tuple[str | None, str]:
    """Returns the name, and any remark between it and the fields, as in `Imp: small and red, AC 5`."""
    name, colon, remark = lead.strip().rpartition(":")
    if colon and remark and not bracketed and not re.match(f"(?i){stat_labels.NAME}", name):
        return stat_names.in_sentence(f"{name}:", bold), f"{remark.strip()} "
    return stat_names.in_sentence(lead, bold), ""


def _is_trait(line: SourceLine) -> bool:
    """Says whether the line is a trait with its name in bold, as in `**Acid**: it sticks`."""
    return bool(line.bold) and line.text.startswith(f"{line.bold[0].rstrip(':')}:")


def _description(lines: Sequence[SourceLine]) -> str:
    """Joins the lines, and drops an unfinished sentence at the end, unless it is a trait."""
    filled = [line for line in lines if line.text]
    text = " ".join(line.text for line in filled).lstrip(" ,;.")
    if filled and (_is_trait(filled[-1]) or filled[-1].bullet) and len(text) <= limits.NOTE:
        return text
    return text[: text.rfind(".", 0, limits.NOTE) + 1]
