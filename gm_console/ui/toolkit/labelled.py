"""Lays out text in two columns, with labels on the left, as on a creature's sheet."""

from collections.abc import Sequence
from functools import lru_cache

from rich.cells import cell_len

from gm_console.text.sheet_text import GAP
from gm_console.ui.toolkit.lines import Cell, Line, Span, Style, columns, fit, line, width_of, wrap

_GRID_FROM = 5


def labelled(rows: Sequence[tuple[str, str]], width: int) -> list[Line]:
    """Returns the lines for some pairs of a label and its text."""
    size = label_width([label for label, _text in rows], width)
    return [row for label, text in rows for row in with_label(label, size, laid_out(text, text_width(size, width)))]


def label_width(labels: Sequence[str], width: int) -> int:
    return min(max(map(cell_len, labels), default=0), width // 3)


def text_width(label: int, width: int) -> int:
    """Returns the width left for text beside labels that are `label` cells wide."""
    return max(width - label - 4, 4)


def with_label(label: str, size: int, rows: Sequence[Line]) -> list[Line]:
    """Returns the rows indented by a column of `size` cells, with the label in that column on the first row."""
    return [line(Span(f" {fit('' if index else label, size)}  ", "dim"), *row.spans) for index, row in enumerate(rows)]


@lru_cache(maxsize=64)
def laid_out(text: str, width: int, style: Style = "plain") -> list[Line]:
    """Wraps a text whose parts are separated by `GAP`, breaking between parts where possible.

    Many short parts that do not fit on one line, such as the six ability scores, go in columns.
    """
    parts = text.split(GAP)
    if len(parts) >= _GRID_FROM and cell_len(text) > width:
        for count in (3, 2):
            grid = [[Span(part, style) for part in parts[at : at + count]] for at in range(0, len(parts), count)]
            if sum(max(map(cell_len, parts[column::count])) + 3 for column in range(count)) - 3 <= width:
                return [line(*row) for row in columns(grid, width, gap=3)]
    rows: list[list[Cell]] = []
    for part in parts:
        if rows and width_of([*rows[-1], GAP, part]) <= width:
            rows[-1] += [Span(GAP, "dim"), Span(part, style)]
        else:
            rows += [list(row.spans) for row in wrap([Span(part, style)], width)]
    return [line(*row) for row in rows]
