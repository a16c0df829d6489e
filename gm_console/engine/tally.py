"""Sums up what a creature loses and regains while time passes, so that a year reads in a few lines."""

from typing import Literal

from gm_console.dice.rolls import Roll
from gm_console.events.base import Happening
from gm_console.events.care import RecoveredHp, RecoveredTrack, Regenerated
from gm_console.events.harm import DrainedHp, DrainedTrack
from gm_console.model.creature import Creature
from gm_console.model.words import Track
from gm_console.rules.scene import Scene

Way = Literal["drained", "recovered", "regenerated"]

SHOWN_ROLLS = 6


class Tally:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._sums: dict[int, dict[tuple[Way, Track], tuple[int, list[Roll]]]] = {}

    def add(self, creature: Creature, way: Way, track: Track, amount: int) -> None:
        """Takes the rolls just made with it."""
        sums = self._sums.setdefault(creature.id, {})
        total, rolls = sums.get((way, track), (0, []))
        rolls += self._scene.take_rolls()
        sums[way, track] = total + amount, rolls

    def report(self, creature: Creature) -> None:
        """Tells what has been summed for a creature. Called before anything else is told of it."""
        scene = self._scene
        for (way, track), (amount, rolls) in self._sums.pop(creature.id, {}).items():
            if len(rolls) <= SHOWN_ROLLS:
                scene.put_back_rolls(rolls)
            scene.tell(_summed(creature, way, track, amount), creature)


def _summed(creature: Creature, way: Way, track: Track, amount: int) -> Happening:
    if track != "pf" or creature.hp is None or creature.max_hp is None:
        now = amount, track, creature.track(track)
        return DrainedTrack(*now) if way == "drained" else RecoveredTrack(*now, creature.care)
    body = amount, creature.hp, creature.max_hp
    if way == "regenerated":
        return Regenerated(*body)
    return DrainedHp(*body) if way == "drained" else RecoveredHp(*body, creature.care)
