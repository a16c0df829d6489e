"""Measuring an xlsx or ods file before it is read: a few bytes can declare a billion cells."""

import io
import re
import zipfile
from xml.parsers import expat

from gm_console.exchange.importing import grid
from gm_console.model import limits
from gm_console.model.refusal import Refusal

_UNPACKED_BYTES = 5 * limits.IMPORT_BYTES
# Empty rows count here, since the reader holds them in memory too.
_LAST_ROW = 2 * grid.MOST_ROWS
_CELLS = 500_000
# The limit on the number of cells times the longest text, since every cell could refer to that text.
_CHARACTERS = 500_000_000
_REFERENCE = re.compile(r"([A-Za-z]{1,7})([0-9]{1,10})")


def _too_large() -> Refusal:
    return Refusal("It unpacks to more than an import can hold. Save the one sheet alone, or as CSV.")


def measure(data: bytes) -> None:
    """Raises a Refusal if the workbook is too large, and the zip or XML library's error if it is no workbook."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > _UNPACKED_BYTES:
            raise _too_large()
        if not {"xl/workbook.xml", "content.xml"} & set(archive.namelist()):
            raise zipfile.BadZipFile
        extent = _Extent()
        for part in archive.infolist():
            if part.filename.lower().endswith(".xml") and part.file_size:
                with archive.open(part) as content:
                    extent.parser().ParseFile(content)


class _Extent:
    """Tracks the row, column and text length while the XML is parsed, and refuses as soon as one is too large."""

    def __init__(self) -> None:
        self._row = self._column = self._row_repeats = self._column_repeats = 0
        self._cells = self._length = self._longest = 0

    def parser(self) -> expat.XMLParserType:
        self._row = self._column = self._length = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start_element
        parser.CharacterDataHandler = lambda text: self._add_text(len(text))
        return parser

    def _start_element(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "table":
                self._row = 0
            case "row" | "table-row":
                self._row_repeats = int(attributes.get("table:number-rows-repeated", 1))
                self._row, self._column = int(attributes.get("r", self._row + self._row_repeats)), 0
            case "c" | "table-cell" | "covered-table-cell":
                self._start_cell(attributes)
            case "v" | "is" | "p" if self._column:
                self._count_value()
            case "si":
                self._length = 0
            case "s":
                self._add_text(int(attributes.get("text:c", 1)))
            case "sst" if int(attributes.get("uniqueCount", 0)) > _CELLS:
                raise _too_large()

    def _start_cell(self, attributes: dict[str, str]) -> None:
        self._column_repeats, self._length = int(attributes.get("table:number-columns-repeated", 1)), 0
        self._column += self._column_repeats
        if found := _REFERENCE.fullmatch(attributes.get("r", "")):
            self._row, self._column = int(found[2]), 0
            for letter in found[1].upper():
                self._column = self._column * 26 + ord(letter) - ord("A") + 1
        if any(name.startswith("office:") for name in attributes):
            self._add_text(len(attributes.get("office:string-value", "")))
            self._count_value()

    def _count_value(self) -> None:
        if self._row > _LAST_ROW:
            raise grid.too_long()
        if self._column > grid.WIDEST:
            raise grid.too_wide()
        self._cells += self._row_repeats * self._column_repeats
        self._add_text(0)

    def _add_text(self, characters: int) -> None:
        self._length += characters
        self._longest = max(self._longest, self._length)
        if self._cells > _CELLS or self._longest * max(self._cells, 100) > _CHARACTERS:
            raise _too_large()
