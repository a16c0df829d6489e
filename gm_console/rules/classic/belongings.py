"""Giving, dropping, using, identifying, handing over and mending gear."""

from collections.abc import Iterable, Mapping

from gm_console.events.gear_events import (
    ArmourRepaired,
    ChargeUsed,
    Identified,
    ItemDropped,
    ItemGiven,
    ItemHanded,
    ItemUsed,
)
from gm_console.events.money_events import BankHanded
from gm_console.model.creature import Creature
from gm_console.model.gear import Item, Pack
from gm_console.model.lexicon import Term
from gm_console.model.money import gold_text, in_gold
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.rules import needs
from gm_console.rules.classic import care, items, magic_items, packs, prices, purses
from gm_console.rules.classic.items import item_name
from gm_console.rules.classic.packs import Holder
from gm_console.rules.scene import Scene
from gm_console.rules.tables import Tables

_MOST_NAMED_IN_A_REFUSAL = 12


def give(scene: Scene, holder: Holder, item: Item, cost: int | None = None) -> None:
    """Adds a thing to a pack. With a `cost`, in copper pieces, the holder pays for it."""
    if item.packed and item.kind != "weapon":
        raise Refusal("Only a normal weapon can be packed.")
    pack = packs.put(packs.pack_of(scene, holder), [item])
    packs.emit(scene, ItemGiven(packs.name_of(holder), listed(scene.tables, [item])), holder)
    if cost is not None:
        pack = purses.pay(scene, holder, pack, cost)
        prices.remember_paid(scene, item, cost)
    packs.set_pack(scene, holder, pack)


def _only_potion_or_scroll(tables: Tables, pack: Pack, text: str) -> list[Item]:
    """Returns the one healing potion or spell scroll that the bare word `potion` or `scroll` can mean, in a list.

    The list is empty if `text` is any other word, or if several piles in the pack have the word in their names.
    """
    sort = tables.words["gear"].find(text)
    alike = [item for item in pack.items if fold(text) in fold(item.name)]
    return alike if sort and len(alike) == 1 and magic_items.sort_of(tables, alike[0].name) == sort else []


def _piles(tables: Tables, owner: str | Term, pack: Pack, text: str) -> list[Item]:
    """Returns the piles of this name. If there are none, the refusal lists what the pack does hold."""
    if named := items.piles_named(tables, pack, text) or _only_potion_or_scroll(tables, pack, text):
        return named
    things = listed(tables, pack.items[:_MOST_NAMED_IN_A_REFUSAL])
    if len(pack.items) > len(things):
        things.append(("…", 1))
    raise Refusal("{who}: there is no “{text}”{things:things?, only |}.", who=owner, text=text, things=things)


def piles_held(scene: Scene, holder: Holder, text: str, count: int = 1, marks: Mapping[str, object] = {}) -> list[Item]:
    return piles_in(scene.tables, packs.name_of(holder), packs.pack_of(scene, holder), text, count, marks)


def piles_in(
    tables: Tables, owner: str | Term, pack: Pack, text: str, count: int, marks: Mapping[str, object]
) -> list[Item]:
    """Returns the piles of this name whose fields have the values in `marks`. They must hold at least `count`."""
    named = _piles(tables, owner, pack, text)
    piles = [pile for pile in named if all(getattr(pile, field) == value for field, value in marks.items())]
    found = sum(pile.count for pile in piles)
    if piles and found >= count:
        return piles
    facts = {"who": owner, "held": found, "text": text, "count": count or 1}
    if piles == named:
        raise Refusal("{who}: {held} of “{text}”, not {count}.", **facts)
    raise Refusal("{who}: {held} of “{text}” as described, not {count}.", **facts)


def plainest_first(piles: list[Item]) -> list[Item]:
    """Puts packed and charged things last. A command can ask for those, but has no way to ask for the other sort."""
    return sorted(piles, key=lambda pile: (pile.packed, pile.charges is not None))


