"""Getting, dropping, handing over, using up and mending gear."""

from collections.abc import Iterable, Mapping

from gm_console.events.gear import ArmourRepaired, BankHanded, ChargeUsed, ItemDropped, ItemGiven, ItemHanded, ItemUsed
from gm_console.model.creature import Creature
from gm_console.model.gear import Item, Pack
from gm_console.model.lexicon import Term
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold, nearest
from gm_console.model.words import ITEM_KINDS, ItemKind
from gm_console.rules.classic import items, magic_items, packs, purses
from gm_console.rules.classic.load import item_name
from gm_console.rules.classic.packs import Holder
from gm_console.rules.scene import Scene
from gm_console.rules.tables import Tables

_NAMED = 12


def recognised(tables: Tables, pack: Pack, text: str) -> Item | None:
    """Known gear brings its kind and damage, and so does a thing that the pack already holds."""
    if known := items.known(tables, text):
        return known
    bonus = items.without_bonus(text)[1]
    held = [item for item in items.piles_named(tables, pack, text) if item.bonus in (0, bonus)]
    if held:
        return held[0].but(count=1, packed=False, charges=None)
    return Item(text, tables.gear[sort].kind) if (sort := magic_items.sort_of(tables, text)) else None


def described(tables: Tables, pack: Pack, text: str, kind: ItemKind | None = None, damage: str | None = None) -> Item:
    """One thing of this name. Anything that does damage takes the bonus that its name ends with."""
    if item := recognised(tables, pack, text):
        return item.but(kind=kind or item.kind, damage=damage or item.damage)
    if not kind:
        raise Refusal(
            "“{text}” is not known gear{guess:? (did you mean “|”?)}. Add kind= with one of: {kinds}. "
            "Armour, shield and helmet are worn with “set”.",
            text=text,
            guess=nearest(text, tables.words["gear"].spellings()),
            kinds=ITEM_KINDS.terms(),
        )
    name, bonus = items.without_bonus(text) if damage else (text, 0)
    return Item(name, kind, damage=damage, bonus=bonus)


def give(scene: Scene, holder: Holder, item: Item, cost: int | None = None) -> None:
    """With a `cost` it is a purchase."""
    if item.packed and item.kind != "weapon":
        raise Refusal("Only a normal weapon can be packed.")
    pack = packs.put(packs.pack_of(scene, holder), [item])
    packs.tell(scene, ItemGiven(packs.name_of(holder), listed(scene.tables, [item])), holder)
    if cost is not None:
        pack = purses.pay(scene, holder, pack, cost)
        purses.remember_price(scene, item, cost)
    packs.repack(scene, holder, pack)


def _only_of_its_sort(tables: Tables, pack: Pack, text: str) -> list[Item]:
    """`potion` is the `potion of healing`, unless something else in the pack has that word in its name."""
    sort = tables.words["gear"].find(text)
    alike = [item for item in pack.items if fold(text) in fold(item.name)]
    return alike if sort and len(alike) == 1 and magic_items.sort_of(tables, alike[0].name) == sort else []


def held(scene: Scene, holder: Holder, text: str, count: int = 1, marks: Mapping[str, object] = {}) -> list[Item]:
    """The piles of this name whose fields are as `marks` says. Refused if they come to less than `count`."""
    pack = packs.pack_of(scene, holder)
    if not (named := items.piles_named(scene.tables, pack, text) or _only_of_its_sort(scene.tables, pack, text)):
        raise Refusal(
            "{who}: there is no “{text}”{things:things?, only |}.",
            who=packs.name_of(holder),
            text=text,
            things=[*listed(scene.tables, pack.items[:_NAMED]), *[("…", 1)] * (len(pack.items) > _NAMED)],
        )
    piles = [pile for pile in named if all(getattr(pile, field) == value for field, value in marks.items())]
    if (found := sum(pile.count for pile in piles)) >= count:
        return piles
    facts = {"who": packs.name_of(holder), "held": found, "text": text, "count": count}
    if piles == named:
        raise Refusal("{who}: {held} of “{text}”, not {count}.", **facts)
    raise Refusal("{who}: {held} of “{text}” as described, not {count}.", **facts)


