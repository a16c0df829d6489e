"""Marks the band of a stat line whose name is not plainly written, and suggests names for the master to give it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gm_console.model.adventure import Room
from gm_console.model.monsters import Band
from gm_console.reading import counts
from gm_console.reading.markup import SourceLine
from gm_console.reading.prose import room_text, sentences
from gm_console.reading.stat_lines import recognising
from gm_console.reading.stat_lines.in_prose import StatBlock

# A stat line cannot be read without a name, so one that has none is read under this one. Nobody is shown it.
PLACEHOLDER = "Unnamed foe"

_LINES_ABOVE = 4
_LONGEST_LEAD = 240
_MOST_SUGGESTED = 6
_WORD = r"(?!(?:the|an?|of|in|on|at|and|with|who|that|which|is|are|here|di|che|con|e|il|la)\b)[^\W\d_][\w'’-]*"


class Suggestions(NamedTuple):
    """The names and the counts that the prose before a stat line has, for the master to choose from."""

    names: list[str]
    counts: list[str]


def contents_of(room: Room) -> room_text.Contents:
    """Reads a room's text. A stat block takes the room's name only if it is all that the room holds."""
    contents = room_text.read(room.text, PLACEHOLDER)
    if room.name and len(contents.blocks) == 1 and is_unnamed(block := contents.blocks[0]):
        lines = [line for line in contents.prose if line.text]
        starts_it = not lines or (recognising.opens_with_field(lines[0].text) and re.search(r"\d", lines[0].text))
        if starts_it and all(line.number <= max(block.number, block.last) for line in lines):
            return room_text.read(room.text, room.name)
    return contents


def is_unnamed(block: StatBlock) -> bool:
    return block.text.startswith(PLACEHOLDER)


def marked(band: Band, block: StatBlock, prose: Sequence[SourceLine]) -> Band:
    """Returns the band of a block, marked as unnamed and given the prose before it if the block has no name."""
    if not is_unnamed(block):
        return band
    lines = [line for line in prose if line.text and block.number - _LINES_ABOVE <= line.number]
    above = [line for line in lines if line.number <= max(block.number, block.last)]
    text = sentences.without_pages(" ".join(line.text for line in above))
    fields = block.text.removeprefix(PLACEHOLDER).lstrip(": ")
    lead = text[: text.rfind(fields[:12])] if fields[:12] in text else text
    if len(lead) > _LONGEST_LEAD:
        lead = "…" + lead[-_LONGEST_LEAD:].partition(" ")[2]
    bold = tuple(name for line in above for name in line.bold if name in lead)
    return band.replace(unnamed=True, lead=lead.strip(), bold=bold)


def suggestions(band: Band) -> Suggestions:
    """Returns what an unnamed band might be called and number: the words in bold, after a count, and at the end."""
    counted = list(re.finditer(rf"(?i)(?<![\w#+/.,-])({counts.IN_PROSE}) (?=({_WORD})( {_WORD})?)", band.lead))
    names = [re.sub(r"^\d\S* ", "", name).strip(" .,:") for name in reversed(band.bold)]
    for found in counted:
        names += [found[2]] if found[2].endswith("s") else [found[2] + (found[3] or ""), found[2]]
    if last := re.search(rf"(?i)\b(?:the|this|these|il|lo|la|gli|le|i) ({_WORD}(?: {_WORD})?)$", band.lead):
        names.append(last[1])
    numbers = (counts.read_in_prose(found[1]) for found in counted)
    return Suggestions(
        list(dict.fromkeys(name[0].upper() + name[1:] for name in names if name))[:_MOST_SUGGESTED],
        list(dict.fromkeys(str(number) for number in numbers if number))[:_MOST_SUGGESTED],
    )
