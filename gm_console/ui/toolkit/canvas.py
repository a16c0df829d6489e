"""The widget that every pane is drawn on. It frames lines, scrolls them, and repaints only those that changed."""

from collections.abc import Callable, Sequence
from typing import cast

from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.scrollbar import ScrollBar
from textual.strip import Strip

from gm_console.ui.toolkit.clicks import Click, steps_of
from gm_console.ui.toolkit.frames import PaneFrame, pane_edges
from gm_console.ui.toolkit.lines import BLANK, Line, Style
from gm_console.ui.toolkit.style_cache import StyleCache


class Canvas(ScrollView, can_focus=False, inherit_bindings=False):
    """A rectangle of lines, which its screen places with `move_to` and fills with `paint`.

    A canvas knows its size as soon as it is placed, so it is painted and scrolled without waiting for Textual's layout.
    `place` is its region on the screen, `room` the size inside its frame, and `shown` the lines in sight.
    """

    ALLOW_SELECT = False

    class Pressed(Message):
        """Reports a click on a canvas.

        `steps` is what the click stands for, in order: keys to press, and `ClickTarget`s such as a row to pick.
        """

        def __init__(self, canvas: "Canvas", click: Click | None, *, double: bool = False) -> None:
            super().__init__()
            self.canvas = canvas
            self.steps = steps_of(click)
            self.double = double

    def __init__(self, *, framed: bool = False) -> None:
        super().__init__(classes="framed" if framed else None)
        self.framed = framed
        self.place = Region()
        self.room = Size()
        self.shown: list[Line] = []
        self.when_scrolled: Callable[[], None] = lambda: None
        self._painted: Sequence[Line] = ()
        self._pinned = self._footing = self._last_top = 0
        self._frame = PaneFrame()
        self._thumb: tuple[int, ...] = ()

    @property
    def top(self) -> int:
        """The number of rows that have scrolled out of sight at the top."""
        return round(self.scroll_y)

    @property
    def max_scroll_y(self) -> int:
        return max(len(self._painted) - self.room.height, 0)

    def width_for(self, count: int) -> int:
        """Returns the width available to `count` lines, which is one less if they need a scrollbar."""
        return max(self.room.width - (count > self.room.height), 0)

    def move_to(self, place: Region) -> None:
        """Places the canvas on the screen. An empty region hides it."""
        if place != self.place:
            self.place, self.room = place, place.shrink((self.framed,) * 4).size
            self.styles.offset, self.styles.width, self.styles.height = place.offset, place.width, place.height
        if self.display != bool(place.area):
            self.display = bool(place.area)

    def label(self, title: str, subtitle: str = "", tone: Style | None = None) -> None:
        self._reframe(self._frame._replace(title=title, subtitle=subtitle, tone=tone))

    def highlight(self, active: bool) -> None:
        self._reframe(self._frame._replace(active=active))

    def _reframe(self, frame: PaneFrame) -> None:
        if frame != self._frame:
            self._frame = frame
            self.refresh()

    def paint(self, lines: Sequence[Line], pinned: int = 0, *, footing: int = 0, anchored: bool = False) -> None:
        """Replaces the canvas's content with `lines`, of which only those in sight are read.

        `pinned` counts the lines at the top that do not scroll, and `footing` those at the bottom. With `anchored`, the
        canvas scrolls to the last line, unless the master has scrolled away from the end.
        """
        at_end = self.top >= min(self._last_top, self.max_scroll_y)
        self._painted, self._pinned, self._footing = lines, pinned, footing
        self._last_top = self.max_scroll_y
        self._measure()
        self._scroll(self.max_scroll_y if anchored and at_end else self.top)

    def reveal(self, y: int) -> None:
        """Scrolls just enough to bring line `y` into sight."""
        if y >= self._pinned:
            self._scroll(min(max(self.top, y + 1 + self._footing - self.room.height), y - self._pinned))

    def scroll_rows(self, rows: int) -> None:
        self._scroll(self.top + rows)

    def _measure(self) -> None:
        """Tells Textual how many lines there are.

        Setting `virtual_size` lays the whole screen out again, so that is done only when the scrollbar comes or goes.
        """
        size = Size(0, len(self._painted) if self.max_scroll_y else 0)
        if bool(size.height) != bool(self.virtual_size.height):
            self.virtual_size = size
        elif size != self.virtual_size:
            self.set_reactive(Canvas.virtual_size, size)

    def _scroll(self, top: int) -> None:
        top = max(min(top, self.max_scroll_y), 0)
        if top == self.scroll_y:
            self._move_thumb()
            self._show()
        else:
            self.scroll_target_y = self.scroll_y = top

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        self._move_thumb()
        self._show()
        self.when_scrolled()

    def _move_thumb(self) -> None:
        """Updates the scrollbar.

        It is slow to draw, so it is drawn after the text, and only if its thumb has moved by a row.
        """
        if not self.max_scroll_y:
            return
        bar, total, rows = self.vertical_scrollbar, max(self.virtual_size.height, 1), self.room.height
        bar.set_reactive(ScrollBar.window_virtual_size, total)
        bar.set_reactive(ScrollBar.position, self.scroll_y)
        thumb = (self.top * rows // total, rows * rows // total, self.top == 0, self.top >= self.max_scroll_y)
        if thumb != self._thumb:
            self._thumb = thumb
            self.call_after_refresh(bar.refresh)

    def _show(self) -> None:
        """Works out which lines are in sight, and has those that changed repainted."""
        count, top = min(len(self._painted), self.room.height), self.top

        def line_at(y: int) -> Line:
            if y < self._pinned:
                return self._painted[y]
            if y < count - self._footing:
                return self._painted[y + top]
            return self._painted[y + self.max_scroll_y]

        before = self.shown
        self.shown = [line_at(y) for y in range(count)]
        changed = [y for y in range(self.room.height) if before[y : y + 1] != self.shown[y : y + 1]]
        if changed:
            # The rows are repainted with their frame, because Textual would otherwise cut a new copy of each.
            left = -1 if self.framed else 0
            self.refresh(*(Region(left, y, self.place.width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        """Returns whole rows from a cache.

        Textual's borders would box, crop and filter each line again on every key.
        """
        strip, (width, height), frame = cast(StyleCache, self.screen).strip, self.place.size, self._frame
        sides = frame.side if self.framed else None
        rows = [strip(line, self.room.width, sides) for line in self.shown]
        rows += [strip(BLANK, self.room.width, sides)] * (self.room.height - len(rows))
        if self.framed:
            top, bottom = pane_edges(frame, width)
            rows = [strip(top, width, None), *rows, strip(bottom, width, None)]
        if crop.width == width and crop.bottom <= height:
            return rows[crop.y : crop.bottom]
        rows = [*rows, *[strip(BLANK, width, None)] * (crop.bottom - height)][crop.y : crop.bottom]
        return [row.crop_extend(crop.x, crop.right, None) for row in rows]

    def on_click(self, event: events.Click) -> None:
        at = event.get_content_offset(self)
        click = self.shown[at.y].press_at(at.x) if at and at.y < len(self.shown) else None
        self.post_message(self.Pressed(self, click, double=event.chain > 1))
