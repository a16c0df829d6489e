"""The result of a roll that matters, to be read at a glance."""

from collections.abc import Sequence
from typing import NamedTuple

from gm_console.ui.lines import Cell, Span


class DieFace(NamedTuple):
    """One that `counts` is an odd face, a hit, or a save that was made."""

    face: int
    counts: bool


CardRow = Sequence[Cell | Sequence[Cell | DieFace]]


class Card(NamedTuple):
    """The `verdict` comes first. The rows of each of the `tables` line up, and the last cell of a row wraps.

    The dice of the first table are drawn large if there is room.
    """

    title: str
    verdict: Span = Span("")
    tables: Sequence[Sequence[CardRow]] = ()
