"""Gear, gold and load."""

from collections.abc import Sequence

from gm_console.events.base import Happening, Wording, event
from gm_console.model.refusal import N_


@event("item.given", N_("{holder:name} gets: {things:things}"), public=True)
class ItemGiven(Happening, frozen=True):
    holder: Wording
    things: Sequence[tuple[Wording, int]]


@event("item.dropped", N_("{holder:name} drops: {things:things}"), public=True)
class ItemDropped(Happening, frozen=True):
    holder: Wording
    things: Sequence[tuple[Wording, int]]


@event("item.handed", N_("{giver:name} → {taker:name}: {things:things}"), public=True)
class ItemHanded(Happening, frozen=True):
    giver: Wording
    taker: Wording
    things: Sequence[tuple[Wording, int]]


@event("gold", N_("{holder:name}: {amount:signed} gp (now {total})"), public=True)
class GoldChanged(Happening, frozen=True):
    holder: Wording
    amount: int
    total: int


@event("gear.repaired", N_("{who}: armour repaired"), public=True)
class ArmourRepaired(Happening, frozen=True):
    pass


@event("load.over", N_("{who} is encumbered{burdens:burdens?: |}"), "warn", public=True)
class Encumbered(Happening, frozen=True):
    burdens: Sequence[tuple[str, int, int]]


@event("load.fine", N_("{who} is no longer encumbered"), public=True)
class Unencumbered(Happening, frozen=True):
    pass
