"""Turning lines into what the terminal shows, with the inks of the stylesheet."""

from functools import lru_cache
from typing import get_args

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip

from gm_console.ui.lines import BLANK, INKS, Banner, Ink, Line, Paper, Span


class Inkwell(Screen[None]):
    COMPONENT_CLASSES = {f"ink--{name}" for name in INKS}

    def __init__(self) -> None:
        super().__init__()
        self._inks: dict[tuple[Ink, Paper], Style] = {}
        # The journal's lines come back one row higher after each command.
        self.strip = lru_cache(maxsize=512)(self._strip)

    def _strip(self, line: Line, width: int, side: Span | None) -> Strip:
        """Exactly `width` wide, and then with the `side` of a frame at each end."""
        segments = [Segment(span.text, self._style(span.ink, line.paper)) for span in line.spans]
        segments = Segment.adjust_line_length(segments, width, self._style("plain", line.paper))
        if side:
            edge = Segment(side.text, self._style(side.ink, "plain"))
            segments, width = [edge, *segments, edge], width + 2
        return Strip(Segment.simplify(segments), width)

    def render_lines(self, crop: Region) -> list[Strip]:
        """The bare ground under the panes, which Textual would otherwise build again for each row that changes."""
        return [self.strip(BLANK, crop.width, None)] * crop.height

    def _style(self, ink: Ink, paper: Paper) -> Style:
        if (ink, paper) not in self._inks:
            style = self.get_component_rich_style(f"ink--{paper if paper in get_args(Banner) else ink}")
            if paper in ("cursor", "idle"):
                sheet = self.get_component_rich_style(f"ink--{paper}")
                style += Style(bgcolor=sheet.bgcolor, underline=sheet.underline)
            sample = [Segment(" ", style)]
            for line_filter in self.app.get_line_filters():
                sample = line_filter.apply(sample, self.background_colors[1])
            self._inks[ink, paper] = sample[0].style or Style()
        return self._inks[ink, paper]

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._inks.clear()
        self.strip.cache_clear()
