"""The numbers of a monster, in play and in a bestiary."""

from gm_console.model.base import Count, Fact, Name, Number, Positive, Prose
from gm_console.model.sheets import Dispari


class Stats(Fact, frozen=True):
    """A foe's classic numbers. `hd` is like `2+1*`, `damage` has one roll an attack, `save` is like `F2`."""

    hd: str = "1"
    ac: Number = 9
    damage: tuple[str, ...] = ("1d6",)
    save: str | None = None
    morale: Count | None = None
    xp: Count | None = None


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
