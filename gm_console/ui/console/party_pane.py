"""The party pane: the characters, their allies, the haul, and the foes."""

from collections import Counter
from functools import partial
from itertools import groupby
from typing import NamedTuple

from gm_console.model.creature import Creature
from gm_console.model.state import State, World
from gm_console.rules.agenda import AgendaItem, haul_awaits, questions
from gm_console.rules.fights import fighting
from gm_console.text import roster_text
from gm_console.text.language import _, language
from gm_console.text.phrases import fill
from gm_console.ui.console.folded_foes import FoldedLine, folded
from gm_console.ui.console.pane_layout import PartyNeeds
from gm_console.ui.console.party_row import Columns
from gm_console.ui.selection import RosterSection, group
from gm_console.ui.session import Session
from gm_console.ui.toolkit.canvas import Canvas
from gm_console.ui.toolkit.clicks import MarkCreature, SelectCreature
from gm_console.ui.toolkit.lazy_lines import LazyLines
from gm_console.ui.toolkit.lines import Background, Line, Span, apart, divider, line
from gm_console.ui.toolkit.pages.page import paragraphs

_GUTTER = 4
_LEAST_FOE_ROWS = 4


class _Heading(NamedTuple):
    """The title of a section of the party pane. `folded` labels the `z` key beside it, as in "show 2 slain"."""

    title: str
    folded: str = ""


class _Haul(NamedTuple):
    words: str


class _TrackNames(NamedTuple):
    """The row that names Dispari's three tracks above their columns."""


_Row = Creature | FoldedLine | _Heading | _Haul | _TrackNames


class PartyPane(Canvas):
    def __init__(self) -> None:
        super().__init__(framed=True)
        self.has_tracks = False
        self._rows: list[_Row] = []
        self._above_foes = 0
        self._revealed: object = None
        self._folded_for: object = None
        self._folded_rows: list[_Row] = []

    def wants(self, session: Session) -> PartyNeeds:
        """Works out the pane's rows for the next `draw`, and returns how many there are."""
        state = session.state
        shown = {name: list(members) for name, members in groupby(session.selection.roster(state), group)}
        only_tracks = bool(shown) and all(c.hp is None for members in shown.values() for c in members)
        self._rows = [_TrackNames()] if only_tracks else []
        self._rows += shown.get("character", ())
        if "ally" in shown:
            self._rows += [_Heading(_("Allies")), *shown["ally"]]
        if haul_awaits(state):
            self._rows.append(_Haul(roster_text.haul(state.world)))
        self._above_foes = len(self._rows) + 1
        for name, heading in _foe_headings(state, shown).items():
            self._rows += [heading, *shown.get(name, ())]
        self.has_tracks = any(creature.hp is None for creature in shown.get("character", ()))
        return PartyNeeds(len(self._rows), lambda width: len(self._folded(session, width)))

    def _folded(self, session: Session, width: int) -> list[_Row]:
        """Returns the rows with alike foes folded, in a pane `width` cells wide, unless `z` has unfolded the list."""
        if session.selection.unfolded:
            return self._rows
        key = (session.state, len(self._rows), width, language())
        if key != self._folded_for:
            self._folded_for, self._folded_rows = key, []
            for are_creatures, run in groupby(self._rows, lambda row: isinstance(row, Creature)):
                if are_creatures:
                    creatures = [row for row in run if isinstance(row, Creature)]
                    # One column is kept for a scrollbar.
                    self._folded_rows += folded(session.tables, creatures, width - 1, _fight(session.state))
                else:
                    self._folded_rows += run
        return self._folded_rows

    def draw(self, session: Session, active: bool) -> None:
        rows = self._folded(session, self.room.width) if len(self._rows) > self.room.height else self._rows
        width, current = self.width_for(len(rows)), session.selection.current
        at = next((y for y, row in enumerate(rows) if _shows(row, current)), 0)
        # A folded foe has no name on its line, so the frame names the selected one.
        named = session.selected if rows and isinstance(rows[at], FoldedLine) else None
        self.label(_("Party"), f"▸ {named.name} {roster_text.hit_points(named)}" if named else "")
        if not rows:
            self.paint(paragraphs([Span(_("Nobody yet. Press p for a character, f for foes."), "dim")], width))
            return
        creatures = [row for row in rows if isinstance(row, Creature)]
        columns = Columns(session.tables, creatures, width - _GUTTER, _fight(session.state))
        deaths = _next_deaths(session)
        soonest = min((deaths[c.id].rounds or 0 for c in creatures if c.in_party and c.id in deaths), default=0)
        creature_line = partial(_creature_line, session, columns, soonest, "cursor" if active else "idle")

        def make(y: int) -> Line:
            row = rows[y]
            if isinstance(row, _TrackNames):
                return line(" " * _GUTTER, *columns.heading())
            if isinstance(row, FoldedLine):
                return row.drawn(session.selection, width)
            if not isinstance(row, Creature):
                return _other_line(row, width)
            return creature_line(row, deaths.get(row.id))

        # The party stays put while the foes scroll, if there is room for both.
        pinned = self._above_foes if len(rows) > self.room.height >= self._above_foes + _LEAST_FOE_ROWS else 0
        self.paint(LazyLines(len(rows), make), pinned=pinned)
        if (at, current, self.room) != self._revealed:
            self._revealed = at, current, self.room
            self.reveal(at)


