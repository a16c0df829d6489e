"""Finds an adventure's tables to roll on: Markdown tables headed by dice, and numbered lines under dice."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from gm_console.model.adventure import MOST_TABLES
from gm_console.reading.lexer import COUNT, DICE, TABLE_DICE
from gm_console.reading.markup import SourceLine, SourceRow, SourceText
from gm_console.reading.prose.table_rows import SPAN
from gm_console.reading.stat_lines import in_tables, recognising, stat_labels
from gm_console.reading.stat_lines.in_tables import DICE_HEADING

_DICE_IN_TITLE = rf"(?i)(?<![\w+-])\(?(?:roll |tira )?({TABLE_DICE})(?![\w+-])\)?"
_COUNT_OR_BLANK = f"(?i){COUNT}|[-–—]?"
# A cell that holds a monster with its count: `2d4 Orcs` or `Orc (2d4)`.
_COUNTED_MONSTER = rf"^{DICE}\S* \w|\w \({COUNT}[^()]*\)$"
_BELOW_ALL_HEADINGS = 7
_TIMES_OF_DAY = r"(?i)day|night|giorno|notte"


class FoundTable(NamedTuple):
    """A table to roll on, found on the lines from `number` to `last` of an adventure.

    `area` is the heading of its section. `rows` are written as the verb `table` takes them: `1-2. Skeletons`.
    """

    number: int
    last: int
    name: str
    area: str
    dice: str
    rows: list[str]


def find(text: SourceText) -> list[FoundTable]:
    """Returns the tables in the order of the text. The search stops at one more than a campaign can hold."""
    in_markdown = (table for rows in text.tables if len(rows) > 1 for table in _from_markdown_table(rows, text.lines))
    return sorted(
        islice(chain(in_markdown, _from_numbered_lines(text.lines)), MOST_TABLES + 1), key=lambda table: table.number
    )


def _headings(lines: Sequence[SourceLine], number: int) -> tuple[str, str]:
    """Returns the heading above a line, and that heading's parent. A bold line just above counts as a heading."""
    near = next((line for line in reversed(lines[max(number - 4, 0) : number - 1]) if line.text), None)
    name = near.text if near and not near.heading and near.bold[:1] == (near.text,) else ""
    level = _BELOW_ALL_HEADINGS
    for index in reversed(range(number - 1)):
        line = lines[index]
        if 0 < line.heading < level:
            if name:
                return name, line.text
            name, level = line.text, line.heading
    return name or (near.text if near and len(near.text) < 60 else ""), ""


def _without_dice(title: str) -> str:
    return " ".join(re.sub(_DICE_IN_TITLE, "", title).split()).strip(" :.,-–—")


def _from_markdown_table(table: Sequence[SourceRow], lines: Sequence[SourceLine]) -> Iterator[FoundTable]:
    """Yields the tables to roll on in a Markdown table, whose first column must be headed by dice.

    There is usually one, but columns such as `Level 1` and `Level 2` give one each.
    """
    header, *rows = table
    dice = re.fullmatch(DICE_HEADING, header.cells[0])
    if not dice or len(header.cells) < 2:
        return
    name, area = _headings(lines, header.number)
    # A long table may be folded into two halves, side by side.
    starts = [place for place, cell in enumerate(header.cells) if cell == header.cells[0]]
    width = starts[1] if len(starts) > 1 else len(header.cells)
    halves = (row.cells[start : start + width] for start in starts for row in rows)
    cells = [half for half in halves if any(half)]
    headings = header.cells[1:width]
    found = FoundTable(header.number, rows[-1].number, _without_dice(name) or " ".join(headings), area, dice[1], [])
    if len(headings) > 1 and _are_separate_tables(headings, cells):
        for place, heading in enumerate(headings, 1):
            column = [_row(row[0], "".join(row[place : place + 1])) for row in cells]
            yield found._replace(name=f"{found.name}: {heading}", rows=column)
    else:
        yield found._replace(rows=[_row(row[0], _row_text(headings, row[1:])) for row in cells])


def _row(span: str, text: str) -> str:
    """Writes a row with a full stop after its numbers, so that `3. -1 to hit` does not read as a range."""
    return f"{span.rstrip('.):')}. {text}"


def _are_separate_tables(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> bool:
    """Says whether each column is a table of its own.

    That is so if the headings are alike (`Level 1`, `Level 2`) or are times of day, or if every column mostly holds
    monsters with counts.
    """
    alike = len({re.sub(r"[\W\d]|(?<=\d)(?:st|nd|rd|th)", "", heading.lower()) for heading in headings}) == 1
    counted = all(
        2 * sum(bool(re.search(_COUNTED_MONSTER, row[place])) for row in rows if place < len(row)) > len(rows)
        for place in range(1, len(headings) + 1)
    )
    return (alike and all(headings)) or counted or all(re.fullmatch(_TIMES_OF_DAY, heading) for heading in headings)


def _row_text(headings: Sequence[str], cells: Sequence[str]) -> str:
    """Joins the cells of a row. `Goblin | 2d4 | 6` under `Monster | No. | AC` gives `2d4 Goblin (AC 6)`."""
    count, words, fields = "", list[str](), []
    for heading, cell in zip(headings, cells, strict=False):
        kind = recognising.label_kind(in_tables.label(heading) or "")
        if kind == "count" and re.fullmatch(_COUNT_OR_BLANK, cell):
            count = cell.strip("-–—")
        elif kind in stat_labels.USED and cell and words:
            fields.append(f"{heading} {cell}")
        elif cell:
            words.append(cell)
    first = f"{count} {''.join(words[:1])}".strip() + (f" ({'; '.join(fields)})" if fields else "")
    return " — ".join([first, *words[1:]])


def _from_numbered_lines(lines: Sequence[SourceLine]) -> Iterator[FoundTable]:
    """Yields each list of numbered lines that covers every roll of the dice named just above it."""
    filled = [line for line in lines if line.text]
    for index, line in enumerate(filled):
        dice = re.search(_DICE_IN_TITLE, line.text) if len(line.text) < 80 else None
        if not dice or re.match(rf"{SPAN} ", line.text):
            continue
        count, sides = dice[1].lower().replace("%", "100").split("d")
        rows, last = _numbered_rows(filled[index + 1 : index + 400], int(count or 1), int(count or 1) * int(sides))
        if not rows:
            continue
        name, area = _headings(lines, line.number)
        own_title = _without_dice(line.text)
        reads_as_title = dice.start() > 0 and not line.text.endswith((".", ":"))
        if line.heading:
            name = own_title
        elif own_title and (not name or reads_as_title):
            name, area = own_title, name
        yield FoundTable(line.number, last, name or own_title or dice[1], area, dice[1], rows)


def _numbered_rows(lines: Sequence[SourceLine], lowest: int, highest: int) -> tuple[list[str], int]:
    """Returns the rows from `lowest` to `highest` and the number of their last line, or no rows if one is missing."""
    rows: list[str] = []
    wanted, last = lowest, 0
    for line in lines:
        span = re.match(rf"{SPAN} ", line.text)
        if span and int(span["low"]) == wanted <= highest and not line.heading:
            rows.append(line.text)
            wanted = (int(span["high"] or span["low"]) or highest) + 1
        elif rows and line.number == last + 1 and (line.text[0].islower() or rows[-1].endswith(",")):
            rows[-1] += f" {line.text}"
        else:
            break
        last = line.number
    return (rows, last) if wanted == highest + 1 and len(rows) > 1 else ([], 0)
