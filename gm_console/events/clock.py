"""Time, timers, lights and the dungeon's rolls."""

from collections.abc import Sequence

from gm_console.events.base import Happening, Wording, event
from gm_console.model.lexicon import Term
from gm_console.model.refusal import N_
from gm_console.model.timer import Bonuses


class TimePasses(Happening, frozen=True):
    rounds: int


@event("time.round", N_("A round passes"), "dim", public=True, bookkeeping=True)
class RoundPasses(TimePasses, frozen=True):
    pass


@event("time.wait", N_("Time passes: {rounds:duration}"), "dim", public=True, bookkeeping=True)
class Waited(TimePasses, frozen=True):
    pass


@event(
    "time.rest",
    N_("The party rests for {rounds:duration}"),
    "dim",
    gist=N_("Time passes: {rounds:duration}"),
    bookkeeping=True,
)
class Rested(TimePasses, frozen=True):
    pass


@event("time.stopped", N_("Stopped early, with {rounds:duration} left"), "dim", sequel="notice", bookkeeping=True)
class StoppedEarly(Happening, frozen=True):
    rounds: int


@event("time.set", N_("The clock is set: {moment:when}"), "dim", public=True, bookkeeping=True)
class ClockSet(Happening, frozen=True):
    moment: int


@event(
    "effect",
    N_("{who}: {name:name}{rounds:duration? for |}{drain:?, | damage a round}{bonuses:bonuses?, |}"),
    public=True,
)
class EffectStarts(Happening, frozen=True):
    name: Wording
    rounds: int | None
    drain: int
    bonuses: Bonuses | None = None


@event("ended", N_("{who}: end of “{name:name}”"), public=True)
class Ended(Happening, frozen=True):
    name: Wording


@event("light.lit", N_("{who} lights a {name:name}, for {rounds:duration}"), "warn", public=True)
class LightLit(Happening, frozen=True):
    name: Wording
    rounds: int


@event("light.low", N_("{who}: the {name:name} goes out in a turn"), "warn", public=True, sequel="notice")
class LightLow(Happening, frozen=True):
    name: Wording


@event("light.out", N_("{who}: the {name:name} goes out"), "warn", public=True, sequel="notice")
class LightOut(Happening, frozen=True):
    name: Wording


@event("alarm.set", N_("Alarm in {rounds:duration}: {name}"))
class AlarmSet(Happening, frozen=True):
    name: str
    rounds: int


@event("alarm.rings", N_("Alarm: {name:name}"), sequel="notice")
class AlarmRings(Happening, frozen=True):
    name: Wording


@event("alarm.cleared", N_("Alarm cleared: {name}"))
class AlarmCleared(Happening, frozen=True):
    name: str


@event("dungeon.on", N_("In the dungeon{level:?, on level |}: wandering monsters are rolled in secret"))
class DungeonOn(Happening, frozen=True):
    level: int | None = None


@event("dungeon.off", N_("Out of the dungeon"))
class DungeonOff(Happening, frozen=True):
    pass


@event("dungeon.monster", N_("A wandering monster comes"), sequel="wandering")
class MonsterComes(Happening, frozen=True):
    pass


@event("dungeon.more", N_("{count:#more wandering monster|more wandering monsters} came"))
class MoreMonsters(Happening, frozen=True):
    count: int


@event("dungeon.quiet", N_("No wandering monster in {count:#roll|rolls}"))
class NoMonster(Happening, frozen=True):
    count: int


@event("dungeon.rest_due", N_("The party needs a turn of rest"), sequel="notice")
class RestDue(Happening, frozen=True):
    pass


@event("effect.deadly", N_("{who}: {name:name}, death in {rounds:duration}"), "danger", public=True)
class DeathTimerStarts(Happening, frozen=True):
    name: Wording
    rounds: int


@event("warning.no_light", N_("{who} lights it, but carries no: {things}"), "warn", sequel="notice", bookkeeping=True)
class LightLacks(Happening, frozen=True):
    things: Sequence[Term]


@event(
    "warning.no_state",
    N_("“{label}” is only a label. The state that carries rules is “{state:name}”"),
    "warn",
    sequel="notice",
    bookkeeping=True,
)
class OnlyALabel(Happening, frozen=True):
    label: str
    state: Wording
