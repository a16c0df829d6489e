"""What each kind of timer, and each state that an effect can give, does to its owner."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from gm_console.events import harm_events
from gm_console.events.care_events import Knit
from gm_console.events.clock_events import AlarmRings, Ended, LightOut
from gm_console.events.declaration import Event, Wording
from gm_console.events.dispari_spell_events import RitualReady
from gm_console.model.timer import Timer
from gm_console.model.vocabulary import CONDITIONS, LIGHTS, TIMER_KINDS, Cause, Condition, TimerKind


class TimerRule(NamedTuple):
    """`begins` is told when a wound starts it, and `ends` when it runs out, which may also kill or bring a `follow_up`.

    One that `flickers` gives a warning a turn before its end.
    """

    begins: type[harm_events.Suffers] | None = None
    ends: Callable[[Wording], Event] = Ended
    kills: Cause | None = None
    follow_up: Literal["bone_save", "ritual"] | None = None
    keeps_out: bool = False
    stops_a_skip: bool = False
    flickers: bool = False


TIMERS: dict[TimerKind, TimerRule] = {
    "bleeding": TimerRule(harm_events.Bleeds),
    "fatal": TimerRule(harm_events.FatallyWounded, kills="fatal"),
    "severed": TimerRule(harm_events.LimbSevered, kills="severed"),
    "knocked_out": TimerRule(harm_events.KnockedOut, keeps_out=True),
    "coma": TimerRule(harm_events.InComa, keeps_out=True),
    "broken": TimerRule(harm_events.LimbBroken, lambda _: Knit()),
    "bone_save": TimerRule(harm_events.BoneSaveComing, lambda _: harm_events.BoneDayEnds(), follow_up="bone_save"),
    "concussion": TimerRule(harm_events.Concussed, keeps_out=True),
    "effect": TimerRule(),
    "ritual": TimerRule(ends=RitualReady, follow_up="ritual", stops_a_skip=True),
    "light": TimerRule(ends=LightOut, flickers=True),
    "alarm": TimerRule(ends=AlarmRings, stops_a_skip=True),
}


class StateRule(NamedTuple):
    """`pinned`: no shield and no DEX. `helpless`: open to a killing blow. `inert`: does nothing, though awake.

    `hampered`: neither attacks nor casts.
    """

    keeps_out: bool = False
    pinned: bool = False
    helpless: bool = False
    inert: bool = False
    hampered: bool = False
    stops_time: bool = False
    ends_at_a_blow: bool = False


STATES: dict[Condition, StateRule] = {
    "bound": StateRule(pinned=True, helpless=True),
    "unconscious": StateRule(keeps_out=True),
    "paralysed": StateRule(pinned=True, helpless=True, inert=True),
    "petrified": StateRule(pinned=True, helpless=True, inert=True, stops_time=True),
    "webbed": StateRule(pinned=True, hampered=True),
    "asleep": StateRule(keeps_out=True, ends_at_a_blow=True),
    "fleeing": StateRule(),
    "poisoned": StateRule(),
    "charmed": StateRule(),
}
_NO_STATE = StateRule()


def state_rule(timer: Timer) -> StateRule:
    return STATES[timer.state] if timer.state else _NO_STATE


def death_by(timer: Timer) -> Cause | None:
    """What its owner dies of when it runs out, if it is a death timer."""
    if timer.kills:
        return "poison" if timer.state == "poisoned" else "effect"
    return TIMERS[timer.kind].kills


def timer_name(timer: Timer) -> Wording:
    """The master's own label, or else the name of the spell, the state or the kind."""
    if timer.kind == "light" and (light := LIGHTS.find(timer.label)):
        return LIGHTS[light]
    return timer.label or timer.name or (CONDITIONS[timer.state] if timer.state else TIMER_KINDS[timer.kind])
