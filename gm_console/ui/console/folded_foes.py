"""Folds foes that are alike into a line or a few, for a party pane that is short of room."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from gm_console.model.creature import Creature
from gm_console.model.naming import without_number
from gm_console.model.state import World
from gm_console.rules.classic.armour_and_load import armour_class
from gm_console.rules.status import can_act
from gm_console.rules.tables import Tables
from gm_console.rules.timer_kinds import timer_name
from gm_console.text import roster_text
from gm_console.ui.console.party_row import health_of, marks, turn_sign
from gm_console.ui.selection import Selection
from gm_console.ui.toolkit.clicks import MarkCreature, SelectCreature
from gm_console.ui.toolkit.lines import Line, Span, clipped, cut, line, width_of

# Each foe starts with a cell for the cursor and one for its mark.
_SIGNS = 2
_INDENT = 2


class FoldedFoe(NamedTuple):
    """One foe on a folded line: its tag, and then the `details`, which are padded to keep the foes in columns."""

    creature: Creature
    tag: str
    details: list[Span]


class FoldedLine(NamedTuple):
    """A line of alike foes. The first line's `title` has their name and armour class, and a later one is an indent."""

    title: list[Span]
    foes: list[FoldedFoe]

    def drawn(self, selection: Selection, width: int) -> Line:
        spans = list(self.title)
        for creature, tag, details in self.foes:
            here, select = creature.id == selection.current, SelectCreature(creature.id)
            spans += [
                Span("▸" if here else " ", "accent", select),
                Span("●" if creature.id in selection.marked else " ", "accent", MarkCreature(creature.id)),
                Span(tag, "caret" if here else "dim", select),
                *(span._replace(press=select) for span in details),
            ]
        return line(*clipped(spans, width))


def _likeness(creature: Creature) -> object:
    """Returns a value that is equal for the foes that may share a line."""
    if creature.is_foe and creature.alive and creature.hp is not None:
        return without_number(creature.name)
    return creature.id


def folded(
    tables: Tables, creatures: Sequence[Creature], width: int, fight: World | None
) -> list[Creature | FoldedLine]:
    """Returns the creatures in their order, with each run of alike foes folded if that saves a row."""
    rows: list[Creature | FoldedLine] = []
    for _key, run in groupby(creatures, _likeness):
        alike = list(run)
        lines = _lines(tables, alike, width, fight) if len(alike) > 1 else []
        rows += lines if 0 < len(lines) < len(alike) else alike
    return rows


def _lines(tables: Tables, foes: Sequence[Creature], width: int, fight: World | None) -> list[FoldedLine]:
    armours = [armour_class(tables, foe) for foe in foes]
    usual = max(dict.fromkeys(armours), key=armours.count)
    tags = [foe.tag or f"#{foe.name.removeprefix(without_number(foe.name)).strip()}" for foe in foes]
    # A column has room for the signs, a tag, a space, the hit points and a tick.
    column = _SIGNS + max(map(len, tags)) + 1 + max(len(str(foe.max_hp)) for foe in foes) + 1
    name = Span(cut(without_number(foes[0].name), width // 2), "secret" if foes[0].hidden else "plain")
    title = [
        Span(" " * (_INDENT + _SIGNS)),
        name,
        Span(f" {roster_text.armour(tables, foes[armours.index(usual)])}", "dim"),
    ]
    title.append(Span(" " * ((_INDENT - width_of(title)) % column)))
    lines, used = [FoldedLine(title, [])], width_of(title)
    # Wording each of 200 foes would slow every key, so those in the same condition share their words.
    worded: dict[object, tuple[list[Span], int]] = {}
    for foe, tag, armour in zip(foes, tags, armours, strict=True):
        condition = (armour, _condition(foe))
        if condition not in worded:
            spans = _details(tables, foe, "" if armour == usual else roster_text.armour(tables, foe), fight)
            worded[condition] = spans, width_of(spans)
        details, details_width = worded[condition]
        size = _SIGNS + len(tag) + details_width
        if used + size > width:
            lines.append(FoldedLine([Span(" " * _INDENT)], []))
            used = _INDENT
        padding = max(min(-size % column, width - used - size), 0)
        lines[-1].foes.append(FoldedFoe(foe, tag, [*details, Span(" " * padding)]))
        used += size + padding
    return lines


def _condition(foe: Creature) -> object:
    """Returns a value that is equal for foes that have the same `_details`."""
    timers = tuple((timer_name(timer), timer.kind, timer.state, timer.damage_per_round) for timer in foe.timers)
    return foe.hp, foe.max_hp, foe.down, foe.absent, foe.acted_at, foe.feminine, timers, *foe.tracks.items()


def _details(tables: Tables, foe: Creature, armour: str, fight: World | None) -> list[Span]:
    """Returns a foe's hit points, its sign and its most urgent state, and the `armour` that sets it apart, if any."""
    hp = foe.hp or 0
    low = health_of(foe, hp).style == "warn"
    # A cross right after a number would read as "times".
    spans = [Span(f" {hp}" if can_act(foe) else f" {hp} ", "warn" if low else "plain"), *turn_sign(foe, fight)]
    if foe.timers or foe.tracks or foe.absent or foe.down:
        states = marks(tables, foe.replace(hidden=False) if foe.hidden else foe, dying=False)
        spans += [state._replace(text=f" {state.text}") for state in states[:1]]
    return [*spans, Span(f" {armour}", "dim")] if armour else spans
