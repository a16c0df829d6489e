"""Everything that the campaign file holds: the state, the journal, and the way back."""

from msgspec import Struct

from gm_console.model.journal import Journal
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.lexicon import Language
from gm_console.model.patch import Patch
from gm_console.model.state import State
from gm_console.model.stored_value import Count, StoredValue

# Raise it in any release in which a command plays differently: a correction replays no step of other rules.
RULES = 3

# One part of a WHO: a creature's id, a side, or the ids in a range.
Target = int | str | tuple[int, ...]
# What the table's dice came to, or the faces of the console's.
RollResult = int | tuple[int, ...]


class ResolvedTargets(StoredValue, frozen=True, array_like=True):
    """Whom an argument meant, and where it stands in its line. `hidden` is as in a `Who`.

    `reached` has those that the verb acted on when the command was typed, in order.
    """

    key: str
    start: Count
    end: Count
    targets: tuple[Target, ...]
    hidden: bool = False
    reached: tuple[int, ...] = ()


class RecordedRolls(StoredValue, frozen=True, array_like=True):
    """What one creature, or nobody in particular, rolled for one purpose, in order."""

    purpose: str
    creature: int | None
    dice: str
    results: tuple[RollResult, ...]


class Spawned(StoredValue, frozen=True, array_like=True):
    id: int
    name: str


class CommandRecord(StoredValue, frozen=True):
    """Whom one command acted on, what it rolled, and whom it brought into play.

    What a correction made needless stays, for the next one may need it. A creature that is no longer
    brought into play has a negative id until it is again.
    """

    aims: tuple[ResolvedTargets, ...] = ()
    throws: tuple[RecordedRolls, ...] = ()
    born: tuple[Spawned, ...] = ()
    # Those that a correction has made it leave out, and that the master has been told of.
    passed_over: tuple[int, ...] = ()


class Commands(StoredValue, frozen=True):
    """Commands, with a record for each: all that is needed to play them again. No lines: struck out."""

    lines: tuple[str, ...] = ()
    records: tuple[CommandRecord, ...] = ()
    rules: Count = 1
    language: Language = "en"


class StepPart(StoredValue, frozen=True):
    """A play and its count of journal entries. `id` is its step's, or minus that of the step that inserted it."""

    id: int
    play: Commands
    entries: Count = 0


class Revision(StoredValue, frozen=True):
    """A move to another version of the campaign, for undo and redo alike.

    Patch the state; put `entries` in place of the journal's last `drop`; put `steps` in place of
    the steps from id `since` on.
    """

    since: Count
    patch: Patch = Patch()
    drop: Count = 0
    entries: tuple[JournalEntry, ...] = ()
    steps: "tuple[Step, ...]" = ()


class Correction(StoredValue, frozen=True):
    """The play that a correction replaced, any `others` that it changed as they were, and the way back."""

    target: int
    replaced: Commands
    back: Revision | None = None
    others: tuple[StepPart, ...] = ()


class Step(StoredValue, frozen=True):
    """One undo step: what was played, the patch that takes it back, and its count of journal entries.

    The patch and the count take in what was `inserted` before it.
    """

    id: Count
    play: Commands
    back: Patch = Patch()
    entries: Count = 0
    amendment: Correction | None = None
    inserted: tuple[StepPart, ...] = ()

    @property
    def slots(self) -> tuple[StepPart, ...]:
        """Its plays in order, its own last."""
        return (
            *self.inserted,
            StepPart(self.id, self.play, self.entries - sum(slot.entries for slot in self.inserted)),
        )


class Campaign(Struct, frozen=True):
    state: State
    journal: Journal
    steps: tuple[Step, ...] = ()
    undone: tuple[Revision, ...] = ()
