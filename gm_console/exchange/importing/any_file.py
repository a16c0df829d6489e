"""Recognising the kind of an imported file, and turning it into commands that add its party, monsters or adventure."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from gm_console.exchange.import_report import Finding, Import, ProgressCallback, ignore_progress, joined
from gm_console.exchange.importing import foundry, grid, monster_import, party_import, price_import
from gm_console.exchange.importing.adventure_import import AdventureFile
from gm_console.exchange.importing.grid import Grid
from gm_console.exchange.importing.source_file import decode, read_bytes
from gm_console.model.refusal import Phrase, Refusal
from gm_console.model.spelling import printable
from gm_console.model.state import State
from gm_console.reading.markup import SourceRow
from gm_console.reading.stat_lines import ascending_scale, in_tables
from gm_console.reading.stat_lines.in_prose import StatBlock
from gm_console.rules.tables import tables_for

MOST_LINES = 100_000

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_PDF = b"%PDF-"


def read_import(
    path: Path, state: State, progress: ProgressCallback = ignore_progress, ac_from: int | None = None
) -> Import:
    """Reads a file by its content, whatever its name. The result has no commands if the campaign has it all already.

    `ac_from` is where the ascending armour classes of its monsters count from, if the master has said.
    """
    data = read_bytes(path)
    text, encoding = (None, "") if data.startswith((_ZIP, _OLD_OFFICE, _PDF)) else decode(data, path)
    try:
        if text is None:
            return _from_binary(data, state, progress, ac_from)
        found = from_text(text, path.name, state, progress, ac_from)
    except Refusal as why:
        raise Refusal("Nothing was imported from {file}. {why}", file=path, why=why) from None
    found.report.extend(_guessed_accents(text, encoding))
    return found


def _guessed_accents(text: str, encoding: str) -> Iterator[Phrase]:
    """Yields a word for the master to check, if the file is not Unicode.

    The same bytes are `Díaz` in Mac Roman and `D’az` in Windows-1252, so the encoding of a short file is a guess.
    """
    if text.isascii() or encoding.lower().startswith("utf"):
        return
    word = next(word for word in re.split(r'[ \t\r\n,;"]', text) if not word.isascii())
    yield Phrase(
        "It was read as {encoding}. If “{word}” is misspelt, save the file as UTF-8 and import that instead.",
        encoding=encoding,
        word=printable(word[:40]),
    )


def _from_binary(data: bytes, state: State, progress: ProgressCallback, ac_from: int | None) -> Import:
    from gm_console.exchange.importing.workbook import read as read_workbook  # Slow to load, and seldom needed.

    if data.startswith(_PDF):
        raise Refusal("It is a PDF. Copy its text into a text file, and import that.")
    if data.startswith(_OLD_OFFICE):
        raise Refusal("It is an old or password-protected Office file. Save it as xlsx, ods or CSV.")
    book = read_workbook(data)
    return joined(_from_workbook(book.sheets, state, progress, ac_from), Import([], book.report))


def _from_workbook(
    sheets: dict[str, list[SourceRow]], state: State, progress: ProgressCallback, ac_from: int | None
) -> Import:
    """Imports every sheet of monsters or of prices, and as the party the sheet with the most known columns."""
    monsters = {name: blocks for name, rows in sheets.items() if (blocks := grid.monsters(rows))}
    prices = {name: rows for name, rows in sheets.items() if name not in monsters and price_import.is_price_list(rows)}
    parties = {name: grid.under_header(rows) for name, rows in sheets.items() if name not in (*monsters, *prices)}
    chosen, party = max(parties.items(), key=lambda sheet: len(sheet[1].places) if sheet[1] else 0, default=("", None))
    if not monsters and not party and not prices:
        raise Refusal(
            "No sheet has a header row, with “name” and other columns such as “class” and “hp”, or “AC” and “HD”."
        )
    blocks = [block for blocks in monsters.values() for block in blocks]
    found = joined(
        _party_and_monsters(party, blocks, state, progress, ac_from) if party or blocks else Import([], []),
        price_import.read(list(prices.values()), state, progress),
    )
    read = [chosen, *monsters, *prices] if party else [*monsters, *prices]
    if others := [name for name in sheets if name not in read]:
        found.report.append(Phrase("Read the sheet “{name}”, and not: {others}.", name=read, others=others))
    return found


def _party_and_monsters(
    party: Grid | None, monsters: list[StatBlock], state: State, progress: ProgressCallback, ac_from: int | None
) -> Import:
    members = [party_import.read(party, state, progress)] if party else []
    return _unless_empty(joined(*members, monster_import.read(monsters, state, progress, ac_from)[0]))


def from_text(
    text: str, name: str, state: State, progress: ProgressCallback = ignore_progress, ac_from: int | None = None
) -> Import:
    """Imports Foundry JSON, CSV, or a document of prose or Markdown. `name` is the file's name."""
    if not text.strip():
        raise Refusal("It is empty.")
    if foundry.is_json(text):
        return _party_and_monsters(*foundry.read(text, tables_for(state.world.overrides)), state, progress, ac_from)
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise Refusal("It is past the limit of {limit} lines for an import.", limit=MOST_LINES)
    ac_from = ac_from or ascending_scale.of_named_game(f"{name}\n{text}")
    document = AdventureFile(_tidy(text), printable(name))
    if rows := grid.rows_of(text, titled=not document.spans):
        monsters = grid.monsters(rows)
        if not monsters and price_import.is_price_list(rows):
            return _unless_empty(price_import.read([rows], state, progress))
        return _party_and_monsters(None if monsters else grid.under_header(rows), monsters, state, progress, ac_from)
    tables = [table for table in document.text.tables if _is_party(table)]
    party_rows = tables.pop(0) if tables and not document.is_adventure else []
    found = document.read(state, progress, ac_from, [row.number for row in party_rows])
    if party_rows and (party := grid.under_header(party_rows)):
        found = joined(party_import.read(party, state, progress), found)
    for header, *_rows in tables:
        found.report.append(
            Phrase(
                "The characters on line {number} are left out. Import them from a file of their own.",
                number=header.number,
            )
        )
    return _unless_empty(found)


