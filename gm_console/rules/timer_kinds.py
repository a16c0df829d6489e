"""Tables of what each kind of timer, and each state that an effect can give, does to its owner."""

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
    """The rules of one kind of timer.

    `begins` is the event emitted when a wound starts the timer, and `ends` the one emitted when it runs out. If `kills`
    is set, running out kills the owner with that cause. `follow_up` is what else is then due: a broken limb's save, or
    a ritual's roll. A timer that `flickers` gives a warning one turn before it ends, as a torch does.
    """

    begins: type[harm_events.Suffers] | None = None
    ends: Callable[[Wording], Event] = Ended
    kills: Cause | None = None
    follow_up: Literal["bone_save", "ritual"] | None = None
    keeps_unconscious: bool = False
    stops_a_skip: bool = False
    flickers: bool = False


TIMERS: dict[TimerKind, TimerRule] = {
    "bleeding": TimerRule(harm_events.Bleeds),
    "fatal": TimerRule(harm_events.FatallyWounded, kills="fatal"),
    "severed": TimerRule(harm_events.LimbSevered, kills="severed"),
    "knocked_out": TimerRule(harm_events.KnockedOut, keeps_unconscious=True),
    "coma": TimerRule(harm_events.InComa, keeps_unconscious=True),
    "broken": TimerRule(harm_events.LimbBroken, lambda _: Knit()),
    "bone_save": TimerRule(harm_events.BoneSaveComing, lambda _: harm_events.BoneDayEnds(), follow_up="bone_save"),
    "concussion": TimerRule(harm_events.Concussed, keeps_unconscious=True),
    "effect": TimerRule(),
    "ritual": TimerRule(ends=RitualReady, follow_up="ritual", stops_a_skip=True),
    "light": TimerRule(ends=LightOut, flickers=True),
    "alarm": TimerRule(ends=AlarmRings, stops_a_skip=True),
}


class StateRule(NamedTuple):
    """The rules of one state, such as "paralysed".

    A `pinned` creature gets no armour class from its shield or DEX, and a `helpless` one is open to a killing blow.
    `prevents_attack` prevents casting too. `stops_time` pauses the creature's losses, recovery and other timers.
    """

    keeps_unconscious: bool = False
    pinned: bool = False
    helpless: bool = False
    prevents_action: bool = False
    prevents_attack: bool = False
    stops_time: bool = False
    ends_at_a_blow: bool = False


STATES: dict[Condition, StateRule] = {
    "bound": StateRule(pinned=True, helpless=True),
    "unconscious": StateRule(keeps_unconscious=True),
    "paralysed": StateRule(pinned=True, helpless=True, prevents_action=True),
    "petrified": StateRule(pinned=True, helpless=True, prevents_action=True, stops_time=True),
    "webbed": StateRule(pinned=True, prevents_attack=True),
    "asleep": StateRule(keeps_unconscious=True, ends_at_a_blow=True),
    "fleeing": StateRule(),
    "poisoned": StateRule(),
    "charmed": StateRule(),
}
_NO_STATE = StateRule()


def state_rule(timer: Timer) -> StateRule:
    return STATES[timer.state] if timer.state else _NO_STATE


def death_by(timer: Timer) -> Cause | None:
    """Returns the cause of death if the timer kills its owner on running out, and otherwise None."""
    if timer.kills:
        return "poison" if timer.state == "poisoned" else "effect"
    return TIMERS[timer.kind].kills


def timer_name(timer: Timer) -> Wording:
    """Returns the name to show: the master's own label, or else the name of the spell, the state or the kind."""
    if timer.kind == "light" and (light := LIGHTS.find(timer.label)):
        return LIGHTS[light]
    return timer.label or timer.name or (CONDITIONS[timer.state] if timer.state else TIMER_KINDS[timer.kind])
