"""Runs a dialog, which is a generator that yields one page after another."""

from collections.abc import Callable, Sequence
from typing import Any

from gm_console.model.refusal import Refusal
from gm_console.ui.toolkit.clicks import ClickTarget
from gm_console.ui.toolkit.pages.page import Dialog, Page, Surface


class DialogRunner:
    """Runs one dialog at a time, and calls `refused` with any refusal that ends it."""

    def __init__(self, surface: Surface, refused: Callable[[Refusal], None]) -> None:
        self.page: Page[Any] | None = None
        self._dialog: Dialog[object] | None = None
        self._surface, self._refused = surface, refused

    @property
    def asking(self) -> Page[Any] | None:
        """The open page, unless it is a fleeting one, which lets keys through."""
        return self.page if self.page and not self.page.fleeting else None

    def start(self, begin: Callable[[], Dialog[object] | None]) -> None:
        """Ends any open dialog and calls `begin`, which returns the next dialog, or None if it has nothing to ask."""
        self.end()
        try:
            self._dialog = begin()
        except Refusal as why:
            self._refused(why)
        self._advance()

    def end(self) -> None:
        self.page = self._dialog = None

    def press(self, pressed: str | ClickTarget) -> bool:
        """Gives a key or a click to the page. Returns False if the screen should act on it instead."""
        page = self.page
        if not page:
            return False
        try:
            handled = page.press(pressed) if isinstance(pressed, str) else page.take_click(pressed)
        except Refusal as why:
            page.refuse(why)
            return True
        passes = page.fleeting and not handled
        if passes:
            page.close()
        if not page.open:
            self._advance()
        return not passes or self.asking is not None

    def paste(self, text: str) -> None:
        if page := self.page:
            page.error = ""
            try:
                page.paste(text)
            except Refusal as why:
                page.refuse(why)

    def move_on(self) -> Sequence[str]:
        """Goes on to the next page if this one has closed by itself.

        Returns the keys that the closed page held back.
        """
        page = self.page
        if not page or page.open:
            return ()
        self._advance()
        return page.held

    def _advance(self) -> None:
        try:
            self.page = next(self._dialog, None) if self._dialog else None
        except Refusal as why:
            self.end()
            self._refused(why)
        if self.page:
            self.page.surface = self._surface
