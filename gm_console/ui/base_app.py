"""What both applications share: themes, the order of keys, and what happens after a bug."""

from functools import partial

from rich.text import Text
from textual import events
from textual.app import App
from textual.theme import Theme

from gm_console.storage import errorlog, preferences
from gm_console.text.phrases import say
from gm_console.ui.stage import Stage

THEMES = {
    "dark": Theme(
        "dark", primary="#e0b062", secondary="#b79ce8", accent="#7fb8e0", success="#8fc783", warning="#f0a35a",
        error="#ff7b72", foreground="#e2dccf", background="#17161a", surface="#26242b", panel="#3a3644",
        variables={"dim": "#9a948a", "frame": "#57525f"},
    ),
    "light": Theme(
        "light", primary="#8a5a00", secondary="#6b3fb0", accent="#1c6498", success="#2c7327", warning="#a64b00",
        error="#b81f24", foreground="#2a2620", background="#faf6ec", surface="#ece5d3", panel="#e3d5ae",
        dark=False, variables={"dim": "#6e675b", "frame": "#b3a98f"},
    ),
}  # fmt: skip


class BaseApp(App[None], inherit_bindings=False):
    CSS_PATH = "console.tcss"
    ENABLE_COMMAND_PALETTE = False

    def __init__(self) -> None:
        super().__init__()
        for theme in THEMES.values():
            self.register_theme(theme)
        chosen = preferences.load().theme
        self.theme = chosen if chosen in THEMES else "dark"

    async def on_event(self, event: events.Event) -> None:
        """Each key is handled whole before the next. Left to bubble, a burst such as `2-5⏎` would
        reach the party pane before the dialog that `-` opens is there to take the 5.
        """
        if isinstance(event, events.Key) and isinstance(stage := self.screen, Stage):
            stage.answer(partial(stage.press, event.character if event.character and event.is_printable else event.key))
        elif isinstance(event, events.Paste) and isinstance(stage := self.screen, Stage):
            stage.answer(partial(stage.paste, event.text))
        else:
            await super().on_event(event)

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print the traceback with its variables, and so with the campaign's secrets."""
        self._exception = self._exception or error
        self._exception_event.set()
        self._return_code = 1
        self.panic(Text(say(errorlog.record(error))))
