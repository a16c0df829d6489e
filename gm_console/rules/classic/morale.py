"""Whether foes and allies stand, and how strangers take to the party."""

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
    """A player character has none."""
    sheet = creature.stats or creature.classic
    return sheet.morale if sheet and not creature.is_character else None


def morale_check(creature: Creature) -> Check:
    if creature.is_character:
        raise Refusal("{who} is a player character, and checks no morale.", who=creature.name)
    if (score := morale_score(creature)) is None:
        raise Refusal("{who} has no morale score. “set” can give one.", who=creature.name)
    return Check("morale", MoraleChecked, TWO_D6, score, under=True)


def require_can_check_morale(creature: Creature) -> None:
    needs.able_to_act(creature)
    morale_check(creature)


def check_morale(scene: Scene, creatures: Sequence[Creature]) -> None:
    """One roll for all."""
    roll = scene.roll(TWO_D6, "morale")
    for creature in creatures:
        if not checks.report(scene, morale_check(creature), roll, creature):
            put_to_flight(scene, creature)


def put_to_flight(scene: Scene, creature: Creature) -> None:
    """With no set end. It is not told: the failed morale or the turning says that it flees."""
    if "fleeing" not in states(creature):
        scene.change(creature, timers=scene.plus_timer(creature.timers, "effect", state="fleeing"))


def react(scene: Scene, speaker: Creature | None) -> None:
    sheet = speaker.classic if speaker else None
    total = scene.roll(TWO_D6, "reaction")
    total += row_for(scene.tables.reaction_charisma, sheet.scores["cha"]) if sheet else 0
    scene.emit(Reacted(total, row_for(scene.tables.reaction, total)))
