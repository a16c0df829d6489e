"""The round pane. At its top are the dying and the open choices, and under "later" all the other countdowns."""

from functools import partial
from itertools import pairwise
from typing import NamedTuple

from rich.cells import cell_len

from gm_console.model.creature import Creature
from gm_console.rules.agenda import MORALE_CAUSES, AgendaItem
from gm_console.rules.fights import fighting
from gm_console.rules.tables import Tables
from gm_console.text import roster_text
from gm_console.text.language import _
from gm_console.text.quantities import roughly
from gm_console.ui.console.pane_layout import RoundNeeds
from gm_console.ui.console.urgent_rows import LARGE, UrgentRows, height, is_get_up_timer, just_fallen
from gm_console.ui.session import Session
from gm_console.ui.toolkit.canvas import Canvas
from gm_console.ui.toolkit.clicks import SelectAgendaItem
from gm_console.ui.toolkit.lazy_lines import LazyLines
from gm_console.ui.toolkit.lines import (
    BLANK,
    Background,
    Line,
    Span,
    Style,
    apart,
    divider,
    fit_name,
    line,
    width_of,
    wrap,
)
from gm_console.ui.toolkit.pages.page import paragraphs

_LATER_IN_SIGHT = 3
_INDENT = 3


class _Size(NamedTuple):
    """The most rows for whoever dies `first` and for the `others`, in a pane that is at least `width` cells wide.

    If it is `spaced`, a blank row follows each dying creature.
    """

    first: int
    others: int
    width: int = 0
    spaced: bool = False


_TWO_ROWS, _ONE_ROW = _Size(2, 2), _Size(1, 1)
_LARGE_SIZES = (
    _Size(8, 5, 70, spaced=True),
    _Size(5, LARGE, 46, spaced=True),
    _Size(LARGE, LARGE, 34, spaced=True),
    _Size(LARGE, LARGE, 34),
    _Size(LARGE, 2, 34),
)


