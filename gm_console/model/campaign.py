"""Everything that the campaign file holds: the state, the journal, and the way back."""

from msgspec import Struct

from gm_console.model.base import Count, Fact
from gm_console.model.event import Event
from gm_console.model.journal import Journal
from gm_console.model.patch import Patch
from gm_console.model.state import State

# One part of a WHO: a creature's id, a side, or the ids in a range.
Target = int | str | tuple[int, ...]


class Throws(Fact, frozen=True, array_like=True):
    """The totals that one creature rolled for one purpose, in order."""

    purpose: str
    who: str
    dice: str
    totals: tuple[int, ...]


class Play(Fact, frozen=True):
    """Commands as typed, and their dice: all that is needed to play them again. No lines: struck out."""

    lines: tuple[str, ...] = ()
    throws: tuple[Throws, ...] = ()


class Swap(Fact, frozen=True):
    """A move to another version of the campaign, for undo and redo alike.

    Patch the state; put `entries` in place of the journal's last `drop`; put `steps` in place of
    the steps from id `since` on.
    """

    since: Count
    patch: Patch = Patch()
    drop: Count = 0
    entries: tuple[Event, ...] = ()
    steps: "tuple[Step, ...]" = ()


class Amendment(Fact, frozen=True):
    """What a correction replaced, and the way back to the campaign before it."""

    target: Count
    replaced: Play
    back: Swap | None = None


class Step(Fact, frozen=True):
    """One undo step: what was played, the patch that takes it back, and its count of journal entries."""

    id: Count
    play: Play
    back: Patch = Patch()
    entries: Count = 0
    amendment: Amendment | None = None


class Campaign(Struct, frozen=True):
    state: State
    journal: Journal
    steps: tuple[Step, ...] = ()
    undone: tuple[Swap, ...] = ()
