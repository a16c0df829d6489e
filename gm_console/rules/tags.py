"""Handing out tags: the key that picks a creature, which is a digit for a character and a letter for anyone else.

A creature keeps its tag, even when dead, so that a key never comes to mean someone else in the middle of a fight.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, repeat
from string import ascii_lowercase

from gm_console.model.creature import Creature
from gm_console.model.state import State

_SEATS = range(1, 10)


def free_seat(creatures: Iterable[Creature]) -> int | None:
    """Returns the lowest digit that no character has, or None if all nine are taken."""
    taken = {creature.seat for creature in creatures}
    return next((seat for seat in _SEATS if seat not in taken), None)


def free_letters(creatures: Iterable[Creature]) -> Iterator[str]:
    """Returns the letters that no ally or foe has, in order, and then "" for ever."""
    taken = {creature.tag for creature in creatures}
    return chain((letter for letter in ascii_lowercase if letter not in taken), repeat(""))


def with_missing_letters(state: State) -> State:
    """Gives a letter to each ally or foe that was never offered one, as when undo brings back a foe of format 2."""
    creatures = list(state.creatures)
    missing = [index for index, c in enumerate(creatures) if c.letter is None and not c.is_character]
    letters = free_letters(creatures)
    for index in missing:
        creatures[index] = creatures[index].replace(letter=next(letters))
    return state.replace(creatures=tuple(creatures)) if missing else state
