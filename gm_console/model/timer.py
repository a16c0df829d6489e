"""Anything that runs on the clock."""

from gm_console.model.base import Count, Fact, Prose, Rounds
from gm_console.model.spell import Spell
from gm_console.model.words import Condition, TimerKind, Track


class Timer(Fact, frozen=True):
    """`id` grows with age. `ends` is a reading of the clock, so a tick rewrites no timer."""

    id: Count
    kind: TimerKind
    ends: Rounds | None = None
    label: Prose = ""
    drain: Count = 0
    track: Track = "pf"
    state: Condition | None = None
    spell: Spell | None = None
    wound: Count | None = None
    secret: bool = False
