"""Everything that the campaign file holds: the state, the journal, and the steps for undo, redo and corrections."""

from msgspec import Struct, field

from gm_console.model.journal import Journal
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.lexicon import Language
from gm_console.model.patch import Patch
from gm_console.model.state import State
from gm_console.model.stored_value import Count, StoredValue

# The version of the rules. Raise it in any release in which a command gives a different result, because a correction
# refuses to replay a step that was recorded under another version.
RULES = 3

# One part of a WHO argument: a creature's id, a side, or the ids in a range.
Target = int | str | tuple[int, ...]
# The total of real dice, or the faces of dice that the console rolled.
RollResult = int | tuple[int, ...]


class ResolvedTargets(StoredValue, frozen=True, array_like=True):
    """The creatures that a WHO argument, such as `ada,foes`, meant when it was typed. A replay uses the same ones.

    `start` and `end` are the argument's position in its command line. `hidden` is true if a side or a range in it
    includes hidden foes. `reached` holds, in order, the ids of the creatures that the verb acted on at first.
    """

    key: str
    start: Count
    end: Count
    targets: tuple[Target, ...]
    hidden: bool = False
    reached: tuple[int, ...] = ()


class RecordedRolls(StoredValue, frozen=True, array_like=True):
    """The results, in order, of a command's rolls that share a purpose, a creature and dice. A replay uses them again.

    `creature` is an id, or None for rolls that are for no creature.
    """

    purpose: str
    creature: int | None
    dice: str
    results: tuple[RollResult, ...]


class Spawned(StoredValue, frozen=True, array_like=True):
    """A creature that a command brought into play."""

    id: int
    name: str


class CommandRecord(StoredValue, frozen=True):
    """The record for replaying one command: the creatures that it named, its dice, and the creatures that it spawned.

    Rolls and creatures that a correction left unused are kept, so that a later correction can use them again. A
    creature has a negative id here for as long as the command no longer brings it into play.
    """

    resolved: tuple[ResolvedTargets, ...] = field(default=(), name="aims")
    rolls: tuple[RecordedRolls, ...] = field(default=(), name="throws")
    spawned: tuple[Spawned, ...] = field(default=(), name="born")
    # The ids of the creatures that a correction made this command skip, and that the master has been warned about.
    passed_over: tuple[int, ...] = ()


class Commands(StoredValue, frozen=True):
    """The command lines of a step, with a record for each, so that they can be replayed.

    `lines` is empty if a correction struck the step out.
    """

    lines: tuple[str, ...] = ()
    records: tuple[CommandRecord, ...] = ()
    rules: Count = 1
    language: Language = "en"


class StepPart(StoredValue, frozen=True):
    """A group of commands within a step, and the number of journal entries that the group wrote.

    One part holds the step's own commands, and has the step's `id`. Any other holds commands that a correction inserted
    before those, and has the negated id of the correction's step.
    """

    id: int
    commands: Commands = field(name="play")
    entries: Count = 0


class Revision(StoredValue, frozen=True):
    """The changes that turn the campaign into another version of itself. Both undo and redo use it.

    `patch` is applied to the state, `entries` replace the last `drop` entries of the journal, and `steps` replace the
    steps from id `since` on.
    """

    since: Count
    patch: Patch = Patch()
    drop: Count = 0
    entries: tuple[JournalEntry, ...] = ()
    steps: "tuple[Step, ...]" = ()


class Correction(StoredValue, frozen=True):
    """The record of a correction to an earlier step, whose id is `target`.

    `replaced` holds the corrected commands as they were before. `others` holds the former version of any other commands
    that changed as a result, and `back` is the revision that undoes the correction.
    """

    target: int
    replaced: Commands
    back: Revision | None = None
    others: tuple[StepPart, ...] = ()


class Step(StoredValue, frozen=True):
    """One undoable action: its commands, the patch that reverses it (`back`), and its count of entries.

    `back` and `entries` also cover any commands that a correction `inserted` before this step's own.
    """

    id: Count
    commands: Commands = field(name="play")
    back: Patch = Patch()
    entries: Count = 0
    correction: Correction | None = field(default=None, name="amendment")
    inserted: tuple[StepPart, ...] = ()

    @property
    def parts(self) -> tuple[StepPart, ...]:
        """The parts of the step in order: the inserted commands first, then its own."""
        return (
            *self.inserted,
            StepPart(self.id, self.commands, self.entries - sum(part.entries for part in self.inserted)),
        )


class Campaign(Struct, frozen=True):
    state: State
    journal: Journal
    steps: tuple[Step, ...] = ()
    undone: tuple[Revision, ...] = ()
