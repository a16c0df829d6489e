"""A titled table of text, and its layout in columns."""

from collections.abc import Sequence
from textwrap import wrap
from typing import NamedTuple

_NARROWEST = 24


class Table(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]

    def lines(self, width: int = 78) -> list[str]:
        """The header, if there is one, then the rows. A long last cell goes on under itself."""
        rows = [self.header, *self.rows] if self.header else self.rows
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = []
        for *cells, last in rows:
            start = "".join(cell.ljust(size + 2) for cell, size in zip(cells, widths, strict=False))
            first, *rest = wrap(last, max(width - len(start), _NARROWEST), break_on_hyphens=False) or [""]
            lines += [(start + first).rstrip(), *(" " * len(start) + more for more in rest)]
        return lines

    def __str__(self) -> str:
        return "\n".join([self.title, *(f"  {line}" for line in self.lines())])
