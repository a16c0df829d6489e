"""Runs long work in a thread, with a page that shows its progress and lets the master cancel it."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from fractions import Fraction
from threading import Thread
from typing import Generic, TypeVar

from gm_console.text.language import _
from gm_console.ui.toolkit.lines import BLANK, Line, Span, bar, line
from gm_console.ui.toolkit.pages.page import Dialog, Key, Page

T = TypeVar("T")

Report = Callable[[int, int], None]

_SLICE_SECONDS = 0.03


class _Cancelled(BaseException):
    """Stops cancelled work. It is not an Exception, so that work which catches those lets it through."""


class ProgressPage(Page[bool], Generic[T]):
    """Shows a progress bar.

    Escape cancels the work, and other keys are held until it ends and then pressed in order.
    """

    held: list[str]

    def __init__(self, title: str, work: Callable[[Report], T]) -> None:
        super().__init__(title)
        self.held = []
        self.outcome: Future[T] = Future()
        self._share = Fraction(0)
        self._cancelled = False
        Thread(target=self._run, args=[work], daemon=True).start()

    def _run(self, work: Callable[[Report], T]) -> None:
        try:
            self.outcome.set_result(work(self._report))
        except (Exception, _Cancelled) as error:
            self.outcome.set_exception(error)

    def _report(self, done: int, total: int) -> None:
        if self._cancelled:
            raise _Cancelled
        self._share = Fraction(min(done, total), max(total, 1))

    def work(self) -> bool:
        if not wait([self.outcome], _SLICE_SECONDS).done:
            return True
        if self.outcome.exception():
            self.held.clear()
        self.close(True)
        return False

    def handle(self, key: str) -> bool:
        self.held.append(key)
        return True

    def leave(self) -> None:
        self._cancelled = True
        self.close()

    def keys(self) -> list[Key]:
        return [Key("escape", _("cancel"))]

    def rows_needed(self, width: int) -> int:
        return 3

    def lines(self, width: int, height: int) -> list[Line]:
        gauge = line(
            "  ", *bar(self._share, max(width - 10, 2), "accent"), Span(f" {int(self._share * 100):3}%", "strong")
        )
        return [BLANK, gauge][-height:]


def run_with_progress(title: str, work: Callable[[Report], T]) -> Dialog[T | None]:
    """Runs `work` in a thread and returns its result, or None if the master cancels it.

    `work` is given a function to call with the amount done and the total. Cancelled work stops at its next such call.
    Work that ends at once shows no page.
    """
    page = ProgressPage(title, work)
    if page.work() and not (yield from page.ask()):
        return None
    return page.outcome.result()
