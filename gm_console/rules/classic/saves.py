"""Saving throws together with their outcome, and the riders of attacks, such as poison, which call for them."""

from collections.abc import Sequence
from typing import NamedTuple

from gm_console.dice.notation import Formula
from gm_console.events.harm_events import RiderHits
from gm_console.model.creature import Creature
from gm_console.model.duration import Duration
from gm_console.model.monster_words import rider_term
from gm_console.model.monsters import Rider, Stats
from gm_console.model.vocabulary import Save
from gm_console.rules import schema
from gm_console.rules.classic import checks
from gm_console.rules.classic.effects import inflict
from gm_console.rules.harm import hurt
from gm_console.rules.scene import Scene
from gm_console.rules.status import states


class SavingThrow(NamedTuple):
    """A save and what is at stake in it.

    A creature that fails takes the damage and then, if it is still alive, the effect. One that passes takes nothing, or
    half of the damage if `half` is set.
    """

    save: Save
    modifier: int = 0
    damage: Formula | None = None
    half: bool = False
    effect: schema.AnyEffect | None = None
    lasts: Duration | None = None


def make_saves(
    scene: Scene, creatures: Sequence[Creature], throw: SavingThrow, *, source: Creature | None = None
) -> None:
    """Has each creature save, and applies the outcome. The damage is rolled once for all, by `source` if given."""
    amount = 0 if throw.damage is None else max(scene.total(throw.damage, "damage", source), 0)
    # The damage dice are held back, to be shown with the first creature that takes damage and not with a save.
    damage_rolls = scene.take_rolls()
    for creature in map(scene.current, creatures):
        check = checks.saving_throw(scene.tables, creature, throw.save, throw.modifier)
        passed = checks.make(scene, check, creature)
        taken = amount
        if passed:
            taken = amount // 2 if throw.half else 0
        if taken:
            scene.put_back_rolls(damage_rolls)
            damage_rolls.clear()
            hurt(scene, creature, taken)
        if throw.effect and not passed:
            inflict(scene, creature, throw.effect, lasts=throw.lasts)


def is_immune(creature: Creature, rider: Rider) -> bool:
    """Returns whether a rider cannot affect a creature. Immunity to poison covers deadly poison; the undead have it."""
    stats = creature.stats or Stats()
    if rider.kind in ("poison", "deadly_poison") and (stats.undead or "poison" in stats.immune):
        return True
    return rider.kind in stats.immune or creature.race in rider.spares


def suffer_rider(scene: Scene, attacker: Creature, target: Creature, rider: Rider) -> None:
    """Applies a rider to the target of a hit. A rider that the rules cannot apply is only reported to the master.

    No save is rolled for the dead or the immune, nor for a target that already has the state, unless it can kill.
    """
    target, row = scene.current(target), scene.tables.riders.get(rider.kind)
    if not target.alive or is_immune(target, rider):
        return
    if not row or (isinstance(row.effect, schema.LevelDrain) and not target.classic):
        scene.emit(RiderHits(rider_term(rider)), attacker, target)
        return
    effect = row.delayed if rider.lasts and row.delayed else row.effect
    if isinstance(effect, schema.LevelDrain):
        effect = effect.replace(levels=effect.levels * rider.levels)
    elif isinstance(effect, schema.LastingEffect) and not effect.kills and effect.state in states(target):
        return
    if row.save:
        make_saves(scene, [target], SavingThrow(row.save, rider.modifier, effect=effect, lasts=rider.lasts))
    else:
        inflict(scene, target, effect, lasts=rider.lasts)
