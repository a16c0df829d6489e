"""Finding the rows that an xlsx or ods file hides, by hand or with a filter."""

import io
import zipfile
from collections.abc import Iterator
from xml.etree import ElementTree

ODS_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_XLSX_LINKS = "xl/_rels/workbook.xml.rels"


def by_sheet(data: bytes) -> dict[str, list[range]]:
    """Returns the numbers of the hidden rows, counted from 1, by the name of their sheet."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "content.xml" in archive.namelist():
            tables = ElementTree.fromstring(archive.read("content.xml")).iter(f"{ODS_TABLE}table")
            return {table.get(f"{ODS_TABLE}name", ""): list(_in_ods(table)) for table in tables}
        parts = _xlsx_parts(archive)
        hidden = {part: list(_in_xlsx(archive.read(part))) for part in set(parts.values())}
        return {name: hidden[part] for name, part in parts.items()}


def _in_ods(table: ElementTree.Element) -> Iterator[range]:
    number = 1
    for row in table.iter(f"{ODS_TABLE}table-row"):
        repeats = max(int(row.get(f"{ODS_TABLE}number-rows-repeated", 1)), 1)
        if row.get(f"{ODS_TABLE}visibility") in ("collapse", "filter"):
            yield range(number, number + repeats)
        number += repeats


def _xlsx_parts(archive: zipfile.ZipFile) -> dict[str, str]:
    """Returns the path in the archive of each sheet, by the sheet's name."""
    paths = {path.lower(): path for path in archive.namelist()}
    if _XLSX_LINKS not in paths:
        return {}
    links = ElementTree.fromstring(archive.read(paths[_XLSX_LINKS]))
    targets = {link.get("Id"): link.get("Target", "").lower().lstrip("/").removeprefix("xl/") for link in links}
    parts = {}
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        if path := paths.get(f"xl/{targets.get(link)}"):
            parts[sheet.get("name", "")] = path
    return parts


def _in_xlsx(sheet: bytes) -> Iterator[range]:
    if b"hidden" not in sheet:
        return
    number = 0
    for row in ElementTree.fromstring(sheet).iterfind("{*}sheetData/{*}row"):
        number = int(row.get("r", number + 1))
        if row.get("hidden") in ("1", "true"):
            yield range(number, number + 1)
