"""A page of Markdown to read, with options to choose from underneath."""

from collections.abc import Sequence
from typing import TypeVar

from gm_console.model.spelling import printable
from gm_console.text.language import _
from gm_console.ui.toolkit.clicks import PickRow
from gm_console.ui.toolkit.lines import Line, Span, Style, clipped, line, span, width_of
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import SIDEWAYS, STEPS, Key, PageView, slot

T = TypeVar("T")


class MarkdownPage(Menu[T]):
    """Answers the value of an option. Up and down scroll the text, and left and right go through the options."""

    def __init__(
        self,
        title: str,
        markdown: str,
        *,
        options: Sequence[Option[T]] = (),
        keys: Sequence[Key] = (),
        whole: bool = False,
    ) -> None:
        super().__init__(title, options, keys=keys)
        self.markdown = "\n".join(printable(row.expandtabs(4)) for row in markdown.splitlines()) or " "
        self.whole, self._has_options = whole, bool(options)

    def handle(self, key: str) -> bool:
        if key in STEPS or (key == " " and not self.searching):
            self.surface.scroll("pagedown" if key == " " else key)
        elif key in SIDEWAYS:
            self.cursor = (self.cursor + SIDEWAYS[key]) % max(len(self.options), 1)
        elif key == "enter" and not self._has_options:
            self.close()
        elif self._has_options:
            return super().handle(key)
        return True

    def paste(self, text: str) -> None:
        """Ignores the paste, because the page has no text box."""

    def keys(self) -> list[Key]:
        choose = [Key("enter", _("choose")), Key("right", _("change"))] if self._has_options else []
        return [*choose, Key("down", _("scroll")), *self.extra_keys, Key("escape", _("back"))]

    def _foot(self, width: int) -> tuple[list[Line], int]:
        """Returns the options, side by side to leave room for the text, and the index of the highlighted line."""
        rows: list[list[Span]] = [[]]
        if self.searching:
            rows[0] += [Span(f" {_('Find')} ", "accent"), Span(self.box.text, "strong")]
        highlighted = 0
        for n, option in enumerate(self.options):
            label = " ".join(filter(None, (span(cell).text for cell in option.cells)))
            key = f"{option.key} " if option.key and not self.searching else ""
            style: Style = "dim" if option.dim else "field"
            text = Span(f" {label} ", "caret" if n == self.cursor else style)
            chip = clipped([Span(f" {key}".rstrip(), "accent"), " ", text, " "], width)
            if rows[-1] and width_of([*rows[-1], *chip]) > width:
                rows.append([])
            rows[-1] += [cell._replace(press=PickRow(n)) for cell in chip]
            if n == self.cursor:
                highlighted = len(rows) - 1
        return [line(*row) for row in rows if row], highlighted

    def rows_needed(self, width: int) -> int:
        """Returns an estimate, because Textual lays the text out later."""
        text = sum(len(row) // max(width - 10, 1) + 1 for row in self.markdown.splitlines())
        return text + 2 + len(self._foot(width)[0]) + len(self.error_lines(width))

    def view(self, width: int, height: int) -> PageView:
        options, highlighted = self._foot(width)
        room = max(height // 3, 1)
        first = max(highlighted + 1 - room, 0)
        foot = [line(Span("─" * width, "faint")), *options[first : first + room]] if options else []
        foot += self.error_lines(width)
        self.subtitle = f"{self.cursor + 1}/{len(self.options)}" if len(options) > room else ""
        return PageView([line(slot(width))] * max(height - len(foot), 0), foot=foot[:height])
