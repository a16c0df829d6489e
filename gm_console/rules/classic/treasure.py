"""Adding treasure to the party's haul, and sharing out the haul and experience."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from gm_console.events.money_events import Divided, Looted, NothingToDivide, ShareTaken, SoldWithSecret
from gm_console.model import gear, limits
from gm_console.model.creature import Creature
from gm_console.model.gear import Item, Pack, Treasury
from gm_console.model.journal_entry import SecretName
from gm_console.model.lexicon import Term
from gm_console.model.money import COPPER_IN_GOLD, gold_text, in_gold
from gm_console.model.refusal import Refusal
from gm_console.model.state import State
from gm_console.model.vocabulary import HAUL, Share
from gm_console.rules.classic import belongings, packs, purses
from gm_console.rules.classic.levels import give_xp
from gm_console.rules.scene import Scene
from gm_console.rules.status import is_petrified
from gm_console.rules.tables import Tables

Portions = list[tuple[Creature, int]]


class TreasureShare(NamedTuple):
    """The whole gold pieces that a division gives one creature. `banked` is the part for the bank, in copper pieces."""

    creature: Creature
    gold: int
    banked: int


def worth_of(things: Iterable[Item]) -> int:
    """Returns the copper pieces that these things of the haul are counted at."""
    return sum(item.worth * item.count for item in things)


def coins_in(treasury: Treasury) -> int:
    """Returns the part of the haul that is coins, and not things, in copper pieces."""
    return max(treasury.haul - worth_of(treasury.things), 0)


def take(scene: Scene, finds: Iterable[gear.Find]) -> None:
    """Adds the finds with a value to the haul, and the others to the stash. Dice are rolled from left to right."""
    worth = 0
    things: list[tuple[str | Term, int]] = []
    for find in finds:
        count = scene.total(find.number, "treasure")
        if count < 1:
            continue
        if isinstance(find, gear.Things):
            item = find.item.replace(count=count)
            packs.set_pack(scene, None, packs.put(scene.world.stash, [item]))
            things += belongings.listed(scene.tables, [item])
        else:
            value = max(scene.total(find.value, "treasure"), 0)
            worth += count * value * find.coin.copper
            things.append((_name_with_secret(find, value), count))
            if find.item:
                _keep_in_the_haul(scene, find.item.replace(count=count, worth=value * find.coin.copper))
    haul = set_haul(scene, scene.world.treasury.haul + worth)
    scene.emit(Looted(things, worth, gold_text(haul) if worth else ""))


def _keep_in_the_haul(scene: Scene, item: Item) -> None:
    treasury = scene.world.treasury
    scene.change_world(treasury=treasury.replace(things=packs.put(Pack(treasury.things), [item]).items))


def _name_with_secret(find: gear.Valuables, value: int) -> Term:
    known = named(find, value)
    if not find.secret:
        return known
    marks = Term(f"(secret: {find.secret})", f"(segreto: {find.secret})")
    return SecretName(Term(*map(" ".join, zip(known, marks, strict=True))), known)


def take_from(scene: Scene, foes: Sequence[Creature]) -> None:
    """Moves the foes' gold to the haul, and their gear to the stash."""
    copper = sum(foe.pack.copper for foe in foes)
    things = [item for foe in foes for item in foe.pack.items if item.count]
    for foe in foes:
        scene.change(foe, pack=Pack())
    if copper or things:
        packs.set_pack(scene, None, packs.put(scene.world.stash, things))
        haul = set_haul(scene, scene.world.treasury.haul + copper)
        found = belongings.all_of(scene.tables, Pack(tuple(things), copper))
        scene.emit(Looted(found, copper, gold_text(haul) if copper else ""))


def identify_in_the_haul(scene: Scene, text: str) -> None:
    treasury = scene.world.treasury
    things = belongings.identified(scene, None, HAUL["haul"], Pack(treasury.things), text).items
    scene.change_world(treasury=treasury.replace(things=things))


def haul_to_divide(state: State) -> int:
    if not state.world.treasury.haul:
        raise Refusal("The haul is empty: add some loot first.")
    return state.world.treasury.haul