class RoundPane(Canvas):
    def __init__(self) -> None:
        super().__init__(framed=True)
        self.entries: list[AgendaItem] = []
        self.cursor = 0
        self._urgent_entries: list[AgendaItem] = []
        # These are the indexes of the urgent items that follow another about the same dying creature.
        self._joined: set[int] = set()
        self._fallen: list[Creature] = []
        self._fight = False
        self._state: object = None
        self._revealed: object = None

    @property
    def current(self) -> AgendaItem | None:
        return self.entries[self.cursor] if self.cursor < len(self.entries) else None

    @property
    def urgent(self) -> int:
        """The number of rows that a dialog must leave in sight: one for each new death and each emergency."""
        return len(self._fallen) + sum(entry.emergency for entry in self._urgent_entries)

    def move(self, rows: int) -> None:
        self.cursor = max(min(self.cursor + rows, len(self.entries) - 1), 0)

    def wants(self, session: Session) -> RoundNeeds:
        """Works out the pane's items for the next `draw`, and returns how many rows they ask for.

        The cursor stays on its item, wherever that item now is in the list.
        """
        if self._state is not session.state:
            was, self._state = self.current, session.state
            self._fight = fighting(session.state)
            self._list(session.agenda)
            self._fallen = just_fallen(session.open_campaign.campaign)
            self.cursor = next((n for n, e in enumerate(self.entries) if was and e.key == was.key), self.cursor)
            self.move(0)
        later = self.entries[len(self._urgent_entries) :]
        running = [entry for entry in later if not (entry.paused and entry.kind == "recovery")]
        urgent_rows, later_rows = self._height(_TWO_ROWS), len(running) + sum(map(_may_take_two_rows, running))
        divider_rows = 1 if urgent_rows and later_rows else 0
        return RoundNeeds(urgent_rows + divider_rows + later_rows, self._fight)

    def _list(self, items: list[AgendaItem]) -> None:
        """Lists the items, with each dying creature's urgent ones together. Recovery is left out of a fight."""
        groups: dict[object, list[AgendaItem]] = {}
        dying = {item.creature.id for item in items if item.emergency and item.creature}
        later = []
        for index, item in enumerate(items):
            if item.pressing and item.creature and item.creature.id in dying:
                groups.setdefault(item.creature.id, []).append(item)
            elif item.pressing or item.kind in MORALE_CAUSES:
                groups["alone", index] = [item]
            elif not (self._fight and item.kind == "recovery"):
                later.append(item)
        self._urgent_entries, self._joined = [], set()
        for group in groups.values():
            start = len(self._urgent_entries)
            self._joined.update(range(start + 1, start + len(group)))
            self._urgent_entries += group
        self.entries = [*self._urgent_entries, *later]

    def _heights(self, size: _Size) -> list[int]:
        """Returns how many rows each urgent item takes."""
        return [
            1 if index in self._joined else height(entry, size.others if index else size.first)
            for index, entry in enumerate(self._urgent_entries)
        ]

    def _gaps(self, size: _Size) -> set[int]:
        """Returns the indexes of the urgent items that have a blank row above them."""
        heads = [index for index in range(len(self._urgent_entries)) if index not in self._joined]
        return {after for before, after in pairwise(heads) if size.spaced and self.entries[before].emergency}

    def _height(self, size: _Size) -> int:
        return len(self._fallen) * min(size.first, 2) + sum(self._heights(size)) + len(self._gaps(size))

    def _largest_size(self) -> _Size:
        """Returns the largest size at which all the urgent items fit in the pane."""
        later_rows = sum(2 if _may_take_two_rows(entry) else 1 for entry in self.entries[len(self._urgent_entries) :])
        later = min(later_rows, _LATER_IN_SIGHT)
        divider_rows = 1 if later else 0
        for size in _LARGE_SIZES:
            if self.room.width >= size.width and self._height(size) + divider_rows + later <= self.room.height:
                return size
        return _TWO_ROWS if self._height(_TWO_ROWS) <= self.room.height else _ONE_ROW

    def draw(self, session: Session, active: bool, *, live: bool = True) -> None:
        """Paints the pane, with its cursor if it is `active`, which means that it has the focus.

        `live` is False while a dialog takes the keys, and the rows then show no key hints.
        """
        self.label(_("Round"))
        if not active:
            self.cursor = 0
        if not self.entries and not self._fallen:
            message = Span(_("Nobody is dying, and no timer is running."), "dim")
            self.paint(paragraphs([message], self.room.width))
            return
        cursor = self.cursor if active else None
        lines, cursor_rows = self._lines(session, self.width_for(len(self.entries)), cursor, live=live)
        if len(self.entries) <= self.room.height < len(lines):
            # A scrollbar turns out to be needed, and takes a column.
            lines, cursor_rows = self._lines(session, self.width_for(len(lines)), cursor, live=live)
        self.paint(lines)
        # After any change the pane scrolls to its top, where the dying are, unless the cursor is further down.
        seen = (id(self._state), cursor, self.room)
        if seen != self._revealed:
            self._revealed = seen
            for y in (cursor_rows[-1], cursor_rows[0]) if cursor else (0,):
                self.reveal(y)

    def _lines(self, session: Session, width: int, cursor: int | None, *, live: bool) -> tuple[LazyLines, range]:
        """Returns all the pane's lines, and the rows that the item under the `cursor` takes."""
        size, urgent_rows = self._largest_size(), UrgentRows(session, width, live=live)
        entries, first_later = self.entries, len(self._urgent_entries)
        later_names = (cell_len(entry.creature.name) for entry in entries[first_later:] if entry.creature)
        name_width = min(max(later_names, default=0), width * 2 // 5)

        def later_lines(index: int) -> list[Line]:
            entry, here = entries[index], index == cursor
            rows = _later_rows(session.tables, entry, name_width, width - 1, here=here)
            if is_get_up_timer(entry) and (hint := urgent_rows.killing_blow_hint(entry, index, here=here)):
                rows.append(hint)
            background: Background = "cursor" if here else "plain"
            return [line(*row, background=background, press=SelectAgendaItem(index)) for row in rows]

        # There may be hundreds of timers. One that takes a single row stands here as its index until it is in sight.
        rows: list[Line | int] = [row for dead in self._fallen for row in urgent_rows.announcement(dead, size.first)]
        heights, gaps, cursor_rows = self._heights(size), self._gaps(size), range(1)
        order, joined = list(range(len(entries))), self._joined
        if cursor is None and self._height(size) > self.room.height:
            # The pane is too short, and nobody's countdown may be pushed out of sight by another's open choice.
            order[:first_later] = sorted(
                order[:first_later], key=lambda index: not entries[index].emergency or index in self._joined
            )
            joined = set()
        for index in order:
            entry = entries[index]
            if index in gaps:
                rows.append(BLANK)
            if index == first_later and rows:
                rows.append(divider([Span(_("later"), "dim")], [], width))
            start = len(rows)
            if index < first_later:
                first = entry.rounds == entries[0].rounds
                rows += urgent_rows.lines(
                    entry, index, heights[index], first=first, here=index == cursor, joined=index in joined
                )
            elif _may_take_two_rows(entry):
                rows += later_lines(index)
            else:
                rows.append(index)
            if index == cursor:
                cursor_rows = range(start, len(rows))

        def make(y: int) -> Line:
            row = rows[y]
            return later_lines(row)[0] if isinstance(row, int) else row

        return LazyLines(len(rows), make), cursor_rows


def _is_sentence(entry: AgendaItem) -> bool:
    """Returns whether the item's text is a sentence, which would lose its meaning if it were cut short."""
    return entry.kind == "revival" or (entry.kind == "recovery" and entry.rounds is None)


def _may_take_two_rows(entry: AgendaItem) -> bool:
    return _is_sentence(entry) or is_get_up_timer(entry)


def _later_rows(tables: Tables, entry: AgendaItem, name_width: int, width: int, *, here: bool) -> list[list[Span]]:
    """Returns the rows of an item that is not urgent. `here` says that the cursor is on the item.

    The name and the deadline always show. If the text between them does not fit, a sentence wraps onto more rows, and
    any other text is cut.
    """
    style = _later_style(entry)
    cells = [Span("▸" if here else " ", "accent")]
    if creature := entry.creature:
        name_style: Style = "dim" if entry.paused else "strong"
        cells.append(Span(f"{fit_name(creature.name, name_width)} ", "secret" if creature.hidden else name_style))
    cells.append(Span(roster_text.marked_agenda_label(tables, entry), style))
    deadline = roster_text.deadline(entry, roughly)
    if entry.rounds and width_of([*cells, deadline]) >= width:
        briefly = partial(roughly, short=True)
        # The words stay on a paused item, whose bare time would be read as a countdown that is running.
        deadline = f"† {briefly(entry.rounds)}" if entry.kind == "death" else roster_text.deadline(entry, briefly)
        if entry.kind == "recovery" and width_of([*cells, deadline]) >= width:
            # What heals is the label's last word, which a cut would lose.
            cells[-1] = Span(roster_text.recovering(entry), style)
    right = [Span(deadline, "dim" if style == "plain" else style)]
    if not _is_sentence(entry):
        return [apart(cells, right, width)]
    first, *rest = wrap(cells, width - width_of(right) - 1, indent=_INDENT)
    *start, last = first.spans
    first_row = apart([*start, last._replace(text=last.text.rstrip())], right, width)
    return [first_row, *(list(row.spans) for row in rest)]


def _later_style(entry: AgendaItem) -> Style:
    if entry.kind == "revival":
        return "warn"
    if entry.kind in ("wandering", "halt") or any(timer.secret for timer in entry.timers):
        return "secret"
    if entry.paused:
        return "dim"
    return "warn" if entry.rounds == 0 else "plain"
