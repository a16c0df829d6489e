"""Timers, which stand for anything that runs on the clock, and the bonuses that a timer can give."""

from msgspec import field

from gm_console.model.lexicon import Term
from gm_console.model.spells import Spell
from gm_console.model.stored_value import Count, Number, Prose, Rounds, StoredValue
from gm_console.model.vocabulary import Condition, TimerKind, Track


class Bonuses(StoredValue, frozen=True):
    """Bonuses in which a positive number always helps. `ac` replaces the creature's armour class if it is better."""

    to_hit: Number = 0
    to_damage: Number = 0
    to_ac: Number = 0
    to_save: Number = 0
    ac: Number | None = None


class Timer(StoredValue, frozen=True):
    """A wound, effect, ritual, light or alarm that runs on the clock. A newer timer has a higher `id`.

    `ends` is the clock time at which the timer ends, or None if it has no set end. It is not a countdown, so passing a
    round changes no timer. Each round, the owner takes `damage_per_round` on `track`.
    """

    id: Count
    kind: TimerKind
    ends: Rounds | None = None
    label: Prose = ""
    damage_per_round: Count = field(default=0, name="drain")
    track: Track = "pf"
    state: Condition | None = None
    spell: Spell | None = None
    wound: Count | None = None
    secret: bool = False
    bonuses: Bonuses = Bonuses()
    kills: bool = False
    # Used instead of `label` when the rules name the timer in both languages, as for a class spell.
    name: Term | None = None
    # If true, the owner (a troll, say) lies at 0 hit points, and stands up when the timer ends.
    gets_up: bool = False
