"""Whether a creature is up and free to act, and the changes that follow from its falling, waking or dying."""

from collections.abc import Collection
from typing import Any, Literal

from gm_console.events.clock import Ended
from gm_console.events.harm import Collapses, Dies, Wakes
from gm_console.events.magic import RitualBroken
from gm_console.model.creature import Creature, Death
from gm_console.model.timer import Bonuses, Timer
from gm_console.model.words import Cause, Condition, Track
from gm_console.rules.scene import Scene
from gm_console.rules.timer_kinds import TIMERS, death_by, state_rule, timer_name

Status = Literal["up", "unconscious", "dead"]

_NO_BONUSES = Bonuses()


def keeping_out(creature: Creature) -> Timer | None:
    """The wound or effect that keeps a creature unconscious, whatever its hit points."""
    for timer in creature.timers:
        if TIMERS[timer.kind].keeps_out or state_rule(timer).keeps_out:
            return timer
    return None


def status(creature: Creature) -> Status:
    if creature.death:
        return "dead"
    return "unconscious" if creature.down not in (None, "risen") or keeping_out(creature) else "up"


def states(creature: Creature) -> list[Condition]:
    """Those that its effects give, each once."""
    return list(dict.fromkeys(timer.state for timer in creature.timers if timer.state))


def is_lethal(timer: Timer) -> bool:
    return death_by(timer) is not None


def pinned(creature: Creature) -> bool:
    """It gets nothing from shield or DEX."""
    return status(creature) == "unconscious" or any(state_rule(timer).pinned for timer in creature.timers)


def helpless(creature: Creature) -> bool:
    """It is open to a killing blow."""
    return status(creature) == "unconscious" or any(state_rule(timer).helpless for timer in creature.timers)


def holding_still(creature: Creature) -> Timer | None:
    """The effect for which it is refused whatever the unconscious are, though it is awake."""
    return next((timer for timer in creature.timers if state_rule(timer).inert), None)


def hampering(creature: Creature) -> Timer | None:
    """The effect that keeps it from attacking and casting, and from nothing else."""
    return next((timer for timer in creature.timers if state_rule(timer).hampered), None)


def stopping_time(creature: Creature) -> list[Timer]:
    """While it has any of these, it loses and regains nothing, and its other timers wait."""
    return [timer for timer in creature.timers if timer.state and state_rule(timer).stops_time]


def can_act(creature: Creature) -> bool:
    return status(creature) == "up" and not holding_still(creature)


def can_attack(creature: Creature) -> bool:
    return can_act(creature) and not hampering(creature)


def ready_to_attack(creature: Creature) -> bool:
    """Whom a dialog offers an attack. The bound and the fleeing make one only if the master insists."""
    return can_attack(creature) and not helpless(creature) and "fleeing" not in states(creature)


def bonuses(creature: Creature, *, secret_only: bool = False) -> Bonuses:
    """Those of its effects, added up."""
    given = [t.bonuses for t in creature.timers if t.bonuses != _NO_BONUSES and (t.secret or not secret_only)]
    if not given:
        return _NO_BONUSES
    return Bonuses(
        sum(each.to_hit for each in given),
        sum(each.to_damage for each in given),
        sum(each.to_ac for each in given),
        sum(each.to_save for each in given),
        min((each.ac for each in given if each.ac is not None), default=None),
    )


def at_limit(creature: Creature) -> list[Track]:
    """The tracks at their limit on which the master has yet to rule: dead, out, or goes on."""
    limits = creature.dispari.limits if creature.dispari and creature.tracks else {}
    reached = [track for track, limit in limits.items() if creature.track(track) >= limit]
    return [track for track in reached if track not in creature.endures and status(creature) == "up"]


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
