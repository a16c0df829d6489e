"""The events of purses, sales, wages, prices and treasure. Their sums are in gold pieces, unless they say otherwise."""

from collections.abc import Sequence

from gm_console.events.declaration import Event, Wording, declare_event
from gm_console.model.refusal import N_


@declare_event("gold", N_("{holder:name}: {amount:signed} gp (now {total})"), public=True)
class GoldChanged(Event, frozen=True):
    holder: Wording
    amount: float
    total: float


@declare_event(
    "paid", N_("{holder:name} pays {cost} gp{drawn:?, | of them from the bank} (purse {purse})"), public=True
)
class Paid(Event, frozen=True):
    holder: Wording
    cost: float
    drawn: float
    purse: float


@declare_event("bank.in", N_("{who} banks {amount} gp (purse {purse}, bank {bank})"), public=True)
class Banked(Event, frozen=True):
    amount: float
    purse: float
    bank: float


@declare_event("bank.out", N_("{who} draws {amount} gp from the bank (purse {purse}, bank {bank})"), public=True)
class Withdrawn(Banked, frozen=True):
    pass


@declare_event("bank.handed", N_("{giver:name} → {taker:name}: {amount} gp that were in the bank"), public=True)
class BankHanded(Event, frozen=True):
    giver: Wording
    taker: Wording
    amount: float


@declare_event("item.sold", N_("{holder:name} sells {things:things} for {price} gp (purse {purse})"), public=True)
class Sold(Event, frozen=True):
    holder: Wording
    things: Sequence[tuple[Wording, int]]
    price: float
    purse: float


@declare_event(
    "treasure.sold", N_("The party sells {things:things} for {price} gp. The haul is worth {haul:name}"), public=True
)
class SoldForTheHaul(Event, frozen=True):
    things: Sequence[tuple[Wording, int]]
    price: float
    haul: Wording


@declare_event("wages", N_("{who} gets {amount} gp in wages (purse {purse})"), public=True)
class WagesReceived(Event, frozen=True):
    amount: float
    purse: float


@declare_event(
    "warning.wages", N_("The {amount} gp owed to {who} are written off"), "warn", follow_up="notice", bookkeeping=True
)
class WagesUnpaid(Event, frozen=True):
    amount: float


@declare_event("price.listed", N_("Price list: {things:things} for {cost} gp"), bookkeeping=True)
class PriceListed(Event, frozen=True):
    things: Sequence[tuple[Wording, int]]
    cost: float


@declare_event("price.unlisted", N_("Off the price list: {name:name}"), bookkeeping=True)
class PriceUnlisted(Event, frozen=True):
    name: Wording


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
    banked: float
