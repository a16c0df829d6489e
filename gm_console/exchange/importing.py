"""A file that a user brings, into the commands that add its party or its monsters."""

from pathlib import Path
from typing import NamedTuple

from gm_console.exchange import bestiary, grid, party_reading
from gm_console.exchange.source import read_bytes, read_text
from gm_console.model.refusal import Phrase, Refusal
from gm_console.model.state import State
from gm_console.rules.tables import tables_for

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


class Import(NamedTuple):
    """`lines` are to be played as one step. `report` tells what was found, left out, and left to the dice."""

    lines: list[str]
    report: list[Phrase]


def read_import(path: Path, state: State) -> Import:
    """The content tells a party from monsters, whatever the file is called. Any fault refuses the whole file."""
    data = read_bytes(path)
    text = None if data.startswith((_ZIP, _OLD_OFFICE)) else read_text(path)
    try:
        return _workbook(data, state) if text is None else _text(text, state)
    except Refusal as why:
        raise Refusal("Nothing was imported from {file}. {why}", file=path, why=why) from None


def _workbook(data: bytes, state: State) -> Import:
    from gm_console.exchange.workbook import sheets  # Slow to load, and only a workbook needs it.

    if data.startswith(_OLD_OFFICE):
        raise Refusal("It is an old or password-protected Office file. Save it as xlsx, ods or CSV.")
    found = {name: rows for name, rows in sheets(data).items() if rows}
    tables = {name: table for name, rows in found.items() if (table := grid.under_header(rows))}
    if not tables:
        raise Refusal("No sheet has a header row, with “name” and other columns such as “class” and “hp”.")
    chosen = max(tables, key=lambda name: tables[name].known)
    lines, report = party_reading.read(tables[chosen], state)
    if others := [name for name in found if name != chosen]:
        report.append(Phrase("Read the sheet “{name}”, and not: {others}.", name=chosen, others=others))
    return Import(lines, report)


def _text(text: str, state: State) -> Import:
    if not text.strip():
        raise Refusal("It is empty.")
    if table := grid.from_text(text):
        return Import(*party_reading.read(table, state))
    lines, report = bestiary.read(text, tables_for(state.world.overrides), state.bestiary)
    if not lines:
        raise Refusal(
            "It has no stat line, and no header row with “name” and other columns such as “class” and “hp”. "
            "A party has one character a row."
        )
    return Import(lines, report)
