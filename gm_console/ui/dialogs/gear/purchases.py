"""The entries of a shopping list as they were understood: what each thing is, what it costs, and its commands."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from gm_console.model.gear import Item
from gm_console.model.money import in_gold
from gm_console.model.spelling import fold, has_words
from gm_console.model.vocabulary import ITEM_KINDS, YES_NO, ItemKind
from gm_console.reading import item_names, item_secrets, shopping_list
from gm_console.reading.shopping_list import Wanted
from gm_console.rules.classic import items, prices
from gm_console.text.phrases import to_text
from gm_console.ui.dialogs.gear.holdings import Holdings
from gm_console.ui.dialogs.playing import command

Carried = ItemKind | Literal["packed"]

WEAPON_KINDS: tuple[ItemKind, ...] = ("small-weapon", "weapon", "large-weapon")
_MOST_LISTED_OFFERED = 40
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

    def lines(self, holdings: Holdings) -> list[str]:
        who, item, cost = holdings.who, self.item, in_gold(self.copper) if self.copper else None
        if self.worn:
            key, value = self.worn
            term = holdings.tables.armour[value].term if key == "armour" else YES_NO["yes"]
            payment = [command("pay", who=who, cost=cost, item=self.name)] if cost else []
            return [command("set", who=who, **{key: to_text(term)}), *payment]
        is_usual = items.known(holdings.tables, self.name) == item.replace(count=1)
        details = {} if is_usual else {"kind": to_text(ITEM_KINDS[item.kind]), "damage": item.damage}
        return [
            command("give", who=who, item=self.wanted.name, count=item.count, cost=cost, packed=item.packed, **details)
        ]


def understood(holdings: Holdings, entry: str, ways: Mapping[str, Carried]) -> Purchase:
    """Reads one entry, or raises a refusal. `ways` says how the master has chosen to have things carried, by name."""
    tables, pack = holdings.tables, holdings.shown.pack
    wanted = shopping_list.read(tables, entry, with_money=holdings.with_money)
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
    if copper is None and (usual := prices.usual_price(tables, holdings.state.world, item)):
        price, source = usual
        count = wanted.number or (1 if worn else price.count)
        copper = price.of(count)
    item = item.replace(count=count, packed=way == "packed")
    return Purchase(wanted, name, item, known, not (known or is_described or source), worn, copper, source)


def names_offered(holdings: Holdings, typed: str) -> list[str]:
    """Returns the known names with a word that starts as `typed` does, and weapons such as `longbow` for `bow`."""
    tables, words = holdings.tables, items.without_bonus(typed)[0]
    armour = [to_text(row.term) for key, row in tables.armour.items() if key != "none"]
    gear = [to_text(row.term) for row in tables.gear.values()]
    parts = [to_text(term) for term in prices.WORN_PARTS.terms()]
    listed = [name for name in (*holdings.state.world.price_list, *tables.prices) if fold(words) in fold(name)]
    own = [to_text(prices.name_for(tables, name)) for name in listed[:_MOST_LISTED_OFFERED]]
    weapons = {to_text(row.term) for row in tables.gear.values() if row.damage}
    fitting = (
        name
        for name in dict.fromkeys((*gear, *armour, *parts, *own))
        if not words or has_words(name, words) or (name in weapons and fold(name).endswith(fold(words)))
    )
    return sorted(fitting, key=lambda name: not fold(name).startswith(fold(words)))
