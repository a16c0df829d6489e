"""A table whose rows the master changes before accepting them all."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from gm_console.text.language import _
from gm_console.ui.toolkit.clicks import PickRow
from gm_console.ui.toolkit.lines import Cell, Span, Style
from gm_console.ui.toolkit.pages.menu import ListPage
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import Key, Paragraph

T = TypeVar("T")

_CHANGES = {"left": -1, "right": 1, " ": 1}


class Board(ListPage[T, bool]):
    """A list whose rows are changed in place. Enter answers True.

    Left, right and Space call `change` with the row's value and -1 or 1, and then `rows` is read again. A row's key
    goes to that row. If there is a `digit` function, it takes the digits.
    """

    def __init__(
        self,
        title: str,
        rows: Callable[[], Sequence[Option[T]]],
        change: Callable[[T, int], None],
        *,
        digit: Callable[[T, int], None] | None = None,
        above: Callable[[], Sequence[Paragraph]] = tuple,
        below: Callable[[T], Sequence[Paragraph]] = lambda _value: (),
        header: Sequence[str] = (),
        start: int = 0,
        keys: Sequence[Key] = (),
        enter: str = "",
    ) -> None:
        self._change, self._digit = change, digit
        super().__init__(
            title,
            lambda _typed: rows(),
            above=above,
            below=below,
            header=header,
            start=start,
            keys=[Key("right", _("change")), *keys],
            enter=enter or _("done"),
        )

    def keyed(self, options: Sequence[Option[T]]) -> Sequence[Option[T]]:
        return options if self._digit else super().keyed(options)

    def handle(self, key: str) -> bool:
        if self.current is None:
            return super().handle(key)
        if key in _CHANGES:
            self._change(self.current, _CHANGES[key])
            self.end_search()
        elif self._digit and key in set("0123456789") and not self.searching:
            self._digit(self.current, int(key))
        else:
            return super().handle(key)
        return True

    def pick(self) -> None:
        """Does nothing more: on a board, picking a row only highlights it."""

    def accept(self) -> None:
        """Accepts the board. During a search, Enter only ends the search, because the other rows are out of sight."""
        if self.searching:
            self.end_search()
        else:
            self.close(True)

    def cells(self, option: Option[T], row: int) -> Sequence[Cell]:
        style: Style = "accent" if row == self.cursor else "faint"
        return [
            *super().cells(option, row),
            Span("‹", style, (PickRow(row), "left")),
            Span("›", style, (PickRow(row), "right")),
        ]
