"""The tables of an adventure that are rolled on: Markdown tables headed by dice, and numbered lines under dice."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from gm_console.model.adventure import MOST_TABLES
from gm_console.reading.markup import SourceLine, SourceRow, SourceText
from gm_console.reading.prose.table_rows import SPAN
from gm_console.reading.stat_lines import in_tables, recognising, stat_labels
from gm_console.reading.stat_lines.in_tables import DICE_HEADING

_DICE_IN_TITLE = r"(?i)(?<![\w+-])\(?(?:roll |tira )?(\d?d(?:\d{1,3}|%))(?![\w+-])\)?"
_COUNT = r"(?i)\d*d\d+(?: ?[+-] ?\d+)?|\d+(?:[-–]\d+)?|[-–—]?"
_TIMES_OF_DAY = r"(?i)day|night|giorno|notte"


class FoundTable(NamedTuple):
    """`rows` are as the verb `table` takes them. It takes up the lines numbered from `number` to `last`."""

    number: int
    last: int
    name: str
    area: str
    dice: str
    rows: list[str]


def find(text: SourceText) -> list[FoundTable]:
    """It stops at the first past the limit."""
    barred = (table for rows in text.tables if len(rows) > 1 for table in _in_bars(rows, text.lines))
    return sorted(islice(chain(barred, _in_lines(text.lines)), MOST_TABLES + 1), key=lambda table: table.number)


def _headings(lines: Sequence[SourceLine], number: int) -> tuple[str, str]:
    """The heading above a line, and the one above that. A title in bold, right above, is a heading too."""
    near = next((line for line in reversed(lines[max(number - 4, 0) : number - 1]) if line.text), None)
    name, level = (near.text, 7) if near and not near.heading and near.bold[:1] == (near.text,) else ("", 7)
    for index in reversed(range(number - 1)):
        if 0 < (line := lines[index]).heading < level:
            if name:
                return name, line.text
            name, level = line.text, line.heading
    return name or (near.text if near and len(near.text) < 60 else ""), ""


def _without_dice(title: str) -> str:
    return " ".join(re.sub(_DICE_IN_TITLE, "", title).split()).strip(" :.,-–—")


def _in_bars(table: Sequence[SourceRow], lines: Sequence[SourceLine]) -> Iterator[FoundTable]:
    header, *rows = table
    if not (dice := re.fullmatch(DICE_HEADING, header.cells[0])) or len(header.cells) < 2:
        return
    name, area = _headings(lines, header.number)
    # A long table may be folded into two halves, side by side.
    starts = [place for place, cell in enumerate(header.cells) if cell == header.cells[0]]
    width = starts[1] if len(starts) > 1 else len(header.cells)
    cells = [part for start in starts for row in rows if any(part := row.cells[start : start + width])]
    headings = header.cells[1:width]
    found = FoundTable(header.number, rows[-1].number, _without_dice(name) or " ".join(headings), area, dice[1], [])
    if len(headings) > 1 and _are_tables(headings, cells):
        for place, heading in enumerate(headings, 1):
            column = [_row(row[0], "".join(row[place : place + 1])) for row in cells]
            yield found._replace(name=f"{found.name}: {heading}", rows=column)
    else:
        yield found._replace(rows=[_row(row[0], _joined(headings, row[1:])) for row in cells])


def _row(span: str, text: str) -> str:
    """With a stop, so that a number at the start of the text is not taken for the end of a range."""
    return f"{span.rstrip('.):')}. {text}"


def _are_tables(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> bool:
    """Columns are tables of their own if they are headed alike, as levels are, or each holds monsters with counts."""
    alike = len({re.sub(r"[\W\d]|(?<=\d)(?:st|nd|rd|th)", "", heading.lower()) for heading in headings}) == 1
    counted = all(
        2
        * sum(bool(re.search(r"^\d*d\d+\S* \w|\w \(\d*d?\d+[^()]*\)$", row[place])) for row in rows if place < len(row))
        > len(rows)
        for place in range(1, len(headings) + 1)
    )
    return (alike and all(headings)) or counted or all(re.fullmatch(_TIMES_OF_DAY, heading) for heading in headings)


def _joined(headings: Sequence[str], cells: Sequence[str]) -> str:
    """`Goblin | 2d4 | 6 | 1-1` under `Monster | No. | AC | HD` reads as a stat line."""
    count, words, fields = "", list[str](), []
    for heading, cell in zip(headings, cells, strict=False):
        kind = recognising.label_kind(in_tables.label(heading) or "")
        if kind == "count" and re.fullmatch(_COUNT, cell):
            count = cell.strip("-–—")
        elif kind in stat_labels.USED and cell and words:
            fields.append(f"{heading} {cell}")
        elif cell:
            words.append(cell)
    first = f"{count} {''.join(words[:1])}".strip() + (f" ({'; '.join(fields)})" if fields else "")
    return " — ".join([first, *words[1:]])


def _in_lines(lines: Sequence[SourceLine]) -> Iterator[FoundTable]:
    """Only numbered lines that run through every roll of the dice named just above them are a table."""
    filled = [line for line in lines if line.text]
    for index, line in enumerate(filled):
        if (
            len(line.text) < 80
            and (dice := re.search(_DICE_IN_TITLE, line.text))
            and not re.match(rf"{SPAN} ", line.text)
        ):
            count, sides = dice[1].lower().replace("%", "100").split("d")
            rows, last = _run(filled[index + 1 : index + 400], int(count or 1), int(count or 1) * int(sides))
            if rows:
                name, area = _headings(lines, line.number)
                own = _without_dice(line.text)
                is_title = (
                    line.heading or (own and not name) or (own and dice.start() and not line.text.endswith((".", ":")))
                )
                title, area = (own, area if line.heading else name) if is_title else (name, area)
                yield FoundTable(line.number, last, title or own or dice[1], area, dice[1], rows)


def _run(lines: Sequence[SourceLine], lowest: int, highest: int) -> tuple[list[str], int]:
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
