"""The prices that the shopping dialog offers: the table's own price list, and the price paid last for each thing.

No price list comes with the console. A table's is set by the verb `price`, which an import writes, or by an override.
"""

from functools import lru_cache
from typing import Literal

from gm_console.events.money_events import PriceListed, PriceUnlisted
from gm_console.model import limits
from gm_console.model.gear import Item, Treasury
from gm_console.model.lexicon import Lexicon, Term
from gm_console.model.money import COPPER_IN_GOLD, Price, in_gold
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.model.state import World
from gm_console.rules.classic import items
from gm_console.rules.scene import Scene
from gm_console.rules.schema import BundlePrice
from gm_console.rules.tables import Tables

PriceSource = Literal["listed", "last"]

# The things that are worn besides armour, by their keys in the verb `set`.
WORN_PARTS = Lexicon({"shield": "shield|scudo", "helmet": "helmet|elmo"})


def listed_price(tables: Tables, world: World, name: str) -> Price | None:
    """Returns a thing's price in the campaign's list, or else in the overrides."""
    stored = fold(name_for(tables, name).en)
    if own := next((price for other, price in world.price_list.items() if fold(other) == stored), None):
        return own
    key = key_of_name(tables, name)
    return next(
        (_in_copper(price) for other, price in tables.prices.items() if key_of_name(tables, other) == key), None
    )


def usual_price(tables: Tables, world: World, item: Item) -> tuple[Price, PriceSource] | None:
    """Returns the price to offer for a thing, and where it comes from: the price list, or else the last purchase."""
    if listed := listed_price(tables, world, items.bare_name(tables, item).en):
        return listed, "listed"
    last = last_paid(world.treasury, item)
    return (last, "last") if last else None


def asking_price(tables: Tables, world: World, item: Item, count: int) -> int | None:
    """Returns the price to offer for selling `count` of a thing: their worth in the haul, or else the usual price."""
    if item.worth:
        return item.worth * count
    usual = usual_price(tables, world, item)
    return usual[0].of(count) if usual else None


def _in_copper(price: float | BundlePrice) -> Price:
    bundle = price if isinstance(price, BundlePrice) else BundlePrice(price)
    return Price(round(bundle.gp * COPPER_IN_GOLD), bundle.count)


def set_listed_price(scene: Scene, name: str, price: Price | None) -> None:
    """Puts a thing on the price list, in place of any other name for it. With no price, it is taken off."""
    key, old = key_of_name(scene.tables, name), scene.world.price_list
    listed = {other: kept for other, kept in old.items() if key_of_name(scene.tables, other) != key}
    if price:
        if len(listed) >= limits.PILES:
            raise Refusal("The limit is {limit} prices.", limit=limits.PILES)
        term = name_for(scene.tables, name)
        listed[term.en] = price
        scene.emit(PriceListed([(term, price.count)], in_gold(price.copper)))
    elif listed == old:
        raise Refusal("The price list has no “{text}”.", text=name)
    else:
        scene.emit(PriceUnlisted(name_for(scene.tables, name)))
    scene.change_world(price_list=listed)


def remember_paid(scene: Scene, item: Item, cost: int) -> None:
    treasury, key = scene.world.treasury, key_of(item)
    older = [(sort, price) for sort, price in treasury.prices.items() if sort != key]
    prices = dict([*older, (key, Price(cost, item.count))][-limits.PILES :])
    scene.change_world(treasury=treasury.replace(prices=prices))


def named_thing(tables: Tables, name: str) -> Item:
    """Returns the item under which the price of something that is not carried, such as armour, is remembered."""
    return items.known(tables, name) or Item(name_for(tables, name).en, "pocket")


def last_paid(treasury: Treasury, item: Item) -> Price | None:
    return treasury.prices.get(key_of(item))


def key_of(item: Item) -> str:
    """Returns the text under which a thing's price is kept. Silver and a magic bonus make another price."""
    return ("silver" if item.silver else "") + fold(item.name) + (f"{item.bonus:+}" if item.bonus else "")


@lru_cache(maxsize=4 * limits.PILES)
def key_of_name(tables: Tables, name: str) -> str:
    """Returns the `key_of` a thing by any of its names, so that `torches` and `torcia` have one price."""
    if item := items.known(tables, name):
        return key_of(item)
    return fold(tables.words["armour"].find(name) or WORN_PARTS.find(name) or name)


@lru_cache(maxsize=4 * limits.PILES)
def name_for(tables: Tables, name: str) -> Term:
    """Returns a listed thing's name in both languages. One that is no known gear or armour keeps the master's words."""
    if item := items.known(tables, name):
        return items.bare_name(tables, item)
    if part := WORN_PARTS.find(name):
        return WORN_PARTS[part]
    armour = tables.words["armour"].find(name)
    return tables.armour[armour].term if armour else Term(name, name)
