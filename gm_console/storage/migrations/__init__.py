"""The chain that brings an older file up to today's format, one format at a time.

A migration works on plain JSON and imports nothing from the model, which goes on changing after it is written.
"""

from collections.abc import Callable
from typing import NamedTuple

import msgspec

from gm_console.model.refusal import Refusal
from gm_console.storage.layout import FORMAT, SHAPES, Tables
from gm_console.storage.migrations import from_1


class Migration(NamedTuple):
    """The tables that a format has, and what makes the next format of them."""

    tables: tuple[str, ...]
    upgrade: Callable[[Tables], Tables]


CHAIN = {1: Migration(from_1.TABLES, from_1.upgrade)}


def tables_of(found: int) -> tuple[str, ...]:
    return tuple(SHAPES) if found == FORMAT else CHAIN[found].tables


def upgraded(found: int, tables: Tables) -> Tables:
    for number in range(found, FORMAT):
        try:
            tables = CHAIN[number].upgrade(tables)
        except (msgspec.MsgspecError, LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
            raise Refusal(
                "It has format {found}, and holds something that this format never had: {detail}.",
                found=found,
                detail=str(error),
            ) from None
    return tables
