"""The verbs for gear, gold and treasure."""

import re
from typing import Literal

from gm_console.commands import kinds
from gm_console.commands.verb import WHO, Args, arg, flag, key, verb
from gm_console.commands.verbs.adventure_verbs import room_treasure
from gm_console.commands.who import Requirement, Who
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.gear import Item
from gm_console.model.refusal import N_, Refusal
from gm_console.model.spelling import fold
from gm_console.model.vocabulary import GOLD, HAUL, ITEM_KINDS, STASH
from gm_console.reading import item_names, item_secrets, treasure_text, values
from gm_console.rules import needs
from gm_console.rules.classic import belongings, items, packs, purses, treasure
from gm_console.rules.classic.packs import Holder
from gm_console.rules.scene import Scene

_HOLDERS: kinds.ArgumentKind[Who | None] = kinds.ArgumentKind(
    lambda text, scene: None if STASH.find(text) else kinds.WHO.read(text, scene),
    kinds.WHO.span,
    lambda scene: [*kinds.WHO.choices(scene), *STASH.terms()],
)
_COUNT_AFTER = r"(?i)(.+?)(?: x ?| ?× ?| \([x×]?(?=\d+\)))(\d{1,9})\)?( \(.*)?"
# An item's name may be as long as a note, since it can include a secret in brackets: `potion (of poison)`.
_THING = kinds.after_a_count(kinds.text(limits.NOTE).then(lambda name: " ".join(name.split())))
IDENTIFIED = flag("identified|identificato|identificata", N_("Players know its secret"))
HOLDERS = arg("who|chi", _HOLDERS, N_("Who"))
FROM = arg("from|da", _HOLDERS, N_("From"))
TO = arg("to|a", _HOLDERS, N_("To"))
ITEM = arg("item|oggetto", _THING.offering(lambda scene: scene.tables.words["gear"].terms()), N_("Item"))
COUNT = arg("count|numero", kinds.number(1), N_("How many")).optional
KIND = key("kind|tipo", kinds.choice(ITEM_KINDS), N_("Kind"))
DAMAGE = key("damage|danni|danno", kinds.AMOUNT.then(str), N_("Damage"))
CHARGES = key("charges|cariche", kinds.number(0), N_("Charges"))
LEFT = key("left|restano", kinds.number(0), N_("The one with so many charges"))
COST = key("cost|costo|prezzo", kinds.number(0), N_("Cost in all"))
PACKED = flag("packed|imballato|imballata", N_("Packed"))
PRICE = arg("cost|costo", kinds.number(0), N_("Amount"))
PIECES = arg("amount|quanto", kinds.number(), N_("Amount"))

FINDS = arg("treasure|tesoro", kinds.text(limits.NOTE, whole=True), N_("Treasure")).optional


def _carried(scene: Scene) -> kinds.Choices:
    """Returns the name of everything that anyone carries or that lies in the stash, for completion."""
    held = [scene.world.stash, *(creature.pack for creature in scene.creatures.values())]
    return [items.item_name(scene.tables, item) for pack in held for item in pack.items]


def _place(text: str, scene: Scene) -> Who | Literal["haul"] | None:
    is_a_creature = any(fold(creature.name) == fold(text) for creature in scene.creatures.values())
    return "haul" if HAUL.find(text) and not is_a_creature else _HOLDERS.read(text, scene)


_PLACES = kinds.ArgumentKind(_place, kinds.WHO.span, lambda scene: [*_HOLDERS.choices(scene), *HAUL.terms()])
PLACE = arg("who|chi", _PLACES, N_("Who"))
CARRIED = arg("item|oggetto", _THING.offering(_carried), N_("Item"))
HANDED = arg("item|oggetto", _THING.offering(lambda scene: [*GOLD.terms(), *_carried(scene)]), N_("Item, or gold"))


def _holders(who: Who | None, *requirements: Requirement) -> list[Holder]:
    """Returns the creatures that were named, or the stash if `who` is None."""
    return [*who.all(*requirements)] if who else [None]


def _name_and_count(scene: Scene, args: Args) -> tuple[str, int | None]:
    """Returns the item's name and count. The count may be in the name: `torch x3`, or for known gear `3 torches`."""
    found = re.fullmatch(_COUNT_AFTER, args[ITEM]) if COUNT not in args else None
    if found and fold(args[ITEM]) not in map(fold, kinds.spellings(_carried(scene))):
        return found[1] + (found[3] or ""), values.number(found[2], 1)
    number, _space, rest = args[ITEM].partition(" ")
    counted = values.is_number(number) and number[0].isdigit() and COUNT not in args
    if counted and (items.known(scene.tables, item_secrets.split(rest)[0]) or GOLD.find(rest)):
        return rest, values.number(number, 1)
    return args[ITEM], args.get(COUNT)


