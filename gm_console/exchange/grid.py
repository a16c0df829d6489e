"""Finding a party's table among rows of cells: the separator, the header under any title, the columns."""

import csv
import io
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from gm_console.exchange import columns
from gm_console.model import limits
from gm_console.model.refusal import Refusal

WIDEST = 256
_SEPARATORS = ",;\t|"
_TITLE_ROWS = 30
_TITLE_CHARACTERS = 100_000


class Row(NamedTuple):
    """`number` is the row's as a spreadsheet shows it."""

    number: int
    cells: list[str]


class Grid(NamedTuple):
    """`places` gives the position of each known column."""

    header: Row
    rows: list[Row]
    places: dict[str, int]

    @property
    def known(self) -> int:
        return len(self.places)


def letter(index: int) -> str:
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def too_long() -> Refusal:
    return Refusal("It is past the limit of {limit} rows for an import.", limit=limits.IMPORT_ROWS)


def too_wide() -> Refusal:
    return Refusal("It is past the limit of {limit} columns for an import.", limit=WIDEST)


def filled(rows: Iterable[list[str]]) -> Iterator[Row]:
    return (Row(number, cells) for number, cells in enumerate(rows, 1) if "".join(cells).strip())


def from_text(text: str) -> Grid | None:
    """The separator is the one that gives the best header."""

    def score(separator: str) -> int:
        with suppress(csv.Error):
            start = csv.reader(io.StringIO(text[:_TITLE_CHARACTERS], None), delimiter=separator, skipinitialspace=True)
            return max(map(_score, islice(filled(start), _TITLE_ROWS)), default=0)
        return 0

    separator = max(_SEPARATORS, key=score)
    return under_header(filled(_parsed(text, separator))) if score(separator) else None


def _parsed(text: str, separator: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text, None), delimiter=separator, skipinitialspace=True, strict=True)
    number = 1
    try:
        for cells in reader:
            yield cells
            number += 1
    except csv.Error:
        raise Refusal("Row {row} has a double quote that is out of place, or never closed.", row=number) from None


def _score(row: Row) -> int:
    """How many columns it would name. A header has the name, and something else unless that is all it has."""
    keys = {columns.column_for(cell) for cell in row.cells[:WIDEST] if cell.strip()}
    return len(keys - {None}) if "name" in keys and keys != {"name", None} else 0


def under_header(found: Iterable[Row]) -> Grid | None:
    rows = list(islice(found, limits.IMPORT_ROWS + _TITLE_ROWS + 1))
    header = max(rows[:_TITLE_ROWS], key=_score, default=None)
    if header is None or not _score(header):
        return None
    rows = rows[rows.index(header) + 1 :]
    if len(rows) > limits.IMPORT_ROWS:
        raise too_long()
    if any("".join(row.cells[WIDEST:]).strip() for row in (header, *rows)):
        raise too_wide()
    header, *rows = (Row(row.number, [cell.strip() for cell in row.cells[:WIDEST]]) for row in (header, *rows))
    return Grid(header, [row for row in rows if row.cells != header.cells], _places(header))


def _places(header: Row) -> dict[str, int]:
    keys = [columns.column_for(cell) for cell in header.cells]
    places: dict[str, int] = {}
    for index, key in enumerate(keys):
        if key == "dex" and _is_dispari(header, keys, index):
            key = "dispari_des"
        if key in places:
            raise Refusal(
                "Columns {first} and {second} are both “{name}”. Rename or remove one.",
                first=letter(places[key]),
                second=letter(index),
                name=columns.COLUMNS[key],
            )
        if key:
            places[key] = index
    return places


def _is_dispari(header: Row, keys: list[str | None], index: int) -> bool:
    """Both games have a DES. It is Dispari's if the classic one is not needed, or is elsewhere."""
    if not columns.is_spelt(header.cells[index], "des") or "dispari_des" in keys:
        return False
    others = [place for place, key in enumerate(keys) if key in columns.CHARACTERISTICS]
    rivals = [place for place, key in enumerate(keys) if key == "dex" and place != index]
    if not others or not rivals:
        return bool(others) and "str" not in keys

    def distance(place: int) -> int:
        return sum(abs(place - other) for other in others)

    return not columns.is_spelt(header.cells[rivals[0]], "des") or distance(index) < distance(rivals[0])
