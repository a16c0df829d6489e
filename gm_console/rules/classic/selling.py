"""Selling things, and taking a thing or coins out of the haul before it is divided."""

from collections.abc import Mapping

from gm_console.events.gear_events import ItemHanded
from gm_console.events.money_events import Sold, SoldForTheHaul, SoldWithSecret
from gm_console.model.creature import Creature
from gm_console.model.gear import Item, Pack
from gm_console.model.money import gold_text, in_gold
from gm_console.model.refusal import Refusal
from gm_console.model.vocabulary import HAUL
from gm_console.rules.classic import belongings, packs, treasure
from gm_console.rules.classic.packs import Holder
from gm_console.rules.scene import Scene


def sell(scene: Scene, seller: Creature, piles: list[Item], count: int | None, price: int) -> None:
    """Sells `count` things from these piles, or all of them, for `price` copper pieces in all."""
    left, sold = belongings.taken_from(scene.current(seller).pack, piles, count)
    pack = packs.put(left, copper=price)
    scene.emit(Sold(packs.name_of(seller), belongings.listed(scene.tables, sold), in_gold(price), pack.gold), seller)
    _warn_of_secrets(scene, sold)
    packs.set_pack(scene, seller, pack)


def sell_from_the_stash(scene: Scene, piles: list[Item], count: int | None, price: int) -> None:
    left, sold = belongings.taken_from(scene.world.stash, piles, count)
    packs.set_pack(scene, None, left)
    _add_to_the_haul(scene, sold, price)


def sell_from_the_haul(scene: Scene, piles: list[Item], count: int | None, price: int) -> None:
    """Sells things of the haul. Their price takes the place of the worth that they were counted at."""
    _add_to_the_haul(scene, _take_out(scene, piles, count), price)


def _add_to_the_haul(scene: Scene, sold: list[Item], price: int) -> None:
    haul = treasure.set_haul(scene, scene.world.treasury.haul + price)
    scene.emit(SoldForTheHaul(belongings.listed(scene.tables, sold), in_gold(price), gold_text(haul)))
    _warn_of_secrets(scene, sold)


def _warn_of_secrets(scene: Scene, sold: list[Item]) -> None:
    if secrets := belongings.listed(scene.tables, (item for item in sold if item.known_as)):
        scene.emit(SoldWithSecret(secrets))


def piles_in_the_haul(scene: Scene, text: str, count: int | None, marks: Mapping[str, object]) -> list[Item]:
    """Returns the haul's piles of this name whose fields have the values in `marks`.

    Taking only some of several things that differ in worth is refused, since the console would have to pick.
    """

    things = Pack(scene.world.treasury.things)
    piles = belongings.piles_in(scene.tables, HAUL["haul"], things, text, count or 1, marks)
    worths = list(dict.fromkeys(pile.worth for pile in piles))
    if count and count < sum(pile.count for pile in piles) and len(worths) > 1:
        raise Refusal(
            "The haul has “{text}” worth {worths}. Say which, with worth=.", text=text, worths=[*map(gold_text, worths)]
        )
    return piles


def hand_things_from_the_haul(scene: Scene, taker: Holder, piles: list[Item], count: int | None) -> None:
    """Hands over things of the haul, which is then worth that much less."""
    taken = _take_out(scene, piles, count)
    _hand(scene, taker, Pack(tuple(item.replace(worth=0) for item in taken)))


def hand_coins_from_the_haul(scene: Scene, taker: Holder, copper: int | None) -> None:
    """Hands over coins of the haul, or all of them if `copper` is None. They give no experience."""
    treasury = scene.world.treasury
    coins = treasure.coins_in(treasury)
    if not coins or (copper or 0) > coins:
        raise Refusal("The haul has {coins} in coins.", coins=gold_text(coins))
    treasure.set_haul(scene, treasury.haul - (copper or coins))
    _hand(scene, taker, Pack(copper=copper or coins))


def _hand(scene: Scene, taker: Holder, given: Pack) -> None:
    packs.emit(scene, ItemHanded(HAUL["haul"], packs.name_of(taker), belongings.all_of(scene.tables, given)), taker)
    packs.set_pack(scene, taker, packs.put(packs.pack_of(scene, taker), given.items, given.copper))


def _take_out(scene: Scene, piles: list[Item], count: int | None) -> list[Item]:
    """Removes `count` things of `piles` from the haul, or all of them, lowers its worth by theirs, and returns them."""
    treasury = scene.world.treasury
    left, taken = belongings.taken_from(Pack(treasury.things), piles, count)
    haul = max(treasury.haul - treasure.worth_of(taken), 0)
    scene.change_world(treasury=treasury.replace(haul=haul, things=left.items))
    return taken
