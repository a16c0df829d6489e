"""Draws a creature as one row of the party pane. The columns depend on the sheets in play and on the pane's width."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len

from gm_console.model.creature import Creature
from gm_console.model.vocabulary import TRACKS, Track
from gm_console.rules.agenda import AgendaItem
from gm_console.rules.status import status
from gm_console.rules.tables import Tables
from gm_console.rules.timer_kinds import timer_name
from gm_console.text import roster_text
from gm_console.text.language import _
from gm_console.text.phrases import death, fill, to_text
from gm_console.ui import gauges
from gm_console.ui.toolkit.lines import Span, Style, clipped, fit, fit_name, width_of

# The width that is always kept for a creature's states.
_SOME_STATE = 7
# The class gets a column only if this width is still left for the states.
_ONE_STATE = 15
# Bars grow past their usual length only if this width is still left for the states.
_STATES = 30
_SHORTEST_BAR, _USUAL_BAR, _LONGEST_BAR = 3, 10, 30
_USUAL_TRACK = 7
_ARMOUR_WIDTH = 5
_LONGEST_CLASS = 16
_WIDE_GAP_FROM = 58
_TRACK_COUNT = len(TRACKS.terms())


def _widest(texts: Iterable[str]) -> int:
    return max(map(cell_len, texts), default=0)


def _bar(room: int, usual: int, count: int = 1) -> int:
    """Returns the length of each health bar in a row that has `count` of them, or 0 if they would be too short.

    `room` is the width for the bars and the creature's states together. A bar is longer than its `usual` length only if
    the states have ample room.
    """
    length = min(
        max((room - _STATES) // count, min((room - _SOME_STATE) // count, usual)), _LONGEST_BAR // count + usual // 2
    )
    return length if length >= _SHORTEST_BAR else 0


class Columns:
    """The column widths that all the rows share. Names and health always show, then the bars and the class if they fit.

    If every creature has tracks instead of hit points, one heading names the tracks. Otherwise each track has its name
    beside it.
    """

    def __init__(self, tables: Tables, creatures: Sequence[Creature], width: int) -> None:
        self._tables = tables
        self._width = width
        self._gap = "  " if width >= _WIDE_GAP_FROM else " "
        tracked = [creature for creature in creatures if creature.hp is None]
        self._has_heading = len(tracked) == len(creatures)
        self._hp = _widest(map(roster_text.hit_points, creatures))
        self._harm = {track: _widest(_harm_text(creature, track) for creature in tracked) for track in TRACKS}
        gap = len(self._gap)
        # These are the widths that each kind of row takes besides its name, its bars and its states.
        for_hp = gap + 1 + self._hp + gap + _ARMOUR_WIDTH if self._hp else 0
        label = 0 if self._has_heading else len("PF ")
        for_tracks = sum(gap + label + 1 + harm for harm in self._harm.values()) if tracked else 0
        longest = max(width - max(for_hp, for_tracks) - _SOME_STATE, min(width // 3, 18))
        self._name = min(
            _widest([_("harm") if self._has_heading else "", *(creature.name for creature in creatures)]), longest
        )
        room = width - self._name
        usual_for_hp = for_hp + _USUAL_BAR if self._hp else 0
        usual_for_tracks = for_tracks + _TRACK_COUNT * _USUAL_TRACK if tracked else 0
        usual = max(usual_for_hp, usual_for_tracks)
        classes = min(_widest(roster_text.class_text(tables, creature) for creature in creatures), _LONGEST_CLASS)
        self._class = classes if room - usual - _ONE_STATE >= gap + classes else 0
        if self._class:
            room -= gap + self._class
        self._bar = _bar(room - for_hp, _USUAL_BAR)
        # A row drops its unharmed tracks to show a state, so the shortest bars may use the width kept for states.
        shortest = _SHORTEST_BAR if room - for_tracks >= _TRACK_COUNT * _SHORTEST_BAR else 0
        self._track = _bar(room - for_tracks, _USUAL_TRACK, _TRACK_COUNT) or shortest

    def heading(self) -> list[Span]:
        """Returns the row that names the tracks over their bars, with what each means if there is room."""
        start = self._name + (len(self._gap) + self._class if self._class else 0)
        sizes = [self._track + 1 + harm for harm in self._harm.values()]
        titles = [roster_text.track_title(track) for track in TRACKS]
        if any(len(title) > size for title, size in zip(titles, [*sizes[:-1], sizes[-1] + _SOME_STATE], strict=True)):
            titles = [to_text(TRACKS[track]) for track in TRACKS]
        cells = (self._gap + title.ljust(size) for title, size in zip(titles, sizes, strict=True))
        return [Span(fit(_("harm"), start) + "".join(cells), "dim")]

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
        kept, optional = (
            self._tracks(creature) if creature.hp is None else self._hit_points(creature, creature.hp, dying)
        )
        spans += kept
        room = self._width - width_of(spans) - 1
        marks = [*([_countdown(dying, first, room)] if dying else []), *_marks(self._tables, creature, bool(dying))]
        # The armour class, or a track with no harm, is dropped if the most urgent mark needs its room.
        pressing = len(marks[0].text.strip()) + 2 if dying else width_of(marks[:1])
        while optional and marks and sum(map(width_of, optional)) + pressing > room:
            optional.pop()
        spans += [span for part in optional for span in part]
        spans += _listed(marks, self._width - width_of(spans), bool(dying))
        if creature.memorised.spells and not dying:
            spans += _spells(creature, self._width - width_of(spans))
        return clipped(spans, self._width)

    def _hit_points(self, creature: Creature, hp: int, dying: AgendaItem | None) -> tuple[list[Span], list[list[Span]]]:
        """Returns two parts of a row: the bar with the hit points, and the armour class, which a narrow row may drop.

        A dying member of the party has a dot for each round left in place of the bar, once the hit points are 0 or less
        or the dots can count every round.
        """
        health, count = gauges.of_hit_points(hp, creature.max_hp), min(self._bar, gauges.MOST_PIPS)
        gauge = health.bar(self._bar) if self._bar else []
        if dying and dying.emergency and dying.rounds and (hp <= 0 or dying.rounds <= count):
            pips = gauges.pips(dying.rounds, count)
            gauge = [Span((" ".join(pips) if self._bar >= 2 * count - 1 else pips).ljust(self._bar), "danger")]
        numbers = Span(f" {roster_text.hit_points(creature).rjust(self._hp)}", health.style)
        armour = Span(self._gap + fit(roster_text.armour(self._tables, creature), _ARMOUR_WIDTH))
        return [Span(self._gap if self._bar else ""), *gauge, numbers], [[armour]]

    def _tracks(self, creature: Creature) -> tuple[list[Span], list[list[Span]]]:
        """Returns two parts of a row: the tracks up to the last harmed one, and the rest, which may be dropped."""
        parts = [self._track_cells(creature, track) for track in TRACKS]
        marked = max((index + 1 for index, track in enumerate(TRACKS) if creature.track(track)), default=1)
        return [span for part in parts[:marked] for span in part], parts[marked : None if creature.dispari else 0]

    def _track_cells(self, creature: Creature, track: Track) -> list[Span]:
        harm, limit = creature.track(track), creature.track_limit(track)
        style = gauges.of_track(harm, limit).style
        name = Span(self._gap + ("" if self._has_heading else f"{to_text(TRACKS[track])} "), "dim")
        number = ((" " if self._track else "") + _harm_text(creature, track)).ljust(self._harm[track] + 1)
        gauge = gauges.track_bar(harm, limit, self._track) if self._track else []
        if not harm:
            style = "dim"
        elif style == "good":
            style = "plain"
        return [name, *gauge, Span(number, style)]


def _name_style(creature: Creature, dying: AgendaItem | None) -> Style:
    if dying and dying.emergency:
        return "danger"
    if not creature.alive or creature.absent:
        return "dim"
    return "secret" if creature.hidden else "strong"


def _harm_text(creature: Creature, track: Track) -> str:
    """Returns a track's harm. No harm is written as a word, because “0/12” would read as no hit points left."""
    harm, limit = creature.track(track), creature.track_limit(track)
    if not harm:
        return _("ok")
    return f"{harm}/{limit}" if limit else str(harm)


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


