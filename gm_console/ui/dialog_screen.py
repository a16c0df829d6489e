"""The base of the screens that show dialogs: the welcome screen and the console."""

from collections.abc import Container
from functools import partial
from typing import Any

from gm_console.model.refusal import Refusal
from gm_console.ui.console.work_pane import WorkPane
from gm_console.ui.toolkit.base_screen import BaseScreen
from gm_console.ui.toolkit.canvas import Canvas
from gm_console.ui.toolkit.clicks import ClickTarget
from gm_console.ui.toolkit.overlays import Overlays
from gm_console.ui.toolkit.pages.dialog_runner import DialogRunner
from gm_console.ui.toolkit.pages.page import Page
from gm_console.ui.unmarked_paste import is_pasted, is_pasted_in_dialog

_SECONDS_BETWEEN_SLICES = 0.001


class DialogScreen(BaseScreen):
    """A screen with a work pane, in which it runs one dialog at a time."""

    @property
    def openers(self) -> Container[str]:
        """The keys that open a dialog on this screen."""
        return ()

    def __init__(self) -> None:
        super().__init__()
        self.work = WorkPane()
        self.overlays = Overlays(self, self.work)
        self.dialogs = DialogRunner(self.overlays, self.refuse)
        self._more_to_do = False
        self._last_clicked_page: Page[Any] | None = None

    def refuse(self, why: Refusal) -> None:
        """Shows the refusal that has just ended a dialog."""
        raise NotImplementedError

    def takes(self, click: Canvas.Pressed) -> bool:
        """Returns whether the screen acts on this click.

        The second click of a double click is ignored if the first changed the page, so that nothing is picked unseen.
        """
        page_changed = self._last_clicked_page is not None and self._last_clicked_page is not self.dialogs.page
        if click.double and page_changed:
            return False
        self._last_clicked_page = self.dialogs.page if click.canvas is self.work else None
        return True

    def take_click(self, target: ClickTarget) -> None:
        self.dialogs.press(target)

    def is_pasted(self, burst: str) -> bool:
        if self.dialogs.asking:
            return is_pasted_in_dialog(burst, self.openers, typing=self.overlays.typing)
        return is_pasted(burst, self.openers)

    def paste(self, text: str) -> None:
        self.dialogs.paste(text)

    def keep_working(self) -> None:
        """Does the next part of the open page's slow task, if it has one, and moves the dialog on once the page closes.

        This is called before each drawing. A timer starts each further part, so that keys are handled in between.
        """
        while (page := self.dialogs.page) and not self._more_to_do:
            if page.work():
                self._more_to_do = True
                self.set_timer(_SECONDS_BETWEEN_SLICES, partial(self.answer, self._resume))
            if page.open:
                return
            for key in self.dialogs.move_on():
                self.press(key)

    def _resume(self) -> None:
        self._more_to_do = False