def _fight(state: State) -> World | None:
    return state.world if fighting(state) else None


def _shows(row: _Row, creature_id: int | None) -> bool:
    if isinstance(row, FoldedLine):
        return any(foe.creature.id == creature_id for foe in row.foes)
    return isinstance(row, Creature) and row.id == creature_id


def _foe_headings(state: State, shown: dict[RosterSection, list[Creature]]) -> dict[RosterSection, _Heading]:
    """Returns the headings of the foes and the hidden foes. Each counts the living, and says what `z` would unfold."""
    count = Counter((group(c), c.alive) for c in state.creatures if c.is_foe)
    headings: dict[RosterSection, _Heading] = {}
    if count["foe", True] or count["foe", False]:
        dead, unfolded = count["foe", False], len(shown.get("foe", ())) > count["foe", True]
        slain = ""
        if dead:
            slain = _("fold") if unfolded else fill("show {count:#slain|slain}", count=dead)
        headings["foe"] = _Heading(fill("Foes{count:? · |}", count=count["foe", True]), slain)
    if count["hidden", True] or "hidden" in shown:
        title = fill("Hidden foes · {count}", count=count["hidden", True])
        headings["hidden"] = _Heading(title, "" if "hidden" in shown else _("show"))
    return headings


def _other_line(row: _Heading | _Haul, width: int) -> Line:
    if isinstance(row, _Haul):
        keys = [Span("L", "accent", "L"), Span(f" {_('divide')} ", "dim", "L")]
        return line(*apart([Span(f"  ◆ {row.words}", "good")], keys, width))
    keys = [Span(" z", "accent", "z"), Span(f" {row.folded} ", "dim", "z")] if row.folded else []
    return divider([Span(row.title, "dim")], keys, width)


def _next_deaths(session: Session) -> dict[int, AgendaItem]:
    """Returns the soonest death of each creature that is dying, by its id."""
    deaths = sorted((item for item in session.agenda if item.kind == "death"), key=lambda item: -(item.rounds or 0))
    return {item.creature.id: item for item in deaths if item.creature}


def _creature_line(
    session: Session, columns: Columns, soonest: int, selected: Background, creature: Creature, dying: AgendaItem | None
) -> Line:
    """Returns a creature's row. `soonest` is the number of rounds until the soonest death in the party."""
    here, marked = creature.id == session.selection.current, creature.id in session.selection.marked
    urgent = dying is not None and dying.emergency
    if marked:
        sign = "●"
    elif urgent:
        sign = "!"
    elif creature.alive and questions(session.tables, creature):
        sign = "?"
    else:
        sign = " "
    gutter = [
        Span("▸" if here else " ", "accent"),
        Span(sign, "danger" if sign == "!" else "accent", MarkCreature(creature.id)),
        Span(f"{creature.tag or ' '} ", "dim"),
    ]
    cells = columns.cells(creature, dying, first=bool(dying and dying.rounds == soonest))
    background: Background = selected if here else "plain"
    if dying and urgent and dying.rounds == 1:
        background = "alarm"
    return line(*gutter, *cells, background=background, press=SelectCreature(creature.id))
