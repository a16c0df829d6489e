"""Per-round losses and regeneration, multiplied instead of ticked."""

from gm_console.model.creature import Creature
from gm_console.model.timer import Timer
from gm_console.model.words import Cause, Track
from gm_console.rules.harm import lower_hp, regeneration
from gm_console.rules.scene import Scene
from gm_console.rules.status import is_getting_up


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
