"""Reads and writes the rows of a table to roll on, one a line: `1-2 Skeletons`."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from gm_console.dice.notation import Formula
from gm_console.model import limits
from gm_console.model.adventure import MOST_ROWS, TableRow
from gm_console.model.refusal import Refusal

# The numbers that a row is for: `3`, `1-2`, `1, 2`, `96-00`, `12+`, `2 or less`.
SPAN = (
    r"(?i)(?P<upto>≤ ?|<= ?)?(?P<low>\d{1,4})(?:(?: ?[-–—] ?|, ?| to )(?P<high>\d{1,4})(?![\dd]))?"
    r"(?:(?P<up>\+| or more| o più)|(?P<down> or less| o meno))?[.):]?"
)


def read(lines: Iterable[str], dice: Formula) -> tuple[TableRow, ...]:
    """Reads the rows of a table that is rolled with `dice`, and returns them in order.

    Two rows for the same roll are refused, but a roll with no row is allowed.
    """
    rows = sorted((_row(line.strip(), dice) for line in lines if line.strip()), key=lambda row: row.low)
    if not 0 < len(rows) <= MOST_ROWS:
        raise Refusal("A table has 1 to {limit} rows, such as “1-2 Skeletons”, one a line.", limit=MOST_ROWS)
    for before, row in pairwise(rows):
        if row.low <= before.high:
            raise Refusal("Two rows are for {number}.", number=row.low)
    return tuple(rows)


def _row(line: str, dice: Formula) -> TableRow:
    def number(digits: str) -> int:
        """Reads 0 as the highest roll, since percentile dice show 100 as 00, and a d10 shows 10 as 0."""
        return int(digits) or (dice.highest if dice.lowest else 0)

    unnumbered = Refusal("The row “{text}” does not start with its number, or a range such as 1-2.", text=line)
    found = re.match(rf"{SPAN}(?:\s+|$)", line)
    if not found:
        raise unnumbered
    low, high = number(found["low"]), number(found["high"] or found["low"])
    if found["upto"] or found["down"]:
        low = min(low, dice.lowest)
    if found["up"]:
        high = max(high, dice.highest)
    if low > high:
        raise unnumbered
    text = line[found.end() :]
    limits.check_length(text, limits.NOTE)
    return TableRow(low, high, text)


def without_span(line: str) -> str:
    """Returns the line without the row's number or range at its start."""
    found = re.match(rf"{SPAN} ", line)
    return line[found.end() :] if found else line


def span(row: TableRow) -> str:
    return str(row.low) if row.low == row.high else f"{row.low}-{row.high}"


def written(rows: Sequence[TableRow]) -> str:
    """Returns the rows as `read` takes them. The full stop keeps `3. -1 to hit` from reading as a range."""
    return "\n".join(f"{span(row)}. {row.text}".rstrip() for row in rows)
