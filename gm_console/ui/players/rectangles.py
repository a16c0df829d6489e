"""Rectangles of text, which the players' screen frames and sets side by side."""

from collections.abc import Sequence

from gm_console.ui.toolkit.frames import ROUNDED, Box
from gm_console.ui.toolkit.lines import Cell, Span, Style, clipped, width_of, wrap

SpanRow = Sequence[Cell]
Rectangle = list[list[Span]]

# The width that a frame takes: its side and a space, at the left and at the right.
MARGINS = 4


def filled(row: SpanRow, width: int) -> list[Span]:
    """Cuts or pads the row to exactly `width`."""
    kept = clipped(row, width)
    return [*kept, Span(" " * (width - width_of(kept)))]


def centred(row: SpanRow, width: int) -> list[Span]:
    return filled([" " * ((width - width_of(row)) // 2), *row], width)


def wrapped(row: SpanRow, width: int, indent: int = 0) -> list[SpanRow]:
    """Wraps the row, and strips the trailing spaces, which would count against each line's width."""
    rows = (line.spans for line in wrap(row, width, indent) if line.spans)
    return [[*spans[:-1], spans[-1]._replace(text=spans[-1].text.rstrip())] for spans in rows]


def block(rows: Sequence[SpanRow], width: int, height: int) -> Rectangle:
    """Cuts or pads the rows to exactly `width` by `height`."""
    return [filled(row, width) for row in [*rows, *[()] * (height - len(rows))][:height]]


def beside(*blocks: Rectangle) -> Rectangle:
    return [[span for row in rows for span in row] for rows in zip(*blocks, strict=True)]


def framed(
    title: Span,
    rows: Sequence[SpanRow],
    width: int,
    height: int,
    style: Style = "faint",
    foot: str = "",
    box: Box = ROUNDED,
) -> Rectangle:
    """Returns the rows inside a frame, which has `title` on its top edge and `foot` on its bottom edge."""

    def padded(label: Span) -> list[Span]:
        return clipped([label._replace(text=f" {label.text} ")], width - MARGINS) if label.text else []

    inside = block(rows, width - MARGINS, height - 2)
    sides = [box.between_sides(row, style, padding=1) for row in inside]
    return [box.top(width, style, padded(title)), *sides, box.bottom(width, style, padded(Span(foot, "dim")))][:height]


def in_columns(rows: Sequence[SpanRow], width: int, height: int, count: int) -> Rectangle:
    """Arranges the rows in `count` columns, filling each from the top. If 3 are left out, the last row reads `+3`."""
    room = height * count
    if len(rows) > room:
        rows = [*rows[: room - 1], [Span(f"+{len(rows) - room + 1}", "dim")]]
    each = -(-len(rows) // count)
    return beside(*(block(rows[n * each : (n + 1) * each], width // count, each) for n in range(count)))


def shares(width: int, count: int) -> list[int]:
    """Divides `width` into `count` widths that differ by one at most."""
    return [(width + n) // count for n in range(count)]
