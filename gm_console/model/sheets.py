"""The two kinds of character sheet: classic and Dispari."""

from typing import Annotated

from msgspec import Meta, field

from gm_console.model import limits
from gm_console.model.stored_value import Count, Name, Number, Positive, StoredValue
from gm_console.model.vocabulary import Ability, Characteristic, Track

LOWEST_SCORE = 3
HIGHEST_SCORE = 19

Score = Annotated[int, Meta(ge=LOWEST_SCORE, le=HIGHEST_SCORE)]
Rating = Annotated[int, Meta(ge=0, le=limits.CHARACTERISTIC)]


class Classic(StoredValue, frozen=True):
    """A player character's classic sheet. `scores` are the current ones, after any losses from wounds."""

    class_key: str = field(name="calling")
    level: Positive
    xp: Count
    scores: dict[Ability, Score]
    xp_bonus: Number = 0
    # The hit points that each lost level took, in the order lost.
    drained: tuple[Count, ...] = ()
    morale: Count | None = None
    regenerate: Count = 0


class Profession(StoredValue, frozen=True):
    name: Name
    rating: Rating
    magic: bool = False


class Dispari(StoredValue, frozen=True):
    """A creature's numbers under Dispari: its characteristics, the limits of its damage tracks, and its professions.

    Any may be missing. A foe often has only the characteristic with which it had to resist a spell.
    """

    characteristics: dict[Characteristic, Rating] = {}
    limits: dict[Track, Positive] = {}
    professions: tuple[Profession, ...] = ()
