"""Whether a creature is up, and the changes that follow from its falling, waking or dying."""

from collections.abc import Collection
from typing import Any, Literal

from gm_console.events.harm import Collapses, Dies, Wakes
from gm_console.events.magic import RitualBroken
from gm_console.model.creature import Creature, Death
from gm_console.model.lexicon import Term
from gm_console.model.timer import Timer
from gm_console.model.words import CONDITIONS, LIGHTS, TIMER_KINDS, Cause
from gm_console.rules.scene import Scene

Status = Literal["up", "unconscious", "dead"]

KEEP_OUT = ("knocked_out", "coma", "concussion")
LETHAL = ("fatal", "severed")


def keeping_out(creature: Creature) -> Timer | None:
    """The wound or effect that keeps a creature unconscious, whatever its hit points."""
    for timer in creature.timers:
        if timer.kind in KEEP_OUT or timer.state == "unconscious":
            return timer
    return None


def status(creature: Creature) -> Status:
    if creature.death:
        return "dead"
    return "unconscious" if creature.down not in (None, "risen") or keeping_out(creature) else "up"


def bound(creature: Creature) -> bool:
    return any(timer.state == "bound" for timer in creature.timers)


def helpless(creature: Creature) -> bool:
    return status(creature) == "unconscious" or bound(creature)


def timer_name(timer: Timer) -> str | Term:
    """The master's own label, or else the name of the state or of the kind."""
    if timer.kind == "light" and (light := LIGHTS.find(timer.label)):
        return LIGHTS[light]
    return timer.label or (CONDITIONS[timer.state] if timer.state else TIMER_KINDS[timer.kind])


def update(scene: Scene, creature: Creature, **changes: Any) -> Creature:
    """A change that may put a creature out or wake it. Falling unconscious breaks a ritual."""
    before = status(scene.now(creature))
    creature = scene.change(creature, **changes)
    after = status(creature)
    if (before, after) == ("unconscious", "up"):
        scene.tell(Wakes(), creature)
    elif (before, after) == ("up", "unconscious"):
        scene.tell(Collapses(), creature)
        if creature.ready_ritual or creature.timers_of("ritual"):
            scene.tell(RitualBroken(), creature)
            timers = tuple(timer for timer in creature.timers if timer.kind != "ritual")
            creature = scene.change(creature, timers=timers, ready_ritual=None)
    return creature


def stop(scene: Scene, creature: Creature, timers: Collection[Timer]) -> Creature:
    gone = {timer.id for timer in timers}
    return update(scene, creature, timers=tuple(t for t in scene.now(creature).timers if t.id not in gone))


def kill(scene: Scene, creature: Creature, cause: Cause, label: str = "") -> Creature:
    """The dead keep no timers, waits or open choices."""
    scene.tell(Dies(cause=cause, label=label), creature)
    death = Death(scene.world.moment, cause, label)
    return scene.change(
        creature, death=death, down=None, timers=(), losses=(), ready_ritual=None, care="none", rested=0, waited={}
    )
