"""Money in a purse and in the bank, and payments. Every sum here is in copper pieces."""

from gm_console.events.money_events import Banked, GoldChanged, Paid, Withdrawn
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.gear import Pack
from gm_console.model.money import MOST_COPPER, Amount, in_gold
from gm_console.model.refusal import Refusal
from gm_console.model.state import World
from gm_console.rules.classic import packs
from gm_console.rules.classic.packs import Holder
from gm_console.rules.scene import Scene

STARTING_GOLD = "3d8x10"


def rolled(scene: Scene, amount: Amount, who: Creature | None = None) -> int:
    """Returns the amount in copper pieces, with its sign, after rolling its dice. Dice never give less than 0."""
    copper = amount.copper + sum(max(scene.total(dice, "gold", who), 0) * worth for dice, worth in amount.dice)
    if copper > MOST_COPPER:
        raise limits.number_too_large()
    return -copper if amount.negative else copper


def bank_in_reach(world: World) -> bool:
    return world.dungeon is None


def require_gold(scene: Scene, holder: Holder, copper: int) -> None:
    pack = packs.pack_of(scene, holder)
    if pack.copper < copper:
        raise Refusal(
            "{who}: {held} gp, not {count}.", who=packs.name_of(holder), held=pack.gold, count=in_gold(copper)
        )


def add_gold(scene: Scene, holder: Holder, copper: int) -> None:
    """Adds money to a purse, or takes it away if `copper` is negative."""
    require_gold(scene, holder, -copper)
    pack = packs.put(packs.pack_of(scene, holder), copper=copper)
    packs.emit(scene, GoldChanged(packs.name_of(holder), in_gold(copper), pack.gold), holder)
    packs.set_pack(scene, holder, pack)


def credit(scene: Scene, creature: Creature, copper: int) -> int:
    """Adds to a creature's bank balance, or takes from it if `copper` is negative, and returns the new balance."""
    _require_banked(scene, creature, -copper)
    account = scene.current(creature).account
    balance = account.banked + copper
    if balance > MOST_COPPER:
        raise limits.number_too_large()
    scene.change(creature, account=account.replace(banked=balance))
    return balance


def _require_banked(scene: Scene, creature: Creature, copper: int) -> None:
    banked = scene.current(creature).account.banked
    if banked < copper:
        raise Refusal(
            "{who}: {held} gp in the bank, not {count}.", who=creature.name, held=in_gold(banked), count=in_gold(copper)
        )


def require_can_bank(scene: Scene, creature: Creature, copper: int) -> None:
    if not bank_in_reach(scene.world):
        raise Refusal("The bank is out of reach in the dungeon. “dungeon off” leaves it.")
    require_gold(scene, creature, copper)
    _require_banked(scene, creature, -copper)


def bank(scene: Scene, creature: Creature, copper: int) -> None:
    """Moves money from the purse to the bank, or back if `copper` is negative."""
    require_can_bank(scene, creature, copper)
    balance = credit(scene, creature, copper)
    pack = packs.put(scene.current(creature).pack, copper=-copper)
    scene.emit((Banked if copper >= 0 else Withdrawn)(in_gold(abs(copper)), pack.gold, in_gold(balance)), creature)
    packs.set_pack(scene, creature, pack)


def require_can_pay(scene: Scene, holder: Holder, cost: int) -> None:
    pack = packs.pack_of(scene, holder)
    banked = scene.current(holder).account.banked if holder else 0
    if banked and pack.copper < cost and not bank_in_reach(scene.world):
        raise Refusal(
            "{who} cannot pay {cost} gp: there are {held} in the purse, and the bank is out of reach in the dungeon.",
            who=packs.name_of(holder),
            cost=in_gold(cost),
            held=pack.gold,
        )
    if pack.copper + banked < cost:
        raise Refusal(
            "{who} cannot pay {cost} gp: there are {held} in the purse{banked:? and | in the bank}.",
            who=packs.name_of(holder),
            cost=in_gold(cost),
            held=pack.gold,
            banked=in_gold(banked),
        )


def pay(scene: Scene, holder: Holder, pack: Pack, cost: int) -> Pack:
    """Pays from the purse and then the bank. Returns `pack` with the coins taken out, for the caller to store."""
    require_can_pay(scene, holder, cost)
    drawn = max(cost - pack.copper, 0)
    if holder:
        credit(scene, holder, -drawn)
    pack = pack.replace(copper=pack.copper - cost + drawn)
    packs.emit(scene, Paid(packs.name_of(holder), in_gold(cost), in_gold(drawn), pack.gold), holder)
    return pack


def spend(scene: Scene, creature: Creature, cost: int) -> None:
    """Pays for something that is not carried away, such as lodging."""
    packs.set_pack(scene, creature, pay(scene, creature, scene.current(creature).pack, cost))
