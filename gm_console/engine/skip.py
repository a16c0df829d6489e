"""A command's worth of time: told in the journal, and refused if it would kill unawares."""

from gm_console.engine.passage import TimePassage
from gm_console.engine.recovery import recovery_waits, ways_of_resting
from gm_console.events.care import CannotHeal
from gm_console.events.clock import ClockSet, Rested, RoundPasses, StoppedEarly, Waited
from gm_console.model import limits
from gm_console.model.refusal import Phrase, Refusal
from gm_console.model.time import TURN
from gm_console.rules.scene import Scene


class DeadlySkipError(Refusal):
    """`first` is the round of the first death, so that the screen can offer to stop short of it."""

    def __init__(self, deaths: list[Phrase], first: int, resting: bool) -> None:
        super().__init__("{deaths:semicolons}. Treat them first, or add “deaths” to go on.", deaths=deaths)
        self.deaths = deaths
        self.first = first
        self.resting = resting


def skip(scene: Scene, rounds: int, *, resting: bool = False, force: bool = False, deaths: bool = False) -> None:
    """With `deaths` it goes through the deaths on its way. With `force` it does not stop for anything else either."""
    if rounds > limits.SKIP:
        raise Refusal("The limit is a skip of {limit:duration}.", limit=limits.SKIP)
    first_event, began = len(scene.events), scene.world.moment
    passage = TimePassage(scene, resting=resting, force=force)
    passed = passage.run(rounds)
    lost = [(creature, after) for creature, after in passage.deaths if creature.in_party]
    if lost and rounds > 1 and not (force or deaths):
        warnings = [
            Phrase("{who} would die in {after:duration} ({death:death})", who=c.name, after=after, death=c.death)
            for c, after in lost
        ]
        raise DeadlySkipError(warnings, lost[0][1], resting)
    # The heading comes before what happened under it, though only now is its length known.
    scene.emit((Rested if resting else RoundPasses if passed == 1 else Waited)(passed))
    heading = scene.events.pop()
    scene.events.insert(first_event, heading if passed == 1 else heading.replace(at=began))
    if passed < rounds:
        scene.emit(StoppedEarly(rounds=rounds - passed))
    if passed >= TURN:
        _tell_who_cannot_heal(scene, resting)


def _tell_who_cannot_heal(scene: Scene, resting: bool) -> None:
    for creature in scene.creatures.values():
        for wait in (
            recovery_waits(scene.tables, creature) if creature.tracks and ways_of_resting(creature, resting) else ()
        ):
            if wait.track and wait.rounds is None:
                lacking = scene.tables.tracks[wait.track].heals_with
                scene.emit(CannotHeal(track=wait.track, characteristic=lacking), creature)


def relabel(scene: Scene, moment: int) -> None:
    """Gives the present another name. No time passes."""
    scene.change_world(epoch=moment - scene.world.clock)
    scene.emit(ClockSet(moment))
