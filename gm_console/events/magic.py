"""Free-form spells and rituals."""

from gm_console.events.base import Happening, Wording, event
from gm_console.model.refusal import N_
from gm_console.model.words import Outcome


@event(
    "spell.cast",
    N_("{who} casts “{effect}”: level {level}, {success:#die|dice} on success, {madness} against madness"),
    public=True,
    gist=N_("{who} casts a spell"),
)
class SpellCast(Happening, frozen=True):
    effect: str
    level: int
    success: int
    madness: int


@event("spell.madness", N_("{who}, against madness: {count}; suffers {amount} PP (now {total})"), public=True)
class SpellMadness(Happening, frozen=True):
    count: int
    amount: int
    total: int


@event("spell.test", N_("{who}, success dice: {count} against level {level}: {outcome:outcome}"), public=True)
class SpellTest(Happening, frozen=True):
    count: int
    level: int
    outcome: Outcome


@event("spell.count", N_("{who}, success dice: {count}"), public=True)
class SpellCount(Happening, frozen=True):
    count: int


class Opposed(Happening, frozen=True):
    count: int
    opposed: int


@event(
    "spell.success",
    N_("{who} rolls {opposed} against {count}, and is overcome"),
    public=True,
    gist=N_("{who} is overcome"),
)
class Overcome(Opposed, frozen=True):
    pass


@event("spell.tie", N_("{who} rolls {opposed} against {count}: a tie"), public=True, gist=N_("{who} barely resists"))
class Tied(Opposed, frozen=True):
    pass


@event("spell.failure", N_("{who} rolls {opposed} against {count}, and resists"), public=True, gist=N_("{who} resists"))
class Resisted(Opposed, frozen=True):
    pass


@event("spell.denied", N_("{who}: the spell “{effect}” is refused{reason:? (|)}"), public=True)
class SpellDenied(Happening, frozen=True):
    effect: str
    reason: str


@event("ritual.begun", N_("{who} begins the ritual “{name}”: {rounds:extra_time}, level {level}"), public=True)
class RitualBegun(Happening, frozen=True):
    name: str
    rounds: int
    level: int


@event("ritual.ripe", N_("{who}: the ritual “{name:name}” is ready to resolve"), public=True, sequel="resolve_ritual")
class RitualReady(Happening, frozen=True):
    name: Wording


@event("ritual.broken", N_("{who}: the ritual is broken"), public=True, if_secret="words")
class RitualBroken(Happening, frozen=True):
    pass


@event(
    "warning.hopeless",
    N_("With {dice:#success die|success dice} the spell cannot work at level {level}"),
    "warn",
    sequel="notice",
    bookkeeping=True,
)
class Hopeless(Happening, frozen=True):
    dice: int
    level: int


@event(
    "warning.targets_gone", N_("Every target of the spell is dead or gone"), "warn", sequel="notice", bookkeeping=True
)
class TargetsGone(Happening, frozen=True):
    pass


@event(
    "odds", N_("{da} DA at level {level}: put {suggested} on success"), sequel="odds", bookkeeping=True, in_json=True
)
class Odds(Happening, frozen=True):
    da: int
    level: int
    suggested: int
    rows: list[dict[str, str]]
