"""A menu whose entries stand under headings, and whose search also reaches the entries of the menus under it."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from rich.cells import cell_len

from gm_console.ui.dialogs.menu_entries import RowAction, StartDialog
from gm_console.ui.toolkit.lines import Line, Span, line, span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import filtered
from gm_console.ui.toolkit.pages.page import PageView, Paragraph


class Group(NamedTuple):
    heading: str
    entries: Sequence[RowAction]


class GroupedMenu(Menu[StartDialog]):
    """A menu of entries under headings.

    The `deadly` group comes last, in the list and in a search, and a misspelt search never finds it.
    `deeper` returns the entries that only a search shows. A group with no entries is left out.
    """

    def __init__(
        self,
        title: str,
        groups: Sequence[Group],
        deadly: Group,
        deeper: Callable[[], Iterable[RowAction]],
        above: Sequence[Paragraph] = (),
    ) -> None:
        self._safe = [entry for group in groups for entry in group.entries]
        self._deadly = [_in_red(entry) for entry in deadly.entries]
        self._deeper = cache(lambda: _not_among(self._safe, deeper()))
        # Each heading, by the index of its first entry.
        self._headings: dict[int, Span] = {}
        row = 0
        for group in (*groups, deadly):
            if group.entries:
                self._headings[row] = Span(group.heading, "danger" if group is deadly else "dim")
                row += len(group.entries)
        start = next((row for row, entry in enumerate(self._safe) if not entry.dim), 0)
        super().__init__(title, [*self._safe, *self._deadly], above=lambda: above, start=start)

    def reload(self) -> None:
        if not self.searching:
            super().reload()
            return
        safe = [*self._safe, *self._deeper()]
        found = [entry for entries in (safe, self._deadly) for entry in filtered(entries, fuzzy=False)(self.text)]
        self.options = found or filtered(self._safe)(self.text)
        self.move(0)

    def rows_needed(self, width: int) -> int:
        return super().rows_needed(width) + (0 if self.searching else len(self._headings))

    def view(self, width: int, height: int) -> PageView:
        if self.searching:
            return super().view(width, height)
        plain = super().view(width, height)
        body: list[Line] = []
        here = 0
        for row, entry in enumerate(plain.body):
            if heading := self._headings.get(row):
                rule = Span("─" * (width - cell_len(heading.text) - 4), "faint")
                body.append(line(" ", heading, " ", rule))
            if row == self.cursor:
                here = len(body)
            body.append(entry)
        return PageView(body, plain.head, plain.foot, [here - 1, here + 1, here])


def _not_among(listed: Sequence[RowAction], others: Iterable[RowAction]) -> list[RowAction]:
    """Returns those of `others` whose labels are not listed already, without their keys."""
    labels = {entry.cells[0] for entry in listed}
    return [entry._replace(key="") for entry in others if entry.cells[0] not in labels]


def _in_red(entry: RowAction) -> RowAction:
    label, *notes = entry.cells
    return entry._replace(cells=[span(label)._replace(style="danger"), *notes])
