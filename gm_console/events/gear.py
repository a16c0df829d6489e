"""Gear, gold and load."""

from collections.abc import Sequence

from gm_console.events.base import Happening, Tone, Wording, event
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


@event("item.used", N_("{who} uses {name:name} ({left} left)"), public=N_("{who} uses {name:name}"))
class ItemUsed(Happening, frozen=True):
    """Players are not told how many are left, since that would tell one sort of potion from another."""

    name: Wording
    left: int


@event("item.charge", N_("{who} uses {name:name} ({left:#charge|charges} left)"), public=True)
class ChargeUsed(Happening, frozen=True):
    name: Wording
    left: int

    @property
    def tone(self) -> Tone:
        return "plain" if self.left else "warn"


@event("item.identified", N_("{holder:name}: {known_as:name} turns out to be {name:name}"), "good", public=True)
class Identified(Happening, frozen=True):
    holder: Wording
    known_as: Wording
    name: Wording


@event("item.taken_away", N_("{who} gets away with: {things:things}"))
class TakenAway(Happening, frozen=True):
    things: Sequence[tuple[Wording, int]]


@event("warning.lost", N_("These go with {who}: {things:things}"), "warn", sequel="notice", bookkeeping=True)
class LostWithOwner(Happening, frozen=True):
    things: Sequence[tuple[Wording, int]]


@event("warning.ammo", N_("{who} is out of {name:name}"), "warn", public=True, sequel="notice")
class AmmoOut(Happening, frozen=True):
    name: Wording


@event("gold", N_("{holder:name}: {amount:signed} gp (now {total})"), public=True)
class GoldChanged(Happening, frozen=True):
    holder: Wording
    amount: int
    total: int


@event("paid", N_("{holder:name} pays {cost} gp{drawn:?, | of them from the bank} (purse {purse})"), public=True)
class Paid(Happening, frozen=True):
    holder: Wording
    cost: int
    drawn: int
    purse: int


@event("bank.in", N_("{who} banks {amount} gp (purse {purse}, bank {bank})"), public=True)
class Banked(Happening, frozen=True):
    amount: int
    purse: int
    bank: int


@event("bank.out", N_("{who} draws {amount} gp from the bank (purse {purse}, bank {bank})"), public=True)
class Withdrawn(Banked, frozen=True):
    pass


@event("bank.handed", N_("{giver:name} → {taker:name}: {amount} gp that were in the bank"), public=True)
class BankHanded(Happening, frozen=True):
    giver: Wording
    taker: Wording
    amount: int


@event("gear.repaired", N_("{who}: armour repaired"), public=True)
class ArmourRepaired(Happening, frozen=True):
    pass


@event("load.over", N_("{who} is encumbered{burdens:burdens?: |}"), "warn", public=True)
class Encumbered(Happening, frozen=True):
    burdens: Sequence[tuple[str, int, int]]


@event("load.fine", N_("{who} is no longer encumbered"), public=True)
class Unencumbered(Happening, frozen=True):
    pass
