"""The base of every screen, which acts on one input at a time and then draws everything again from its state."""

import gc
from collections.abc import Callable, Sequence

from gm_console.model.refusal import Phrase
from gm_console.storage import errorlog
from gm_console.ui.toolkit.canvas import Canvas
from gm_console.ui.toolkit.clicks import ClickStep, ClickTarget
from gm_console.ui.toolkit.input.keyboard import KeyPress
from gm_console.ui.toolkit.style_cache import StyleCache

_OBJECTS_BETWEEN_COLLECTIONS = 15_000


class BaseScreen(StyleCache):
    AUTO_FOCUS = ""

    def on_resize(self) -> None:
        self.draw()

    def on_canvas_pressed(self, message: Canvas.Pressed) -> None:
        if self.takes(message):
            self.answer(lambda: self.click(message.canvas, message.steps))

    def answer(self, act: Callable[[], None]) -> None:
        """Calls `act`, which handles one key, click or paste, and then draws the screen again.

        An unexpected exception is logged, and the application goes on if `recover` returns True.
        """
        try:
            act()
            self.draw()
        except Exception as error:
            if not self.recover(errorlog.record(error)):
                raise
            self.draw()
        if gc.get_count()[0] > _OBJECTS_BETWEEN_COLLECTIONS:
            # Left to itself, the garbage collector would run in the middle of some key, and delay it by two frames.
            self.call_after_refresh(gc.collect, 0)

    def draw(self) -> None:
        raise NotImplementedError

    def type_key(self, stroke: KeyPress) -> None:
        """Acts on a key that came from the keyboard, and not from a click."""
        self.press(stroke.key)

    def press(self, key: str) -> None:
        """Acts on a key. `key` is the character, if it is one that prints, or else Textual's name for the key."""

    def takes(self, click: Canvas.Pressed) -> bool:
        """Returns whether the screen acts on this click."""
        return True

    def click(self, canvas: Canvas, steps: Sequence[ClickStep]) -> None:
        """Handles a click on `canvas`. Each of its `steps` is a key to press, or a target to give to `take_click`."""
        for step in steps:
            if isinstance(step, str):
                self.press(step)
            else:
                self.take_click(step)

    def take_click(self, target: ClickTarget) -> None:
        """Acts on something that was clicked, such as a row of a list or a field of a form."""

    def is_pasted(self, burst: str) -> bool:
        """Returns whether characters that arrived all at once are pasted text rather than keys."""
        return False

    def paste(self, text: str) -> None:
        """Acts on pasted text."""

    def recover(self, message: Phrase) -> bool:
        """Shows `message`, which reports a bug, and returns True. A screen that cannot go on returns False."""
        return False
