"""The haul: what the party finds, and how it is divided."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from gm_console.events.gear_events import Divided, Looted, NothingToDivide, ShareTaken
from gm_console.model import gear, limits
from gm_console.model.creature import Creature
from gm_console.model.gear import COPPER_IN_GOLD, Item, Pack
from gm_console.model.journal_entry import SecretName
from gm_console.model.lexicon import Term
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
    """What a division gives one creature, in gold pieces, and how many of them go to the bank."""

    creature: Creature
    gold: int
    banked: int


def in_gold(copper: int) -> float:
    gold, left = divmod(copper, COPPER_IN_GOLD)
    return copper / COPPER_IN_GOLD if left else gold


def gold_text(copper: int) -> Term:
    """Exact: `242.5 gp`."""
    gold = str(in_gold(copper))
    return Term(f"{gold} gp", f"{gold.replace('.', ',')} mo")


def take(scene: Scene, finds: Iterable[gear.Find]) -> None:
    """What has a value joins the haul, and the rest the stash. Dice are rolled from left to right."""
    worth = 0
    things: list[tuple[str | Term, int]] = []
    for find in finds:
        if (count := scene.total(find.number, "treasure")) < 1:
            continue
        if isinstance(find, gear.Things):
            item = find.item.replace(count=count)
            packs.set_pack(scene, None, packs.put(scene.world.stash, [item]))
            things += belongings.listed(scene.tables, [item])
        else:
            value = max(scene.total(find.value, "treasure"), 0)
            worth += count * value * find.coin.copper
            things.append((_with_its_secret(find, value), count))
            if find.item:
                _keep_in_the_haul(scene, find.item.replace(count=count, worth=value * find.coin.copper))
    haul = _set_haul(scene, scene.world.treasury.haul + worth)
    scene.emit(Looted(things, worth, gold_text(haul) if worth else ""))


def _keep_in_the_haul(scene: Scene, item: Item) -> None:
    treasury = scene.world.treasury
    scene.change_world(treasury=treasury.replace(things=packs.put(Pack(treasury.things), [item]).items))


def _with_its_secret(find: gear.Valuables, value: int) -> Term:
    known = named(find, value)
    if not find.secret:
        return known
    marks = Term(f"(secret: {find.secret})", f"(segreto: {find.secret})")
    return SecretName(Term(*map(" ".join, zip(known, marks, strict=True))), known)


def take_from(scene: Scene, foes: Sequence[Creature]) -> None:
    """The foes' gold goes to the haul, and their gear to the stash."""
    gold, gear = sum(foe.pack.gold for foe in foes), [item for foe in foes for item in foe.pack.items if item.count]
    for foe in foes:
        scene.change(foe, pack=Pack())
    if gold or gear:
        packs.set_pack(scene, None, packs.put(scene.world.stash, gear))
        haul = _set_haul(scene, scene.world.treasury.haul + gold * COPPER_IN_GOLD)
        found = belongings.all_of(scene.tables, Pack(tuple(gear), gold))
        scene.emit(Looted(found, gold * COPPER_IN_GOLD, gold_text(haul) if gold else ""))


def identify_in_the_haul(scene: Scene, text: str) -> None:
    treasury = scene.world.treasury
    things = belongings.identified(scene, None, HAUL["haul"], Pack(treasury.things), text).items
    scene.change_world(treasury=treasury.replace(things=things))


def haul_to_divide(state: State) -> int:
    if not state.world.treasury.haul:
        raise Refusal("The haul is empty: add some loot first.")
    return state.world.treasury.haul


def _cuts(tables: Tables, state: State) -> list[TreasureShare]:
    """In whole gold pieces. What would take a purse past its limit is banked, if the bank is within reach."""
    if not (shares := portions(state.creatures, haul_to_divide(state))):
        raise Refusal("Nobody who is living and present has a share.")
    golds = [(creature, copper // COPPER_IN_GOLD) for creature, copper in shares]
    if not purses.bank_in_reach(state.world):
        return [TreasureShare(creature, gold, 0) for creature, gold in golds]
    return [TreasureShare(c, gold, min(gold, max(c.pack.gold + gold - tables.load.gold, 0))) for c, gold in golds]


def divide(scene: Scene) -> None:
    paid = [cut for cut in _cuts(scene.tables, scene.state) if cut.gold]
    gold = sum(cut.gold for cut in paid)
    left = _set_haul(scene, scene.world.treasury.haul - gold * COPPER_IN_GOLD)
    scene.emit(Divided(gold, gold_text(left) if left else "") if paid else NothingToDivide(gold_text(left)))
    if paid:
        scene.change_world(treasury=scene.world.treasury.replace(things=()))
    for creature, pieces, banked in paid:
        scene.emit(ShareTaken(pieces, banked), creature)
        purses.credit(scene, creature, banked)
        packs.set_pack(scene, creature, packs.put(creature.pack, gold=pieces - banked))
        if scene.options.gold_xp:
            award_experience(scene, [(creature, pieces)])


def _set_haul(scene: Scene, copper: int) -> int:
    if copper > limits.NUMBER:
        raise Refusal("The haul holds up to {limit} gp. Divide it first.", limit=limits.NUMBER // COPPER_IN_GOLD)
    scene.change_world(treasury=scene.world.treasury.replace(haul=copper))
    return copper


def named(find: gear.Valuables, value: object) -> Term:
    """`gems (100 gp)`, or bare coins."""
    sums = gold_text(find.value.constant) if find.fraction else [f"{value} {coin}" for coin in find.coin.term]
    return Term(*(f"{find.name} ({coins})" if find.name else coins for coins in sums))


def agreed_share(creature: Creature) -> Share:
    """The share on the sheet, or else the one that the role gives."""
    return creature.share or ("1" if creature.is_character else "1/2" if creature.classic else "0")


def current_share(creature: Creature) -> Fraction:
    """The dead, the absent and the petrified have none."""
    return Fraction(agreed_share(creature) if can_share(creature) else 0)


def can_share(creature: Creature) -> bool:
    return creature.at_the_table and not is_petrified(creature)


def portions(creatures: Iterable[Creature], total: int) -> Portions:
    """For each who has a share, rounded down."""
    sharing = [(creature, part) for creature in creatures if (part := current_share(creature))]
    whole = sum(part for _, part in sharing)
    return [(creature, total * part // whole) for creature, part in sharing]


def experience_portions(creatures: Iterable[Creature], total: int) -> Portions:
    """Only those with a class count. Each one's own bonus is still to be added."""
    return portions((creature for creature in creatures if creature.classic), total)


def award_experience(scene: Scene, earned: Portions) -> None:
    """Gives experience to those of them who have a class."""
    for creature, amount in earned:
        if amount and (sheet := scene.current(creature).classic):
            give_xp(scene, scene.current(creature), sheet, amount)
