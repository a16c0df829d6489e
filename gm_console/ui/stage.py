"""What every screen shares: its inks, and drawing everything again from state."""

from collections.abc import Callable
from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual.screen import Screen
from textual.strip import Strip

from gm_console.model.refusal import Phrase
from gm_console.storage import errorlog
from gm_console.ui.canvas import Canvas
from gm_console.ui.lines import INKS, Ink, Line, Paper


class Stage(Screen[None]):
    COMPONENT_CLASSES = {f"ink--{name}" for name in INKS}
    AUTO_FOCUS = ""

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
            style = self.get_component_rich_style(f"ink--{ink}")
            if paper != "plain":
                style += Style(bgcolor=self.get_component_rich_style(f"ink--{paper}").bgcolor)
            self._inks[ink, paper] = style
        return self._inks[ink, paper]

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._inks.clear()
        self.strip.cache_clear()

    def on_resize(self) -> None:
        self.draw()

    def on_canvas_pressed(self, message: Canvas.Pressed) -> None:
        self.answer(lambda: self.click(message.canvas, message.key))

    def answer(self, act: Callable[[], None]) -> None:
        """Acts on one input and draws. A bug is logged, and play goes on if the screen can."""
        try:
            act()
            self.draw()
        except Exception as error:
            if not self.recover(errorlog.record(error)):
                raise
            self.draw()

    def draw(self) -> None:
        raise NotImplementedError

    def press(self, key: str) -> None:
        """`key` is the character, if it is one that prints, or else Textual's name for the key."""

    def click(self, canvas: Canvas, key: str) -> None:
        self.press(key)

    def paste(self, text: str) -> None:
        """Text that arrived all at once."""

    def recover(self, message: Phrase) -> bool:
        """After a bug: whether this screen can show the message and go on."""
        return False
