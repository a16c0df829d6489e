"""Gear and gold."""

from dataclasses import replace

from gm_console.commands import kinds, needs, values
from gm_console.commands.verb import WHO, Args, arg, flag, key, verb
from gm_console.commands.who import Requirement, Who
from gm_console.events.gear import (
    ArmourRepaired,
    Encumbered,
    GoldChanged,
    ItemDropped,
    ItemGiven,
    ItemHanded,
    Unencumbered,
)
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.gear import Item, Pack
from gm_console.model.lexicon import Term
from gm_console.model.refusal import N_, Refusal
from gm_console.model.spelling import fold, nearest
from gm_console.model.words import GOLD, ITEM_KINDS, STASH
from gm_console.rules.classic import load, packs
from gm_console.rules.scene import Scene

# None is the stash, which nobody carries.
Holder = Creature | None

_HOLDERS: kinds.Kind[Who | None] = replace(
    kinds.Kind(lambda text, scene: None if STASH.find(text) else kinds.WHO.read(text, scene), kinds.WHO.span),
    choices=lambda scene: [*kinds.WHO.choices(scene), *STASH.terms()],
)


def _carried(scene: Scene) -> kinds.Choices:
    held = [scene.world.stash, *(creature.pack for creature in scene.creatures.values())]
    return [load.item_name(scene.tables, item) for pack in held for item in pack.items]


HOLDERS = arg("who|chi", _HOLDERS, N_("Who"))
FROM = arg("from|da", _HOLDERS, N_("From"))
TO = arg("to|a", _HOLDERS, N_("To"))
ITEM = arg("item|oggetto", kinds.NAME.offering(lambda scene: scene.tables.words["gear"].terms()), N_("Item"))
CARRIED = arg("item|oggetto", kinds.NAME.offering(_carried), N_("Item"))
HANDED = arg("item|oggetto", kinds.NAME.offering(lambda s: [*GOLD.terms(), *_carried(s)]), N_("Item, or gold"))
COUNT = arg("count|numero", kinds.number(1), N_("How many")).optional
KIND = key("kind|tipo", kinds.choice(ITEM_KINDS), N_("Kind"))
DAMAGE = key("damage|danni|danno", kinds.AMOUNT.then(str), N_("Damage"))
PACKED = flag("packed|imballato|imballata", N_("Packed"))
PIECES = arg("amount|quanto", kinds.number(), N_("Amount"))


def _holders(who: Who | None, *requirements: Requirement) -> list[Holder]:
    return [*who.all(*requirements)] if who else [None]


def _pack(scene: Scene, holder: Holder) -> Pack:
    return scene.now(holder).pack if holder else scene.world.stash


def _name(holder: Holder) -> str | Term:
    return holder.name if holder else STASH["stash"]


def repack(scene: Scene, holder: Holder, pack: Pack) -> None:
    """Says so if this encumbers the holder, or frees them."""
    if not holder:
        scene.change_world(stash=pack)
        return
    before = load.encumbered(scene.tables, scene.now(holder))
    holder = scene.change(holder, pack=pack)
    if load.encumbered(scene.tables, holder) != before:
        tell_load(scene, holder)


def tell_load(scene: Scene, creature: Creature) -> None:
    if load.encumbered(scene.tables, creature):
        passed = [burden for burden in load.burdens(scene.tables, creature) if burden.excess]
        scene.tell(Encumbered(burdens=passed), creature)
    else:
        scene.tell(Unencumbered(), creature)


def _tell(scene: Scene, kind: type[ItemGiven | ItemDropped], holder: Holder, thing: str | Term, count: int) -> None:
    scene.tell(kind(_name(holder), [(thing, count)]), *filter(None, [holder]))


def _wanted(scene: Scene, args: Args) -> tuple[str, int | None]:
    """The item and its count, which for known gear and for gold may also come first: `3 torches`."""
    number, _space, rest = args[ITEM].partition(" ")
    if COUNT not in args and values.is_number(number) and (scene.tables.words["gear"].find(rest) or GOLD.find(rest)):
        return rest, values.number(number, 1)
    return args[ITEM], args.get(COUNT)


def piles_named(scene: Scene, pack: Pack, text: str) -> list[Item]:
    known = scene.tables.words["gear"].find(text)
    return [item for item in pack.items if item.name == known or fold(item.name) == fold(text)]


def _enough(scene: Scene, holder: Holder, text: str, count: int) -> list[Item]:
    piles = piles_named(scene, _pack(scene, holder), text)
    if (held := sum(pile.count for pile in piles)) < count:
        raise Refusal("{who}: {held} of “{text}”, not {count}.", who=_name(holder), held=held, text=text, count=count)
    return piles


def _enough_gold(scene: Scene, holder: Holder, pieces: int) -> None:
    if (held := _pack(scene, holder).gold) < pieces:
        raise Refusal("{who}: {held} gp, not {count}.", who=_name(holder), held=held, count=pieces)


