"""The verbs that give, use, hand over and sell gear."""

from typing import Literal, TypeVar

from gm_console.commands import kinds
from gm_console.commands.verb import WHO, Args, arg, flag, key, verb
from gm_console.commands.who import Requirement, Who
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.gear import Item, Pack
from gm_console.model.refusal import N_, FieldError, Refusal
from gm_console.model.spelling import fold
from gm_console.model.vocabulary import GOLD, HAUL, ITEM_KINDS, STASH
from gm_console.reading import amounts, item_names
from gm_console.rules import needs
from gm_console.rules.classic import belongings, items, packs, purses, selling, treasure
from gm_console.rules.classic.packs import Holder
from gm_console.rules.scene import Scene

T = TypeVar("T")

_HOLDERS: kinds.ArgumentKind[Who | None] = kinds.ArgumentKind(
    lambda text, scene: None if STASH.find(text) else kinds.WHO.read(text, scene),
    kinds.WHO.span,
    lambda scene: [*kinds.WHO.choices(scene), *STASH.terms()],
)
# An item's name may be as long as a note, since it can include a secret in brackets: `potion (of poison)`.
_THING = kinds.after_a_count(kinds.text(limits.NOTE).then(lambda name: " ".join(name.split())))
IDENTIFIED = flag("identified|identificato|identificata", N_("Players know its secret"))
HOLDERS = arg("who|chi", _HOLDERS, N_("Who"))

TO = arg("to|a", _HOLDERS, N_("To"))
ITEM = arg("item|oggetto", _THING.offering(lambda scene: scene.tables.words["gear"].terms()), N_("Item"))
COUNT = arg("count|numero", kinds.number(1), N_("How many")).optional
KIND = key("kind|tipo", kinds.choice(ITEM_KINDS), N_("Kind"))
DAMAGE = key("damage|danni|danno", kinds.AMOUNT.then(str), N_("Damage"))
CHARGES = key("charges|cariche", kinds.number(0), N_("Charges"))
LEFT = key("left|restano", kinds.number(0), N_("The one with so many charges"))
COST = key("cost|costo|prezzo", kinds.MONEY, N_("Cost in all"))
PRICE = key("price|prezzo", kinds.MONEY, N_("Price in all"), required=True)
WORTH = key("worth|valore", kinds.MONEY, N_("In the haul, the one worth"))
PACKED = flag("packed|imballato|imballata", N_("Packed"))


def _carried(scene: Scene) -> kinds.Choices:
    """Returns the name of everything that anyone carries, or that lies in the stash or the haul, for completion."""
    held = [
        scene.world.stash,
        Pack(scene.world.treasury.things),
        *(creature.pack for creature in scene.creatures.values()),
    ]
    return [items.item_name(scene.tables, item) for pack in held for item in pack.items]


def _place(text: str, scene: Scene) -> Who | Literal["haul"] | None:
    is_a_creature = any(fold(creature.name) == fold(text) for creature in scene.creatures.values())
    return "haul" if HAUL.find(text) and not is_a_creature else _HOLDERS.read(text, scene)


def _count_or_sum(text: str, scene: Scene) -> str:
    """Checks the text and keeps it as typed, since it is a count or a sum of money, by what is handed over."""
    kinds.MONEY.read(text, scene)
    return text


_COUNT_OR_SUM = kinds.ArgumentKind(_count_or_sum, kinds.MONEY.span, unsigned=True)
HOW_MUCH = arg("count|numero", _COUNT_OR_SUM, N_("How many")).optional
_PLACES = kinds.ArgumentKind(_place, kinds.WHO.span, lambda scene: [*_HOLDERS.choices(scene), *HAUL.terms()])
PLACE = arg("who|chi", _PLACES, N_("Who"))
FROM = arg("from|da", _PLACES, N_("From"))
CARRIED = arg("item|oggetto", _THING.offering(_carried), N_("Item"))
HANDED = arg("item|oggetto", _THING.offering(lambda scene: [*GOLD.terms(), *_carried(scene)]), N_("Item, or gold"))


def holders(who: Who | None, *requirements: Requirement, in_a_replay: Requirement | None = None) -> list[Holder]:
    """Returns the creatures that were named, or the stash if `who` is None."""
    return [*who.all(*requirements, in_a_replay=in_a_replay)] if who else [None]


def name_and_count(scene: Scene, text: str, count: int | None) -> tuple[str, int | None]:
    """Returns an item's name and count. The count may be in the name, unless a carried thing has exactly that name."""
    if count:
        return text, count
    name, count = item_names.with_count(scene.tables, text)
    if count and fold(text) in map(fold, kinds.spellings(_carried(scene))):
        return text, None
    return name, count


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
    text, count = name_and_count(scene, args[ITEM], args.get(COUNT))
    cost = purses.rolled(scene, args[COST]) if COST in args else None
    buyers = holders(args[HOLDERS], needs.alive, in_a_replay=lambda c: purses.require_can_pay(scene, c, cost or 0))
    for holder in buyers:
        item = item_names.described(scene.tables, packs.pack_of(scene, holder), text, args.get(KIND), args.get(DAMAGE))
        item = item.replace(count=count or 1, packed=PACKED in args, charges=args.value(CHARGES, item.charges))
        if IDENTIFIED in args:
            item = item.replace(known_as=None)
        belongings.give(scene, holder, item, cost)


