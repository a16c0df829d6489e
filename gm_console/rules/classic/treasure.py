"""The haul: what the party finds, and how it is divided."""

from typing import NamedTuple

from gm_console.events.treasure import Divided, Looted, NothingToDivide, ShareTaken
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.gear import COPPER_IN_GOLD
from gm_console.model.lexicon import Term
from gm_console.model.refusal import Refusal
from gm_console.model.state import State
from gm_console.rules.classic import belongings, loot, packs, purses, shares
from gm_console.rules.scene import Scene
from gm_console.rules.tables import Tables


class Cut(NamedTuple):
    """What a division gives one creature, in gold pieces, and how many of them go to the bank."""

    creature: Creature
    gold: int
    banked: int


def in_gold(copper: int) -> float:
    gold, left = divmod(copper, COPPER_IN_GOLD)
    return copper / COPPER_IN_GOLD if left else gold


def worded(copper: int) -> Term:
    """Exact: `242.5 gp`."""
    gold = str(in_gold(copper))
    return Term(f"{gold} gp", f"{gold.replace('.', ',')} mo")


def take(scene: Scene, text: str) -> None:
    """What has a value joins the haul, and the rest the stash. Dice are rolled from left to right."""
    worth = 0
    things: list[tuple[str | Term, int]] = []
    for find in loot.read(scene.tables, text):
        if (count := scene.total(find.number, "treasure")) < 1:
            continue
        if isinstance(find, loot.Things):
            item = find.item.but(count=count)
            packs.repack(scene, None, packs.put(scene.world.stash, [item]))
            things += belongings.listed(scene.tables, [item])
        else:
            value = max(scene.total(find.value, "treasure"), 0)
            worth += count * value * find.coin.copper
            things.append((named(find, value), count))
    haul = _set_haul(scene, scene.world.treasury.haul + worth)
    scene.tell(Looted(things, worth, worded(haul) if worth else ""))


def haul_to_divide(state: State) -> int:
    if not state.world.treasury.haul:
        raise Refusal("The haul is empty: add some loot first.")
    return state.world.treasury.haul


def _cuts(tables: Tables, state: State) -> list[Cut]:
    """In whole gold pieces. What would take a purse past its limit is banked."""
    if not (portions := shares.portions(state.creatures, haul_to_divide(state))):
        raise Refusal("Nobody who is living and present has a share.")
    golds = [(creature, copper // COPPER_IN_GOLD) for creature, copper in portions]
    return [Cut(c, gold, min(gold, max(c.pack.gold + gold - tables.load.gold, 0))) for c, gold in golds]


def divide(scene: Scene) -> None:
    paid = [cut for cut in _cuts(scene.tables, scene.state) if cut.gold]
    gold = sum(cut.gold for cut in paid)
    left = _set_haul(scene, scene.world.treasury.haul - gold * COPPER_IN_GOLD)
    scene.tell(Divided(gold, worded(left) if left else "") if paid else NothingToDivide(worded(left)))
    for creature, pieces, banked in paid:
        scene.tell(ShareTaken(pieces, banked), creature)
        purses.credit(scene, creature, banked)
        packs.repack(scene, creature, packs.put(creature.pack, gold=pieces - banked))
        if scene.options.gold_xp:
            shares.award(scene, [(creature, pieces)])


def _set_haul(scene: Scene, copper: int) -> int:
    if copper > limits.NUMBER:
        raise Refusal("The haul holds up to {limit} gp. Divide it first.", limit=limits.NUMBER // COPPER_IN_GOLD)
    scene.change_world(treasury=scene.world.treasury.but(haul=copper))
    return copper


def named(find: loot.Valuables, value: object) -> Term:
    """`gems (100 gp)`, or bare coins."""
    sums = worded(find.value.constant) if find.fraction else [f"{value} {coin}" for coin in find.coin.term]
    return Term(*(f"{find.name} ({coins})" if find.name else coins for coins in sums))