def _shares(tables: Tables, state: State) -> list[TreasureShare]:
    """Returns each one's share of the haul, in whole gold pieces.

    Gold that would take a purse past its limit is banked, if the bank is within reach.
    """
    shares = portions(state.creatures, haul_to_divide(state))
    if not shares:
        raise Refusal("Nobody who is living and present has a share.")
    golds = [(creature, copper // COPPER_IN_GOLD) for creature, copper in shares]
    if not purses.bank_in_reach(state.world):
        return [TreasureShare(creature, gold, 0) for creature, gold in golds]
    return [TreasureShare(c, gold, _beyond_the_purse(tables, c, gold * COPPER_IN_GOLD)) for c, gold in golds]


def _beyond_the_purse(tables: Tables, creature: Creature, copper: int) -> int:
    """Returns how many of these copper pieces would take the creature's purse past its limit."""
    room = max(tables.load.gold * COPPER_IN_GOLD - creature.pack.copper, 0)
    return max(copper - room, 0)


def sold_with_a_secret(tables: Tables, state: State) -> list[tuple[str | Term, int]]:
    """Returns the name and count of each unidentified thing in the haul, which dividing the haul would sell."""
    return belongings.listed(tables, (item for item in state.world.treasury.things if item.known_as))


def divide(scene: Scene) -> None:
    """Sells the haul's valuables and pays each share in whole gold pieces. The remainder stays in the haul."""
    paid = [share for share in _shares(scene.tables, scene.state) if share.gold]
    gold = sum(share.gold for share in paid)
    left = set_haul(scene, scene.world.treasury.haul - gold * COPPER_IN_GOLD)
    if not paid:
        scene.emit(NothingToDivide(gold_text(left)))
        return
    scene.emit(Divided(gold, gold_text(left) if left else ""))
    if secrets := sold_with_a_secret(scene.tables, scene.state):
        scene.emit(SoldWithSecret(secrets))
    scene.change_world(treasury=scene.world.treasury.replace(things=()))
    for creature, pieces, banked in paid:
        scene.emit(ShareTaken(pieces, in_gold(banked)), creature)
        purses.credit(scene, creature, banked)
        packs.set_pack(scene, creature, packs.put(creature.pack, copper=pieces * COPPER_IN_GOLD - banked))
        if scene.options.gold_xp:
            award_experience(scene, [(creature, pieces)])


def set_haul(scene: Scene, copper: int) -> int:
    if copper > limits.NUMBER:
        raise Refusal("The haul holds up to {limit} gp. Divide it first.", limit=limits.NUMBER // COPPER_IN_GOLD)
    scene.change_world(treasury=scene.world.treasury.replace(haul=copper))
    return copper


def named(find: gear.Valuables, value: object) -> Term:
    """Returns the name that players read for a find worth `value`: `gems (100 gp)`, or `100 gp` for bare coins."""
    sums = gold_text(find.value.constant) if find.fraction else [f"{value} {coin}" for coin in find.coin.term]
    return Term(*(f"{find.name} ({coins})" if find.name else coins for coins in sums))


def agreed_share(creature: Creature) -> Share:
    """Returns the share on the sheet. By default it is 1 for a character, 1/2 for an ally with a class, and else 0."""
    if creature.share:
        return creature.share
    if creature.is_character:
        return "1"
    return "1/2" if creature.classic else "0"


def current_share(creature: Creature) -> Fraction:
    """Returns the agreed share, or 0 for the dead, the absent and the petrified."""
    return Fraction(agreed_share(creature) if can_share(creature) else 0)


def can_share(creature: Creature) -> bool:
    return creature.at_the_table and not is_petrified(creature)


def portions(creatures: Iterable[Creature], total: int) -> Portions:
    """Splits `total` among those who have a share, rounding each portion down."""
    sharing = [(creature, part) for creature in creatures if (part := current_share(creature))]
    whole = sum(part for _, part in sharing)
    return [(creature, total * part // whole) for creature, part in sharing]


def experience_portions(creatures: Iterable[Creature], total: int) -> Portions:
    """Splits experience among those with a class and a share. Each one's own bonus is not added yet."""
    return portions((creature for creature in creatures if creature.classic), total)


def award_experience(scene: Scene, earned: Portions) -> None:
    """Gives experience to each creature of `earned` that has a class."""
    for creature, amount in earned:
        if amount and (sheet := scene.current(creature).classic):
            give_xp(scene, scene.current(creature), sheet, amount)
