"""Staying down, rising, and the Death and Dismemberment table."""

from gm_console.events.harm_events import Collapses, Stays, Wakes, Wounded
from gm_console.model.creature import Creature, Wound
from gm_console.model.refusal import Refusal
from gm_console.rules import needs
from gm_console.rules.classic.checks import TWO_D6
from gm_console.rules.classic.effects import inflict
from gm_console.rules.classic.injuries import save_against_death
from gm_console.rules.scene import Scene
from gm_console.rules.status import status, timer_preventing_rise
from gm_console.rules.status_changes import kill, update
from gm_console.rules.timer_kinds import timer_name


def require_can_stay(creature: Creature) -> None:
    needs.alive(creature)
    if creature.down != "open":
        raise Refusal("{who} has no choice open between staying and rising.", who=creature.name)


def stay(scene: Scene, creature: Creature) -> None:
    scene.emit(Stays(), scene.change(creature, down="stayed"))


def require_can_rise(creature: Creature) -> None:
    needs.alive(creature)
    if creature.down is None:
        raise Refusal("{who} is not down.", who=creature.name)
    if creature.down not in ("open", "stayed"):
        raise Refusal("{who} has no try left: there is one for each blow.", who=creature.name)
    if timer := timer_preventing_rise(creature):
        raise Refusal(
            "{who} cannot rise until this is over: {name}.", who=creature.name, name=timer_name(timer, creature)
        )


def rise(scene: Scene, creature: Creature) -> None:
    """Has a creature that is down try to rise, by a save against death. It gets one try a blow, and no hit points back.

    On a success the creature stands and takes a wound. On a failure, the option `failed_rise` decides what happens.
    """
    passed = save_against_death(scene, creature)
    if passed:
        _stand_and_take_wound(scene, creature)
        return
    creature = update(scene, creature, down="spent")
    if scene.options.failed_rise == "unconscious":
        wound(scene, creature)
    elif scene.options.failed_rise == "dead":
        kill(scene, creature, "rise")


def _stand_and_take_wound(scene: Scene, creature: Creature) -> None:
    """Stands a creature up and wounds it. If the wound fells it again, neither waking nor collapsing is reported."""
    first_event = len(scene.events)
    wound(scene, update(scene, creature, down="risen"))
    if status(scene.current(creature)) != "up":
        scene.events[first_event:] = [
            event for event in scene.events[first_event:] if not (Wakes.of(event) or Collapses.of(event))
        ]


def require_can_be_wounded(creature: Creature) -> None:
    needs.alive(creature)
    needs.hit_points(creature)


def wound(scene: Scene, creature: Creature, total: int | None = None, where: str = "") -> None:
    """Inflicts the row of the wound table for `total`, which is rolled on 2d6 if it is None."""
    if total is None:
        total = scene.roll(TWO_D6, "wound", creature)
    key, row = next((key, row) for key, row in scene.tables.wounds.items() if total in row.rolls)
    record = Wound(scene.new_id(), key, scene.world.moment, where)
    scene.emit(Wounded(total, row.term, where), creature)
    scene.change(creature, wounds=(*creature.wounds, record))
    for effect in row.effects:
        if effect.helmet in (None, creature.helmet):
            inflict(scene, creature, effect, wound=record.id)
