"""Journal entries, which are stored as data and worded when shown, so that the whole journal can change language."""

from typing import Any, Literal

from gm_console.dice.rolls import Roll
from gm_console.model.lexicon import Term
from gm_console.model.stored_value import Rounds, StoredValue

# How much players get of an entry. "master": nothing. "gist": its redacted sentence, which has none of a foe's numbers.
# "words": its sentence without the dice. "all": its sentence and the dice.
Audience = Literal["master", "gist", "words", "all"]


class SecretName(Term):
    """The master's name for something that players know by another: `potion of levitation`, known as `potion`.

    An event may hold one anywhere among its facts, and players then read `known_as` in its place.
    """

    known_as: str | Term

    def __new__(cls, name: str | Term, known_as: str | Term) -> "SecretName":
        made = super().__new__(cls, *((name, name) if isinstance(name, str) else name))
        made.known_as = known_as
        return made


class JournalEntry(StoredValue, frozen=True):
    """One event as it is saved: its kind, its time, the creatures involved, its facts and its rolls.

    `who` holds each creature's id and its name at the time, so the entry still reads after a rename or a removal.
    """

    kind: str
    at: Rounds
    who: tuple[tuple[int, str], ...] = ()
    facts: dict[str, Any] = {}
    rolls: tuple[Roll, ...] = ()
    to: Audience = "master"
    # The names in `who` as players know them, if any differs.
    met_as: tuple[str, ...] = ()
    # The players' version of each fact that holds a `SecretName`.
    known_facts: dict[str, Any] = {}
