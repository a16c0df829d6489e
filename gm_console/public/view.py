"""All that the players' screen and the exports can know. What is not listed here is the master's.

Words are in the language that was in force when the view was made.
"""

from collections.abc import Mapping, Reversible
from typing import Literal, NamedTuple

from gm_console.events.declaration import Event, Tone
from gm_console.model.gear import Pack
from gm_console.model.monsters import Stats
from gm_console.model.sheet_fields import FieldValue
from gm_console.model.sheets import Classic, Dispari
from gm_console.model.vocabulary import Care, Role, Share, Track

Appearance = Literal["unhurt", "hurt", "badly hurt", "barely standing", "dead"]


class Countdown(NamedTuple):
    """A timer on a member of the party. `rounds` is None if it has no end that players know of."""

    label: str
    rounds: int | None
    deadly: bool = False


class Member(NamedTuple):
    """One of the party, as their own paper sheet has them. `ac` is for now, and `sheet_ac` for when they stand."""

    name: str
    role: Role
    player: str
    seat: int | None
    alive: bool
    # Not absent, and alive, not yet replaced, or an ally who has only just died.
    at_the_table: bool
    absent: bool
    race: str | None
    classic: Classic | None
    stats: Stats | None
    dispari: Dispari | None
    hp: int | None
    max_hp: int | None
    tracks: Mapping[Track, int]
    ac: int | None
    sheet_ac: int | None
    armour: str
    encumbered: bool | None
    pack: Pack

    share: Share | None
    care: Care
    # In words: the class and level; that with race, player and conditions; the sheet's labelled lines.
    class_text: str
    subtitle: str
    sheet: tuple[tuple[str, str], ...]
    conditions: tuple[str, ...]
    countdowns: tuple[Countdown, ...]
    # The spells, as `prepare` reads them.
    prepared: str
    # Every row of `SHEET_FIELDS`. Those that are not public are at their defaults, unless the master asked for secrets.
    fields: Mapping[str, FieldValue]
    # False, unless the master asked for the secrets.
    disguised: bool

    @property
    def dies_in(self) -> int | None:
        """The rounds to the soonest death that players can see coming."""
        return next((countdown.rounds for countdown in self.countdowns if countdown.deadly), None)


class Foe(NamedTuple):
    """A foe that the party has met, under the name that they know it by, and with none of its numbers."""

    name: str
    look: Appearance
    conditions: tuple[str, ...]


class PublicEntry(NamedTuple):
    """A line of the journal. A redacted line has no `facts`. `figure` is the number that the dice showed."""

    at: int
    kind: type[Event]
    who: tuple[str, ...]
    facts: Event | None
    text: str
    dice: str
    figure: int | None
    tone: Tone
    secret: bool


class Split(NamedTuple):
    """The dice that a player is sharing out for a spell. `madness` is the PP that it costs on average."""

    caster: str
    effect: str
    on_success: int
    against_madness: int
    chance: float
    madness: float


class PublicView(NamedTuple):
    """`round` counts the fight under way. The journal is worded as it is read, from either end."""

    name: str
    moment: int
    round: int | None
    party: tuple[Member, ...]
    foes: tuple[Foe, ...]
    stash: str
    haul: str
    journal: Reversible[PublicEntry]
