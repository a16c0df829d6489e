"""The round pane. At its top are the dying and the open choices, and under "later" all the other countdowns."""

from rich.cells import cell_len

from gm_console.model.creature import Creature
from gm_console.rules.agenda import AgendaItem, agenda, fighting
from gm_console.rules.tables import Tables
from gm_console.text import roster_text
from gm_console.text.language import _
from gm_console.text.quantities import in_letters, roughly
from gm_console.ui.console.urgent_rows import Size, UrgentRows, height, is_get_up_timer, just_fallen
from gm_console.ui.session import Session
from gm_console.ui.toolkit.canvas import Canvas
from gm_console.ui.toolkit.clicks import SelectAgendaItem
from gm_console.ui.toolkit.lazy_lines import LazyLines
from gm_console.ui.toolkit.lines import Background, Line, Span, Style, apart, divider, fit_name, line, width_of, wrap
from gm_console.ui.toolkit.pages.page import paragraphs

_LEAST_WIDTH_BY_SIZE: dict[Size, int] = {8: 60, 4: 38, 3: 38}
_LATER_IN_SIGHT = 3
_INDENT = 3


class RoundPane(Canvas):
    def __init__(self) -> None:
        super().__init__(framed=True)
        self.entries: list[AgendaItem] = []
        self.cursor = 0
        self._urgent_entries: list[AgendaItem] = []
        self._fallen: list[Creature] = []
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

    def wants(self, session: Session) -> int:
        """Works out the pane's items for the next `draw`, and returns how many rows they ask for.

        The cursor stays on its item, wherever that item now is in the list.
        """
        if self._state is not session.state:
            was, self._state = self.current, session.state
            # Recovery by rest is not listed during a fight.
            busy = fighting(session.state)
            self.entries = [
                entry for entry in agenda(session.state, session.tables) if not (busy and entry.kind == "recovery")
            ]
            self._urgent_entries = [entry for entry in self.entries if entry.pressing]
            self._fallen = just_fallen(session.open_campaign.campaign)
            self.cursor = next((n for n, e in enumerate(self.entries) if was and e.key == was.key), self.cursor)
            self.move(0)
        later = self.entries[len(self._urgent_entries) :]
        running = [entry for entry in later if not (entry.paused and entry.kind == "recovery")]
        urgent_rows, later_rows = self._height(2), len(running) + sum(map(_may_take_two_rows, running))
        divider_rows = 1 if urgent_rows and later_rows else 0
        return urgent_rows + divider_rows + later_rows

    def _heights(self, size: Size) -> list[int]:
        """Returns how many rows each urgent item takes, at most `size`. Only the first item may take more than two."""
        return [height(entry, 2 if index and size > 2 else size) for index, entry in enumerate(self._urgent_entries)]

    def _height(self, size: Size) -> int:
        return len(self._fallen) * min(size, 2) + sum(self._heights(size))

    def _largest_size(self) -> Size:
        """Returns the most rows that an urgent item may take while all the urgent items still fit in the pane."""
        later_rows = sum(2 if _may_take_two_rows(entry) else 1 for entry in self.entries[len(self._urgent_entries) :])
        later = min(later_rows, _LATER_IN_SIGHT)
        for size, width in _LEAST_WIDTH_BY_SIZE.items():
            if self.room.width >= width and self._height(size) + later + bool(later) <= self.room.height:
                return size
        return 2 if self._height(2) <= self.room.height else 1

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
        rows: list[Line | int] = [row for dead in self._fallen for row in urgent_rows.announcement(dead, size)]
        heights, cursor_rows = self._heights(size), range(1)
        for index, entry in enumerate(entries):
            if index == first_later and rows:
                rows.append(divider([Span(_("later"), "dim")], [], width))
            start = len(rows)
            if index < first_later:
                first = entry.rounds == entries[0].rounds
                rows += urgent_rows.lines(entry, index, heights[index], first=first, here=index == cursor)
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
    running = entry.rounds and entry.kind != "death" and not entry.paused
    deadline = roughly(entry.rounds) if entry.rounds and running else roster_text.deadline(entry)
    if entry.rounds and width_of([*cells, deadline]) >= width:
        deadline = f"† {in_letters(entry.rounds)}" if entry.kind == "death" else in_letters(entry.rounds)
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