def taken_from(pack: Pack, piles: list[Item], count: int | None) -> tuple[Pack, list[Item]]:
    """Takes `count` things from these piles, or all of them. Returns the pack that is left, and the things taken."""
    return packs.take(pack, piles, count or sum(pile.count for pile in piles))


def drop(scene: Scene, holder: Holder, piles: list[Item], count: int) -> None:
    """Drops `count` things from these piles: those at hand before packed ones, and those with fewer charges first."""
    piles = sorted(piles, key=lambda pile: (pile.packed, pile.charges or 0))
    left, dropped = packs.take(packs.pack_of(scene, holder), piles, count)
    if not dropped:
        # Nothing was taken, so this is an empty pile of arrows. Dropping it stops the count of the archer's arrows.
        left, dropped = left.replace(items=tuple(item for item in left.items if item not in piles)), piles
    packs.emit(scene, ItemDropped(packs.name_of(holder), listed(scene.tables, dropped)), holder)
    packs.set_pack(scene, holder, left)


def usable(scene: Scene, creature: Creature, text: str, charges: int | None) -> list[Item]:
    """Returns the creature's piles named by `text`, for `use`. With `charges`, only piles with that many are returned.

    A healing potion is refused to a creature that cannot be healed, such as a petrified one.
    """
    piles = piles_held(scene, creature, text, marks={} if charges is None else {"charges": charges})
    if magic_items.cure_of(piles[0]):
        needs.healable(creature)
    return piles


def use(scene: Scene, creature: Creature, piles: list[Item]) -> None:
    """Spends a charge of the thing that has fewest left, or else uses up one thing that does not work by charges.

    A potion of healing heals whoever uses it.
    """
    name = item_name(scene.tables, piles[0])
    working = [pile for pile in piles if pile.charges != 0]
    if not working:
        raise Refusal("{who}: {name} has no charges left.", who=creature.name, name=name)
    pile = min(working, key=lambda pile: (pile.charges is None, pile.charges))
    pack = packs.take(scene.current(creature).pack, [pile], 1)[0]
    if pile.charges is None:
        scene.emit(ItemUsed(name, sum(other.count for other in working) - 1), creature)
    else:
        scene.emit(ChargeUsed(name, pile.charges - 1), creature)
        # The thing goes back in its place, since the order of a pack says which weapon is in hand.
        place = scene.current(creature).pack.items.index(pile)
        used = pile.replace(count=1, charges=pile.charges - 1)
        pack = packs.put(Pack(), [*pack.items[:place], used, *pack.items[place:]], pack.copper)
    packs.set_pack(scene, creature, pack)
    if cure := magic_items.cure_of(pile):
        care.heal(scene, creature, care.healing(scene, cure, creature)[1], cure)


def secret_piles(tables: Tables, owner: str | Term, pack: Pack, text: str) -> list[Item]:
    """Returns the piles that `text` names, and refuses unless they are of one sort and have an untold secret."""
    piles = _piles(tables, owner, pack, text)
    if not piles[0].known_as:
        raise Refusal("{name} has no secret.", name=item_name(tables, piles[0]))
    return piles


def identify(scene: Scene, holder: Holder, text: str) -> None:
    pack = identified(scene, holder, packs.name_of(holder), packs.pack_of(scene, holder), text)
    packs.set_pack(scene, holder, pack)


def identified(scene: Scene, holder: Holder, owner: str | Term, pack: Pack, text: str) -> Pack:
    """Reveals to players what the item named by `text` really is. Returns the changed pack, for the caller to store."""
    piles = secret_piles(scene.tables, owner, pack, text)
    known = item_name(scene.tables, piles[0].as_known)
    revealed = item_name(scene.tables, piles[0].replace(known_as=None))
    packs.emit(scene, Identified(owner, known, revealed), holder)
    return packs.put(
        Pack(copper=pack.copper), [item.replace(known_as=None) if item in piles else item for item in pack.items]
    )


