"""The result of a roll that matters, to be read at a glance."""

from collections.abc import Sequence
from typing import NamedTuple

from gm_console.ui.lines import Cell, Span

Row = Sequence[Cell | Sequence[Cell]]


class Card(NamedTuple):
    """The `verdict` comes first. The rows of each of the `tables` line up, and the last cell of a row wraps."""

    title: str
    verdict: Span = Span("")
    tables: Sequence[Sequence[Row]] = ()
