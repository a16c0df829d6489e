"""Whether a fight is on, and the count of its rounds."""

from gm_console.model.creature import Creature
from gm_console.model.state import State
from gm_console.model.time import TURN
from gm_console.rules.scene import Scene


def fighting(state: State) -> bool:
    return any(creature.makes_a_fight for creature in state.creatures)


def round_of_the_fight(state: State, after: int = 0) -> int | None:
    """Returns the number of the current round, or of the one `after` so many more. It is None if no fight is on.

    The count stops after a whole turn, since foes that are still in play by then are probably not fighting.
    """
    began = state.world.fight_began
    if began is None or not fighting(state):
        return None
    passed = state.world.clock + after - began
    return passed + 1 if passed < TURN else None


def start_counting_rounds(scene: Scene, newcomer: Creature | None = None) -> None:
    """Starts a new fight's round count, unless a count is running and a foe besides `newcomer` is in sight."""
    others = (c for c in scene.creatures.values() if not newcomer or c.id != newcomer.id)
    if scene.world.fight_began is None or not any(c.makes_a_fight for c in others):
        dead = tuple(c.id for c in scene.creatures.values() if c.is_foe and not c.alive)
        scene.change_world(fight_began=scene.world.clock, earlier_dead=dead, fallen_at_morale=0)
