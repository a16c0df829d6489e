"""A titled table of text, and its layout in columns."""

from collections.abc import Sequence
from textwrap import wrap
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

_NARROWEST = 24


class Table(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]

    def lines(self, width: int = 78) -> list[str]:
        """Returns the header, if there is one, and then the rows. A long last cell wraps within its own column."""
        rows = [self.header, *self.rows] if self.header else self.rows
        widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
        lines = []
        for *cells, last in rows:
            start = "".join(set_cell_size(cell, size + 2) for cell, size in zip(cells, widths, strict=False))
            first, *rest = wrap(last, max(width - cell_len(start), _NARROWEST), break_on_hyphens=False) or [""]
            lines += [(start + first).rstrip(), *(" " * cell_len(start) + more for more in rest)]
        return lines

    def __str__(self) -> str:
        return "\n".join([self.title, *(f"  {line}" for line in self.lines())])