@verb("drop|lascia", N_("Drop gear"), HOLDERS, CARRIED, COUNT, KIND, DAMAGE, CHARGES, PACKED)
def drop(scene: Scene, args: Args) -> None:
    text, count = name_and_count(scene, args[CARRIED], args.get(COUNT))

    def piles(holder: Holder) -> list[Item]:
        return belongings.piles_held(scene, holder, text, count or 0, args.given(KIND, DAMAGE, CHARGES, PACKED))

    for holder in holders(args[HOLDERS], piles):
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

    for holder in holders(place, piles):
        belongings.identify(scene, holder, args[CARRIED])


@verb(
    "hand|passa",
    N_("Hand over gear and gold: all of it, unless named"),
    FROM,
    TO,
    HANDED.optional,
    HOW_MUCH,
    CHARGES,
    PACKED,
    WORTH,
)
def hand(scene: Scene, args: Args) -> None:
    from_the_haul = args[FROM] == "haul"
    giver = _one_at(args[FROM])
    taker = _one_at(args[TO], needs.alive)
    if giver == taker and not from_the_haul:
        raise Refusal("Giver and taker are the same.")
    text, how_much = args.value(HANDED, ""), args.get(HOW_MUCH)
    if not how_much and amounts.names_a_coin(text):
        text, how_much = "gold", text
    if text and not GOLD.find(text):
        name, count = name_and_count(scene, text, _read(scene, COUNT.kind, how_much))
        piles = _piles_at(scene, args, giver, name, count, in_the_haul=from_the_haul)
        if from_the_haul:
            selling.hand_things_from_the_haul(scene, taker, piles, count)
        else:
            belongings.hand_things(scene, giver, taker, piles, count)
    elif args.given(CHARGES, PACKED, WORTH) or (not text and (how_much or from_the_haul)):
        raise Refusal("Name the thing to hand over.")
    elif not text:
        belongings.hand_all(scene, giver, taker)
    elif from_the_haul:
        selling.hand_coins_from_the_haul(scene, taker, _copper(scene, how_much))
    else:
        belongings.hand_gold(scene, giver, taker, _copper(scene, how_much))


def _one_at(place: Who | Literal["haul"] | None, *requirements: Requirement) -> Holder:
    """Returns the one creature that was named, or None for the stash or the haul."""
    return place.one(*requirements) if isinstance(place, Who) else None


def _copper(scene: Scene, how_much: str | None) -> int | None:
    """Returns the sum that `hand` was given, in copper pieces, or None if it is to hand over all the money."""
    amount = _read(scene, kinds.MONEY, how_much)
    if amount is None:
        return None
    if not (copper := purses.rolled(scene, amount)):
        raise FieldError(HOW_MUCH.key, Refusal("That is no money at all."))
    return copper


def _read(scene: Scene, kind: kinds.ArgumentKind[T], how_much: str | None) -> T | None:
    """Reads the last argument of `hand` as this kind, and blames that argument for a refusal."""
    try:
        return kind.read(how_much, scene) if how_much else None
    except Refusal as why:
        raise FieldError(HOW_MUCH.key, why) from None


def _piles_at(
    scene: Scene, args: Args, holder: Holder, name: str, count: int | None, *, in_the_haul: bool
) -> list[Item]:
    """Returns the piles that the command names, in the haul or else in the holder's pack."""
    marks = args.given(CHARGES, PACKED)
    if WORTH in args:
        marks["worth"] = purses.rolled(scene, args[WORTH])
    if in_the_haul:
        return selling.piles_in_the_haul(scene, name, count, marks)
    piles = belongings.piles_held(scene, holder, name, count or 1, marks)
    return belongings.plainest_first(piles) if count else piles


@verb("sell|vendi", N_("Sell a thing: all of it, unless counted"), PLACE, CARRIED, COUNT, PRICE, CHARGES, PACKED, WORTH)
def sell(scene: Scene, args: Args) -> None:
    place = args[PLACE]
    seller = _one_at(place, needs.alive)
    name, count = name_and_count(scene, args[CARRIED], args.get(COUNT))
    piles = _piles_at(scene, args, seller, name, count, in_the_haul=place == "haul")
    price = purses.rolled(scene, args[PRICE])
    if seller:
        selling.sell(scene, seller, piles, count, price)
    elif place == "haul":
        selling.sell_from_the_haul(scene, piles, count, price)
    else:
        selling.sell_from_the_stash(scene, piles, count, price)


@verb("repair|ripara", N_("Mend damaged armour"), WHO)
def repair(scene: Scene, args: Args) -> None:
    for creature in args[WHO].all(belongings.require_damaged_armour):
        belongings.repair(scene, creature)
