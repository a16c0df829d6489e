"""What both applications share: themes, the order of keys, and what happens after a bug."""

import os
from functools import partial

from rich.text import Text
from textual import events
from textual.app import App
from textual.message import Message

from gm_console.storage import errorlog, preferences
from gm_console.text.phrases import say
from gm_console.ui.keyboard import Keyboard, as_text
from gm_console.ui.stage import Stage
from gm_console.ui.themes import themes


class BaseApp(App[None], inherit_bindings=False):
    CSS_PATH = "console.tcss"
    ENABLE_COMMAND_PALETTE = False

    def __init__(self) -> None:
        self._keyboard = Keyboard()
        super().__init__()
        self.animation_level = "none"
        offered = themes(self.colour_depth())
        for theme in offered:
            self.register_theme(theme)
        chosen = preferences.load().theme
        self.theme = next((theme for theme in offered if theme.name == chosen), offered[0]).name

    def colour_depth(self) -> str | None:
        """With NO_COLOR, the theme of sixteen is the one that Textual strips of colour rather than turns to grey."""
        return None if self.no_color else self.console.color_system if os.isatty(1) else "truecolor"

    def post_message(self, message: Message) -> bool:
        if isinstance(message, events.Key | events.Paste):
            self._keyboard.waiting.append(message)
        return super().post_message(message)

    async def on_event(self, event: events.Event) -> None:
        """Each key is handled whole before the next. Left to bubble, a burst such as `2-5⏎` would
        reach the party pane before the dialog that `-` opens is there to take the 5.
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
        if isinstance(stage := self.screen, Stage):
            stage.answer(partial(stage.paste, text))

    def _type(self, burst: list[events.Key]) -> None:
        if (
            len(burst) > 1
            and (text := as_text(burst))
            and isinstance(self.screen, Stage)
            and self.screen.is_pasted(text)
        ):
            self._paste(text)
            return
        for stroke in filter(None, map(self._keyboard.stroke, burst)):
            if isinstance(stage := self.screen, Stage):
                stage.answer(partial(stage.strike, stroke))

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print the traceback with its variables, and so with the campaign's secrets."""
        self._exception = self._exception or error
        self._exception_event.set()
        self._return_code = 1
        self.panic(Text(say(errorlog.record(error))))
