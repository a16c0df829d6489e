"""Reading the rows of an xlsx or ods file as text, the way that a spreadsheet shows them."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from itertools import islice, product
from typing import NamedTuple
from xml.etree import ElementTree
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from gm_console.exchange.cells import NO_VALUE
from gm_console.exchange.import_report import first_few
from gm_console.exchange.importing import grid, hidden_rows
from gm_console.exchange.importing.hidden_rows import ODS_TABLE
from gm_console.exchange.importing.workbook_size import measure
from gm_console.model.refusal import Phrase, Refusal
from gm_console.reading.markup import SourceRow

# The first and the last cell of a merge, each as its row and column.
_Merge = tuple[tuple[int, int], tuple[int, int]]

_DAMAGED = (CalamineError, zipfile.BadZipFile, zlib.error, expat.ExpatError, ElementTree.ParseError)
# Calamine reads a formula's error, or a formula with no result, as an empty cell, and an empty cell means a number to
# be rolled. These replacements in the XML turn such cells into text first.
_AS_TEXT = (
    (rb' t="e"', b' t="str"'),
    (rb' office:string-value=""', b""),
    (
        rb'<c((?: [rs]="\w+"| t="n")*+)>\s*(?:<f\b[^<>]*/>|<f\b[^<>]*>[^<]*</f>)\s*(?:<v\s*/>|<v></v>)?\s*</c>',
        b'<c\\1 t="str"><v>%s</v></c>' % NO_VALUE.encode(),
    ),
    # A number too large to be a date stops the reader if it is formatted as one, so it loses its format.
    (rb' s="\d+"([^<>]*>(?:<f\b[^<>]*/>|<f\b[^<>]*>[^<]*</f>)?<v>-?(?:\d{8}|[\d.]+[eE]\+?\d))', rb"\1"),
    (rb' t="n"((?: [rs]="\w+")*+ t="str")', rb"\1"),
    (
        rb"<table:table-cell(?![^<>]* office:)(?=[^<>]* table:formula=)",
        b'<table:table-cell office:value-type="string" office:string-value="%s"' % NO_VALUE.encode(),
    ),
)


class Workbook(NamedTuple):
    """The visible rows of each visible sheet that has any, by the sheet's name, and a report of the hidden rows."""

    sheets: dict[str, list[SourceRow]]
    report: list[Phrase]


def read(data: bytes) -> Workbook:
    every, hidden = _rows_and_hidden_rows(data)
    found = Workbook({}, [])
    for name, rows in every.items():
        end = rows[-1].number + 1 if rows else 0
        numbers = {number for run in hidden.get(name, ()) for number in range(max(run.start, 1), min(run.stop, end))}
        if visible := [row for row in rows if row.number not in numbers]:
            found.sheets[name] = visible
        if left_out := first_few(str(row.number) for row in rows if row.number in numbers):
            found.report.append(Phrase("Hidden rows of “{name}” are left out: {rows}.", name=name, rows=left_out))
    return found


def _rows_and_hidden_rows(data: bytes) -> tuple[dict[str, list[SourceRow]], dict[str, list[range]]]:
    try:
        measure(data)
        book, ods_merges = CalamineWorkbook.from_filelike(_with_errors_as_text(data)), _ods_merges(data)
        rows = {
            sheet.name: _rows(book, sheet.name, ods_merges)
            for sheet in book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        }
        return rows, hidden_rows.by_sheet(data)
    except (*_DAMAGED, ValueError, EOFError, RuntimeError):
        raise Refusal("It is damaged, or is no xlsx or ods workbook.") from None


def _with_errors_as_text(data: bytes) -> io.BytesIO:
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(copy, "w") as changed:
        for name in dict.fromkeys(archive.namelist()):
            content = archive.read(name)
            for pattern, text in _AS_TEXT:
                content = re.sub(pattern, text, content)
            changed.writestr(name, content)
    copy.seek(0)
    return copy


def _rows(book: CalamineWorkbook, name: str, ods_merges: dict[str, list[_Merge]] | None) -> list[SourceRow]:
    sheet = book.get_sheet_by_name(name, load_merged_cells=ods_merges is None)
    try:
        values = sheet.to_python(skip_empty_area=False)
    except OverflowError:
        raise Refusal("The sheet “{name}” has a date or a duration that is out of all range.", name=name) from None
    rows = [[_text(value) for value in row] for row in values]
    _fill_merged_cells(rows, sheet.merged_cell_ranges or () if ods_merges is None else ods_merges.get(name, ()))
    return list(grid.non_blank_rows(rows))


def _text(value: object) -> str:
    """Returns a cell's value as text. 1.234 is written 1.2340, because `1.234` would be read as over a thousand."""
    return re.sub(r"\.\d{3}$", r"\g<0>0", f"{value:.12g}") if isinstance(value, float) else str(value)


def _fill_merged_cells(rows: list[list[str]], merges: Iterable[_Merge]) -> None:
    """Copies each merged cell's value into the rows that it covers.

    Only a number is also copied across columns, since text merged across columns is a title.
    """
    width = len(rows[0]) if rows else 0
    places = (
        (rows[top][left], place)
        for (top, left), (bottom, right) in merges
        if top < len(rows) and left < width
        for place in product(
            range(top, min(bottom + 1, len(rows))),
            range(left, min(right + 1, width) if rows[top][left].isdigit() else left + 1),
        )
    )
    # Merges do not overlap, so only a damaged sheet could have more of them than cells.
    for value, (row, column) in islice(places, len(rows) * width):
        rows[row][column] = value


def _ods_merges(data: bytes) -> dict[str, list[_Merge]] | None:
    """Returns the merged cells of each sheet of an ods file, or None for xlsx, whose merges Calamine reports itself."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "content.xml" not in archive.namelist():
            return None
        tables = ElementTree.fromstring(archive.read("content.xml")).iter(f"{ODS_TABLE}table")
    return {table.get(f"{ODS_TABLE}name", ""): list(_merges_in(table)) for table in tables}


def _merges_in(table: ElementTree.Element) -> Iterator[_Merge]:
    def count(element: ElementTree.Element, what: str) -> int:
        return max(int(element.get(f"{ODS_TABLE}number-{what}", 1)), 1)

    top = 0
    for row in table.iter(f"{ODS_TABLE}table-row"):
        left = 0
        for cell in row:
            height, width = count(cell, "rows-spanned"), count(cell, "columns-spanned")
            if height * width > 1:
                yield (top, left), (top + height - 1, left + width - 1)
            left += count(cell, "columns-repeated")
        top += count(row, "rows-repeated")
