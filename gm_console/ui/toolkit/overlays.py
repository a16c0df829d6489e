"""Lays Textual's text boxes and the Markdown view over a page's slot, the space that the page keeps for them."""

from typing import TYPE_CHECKING, Any, TypeVar

from rich.cells import cell_len
from textual.geometry import Offset, Region
from textual.screen import Screen
from textual.widget import Widget

from gm_console.model import limits
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import printable
from gm_console.ui.toolkit.canvas import Canvas
from gm_console.ui.toolkit.clicks import WidgetSlot
from gm_console.ui.toolkit.pages.page import STEPS, Page, TextBox

if TYPE_CHECKING:
    from gm_console.ui.toolkit.markdown_view import MarkdownView
    from gm_console.ui.toolkit.widgets import LineEntry, TextEntry


W = TypeVar("W", bound=Widget)


def slot_on(canvas: Canvas) -> Region:
    """Returns the screen region of the visible part of the page's slot. The region is empty if there is none."""
    rows = []
    for y, line in enumerate(canvas.shown):
        x = 0
        for span in line.spans:
            if isinstance(span.press, WidgetSlot):
                rows.append(Region(x, y, cell_len(span.text), 1).crop_size(canvas.room))
            x += cell_len(span.text)
    corner = canvas.place.offset + Offset(canvas.framed, canvas.framed)
    return Region.from_union(rows).translate(corner) if rows else Region()


def _new_entry(*, multiline: bool) -> "LineEntry | TextEntry":
    # Textual's text widgets are slow to import, and the first frame needs none of them.
    from gm_console.ui.toolkit.widgets import LineEntry, TextEntry

    return TextEntry() if multiline else LineEntry()


class Overlays:
    """Shows a text box or the Markdown view over a page, and types or scrolls in that widget for the page.

    All pages share one widget of each kind, so that each is mounted only once.
    """

    def __init__(self, screen: Screen[None], work: Canvas) -> None:
        self._screen, self._work = screen, work
        self._entries: dict[bool, LineEntry | TextEntry] = {}
        self._loaded: dict[bool, tuple[TextBox, int]] = {}
        self._markdown: MarkdownView | None = None
        self._shown: tuple[Widget, Canvas] | None = None
        self._placed: tuple[Widget, Region] | None = None
        work.when_scrolled = self._place

    @property
    def typing(self) -> bool:
        """True if the page shows a text box."""
        return self._shown is not None and self._shown[0] is not self._markdown

    def show(self, page: Page[Any] | None, canvas: Canvas) -> None:
        """Shows the widget that the page needs, if any. The page must already be painted on the canvas."""
        if self._markdown:
            self._markdown.take(page.markdown if page else "")
        widget: Widget | None = None
        if page and page.markdown:
            widget = self._markdown or self._mount_markdown(page.markdown)
        elif page and page.box and slot_on(canvas):
            widget = entry = self._entry(page.box)
            entry.suggest(page.box.suggestion)
        self._shown = (widget, canvas) if widget else None
        self._place()

    def edit(self, box: TextBox, key: str) -> bool:
        entry = self._entry(box)
        before = entry.text, entry.selection
        if len(key) == 1:
            self.write(box, key)
            return True
        entry.press(key)
        box.note(entry.text, moved=entry.selection != before[1])
        return (entry.text, entry.selection) != before

    def write(self, box: TextBox, text: str) -> None:
        if len(box.text) + len(text) > limits.COMMAND:
            raise Refusal("That is too much text: the limit is {limit} characters.", limit=limits.COMMAND)
        lines = map(printable, text.replace("\t", " ").replace("\r\n", "\n").replace("\r", "\n").split("\n"))
        entry = self._entry(box)
        entry.write("\n".join(lines) if box.multiline else " ".join(filter(None, lines)))
        box.note(entry.text, moved=True)

    def scroll(self, key: str) -> bool:
        scrolled = self._markdown if self._markdown and self._markdown.display else self._work
        if key not in STEPS or not scrolled.max_scroll_y:
            return False
        page_rows = max(scrolled.room.height - 2, 1)
        scrolled.scroll_rows({"pageup": -page_rows, "pagedown": page_rows}.get(key, STEPS[key]))
        return True

    def _entry(self, box: TextBox) -> "LineEntry | TextEntry":
        """Returns the single-line or the multi-line widget, whichever the box needs, loaded with the box's text."""
        multiline = box.multiline
        if multiline not in self._entries:
            self._entries[multiline] = self._mounted(_new_entry(multiline=multiline))
        if self._loaded.get(multiline) != (box, box.edition):
            self._loaded[multiline] = box, box.edition
            self._entries[multiline].take(box)
        return self._entries[multiline]

    def _mount_markdown(self, text: str) -> Widget:
        # The Markdown parser is slow to import, and the first frame does not need it.
        from gm_console.ui.toolkit.markdown_view import MarkdownView

        self._markdown = self._mounted(MarkdownView())
        self._markdown.take(text)
        return self._markdown

    def _mounted(self, widget: W) -> W:
        widget.display = False
        self._screen.mount(widget)
        return widget

    def _place(self) -> None:
        """Moves the shown widget over the slot and gives it the focus, or hides it if the slot is out of sight."""
        region = slot_on(self._shown[1]) if self._shown else Region()
        placed = (self._shown[0], region) if self._shown and region else None
        if placed != self._placed:
            if self._placed:
                self._placed[0].display = False
            self._placed = placed
            if placed:
                widget, styles = placed[0], placed[0].styles
                styles.offset, styles.width, styles.height = region.offset, region.width, region.height
                widget.display = True
        if self._markdown:
            self._markdown.move_to(region if placed and placed[0] is self._markdown else Region())
        focus = placed[0] if placed and placed[0].can_focus else None
        if self._screen.focused is not focus:
            self._screen.set_focus(focus, scroll_visible=False)
