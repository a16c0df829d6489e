"""Changes of status (falling unconscious, waking, dying, reviving), and the removal of timers, which may cause them."""

from collections.abc import Collection
from typing import Any

from gm_console.events.dispari_spell_events import RitualBroken
from gm_console.events.harm_events import Collapses, Dies, Revives, Wakes
from gm_console.model.creature import Creature, Death
from gm_console.model.timer import Timer
from gm_console.model.vocabulary import Cause
from gm_console.rules.scene import Scene
from gm_console.rules.status import can_act, status
from gm_console.rules.tags import free_seat
from gm_console.rules.timer_kinds import end_event


def update(scene: Scene, creature: Creature, **changes: Any) -> Creature:
    """Changes a creature as `Scene.change` does, and reports it if the creature wakes or falls unconscious.

    A creature that can no longer act loses its ritual.
    """
    before = status(scene.current(creature))
    creature = scene.change(creature, **changes)
    after = status(creature)
    if (before, after) == ("unconscious", "up"):
        scene.emit(Wakes(), creature)
    elif (before, after) == ("up", "unconscious"):
        scene.emit(Collapses(), creature)
    if (creature.ready_ritual or creature.timers_of("ritual")) and not can_act(creature):
        scene.emit(RitualBroken(), creature)
        timers = tuple(timer for timer in creature.timers if timer.kind != "ritual")
        creature = scene.change(creature, timers=timers, ready_ritual=None)
    return creature


def mark_acted(scene: Scene, creature: Creature) -> Creature:
    return scene.change(creature, acted_at=scene.world.clock)


def stop(scene: Scene, creature: Creature, timers: Collection[Timer]) -> Creature:
    """Removes timers with no report of their end. If one is a fallen troll's wait, the troll stands at 1 hit point."""
    gone = {timer.id for timer in timers}
    left = tuple(timer for timer in scene.current(creature).timers if timer.id not in gone)
    if any(timer.gets_up for timer in timers):
        return update(
            scene, creature, timers=left, hp=1, down=None, rested=0 if creature.max_hp == 1 else creature.rested
        )
    return update(scene, creature, timers=left)


def end_early(scene: Scene, creature: Creature, timers: Collection[Timer]) -> None:
    """Ends timers before their time, and reports each. Their results do not apply: a death timer does not kill."""
    for timer in timers:
        with scene.caused_by(timer):
            scene.emit(end_event(timer, scene.current(creature)), creature)
            stop(scene, creature, [timer])


def kill(scene: Scene, creature: Creature, cause: Cause, label: str = "", *, by_poison: bool = False) -> Creature:
    """Kills a creature, and drops its timers, waits and open choices.

    `by_poison` marks a death as one that Neutralize Poison can undo, when `cause` is not itself "poison".
    """
    scene.emit(Dies(cause, label), creature)
    poisoned_at = scene.world.clock if by_poison or cause == "poison" else None
    death = Death(scene.world.moment, cause, label, secret=scene.has_secret_cause, poisoned_at=poisoned_at)
    return scene.change(
        creature, death=death, down=None, timers=(), losses=(), ready_ritual=None, care="none", rested=0, waited={}
    )


def revive(scene: Scene, creature: Creature) -> Creature:
    """Brings a creature back to life, or up from the ground, with at least 1 hit point.

    A creature that has risen at 0 hit points or less is already up, and is left as it is.
    """
    if creature.down == "risen":
        return creature
    if creature.death:
        scene.emit(Revives(), creature)
        seat = creature.seat or (free_seat(scene.creatures.values()) if creature.is_character else None)
        creature = scene.change(creature, death=None, seat=seat)
    return scene.change(creature, hp=None if creature.hp is None else max(creature.hp, 1))
