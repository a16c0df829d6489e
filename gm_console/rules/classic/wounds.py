"""Staying down, rising, and the Death and Dismemberment table."""

from gm_console.events.harm import Stays, Wounded
from gm_console.model.creature import Creature, Wound
from gm_console.rules.classic.checks import TWO_D6
from gm_console.rules.classic.effects import inflict
from gm_console.rules.classic.injuries import save_against_death
from gm_console.rules.scene import Scene
from gm_console.rules.status_changes import kill, update


def stay(scene: Scene, creature: Creature) -> None:
    scene.tell(Stays(), scene.change(creature, down="stayed"))


def rise(scene: Scene, creature: Creature) -> None:
    """The one try that a blow allows. It changes no hit points."""
    passed = save_against_death(scene, creature)
    creature = update(scene, creature, down="risen" if passed else "spent")
    if passed or scene.options.failed_rise == "unconscious":
        wound(scene, creature)
    elif scene.options.failed_rise == "dead":
        kill(scene, creature, "rise")


def wound(scene: Scene, creature: Creature, total: int | None = None, where: str = "") -> None:
    if total is None:
        total = scene.roll(TWO_D6, "wound", creature)
    key, row = next((key, row) for key, row in scene.tables.wounds.items() if total in row.rolls)
    record = Wound(scene.new_id(), key, scene.world.moment, where)
    scene.tell(Wounded(total, row.term, where), creature)
    scene.change(creature, wounds=(*creature.wounds, record))
    for effect in row.effects:
        if effect.helmet in (None, creature.helmet):
            inflict(scene, creature, effect, wound=record.id)
