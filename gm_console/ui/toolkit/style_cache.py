"""Turns lines into Textual's strips, in the colours of the stylesheet, and draws the slim scrollbar."""

from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Any, get_args

from rich.segment import Segment, Segments
from rich.style import Style as RichStyle
from textual.geometry import Region
from textual.screen import Screen
from textual.scrollbar import ScrollBarRender
from textual.strip import Strip

from gm_console.ui.toolkit import lines
from gm_console.ui.toolkit.lines import BLANK, STYLES, Background, Banner, Line, Span


class StyleCache(Screen[None]):
    """A base class for screens, which caches Rich styles and rendered lines until the theme changes."""

    COMPONENT_CLASSES = {f"style--{name}" for name in STYLES}

    def __init__(self) -> None:
        super().__init__()
        self._styles: dict[tuple[lines.Style, Background], RichStyle] = {}
        # Strips are cached by their content, because after a command most journal lines are the same, but higher up.
        self.strip = lru_cache(maxsize=512)(self._strip)

    def _strip(self, line: Line, width: int, side: Span | None) -> Strip:
        """Returns the line cut or padded to `width`, with the `side` of a frame added at each end if there is one."""
        segments = [
            Segment("".join([span.text for span in alike]), self._style(style, line.background))
            for style, alike in groupby(line.spans, attrgetter("style"))
        ]
        segments = Segment.adjust_line_length(segments, width, self._style("plain", line.background))
        if side:
            edge = Segment(side.text, self._style(side.style, "plain"))
            segments, width = [edge, *segments, edge], width + 2
        return Strip(segments, width)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Returns the blank background under the panes, which Textual would build again for each row that changes."""
        return [self.strip(BLANK, crop.width, None)] * crop.height

    def _style(self, style: lines.Style, background: Background) -> RichStyle:
        if (style, background) not in self._styles:
            found = self.get_component_rich_style(f"style--{background if background in get_args(Banner) else style}")
            if background in ("cursor", "idle"):
                sheet = self.get_component_rich_style(f"style--{background}")
                found += RichStyle(bgcolor=sheet.bgcolor, underline=sheet.underline)
            sample = [Segment(" ", found)]
            for line_filter in self.app.get_line_filters():
                sample = line_filter.apply(sample, self.background_colors[1])
            self._styles[style, background] = sample[0].style or RichStyle()
        return self._styles[style, background]

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._styles.clear()
        self.strip.cache_clear()


class SlimBar(ScrollBarRender):
    """Draws a scrollbar's thumb as a thin line."""

    # The thumb moves by whole rows.
    VERTICAL_BARS = [" "]

    @classmethod
    def render_bar(cls, *args: Any, **kwargs: Any) -> Segments:
        bar = super().render_bar(*args, **kwargs)
        background = RichStyle(reverse=False, bgcolor=kwargs.get("back_color"))
        bar.segments = [
            Segment("┃", cell.style + background) if cell.style and cell.style.reverse else cell
            for cell in bar.segments
        ]
        return bar
