"""Turning the undead."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from gm_console.dice import odds
from gm_console.events.check_events import NotTurned, Turned, TurningReach, TurningTried
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal, allows
from gm_console.rules import needs
from gm_console.rules.classic.checks import TWO_D6
from gm_console.rules.classic.hit_dice_pool import affected_by_hit_dice, whole_dice
from gm_console.rules.classic.morale import put_to_flight
from gm_console.rules.scene import Scene
from gm_console.rules.status import states
from gm_console.rules.status_changes import kill, mark_acted
from gm_console.rules.tables import Tables, row_for


def turning_level(tables: Tables, creature: Creature) -> int:
    """Returns the level of cleric at which a creature turns the undead, or 0 if it cannot."""
    sheet = creature.classic
    if not sheet or (lag := tables.classes[sheet.class_key].turning_lag) is None:
        return 0
    return max(sheet.level - lag, 0)


def require_can_turn(tables: Tables, cleric: Creature) -> None:
    needs.able_to_act(cleric)
    if not turning_level(tables, cleric):
        raise Refusal("{who} cannot turn the undead: clerics do, and paladins from level 3.", who=cleric.name)


def is_undead(creature: Creature) -> bool:
    return bool(creature.stats and creature.stats.undead)


def require_turnable(creature: Creature) -> None:
    if not is_undead(creature):
        raise Refusal("{who} is not undead. “set” with undead=yes makes it so.", who=creature.name)


def require_not_turned(creature: Creature) -> None:
    """Refuses a creature that is already fleeing, so that a group leaves it out. The master may still name it."""
    if "fleeing" in states(creature):
        raise Refusal("{who} is fleeing.", who=creature.name)


def turnable(creatures: Iterable[Creature]) -> list[Creature]:
    """Returns the undead foes that a cleric can try to turn: those that are in sight and not already fleeing."""
    in_sight = (creature for creature in creatures if creature.makes_a_fight and not creature.absent)
    return [foe for foe in in_sight if allows(require_turnable, foe) and allows(require_not_turned, foe)]


def needed(tables: Tables, cleric: Creature, foe: Creature) -> int | str:
    """Returns the number that the cleric must reach on 2d6 to turn this foe.

    If no roll is needed, returns the result instead: "destroyed", "turned" or "nothing".
    """
    rules = tables.turning
    dice = (foe.stats and foe.stats.turned_as) or whole_dice(foe)
    return row_for(rules.needs, min(dice, rules.most_dice) - min(turning_level(tables, cleric), rules.top_level))


def chance(need: int | str) -> Fraction:
    """Returns the chance that turning succeeds, given what `needed` returned. The roll for hit dice is not counted."""
    return odds.at_least(TWO_D6, need) if isinstance(need, int) else Fraction(need != "nothing")


def repel(scene: Scene, cleric: Creature, foes: Sequence[Creature]) -> None:
    """Turns the undead. One 2d6 decides which foes can be affected, and a second roll how many hit dice of them."""
    need_by_foe = {foe.id: needed(scene.tables, cleric, foe) for foe in foes}
    needs_a_roll = any(isinstance(need, int) for need in need_by_foe.values())
    roll = scene.roll(TWO_D6, "turning", cleric) if needs_a_roll else 0
    scene.emit(TurningTried(roll or None), mark_acted(scene, cleric))
    beaten = [foe for foe in foes if _succeeds(roll, need_by_foe[foe.id])]
    affected: set[int] = set()
    if beaten:
        dice = scene.total(scene.tables.turning.reach, "turned", cleric)
        scene.emit(TurningReach(dice), cleric)
        affected = {foe.id for foe in affected_by_hit_dice(beaten, dice, first_always=True)}
    for foe in foes:
        if foe.id not in affected:
            scene.emit(NotTurned(), foe)
        elif need_by_foe[foe.id] == "destroyed":
            kill(scene, foe, "turning")
        else:
            scene.emit(Turned(), foe)
            put_to_flight(scene, foe)


def _succeeds(roll: int, need: int | str) -> bool:
    return roll >= need if isinstance(need, int) else need != "nothing"
