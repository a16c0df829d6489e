"""Finding a table of characters or monsters among rows of cells: its separator, its header, its columns."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from gm_console.exchange import cells, columns
from gm_console.exchange.importing import price_columns
from gm_console.model.refusal import Refusal
from gm_console.reading.markup import SourceRow
from gm_console.reading.stat_lines import in_tables
from gm_console.reading.stat_lines.in_prose import StatBlock

WIDEST = 256
MOST_ROWS = 5000
_SEPARATORS = ",;\t|"
TITLE_ROWS = 30
_TITLE_CHARACTERS = 100_000
_MOST_READ = MOST_ROWS + TITLE_ROWS + 1
# What a spreadsheet leaves in a row that nobody has filled in: an unticked box, or the zero of a formula.
_UNFILLED = re.compile(r"(?i)\s*+(?:false|falso|☐|0(?:[.,]0+)?%?)?\s*")
_MARKDOWN_RULE = r"(?m)(?:^|\r)[ >]*+\|? *+:?-++:? *+\|[-:| ]*+(?:\r|$)"


class Grid(NamedTuple):
    """A table of characters found in a file. `places` maps each known column's key, such as "hp", to its index."""

    header: SourceRow
    rows: list[SourceRow]
    places: dict[str, int]


def column_letter(index: int) -> str:
    """Returns a column's name in a spreadsheet: `A` for 0, and `AA` for 26."""
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def too_long() -> Refusal:
    return Refusal("It is past the limit of {limit} rows for an import.", limit=MOST_ROWS)


def too_wide() -> Refusal:
    return Refusal("It is past the limit of {limit} columns for an import.", limit=WIDEST)


def non_blank_rows(rows: Iterable[list[str]]) -> Iterator[SourceRow]:
    """Numbers the rows from 1, and leaves out those that hold nothing but unticked boxes and zeros."""
    return (SourceRow(number, row) for number, row in enumerate(rows, 1) if not all(map(_UNFILLED.fullmatch, row)))


def rows_of(text: str, *, titled: bool = True) -> list[SourceRow] | None:
    """Returns the rows of a CSV, split by the separator that gives the header with the most known columns.

    Returns None for Markdown, or if no separator gives a header. The header must be the first row, unless `titled`
    allows titles above it.
    """
    top = text[:_TITLE_CHARACTERS]

    def score(separator: str) -> int:
        with suppress(csv.Error):
            start = csv.reader(io.StringIO(top, None), delimiter=separator, skipinitialspace=True)
            rows = list(islice(non_blank_rows(start), TITLE_ROWS + 1))
            return max(map(_header_score, rows[: TITLE_ROWS if titled else 1], [*rows[1:], None]), default=0)
        return 0

    separator = max(_SEPARATORS, key=score)
    if not score(separator) or re.search(_MARKDOWN_RULE, top):
        return None
    return list(islice(non_blank_rows(_csv_rows(text, separator)), _MOST_READ))


def _header_score(row: SourceRow, under: SourceRow | None) -> int:
    """Returns how likely a row is to be the header, as the number of known column names in it, or 0 if it is none.

    A row of monsters' columns counts only if the row `under` it has numbers or a title, because prose may also list AC,
    HD and hp.
    """
    if in_tables.names_monsters(row.cells[:WIDEST]):
        figures = sum(bool(re.match(r"\s*'?[-\d½]", cell)) for cell in under.cells[1:]) if under else 0
        is_title = under is not None and len(under.cells) == len(row.cells) and sum(map(bool, under.cells)) == 1
        return sum(bool(in_tables.label(cell)) for cell in row.cells[:WIDEST]) if figures or is_title else 0
    if lists := price_columns.find(row.cells[:WIDEST]):
        return 2 * len(lists)
    # A lone word is a header only at the very top.
    score = _party_header_score(row)
    return score if score > 1 or row.number <= 3 else 0


