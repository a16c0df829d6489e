"""The party and the foes. Columns follow the sheets in play, and the room there is."""

from fractions import Fraction

from rich.cells import cell_len

from gm_console.model.creature import Creature
from gm_console.rules.status import is_lethal, status
from gm_console.rules.tables import Tables
from gm_console.text import roster
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.canvas import Canvas
from gm_console.ui.lines import Ink, Line, Paper, Span, bar, clipped, fit, fit_name, line, more, window
from gm_console.ui.pages.page import paragraphs
from gm_console.ui.session import Session

_GUTTER = 4
_STATE = 11
_TRACKS = 22
_LEAST_FOE_ROWS = 4


def health_ink(creature: Creature) -> Ink:
    if not creature.alive:
        return "dim"
    share = health(creature)
    return "danger" if share <= 0 else "warn" if share <= Fraction(1, 3) else "good"


def health(creature: Creature) -> Fraction:
    return Fraction(creature.hp or 0, creature.max_hp or 1)


def marks(tables: Tables, creature: Creature) -> list[Span]:
    """What else there is to know at a glance."""
    ink: Ink = "dim" if not creature.alive else "danger" if status(creature) != "up" else "warn"
    conditions = [Span(f" {condition}", ink) for condition in roster.conditions(tables, creature)]
    tracks = []
    for track in roster.tracks(creature) if creature.alive else ():
        full = creature.track(track) >= (creature.track_limit(track) or float("inf"))
        ink = "danger" if full else "warn" if creature.track(track) else "dim"
        tracks.append(Span(f" {roster.track(creature, track)}{'!' * full}", ink))
    # With no hit points, the tracks are the health, and must not be what a narrow pane cuts.
    return tracks + conditions if creature.hp is None else conditions + tracks


class Columns:
    """Names and hit points always show; then, as room allows, armour class, the bar, and the class."""

    def __init__(self, tables: Tables, creatures: list[Creature], width: int) -> None:
        def widest(texts: list[str]) -> int:
            return max(map(cell_len, texts), default=0)

        self.hp = widest([roster.hit_points(creature) for creature in creatures])
        room = width - 1 - _GUTTER - (self.hp + 1 if self.hp else _TRACKS - _STATE)
        self.name = min(widest([creature.name for creature in creatures]), max(room - _STATE, min(room, 18)))
        room -= self.name + _STATE
        self.gap = "  " if width > 60 else " "
        wishes = (
            widest([roster.armour(tables, creature) for creature in creatures]),
            (10 if width > 60 else 5) if self.hp else 0,
            min(widest([roster.class_text(tables, creature) for creature in creatures]), 16),
        )
        granted = []
        for wish in wishes:
            granted.append(wish if wish + len(self.gap) <= room else 0)
            room -= granted[-1] + len(self.gap) * bool(granted[-1])
        self.armour, self.bar, self.class_key = granted

    def cells(self, tables: Tables, creature: Creature) -> list[Span]:
        ink: Ink = "dim" if not creature.alive or creature.absent else "secret" if creature.hidden else "strong"
        spans = [Span(fit_name(creature.name, self.name), ink)]
        if self.class_key:
            spans.append(Span(f"{self.gap}{fit(roster.class_text(tables, creature), self.class_key)}", "dim"))
        if creature.hp is not None:
            if self.bar:
                spans += [Span(self.gap), *bar(health(creature), self.bar, health_ink(creature))]
            spans.append(Span(f" {roster.hit_points(creature).rjust(self.hp)}", health_ink(creature)))
            if self.armour:
                spans.append(Span(f"{self.gap}{fit(roster.armour(tables, creature), self.armour)}"))
        return [*spans, Span(self.gap[1:]), *marks(tables, creature)]


class PartyPane(Canvas):
    def __init__(self) -> None:
        super().__init__(framed=True)
        self._rows: list[Creature | None] = []
        self._top = self._room = 0

    def wants(self, session: Session) -> int:
        """Works out the rows. None is the line between the party and the foes."""
        creatures = session.selection.roster(session.state)
        party = [creature for creature in creatures if creature.side == "party"]
        any_foes = any(creature.side == "foes" for creature in session.state.creatures)
        self._rows = [*party, *[None] * any_foes, *creatures[len(party) :]]
        return len(self._rows)

    def draw(self, session: Session, active: bool) -> None:
        width, height = self.room
        if not self._rows:
            self.label(_("Party"))
            self.paint(paragraphs([Span(_("Nobody yet. Press p for a character, f for foes."), "dim")], width))
            return
        # The party stays put while the foes scroll, if there is room for both.
        pinned = self._rows.index(None) + 1 if None in self._rows else 0
        pinned = pinned if height - pinned >= _LEAST_FOE_ROWS else 0
        rest, room = self._rows[pinned:], height - pinned
        at = next((n for n, row in enumerate(rest) if row and row.id == session.selection.current), self._top)
        self._top, self._room = window(len(rest), at, room, self._top if room == self._room else 0), room
        shown = self._rows[:pinned] + rest[self._top : self._top + room]
        columns = Columns(session.tables, [row for row in shown if row], width)
        self.label(_("Party"), more(self._top, len(rest) - self._top - room))
        self.paint([self._row(session, row, columns, active) if row else self._divider(session) for row in shown])

    def _row(self, session: Session, creature: Creature, columns: Columns, active: bool) -> Line:
        here = creature.id == session.selection.current
        paper: Paper = "plain" if not here else "cursor" if active else "idle"
        dying = any(is_lethal(timer) or timer.drain for timer in creature.timers)
        marked = creature.id in session.selection.marked
        gutter = [
            Span("▸" if here else " ", "accent"),
            Span("●" if marked else "!" if dying else " ", "accent" if marked else "danger", f"mark:{creature.id}"),
            Span(f"{creature.seat or ' '} ", "dim"),
        ]
        cells = clipped([*gutter, *columns.cells(session.tables, creature)], self.room.width)
        return line(*cells, paper=paper, press=f"select:{creature.id}")

    def _divider(self, session: Session) -> Line:
        dead = sum(creature.side == "foes" and not creature.alive for creature in session.state.creatures)
        title = fill("Foes{dead:? · † | (z)}", dead=dead)
        return line(Span(f" ── {title} ".ljust(self.room.width - 1, "─"), "dim"), press="z")
