"""Morale checks of foes and allies, and the reaction roll of strangers."""

from collections.abc import Sequence
from typing import Literal

from gm_console.events.check_events import MoraleChecked, Reacted
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.model.state import State
from gm_console.rules import needs
from gm_console.rules.classic import checks
from gm_console.rules.classic.checks import TWO_D6, Check
from gm_console.rules.scene import Scene
from gm_console.rules.status import ready_to_attack, states
from gm_console.rules.tables import row_for

MoraleCause = Literal["first_fallen", "half_fallen"]


def morale_score(creature: Creature) -> int | None:
    """Returns a creature's morale, or None if it has none, as a player character never does."""
    sheet = creature.stats or creature.classic
    return sheet.morale if sheet and not creature.is_character else None


def morale_check(creature: Creature, modifier: int = 0) -> Check:
    """Returns the creature's morale check, with `modifier` added to its score. One with no morale is refused."""
    if creature.is_character:
        raise Refusal("{who} is a player character, and checks no morale.", who=creature.name)
    if (score := morale_score(creature)) is None:
        raise Refusal("{who} has no morale score. “set” can give one.", who=creature.name)
    return Check("morale", MoraleChecked, TWO_D6, score + modifier, under=True)


def require_can_check_morale(creature: Creature) -> None:
    needs.able_to_act(creature)
    morale_check(creature)


def check_morale(scene: Scene, creatures: Sequence[Creature], modifier: int = 0) -> None:
    """Rolls 2d6 once for all the creatures. Each one whose morale is below the roll flees."""
    roll = scene.roll(TWO_D6, "morale")
    for creature in creatures:
        if not checks.report(scene, morale_check(creature, modifier), roll, creature):
            put_to_flight(scene, creature)
    if any(creature.is_foe for creature in creatures):
        scene.change_world(fallen_at_morale=_count_foes(scene.state)[0])


def foes_that_may_break(state: State) -> list[Creature]:
    """Returns the foes in sight that a morale check could put to flight. A score of 12 never fails."""
    return [
        foe
        for foe in state.creatures
        if foe.makes_a_fight
        and not foe.absent
        and (score := morale_score(foe)) is not None
        and score < TWO_D6.highest
        and ready_to_attack(foe)
    ]


def morale_due(state: State) -> MoraleCause | None:
    """Returns why the foes' morale should be checked now: the first of them has fallen, or half have. Otherwise None.

    A check of any foe answers all the falls before it.
    """
    fallen, total = _count_foes(state)
    answered = state.world.fallen_at_morale
    if fallen <= answered or not foes_that_may_break(state):
        return None
    if 2 * answered < total <= 2 * fallen:
        return "half_fallen"
    return None if answered else "first_fallen"


def _count_foes(state: State) -> tuple[int, int]:
    """Returns how many foes of this fight are dead or at 0 hit points, and how many there are in all."""
    earlier = state.world.earlier_dead
    foes = [c for c in state.creatures if c.is_foe and not c.hidden and (c.alive or c.id not in earlier)]
    return sum(not foe.alive or foe.down is not None for foe in foes), len(foes)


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
