"""Per-round losses and regeneration, multiplied instead of ticked."""

from typing import Literal

from gm_console.dice.rolls import Roll
from gm_console.events.care_events import RecoveredHp, RecoveredInStages, RecoveredTrack, Regenerated
from gm_console.events.declaration import Event
from gm_console.events.harm_events import LostHp, TrackRose
from gm_console.model.creature import Creature
from gm_console.model.timer import Timer
from gm_console.model.vocabulary import Cause, Track
from gm_console.rules.harm import lower_hp, regeneration
from gm_console.rules.scene import Scene
from gm_console.rules.status import is_getting_up

ChangeKind = Literal["drained", "recovered", "regenerated"]

SHOWN_ROLLS = 6
SHOWN_PARTS = 12


def timers_costing(creature: Creature, track: Track) -> list[Timer]:
    return [timer for timer in creature.timers if timer.drain and timer.track == track]


def net_losses(creature: Creature) -> dict[Track, int]:
    """What the next tick costs each track that it changes: negative while regeneration outruns the losses.

    The body comes last, since it may die.
    """
    if is_getting_up(creature):
        return {}
    losses: dict[Track, int] = {"ps": 0, "pp": 0, "pf": -regeneration(creature)}
    for timer in creature.timers:
        losses[timer.track] += timer.drain
    return {track: each for track, each in losses.items() if each}


def net_loss(creature: Creature, track: Track) -> int:
    return net_losses(creature).get(track, 0)


def rounds_to_fall(creature: Creature, floor: int, clock: int) -> int | None:
    """The tick on which hit points are down to `floor`; None if the losses end first. Each costs on its last."""
    assert creature.hp is not None, "only hit points fall"
    hp, each, passed = creature.hp, net_loss(creature, "pf"), 0
    for timer in sorted(timers_costing(creature, "pf"), key=lambda timer: (timer.ends is None, timer.ends)):
        if each <= 0:
            return None
        needed = -((floor - hp) // each)
        if timer.ends is None or passed + needed <= timer.ends - clock:
            return passed + needed
        hp -= each * (timer.ends - clock - passed)
        passed, each = timer.ends - clock, each - timer.drain
    return None


def lose_hit_points(scene: Scene, creature: Creature, hp: int) -> None:
    """Brings hit points down to `hp`. If that kills, the death is put down to the timer that costs most."""
    timers = timers_costing(creature, "pf")
    worst = max(timers, key=lambda timer: timer.drain)
    cause: Cause = "poison" if worst.state == "poisoned" else "effect"
    if worst.kind != "effect":
        cause = "bleeding"
    with scene.caused_by(worst):
        lower_hp(scene, creature, hp, cause, worst.label, by_poison=any(timer.state == "poisoned" for timer in timers))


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
