"""Accounts for every line of an imported document: it went into a room, a monster or a table, or stays as prose."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum
from itertools import groupby

from gm_console.exchange.import_report import Doubt, first_few, listed
from gm_console.model.refusal import N_, Phrase
from gm_console.reading.markup import SourceLine, SourceText, is_boxes
from gm_console.reading.stat_lines import recognising, stat_labels
from gm_console.reading.stat_lines.in_prose import StatBlock

_STRETCHES_NAMED = 3
_SHORTEST_STRETCH = 5
_LONGEST_QUOTATION = 30
_LINES_TO_A_HEADING = 3


class LinePlace(Enum):
    """Where a line of a document went. The value is the part of the report that counts such lines."""

    ROOM = N_("{count} in rooms")
    MONSTER = N_("{count} in monsters")
    TABLE = N_("{count} in tables")
    PROSE = N_("{count} left as prose and not imported")


def places(source: Sequence[str], taken: Mapping[LinePlace, Iterable[int]]) -> dict[int, LinePlace]:
    """Returns the one place of each line that has a letter or a digit, by the line's number.

    `taken` has the numbers of the lines that were imported. A line listed twice gets the later of its places.
    """
    found = {number: place for place, numbers in taken.items() for number in numbers}
    return {
        number: found.get(number, LinePlace.PROSE)
        for number, line in enumerate(source, 1)
        if any(map(str.isalnum, line))
    }


def lines_of_monsters(text: SourceText, blocks: Sequence[StatBlock]) -> set[int]:
    """Returns the numbers of the lines that the blocks were read from, with the header of any table of them."""
    numbers: set[int] = set()
    for block in blocks:
        last = min(max(block.number, block.last), len(text.lines))
        while last > block.number and _was_cut(text, last, block):
            last -= 1
        numbers.update(range(block.number, last + 1))
    return numbers | {rows[0].number for rows in text.tables if any(row.number in numbers for row in rows)}


def _was_cut(text: SourceText, number: int, block: StatBlock) -> bool:
    """Says whether a line was cut from the end of a description, because the monster's notes had no room for it."""
    line = text.lines[number - 1].text
    if not line:
        # The rows of a table and the lines of a code fence have no text here either.
        is_a_row = any(rows[0].number <= number <= rows[-1].number for rows in text.tables if rows)
        return not is_a_row and any(above.text for above in text.lines[block.number - 1 : number])
    is_kept = line[:_LONGEST_QUOTATION] in block.about or line[:_LONGEST_QUOTATION] in block.text
    return not (is_kept or is_boxes(line) or recognising.opens_with_field(line))


def summary(lines: Sequence[SourceLine], found: Mapping[int, LinePlace]) -> list[Phrase]:
    """Returns the lines of the report that say how much went where, and where the longest stretches of prose are."""
    counts = Counter(found.values())
    parts = [Phrase(place.value, count=counts[place]) for place in LinePlace if counts[place]]
    stretches = [list(numbers) for place, numbers in groupby(found, found.get) if place is LinePlace.PROSE]
    longest = sorted(stretches, key=len, reverse=True)[:_STRETCHES_NAMED]
    named = [_stretch(lines, numbers) for numbers in sorted(longest) if len(numbers) >= _SHORTEST_STRETCH]
    return [
        Phrase("{count:#line|lines} of text: {parts}.", count=len(found), parts=parts),
        *listed(N_("The longest prose is on lines {names}."), named),
    ]


def _stretch(lines: Sequence[SourceLine], numbers: Sequence[int]) -> str:
    """Names a stretch of prose by its lines, and by its opening heading or else its first words."""
    filled = [lines[number - 1] for number in numbers if lines[number - 1].text]
    titles = [line for line in filled[:_LINES_TO_A_HEADING] if line.heading] or filled
    span = f"{numbers[0]}-{numbers[-1]}"
    return quoted(span, titles[0].text) if titles else span


def quoted(where: int | str, text: str) -> str:
    """Returns a line's number with its first words, as in `12 (Morale: 7)`."""
    return f"{where} ({text if len(text) <= _LONGEST_QUOTATION else text[:_LONGEST_QUOTATION].rstrip() + '…'})"


def stray_fields(lines: Iterable[SourceLine], blocks: Iterable[StatBlock]) -> Iterator[SourceLine]:
    """Yields the lines that open with a stat field and its figure, but are in none of the blocks."""
    inside = {number for block in blocks for number in range(block.number, max(block.number, block.last) + 1)}
    for line in lines:
        if line.number not in inside and line.text[:1].isupper() and recognising.opens_with_field(line.text):
            for label in recognising.labels_in(line.text)[:1]:
                if label.lastgroup in stat_labels.USED and line.text[label.end() :][:1].isdigit():
                    yield line


def rooms_without_a_key(prose: Iterable[SourceLine], room_names: Iterable[str]) -> Iterator[SourceLine]:
    """Yields the lines of prose that open as some room does but have no key, such as a second `ENTRANCE: Four orcs`."""
    names = set(room_names) - {""}
    return (line for line in prose if ": " in line.text and line.text.partition(": ")[0] in names)


def doubt_about(template: str, lines: Iterable[SourceLine]) -> list[Phrase]:
    """Returns a list of one doubt, `template` with the lines as its {names}, or [] if there are no lines."""
    names = first_few(quoted(line.number, line.text) for line in sorted(lines))
    return [Doubt(template, names=names)] if names else []
