"""All that the players' screen and the exports can know. What is not listed here is the master's.

Words are in the language that was in force when the view was made.
"""

from collections.abc import Mapping, Reversible, Sequence
from typing import Literal, NamedTuple, Protocol

from gm_console.events.declaration import Event, Tone
from gm_console.model.gear import Pack
from gm_console.model.money import Account
from gm_console.model.monsters import Stats
from gm_console.model.sheet_fields import FieldValue
from gm_console.model.sheets import Classic, Dispari
from gm_console.model.vocabulary import Care, Rank, Role, Share, Track

# A foe is only `alive` where the master hides the foes' health.
Appearance = Literal["alive", "unhurt", "hurt", "badly hurt", "barely standing", "dead"]


class Countdown(NamedTuple):
    """A timer on a member of the party. `rounds` is None if it has no end that players know of."""

    label: str
    rounds: int | None
    deadly: bool = False


class Member(NamedTuple):
    """A party member as players see them.

    `ac` is their armour class now, and `sheet_ac` the one on their paper sheet, which assumes that they are standing.
    """

    name: str
    role: Role
    player: str
    # The members are shown in the order of this number. The number itself is not shown.
    seat: int | None
    rank: Rank | None
    alive: bool
    unconscious: bool
    # True for a member who is not absent and is alive, or dead and awaiting an heir, or an ally dead for under a turn.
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
    account: Account
    share: Share | None
    care: Care
    # `class_text` is the class and level. `subtitle` adds the race, player and conditions. `sheet` has (label, text)
    # lines.
    class_text: str
    subtitle: str
    sheet: tuple[tuple[str, str], ...]
    # Those lines of `sheet` that are rows of numbers, by their labels, as (heading, number) pairs.
    numbers: Mapping[str, Sequence[tuple[str, str]]]
    conditions: tuple[str, ...]
    countdowns: tuple[Countdown, ...]
    # The prepared spells, written as the argument of a `prepare` command.
    prepared: str
    # Every row of `SHEET_FIELDS`. Those that are not public are at their defaults, unless the master asked for secrets.
    fields: Mapping[str, FieldValue]
    # False, unless the master asked for the secrets.
    disguised: bool

    @property
    def dies_in(self) -> int | None:
        """The number of rounds until this member dies of a timer that players know of, or None if there is none."""
        return next((countdown.rounds for countdown in self.countdowns if countdown.deadly), None)


class Foe(NamedTuple):
    """A foe that the party has met, under the name that they know it by, and with none of its numbers."""

    name: str
    look: Appearance
    conditions: tuple[str, ...]


class PublicEntry(NamedTuple):
    """A journal entry as players read it.

    `facts` is the event itself, or None if it holds more than the `text` tells. `figure` is the total of its main roll,
    if players may see one.
    """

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
    """How a player is dividing a Dispari spell's dice between success and resisting madness, and the resulting odds.

    `chance` is the probability of success, and `madness` the average sanity damage (PP) that the caster would take.
    """

    caster: str
    effect: str
    on_success: int
    against_madness: int
    chance: float
    madness: float


class PublicView(NamedTuple):
    """Everything that players may see of a campaign.

    `round` is the round of the current fight, or None. `evening` is the number of the last evening of play, or 0.
    `journal` is lazy: it words each entry as it is iterated, forwards or backwards.
    """

    name: str
    moment: int
    round: int | None
    evening: int
    party: tuple[Member, ...]
    foes: tuple[Foe, ...]
    stash: str
    haul: str
    journal: Reversible[PublicEntry]


class Feed(Protocol):
    """The source of everything that the players' screen and their web page show."""

    view: PublicView
    split: Split | None

    @property
    def is_behind(self) -> bool:
        """Whether the game may have gone on since `view`, because the file cannot be saved or read just now."""

    def look(self) -> bool:
        """Reads the campaign's public `view` and the caster's `split` of dice again. Returns whether either changed."""

    def whole_view(self) -> PublicView:
        """Returns `view` with all of the journal, and not only its latest entries."""
