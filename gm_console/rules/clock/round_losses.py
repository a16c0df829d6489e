"""Damage and regeneration per round: their net rate, and the totals that the journal reports for a skip of time."""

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
    return [timer for timer in creature.timers if timer.damage_per_round and timer.track == track]


def net_losses(creature: Creature) -> dict[Track, int]:
    """Returns the net loss per round of each track that changes. It is negative if regeneration exceeds the damage.

    "pf" comes last, because that loss may kill, and the others must be applied first.
    """
    if is_getting_up(creature):
        return {}
    losses: dict[Track, int] = {"ps": 0, "pp": 0, "pf": -regeneration(creature)}
    for timer in creature.timers:
        losses[timer.track] += timer.damage_per_round
    return {track: each for track, each in losses.items() if each}


def net_loss(creature: Creature, track: Track) -> int:
    return net_losses(creature).get(track, 0)


def rounds_to_fall(creature: Creature, floor: int, clock: int) -> int | None:
    """Returns the rounds until hit points fall to `floor`, or None if the losses end first.

    A timer still does its damage in the round in which it ends.
    """
    assert creature.hp is not None, "only hit points fall"
    hp, each, passed = creature.hp, net_loss(creature, "pf"), 0
    for timer in sorted(timers_costing(creature, "pf"), key=lambda timer: (timer.ends is None, timer.ends)):
        if each <= 0:
            return None
        needed = -((floor - hp) // each)
        if timer.ends is None or passed + needed <= timer.ends - clock:
            return passed + needed
        hp -= each * (timer.ends - clock - passed)
        passed, each = timer.ends - clock, each - timer.damage_per_round
    return None


def lose_hit_points(scene: Scene, creature: Creature, hp: int) -> None:
    """Lowers hit points to `hp`. If that kills, the cause of death is the timer that does the most damage."""
    timers = timers_costing(creature, "pf")
    worst = max(timers, key=lambda timer: timer.damage_per_round)
    cause: Cause = "poison" if worst.state == "poisoned" else "effect"
    if worst.kind != "effect":
        cause = "bleeding"
    with scene.caused_by(worst):
        lower_hp(scene, creature, hp, cause, worst.label, by_poison=any(timer.state == "poisoned" for timer in timers))


class RunningTotals:
    """Adds up what each creature loses and regains during a skip, so that the journal gets one entry for each total."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._sums: dict[int, dict[tuple[ChangeKind, Track], tuple[list[int], list[Roll]]]] = {}

    def add(self, creature: Creature, change: ChangeKind, track: Track, amount: int) -> None:
        """Adds `amount` to the creature's total for this kind of change and track, along with the rolls just made."""
        sums = self._sums.setdefault(creature.id, {})
        amounts, rolls = sums.setdefault((change, track), ([], []))
        amounts.append(amount)
        rolls += self._scene.take_rolls()

    def report(self, creature: Creature) -> None:
        """Emits and clears a creature's totals.

        Call it before any other event about the creature, to keep the order.
        """
        scene = self._scene
        for (change, track), (amounts, rolls) in self._sums.pop(creature.id, {}).items():
            if len(rolls) <= SHOWN_ROLLS:
                scene.put_back_rolls(rolls)
            scene.emit(_summed(creature, change, track, amounts), creature)


def _summed(creature: Creature, change: ChangeKind, track: Track, amounts: list[int]) -> Event:
    amount = sum(amounts)
    if track != "pf" or creature.hp is None or creature.max_hp is None:
        now = amount, track, creature.track(track)
        if change == "drained":
            return TrackRose(*now)
        if len(amounts) == 1:
            return RecoveredTrack(*now, creature.care)
        parts: tuple[int | str, ...] = tuple(amounts[:SHOWN_PARTS])
        if len(amounts) > SHOWN_PARTS:
            parts += ("…",)
        return RecoveredInStages(*now, creature.care, times=len(amounts), parts=parts)
    body = amount, creature.hp, creature.max_hp
    if change == "regenerated":
        return Regenerated(*body)
    return LostHp(*body) if change == "drained" else RecoveredHp(*body, creature.care)