def monsters(rows: Sequence[SourceRow]) -> list[StatBlock]:
    """Returns the stat blocks of a table that has one monster in each row, or one in each column."""
    if len(rows) >= _MOST_READ:
        raise too_long()
    top = next((n for n, row in enumerate(rows[:TITLE_ROWS]) if in_tables.names_monsters(row.cells[:WIDEST])), None)
    table = [SourceRow(row.number, [_plain(cell) for cell in row.cells[:WIDEST]]) for row in rows[top or 0 :]]
    if top is None:
        return list(in_tables.by_column(table[:TITLE_ROWS]) or ())
    return [_with_errors_marked(block) for block in in_tables.by_row(table[0], table[1:]) or ()]


def _plain(cell: str) -> str:
    return cells.unescape_cell(unicodedata.normalize("NFC", " ".join(cell.split())))


def _with_errors_marked(block: StatBlock) -> StatBlock:
    """Returns the stat block, marked as faulty if it holds a formula's error."""
    try:
        for word in block.text.split():
            cells.checked(word.strip(";:"))
    except Refusal as why:
        return block._replace(fault=why)
    return block


def _csv_rows(text: str, separator: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text, None), delimiter=separator, skipinitialspace=True, strict=True)
    number = 1
    try:
        for row in reader:
            yield row
            number += 1
    except csv.Error:
        raise Refusal("Row {row} has a double quote that is out of place, or never closed.", row=number) from None


def _party_header_score(row: SourceRow) -> int:
    return len(party_columns(row))


def party_columns(row: SourceRow) -> set[str]:
    """Returns the keys of the party's columns that the row names, or an empty set if the row is not a header.

    A header must have “name”, and either another known column or no other cell at all.
    """
    keys = {columns.column_for(cell) for cell in row.cells[:WIDEST] if cell.strip()}
    return set(filter(None, keys)) if "name" in keys and keys != {"name", None} else set()


def under_header(found: Iterable[SourceRow]) -> Grid | None:
    """Returns the party table under the likeliest header among the first rows, or None if there is no header."""
    rows = list(islice(found, _MOST_READ))
    header = max(rows[:TITLE_ROWS], key=_party_header_score, default=None)
    if header is None or not _party_header_score(header):
        return None
    rows = rows[rows.index(header) + 1 :]
    if len(rows) > MOST_ROWS:
        raise too_long()
    if any("".join(row.cells[WIDEST:]).strip() for row in (header, *rows)):
        raise too_wide()
    header, *rows = (SourceRow(row.number, [cell.strip() for cell in row.cells[:WIDEST]]) for row in (header, *rows))
    return Grid(header, [row for row in rows if row.cells != header.cells], _places(header))


def _places(header: SourceRow) -> dict[str, int]:
    """Returns the index of each known column, and refuses two columns with the same meaning."""
    keys = [columns.column_for(cell) for cell in header.cells]
    places: dict[str, int] = {}
    for index, key in enumerate(keys):
        if key == "dex" and _is_dispari(header, keys, index):
            key = "dispari_des"
        if key in places:
            raise Refusal(
                "Columns {first} and {second} are both “{name}”. Rename or remove one.",
                first=column_letter(places[key]),
                second=column_letter(index),
                name=columns.COLUMNS[key],
            )
        if key:
            places[key] = index
    return places


def _is_dispari(header: SourceRow, keys: list[str | None], index: int) -> bool:
    """Returns whether a column headed DES is Dispari's characteristic, and not the Italian for classic dexterity.

    It is Dispari's if the sheet has Dispari's other columns, and either no classic strength or a second dexterity
    column. Of two columns headed DES, it is the one nearer to Dispari's others.
    """
    if not columns.is_spelt(header.cells[index], "des") or "dispari_des" in keys:
        return False
    others = [place for place, key in enumerate(keys) if key in columns.CHARACTERISTICS]
    rivals = [place for place, key in enumerate(keys) if key == "dex" and place != index]
    if not others or not rivals:
        return bool(others) and "str" not in keys

    def distance(place: int) -> int:
        return sum(abs(place - other) for other in others)

    return not columns.is_spelt(header.cells[rivals[0]], "des") or distance(index) < distance(rivals[0])
