"""Events about free-form Dispari spells and rituals, and about the ties of spells and tests."""

from typing import Literal

from gm_console.events.declaration import Event, Wording, declare_event
from gm_console.model.refusal import N_
from gm_console.model.vocabulary import Outcome


@declare_event(
    "spell.cast",
    N_("{who} casts “{effect}”: level {level}, {success:#die|dice} on success, {madness} against madness"),
    public=True,
    redacted=N_("{who} casts a spell"),
)
class SpellCast(Event, frozen=True):
    effect: str
    level: int
    success: int
    madness: int


@declare_event("spell.madness", N_("{who}, against madness: {count}; suffers {amount} PP (now {total})"), public=True)
class SpellMadness(Event, frozen=True):
    count: int
    amount: int
    total: int


@declare_event("spell.test", N_("{who}, success dice: {count} against level {level}: {outcome:outcome}"), public=True)
class SpellTest(Event, frozen=True):
    count: int
    level: int
    outcome: Outcome


@declare_event("spell.count", N_("{who}, success dice: {count}"), public=True)
class SpellCount(Event, frozen=True):
    count: int


class Opposed(Event, frozen=True):
    count: int
    opposed: int


@declare_event(
    "spell.success",
    N_("{who} rolls {opposed} against {count}, and is overcome"),
    public=True,
    redacted=N_("{who} is overcome"),
)
class Overcome(Opposed, frozen=True):
    pass


@declare_event(
    "spell.tie", N_("{who} rolls {opposed} against {count}: a tie"), public=True, redacted=N_("{who} barely resists")
)
class Tied(Opposed, frozen=True):
    pass


@declare_event(
    "spell.failure", N_("{who} rolls {opposed} against {count}, and resists"), public=True, redacted=N_("{who} resists")
)
class Resisted(Opposed, frozen=True):
    pass


@declare_event(
    "tie.glancing",
    N_("{who}: a glancing blow, {amount:#damage|damage} instead of {full}"),
    public=N_("{who}: a glancing blow"),
    redacted=N_("{who}: a glancing blow"),
)
class Glanced(Event, frozen=True):
    amount: int
    full: int
    ruling: Literal["half", "one", "none"]


@declare_event(
    "tie.simple",
    N_("{who}: a tie {passes:=succeeds|does not succeed}, by the ruling “Equal count in a simple test”"),
    public=True,
)
class EqualCount(Event, frozen=True):
    passes: bool


@declare_event("spell.denied", N_("{who}: the spell “{effect}” is refused{reason:? (|)}"), public=True)
class SpellDenied(Event, frozen=True):
    effect: str
    reason: str


@declare_event("ritual.begun", N_("{who} begins the ritual “{name}”: {rounds:extra_time}, level {level}"), public=True)
class RitualBegun(Event, frozen=True):
    name: str
    rounds: int
    level: int


@declare_event(
    "ritual.ripe", N_("{who}: the ritual “{name:name}” is ready to resolve"), public=True, follow_up="resolve_ritual"
)
class RitualReady(Event, frozen=True):
    name: Wording


@declare_event("ritual.broken", N_("{who}: the ritual is broken"), public=True, if_secret="words")
class RitualBroken(Event, frozen=True):
    pass


@declare_event(
    "warning.hopeless",
    N_("With {dice:#success die|success dice} the spell cannot work at level {level}"),
    "warn",
    follow_up="notice",
    bookkeeping=True,
)
class Hopeless(Event, frozen=True):
    dice: int
    level: int


@declare_event(
    "warning.targets_gone",
    N_("Every target of the spell is dead or gone"),
    "warn",
    follow_up="notice",
    bookkeeping=True,
)
class TargetsGone(Event, frozen=True):
    pass


@declare_event(
    "odds", N_("{da} DA at level {level}: put {suggested} on success"), follow_up="odds", bookkeeping=True, in_json=True
)
class Odds(Event, frozen=True):
    da: int
    level: int
    suggested: int
    rows: list[dict[str, str]]
