"""Spells as they are stored: free-form Dispari spells, and the class spells that a caster has memorised."""

from typing import Annotated

from msgspec import Meta, field

from gm_console.dice.notation import Formula
from gm_console.model import limits
from gm_console.model.duration import Duration
from gm_console.model.stored_value import Count, Name, Prose, Rounds, StoredValue
from gm_console.model.vocabulary import Characteristic, Condition, Cure, Track

FOREVER = 0

HIGHEST_LEVEL = 9
MOST_SPELLS = 100

SpellLevel = Annotated[int, Meta(ge=1, le=HIGHEST_LEVEL)]


class Spell(StoredValue, frozen=True):
    """A free-form Dispari spell. `level` is its level before it is lowered by `time`, the extra rounds of casting.

    `split` is the number of dice rolled for success, and the number rolled against madness. `lasts` is None if the
    spell starts no timer, and FOREVER if its timer has no end.
    """

    effect: Prose
    profession: str
    level: Annotated[int, Meta(ge=1, le=limits.SPELL_LEVEL)]
    time: Rounds = 0
    split: tuple[Count, Count] | None = None
    unwilling: tuple[int, ...] = ()
    against: Characteristic | None = None
    willing: tuple[int, ...] = ()
    damage: Count | Formula = 0
    heals: Count | Formula | Cure | None = None
    track: Track = "pf"
    state: Condition | None = None
    damage_per_round: Count = field(default=0, name="drain")
    lasts: Rounds | Duration | None = None

    @property
    def duration(self) -> Duration | None:
        """The length of the spell's timer, or None if it has no timer or the timer has no end."""
        if not self.lasts:
            return None
        return Duration.fixed(self.lasts) if isinstance(self.lasts, int) else self.lasts


class Prepared(StoredValue, frozen=True):
    """One memorised class spell. `spell` is a key of the table of spells, or a name that the master made up."""

    spell: Name
    level: SpellLevel
    spent: bool = False


class Memorised(StoredValue, frozen=True):
    """A caster's memorised spells. `rested` counts the rounds of rest towards regaining the spent ones."""

    spells: tuple[Prepared, ...] = ()
    rested: Rounds = 0

    @property
    def ready(self) -> list[Prepared]:
        return [spell for spell in self.spells if not spell.spent]
