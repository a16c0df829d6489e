"""Draws a creature as one row of the party pane. The columns depend on the sheets in play and on the pane's width."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len

from gm_console.model.creature import Creature
from gm_console.model.money import gold_text, in_gold
from gm_console.model.state import World
from gm_console.model.time import TURN
from gm_console.model.vocabulary import RANKS, TRACKS
from gm_console.rules.agenda import AgendaItem
from gm_console.rules.classic.ranks import rank_of
from gm_console.rules.status import can_act, has_acted, status
from gm_console.rules.tables import Tables
from gm_console.rules.timer_kinds import timer_name
from gm_console.text import roster_text, track_text
from gm_console.text.language import _
from gm_console.text.phrases import death, fill, to_text
from gm_console.ui import gauges
from gm_console.ui.console.track_columns import TrackColumns
from gm_console.ui.toolkit.lines import Span, Style, clipped, fit, fit_name, width_of

# The width that is always kept for a creature's states.
_SOME_STATE = 7
# The class gets a column only if this width is still left for the states.
_ONE_STATE = 15
# Bars grow past their usual length only if this width is still left for the states.
_STATES = 30
_SHORTEST_BAR, _USUAL_BAR, _LONGEST_BAR = 3, 10, 35
# A bar of hit points gives up some of its length, down to `_KEPT_BAR`, to leave this width for a sign and a word.
_SIGN_AND_WORD = 15
_KEPT_BAR = 6
_LEAST_ARMOUR_WIDTH = 4
_LONGEST_CLASS = 16
_WIDE_GAP_FROM = 58


def _widest(texts: Iterable[str]) -> int:
    return max(map(cell_len, texts), default=0)


def _bar(room: int) -> int:
    """Returns the length of a bar of hit points, or 0 if it would be too short.

    `room` is the width for the bar and the creature's states together. A bar is longer than usual only if the states
    have ample room.
    """
    length = min(max(room - _STATES, min(room - _SOME_STATE, _USUAL_BAR)), _LONGEST_BAR)
    return length if length >= _SHORTEST_BAR else 0


class Columns:
    """The column widths that all the rows share. Names and health always show, then the bars and the class if they fit.

    If every creature has tracks instead of hit points, one heading names the tracks. Otherwise each track has its name
    beside it. `fight` is the world while a fight is on, and otherwise None.
    """

    def __init__(self, tables: Tables, creatures: Sequence[Creature], width: int, fight: World | None) -> None:
        self._tables = tables
        self._fight = fight
        self._width = width
        self._gap = "  " if width >= _WIDE_GAP_FROM else " "
        tracked = [creature for creature in creatures if creature.hp is None]
        self._has_heading = len(tracked) == len(creatures)
        self._hp = _widest(map(roster_text.hit_points, creatures))
        self._tracks = TrackColumns(tracked, self._gap, headed=self._has_heading)
        self._party_armour = {c.id: roster_text.armour(tables, c) for c in creatures if c.in_party}
        self._armour = max(_widest(self._party_armour.values()), _LEAST_ARMOUR_WIDTH)
        gap = len(self._gap)
        # These are the widths that each kind of row takes besides its name, its bars and its states.
        for_hp = gap + 1 + self._hp + gap + self._armour if self._hp else 0
        for_tracks = self._tracks.width_without_bars if tracked else 0
        longest = max(width - max(for_hp + _KEPT_BAR if for_hp else 0, for_tracks) - _SOME_STATE, min(width // 3, 18))
        self._name = min(_widest(creature.name for creature in creatures), longest)
        room = width - self._name
        usual_for_hp = for_hp + _USUAL_BAR if self._hp else 0
        usual_for_tracks = self._tracks.width if tracked else 0
        usual = max(usual_for_hp, usual_for_tracks)
        classes = min(_widest(roster_text.class_text(tables, creature) for creature in creatures), _LONGEST_CLASS)
        self._class = classes if room - usual - _ONE_STATE >= gap + classes else 0
        if self._class:
            room -= gap + self._class
        self._bar = min(_bar(room - for_hp), max(room - for_hp - _SIGN_AND_WORD, _KEPT_BAR))
        self._tracks.shrink(room, _SOME_STATE)

    def heading(self) -> list[Span]:
        """Returns the row that names the tracks over their bars, with what each means if there is room."""
        start = self._name + (len(self._gap) + self._class if self._class else 0)
        return [Span(" " * start + self._tracks.heading(self._width - start), "dim")]

    def cells(self, creature: Creature, dying: AgendaItem | None, first: bool) -> list[Span]:
        """Returns the spans of a creature's row.

        `dying` is the countdown to the creature's death, if it has one. `first` says that nobody in the party dies
        sooner.
        """
        spans = [Span(fit_name(creature.name, self._name), _name_style(creature, dying))]
        if self._class:
            spans.append(Span(self._gap + fit(roster_text.class_text(self._tables, creature), self._class), "dim"))
        if creature.death:
            return clipped([*spans, Span(f"{self._gap}† {_('dead')} · {death(creature.death)}", "dim")], self._width)
        in_bar = dying if dying and self._counts_down_in_bar(creature, dying) else None
        optional: list[list[Span]] = []
        if creature.hp is None:
            kept, optional = self._tracks.cells(creature)
        else:
            kept = self._hit_points(creature, creature.hp, in_bar, first)
        spans += kept
        sign = turn_sign(creature, self._fight)
        if sign:
            sign = [Span(" "), *sign]
        room = self._width - width_of([*spans, *sign]) - 1
        notes = marks(self._tables, creature, bool(dying))
        if creature.in_party and creature.down and not can_act(creature) and width_of(notes[:1]) > room:
            notes[0] = notes[0]._replace(text=_("down"))
        if dying and not in_bar:
            notes.insert(0, _countdown(dying, first, room))
        if self._fight and rank_of(creature) == "back":
            notes.append(Span(to_text(RANKS["back"]), "dim"))
        if creature.account.owed and not self._fight:
            notes.append(_owed(creature, room))
        # A track with no harm is dropped if the most urgent mark needs its room.
        urgent_width = len(notes[0].text.strip()) + 2 if dying and notes else width_of(notes[:1])
        while optional and notes and sum(map(width_of, optional)) + urgent_width > room:
            optional.pop()
        spans += [*(span for part in optional for span in part), *sign]
        spans += _listed(notes, self._width - width_of(spans), bool(dying))
        if creature.memorised.spells and not dying:
            spans += _spells(creature, self._width - width_of(spans))
        return clipped(spans, self._width)

    def _counts_down_in_bar(self, creature: Creature, dying: AgendaItem) -> bool:
        """Returns whether the countdown replaces the bar, as it does for one of the party who is down or soon dead."""
        if creature.hp is None or not dying.emergency or not dying.rounds:
            return False
        fits = cell_len(gauges.countdown(dying.rounds, self._bar)) <= self._bar
        return fits and (creature.hp <= 0 or dying.rounds < TURN)

    def _hit_points(self, creature: Creature, hp: int, dying: AgendaItem | None, first: bool) -> list[Span]:
        """Returns the bar, or in its place the countdown of `dying`, and then the hit points and the armour class."""
        health = health_of(creature, hp)
        gauge = health.bar(self._bar) if self._bar else []
        if dying and dying.rounds:
            gauge = self._rounds_left(dying.rounds, first)
        numbers = Span(f" {roster_text.hit_points(creature).rjust(self._hp)}", health.style)
        armour = self._party_armour.get(creature.id) or roster_text.armour(self._tables, creature)
        return [
            Span(self._gap if self._bar else ""),
            *gauge,
            numbers,
            Span(self._gap + armour.ljust(self._armour), "dim" if creature.is_foe else "plain"),
        ]

    def _rounds_left(self, rounds: int, first: bool) -> list[Span]:
        """Returns a countdown as wide as a bar: a dot for each round if there is room for them all, or else words."""
        count = min(self._bar, gauges.MOST_PIPS)
        text = gauges.countdown(rounds, self._bar)
        if rounds <= count:
            pips = gauges.pips(rounds, count)
            text = " ".join(pips) if self._bar >= 2 * count - 1 else pips
        return [Span(text, gauges.countdown_style(rounds, first=first)), Span(" " * (self._bar - cell_len(text)))]


def _name_style(creature: Creature, dying: AgendaItem | None) -> Style:
    if creature.hidden and creature.alive:
        return "secret"
    if creature.absent or not can_act(creature):
        return "dim"
    if dying and dying.emergency:
        return "danger"
    return "plain" if creature.is_foe else "strong"


def health_of(creature: Creature, hp: int) -> gauges.Health:
    """Returns the bar of a creature's hit points. A foe's is dim until it runs low, and is never red."""
    health = gauges.of_hit_points(hp, creature.max_hp)
    if creature.in_party:
        return health
    return health._replace(style="dim" if health.style == "good" else "warn")


def turn_sign(creature: Creature, fight: World | None) -> list[Span]:
    """Returns `✗` for a creature that cannot act, `✓` for one that has acted in this round of a fight, or nothing."""
    if not can_act(creature):
        return [Span("✗", "danger" if creature.in_party else "dim")]
    if fight and has_acted(fight, creature):
        return [Span("✓", "good" if creature.in_party else "dim")]
    return []


def _owed(ally: Creature, width: int) -> Span:
    """Returns the wages that an ally is owed. If the words do not fit in `width`, the sum is given in bare gold."""
    words = fill("owed {owed}", owed=gold_text(ally.account.owed))
    if cell_len(words) > width:
        words = fill("owed {gold}", gold=in_gold(ally.account.owed))
    return Span(words, "warn")


def _spells(creature: Creature, width: int) -> list[Span]:
    """Returns the count of spells that are ready, in the longest form that fits, or nothing if none fits."""
    ready, count = len(creature.memorised.ready), len(creature.memorised.spells)
    forms = (f" {fill('spells {ready}/{all}', ready=ready, all=count)}", f" ✦{ready}/{count}")
    return [Span(words, "dim") for words in forms if len(words) <= width][:1]


def _countdown(dying: AgendaItem, first: bool, width: int) -> Span:
    rounds = dying.rounds or 0
    if dying.emergency:
        return gauges.badge(rounds, width, first=first)
    return Span(gauges.countdown(rounds, 0).lower(), "warn")


def marks(tables: Tables, creature: Creature, dying: bool) -> list[Span]:
    """Returns the creature's states and other short notes, the most urgent first.

    Damage that repeats each round, such as bleeding, is left out for a `dying` creature, whose row has a countdown.
    """
    style: Style = "warn"
    if creature.hidden:
        style = "secret"
    elif status(creature) != "up" and creature.in_party:
        style = "danger"
    marked = [track for track in TRACKS if creature.track(track)] if creature.hp is not None else ()
    losses = (
        ()
        if dying
        else dict.fromkeys(to_text(timer_name(t)) for t in creature.timers if t.damage_per_round and not t.state)
    )
    conditions = roster_text.conditions(tables, creature)
    posture = [] if can_act(creature) else [roster_text.posture(creature)]
    return [
        *(Span(to_text(timer_name(timer)), "warn") for timer in creature.timers if timer.gets_up),
        *(Span(word, style) for word in posture),
        *(Span(name, "warn") for name in losses),
        *(Span(condition, style) for condition in conditions if condition not in posture),
        *(Span(track_text.points(track, creature.track(track)), "warn") for track in marked),
    ]


def _listed(notes: Sequence[Span], width: int, dying: bool) -> list[Span]:
    """Joins a creature's short notes with dots: always the first, and then as many as fit whole in `width`.

    An ellipsis shows that some are left out, unless the creature is `dying`.
    """
    spans: list[Span] = []
    for mark in notes:
        gap = Span(" " if not spans or spans[-1].text.endswith(" ") else " · ", "dim")
        if spans and width_of([*spans, gap, mark]) > width:
            return spans if dying or width_of(spans) >= width else [*spans, Span("…", "dim")]
        spans += [gap, mark]
    return spans
