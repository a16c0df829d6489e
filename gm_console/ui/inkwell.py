"""Turning lines into what the terminal shows, with the inks of the stylesheet."""

from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual.screen import Screen
from textual.strip import Strip

from gm_console.ui.lines import INKS, Ink, Line, Paper


class Inkwell(Screen[None]):
    COMPONENT_CLASSES = {f"ink--{name}" for name in INKS}

    def __init__(self) -> None:
        super().__init__()
        self._inks: dict[tuple[Ink, Paper], Style] = {}
        # The journal's lines come back one row higher after each command.
        self.strip = lru_cache(maxsize=512)(self._strip)

    def _strip(self, line: Line, width: int) -> Strip:
        strip = Strip([Segment(span.text, self._style(span.ink, line.paper)) for span in line.spans])
        return strip.adjust_cell_length(width, self._style("plain", line.paper)).simplify()

    def _style(self, ink: Ink, paper: Paper) -> Style:
        if (ink, paper) not in self._inks:
            style = self.get_component_rich_style(f"ink--{paper if paper in ('alarm', 'grave') else ink}")
            if paper in ("cursor", "idle"):
                sheet = self.get_component_rich_style(f"ink--{paper}")
                style += Style(bgcolor=sheet.bgcolor, bold=sheet.bold)
            self._inks[ink, paper] = style
        return self._inks[ink, paper]

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._inks.clear()
        self.strip.cache_clear()
