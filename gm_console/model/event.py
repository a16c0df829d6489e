"""What happened, as data. It is worded when shown, so the whole journal changes language."""

from typing import Any, Literal

from gm_console.dice.rolls import Roll
from gm_console.model.base import Fact, Rounds

# "gist": players learn that it happened, but none of the foe's numbers.
Audience = Literal["master", "gist", "all"]


class Event(Fact, frozen=True):
    """`who` holds ids and names as they were, so an entry outlives a renamed or removed creature."""

    kind: str
    at: Rounds
    who: tuple[tuple[int, str], ...] = ()
    facts: dict[str, Any] = {}
    rolls: tuple[Roll, ...] = ()
    to: Audience = "master"
    # The names in `who` as players know them, if any differs.
    met_as: tuple[str, ...] = ()
