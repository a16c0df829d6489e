"""A scrollbar drawn as a line. Textual's solid one is, without colour, as loud as the warning of a death."""

from typing import Any

from rich.segment import Segment, Segments
from rich.style import Style
from textual.scrollbar import ScrollBarRender


class SlimBar(ScrollBarRender):
    # The thumb moves by whole rows.
    VERTICAL_BARS = [" "]

    @classmethod
    def render_bar(cls, *args: Any, **kwargs: Any) -> Segments:
        bar = super().render_bar(*args, **kwargs)
        ground = Style(reverse=False, bgcolor=kwargs.get("back_color"))
        bar.segments = [
            Segment("┃", cell.style + ground) if cell.style and cell.style.reverse else cell for cell in bar.segments
        ]
        return bar
