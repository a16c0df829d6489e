"""Events about memorised class spells."""

from collections.abc import Sequence

from gm_console.events.declaration import Event, Wording, declare_event
from gm_console.model.refusal import N_


@declare_event("memory.prepared", N_("{who} prepares: {spells:things}"), public=True)
class SpellsPrepared(Event, frozen=True):
    spells: Sequence[tuple[Wording, int]]


@declare_event("memory.forgotten", N_("{who} prepares no spells"), public=True)
class SpellsForgotten(Event, frozen=True):
    pass


@declare_event(
    "warning.slots",
    N_("{who} prepares {count} of level {level}, and has {slots:#slot|slots}"),
    "warn",
    public=True,
    follow_up="notice",
)
class TooManySpells(Event, frozen=True):
    level: int
    count: int
    slots: int


@declare_event(
    "warning.spell_list", N_("{who}, of another class's list: {spells:things}"), "warn", public=True, follow_up="notice"
)
class ForeignSpells(Event, frozen=True):
    spells: Sequence[tuple[Wording, int]]


@declare_event("memory.cast", N_("{who} casts {name:name}"), public=True, redacted=N_("{who} casts a spell"))
class SpellSpent(Event, frozen=True):
    name: Wording


@declare_event(
    "memory.scroll", N_("{who} casts {name:name} from a scroll"), public=True, redacted=N_("{who} reads a scroll")
)
class ScrollRead(SpellSpent, frozen=True):
    pass


@declare_event("memory.hit_dice", N_("{who} overcomes up to {dice:#hit die|hit dice}"), public=True)
class DiceOvercome(Event, frozen=True):
    dice: int


@declare_event("memory.damage", N_("{who}: the spell does {amount} damage"))
class SpellDamage(Event, frozen=True):
    amount: int


@declare_event("memory.untouched", N_("{who}: no effect"), "dim", public=True, redacted=N_("{who}: no effect"))
class Untouched(Event, frozen=True):
    pass


@declare_event("memory.lost", N_("{who} has no slots left for: {spells:things}"), "warn", public=True)
class SpellsLost(Event, frozen=True):
    spells: Sequence[tuple[Wording, int]]


@declare_event(
    "memory.missiles_lost", N_("{count:#missile is|missiles are} lost: {who} is dead"), "dim", bookkeeping=True
)
class MissilesLost(Event, frozen=True):
    count: int
