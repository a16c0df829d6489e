"""Falling, waking and dying, and the end of the timers that they hang on."""

from collections.abc import Collection
from typing import Any

from gm_console.events.clock import Ended
from gm_console.events.harm import Collapses, Dies, Wakes
from gm_console.events.magic import RitualBroken
from gm_console.model.creature import Creature, Death
from gm_console.model.timer import Timer
from gm_console.model.words import Cause
from gm_console.rules.scene import Scene
from gm_console.rules.status import can_act, status
from gm_console.rules.timer_kinds import timer_name


def update(scene: Scene, creature: Creature, **changes: Any) -> Creature:
    """A change that may put a creature out or wake it. Whoever can no longer act loses their ritual."""
    before = status(scene.now(creature))
    creature = scene.change(creature, **changes)
    after = status(creature)
    if (before, after) == ("unconscious", "up"):
        scene.tell(Wakes(), creature)
    elif (before, after) == ("up", "unconscious"):
        scene.tell(Collapses(), creature)
    if (creature.ready_ritual or creature.timers_of("ritual")) and not can_act(creature):
        scene.tell(RitualBroken(), creature)
        timers = tuple(timer for timer in creature.timers if timer.kind != "ritual")
        creature = scene.change(creature, timers=timers, ready_ritual=None)
    return creature


def stop(scene: Scene, creature: Creature, timers: Collection[Timer]) -> Creature:
    gone = {timer.id for timer in timers}
    return update(scene, creature, timers=tuple(t for t in scene.now(creature).timers if t.id not in gone))


def end_early(scene: Scene, creature: Creature, timers: Collection[Timer]) -> None:
    """With none of what their running out would bring."""
    for timer in timers:
        scene.tell(Ended(timer_name(timer)), creature, secret=timer.secret)
        stop(scene, creature, [timer])


def kill(scene: Scene, creature: Creature, cause: Cause, label: str = "") -> Creature:
    """The dead keep no timers, waits or open choices."""
    scene.tell(Dies(cause, label), creature)
    death = Death(scene.world.moment, cause, label)
    return scene.change(
        creature, death=death, down=None, timers=(), losses=(), ready_ritual=None, care="none", rested=0, waited={}
    )
