"""The events of gear, gold, load and treasure."""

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


@declare_event("gold", N_("{holder:name}: {amount:signed} gp (now {total})"), public=True)
class GoldChanged(Event, frozen=True):
    holder: Wording
    amount: int
    total: int


@declare_event(
    "paid", N_("{holder:name} pays {cost} gp{drawn:?, | of them from the bank} (purse {purse})"), public=True
)
class Paid(Event, frozen=True):
    holder: Wording
    cost: int
    drawn: int
    purse: int


@declare_event("bank.in", N_("{who} banks {amount} gp (purse {purse}, bank {bank})"), public=True)
class Banked(Event, frozen=True):
    amount: int
    purse: int
    bank: int


@declare_event("bank.out", N_("{who} draws {amount} gp from the bank (purse {purse}, bank {bank})"), public=True)
class Withdrawn(Banked, frozen=True):
    pass


@declare_event("bank.handed", N_("{giver:name} → {taker:name}: {amount} gp that were in the bank"), public=True)
class BankHanded(Event, frozen=True):
    giver: Wording
    taker: Wording
    amount: int


@declare_event("gear.repaired", N_("{who}: armour repaired"), public=True)
class ArmourRepaired(Event, frozen=True):
    pass


@declare_event("load.over", N_("{who} is encumbered{burdens:burdens?: |}"), "warn", public=True)
class Encumbered(Event, frozen=True):
    burdens: Sequence[tuple[str, int, int]]


@declare_event("load.fine", N_("{who} is no longer encumbered"), public=True)
class Unencumbered(Event, frozen=True):
    pass


@declare_event("treasure.found", N_("Treasure: {things:things}{haul:name?. The haul is worth |}"), "good", public=True)
class Looted(Event, frozen=True):
    """The party found treasure. `copper` is the worth added to the haul, in copper pieces.

    Players never see the dice, since those would give away the adventure's text.
    """

    things: Sequence[tuple[Wording, int]]
    copper: int
    haul: Wording


@declare_event(
    "treasure.divided", N_("The party divides {gold} gp{left:name?; | left in the haul}"), "good", public=True
)
class Divided(Event, frozen=True):
    gold: int
    left: Wording


@declare_event(
    "warning.sold_secret",
    N_("Sold with a secret that players do not know: {things:things}"),
    "warn",
    follow_up="notice",
    bookkeeping=True,
)
class SoldWithSecret(Event, frozen=True):
    things: Sequence[tuple[Wording, int]]


@declare_event("treasure.too_little", N_("{left:name} is too little to divide, and stays in the haul"), public=True)
class NothingToDivide(Event, frozen=True):
    left: Wording


@declare_event("treasure.share", N_("{who}: a share of {gold} gp{banked:?, | of them banked}"), public=True)
class ShareTaken(Event, frozen=True):
    gold: int
    banked: int
