"""The class spells that a character has memorised."""

from typing import Annotated

from msgspec import Meta

from gm_console.model.base import Name, Rounds, StoredValue

HIGHEST_LEVEL = 9
MOST_SPELLS = 100

SpellLevel = Annotated[int, Meta(ge=1, le=HIGHEST_LEVEL)]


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
