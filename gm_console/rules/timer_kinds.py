"""Tables of what each kind of timer, and each state that an effect can give, does to its owner."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from gm_console.events import care_events, harm_events
from gm_console.events.clock_events import AlarmRings, Ended, LightOut, LightPutOut, RitualGivenUp, StateEnds
from gm_console.events.declaration import Event, Wording
from gm_console.events.dispari_spell_events import RitualReady
from gm_console.model.creature import Creature
from gm_console.model.timer import Timer
from gm_console.model.vocabulary import CONDITIONS, LIGHTS, TIMER_KINDS, Cause, Condition, TimerKind


class TimerRule(NamedTuple):
    """The rules of one kind of timer.

    `begins` is the event emitted when a wound starts the timer. `healed` is the one for that wound's end, `staunched`
    for its end by staunching, and `mending` for the start of its countdown. A timer that is no wound emits `cleared`
    when it ends. If running out means something else than that, it emits `runs_out` instead.

    If `kills` is set, running out kills the owner with that cause. `follow_up` is what else is then due: a broken
    limb's save, or a ritual's roll. A timer that `flickers` gives a warning one turn before it ends, as a torch does.
    """

    begins: type[harm_events.Suffers] | None = None
    healed: type[Event] | None = None
    staunched: type[Event] | None = None
    mending: type[care_events.Mending] = care_events.Mending
    cleared: type[Ended] = Ended
    runs_out: Callable[[Wording], Event] | None = None
    kills: Cause | None = None
    follow_up: Literal["bone_save", "ritual"] | None = None
    keeps_unconscious: bool = False
    stops_a_skip: bool = False
    flickers: bool = False


TIMERS: dict[TimerKind, TimerRule] = {
    "bleeding": TimerRule(harm_events.Bleeds, care_events.BleedingStops, care_events.BleedingStaunched),
    "fatal": TimerRule(harm_events.FatallyWounded, care_events.FatalWoundCloses, kills="fatal"),
    "severed": TimerRule(harm_events.LimbSevered, care_events.StumpHeals, care_events.StumpStaunched, kills="severed"),
    "knocked_out": TimerRule(harm_events.KnockedOut, care_events.HeadClears, keeps_unconscious=True),
    "coma": TimerRule(harm_events.InComa, care_events.ComaEnds, keeps_unconscious=True),
    "broken": TimerRule(harm_events.LimbBroken, care_events.Knit, mending=care_events.LimbMending),
    "bone_save": TimerRule(
        harm_events.BoneSaveComing,
        care_events.BonesSafe,
        runs_out=lambda _: harm_events.BoneDayEnds(),
        follow_up="bone_save",
    ),
    "concussion": TimerRule(
        harm_events.Concussed, care_events.ConcussionEnds, mending=care_events.ConcussionMending, keeps_unconscious=True
    ),
    "effect": TimerRule(),
    "ritual": TimerRule(cleared=RitualGivenUp, runs_out=RitualReady, follow_up="ritual", stops_a_skip=True),
    "light": TimerRule(cleared=LightPutOut, runs_out=LightOut, flickers=True),
    "alarm": TimerRule(runs_out=AlarmRings, stops_a_skip=True),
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


def timer_name(timer: Timer, owner: Creature | None = None) -> Wording:
    """Returns the name to show: the master's own label, or else the name of the spell, the state or the kind.

    Given the `owner`, a state's Italian name agrees with it.
    """
    if timer.kind == "light" and (light := LIGHTS.find(timer.label)):
        return LIGHTS[light]
    if own_name := timer.label or timer.name:
        return own_name
    if timer.state:
        return owner.state_name(timer.state) if owner else CONDITIONS[timer.state]
    return TIMER_KINDS[timer.kind]


def end_event(timer: Timer, owner: Creature) -> Event:
    """Returns the event that tells of a timer's end, in the words of its kind."""
    rule, name = TIMERS[timer.kind], timer_name(timer, owner)
    if timer.label or timer.name:
        return rule.cleared(name)
    if rule.healed:
        return rule.healed()
    # A secret timer must not change the words that players read of a public one.
    known = (other for other in owner.timers if other.id != timer.id and (timer.secret or not other.secret))
    # Many things keep a creature unconscious, so its waking has an event of its own.
    if timer.state not in (None, "unconscious") and all(other.state != timer.state for other in known):
        return StateEnds(name)
    return rule.cleared(name)
