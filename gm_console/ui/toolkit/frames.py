"""Box frames: those of the console's panes, of the dice on a card, and of the panels on the players' screen."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from gm_console.ui.toolkit.lines import Line, Span, Style, clipped, line, width_of

# A pane's title leaves room for a corner, a stroke and a space at each end.
_TITLE_MARGINS = 6


class Box(NamedTuple):
    """A box is the set of characters that a frame is drawn with. Each pair of corners has the left one first."""

    top_corners: str
    bottom_corners: str
    horizontal: str
    vertical: str

    def top(self, width: int, style: Style, label: Sequence[Span] = ()) -> list[Span]:
        """Returns the top edge, `width` cells wide with its corners, and with the `label` near its left end."""
        return self._edge(self.top_corners, width, style, label, at_right=False)

    def bottom(self, width: int, style: Style, label: Sequence[Span] = (), *, at_right: bool = False) -> list[Span]:
        """Returns the bottom edge, with the `label` near its left end, or near its right end if `at_right`."""
        return self._edge(self.bottom_corners, width, style, label, at_right=at_right)

    def between_sides(self, row: Sequence[Span], style: Style, padding: int = 0) -> list[Span]:
        """Returns the row with a side of the frame at each end, and `padding` spaces inside each side."""
        space = " " * padding
        return [Span(self.vertical + space, style), *row, Span(space + self.vertical, style)]

    def _edge(self, corners: str, width: int, style: Style, label: Sequence[Span], *, at_right: bool) -> list[Span]:
        short, long = self.horizontal, self.horizontal * (width - width_of(label) - 3)
        before, after = (long, short) if at_right else (short, long)
        return [Span(corners[0] + before, style), *label, Span(after + corners[1], style)]


ROUNDED = Box("╭╮", "╰╯", "─", "│")
HEAVY = Box("┏┓", "┗┛", "━", "┃")


class PaneFrame(NamedTuple):
    """The frame of a pane. The `active` pane is the one that takes the keys, and a `tone` colours the whole frame."""

    title: str = ""
    subtitle: str = ""
    active: bool = False
    tone: Style | None = None

    @property
    def style(self) -> Style:
        return self.tone or ("edge" if self.active else "faint")

    @property
    def side(self) -> Span:
        return Span(ROUNDED.vertical, self.style)


@lru_cache(maxsize=32)
def pane_edges(frame: PaneFrame, width: int) -> tuple[Line, Line]:
    """Returns the top edge of a pane, with its title, and the bottom edge, with its subtitle."""
    title_style: Style = "accent" if frame.active else "plain"
    title = _pane_label(Span(frame.title, "strong" if frame.tone else title_style), width)
    subtitle = _pane_label(Span(frame.subtitle, "dim"), width)
    top = ROUNDED.top(width, frame.style, title)
    bottom = ROUNDED.bottom(width, frame.style, subtitle, at_right=True)
    return line(*top), line(*bottom)


def _pane_label(label: Span, width: int) -> list[Span]:
    if not label.text or width <= _TITLE_MARGINS:
        return []
    return [Span(" "), *clipped([label], width - _TITLE_MARGINS), Span(" ")]
