"""Falling, waking, dying and coming back to life, and the end of the timers that they hang on."""

from collections.abc import Collection
from typing import Any

from gm_console.events.clock_events import Ended
from gm_console.events.dispari_spell_events import RitualBroken
from gm_console.events.harm_events import Collapses, Dies, Revives, Wakes
from gm_console.model.creature import Creature, Death
from gm_console.model.timer import Timer
from gm_console.model.vocabulary import Cause
from gm_console.rules.scene import Scene
from gm_console.rules.status import can_act, status
from gm_console.rules.timer_kinds import timer_name

_SEATS = range(1, 10)


def update(scene: Scene, creature: Creature, **changes: Any) -> Creature:
    """A change that may put a creature out or wake it. Whoever can no longer act loses their ritual."""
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


def stop(scene: Scene, creature: Creature, timers: Collection[Timer]) -> Creature:
    """Takes timers away. If one is the time that a fallen troll takes to get up, it stands with 1 hit point."""
    gone = {timer.id for timer in timers}
    left = tuple(timer for timer in scene.current(creature).timers if timer.id not in gone)
    if any(timer.gets_up for timer in timers):
        return update(scene, creature, timers=left, hp=1, down=None)
    return update(scene, creature, timers=left)


def end_early(scene: Scene, creature: Creature, timers: Collection[Timer]) -> None:
    """With none of what their running out would bring."""
    for timer in timers:
        with scene.caused_by(timer):
            scene.emit(Ended(timer_name(timer)), creature)
            stop(scene, creature, [timer])


def kill(scene: Scene, creature: Creature, cause: Cause, label: str = "", *, by_poison: bool = False) -> Creature:
    """The dead keep no timers, waits or open choices. `by_poison` is for a cause that does not say so itself."""
    scene.emit(Dies(cause, label), creature)
    poisoned_at = scene.world.clock if by_poison or cause == "poison" else None
    death = Death(scene.world.moment, cause, label, secret=scene.has_secret_cause, poisoned_at=poisoned_at)
    return scene.change(
        creature, death=death, down=None, timers=(), losses=(), ready_ritual=None, care="none", rested=0, waited={}
    )


def revive(scene: Scene, creature: Creature) -> Creature:
    """Back among the living, with at least 1 hit point. Whoever has risen is up already."""
    if creature.down == "risen":
        return creature
    if creature.death:
        scene.emit(Revives(), creature)
        seat = creature.seat or (free_seat(scene) if creature.is_character else None)
        creature = scene.change(creature, death=None, seat=seat)
    return scene.change(creature, hp=None if creature.hp is None else max(creature.hp, 1))


def free_seat(scene: Scene) -> int | None:
    """The digit that selects a character. The dead keep theirs until replaced, or until no other is free."""
    seated = {creature.seat: creature for creature in scene.creatures.values() if creature.seat}
    if seat := next((seat for seat in _SEATS if seat not in seated), None):
        return seat
    for seat, creature in seated.items():
        if not creature.alive:
            scene.change(creature, seat=None)
            return seat
    return None