def _described(scene: Scene, holder: Holder, args: Args) -> Item:
    """A known item brings its kind and damage, and so does one that the holder already has."""
    (text, count), gear = _wanted(scene, args), scene.tables.words["gear"]
    if known := gear.find(text):
        item = Item(known, scene.tables.gear[known].kind, damage=scene.tables.gear[known].damage)
    elif KIND in args:
        item = Item(text, args[KIND])
    elif not (held := piles_named(scene, _pack(scene, holder), text)):
        raise Refusal(
            "“{text}” is not known gear{guess:? (did you mean “|”?)}. Add kind= with one of: {kinds}. "
            "Armour, shield and helmet are worn with “set”.",
            text=text,
            guess=nearest(text, gear.spellings()),
            kinds=ITEM_KINDS.terms(),
        )
    else:
        item = held[0]
    item = item.but(count=count or 1, packed=PACKED in args, **args.given(KIND, DAMAGE))
    if item.packed and item.kind != "weapon":
        raise Refusal("Only a normal weapon can be packed.")
    return item


@verb("give|dai", N_("Give gear"), HOLDERS, ITEM, COUNT, KIND, DAMAGE, PACKED)
def give(scene: Scene, args: Args) -> None:
    for holder in _holders(args[HOLDERS], needs.alive):
        item = _described(scene, holder, args)
        pack = packs.put(_pack(scene, holder), [item])
        if len(pack.items) > limits.PILES:
            raise Refusal("The limit is {limit} sorts of thing in one pack.", limit=limits.PILES)
        _tell(scene, ItemGiven, holder, load.item_name(scene.tables, item), item.count)
        repack(scene, holder, pack)


@verb("drop|lascia", N_("Drop gear, or use it up"), HOLDERS, CARRIED, COUNT, KIND, DAMAGE, PACKED)
def drop(scene: Scene, args: Args) -> None:
    text, given = _wanted(scene, args)
    count = given or 1
    wanted = {"packed": PACKED in args, **args.given(KIND, DAMAGE)}
    for holder in _holders(args[HOLDERS], lambda creature: _enough(scene, creature, text, count)):
        piles = sorted(_enough(scene, holder, text, count), key=lambda pile: pile != pile.but(**wanted))
        _tell(scene, ItemDropped, holder, load.item_name(scene.tables, piles[0]), count)
        repack(scene, holder, packs.take(_pack(scene, holder), piles, count)[0])


@verb("hand|passa", N_("Hand over gear and gold: all of it, unless named"), FROM, TO, HANDED.optional, COUNT)
def hand(scene: Scene, args: Args) -> None:
    giver, taker = (who.one() if who else None for who in (args[FROM], args[TO]))
    if giver == taker:
        raise Refusal("Giver and taker are the same.")
    if taker:
        needs.alive(taker)
    pack = _pack(scene, giver)
    text, count = _wanted(scene, args) if HANDED in args else (None, None)
    items: list[Item] = []
    if text is None:
        left, items, pieces = Pack(), list(pack.items), pack.gold
    elif GOLD.find(text):
        pieces = count or pack.gold
        _enough_gold(scene, giver, pieces)
        left = pack.but(gold=pack.gold - pieces)
    else:
        piles = _enough(scene, giver, text, count or 1)
        (left, items), pieces = packs.take(pack, piles, count or sum(pile.count for pile in piles)), 0
    if not items and not pieces:
        raise Refusal("{who}: there is nothing to hand over.", who=_name(giver))
    things = [(load.item_name(scene.tables, item), item.count) for item in items]
    things += [(Term(f"{pieces} gp", f"{pieces} mo"), 1)] if pieces else []
    scene.tell(ItemHanded(giver=_name(giver), taker=_name(taker), things=things), *filter(None, (giver, taker)))
    repack(scene, giver, left)
    repack(scene, taker, packs.put(_pack(scene, taker), items, pieces))


@verb("gold|oro", N_("Give gold to each; a negative amount takes it"), HOLDERS, PIECES)
def gold(scene: Scene, args: Args) -> None:
    for holder in _holders(args[HOLDERS], *([needs.alive] if args[PIECES] > 0 else [])):
        _enough_gold(scene, holder, -args[PIECES])
        pack = packs.put(_pack(scene, holder), gold=args[PIECES])
        scene.tell(GoldChanged(holder=_name(holder), amount=args[PIECES], total=pack.gold), *filter(None, [holder]))
        repack(scene, holder, pack)


def _damaged(creature: Creature) -> None:
    if not creature.armour_damage:
        raise Refusal("{who} wears no damaged armour.", who=creature.name)


@verb("repair|ripara", N_("Mend damaged armour"), WHO)
def repair(scene: Scene, args: Args) -> None:
    for creature in args[WHO].all(_damaged):
        scene.tell(ArmourRepaired(), scene.change(creature, armour_damage=0))