def hand_things(scene: Scene, giver: Holder, taker: Holder, piles: list[Item], count: int | None) -> None:
    """Hands over `count` things from these piles, or all of them if `count` is None."""
    left, taken = taken_from(packs.pack_of(scene, giver), piles, count)
    _hand(scene, giver, taker, left, Pack(tuple(taken)))


def hand_gold(scene: Scene, giver: Holder, taker: Holder, copper: int | None) -> None:
    """Hands over coins worth so many `copper` pieces. If that is None, all go, and a dead giver's bank with them."""
    purses.require_gold(scene, giver, copper or 0)
    pack = packs.pack_of(scene, giver)
    given = Pack(copper=pack.copper if copper is None else copper)
    banked = _bank_passed_on(scene, giver, taker) if copper is None else 0
    _hand(scene, giver, taker, pack.replace(copper=pack.copper - given.copper), given, banked)


def hand_all(scene: Scene, giver: Holder, taker: Holder) -> None:
    """Hands over all the gear and gold. Only an empty pile of arrows stays with the giver."""
    pack = packs.pack_of(scene, giver)
    left = Pack(tuple(item for item in pack.items if not item.count))
    given = pack.replace(items=tuple(item for item in pack.items if item.count))
    _hand(scene, giver, taker, left, given, _bank_passed_on(scene, giver, taker))


def require_damaged_armour(creature: Creature) -> None:
    if not creature.armour_damage:
        raise Refusal("{who} wears no damaged armour.", who=creature.name)


def repair(scene: Scene, creature: Creature) -> None:
    scene.emit(ArmourRepaired(), scene.change(creature, armour_damage=0))


def listed(tables: Tables, things: Iterable[Item]) -> list[tuple[str | Term, int]]:
    """Returns the name and the count of each thing, as events hold them."""
    return [(item_name(tables, item), item.count) for item in things]


def all_of(tables: Tables, pack: Pack) -> list[tuple[str | Term, int]]:
    """Returns a (name, count) pair for each pile in a pack and one for its gold, to be listed in an event."""
    gold: list[tuple[str | Term, int]] = [(gold_text(pack.copper), 1)] if pack.copper else []
    return [*listed(tables, (item for item in pack.items if item.count)), *gold]


def all_owned_by(tables: Tables, creature: Creature) -> list[tuple[str | Term, int]]:
    """Returns `all_of` the creature's pack, with what it has in the bank added to the gold."""
    return all_of(tables, creature.pack.replace(copper=creature.pack.copper + creature.account.banked))


def _bank_passed_on(scene: Scene, giver: Holder, taker: Holder) -> int:
    """Returns the banked gold that the taker inherits from a dead giver.

    The stash can take it only as coin, so it gets none while the bank is out of reach.
    """
    return bank_of_the_dead(giver) if taker or purses.bank_in_reach(scene.world) else 0


def bank_of_the_dead(giver: Holder) -> int:
    """Returns what a dead giver has in the bank, which is handed over with their gold. For the living it is 0."""
    return giver.account.banked if giver and not giver.alive else 0


def _hand(scene: Scene, giver: Holder, taker: Holder, left: Pack, given: Pack, banked: int = 0) -> None:
    """Moves the things and gold in `given` to the taker, and sets the giver's pack to `left`.

    `banked` copper pieces move from the giver's bank to the taker's. The stash has no bank, and takes them as coins.
    """
    names = packs.name_of(giver), packs.name_of(taker)
    if given == Pack() and not banked:
        raise Refusal("{who}: there is nothing to hand over.", who=names[0])
    if given != Pack():
        packs.emit(scene, ItemHanded(*names, all_of(scene.tables, given)), giver, taker)
    if giver and banked:
        packs.emit(scene, BankHanded(*names, in_gold(banked)), giver, taker)
        purses.credit(scene, giver, -banked)
    if taker:
        purses.credit(scene, taker, banked)
    packs.set_pack(scene, giver, left)
    coins = given.copper + (0 if taker else banked)
    packs.set_pack(scene, taker, packs.put(packs.pack_of(scene, taker), given.items, coins))
