"""Things that are carried, and the party's treasure."""

from gm_console.model.base import Count, Name, Number, Positive, Prose, StoredValue
from gm_console.model.words import ItemKind

COPPER_IN_GOLD = 100


class KnownAs(StoredValue, frozen=True):
    """What players take a thing with a secret for."""

    name: Name
    bonus: Number = 0
    silver: bool = False


class Item(StoredValue, frozen=True):
    """Carried things of one sort. `name` is a key of the gear table, or the master's own words.

    `bonus` is a magic weapon's, and `charges` are those left in each one. Only a pile of arrows or bolts that has been
    shot to the last has a `count` of 0. `worth` is that of each one, in copper pieces, while it is in the haul.

    While a thing has `known_as`, players read that instead of its name, and they do not read its `remark`.
    """

    name: Name
    kind: ItemKind
    count: Count = 1
    damage: str | None = None
    packed: bool = False
    bonus: Number = 0
    charges: Count | None = None
    silver: bool = False
    remark: Prose = ""
    known_as: KnownAs | None = None
    worth: Count = 0

    @property
    def as_known(self) -> "Item":
        """The thing as players know it."""
        if not (known := self.known_as):
            return self
        return self.replace(name=known.name, bonus=known.bonus, silver=known.silver, remark="", known_as=None)


class Pack(StoredValue, frozen=True):
    """What someone carries, or what lies in the stash."""

    items: tuple[Item, ...] = ()
    gold: Count = 0


class Price(StoredValue, frozen=True):
    """The gold pieces that were paid for `count` things."""

    cost: Count
    count: Positive = 1

    def of(self, count: int) -> int:
        """At the same rate, rounded up."""
        return -(-self.cost * count // self.count)


class Treasury(StoredValue, frozen=True):
    """`haul` is the worth, in copper pieces, of what is not divided yet. `prices` are those paid last, oldest first.

    `things` are the gems and other valuables whose worth is part of the haul.
    """

    haul: Count = 0
    prices: dict[str, Price] = {}
    things: tuple[Item, ...] = ()
