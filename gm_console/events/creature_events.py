"""Events about creatures that join, change or leave, about experience, and about the bestiary."""

from collections.abc import Sequence

from gm_console.events.declaration import Event, Wording, declare_event
from gm_console.model.refusal import N_
from gm_console.model.vocabulary import Ability


@declare_event("joins.classic", N_("{who} joins the party: {name:name} {level}, {hp}/{max} hp"), public=True)
class Joins(Event, frozen=True):
    name: Wording
    level: int
    hp: int | None
    max: int | None


@declare_event("joins.plain", N_("{who} joins the party"), public=True)
class JoinsPlain(Event, frozen=True):
    pass


@declare_event("joins.ally", N_("{who} joins the party as an ally{hp:?, with | hp}"), public=True)
class AllyJoins(Event, frozen=True):
    hp: int | None


@declare_event("replaces", N_("{who} takes the place of {other}{xp:?, with | XP}"), public=True)
class Replaces(Event, frozen=True):
    xp: int | None


@declare_event("appears.classic", N_("{who} appears, with {hp} hp"), redacted=N_("{who} appears"))
class Appears(Event, frozen=True):
    hp: int


@declare_event("appears.plain", N_("{who} appears"), redacted=N_("{who} appears"))
class AppearsPlain(Event, frozen=True):
    pass


@declare_event("revealed", N_("{who} is revealed"), redacted=N_("{who} appears"))
class Revealed(Event, frozen=True):
    pass


@declare_event("comes_over", N_("{who} comes over to the party"), "good", public=True)
class ComesOver(Event, frozen=True):
    pass


@declare_event("goes_over", N_("{who} goes over to the foes"), "warn", redacted=N_("{who} goes over to the foes"))
class GoesOver(Event, frozen=True):
    pass


@declare_event("removed", N_("{who} leaves the campaign"), public=True)
class Removed(Event, frozen=True):
    pass


@declare_event("corrected", N_("{who}: {changes}"), "dim", bookkeeping=True)
class Corrected(Event, frozen=True):
    changes: Sequence[tuple[Wording, str]]


@declare_event("profession.plain", N_("{who}: profession {name} {rating}"), public=True)
class ProfessionGained(Event, frozen=True):
    name: str
    rating: int


@declare_event("profession.magic", N_("{who}: magical profession {name} {rating}"), public=True)
class MagicGained(Event, frozen=True):
    name: str
    rating: int


@declare_event("profession.lost", N_("{who} gives up the profession {name}"), public=True)
class ProfessionLost(Event, frozen=True):
    name: str


@declare_event("xp", N_("{who}: {amount:signed} XP (now {xp})"), public=True)
class XpGained(Event, frozen=True):
    amount: int
    xp: int


@declare_event("level.open", N_("{who} may gain a level"), "good", public=True)
class LevelOpen(Event, frozen=True):
    pass


@declare_event("level.gained", N_("{who} reaches level {level}: +{amount} hp"), "good", public=True)
class LevelGained(Event, frozen=True):
    level: int
    amount: int


@declare_event("fight.ends", N_("The fight is over{share:?: | XP a share}"), public=True)
class FightEnds(Event, frozen=True):
    share: int


@declare_event(
    "warning.armour",
    N_("{who}: the class {name:name} may not wear this armour ({armour:name})"),
    "warn",
    public=True,
    follow_up="notice",
    bookkeeping=True,
)
class ArmourForbidden(Event, frozen=True):
    name: Wording
    armour: Wording


@declare_event(
    "warning.shield",
    N_("{who}: the class {name:name} may not use a shield"),
    "warn",
    public=True,
    follow_up="notice",
    bookkeeping=True,
)
class ShieldForbidden(Event, frozen=True):
    name: Wording


@declare_event(
    "warning.score",
    N_("{who}: the class {name:name} asks for {ability:ability} {least}"),
    "warn",
    public=True,
    follow_up="notice",
    bookkeeping=True,
)
class ScoreTooLow(Event, frozen=True):
    name: Wording
    ability: Ability
    least: int


@declare_event("bestiary.added", N_("Into the bestiary: {name:name}"), bookkeeping=True)
class MonsterFiled(Event, frozen=True):
    name: Wording


@declare_event(
    "bestiary.taken",
    N_("{name:name} takes from the shipped bestiary: {specials}"),
    follow_up="notice",
    bookkeeping=True,
)
class SpecialsTaken(Event, frozen=True):
    name: Wording
    specials: tuple[Wording, ...]


@declare_event("bestiary.removed", N_("Out of the bestiary: {name:name}"), bookkeeping=True)
class MonsterForgotten(Event, frozen=True):
    name: Wording


@declare_event(
    "warning.no_sheet",
    N_("No bestiary has “{name}”, so it has no hit points or attacks{nearest:?. The nearest: |}"),
    "warn",
    follow_up="notice",
    bookkeeping=True,
)
class NoSuchMonster(Event, frozen=True):
    name: str
    nearest: tuple[Wording, ...]


@declare_event(
    "warning.ascending",
    N_("{name:name}: AC {written} was taken as ascending, so it is {ac}"),
    "warn",
    follow_up="notice",
    bookkeeping=True,
)
class AscendingArmour(Event, frozen=True):
    name: Wording
    written: int
    ac: int


@declare_event(
    "warning.unread",
    N_("{name:name}: could not read for certain: {parts:semicolons}"),
    "warn",
    follow_up="notice",
    bookkeeping=True,
)
class PartsUnread(Event, frozen=True):
    name: Wording
    parts: tuple[str, ...]
