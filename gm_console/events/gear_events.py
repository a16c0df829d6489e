"""The events of gear and load."""

from collections.abc import Sequence

from gm_console.events.declaration import Event, Tone, Wording, declare_event
from gm_console.model.refusal import N_


@declare_event("item.given", N_("{holder:name} gets: {things:things}"), public=True)
class ItemGiven(Event, frozen=True):
    holder: Wording
    things: Sequence[tuple[Wording, int]]


@declare_event("item.dropped", N_("{holder:name} drops: {things:things}"), public=True)
class ItemDropped(Event, frozen=True):
    holder: Wording
    things: Sequence[tuple[Wording, int]]


@declare_event("item.handed", N_("{giver:name} → {taker:name}: {things:things}"), public=True)
class ItemHanded(Event, frozen=True):
    giver: Wording
    taker: Wording
    things: Sequence[tuple[Wording, int]]


@declare_event("item.used", N_("{who} uses {name:name} ({left} left)"), public=N_("{who} uses {name:name}"))
class ItemUsed(Event, frozen=True):
    """A creature used an item. Players do not read how many are `left`, which could tell two sorts of potion apart."""

    name: Wording
    left: int


@declare_event("item.charge", N_("{who} uses {name:name} ({left:#charge|charges} left)"), public=True)
class ChargeUsed(Event, frozen=True):
    name: Wording
    left: int

    @property
    def tone(self) -> Tone:
        return "plain" if self.left else "warn"


@declare_event("item.identified", N_("{holder:name}: {known_as:name} turns out to be {name:name}"), "good", public=True)
class Identified(Event, frozen=True):
    holder: Wording
    known_as: Wording
    name: Wording


@declare_event("item.taken_away", N_("{who} gets away with: {things:things}"))
class TakenAway(Event, frozen=True):
    things: Sequence[tuple[Wording, int]]


@declare_event("warning.lost", N_("These go with {who}: {things:things}"), "warn", follow_up="notice", bookkeeping=True)
class LostWithOwner(Event, frozen=True):
    things: Sequence[tuple[Wording, int]]


@declare_event("warning.ammo", N_("{who} is out of {name:name}"), "warn", public=True, follow_up="notice")
class AmmoOut(Event, frozen=True):
    name: Wording


@declare_event("gear.repaired", N_("{who}: armour repaired"), public=True)
class ArmourRepaired(Event, frozen=True):
    pass


@declare_event("load.over", N_("{who} is encumbered{burdens:burdens?: |}"), "warn", public=True)
class Encumbered(Event, frozen=True):
    burdens: Sequence[tuple[str, float, int]]


@declare_event("load.fine", N_("{who} is no longer encumbered"), public=True)
class Unencumbered(Event, frozen=True):
    pass
