"""Events about time, timers, lights and the dungeon clock."""

from collections.abc import Sequence

from gm_console.events.declaration import Event, Wording, declare_event
from gm_console.model.lexicon import Term
from gm_console.model.refusal import N_
from gm_console.model.timer import Bonuses


class TimePasses(Event, frozen=True):
    rounds: int


@declare_event("time.round", N_("A round passes"), "dim", public=True, bookkeeping=True)
class RoundPasses(TimePasses, frozen=True):
    # The number of the round that begins, if the party is fighting foes that are not hidden.
    number: int | None = None


@declare_event("time.wait", N_("Time passes: {rounds:duration}"), "dim", public=True, bookkeeping=True)
class Waited(TimePasses, frozen=True):
    pass


@declare_event(
    "time.rest",
    N_("The party rests for {rounds:duration}"),
    "dim",
    redacted=N_("Time passes: {rounds:duration}"),
    bookkeeping=True,
)
class Rested(TimePasses, frozen=True):
    pass


@declare_event(
    "time.stopped",
    N_("{resting:=Rest cut short|Stopped early}, with {rounds:duration} left"),
    "dim",
    follow_up="notice",
    bookkeeping=True,
)
class StoppedEarly(Event, frozen=True):
    rounds: int
    resting: bool = False


@declare_event("time.set", N_("The clock is set: {moment:when}"), "dim", public=True, bookkeeping=True)
class ClockSet(Event, frozen=True):
    moment: int


@declare_event(
    "effect",
    N_("{who}: {name:name}{rounds:duration? for |}{drain:?, | damage a round}{bonuses:bonuses?, |}"),
    public=True,
)
class EffectStarts(Event, frozen=True):
    name: Wording
    rounds: int | None
    drain: int
    bonuses: Bonuses | None = None


@declare_event("ended", N_("{who}: end of “{name:name}”"), public=True)
class Ended(Event, frozen=True):
    name: Wording


@declare_event("ended.state", N_("{who} is no longer {name:name}"), public=True)
class StateEnds(Ended, frozen=True):
    pass


@declare_event("ended.ritual", N_("{who} gives up the ritual “{name:name}”"), public=True)
class RitualGivenUp(Ended, frozen=True):
    pass


@declare_event("ended.light", N_("{who} puts out the {name:name}"), public=True)
class LightPutOut(Ended, frozen=True):
    pass


@declare_event("light.lit", N_("{who} lights a {name:name}, for {rounds:duration}"), "warn", public=True)
class LightLit(Event, frozen=True):
    name: Wording
    rounds: int


@declare_event("light.low", N_("{who}: the {name:name} goes out in a turn"), "warn", public=True, follow_up="notice")
class LightLow(Event, frozen=True):
    name: Wording


@declare_event("light.out", N_("{who}: the {name:name} goes out"), "warn", public=True, follow_up="notice")
class LightOut(Event, frozen=True):
    name: Wording


@declare_event("alarm.set", N_("Alarm in {rounds:duration}: {name}"))
class AlarmSet(Event, frozen=True):
    name: str
    rounds: int


@declare_event("alarm.rings", N_("Alarm: {name:name}"), follow_up="notice")
class AlarmRings(Event, frozen=True):
    name: Wording


@declare_event("alarm.cleared", N_("Alarm cleared: {name}"))
class AlarmCleared(Event, frozen=True):
    name: str


@declare_event("dungeon.on", N_("In the dungeon{level:?, on level |}: wandering monsters are rolled in secret"))
class DungeonOn(Event, frozen=True):
    level: int | None = None


@declare_event("dungeon.off", N_("Out of the dungeon"))
class DungeonOff(Event, frozen=True):
    pass


@declare_event("dungeon.monster", N_("A wandering monster comes"), follow_up="wandering")
class MonsterComes(Event, frozen=True):
    pass


@declare_event("dungeon.more", N_("{count:#more wandering monster|more wandering monsters} came"))
class MoreMonsters(Event, frozen=True):
    count: int


@declare_event("dungeon.quiet", N_("No wandering monster in {count:#roll|rolls}"))
class NoMonster(Event, frozen=True):
    count: int


@declare_event("dungeon.rest_due", N_("The party needs a turn of rest"), follow_up="notice")
class RestDue(Event, frozen=True):
    pass


@declare_event("effect.deadly", N_("{who}: {name:name}, death in {rounds:duration}"), "danger", public=True)
class DeathTimerStarts(Event, frozen=True):
    name: Wording
    rounds: int


@declare_event(
    "warning.no_light", N_("{who} lights it, but carries no: {things}"), "warn", follow_up="notice", bookkeeping=True
)
class LightLacks(Event, frozen=True):
    things: Sequence[Term]


@declare_event(
    "warning.no_state",
    N_("“{label}” is only a label. The state that carries rules is “{state:name}”"),
    "warn",
    follow_up="notice",
    bookkeeping=True,
)
class OnlyALabel(Event, frozen=True):
    label: str
    state: Wording


@declare_event(
    "warning.not_bleeding",
    N_("“{name}” is only this effect's name, and cannot be staunched. “bleed” starts the bleeding of the rules"),
    "warn",
    follow_up="notice",
    bookkeeping=True,
)
class NotBleeding(Event, frozen=True):
    name: str
