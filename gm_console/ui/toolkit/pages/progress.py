"""Long work, which shows how far it has got and can be given up."""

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


class _GivenUp(BaseException):
    """Not an Exception, so that work which catches those lets it through."""


class ProgressPage(Page[bool], Generic[T]):
    """Keys other than Escape wait for the work to end, and then land in order."""

    held: list[str]

    def __init__(self, title: str, work: Callable[[Report], T]) -> None:
        super().__init__(title)
        self.held = []
        self.outcome: Future[T] = Future()
        self._share = Fraction(0)
        self._given_up = False
        Thread(target=self._run, args=[work], daemon=True).start()

    def _run(self, work: Callable[[Report], T]) -> None:
        try:
            self.outcome.set_result(work(self._report))
        except (Exception, _GivenUp) as error:
            self.outcome.set_exception(error)

    def _report(self, done: int, total: int) -> None:
        if self._given_up:
            raise _GivenUp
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
        self._given_up = True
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
    """Runs `work` in a thread. It reports how much it has done of how much, and stops there once given up.

    None if it was given up. Work that ends at once shows no page.
    """
    page = ProgressPage(title, work)
    if page.work() and not (yield from page.ask()):
        return None
    return page.outcome.result()
