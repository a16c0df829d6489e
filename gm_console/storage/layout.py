"""The tables of the campaign file, and what each document holds."""

from collections.abc import Sequence
from typing import Any

import msgspec

from gm_console.model.base import Fact
from gm_console.model.campaign import Campaign, Step, Swap
from gm_console.model.event import Event
from gm_console.model.journal import NO_INDEX
from gm_console.model.state import COLLECTIONS, World

FORMAT = 3

# Values stay as JSON text, so that saving copies an unchanged document instead of encoding it again.
Fields = dict[str, msgspec.Raw]
Documents = dict[str, Fields]
Tables = dict[str, Documents]


class Header(Fact, frozen=True):
    format: int
    world: World


class OpenPage(Fact, frozen=True):
    entries: tuple[Event, ...]


class ClosedPage(Fact, frozen=True):
    entries: msgspec.Raw
    index: msgspec.Raw = NO_INDEX


ARCHIVE = "archive"
SHAPES: dict[str, type[Any]] = {
    "campaign": Header,
    **COLLECTIONS,
    "history": Step,
    "redo": Swap,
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
        "campaign": (Header(FORMAT, campaign.state.world),),
        **{name: getattr(campaign.state, name) for name in COLLECTIONS},
        "history": campaign.steps,
        "redo": campaign.undone,
        "journal": (OpenPage(campaign.journal.recent),),
        ARCHIVE: campaign.journal.closed,
    }


def by_id(table: str, values: Sequence[Any]) -> dict[int, Any]:
    return {value.id: value for value in values} if table in IDENTIFIED else dict(enumerate(values, 1))
