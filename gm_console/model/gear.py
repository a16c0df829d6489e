"""Things that are carried, and the party's treasure."""

from gm_console.model.base import Count, Fact, Name, Number, Positive
from gm_console.model.words import ItemKind

COPPER_IN_GOLD = 100


class Item(Fact, frozen=True):
    """Carried things of one sort. `name` is a key of the gear table, or the master's own words.

    `bonus` is a magic weapon's, and `charges` are those left in each one.
    """

    name: Name
    kind: ItemKind
    count: Positive = 1
    damage: str | None = None
    packed: bool = False
    bonus: Number = 0
    charges: Count | None = None


class Pack(Fact, frozen=True):
    """What someone carries, or what lies in the stash."""

    items: tuple[Item, ...] = ()
    gold: Count = 0


class Price(Fact, frozen=True):
    """The gold pieces that were paid for `count` things."""

    cost: Count
    count: Positive = 1

    def of(self, count: int) -> int:
        """At the same rate, rounded up."""
        return -(-self.cost * count // self.count)


class Treasury(Fact, frozen=True):
    """`haul` is the worth, in copper pieces, of what is not divided yet. `prices` are those paid last, oldest first."""

    haul: Count = 0
    prices: dict[str, Price] = {}
