"""The numbers on a creature's sheets."""

from typing import Annotated

from msgspec import Meta

from gm_console.model import limits
from gm_console.model.base import Count, Fact, Name, Number, Positive, Prose
from gm_console.model.words import Ability, Characteristic, ItemKind, Track

LOWEST_SCORE = 3
HIGHEST_SCORE = 19

Score = Annotated[int, Meta(ge=LOWEST_SCORE, le=HIGHEST_SCORE)]
Rating = Annotated[int, Meta(ge=0, le=limits.CHARACTERISTIC)]


class Classic(Fact, frozen=True):
    """A player character's classic sheet. Scores are as they stand, after any wound."""

    calling: str
    level: Positive
    xp: Count
    scores: dict[Ability, Score]
    xp_bonus: Number = 0


class Stats(Fact, frozen=True):
    """A foe's classic numbers. `hd` is like `2+1*`, `damage` has one roll an attack, `save` is like `F2`."""

    hd: str = "1"
    ac: Number = 9
    damage: tuple[str, ...] = ("1d6",)
    save: str | None = None
    morale: Count | None = None
    xp: Count | None = None


class Profession(Fact, frozen=True):
    name: Name
    rating: Rating
    magic: bool = False


class Dispari(Fact, frozen=True):
    """A Dispari sheet. A foe may have only the characteristics that a spell asked of it."""

    characteristics: dict[Characteristic, Rating] = {}
    limits: dict[Track, Positive] = {}
    professions: tuple[Profession, ...] = ()


class Monster(Fact, frozen=True):
    """An entry of the bestiary. `hp` holds stated hit points: one value for all, or one each.

    One that is `filed` was put there on purpose; the others are only the last foe of that name.
    """

    name: Name
    stats: Stats | None = None
    dispari: Dispari | None = None
    hp: tuple[Positive, ...] = ()
    count: Positive = 1
    notes: Prose = ""
    id: Count = 0
    filed: bool = False


class Item(Fact, frozen=True):
    """Carried things of one sort. `name` is a key of the gear table, or the master's own words."""

    name: Name
    kind: ItemKind
    count: Positive = 1
    damage: str | None = None
    packed: bool = False


class Pack(Fact, frozen=True):
    """What someone carries, or what lies in the stash."""

    items: tuple[Item, ...] = ()
    gold: Count = 0
