"""A player character, an ally or a foe. Derived numbers, such as armour class, are never stored."""

from typing import Annotated, Literal

from msgspec import Meta, field

from gm_console.model import limits
from gm_console.model.gear import Pack
from gm_console.model.lexicon import Term
from gm_console.model.money import Account
from gm_console.model.monsters import Stats
from gm_console.model.sheets import Classic, Dispari
from gm_console.model.spells import Memorised, Spell
from gm_console.model.stored_value import Count, Name, Number, Positive, Prose, Rounds, StoredValue
from gm_console.model.timer import Timer
from gm_console.model.vocabulary import (
    CONDITIONS,
    FEMININE_CONDITIONS,
    Ability,
    Care,
    Cause,
    Characteristic,
    Condition,
    Rank,
    Role,
    Share,
    Side,
    Track,
)

# A creature at 0 hit points or less has one try to rise. "open": it has yet to choose whether to try. "stayed": it
# stays down for now, and may try later. "spent": it has no try left. "risen": it tried, and is on its feet.
DownState = Literal["open", "stayed", "spent", "risen"]


class Wound(StoredValue, frozen=True):
    """A wound that a creature took from the wound table. The record stays on the sheet after the wound heals.

    `losses` holds the points that the wound took from each ability score.
    """

    id: Count
    row: str
    at: Rounds
    where: Prose = ""
    losses: dict[Ability, Count] = {}


class Loss(StoredValue, frozen=True):
    """A pending loss of `points` from one ability score, which the player has yet to choose from those in `among`."""

    wound: Count | None
    among: Annotated[tuple[Ability, ...], Meta(min_length=1)]
    points: Positive = 1


class Death(StoredValue, frozen=True):
    """The record of when and how a creature died. If it is `secret`, players learn neither `cause` nor `label`.

    `poisoned_at` is set for a death by poison. It is the clock time from which Neutralize Poison counts its rounds.
    """

    at: Rounds
    cause: Cause
    label: Prose = ""
    heir: Count | None = None
    secret: bool = False
    poisoned_at: Rounds | None = None


class Creature(StoredValue, frozen=True):
    id: Count
    name: Name
    role: Role = "character"
    # A character's tag. It is None if all nine were taken, and once an heir has replaced the character.
    seat: Annotated[int, Meta(ge=1, le=9)] | None = None
    # An ally's or a foe's tag. It is empty if all the letters were taken.
    letter: Annotated[str, Meta(pattern="^[a-z]?$")] | None = None
    # None means the usual rank for its class.
    rank: Rank | None = None
    player: Prose = ""
    race: str | None = None
    # Whether the Italian for its class, its race and its states is in the feminine.
    feminine: bool = False
    notes: Prose = ""
    absent: bool = False
    hidden: bool = False
    # The name that players know. A foe has none until they meet it, and an ally has one only if it is not `name`.
    met_as: Prose | None = None
    # True for a monster under another name. Players do not see its attacks and specials, which would give it away.
    disguised: bool = False

    classic: Classic | None = None
    stats: Stats | None = None
    dispari: Dispari | None = None

    hp: Number | None = None
    max_hp: Positive | None = None
    tracks: dict[Track, Count] = {}
    down: DownState | None = None
    death: Death | None = None
    timers: Annotated[tuple[Timer, ...], Meta(max_length=limits.TIMERS)] = ()
    wounds: tuple[Wound, ...] = ()
    losses: tuple[Loss, ...] = ()

    care: Care = "none"
    rested: Rounds = 0
    waited: dict[Track, Rounds] = {}
    bandaged: Count = 0

    armour: str = "none"
    armour_damage: Count = 0
    shield: bool = False
    helmet: bool = False
    ac_bonus: Number = 0
    pack: Pack = Pack()
    encumbered: bool | None = None

    ready_ritual: Spell | None = field(default=None, name="ripe")
    spells: tuple[Spell, ...] = ()
    paid: bool = False
    # The id of the creature that it last attacked, so that the foes' next round can start from there.
    faces: Count | None = None
    # The English name of the weapon that it last attacked with, or the dice that were given instead of one.
    last_weapon: Prose = ""
    # The clock when it last attacked, cast a spell or turned the undead.
    acted_at: Rounds | None = None
    # The damage tracks that are at their limit, but despite which the master lets the creature keep acting.
    endures: tuple[Track, ...] = ()

    # The creature's share of treasure. None means the usual share for its role.
    share: Share | None = None
    account: Account = Account()
    memorised: Memorised = Memorised()

    @property
    def tag(self) -> str | None:
        """The key that picks the creature: a digit for a character, and a letter for an ally or a foe."""
        if self.is_character:
            return str(self.seat) if self.seat else None
        return self.letter or None

    @property
    def known_name(self) -> str:
        return self.met_as or self.name

    @property
    def was_met(self) -> bool:
        """Whether players have ever seen the creature, though it may be hidden again now."""
        return not self.hidden or self.met_as is not None

    @property
    def is_foe(self) -> bool:
        return self.role == "foe"

    @property
    def in_party(self) -> bool:
        """Whether the creature is a character or an ally. Players see such a creature's numbers, and roll its dice."""
        return self.role != "foe"

    @property
    def is_character(self) -> bool:
        return self.role == "character"

    @property
    def is_ally(self) -> bool:
        return self.role == "ally"

    @property
    def dies_at_zero(self) -> bool:
        return self.role != "character"

    @property
    def side(self) -> Side:
        """The word that selects the creature's whole side in a command: "foes" or "party"."""
        return "foes" if self.is_foe else "party"

    @property
    def alive(self) -> bool:
        return self.death is None

    @property
    def at_the_table(self) -> bool:
        """Whether the creature is a member of the party who is alive and not marked absent."""
        return self.in_party and self.alive and not self.absent

    @property
    def makes_a_fight(self) -> bool:
        """Whether the creature is a foe who is alive and not hidden."""
        return self.is_foe and self.alive and not self.hidden

    @property
    def awaits_heir(self) -> bool:
        """Whether the creature is a dead player character whom no new character has replaced yet."""
        return self.is_character and self.death is not None and self.death.heir is None

    def state_name(self, state: Condition) -> Term:
        """Returns the word for a state, such as "paralysed", with its Italian in this creature's gender."""
        name = CONDITIONS[state]
        return Term(name.en, FEMININE_CONDITIONS.get(state, name.it)) if self.feminine else name

    def characteristic(self, which: Characteristic) -> int | None:
        return self.dispari.characteristics.get(which) if self.dispari else None

    def track(self, which: Track) -> int:
        return self.tracks.get(which, 0)

    def track_limit(self, which: Track) -> int | None:
        return self.dispari.limits.get(which) if self.dispari else None

    def timers_of(self, *kinds: str) -> list[Timer]:
        return [timer for timer in self.timers if timer.kind in kinds]
