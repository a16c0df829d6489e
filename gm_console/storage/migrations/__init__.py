"""The chain that brings an older file up to today's format, one format at a time.

A format that only adds fields with defaults, tables or kinds of event needs no migration, since the older documents are
right as they are. A migration works on plain JSON and imports nothing from the model, which goes on changing
after it is written.
"""

from collections.abc import Callable

import msgspec

from gm_console.model.refusal import Refusal
from gm_console.storage.file_layout import FORMAT, SHAPES, RawTables
from gm_console.storage.migrations import from_1, from_2

# Each migration is listed under the format that it reads, and returns the tables of the next format.
CHAIN: dict[int, Callable[[RawTables], RawTables]] = {1: from_1.upgrade, 2: from_2.upgrade}
# A format that is not listed has the tables of the one before it.
_TABLES = {
    1: from_1.TABLES,
    2: (*from_1.TABLES, "recent_foes", "rooms", "roll_tables", "archive"),
}


def tables_of(found: int) -> tuple[str, ...]:
    """Returns the names of the tables that a file of the given format has."""
    if found == FORMAT:
        return tuple(SHAPES)
    return _TABLES[max(number for number in _TABLES if number <= found)]


def upgraded(found: int, tables: RawTables) -> RawTables:
    """Returns the tables of a file of format `found` in the current format. Tables added since then start empty."""
    for number in range(found, FORMAT):
        if number not in CHAIN:
            continue
        try:
            tables = CHAIN[number](tables)
        except (msgspec.MsgspecError, LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
            raise Refusal(
                "It has format {found}, and holds something that this format never had: {detail}.",
                found=found,
                detail=str(error),
            ) from None
    return {name: tables.get(name, {}) for name in SHAPES}