def _marks(tables: Tables, creature: Creature, dying: bool) -> list[Span]:
    """Returns the creature's states and other short notes, the most urgent first.

    Damage that repeats each round, such as bleeding, is left out for a `dying` creature, whose row has a countdown.
    """
    style: Style = "warn"
    if creature.hidden:
        style = "secret"
    elif status(creature) != "up" and creature.in_party:
        style = "danger"
    marked = roster_text.tracks(creature) if creature.hp is not None else ()
    losses = (
        ()
        if dying
        else dict.fromkeys(to_text(timer_name(t)) for t in creature.timers if t.damage_per_round and not t.state)
    )
    return [
        *(Span(to_text(timer_name(timer)), "warn") for timer in creature.timers if timer.gets_up),
        *(Span(name, "warn") for name in losses),
        *(Span(condition, style) for condition in roster_text.conditions(tables, creature)),
        *(Span(roster_text.track(creature, track), "warn") for track in marked),
    ]


def _listed(marks: Sequence[Span], width: int, dying: bool) -> list[Span]:
    """Joins a creature's short notes (`marks`) with dots: always the first, and then as many as fit whole in `width`.

    An ellipsis shows that some are left out, unless the creature is `dying`.
    """
    spans: list[Span] = []
    for mark in marks:
        gap = Span(" " if not spans or spans[-1].text.endswith(" ") else " · ", "dim")
        if spans and width_of([*spans, gap, mark]) > width:
            return spans if dying or width_of(spans) >= width else [*spans, Span("…", "dim")]
        spans += [gap, mark]
    return spans
