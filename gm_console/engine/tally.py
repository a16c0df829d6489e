"""Sums up what a creature loses and regains while time passes, so that a year reads in a few lines."""

from typing import Literal

from gm_console.dice.rolls import Roll
from gm_console.events.base import Event
from gm_console.events.care import RecoveredHp, RecoveredInStages, RecoveredTrack, Regenerated
from gm_console.events.harm import LostHp, TrackRose
from gm_console.model.creature import Creature
from gm_console.model.words import Track
from gm_console.rules.scene import Scene

ChangeKind = Literal["drained", "recovered", "regenerated"]

SHOWN_ROLLS = 6
SHOWN_PARTS = 12


class RunningTotals:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._sums: dict[int, dict[tuple[ChangeKind, Track], tuple[list[int], list[Roll]]]] = {}

    def add(self, creature: Creature, way: ChangeKind, track: Track, amount: int) -> None:
        """Takes the rolls just made with it."""
        sums = self._sums.setdefault(creature.id, {})
        amounts, rolls = sums.setdefault((way, track), ([], []))
        amounts.append(amount)
        rolls += self._scene.take_rolls()

    def report(self, creature: Creature) -> None:
        """Tells what has been summed for a creature. Called before anything else is told of it."""
        scene = self._scene
        for (way, track), (amounts, rolls) in self._sums.pop(creature.id, {}).items():
            if len(rolls) <= SHOWN_ROLLS:
                scene.put_back_rolls(rolls)
            scene.emit(_summed(creature, way, track, amounts), creature)


def _summed(creature: Creature, way: ChangeKind, track: Track, amounts: list[int]) -> Event:
    amount = sum(amounts)
    if track != "pf" or creature.hp is None or creature.max_hp is None:
        now = amount, track, creature.track(track)
        if way == "drained":
            return TrackRose(*now)
        if len(amounts) == 1:
            return RecoveredTrack(*now, creature.care)
        parts: tuple[int | str, ...] = tuple(amounts[:SHOWN_PARTS])
        if len(amounts) > SHOWN_PARTS:
            parts += ("…",)
        return RecoveredInStages(*now, creature.care, times=len(amounts), parts=parts)
    body = amount, creature.hp, creature.max_hp
    if way == "regenerated":
        return Regenerated(*body)
    return LostHp(*body) if way == "drained" else RecoveredHp(*body, creature.care)
