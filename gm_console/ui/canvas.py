"""The one widget that draws: it shows lines, and repaints only those that changed."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from textual import events
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from gm_console.ui.lines import BLANK, Line

if TYPE_CHECKING:
    from gm_console.ui.stage import Stage


class Canvas(Widget):
    ALLOW_SELECT = False

    class Pressed(Message):
        """A click or a turn of the wheel, as the key that it stands for."""

        def __init__(self, canvas: "Canvas", key: str) -> None:
            super().__init__()
            self.canvas = canvas
            self.key = key

    def __init__(self, *, framed: bool = False) -> None:
        super().__init__(classes="framed" if framed else None)
        self.framed = framed
        self.place = Region()
        self.shown: Sequence[Line] = ()
        self._labels = ("", "")

    @property
    def room(self) -> Size:
        """Known as soon as the canvas is placed, without waiting for Textual to lay it out."""
        return Size(max(self.place.width - 2 * self.framed, 0), max(self.place.height - 2 * self.framed, 0))

    def move_to(self, place: Region) -> None:
        """An empty region hides it."""
        if place != self.place:
            self.place = place
            self.styles.offset, self.styles.width, self.styles.height = place.offset, place.width, place.height
        if self.display != bool(place.area):
            self.display = bool(place.area)

    def label(self, title: str, subtitle: str = "") -> None:
        if (title, subtitle) != self._labels:
            self._labels = title, subtitle
            self.border_title, self.border_subtitle = Content(title), Content(subtitle)

    def paint(self, lines: Sequence[Line]) -> None:
        before, self.shown = self.shown, lines
        changed = [y for y in range(self.room.height) if before[y : y + 1] != lines[y : y + 1]]
        if changed:
            self.refresh(*(Region(0, y, self.room.width, 1) for y in changed))

    def render_line(self, y: int) -> Strip:
        return cast("Stage", self.screen).strip(self.shown[y] if y < len(self.shown) else BLANK, self.room.width)

    def on_click(self, event: events.Click) -> None:
        at = event.get_content_offset(self)
        key = self.shown[at.y].press_at(at.x) if at and at.y < len(self.shown) else ""
        self.post_message(self.Pressed(self, key or "click"))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.post_message(self.Pressed(self, "up"))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.post_message(self.Pressed(self, "down"))
