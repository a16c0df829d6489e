"""Per-round losses, multiplied instead of ticked."""

from collections.abc import Iterable

from gm_console.model.creature import Creature
from gm_console.model.timer import Timer
from gm_console.model.words import Cause, Track


def draining(creature: Creature, track: Track) -> list[Timer]:
    return [timer for timer in creature.timers if timer.drain and timer.track == track]


def rate(timers: Iterable[Timer]) -> int:
    return sum(timer.drain for timer in timers)


def rounds_to_lose(timers: list[Timer], amount: int, clock: int) -> int | None:
    """The tick on which these timers have cost `amount`; None if they end first. Each costs on its last."""
    passed, each = 0, rate(timers)
    for timer in sorted(timers, key=lambda timer: (timer.ends is None, timer.ends)):
        needed = -(-amount // each)
        if timer.ends is None or passed + needed <= timer.ends - clock:
            return passed + needed
        amount -= each * (timer.ends - clock - passed)
        passed, each = timer.ends - clock, each - timer.drain
    return None


def blame(timers: list[Timer]) -> tuple[Cause, str]:
    """What a death by these timers is put down to: the one that costs most."""
    worst = max(timers, key=lambda timer: timer.drain)
    return ("effect", "" if worst.secret else worst.label) if worst.kind == "effect" else ("bleeding", "")
