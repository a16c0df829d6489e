"""The widget that shows a page's Markdown."""

from collections.abc import Iterator
from itertools import islice

from textual import events
from textual.geometry import Region

from gm_console.ui.toolkit.canvas import Canvas
from gm_console.ui.toolkit.lines import Line, line
from gm_console.ui.toolkit.markdown_lines import lay_out

_ROWS_IN_A_SLICE = 100
_SECONDS_BETWEEN_SLICES = 0.01
# One column is a margin on each side, and one is kept for the scrollbar.
_COLUMNS_KEPT = 3


class MarkdownView(Canvas):
    """A canvas of Markdown. It lays out the rows in sight at once, and the rest in slices between keys."""

    def __init__(self) -> None:
        super().__init__()
        self.add_class("overlay")
        self._text, self._width = "", 0
        self._rows: list[Line] = []
        self._coming: Iterator[Line] = iter(())

    def take(self, text: str) -> None:
        """Holds this text from now on. A new text starts at its top, and is laid out when the view is placed."""
        if text != self._text:
            self._text, self._width, self._rows, self._coming = text, 0, [], iter(())
            self.paint(self._rows)

    def move_to(self, place: Region) -> None:
        """Places the view. If it showed the end of its text, it still does."""
        at_end = 0 < self.max_scroll_y <= self.top
        super().move_to(place)
        if not place:
            return
        if place.width != self._width:
            self._width, self._rows = place.width, []
            self._coming = lay_out(self._text, place.width - _COLUMNS_KEPT)
            self._continue_later()
        self._lay_out(self.top + place.height + 1)
        if at_end:
            self.reveal(len(self._rows) - 1)

    def scroll_rows(self, rows: int) -> None:
        self._lay_out(self.top + rows + self.room.height + 1)
        super().scroll_rows(rows)

    def _lay_out(self, wanted: int) -> None:
        """Lays the text out until it has `wanted` rows, or ends."""
        self._rows += (line(" ", *row.spans) for row in islice(self._coming, max(wanted - len(self._rows), 0)))
        self.paint(self._rows)

    def _continue_later(self) -> None:
        self.set_timer(_SECONDS_BETWEEN_SLICES, self._lay_out_a_slice)

    def _lay_out_a_slice(self) -> None:
        wanted = len(self._rows) + _ROWS_IN_A_SLICE
        self._lay_out(wanted)
        if len(self._rows) == wanted:
            self._continue_later()

    def on_click(self, event: events.Click) -> None:
        """Keeps the click from the screen, since nothing in the text can be pressed."""
        event.prevent_default()
