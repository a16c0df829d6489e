"""The frame around a pane."""

from functools import lru_cache
from typing import NamedTuple

from gm_console.ui.lines import Ink, Line, Span, clipped, line, width_of


class Frame(NamedTuple):
    """The `active` one is where the keys go."""

    title: str = ""
    subtitle: str = ""
    active: bool = False

    @property
    def side(self) -> Span:
        return Span("│", "edge" if self.active else "faint")

    def top(self, width: int) -> Line:
        return _rule("╭╮", Span(self.title, "accent" if self.active else "plain"), self.side.ink, width, left=True)

    def bottom(self, width: int) -> Line:
        return _rule("╰╯", Span(self.subtitle, "dim"), self.side.ink, width, left=False)


@lru_cache(maxsize=32)
def _rule(corners: str, label: Span, ink: Ink, width: int, *, left: bool) -> Line:
    shown = [Span(" "), *clipped([label], width - 6), Span(" ")] if label.text and width > 6 else []
    rest = "─" * (width - width_of(shown) - 3)
    before, after = ("─", rest) if left else (rest, "─")
    return line(Span(corners[0] + before, ink), *shown, Span(after + corners[1], ink))
