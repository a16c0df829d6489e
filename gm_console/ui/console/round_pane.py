"""The round pane: now, who is dying and what is to be decided; later, what else the clock holds."""

from rich.cells import cell_len

from gm_console.model.creature import Creature
from gm_console.rules.agenda import AgendaItem, agenda, fighting
from gm_console.rules.tables import Tables
from gm_console.text import roster_text
from gm_console.text.language import _
from gm_console.text.quantities import in_letters, roughly
from gm_console.ui.console.urgent_rows import Size, UrgentRows, height, just_fallen
from gm_console.ui.session import Session
from gm_console.ui.toolkit.canvas import Canvas
from gm_console.ui.toolkit.clicks import SelectAgendaItem
from gm_console.ui.toolkit.lazy_lines import LazyLines
from gm_console.ui.toolkit.lines import Line, Span, Style, apart, divider, fit_name, line, width_of
from gm_console.ui.toolkit.pages.page import paragraphs

_LARGE_FROM: dict[Size, int] = {8: 60, 4: 38, 3: 38}
_LATER_IN_SIGHT = 3


class RoundPane(Canvas):
    def __init__(self) -> None:
        super().__init__(framed=True)
        self.entries: list[AgendaItem] = []
        self.cursor = 0
        self._now: list[AgendaItem] = []
        self._fallen: list[Creature] = []
        self._of: object = None
        self._revealed: object = None

    @property
    def current(self) -> AgendaItem | None:
        return self.entries[self.cursor] if self.cursor < len(self.entries) else None

    @property
    def urgent(self) -> int:
        """The rows that stay in sight whatever else wants the room."""
        return len(self._fallen) + sum(entry.emergency for entry in self._now)

    def move(self, rows: int) -> None:
        self.cursor = max(min(self.cursor + rows, len(self.entries) - 1), 0)

    def wants(self, session: Session) -> int:
        """Works out the rows. The cursor stays on its matter, wherever that is now."""
        if self._of is not session.state:
            was, self._of = self.current, session.state
            # What rest would heal is no matter for the middle of a fight.
            busy = fighting(session.state)
            self.entries = [
                entry for entry in agenda(session.state, session.tables) if not (busy and entry.matter == "recovery")
            ]
            self._now = [entry for entry in self.entries if entry.pressing]
            self._fallen = just_fallen(session.open_campaign.campaign)
            self.cursor = next((n for n, e in enumerate(self.entries) if was and e.key == was.key), self.cursor)
            self.move(0)
        running = sum(not (entry.paused and entry.matter == "recovery") for entry in self.entries) - len(self._now)
        return (now := self._height(2)) + running + bool(now and running)

    def _heights(self, size: Size) -> list[int]:
        """Only whoever dies first is drawn large."""
        return [height(entry, 2 if index and size > 2 else size) for index, entry in enumerate(self._now)]

    def _height(self, size: Size) -> int:
        return len(self._fallen) * min(size, 2) + sum(self._heights(size))

    def _fullest(self) -> Size:
        """As large as leaves all that is pressing in sight."""
        later = min(len(self.entries) - len(self._now), _LATER_IN_SIGHT)
        for size, width in _LARGE_FROM.items():
            if self.room.width >= width and self._height(size) + later + bool(later) <= self.room.height:
                return size
        return 2 if self._height(2) <= self.room.height else 1

    def draw(self, session: Session, active: bool, *, live: bool = True) -> None:
        """It is `active` when the cursor is in it. Keys are `live` unless a dialog has them."""
        self.label(_("Round"))
        self.cursor = self.cursor if active else 0
        size, later = self._fullest(), self.entries[len(self._now) :]
        above = self._height(size) + bool(later and self._height(size))
        width = self.width_for(above + len(later))
        if not above + len(later):
            self.paint(paragraphs([Span(_("Nobody is dying, and no timer is running."), "dim")], width))
            return
        pressing = UrgentRows(session, width, live=live)
        rows = [row for creature in self._fallen for row in pressing.announcement(creature, size)]
        at = range(above + self.cursor - len(self._now), above + self.cursor - len(self._now) + 1)
        for index, (entry, count) in enumerate(zip(self._now, self._heights(size), strict=True)):
            first, here = entry.rounds == self._now[0].rounds, active and index == self.cursor
            at = range(len(rows), len(rows) + count) if index == self.cursor else at
            rows += pressing.lines(entry, index, count, first=first, here=here)
        rows += [divider([Span(_("later"), "dim")], [], width)] * (above - len(rows))
        names = min(
            max((cell_len(entry.creature.name) for entry in later if entry.creature), default=0), width * 2 // 5
        )
        entries, cursor, tables = self.entries, self.cursor if active else None, session.tables

        def make(y: int) -> Line:
            if y < above:
                return rows[y]
            index = y - above + len(entries) - len(later)
            cells = _later(tables, entries[index], names, width - 1, here=index == cursor)
            return line(*cells, background="cursor" if index == cursor else "plain", press=SelectAgendaItem(index))

        self.paint(LazyLines(above + len(later), make))
        # After any change its top shows again, unless the master is in the list: that is where the dying are.
        if (seen := (id(self._of), cursor, self.room)) != self._revealed:
            self._revealed = seen
            for y in (at[-1], at[0]) if cursor else (0,):
                self.reveal(y)


def _later(tables: Tables, entry: AgendaItem, names: int, width: int, *, here: bool) -> list[Span]:
    """The deadline always shows, then the name; what it is about gives way."""
    secret = entry.matter in ("wandering", "halt") or any(timer.secret for timer in entry.timers)
    style: Style = "secret" if secret else "dim" if entry.paused else "warn" if entry.rounds == 0 else "plain"
    if entry.matter == "revival":
        style = "warn"
    cells = [Span("▸" if here else " ", "accent")]
    if creature := entry.creature:
        name_style: Style = "secret" if creature.hidden else "dim" if entry.paused else "strong"
        cells.append(Span(f"{fit_name(creature.name, names)} ", name_style))
    cells.append(Span(roster_text.marked_matter(tables, entry), style))
    running = entry.rounds and entry.matter != "death" and not entry.paused
    deadline = roughly(entry.rounds) if entry.rounds and running else roster_text.deadline(entry)
    if entry.rounds and width_of([*cells, deadline]) >= width:
        deadline = "† " * (entry.matter == "death") + in_letters(entry.rounds)
    return apart(cells, [Span(deadline, "dim" if style == "plain" else style)], width)
