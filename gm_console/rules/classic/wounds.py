"""Staying down, rising, and the Death and Dismemberment table."""

from gm_console.events.harm_events import Collapses, Stays, Wakes, Wounded
from gm_console.model.creature import Creature, Wound
from gm_console.rules.classic.checks import TWO_D6
from gm_console.rules.classic.effects import inflict
from gm_console.rules.classic.injuries import save_against_death
from gm_console.rules.scene import Scene
from gm_console.rules.status import status
from gm_console.rules.status_changes import kill, update


def stay(scene: Scene, creature: Creature) -> None:
    scene.emit(Stays(), scene.change(creature, down="stayed"))


def rise(scene: Scene, creature: Creature) -> None:
    """The one try that a blow allows. It changes no hit points."""
    passed = save_against_death(scene, creature)
    if passed:
        _stand_and_suffer(scene, creature)
        return
    creature = update(scene, creature, down="spent")
    if scene.options.failed_rise == "unconscious":
        wound(scene, creature)
    elif scene.options.failed_rise == "dead":
        kill(scene, creature, "rise")


def _stand_and_suffer(scene: Scene, creature: Creature) -> None:
    """The wound finds them on their feet. If it kills them or puts them out, they are not said to have come round."""
    first = len(scene.events)
    wound(scene, update(scene, creature, down="risen"))
    if status(scene.current(creature)) != "up":
        scene.events[first:] = [event for event in scene.events[first:] if not (Wakes.of(event) or Collapses.of(event))]


def wound(scene: Scene, creature: Creature, total: int | None = None, where: str = "") -> None:
    if total is None:
        total = scene.roll(TWO_D6, "wound", creature)
    key, row = next((key, row) for key, row in scene.tables.wounds.items() if total in row.rolls)
    record = Wound(scene.new_id(), key, scene.world.moment, where)
    scene.emit(Wounded(total, row.term, where), creature)
    scene.change(creature, wounds=(*creature.wounds, record))
    for effect in row.effects:
        if effect.helmet in (None, creature.helmet):
            inflict(scene, creature, effect, wound=record.id)
