"""The prices that the shopping dialog offers: the table's own price list, and the price paid last for each thing.

No price list comes with the console. A table's is set by the verb `price`, which an import writes, or by an override.
"""

from functools import lru_cache

from gm_console.events.money_events import PriceListed, PriceUnlisted
from gm_console.model import limits
from gm_console.model.gear import Item, Treasury
from gm_console.model.lexicon import Term
from gm_console.model.money import COPPER_IN_GOLD, Price, in_gold
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.model.state import World
from gm_console.rules.classic import items
from gm_console.rules.scene import Scene
from gm_console.rules.schema import BundlePrice
from gm_console.rules.tables import Tables


def price_list(tables: Tables, world: World) -> dict[str, tuple[Term, Price]]:
    """Returns the name and the price of each listed thing, by `key_of_name`. The campaign's list beats an override."""
    overridden = {name: _in_copper(price) for name, price in tables.prices.items()}
    every = (*overridden.items(), *world.price_list.items())
    return {key_of_name(tables, name): (name_for(tables, name), price) for name, price in every}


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
    return fold(tables.words["armour"].find(name) or name)


@lru_cache(maxsize=4 * limits.PILES)
def name_for(tables: Tables, name: str) -> Term:
    """Returns a listed thing's name in both languages. One that is no known gear or armour keeps the master's words."""
    if item := items.known(tables, name):
        return items.bare_name(tables, item)
    armour = tables.words["armour"].find(name)
    return tables.armour[armour].term if armour else Term(name, name)
