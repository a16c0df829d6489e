"""Works out what an entry of a shopping list means in a campaign: which thing it is, and what it costs."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from gm_console.model.gear import Item, Pack
from gm_console.model.state import World
from gm_console.model.vocabulary import ItemKind
from gm_console.reading import item_names, item_secrets, shopping_list
from gm_console.reading.shopping_list import Wanted
from gm_console.rules.classic import items, prices
from gm_console.rules.tables import Tables

Carried = ItemKind | Literal["packed"]

WEAPON_KINDS: tuple[ItemKind, ...] = ("small-weapon", "weapon", "large-weapon")
# The first kind, which weighs nothing, is that of an unknown thing until the master gives it another.
_KINDS: tuple[ItemKind, ...] = ("pocket", "small", "bulky", "ammo", *WEAPON_KINDS)


class Purchase(NamedTuple):
    """One entry of the list. `copper` is its price in all, from `source`, or None if it has no price.

    `name` is the typed name without its secret and charges. A thing that is `worn` has the key and value of `set` that
    put it on. A `doubtful` name is unknown, and the master has not yet shown that it is meant as typed.
    """

    wanted: Wanted
    name: str
    item: Item
    known: bool
    doubtful: bool
    worn: tuple[str, str] | None
    copper: int | None
    source: prices.PriceSource | None

    def next_way(self) -> Carried:
        """Returns the way of carrying the thing that follows its present one: packed for a weapon, or another kind."""
        if self.item.kind == "weapon" and not self.item.packed:
            return "packed"
        return _KINDS[(_KINDS.index(self.item.kind) + 1) % len(_KINDS)]


def read_purchase(tables: Tables, world: World, pack: Pack, wanted: Wanted, ways: Mapping[str, Carried]) -> Purchase:
    """Returns the purchase for the owner of `pack`. `ways` has how the master chose to have things carried, by name."""
    name = items.without_charges(item_secrets.split(wanted.name)[0])[0]
    way = ways.get(name)
    is_described = bool(way or wanted.damage or wanted.quoted)
    worn = None if is_described or wanted.number not in (None, 1) else shopping_list.worn(tables, wanted.name)
    known = bool(worn or item_names.recognised(tables, pack, name))
    kind = "weapon" if way == "packed" else way
    if worn or not (kind or known):
        kind = "weapon" if wanted.damage else _KINDS[0]
    item = item_names.described(tables, pack, wanted.name, kind, wanted.damage)
    if worn:
        item = prices.named_thing(tables, name)
    count, copper, source = wanted.number or 1, wanted.copper, None
    if copper is None and (usual := prices.usual_price(tables, world, item)):
        price, source = usual
        count = wanted.number or (1 if worn else price.count)
        copper = price.of(count)
    item = item.replace(count=count, packed=way == "packed")
    return Purchase(wanted, name, item, known, not (known or is_described or source), worn, copper, source)
