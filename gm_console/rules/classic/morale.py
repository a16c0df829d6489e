"""Morale checks of foes and allies, and the reaction roll of strangers."""

from collections.abc import Sequence

from gm_console.events.check_events import MoraleChecked, Reacted
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.rules import needs
from gm_console.rules.classic import checks
from gm_console.rules.classic.checks import TWO_D6, Check
from gm_console.rules.scene import Scene
from gm_console.rules.status import states
from gm_console.rules.tables import row_for


def morale_score(creature: Creature) -> int | None:
    """Returns a creature's morale, or None if it has none, as a player character never does."""
    sheet = creature.stats or creature.classic
    return sheet.morale if sheet and not creature.is_character else None


def morale_check(creature: Creature) -> Check:
    """Returns the creature's morale check, and refuses a creature that has no morale."""
    if creature.is_character:
        raise Refusal("{who} is a player character, and checks no morale.", who=creature.name)
    if (score := morale_score(creature)) is None:
        raise Refusal("{who} has no morale score. “set” can give one.", who=creature.name)
    return Check("morale", MoraleChecked, TWO_D6, score, under=True)


def require_can_check_morale(creature: Creature) -> None:
    needs.able_to_act(creature)
    morale_check(creature)


def check_morale(scene: Scene, creatures: Sequence[Creature]) -> None:
    """Rolls 2d6 once for all the creatures. Each one whose morale is below the roll flees."""
    roll = scene.roll(TWO_D6, "morale")
    for creature in creatures:
        if not checks.report(scene, morale_check(creature), roll, creature):
            put_to_flight(scene, creature)


def put_to_flight(scene: Scene, creature: Creature) -> None:
    """Makes a creature flee, with no set end. No event is emitted, since the caller's event says that it flees."""
    if "fleeing" not in states(creature):
        scene.change(creature, timers=scene.plus_timer(creature.timers, "effect", state="fleeing"))


def react(scene: Scene, speaker: Creature | None) -> None:
    """Rolls a reaction, modified by the CHA of the speaker if there is one."""
    sheet = speaker.classic if speaker else None
    total = scene.roll(TWO_D6, "reaction")
    total += row_for(scene.tables.reaction_charisma, sheet.scores["cha"]) if sheet else 0
    scene.emit(Reacted(total, row_for(scene.tables.reaction, total)))
