"""Several lines being typed."""

from textual.content import Content
from textual.widgets import TextArea

from gm_console.ui.pages.text_box import TextBox
from gm_console.ui.widgets.bindings import actions_by_key, run_binding

# TextArea's own action for ctrl+k is a coroutine.
_ACTIONS = actions_by_key(TextArea.BINDINGS) | {"ctrl+k": "delete_to_end_of_line"}


class TextEntry(TextArea):
    def __init__(self) -> None:
        super().__init__(classes="inset typed", compact=True, highlight_cursor_line=False)
        self.cursor_blink = False

    def take(self, box: TextBox) -> None:
        """Long text is never selected: one key would replace it all."""
        self.load_text(box.text)
        self.placeholder = Content(f" {box.example}")
        self.move_cursor(self.document.end)

    def suggest(self, text: str) -> None:
        self.suggestion = text[len(self.text) :]

    def write(self, text: str) -> None:
        self.replace(text, *self.selection, maintain_selection_offset=False)

    def press(self, key: str) -> None:
        """Up and down do nothing at the edges, so that they can lead to the next field."""
        at, rows = self.cursor_location, self.navigator
        if not (key == "up" and rows.is_first_wrapped_line(at)) and not (
            key == "down" and rows.is_last_wrapped_line(at)
        ):
            run_binding(self, _ACTIONS, key)
