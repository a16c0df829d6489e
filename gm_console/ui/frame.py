"""The frame around a pane."""

from functools import lru_cache
from typing import NamedTuple

from gm_console.ui.lines import Line, Span, Style, clipped, line, width_of


class Frame(NamedTuple):
    """The `active` one is where the keys go. A `tone` colours it for good or ill."""

    title: str = ""
    subtitle: str = ""
    active: bool = False
    tone: Style | None = None

    @property
    def side(self) -> Span:
        return Span("│", self.tone or ("edge" if self.active else "faint"))

    def top(self, width: int) -> Line:
        title = Span(self.title, "strong" if self.tone else "accent" if self.active else "plain")
        return _rule("╭╮", title, self.side.style, width, left=True)

    def bottom(self, width: int) -> Line:
        return _rule("╰╯", Span(self.subtitle, "dim"), self.side.style, width, left=False)


@lru_cache(maxsize=32)
def _rule(corners: str, label: Span, style: Style, width: int, *, left: bool) -> Line:
    shown = [Span(" "), *clipped([label], width - 6), Span(" ")] if label.text and width > 6 else []
    rest = "─" * (width - width_of(shown) - 3)
    before, after = ("─", rest) if left else (rest, "─")
    return line(Span(corners[0] + before, style), *shown, Span(after + corners[1], style))
