"""Things that are carried, the party's treasury, and the finds read from a list of treasure."""

from typing import NamedTuple

from gm_console.dice.notation import Formula
from gm_console.model.money import Coin, Copper, Price, in_gold
from gm_console.model.stored_value import Count, Name, Number, Prose, StoredValue
from gm_console.model.vocabulary import ItemKind


class KnownAs(StoredValue, frozen=True):
    """The name, magic bonus and silver that players believe an item to have, until its secret is identified."""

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
        """The thing as players know it, without its secret."""
        known = self.known_as
        if not known:
            return self
        return self.replace(name=known.name, bonus=known.bonus, silver=known.silver, remark="", known_as=None)


class Pack(StoredValue, frozen=True):
    """The things and the coins that someone carries, or that lie in the stash. `copper` is the coins' worth."""

    items: tuple[Item, ...] = ()
    copper: Copper = 0

    @property
    def gold(self) -> float:
        """The coins' worth in gold pieces, for showing it."""
        return in_gold(self.copper)


class Treasury(StoredValue, frozen=True):
    """The party's undivided treasure, and the prices that it has paid.

    `haul` is the worth, in copper pieces, of all that is not divided yet. `prices` has the last price paid for each
    sort of thing, oldest first. `things` are the gems and other valuables whose worth is part of the haul.
    """

    haul: Count = 0
    prices: dict[str, Price] = {}
    things: tuple[Item, ...] = ()


class Valuables(NamedTuple):
    """Coins or valuables read from a list of treasure: a `number` of things, each worth `value` of a `coin`.

    Bare coins have no `name`. `fraction` is true if the value was written with decimals, and `value` is then in copper.
    `secret` is text for the master only. `item` is a single one of the things, as the haul will store it.
    """

    name: str
    number: Formula
    value: Formula
    coin: Coin
    fraction: bool = False
    secret: str = ""
    item: Item | None = None


class Things(NamedTuple):
    """A `number` of items read from a list of treasure that gives them no value. They go to the stash, not the haul."""

    item: Item
    number: Formula


Find = Valuables | Things
