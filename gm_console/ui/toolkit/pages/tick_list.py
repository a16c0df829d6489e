"""A list in which to tick several rows."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from gm_console.model.refusal import Refusal
from gm_console.text.language import _
from gm_console.ui.toolkit.lines import Cell, Span
from gm_console.ui.toolkit.pages.menu import ListPage, OptionSource
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import Key, Paragraph

T = TypeVar("T")


class TickList(ListPage[T, list[T]]):
    """A list that answers the values of its ticked rows. Space, a click or a row's key ticks that row.

    With nothing ticked, Enter answers the highlighted row. `only_ticked` turns that off, for a list that starts with
    every row ticked: there the highlight is on the row that was just unticked. `below` is given the values that Enter
    would answer.
    """

    def __init__(
        self,
        title: str,
        options: OptionSource[T],
        *,
        ticked: Iterable[T] = (),
        only_ticked: bool = False,
        above: Callable[[], Sequence[Paragraph]] = tuple,
        below: Callable[[list[T]], Sequence[Paragraph]] = lambda _values: (),
        header: Sequence[str] = (),
        start: int = 0,
        keys: Sequence[Key] = (),
        enter: str = "",
    ) -> None:
        self.ticked, self._only_ticked, self._below_all = list(ticked), only_ticked, below
        keys = [Key(" ", _("tick"), self.pick), *keys]
        super().__init__(title, options, above=above, header=header, start=start, keys=keys, enter=enter or _("go on"))

    @property
    def chosen(self) -> list[T]:
        """The values that Enter would answer. The row that a search has found is among them, ticked or not."""
        counts = bool(self.text) or not (self.ticked or self._only_ticked)
        wanted = counts and self.current is not None and self.current not in self.ticked
        return [*self.ticked, self.options[self.cursor].value] if wanted else list(self.ticked)

    def pick(self) -> None:
        if self.options:
            value = self.options[self.cursor].value
            if value in self.ticked:
                self.ticked.remove(value)
            else:
                self.ticked.append(value)
            self.end_search()

    def tick_all(self, values: Sequence[T]) -> None:
        """Ticks exactly these values, or unticks everything if exactly these are ticked already."""
        self.ticked[:] = [] if self.ticked == list(values) else values

    def accept(self) -> None:
        if self.options:
            if not self.chosen:
                raise Refusal("Tick at least one.")
            self.close(self.chosen)

    def cells(self, option: Option[T], row: int) -> Sequence[Cell]:
        return [Span("[x]", "good") if option.value in self.ticked else Span("[ ]", "dim"), *super().cells(option, row)]

    def heading(self) -> Sequence[str]:
        return ["", *super().heading()]

    def remarks(self) -> Sequence[Paragraph]:
        return self._below_all(self.chosen)
