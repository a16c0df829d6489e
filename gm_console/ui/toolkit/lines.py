"""Lines of styled text, and the functions that cut, wrap and align them.

Lines hold no markup, so whatever a user types is shown as typed. Widths are counted in terminal cells.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import accumulate, chain
from typing import Literal, NamedTuple, get_args

from rich.cells import cell_len, chop_cells, set_cell_size

from gm_console.ui.toolkit.clicks import Click

Style = Literal[
    "plain",
    "dim",
    "faint",
    "strong",
    "accent",
    "good",
    "warn",
    "danger",
    "secret",
    "caret",
    "field",
    "alarm",
    "edge",
    "example",
    "italic",
    "qr",
]
# A banner is a background that sets the colour of its text too, whatever the style of each span.
Banner = Literal["alarm", "grave", "triumph", "caution"]
Background = Literal["plain", "cursor", "idle", Banner]
STYLES: tuple[str, ...] = tuple(dict.fromkeys((*get_args(Style), *get_args(Background))))


class Span(NamedTuple):
    """A span is a run of text in one style. `press` says what a click on that text does."""

    text: str
    style: Style = "plain"
    press: Click | None = None


class Line(NamedTuple):
    """A row of spans on one background. `press` says what a click does where the span has no `press` of its own."""

    spans: tuple[Span, ...] = ()
    background: Background = "plain"
    press: Click | None = None

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)

    def press_at(self, column: int) -> Click | None:
        """Returns what a click at that column does: the `press` of the span there, or else that of the line."""
        for span in self.spans:
            column -= cell_len(span.text)
            if column < 0:
                return span.press or self.press
        return self.press


Cell = Span | str

BLANK = Line()


def span(cell: Cell) -> Span:
    return Span(cell) if isinstance(cell, str) else cell


def line(*cells: Cell, background: Background = "plain", press: Click | None = None) -> Line:
    return Line(tuple(map(span, cells)), background, press)


def width_of(cells: Iterable[Cell]) -> int:
    return sum([cell_len(cell if isinstance(cell, str) else cell.text) for cell in cells])


def cut(text: str, width: int) -> str:
    """Shortens the text to `width`, ending it with an ellipsis, if it is too long."""
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1) + "…" if width > 0 else ""


def fit(text: str, width: int) -> str:
    """Cuts or pads the text to exactly `width`."""
    return set_cell_size(cut(text, width), max(width, 0))


def fit_name(name: str, width: int) -> str:
    """Cuts or pads a name to exactly `width`, keeping the number that tells foes apart: `Hobgo… 12`."""
    stem, _space, number = name.rpartition(" ")
    if cell_len(name) > width > len(number) + 2 and number.isdigit():
        name = f"{cut(stem, width - len(number) - 1)} {number}"
    return fit(name, width)


def clipped(cells: Iterable[Cell], width: int) -> list[Span]:
    """Returns as much of the cells as fits in `width`, with an ellipsis where a cell is cut."""
    spans = []
    for cell in map(span, cells):
        size = cell_len(cell.text)
        spans.append(cell if size <= width else cell._replace(text=cut(cell.text, width)))
        width -= size
    return spans


def whole_items(items: Sequence[Sequence[Cell]], width: int) -> list[Span]:
    """Returns as many whole items as fit, then an ellipsis if any is left out.

    The first is cut rather than left out.
    """
    ends = list(accumulate(map(width_of, items)))
    if not ends or ends[-1] <= width:
        return [*map(span, chain(*items))]
    more = Span(" …", "dim")
    count = max(bisect_right(ends, width - width_of([more])), 1)
    return clipped([*chain(*items[:count]), more], width)


def apart(left: Sequence[Cell], right: Sequence[Cell], width: int) -> list[Span]:
    """Returns a row with `left` and `right` against its two ends. If they do not both fit, `left` is cut."""
    kept = clipped(left, width - width_of(right) - 1)
    return [*kept, Span(" " * (width - width_of(kept) - width_of(right))), *map(span, right)]


def wrap(cells: Iterable[Cell], width: int, indent: int = 0) -> list[Line]:
    """Breaks the cells into lines, at spaces where possible. Lines after the first are indented by `indent`.

    A cell of up to half a line moves to the next line whole, instead of being broken.
    """
    room = max(width - indent, 2)
    rows: list[list[Span]] = [[]]
    used = 0
    for cell in map(span, cells):
        whole = cell_len(cell.text) <= max(width - used, room // 2)
        for piece in [cell.text] if whole else _pieces(cell.text, room):
            if used > indent and used + cell_len(piece.rstrip()) > width:
                rows.append([Span(" " * indent)])
                used, piece = indent, piece.lstrip()
            rows[-1].append(cell._replace(text=piece))
            used += cell_len(piece)
    return [Line(tuple(row)) for row in rows]


def _pieces(text: str, room: int) -> list[str]:
    """Splits the text into words, each with its trailing space, and chops any word that is wider than `room`."""
    words = re.split("(?<= )", text)
    return [piece for word in words for piece in ([word] if cell_len(word) <= room + 1 else chop_cells(word, room))]


def column_widths(rows: Sequence[Sequence[Cell]], width: int, gap: int = 2) -> list[int]:
    """Returns the width of each column. If the rows are too wide, the widest columns are narrowed."""
    count = max(map(len, rows), default=0)
    widths = [max((cell_len(span(row[n]).text) for row in rows if n < len(row)), default=0) for n in range(count)]
    widths = [min(size, width) for size in widths]
    for _ in range(sum(widths) + gap * (sum(map(bool, widths)) - 1) - width):
        widths[widths.index(max(widths))] -= 1
    return widths


def aligned(row: Sequence[Cell], widths: Sequence[int], gap: int = 2) -> list[Span]:
    """Returns a row with each cell cut or padded to its column's width. Columns of no width are left out."""
    cells = zip(map(span, row), widths, strict=False)
    return [cell._replace(text=fit(cell.text, size) + " " * gap) for cell, size in cells if size > 0]


def columns(rows: Sequence[Sequence[Cell]], width: int, gap: int = 2) -> list[list[Span]]:
    """Returns the rows with their cells aligned in columns."""
    widths = column_widths(rows, width, gap)
    return [aligned(row, widths, gap) for row in rows]


def bar(share: Fraction, width: int, style: Style) -> list[Span]:
    """Returns a bar with `share` of it filled. Rounding never makes the bar look empty, or full, when it is not."""
    if share <= 0:
        filled = 0
    elif share >= 1:
        filled = width
    else:
        filled = min(max(round(share * width), 1), width - 1)
    return [Span("━" * filled, style), Span("┄" * (width - filled), "faint")]


def divider(left: Sequence[Span], right: Sequence[Span], width: int, stroke: str = "─") -> Line:
    """Returns a horizontal rule with the `left` spans near its start and the `right` spans at its end."""
    start = clipped([Span(f" {stroke * 2} ", "faint"), *left, Span(" ")], width - width_of(right) - 1)
    return line(*start, Span(stroke * (width - 1 - width_of([*start, *right])), "faint"), *right)