def drop(scene: Scene, holder: Holder, piles: list[Item], count: int) -> None:
    """What is at hand goes before what is packed, and what has fewer charges before what has more."""
    piles = sorted(piles, key=lambda pile: (pile.packed, pile.charges or 0))
    left, dropped = packs.take(packs.pack_of(scene, holder), piles, count)
    packs.tell(scene, ItemDropped(packs.name_of(holder), listed(scene.tables, dropped)), holder)
    packs.repack(scene, holder, left)


def use(scene: Scene, creature: Creature, piles: list[Item]) -> None:
    """Spends a charge, from the thing nearest its end, or else one of a thing that has no charges."""
    name = item_name(scene.tables, piles[0])
    if not (usable := [pile for pile in piles if pile.charges != 0]):
        raise Refusal("{who}: {name} has no charges left.", who=creature.name, name=name)
    pile = min(usable, key=lambda pile: (pile.charges is None, pile.charges))
    pack = packs.take(scene.now(creature).pack, [pile], 1)[0]
    if pile.charges is None:
        scene.tell(ItemUsed(name, sum(other.count for other in usable) - 1), creature)
    else:
        scene.tell(ChargeUsed(name, pile.charges - 1), creature)
        # Back in its place, since the order of a pack says which weapon is in hand.
        place = scene.now(creature).pack.items.index(pile)
        used = pile.but(count=1, charges=pile.charges - 1)
        pack = packs.put(Pack(), [*pack.items[:place], used, *pack.items[place:]], pack.gold)
    packs.repack(scene, creature, pack)


def hand_things(scene: Scene, giver: Holder, taker: Holder, piles: list[Item], count: int | None) -> None:
    """All of them, unless counted."""
    left, taken = packs.take(packs.pack_of(scene, giver), piles, count or sum(pile.count for pile in piles))
    _hand(scene, giver, taker, left, Pack(tuple(taken)))


def hand_gold(scene: Scene, giver: Holder, taker: Holder, pieces: int | None) -> None:
    """All of it, unless counted."""
    purses.require_gold(scene, giver, pieces or 0)
    pack = packs.pack_of(scene, giver)
    given = Pack(gold=pieces or pack.gold)
    _hand(scene, giver, taker, pack.but(gold=pack.gold - given.gold), given, 0 if pieces else estate(giver))


def hand_all(scene: Scene, giver: Holder, taker: Holder) -> None:
    _hand(scene, giver, taker, Pack(), packs.pack_of(scene, giver), estate(giver))


def repair(scene: Scene, creature: Creature) -> None:
    scene.tell(ArmourRepaired(), scene.change(creature, armour_damage=0))


def listed(tables: Tables, things: Iterable[Item]) -> list[tuple[str | Term, int]]:
    """As the journal keeps them."""
    return [(item_name(tables, item), item.count) for item in things]


def estate(giver: Holder) -> int:
    """The bank of the dead, which goes with their gold."""
    return giver.banked if giver and not giver.alive else 0


def _hand(scene: Scene, giver: Holder, taker: Holder, left: Pack, given: Pack, banked: int = 0) -> None:
    """What was `banked` stays in the bank, under the taker's name. The stash has no bank, and takes it as coin."""
    names = packs.name_of(giver), packs.name_of(taker)
    if given == Pack() and not banked:
        raise Refusal("{who}: there is nothing to hand over.", who=names[0])
    if given != Pack():
        gold = [(Term(f"{given.gold} gp", f"{given.gold} mo"), 1)] if given.gold else []
        packs.tell(scene, ItemHanded(*names, [*listed(scene.tables, given.items), *gold]), giver, taker)
    if giver and banked:
        packs.tell(scene, BankHanded(*names, banked), giver, taker)
        purses.credit(scene, giver, -banked)
    if taker:
        purses.credit(scene, taker, banked)
    packs.repack(scene, giver, left)
    coins = given.gold + (0 if taker else banked)
    packs.repack(scene, taker, packs.put(packs.pack_of(scene, taker), given.items, coins))
