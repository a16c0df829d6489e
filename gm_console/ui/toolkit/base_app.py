"""The base of the master's and the players' applications: themes, the order of keys, and the handling of bugs."""

import sys
from functools import partial
from pathlib import Path

from rich.console import RenderableType
from rich.text import Text
from textual import events
from textual.app import App
from textual.driver import Driver
from textual.message import Message
from textual.scrollbar import ScrollBar
from textual.theme import Theme

from gm_console.storage import errorlog, preferences
from gm_console.text.phrases import phrase_text
from gm_console.ui.toolkit.base_screen import BaseScreen
from gm_console.ui.toolkit.input.keyboard import Keyboard, as_text
from gm_console.ui.toolkit.style_cache import SlimBar
from gm_console.ui.toolkit.themes import colour_depth, themes


class BaseApp(App[None], inherit_bindings=False):
    CSS_PATH = Path(__file__).with_name("console.tcss")
    ENABLE_COMMAND_PALETTE = False

    def __init__(self) -> None:
        # The theme is settled first: changing it afterwards would have every stylesheet parsed twice.
        self._themes = themes(colour_depth())
        chosen = preferences.load().theme
        self._first_theme = self._themes.get(chosen or "", self._themes["dark"])
        self._keyboard = Keyboard()
        super().__init__()
        self.animation_level = "none"
        ScrollBar.renderer = SlimBar
        for theme in self._themes.values():
            self.register_theme(theme)
        self.set_reactive(App.theme, self._first_theme.name)

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            from gm_console.ui.toolkit.input.windows import use_our_key_parser

            use_our_key_parser()
            return super().get_driver_class()
        from gm_console.ui.toolkit.input.posix_driver import PosixDriver

        return PosixDriver

    def get_theme(self, theme_name: str) -> Theme:
        return self._themes.get(theme_name, self._first_theme)

    def post_message(self, message: Message) -> bool:
        """Notes each key and paste as it arrives, so that `on_event` can see those that are waiting behind it."""
        if isinstance(message, events.Key | events.Paste):
            self._keyboard.waiting.append(message)
        return super().post_message(message)

    async def on_event(self, event: events.Event) -> None:
        """Handles each key completely before the next.

        If keys bubbled as usual, all of a burst such as `2-5⏎` would reach the party pane before the dialog that `-`
        opens was there to take the 5.
        """
        waiting = self._keyboard.waiting
        if not isinstance(event, events.Key | events.Paste):
            await super().on_event(event)
        elif waiting and waiting[0] is event:
            if isinstance(event, events.Paste):
                self._paste(event.text)
                waiting.popleft()
            else:
                self._type(await self._keyboard.burst())

    def _paste(self, text: str) -> None:
        if isinstance(screen := self.screen, BaseScreen):
            screen.answer(partial(screen.paste, text))

    def _type(self, burst: list[events.Key]) -> None:
        """Gives the screen the keys that arrived together: as one paste if they look like text, or else one by one."""
        text = as_text(burst) if len(burst) > 1 else None
        if text and isinstance(self.screen, BaseScreen) and self.screen.is_pasted(text):
            self._paste(text)
            return
        for stroke in filter(None, map(self._keyboard.stroke, burst)):
            if isinstance(screen := self.screen, BaseScreen):
                screen.answer(partial(screen.type_key, stroke))

    def _handle_exception(self, error: Exception) -> None:
        """Logs a crash. Textual would print the traceback with its variables, which hold the campaign's secrets."""
        self._exception = self._exception or error
        self._exception_event.set()
        self.panic(Text(phrase_text(errorlog.record(error))))

    def panic(self, *renderables: RenderableType) -> None:
        """Sets the exit status of every crash to 1. Textual would leave some of them with the status of a success."""
        self._return_code = 1
        super().panic(*renderables)
