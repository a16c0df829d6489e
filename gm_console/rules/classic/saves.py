"""Saves that apply their outcome, and the riders of attacks, which call for them."""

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
    """Who fails the save takes the damage and then, if alive, the effect. Who passes takes nothing, or `half`."""

    save: Save
    modifier: int = 0
    damage: Formula | None = None
    half: bool = False
    effect: schema.AnyEffect | None = None
    lasts: Duration | None = None


def make_saves(
    scene: Scene, creatures: Sequence[Creature], peril: SavingThrow, *, source: Creature | None = None
) -> None:
    """The damage is rolled once for all, by its `source` if it has one."""
    amount = 0 if peril.damage is None else max(scene.total(peril.damage, "damage", source), 0)
    # Its dice are told with the first who takes any.
    dice = scene.take_rolls()
    for creature in map(scene.current, creatures):
        check = checks.saving_throw(scene.tables, creature, peril.save, peril.modifier)
        passed = checks.make(scene, check, creature)
        if taken := (amount // 2 if peril.half else 0) if passed else amount:
            scene.put_back_rolls(dice)
            dice.clear()
            hurt(scene, creature, taken)
        if peril.effect and not passed:
            inflict(scene, creature, peril.effect, lasts=peril.lasts)


def is_immune(creature: Creature, rider: Rider) -> bool:
    """Immunity to poison covers deadly poison too, and the undead have it."""
    stats = creature.stats or Stats()
    if rider.kind in ("poison", "deadly_poison") and (stats.undead or "poison" in stats.immune):
        return True
    return rider.kind in stats.immune or creature.race in rider.spares


def suffer_rider(scene: Scene, attacker: Creature, target: Creature, rider: Rider) -> None:
    """No save is rolled for the dead, the immune, or whoever has the state already, unless it can kill."""
    target, row = scene.current(target), scene.tables.riders.get(rider.kind)
    if not target.alive or is_immune(target, rider):
        return
    if not row or (isinstance(row.effect, schema.LevelDrain) and not target.classic):
        scene.emit(RiderHits(rider_term(rider)), attacker, target)
        return
    effect = (rider.lasts and row.delayed) or row.effect
    if isinstance(effect, schema.LevelDrain):
        effect = effect.replace(levels=effect.levels * rider.levels)
    elif isinstance(effect, schema.LastingEffect) and not effect.kills and effect.state in states(target):
        return
    if row.save:
        make_saves(scene, [target], SavingThrow(row.save, rider.modifier, effect=effect, lasts=rider.lasts))
    else:
        inflict(scene, target, effect, lasts=rider.lasts)
