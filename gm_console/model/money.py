"""Money. Every sum is stored in copper pieces, so that none is ever rounded, and is shown in gold pieces."""

from typing import Annotated, NamedTuple

from msgspec import Meta

from gm_console.dice.notation import Formula
from gm_console.model import limits
from gm_console.model.lexicon import Term
from gm_console.model.stored_value import Positive, StoredValue

COPPER_IN_GOLD = 100
MOST_COPPER = limits.NUMBER * COPPER_IN_GOLD

Copper = Annotated[int, Meta(ge=0, le=MOST_COPPER)]


class Coin(NamedTuple):
    """A sort of coin: its abbreviation, its worth in copper pieces, and a pattern for the names of its metal."""

    term: Term
    copper: int
    metal: str


COINS = (
    Coin(Term("cp", "mr"), 1, "copper|rame"),
    Coin(Term("sp", "ma"), 10, "silver|argento"),
    Coin(Term("ep", "me"), 50, "electrum|elettro|electro"),
    Coin(Term("gp", "mo"), 100, "gold|oro"),
    Coin(Term("pp", "mp"), 1000, "platinum|platino"),
)


class Amount(NamedTuple):
    """A sum of money as it was typed, before any dice in it are rolled.

    It is the `copper` that was given in figures, plus each of the `dice` times the worth of its coin. `negative` is the
    sign of the whole sum.
    """

    copper: int = 0
    dice: tuple[tuple[Formula, int], ...] = ()
    negative: bool = False


class Price(StoredValue, frozen=True):
    """The cost of `count` things, in copper pieces."""

    copper: Copper
    count: Positive = 1

    def of(self, count: int) -> int:
        """Returns the cost of `count` things at the same rate, rounded up to a copper piece."""
        return -(-self.copper * count // self.count)


class Account(StoredValue, frozen=True):
    """A creature's money that is not in its purse, in copper pieces. Only an ally has a daily `wage`, or is `owed`."""

    banked: Copper = 0
    wage: Copper = 0
    owed: Copper = 0


def in_gold(copper: int) -> float:
    """Returns a sum in gold pieces, for showing it. A whole number stays an int, so that JSON prints no `.0`."""
    gold, left = divmod(copper, COPPER_IN_GOLD)
    return copper / COPPER_IN_GOLD if left else gold


def gold_text(copper: int) -> Term:
    """Returns a sum of copper as gold, without rounding: `242.5 gp`."""
    gold = str(in_gold(copper))
    return Term(f"{gold} gp", f"{gold.replace('.', ',')} mo")
