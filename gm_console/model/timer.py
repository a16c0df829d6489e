"""Anything that runs on the clock."""

from gm_console.model.lexicon import Term
from gm_console.model.spells import Spell
from gm_console.model.stored_value import Count, Number, Prose, Rounds, StoredValue
from gm_console.model.vocabulary import Condition, TimerKind, Track


class Bonuses(StoredValue, frozen=True):
    """A positive number always helps. `ac` is an armour class that stands in for a worse one."""

    to_hit: Number = 0
    to_damage: Number = 0
    to_ac: Number = 0
    to_save: Number = 0
    ac: Number | None = None


class Timer(StoredValue, frozen=True):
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
    bonuses: Bonuses = Bonuses()
    kills: bool = False
    # In place of a label, for what the rules name: a class spell.
    name: Term | None = None
    # Its owner lies at 0 hit points, and stands when it ends.
    gets_up: bool = False