def _is_party(table: list[SourceRow]) -> bool:
    """Returns whether a table in a document lists the party, which takes a column such as class or hit points.

    A table with only names, races, notes and the like more likely lists the adventure's townsfolk.
    """
    known = grid.party_columns(table[0]) if len(table) > 1 and not in_tables.names_monsters(table[0].cells) else set()
    return bool(known - {"name", "notes", "race", "status", "level", "role", "gear"})


def _tidy(text: str) -> str:
    """Normalises line ends, accents and ligatures, and removes invisible marks left by PDFs and word processors."""
    text = re.sub("\r\n?|[\u2028\u2029\x85\x0b]", "\n", text).replace("\xa0", " ")
    text = re.sub("[\x00-\x08\x0c-\x1f\x7f-\x9f\xad\u200b\ufeff\u202a-\u202e\u2066-\u2069]", "", text)
    # A combining accent at the start of a line would join the `n` of the `\n` that stands for a line break in a
    # command.
    text = re.sub("(?m)^[\u0300-\u036f]+", "", text)
    return unicodedata.normalize("NFC", re.sub("[ﬀ-ﬆ]", lambda found: unicodedata.normalize("NFKC", found[0]), text))


def _unless_empty(found: Import) -> Import:
    """Returns the import, or refuses it if nothing was found, with the reasons for anything that was left out."""
    if found.lines or any(isinstance(phrase, Finding) for phrase in found.report):
        return found
    if found.report:
        raise Refusal("{why:semicolons}", why=found.report[:5])
    raise Refusal(
        "It has no room, no table to roll on and no stat line, and no header row with “name” and other columns "
        "such as “class” and “hp”. A room starts at a heading such as “## 3. Ossuary”, "
        "and a party has one character a row."
    )
