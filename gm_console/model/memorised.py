"""The class spells that a character has memorised."""

from gm_console.model.base import Fact, Name, Positive, Rounds


class Prepared(Fact, frozen=True):
    """`spell` is a key of the table of spells, or the master's own words."""

    spell: Name
    level: Positive
    spent: bool = False


class Memorised(Fact, frozen=True):
    """`rested` counts the rounds of rest since one was spent."""

    spells: tuple[Prepared, ...] = ()
    rested: Rounds = 0