@verb(
    "give|dai",
    N_("Give gear; with a cost, each buys it"),
    HOLDERS,
    ITEM,
    COUNT,
    KIND,
    DAMAGE,
    CHARGES,
    COST,
    PACKED,
    IDENTIFIED,
)
def give(scene: Scene, args: Args) -> None:
    text, count = _name_and_count(scene, args)
    for holder in _holders(args[HOLDERS], needs.alive):
        item = item_names.described(scene.tables, packs.pack_of(scene, holder), text, args.get(KIND), args.get(DAMAGE))
        item = item.replace(count=count or 1, packed=PACKED in args, charges=args.value(CHARGES, item.charges))
        if IDENTIFIED in args:
            item = item.replace(known_as=None)
        belongings.give(scene, holder, item, args.get(COST))


@verb("drop|lascia", N_("Drop gear"), HOLDERS, CARRIED, COUNT, KIND, DAMAGE, CHARGES, PACKED)
def drop(scene: Scene, args: Args) -> None:
    text, count = _name_and_count(scene, args)

    def piles(holder: Holder) -> list[Item]:
        return belongings.piles_held(scene, holder, text, count or 0, args.given(KIND, DAMAGE, CHARGES, PACKED))

    for holder in _holders(args[HOLDERS], piles):
        belongings.drop(scene, holder, piles(holder), count or 1)


@verb("use|usa", N_("Spend a charge, or one of a thing that has none"), WHO, CARRIED, LEFT)
def use(scene: Scene, args: Args) -> None:
    def piles(creature: Creature) -> list[Item]:
        return belongings.usable(scene, creature, args[CARRIED], args.get(LEFT))

    for creature in args[WHO].all(needs.alive, piles):
        belongings.use(scene, creature, piles(creature))


@verb("identify|identifica", N_("Tell the players a thing's secret"), PLACE, CARRIED)
def identify(scene: Scene, args: Args) -> None:
    place = args[PLACE]
    if place == "haul":
        treasure.identify_in_the_haul(scene, args[CARRIED])
        return

    def piles(holder: Creature) -> list[Item]:
        return belongings.secret_piles(scene.tables, holder.name, holder.pack, args[CARRIED])

    for holder in _holders(place, piles):
        belongings.identify(scene, holder, args[CARRIED])


@verb(
    "hand|passa",
    N_("Hand over gear and gold: all of it, unless named"),
    FROM,
    TO,
    HANDED.optional,
    COUNT,
    CHARGES,
    PACKED,
)
def hand(scene: Scene, args: Args) -> None:
    giver, taker = (who.one() if who else None for who in (args[FROM], args[TO]))
    if giver == taker:
        raise Refusal("Giver and taker are the same.")
    if taker:
        needs.alive(taker)
    text, count = _name_and_count(scene, args) if HANDED in args else ("", args.get(COUNT))
    marks = args.given(CHARGES, PACKED)
    if text and not GOLD.find(text):
        belongings.hand_things(scene, giver, taker, belongings.piles_held(scene, giver, text, count or 1, marks), count)
    elif marks or (count and not text):
        raise Refusal("Name the thing to hand over.")
    elif text:
        belongings.hand_gold(scene, giver, taker, count)
    else:
        belongings.hand_all(scene, giver, taker)


@verb("gold|oro", N_("Give gold to each; a negative amount takes it"), HOLDERS, PIECES)
def gold(scene: Scene, args: Args) -> None:
    requirements = [needs.alive] if args[PIECES] > 0 else []
    for holder in _holders(args[HOLDERS], *requirements):
        purses.add_gold(scene, holder, args[PIECES])


@verb("bank|banca", N_("Move gold from the purse to the bank; a negative amount draws it"), WHO, PIECES)
def bank(scene: Scene, args: Args) -> None:
    for creature in args[WHO].all(needs.alive):
        purses.bank(scene, creature, args[PIECES])


@verb("pay|paga", N_("Each pays gold, from the purse and then the bank"), WHO, PRICE)
def pay(scene: Scene, args: Args) -> None:
    for creature in args[WHO].all(needs.alive):
        purses.spend(scene, creature, args[PRICE])


@verb("repair|ripara", N_("Mend damaged armour"), WHO)
def repair(scene: Scene, args: Args) -> None:
    for creature in args[WHO].all(belongings.require_damaged_armour):
        belongings.repair(scene, creature)


@verb("loot|bottino", N_("Add treasure to the haul: with no text, the room's"), FINDS)
def loot(scene: Scene, args: Args) -> None:
    text = args[FINDS] if FINDS in args else room_treasure(scene)
    treasure.take(scene, treasure_text.read(scene.tables, text))


@verb("divide|dividi", N_("Divide the haul by shares, with its experience"))
def divide(scene: Scene, _: Args) -> None:
    treasure.divide(scene)
