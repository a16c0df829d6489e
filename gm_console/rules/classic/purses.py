"""Gold in a purse and in the bank, payments, and the last price paid for each thing."""

from gm_console.events.gear_events import Banked, GoldChanged, Paid, Withdrawn
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.gear import Item, Pack, Price, Treasury
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.model.state import World
from gm_console.rules.classic import packs
from gm_console.rules.classic.packs import Holder
from gm_console.rules.scene import Scene


def bank_in_reach(world: World) -> bool:
    return world.dungeon is None


def require_gold(scene: Scene, holder: Holder, pieces: int) -> None:
    if (held := packs.pack_of(scene, holder).gold) < pieces:
        raise Refusal("{who}: {held} gp, not {count}.", who=packs.name_of(holder), held=held, count=pieces)


def add_gold(scene: Scene, holder: Holder, pieces: int) -> None:
    """Adds gold to a purse, or takes it away if `pieces` is negative."""
    require_gold(scene, holder, -pieces)
    pack = packs.put(packs.pack_of(scene, holder), gold=pieces)
    packs.emit(scene, GoldChanged(packs.name_of(holder), pieces, pack.gold), holder)
    packs.set_pack(scene, holder, pack)


def credit(scene: Scene, creature: Creature, pieces: int) -> int:
    """Adds gold `pieces` to a creature's bank balance, or takes them if negative, and returns the new balance."""
    balance = scene.current(creature).banked + pieces
    if balance < 0:
        raise Refusal(
            "{who}: {held} gp in the bank, not {count}.", who=creature.name, held=balance - pieces, count=-pieces
        )
    if balance > limits.NUMBER:
        raise limits.number_too_large()
    return scene.change(creature, banked=balance).banked


def bank(scene: Scene, creature: Creature, pieces: int) -> None:
    """Moves gold from the purse to the bank, or back if `pieces` is negative."""
    if not bank_in_reach(scene.world):
        raise Refusal("The bank is out of reach in the dungeon. “dungeon off” leaves it.")
    require_gold(scene, creature, pieces)
    balance = credit(scene, creature, pieces)
    pack = packs.put(scene.current(creature).pack, gold=-pieces)
    scene.emit((Banked if pieces >= 0 else Withdrawn)(abs(pieces), pack.gold, balance), creature)
    packs.set_pack(scene, creature, pack)


def pay(scene: Scene, holder: Holder, pack: Pack, cost: int) -> Pack:
    """Pays from the purse and then the bank. Returns `pack` with the gold taken out, for the caller to store."""
    banked = scene.current(holder).banked if holder else 0
    if banked and pack.gold < cost and not bank_in_reach(scene.world):
        raise Refusal(
            "{who} cannot pay {cost} gp: there are {held} in the purse, and the bank is out of reach in the dungeon.",
            who=packs.name_of(holder),
            cost=cost,
            held=pack.gold,
        )
    if pack.gold + banked < cost:
        raise Refusal(
            "{who} cannot pay {cost} gp: there are {held} in the purse{banked:? and | in the bank}.",
            who=packs.name_of(holder),
            cost=cost,
            held=pack.gold,
            banked=banked,
        )
    drawn = max(cost - pack.gold, 0)
    if holder:
        credit(scene, holder, -drawn)
    pack = pack.replace(gold=pack.gold - cost + drawn)
    packs.emit(scene, Paid(packs.name_of(holder), cost, drawn, pack.gold), holder)
    return pack


def spend(scene: Scene, creature: Creature, cost: int) -> None:
    """Pays for something that is not carried away, such as lodging."""
    packs.set_pack(scene, creature, pay(scene, creature, scene.current(creature).pack, cost))


def remember_price(scene: Scene, item: Item, cost: int) -> None:
    treasury, key = scene.world.treasury, _price_key(item)
    older = [(sort, price) for sort, price in treasury.prices.items() if sort != key]
    prices = dict([*older, (key, Price(cost, item.count))][-limits.PILES :])
    scene.change_world(treasury=treasury.replace(prices=prices))


def last_price(treasury: Treasury, item: Item) -> Price | None:
    return treasury.prices.get(_price_key(item))


def _price_key(item: Item) -> str:
    return ("silver" if item.silver else "") + fold(item.name) + (f"{item.bonus:+}" if item.bonus else "")
