"""Allies' wages, which fall due at each midnight and are owed until someone pays them."""

from collections.abc import Iterable, Sequence

from gm_console.events.money_events import WagesReceived, WagesUnpaid
from gm_console.model.creature import Creature
from gm_console.model.money import MOST_COPPER, in_gold
from gm_console.model.refusal import Refusal
from gm_console.model.time import day_of
from gm_console.rules.classic import packs, purses
from gm_console.rules.scene import Scene

# The numbers of a hireling with no class, as keys of the verb `ally`.
PLAIN_HIRELING = {"hd": "1/2", "ac": "9", "attacks": "1d6", "morale": "6"}


def fall_due(scene: Scene, first_day: int) -> None:
    """Adds a day's wage for each midnight since `first_day` at which an ally was alive and not absent."""
    for ally in [creature for creature in scene.creatures.values() if creature.account.wage and not creature.absent]:
        until = min(ally.death.at - 1, scene.world.moment) if ally.death else scene.world.moment
        midnights = day_of(until) - first_day
        if midnights > 0:
            owed = min(ally.account.owed + midnights * ally.account.wage, MOST_COPPER)
            scene.change(ally, account=ally.account.replace(owed=owed))


def unpaid(creatures: Iterable[Creature]) -> list[Creature]:
    """Returns the living allies who are owed anything."""
    return [creature for creature in creatures if creature.account.owed and creature.alive]


def require_no_ally(creature: Creature) -> None:
    if creature.is_ally:
        raise Refusal("{who} is an ally, and pays wages only if named.", who=creature.name)


def pay(scene: Scene, payers: Sequence[Creature]) -> None:
    """Has the payers pay all that is owed to the living, in equal parts. The first pays the odd copper pieces."""
    allies = unpaid(scene.creatures.values())
    if not allies:
        raise Refusal("No wages are owed.")
    each, odd = divmod(sum(ally.account.owed for ally in allies), len(payers))
    for payer in payers:
        if part := each + (odd if payer is payers[0] else 0):
            purses.spend(scene, payer, part)
    for ally in map(scene.current, allies):
        pack = packs.put(ally.pack, copper=ally.account.owed)
        scene.emit(WagesReceived(in_gold(ally.account.owed), pack.gold), ally)
        packs.set_pack(scene, scene.change(ally, account=ally.account.replace(owed=0)), pack)


def end_employment(scene: Scene, creature: Creature) -> Creature:
    """Takes away the wage of one who is no longer an ally, and what it was owed."""
    warn_if_owed(scene, creature)
    return scene.change(creature, account=creature.account.replace(wage=0, owed=0))


def warn_if_owed(scene: Scene, creature: Creature) -> None:
    if creature.account.owed:
        scene.emit(WagesUnpaid(in_gold(creature.account.owed)), creature)
