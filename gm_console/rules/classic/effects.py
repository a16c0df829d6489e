"""Applying the effects that wounds, riders, saves and spells share. `rules.schema` defines them."""

from typing import assert_never

from gm_console.events.clock_events import DeathTimerStarts, EffectStarts
from gm_console.model.creature import Creature, Loss
from gm_console.model.duration import Duration
from gm_console.model.refusal import Refusal
from gm_console.model.timer import Bonuses
from gm_console.rules import schema
from gm_console.rules.classic import care, injuries, levels
from gm_console.rules.scene import Scene
from gm_console.rules.status_changes import end_early, kill, update
from gm_console.rules.timer_kinds import timer_name


def require_duration(effect: schema.LastingEffect, lasts: Duration | None) -> None:
    """Refuses an effect that kills when it ends, if it would never end."""
    if effect.kills and not lasts:
        raise Refusal("A death timer needs a duration. To kill at once, use “set” with status=dead.")


def inflict(
    scene: Scene,
    creature: Creature,
    effect: schema.AnyEffect,
    *,
    lasts: Duration | None = None,
    wound: int | None = None,
) -> None:
    """Applies an effect to a creature, unless it is dead.

    `lasts` replaces the effect's own duration. `wound` is the id of the wound that causes the effect, if one does.
    """
    creature = scene.current(creature)
    if not creature.alive:
        return
    match effect:
        case schema.InstantDeath(cause=cause, by_poison=by_poison):
            kill(scene, creature, cause, by_poison=by_poison)
        case schema.LastingEffect():
            own_duration = effect.lasts.duration if effect.lasts else None
            _start_lasting_effect(scene, creature, effect, lasts or own_duration)
        case schema.EndState(state=state):
            end_early(scene, creature, [timer for timer in creature.timers if timer.state == state])
        case schema.HealEffect(cure=cure):
            care.heal(scene, creature, care.healing(scene, cure, creature)[1], cure)
        case schema.LevelDrain(levels=count):
            levels.drain_levels(scene, creature, count)
        case schema.StartTimer(kind=kind, lasts=span, damage_per_round=damage_per_round):
            rounds = scene.duration(span.duration, kind, creature) if span else None
            injuries.start(scene, creature, kind, rounds, damage_per_round, wound)
        case schema.KnockOut(modifier=bonus):
            injuries.knock_out(scene, creature, bonus, wound)
        case schema.DamageArmour(points=points):
            injuries.dent(scene, creature, points)
        case schema.DestroyGear():
            injuries.destroy(scene, creature, effect)
        case schema.LoseScores(points=losses):
            for ability, points in losses.items():
                injuries.lose(scene, creature, ability, points, wound)
        case schema.ChooseLoss(among=among, points=points):
            injuries.offer_loss(scene, creature, Loss(wound, among, points))
        case _:
            assert_never(effect)


def _start_lasting_effect(
    scene: Scene, creature: Creature, effect: schema.LastingEffect, lasts: Duration | None
) -> None:
    """Starts the timer of a lasting effect. A named effect, such as a spell, replaces a running one of that name."""
    *others, timer = scene.plus_timer(
        tuple(timer for timer in creature.timers if not effect.name or timer.name != effect.name),
        "light" if effect.light else "effect",
        label=effect.label,
        name=effect.name,
        state=effect.state,
        damage_per_round=effect.damage_per_round,
        track=effect.track if effect.damage_per_round else "pf",
        bonuses=effect.bonuses,
        kills=effect.kills and lasts is not None,
    )
    # The timer is made before its duration is rolled, so that a secret timer makes that roll secret.
    with scene.caused_by(timer):
        rounds = scene.duration(lasts, who=creature, by="master") if lasts else None
        if timer.kills and rounds:
            scene.emit(DeathTimerStarts(timer_name(timer, creature), rounds), creature)
        else:
            bonuses = None if effect.bonuses == Bonuses() else effect.bonuses
            scene.emit(EffectStarts(timer_name(timer, creature), rounds, effect.damage_per_round, bonuses), creature)
        ends = None if rounds is None else scene.world.clock + rounds
        update(scene, creature, timers=(*others, timer.replace(ends=ends)))
