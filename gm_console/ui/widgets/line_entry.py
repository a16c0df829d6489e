"""One line being typed."""

from rich.cells import cell_len
from textual.geometry import Region
from textual.suggester import SuggestionReady
from textual.widgets import Input

from gm_console.ui.pages.text_box import TextBox
from gm_console.ui.widgets.bindings import actions_by_key, run_binding

_ACTIONS = actions_by_key(Input.BINDINGS)


class LineEntry(Input):
    def __init__(self) -> None:
        super().__init__(classes="inset typed", select_on_focus=False, compact=True)
        self.cursor_blink = False
        self._suggested = ""

    @property
    def text(self) -> str:
        return self.value

    def take(self, box: TextBox) -> None:
        """The example starts after the cursor, or its first letter would look typed."""
        self.value, self.placeholder = box.text, f" {box.example}"
        self.cursor_position = len(box.text) if box.caret is None else box.caret
        if box.selected:
            self.select_all()

    def suggest(self, text: str) -> None:
        self._suggested = text
        self.post_message(SuggestionReady(self.value, text))

    def on_focus(self) -> None:
        """Input forgets it on coming back from another window, and what will be used must show."""
        self.suggest(self._suggested)

    def write(self, text: str) -> None:
        self.replace(text, *sorted(self.selection))

    def press(self, key: str) -> None:
        run_binding(self, _ACTIONS, key)

    def on_resize(self) -> None:
        caret = Region(cell_len(self.value[: self.cursor_position]), 0, 2, 1)
        self.scroll_to_region(caret, force=True, animate=False)
        self.app.cursor_position = self.cursor_screen_offset
