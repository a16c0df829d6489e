"""The Textual widgets that are laid over a page: a single-line entry and a multi-line entry."""

from rich.cells import cell_len
from textual.actions import parse
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Region
from textual.suggester import SuggestionReady
from textual.widget import Widget
from textual.widgets import Input, TextArea

from gm_console.ui.toolkit.pages.page import TextBox

# Enter is left for the page to handle. Textual's own ctrl+backspace deletes to the right, so it acts as ctrl+w here.
_ALIASES = {"ctrl+backspace": "ctrl+w", "enter": ""}


def actions_by_key(bindings: list[BindingType]) -> dict[str, str]:
    return {binding.key: binding.action for binding in Binding.make_bindings(bindings)}


def run_binding(widget: Widget, actions: dict[str, str], key: str) -> None:
    """Runs the widget's action for the key at once. If the key were sent as a message, the next could overtake it."""
    if action := actions.get(_ALIASES.get(key, key)):
        _namespace, name, arguments = parse(action)
        getattr(widget, f"action_{name}")(*arguments)


_LINE_ACTIONS = actions_by_key(Input.BINDINGS)


class LineEntry(Input):
    def __init__(self) -> None:
        super().__init__(classes="overlay typed", select_on_focus=False, compact=True)
        self.cursor_blink = False
        self._suggested = ""

    @property
    def text(self) -> str:
        return self.value

    def take(self, box: TextBox) -> None:
        """Loads the box's text and caret, and shows the box's example as the placeholder.

        The placeholder starts with a space, because a letter under the cursor would look as if it had been typed.
        """
        self.value, self.placeholder = box.text, f" {box.example}"
        self.cursor_position = len(box.text) if box.caret is None else box.caret
        if box.selected:
            self.select_all()

    def suggest(self, text: str) -> None:
        self._suggested = text
        self.post_message(SuggestionReady(self.value, text))

    def on_focus(self) -> None:
        """Shows the suggestion again, because Input forgets it when the master comes back from another window."""
        self.suggest(self._suggested)

    def write(self, text: str) -> None:
        self.replace(text, *sorted(self.selection))

    def press(self, key: str) -> None:
        run_binding(self, _LINE_ACTIONS, key)

    def on_resize(self) -> None:
        caret = Region(cell_len(self.value[: self.cursor_position]), 0, 2, 1)
        self.scroll_to_region(caret, force=True, animate=False)
        self.app.cursor_position = self.cursor_screen_offset


# TextArea's own action for ctrl+k is a coroutine.
_TEXT_ACTIONS = actions_by_key(TextArea.BINDINGS) | {"ctrl+k": "delete_to_end_of_line"}


class TextEntry(TextArea):
    def __init__(self) -> None:
        super().__init__(classes="overlay typed", compact=True, highlight_cursor_line=False)
        self.cursor_blink = False

    def take(self, box: TextBox) -> None:
        """Loads the box's text without selecting it, because one key would then replace all of a long text."""
        self.load_text(box.text)
        self.placeholder = Content(f" {box.example}")
        self.move_cursor(self.document.end)

    def suggest(self, text: str) -> None:
        self.suggestion = text[len(self.text) :]

    def write(self, text: str) -> None:
        self.replace(text, *self.selection, maintain_selection_offset=False)

    def press(self, key: str) -> None:
        """Runs the key's action.

        Up on the first row and down on the last do nothing, so that a form can change field.
        """
        at, rows = self.cursor_location, self.navigator
        if key == "up" and rows.is_first_wrapped_line(at):
            return
        if key == "down" and rows.is_last_wrapped_line(at):
            return
        run_binding(self, _TEXT_ACTIONS, key)
