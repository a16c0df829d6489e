"""A line across a pane, with words at its two ends."""

from collections.abc import Sequence

from gm_console.ui.lines import Line, Span, clipped, line, width_of


def divider(left: Sequence[Span], right: Sequence[Span], width: int, stroke: str = "─") -> Line:
    start = clipped([Span(f" {stroke * 2} ", "faint"), *left, Span(" ")], width - width_of(right) - 1)
    return line(*start, Span(stroke * (width - 1 - width_of([*start, *right])), "faint"), *right)
