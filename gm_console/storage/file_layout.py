"""The tables of the campaign file, and the type of the documents in each."""

from collections.abc import Sequence
from typing import Any

import msgspec

from gm_console.model.campaign import Campaign, Revision, Step
from gm_console.model.journal import NO_INDEX
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.state import COLLECTIONS, World
from gm_console.model.stored_value import StoredValue

FORMAT = 3

# Values stay as JSON text, so that saving copies an unchanged document instead of encoding it again.
RawDocument = dict[str, msgspec.Raw]
RawDocuments = dict[str, RawDocument]
RawTables = dict[str, RawDocuments]


class FileHeader(StoredValue, frozen=True):
    format: int
    world: World


class OpenPage(StoredValue, frozen=True):
    """The newest journal entries, which do not yet fill a page."""

    entries: tuple[JournalEntry, ...]


class ClosedPage(StoredValue, frozen=True):
    """A full page of the journal. It stays undecoded until it is read."""

    entries: msgspec.Raw
    index: msgspec.Raw = NO_INDEX


ARCHIVE = "archive"
SHAPES: dict[str, type[Any]] = {
    "campaign": FileHeader,
    **COLLECTIONS,
    "history": Step,
    "redo": Revision,
    "journal": OpenPage,
    ARCHIVE: ClosedPage,
}
# In these tables a document's key is its value's `id`, because TinyDB would reuse the keys that it gives out. The other
# tables are numbered from 1.
IDENTIFIED = frozenset({*COLLECTIONS, "history"})
# Only these tables may hold line breaks: a room's text has them, and so do the steps that restore it.
MULTILINE = frozenset({"rooms", "history", "redo"})


def contents(campaign: Campaign) -> dict[str, Sequence[Any]]:
    """Returns the values that belong in each table, by the table's name."""
    return {
        "campaign": (FileHeader(FORMAT, campaign.state.world),),
        **{name: getattr(campaign.state, name) for name in COLLECTIONS},
        "history": campaign.steps,
        "redo": campaign.undone,
        "journal": (OpenPage(campaign.journal.recent),),
        ARCHIVE: campaign.journal.closed,
    }


def by_id(table: str, values: Sequence[Any]) -> dict[int, Any]:
    """Returns a table's values by document id: their own `id` in an IDENTIFIED table, and otherwise 1, 2, 3..."""
    return {value.id: value for value in values} if table in IDENTIFIED else dict(enumerate(values, 1))
