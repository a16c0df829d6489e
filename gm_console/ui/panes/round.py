"""The round pane: who is dying and how soon, what is to be decided, and what else the clock holds."""

from rich.cells import cell_len

from gm_console.rules.tables import Tables
from gm_console.text import roster
from gm_console.text.language import _
from gm_console.text.quantities import in_letters
from gm_console.ui.canvas import Canvas
from gm_console.ui.lines import Ink, Line, Span, apart, clipped, fit_name, line, more, width_of, window
from gm_console.ui.pages.page import paragraphs
from gm_console.ui.session import Session
from gm_console.views.agenda import CHOICES, Entry, agenda

_ROOMY = 42


def entry_cells(tables: Tables, entry: Entry, *, short: bool = False) -> tuple[Span, Span, Span]:
    """Its sign, what it is about, and its deadline."""
    secret = entry.matter in ("wandering", "halt") or any(timer.secret for timer in entry.timers)
    deadline = roster.deadline(entry, short=short)
    ink: Ink = "secret" if secret else "dim" if entry.paused else "warn" if deadline and not entry.rounds else "plain"
    sign = " "
    if entry.matter == "death":
        sign, ink = "!", "danger" if entry.emergency else "warn"
    elif entry.matter in CHOICES:
        sign, ink = "?", "accent"
    return Span(f"{sign} ", ink), Span(roster.matter(tables, entry), ink), Span(deadline, ink)


class RoundPane(Canvas):
    def __init__(self) -> None:
        super().__init__(framed=True)
        self.entries: list[Entry] = []
        self.cursor = 0
        self._top = 0
        self._of: object = None

    @property
    def current(self) -> Entry | None:
        return self.entries[self.cursor] if self.cursor < len(self.entries) else None

    def move(self, rows: int) -> None:
        self.cursor = max(min(self.cursor + rows, len(self.entries) - 1), 0)

    def wants(self, session: Session) -> int:
        """Works out the rows. The cursor stays on its matter, wherever that is now."""
        if self._of is not session.state:
            was, self._of = self.current, session.state
            self.entries = agenda(session.state, session.tables)
            self.cursor = next((n for n, e in enumerate(self.entries) if was and e.key == was.key), self.cursor)
            self.move(0)
        return sum(not entry.paused for entry in self.entries)

    def draw(self, session: Session, active: bool) -> None:
        width, height = self.room
        # Unless the master is in the list, its top shows: that is where the dying are.
        self.cursor = self.cursor if active else 0
        self._top = window(len(self.entries), self.cursor, height, self._top)
        shown = self.entries[self._top : self._top + height]
        self.label(_("Round"), more(self._top, len(self.entries) - self._top - height))
        names = [cell_len(entry.creature.name) for entry in shown if entry.creature]
        # Names are lined up as far as that squeezes no row.
        longest = max((width_of(entry_cells(session.tables, e, short=width <= _ROOMY)) for e in shown), default=0)
        usual = max((size for size in names if size <= max(width - longest - 3, width // 4)), default=0)
        rows: list[Line] = []
        for index, entry in enumerate(shown, self._top):
            spare = height - len(rows) - (self._top + len(shown) - index)
            here = active and index == self.cursor
            for cells in self._cells(session, entry, usual, here=here, may_wrap=spare > 0):
                rows.append(line(*cells, paper="cursor" if here else "plain", press=f"entry:{index}"))
        self.paint(rows or paragraphs([Span(_("Nothing is running."), "dim")], width))

    def _cells(self, session: Session, entry: Entry, usual: int, *, here: bool, may_wrap: bool) -> list[list[Span]]:
        """The deadline always shows, then the name; what it is about goes on a second line, or gives way."""
        width = self.room.width - 1
        sign, matter, deadline = entry_cells(session.tables, entry, short=width < _ROOMY)
        cells = [Span(f"▸{sign.text[0]}", "accent") if here else sign]
        if creature := entry.creature:
            size = min(max(usual, cell_len(creature.name)), max(width - cell_len(deadline.text) - 5, 4))
            cells.append(Span(f"{fit_name(creature.name, size)} ", "dim" if entry.paused else "strong"))
        brief = deadline
        if entry.rounds and not entry.paused:
            brief = deadline._replace(text="† " * (entry.matter == "death") + in_letters(entry.rounds))
        if width_of([*cells, matter, deadline]) < width:
            return [apart([*cells, matter], [deadline], width)]
        if may_wrap and creature and (entry.emergency or width_of([*cells, matter, brief]) >= width):
            return [apart(cells, [deadline], width), clipped(["    ", matter], width)]
        return [apart([*cells, matter], [brief], width)]
