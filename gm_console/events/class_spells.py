"""Memorised spells."""

from collections.abc import Sequence

from gm_console.events.base import Happening, Wording, event
from gm_console.model.refusal import N_


@event("memory.prepared", N_("{who} prepares: {spells:things}"), public=True)
class SpellsPrepared(Happening, frozen=True):
    spells: Sequence[tuple[Wording, int]]


@event("memory.forgotten", N_("{who} prepares no spells"), public=True)
class SpellsForgotten(Happening, frozen=True):
    pass


@event(
    "warning.slots",
    N_("{who} prepares {count} of level {level}, and has {slots:#slot|slots}"),
    "warn",
    public=True,
    sequel="notice",
)
class TooManySpells(Happening, frozen=True):
    level: int
    count: int
    slots: int


@event(
    "warning.spell_list", N_("{who}, of another class's list: {spells:things}"), "warn", public=True, sequel="notice"
)
class ForeignSpells(Happening, frozen=True):
    spells: Sequence[tuple[Wording, int]]


@event("memory.cast", N_("{who} casts {name:name}"), public=True, gist=N_("{who} casts a spell"))
class SpellSpent(Happening, frozen=True):
    name: Wording


@event("memory.scroll", N_("{who} casts {name:name} from a scroll"), public=True, gist=N_("{who} reads a scroll"))
class ScrollRead(SpellSpent, frozen=True):
    pass


@event("memory.hit_dice", N_("{who} overcomes up to {dice:#hit die|hit dice}"), public=True)
class DiceOvercome(Happening, frozen=True):
    dice: int


@event("memory.damage", N_("{who}: the spell does {amount} damage"))
class SpellDamage(Happening, frozen=True):
    amount: int


@event("memory.untouched", N_("{who}: no effect"), "dim", public=True, gist=N_("{who}: no effect"))
class Untouched(Happening, frozen=True):
    pass


@event("memory.lost", N_("{who} has no slots left for: {spells:things}"), "warn", public=True)
class SpellsLost(Happening, frozen=True):
    spells: Sequence[tuple[Wording, int]]


@event("memory.missiles_lost", N_("{count:#missile is|missiles are} lost: {who} is dead"), "dim", bookkeeping=True)
class MissilesLost(Happening, frozen=True):
    count: int
