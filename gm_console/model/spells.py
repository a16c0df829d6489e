"""A declared spell."""

from typing import Annotated

from msgspec import Meta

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
    """`level` is before extra time. `lasts` is None for no timer, or FOREVER for one with no end."""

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
    drain: Count = 0
    lasts: Rounds | Duration | None = None

    @property
    def duration(self) -> Duration | None:
        """Of its timer; None if that has no end."""
        return Duration.fixed(self.lasts) if isinstance(self.lasts, int) and self.lasts else self.lasts or None


class Prepared(StoredValue, frozen=True):
    """`spell` is a key of the table of spells, or the master's own words."""

    spell: Name
    level: SpellLevel
    spent: bool = False


class Memorised(StoredValue, frozen=True):
    """`rested` counts the rounds of rest since one was spent."""

    spells: tuple[Prepared, ...] = ()
    rested: Rounds = 0

    @property
    def ready(self) -> list[Prepared]:
        return [spell for spell in self.spells if not spell.spent]
