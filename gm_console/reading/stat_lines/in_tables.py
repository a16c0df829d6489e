"""Finds monsters in a table: one in each row, one in each column, or a single one whose fields are the rows."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from gm_console.model.refusal import Refusal
from gm_console.reading.lexer import TABLE_DICE
from gm_console.reading.markup import SourceLine, SourceRow
from gm_console.reading.stat_lines import stat_labels
from gm_console.reading.stat_lines.in_prose import StatBlock
from gm_console.reading.stat_lines.recognising import label_kind

DICE_HEADING = rf"(?i)(?:(?:roll|tiro|tira) )?\(?({TABLE_DICE}(?: ?[+-] ?\d{{1,2}})?)\)?(?: roll)?"
# The dates that a spreadsheet makes of `1-1`, `1/2` or `19/27`.
DATE = r"\d{4}-\d\d-\d\d.*|\d\d?[/.-]\d\d?[/.-]\d{2,4}|\d\d?[ /-][^\W\d]{3}|[^\W\d]{3}[ /-]\d\d"

SUM = r"(?i)(?:totals?|total[ei]|tot|sum|somma|average|media)[.:]*"

_NAME_HEADING = (
    r"(?i)(?:(?:monster|creature) )?name|nome(?: (?:del )?mostro)?|monsters?|mostr[oi]|creatur[ae]s?|foes?|nemic[oi]"
)
# A table with one of these columns lists player characters, and not monsters.
_PARTY_HEADING = r"(?i)classe?|player|giocatore|role|ruolo"
_NEGATIVE_AC = r"\(\d(?:[.,]00?)?\)"
_NOTHING = ("", "-", "–", "—", "n/a")


def label(heading: str) -> str | None:
    """Returns the stat line's label for a column's heading, or None if the heading names no field."""
    heading = re.sub(r" ?[(\[].*", "", heading[:60].replace("_", " ")).strip(" .:°")
    synonym = next(
        (word for pattern, word in stat_labels.COLUMN_SYNONYMS if re.fullmatch(pattern, heading.lower())), None
    )
    return synonym or (heading if label_kind(heading) else None)


def signed(cell: str) -> str:
    """Turns a negative number as accountants write it, `(1)` or `1-`, into `-1`."""
    found = re.fullmatch(r"\((\d+)(?:[.,]00?)?%?\)|(\d+)(?:[.,]00?)?%? ?[-−]", cell)
    return f"-{found[1] or found[2]}" if found else cell


def names_monsters(headings: Sequence[str]) -> bool:
    """Says whether these are the headings of a table of monsters."""
    if any(re.fullmatch(_PARTY_HEADING, heading) for heading in headings):
        return False
    kinds = {label_kind(label(heading) or "") for heading in headings}
    return ("hd" in kinds and len(kinds) > 1) or ("hp" in kinds and bool(kinds & {"damage", "attacks"}))


def block(number: int, name: str, values: Iterable[tuple[str, str]]) -> StatBlock:
    """Builds the stat block of the monster `name` on line `number`, from pairs of a heading and a value.

    Pairs that are no stat field become the block's description.
    """
    fields, about, fault = [], [], None
    for heading, value in values:
        value, field = re.sub(r"^(-?\d+)[.,]00?$", r"\1", " ".join(value.split())), label(heading)
        if value.lower() in _NOTHING:
            continue
        if not field or label_kind(field) == "prose":
            about.append(f"{heading}: {value}" if heading else value)
            continue
        if label_kind(field) in ("hd", "damage") and re.fullmatch(DATE, value):
            fault = Refusal(
                "The spreadsheet made the date “{text}” of {name}. Format it as text.", text=value, name=field
            )
        # Only in an armour class can `(1)` be a negative number. Elsewhere books use brackets, as for a lair's count.
        if not value.startswith("(") or (label_kind(field) == "ac" and re.fullmatch(_NEGATIVE_AC, value)):
            value = signed(value)
        fields.append(f"{field}: {value.replace(';', ',')}")
    name = " ".join(name.replace(":", " ").split())
    return StatBlock(number, f"{name}: {'; '.join(fields)}", "; ".join(about), fault)


def by_row(header: SourceRow, rows: Sequence[SourceRow]) -> Iterator[StatBlock] | None:
    """Returns a stat block for each row of a table of monsters.

    Returns None unless the header has stat fields and a column for the names.
    """
    others = [n for n, cell in enumerate(header.cells) if not label(cell) and not re.fullmatch(DICE_HEADING, cell)]
    place = next(
        (n for n in others if re.fullmatch(_NAME_HEADING, header.cells[n].strip(" :"))), others[0] if others else None
    )
    if place is None or not names_monsters(header.cells):
        return None
    kept = [n for n, cell in enumerate(header.cells) if n != place and not re.fullmatch(DICE_HEADING, cell)]
    padded = (SourceRow(row.number, row.cells + [""] * (len(header.cells) - len(row.cells))) for row in rows)
    return (
        block(number, cells[place], ((header.cells[n], cells[n]) for n in kept))
        for number, cells in padded
        # A title inside the table fills one cell.
        if cells != header.cells and sum(map(bool, cells)) > 1 and not re.fullmatch(SUM, cells[place])
    )


def by_column(rows: Sequence[SourceRow]) -> Iterator[StatBlock] | None:
    """Returns a stat block for each column of a table with labels down its side and monsters' names along its top.

    Returns None for any other table.
    """
    columns = [list(column) for column in zip_longest(*(row.cells for row in rows), fillvalue="")]
    if len(columns) < 3 or label(columns[0][0]) or any(map(label, columns[2][1:3])):
        return None
    header, *monsters = (SourceRow(rows[0].number, column) for column in columns)
    blocks = by_row(header, monsters)
    return None if blocks is None else (found._replace(last=rows[-1].number) for found in blocks)


def as_lines(rows: Sequence[SourceRow]) -> Iterator[SourceLine]:
    """Yields a table's rows as plain lines, so that a stat line in them can be found as in prose."""
    header, *body = rows
    if names_monsters(header.cells) and all(map(label, filter(None, header.cells))):
        rows = [
            SourceRow(row.number, [cell for pair in zip(header.cells, row.cells, strict=False) for cell in pair])
            for row in body
        ]
    for number, cells in rows:
        parts = (
            f"{cell.rstrip(':')}: " if len(cell) > 1 and label_kind(cell) else f"{cell}; " for cell in cells if cell
        )
        yield SourceLine(number, "".join(parts).rstrip("; "))
