"""Creatures that come, change and go."""

from collections.abc import Sequence

from gm_console.events.base import Happening, Wording, event
from gm_console.model.refusal import N_
from gm_console.model.words import Ability


@event("joins.classic", N_("{who} joins the party: {name:name} {level}, {hp}/{max} hp"), public=True)
class Joins(Happening, frozen=True):
    name: Wording
    level: int
    hp: int | None
    max: int | None


@event("joins.plain", N_("{who} joins the party"), public=True)
class JoinsPlain(Happening, frozen=True):
    pass


@event("joins.ally", N_("{who} joins the party as an ally{hp:?, with | hp}"), public=True)
class AllyJoins(Happening, frozen=True):
    hp: int | None


@event("replaces", N_("{who} takes the place of {other}{xp:?, with | XP}"), public=True)
class Replaces(Happening, frozen=True):
    xp: int | None


@event("appears.classic", N_("{who} appears, with {hp} hp"), gist=N_("{who} appears"))
class Appears(Happening, frozen=True):
    hp: int


@event("appears.plain", N_("{who} appears"), gist=N_("{who} appears"))
class AppearsPlain(Happening, frozen=True):
    pass


@event("revealed", N_("{who} is revealed"), gist=N_("{who} appears"))
class Revealed(Happening, frozen=True):
    pass


@event("removed", N_("{who} leaves the campaign"), public=True)
class Removed(Happening, frozen=True):
    pass


@event("corrected", N_("{who}: {changes}"), "dim", bookkeeping=True)
class Corrected(Happening, frozen=True):
    changes: Sequence[tuple[Wording, str]]


@event("profession.plain", N_("{who}: profession {name} {rating}"), public=True)
class ProfessionGained(Happening, frozen=True):
    name: str
    rating: int


@event("profession.magic", N_("{who}: magical profession {name} {rating}"), public=True)
class MagicGained(Happening, frozen=True):
    name: str
    rating: int


@event("profession.lost", N_("{who} gives up the profession {name}"), public=True)
class ProfessionLost(Happening, frozen=True):
    name: str


@event("xp", N_("{who}: {amount:signed} XP (now {xp})"), public=True)
class XpGained(Happening, frozen=True):
    amount: int
    xp: int


@event("level.open", N_("{who} may gain a level"), "good", public=True)
class LevelOpen(Happening, frozen=True):
    pass


@event("level.gained", N_("{who} reaches level {level}: +{amount} hp"), "good", public=True)
class LevelGained(Happening, frozen=True):
    level: int
    amount: int


@event("fight.ends", N_("The fight is over{share:?: | XP a share}"), public=True)
class FightEnds(Happening, frozen=True):
    share: int


@event(
    "warning.armour",
    N_("{who}: the class {name:name} may not wear this armour ({armour:name})"),
    "warn",
    public=True,
    sequel="notice",
    bookkeeping=True,
)
class ArmourForbidden(Happening, frozen=True):
    name: Wording
    armour: Wording


@event(
    "warning.shield",
    N_("{who}: the class {name:name} may not use a shield"),
    "warn",
    public=True,
    sequel="notice",
    bookkeeping=True,
)
class ShieldForbidden(Happening, frozen=True):
    name: Wording


@event(
    "warning.score",
    N_("{who}: the class {name:name} asks for {ability:ability} {least}"),
    "warn",
    public=True,
    sequel="notice",
    bookkeeping=True,
)
class ScoreTooLow(Happening, frozen=True):
    name: Wording
    ability: Ability
    least: int
