"""The tables of the campaign file, and what each document holds."""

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
    entries: tuple[JournalEntry, ...]


class ClosedPage(StoredValue, frozen=True):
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
# These give their documents their own ids, because TinyDB reuses its own. The others are numbered from 1.
IDENTIFIED = frozenset({*COLLECTIONS, "history"})
# A room's text has line breaks, and so do the steps that put it back. All other text is one line.
MULTILINE = frozenset({"rooms", "history", "redo"})


def contents(campaign: Campaign) -> dict[str, Sequence[Any]]:
    """What belongs in each table."""
    return {
        "campaign": (FileHeader(FORMAT, campaign.state.world),),
        **{name: getattr(campaign.state, name) for name in COLLECTIONS},
        "history": campaign.steps,
        "redo": campaign.undone,
        "journal": (OpenPage(campaign.journal.recent),),
        ARCHIVE: campaign.journal.closed,
    }


def by_id(table: str, values: Sequence[Any]) -> dict[int, Any]:
    return {value.id: value for value in values} if table in IDENTIFIED else dict(enumerate(values, 1))
