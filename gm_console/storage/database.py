"""TinyDB over a storage that holds its tables in memory, so that many changes make one write."""

from collections.abc import Mapping, MutableMapping
from typing import Any, Generic, TypeVar

import msgspec
from tinydb import TinyDB
from tinydb.storages import Storage
from tinydb.table import Document, Table

from gm_console.model.campaign import Campaign, Step, Swap
from gm_console.model.journal import Page
from gm_console.model.refusal import Refusal
from gm_console.storage.layout import SHAPES, Fields, Tables, contents

# Steps that each change a thousand crowded creatures would otherwise fill the file, and stop it being saved.
HISTORY_BYTES = 20_000_000

Move = TypeVar("Move", Step, Swap)


class HeldStorage(Storage):
    """The stock storage rewrites the file in place at each operation. This one only hands over its bytes."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def read(self) -> Tables:
        return self._tables

    def write(self, data: dict[str, dict[str, Any]]) -> None:
        self._tables = data

    def encode(self) -> bytes:
        return msgspec.json.encode(self._tables)


class _Allowance(Generic[Move]):
    """Picks the nearest undo or redo steps that fit in HISTORY_BYTES, and at least one."""

    def __init__(self) -> None:
        # By identity, so that a step is measured once. Holding the step keeps its identity from being reused.
        self._sizes: dict[int, tuple[Move, int]] = {}

    def fitting(self, moves: tuple[Move, ...]) -> tuple[Move, ...]:
        known, self._sizes, total = self._sizes, {}, 0
        for count, move in enumerate(reversed(moves)):
            _, size = self._sizes[id(move)] = known.get(id(move)) or (move, len(msgspec.json.encode(move)))
            total += size
            if count and total > HISTORY_BYTES:
                return moves[-count:]
        return moves


class Database:
    """`held` is the campaign that `tables` already hold. Tables that are not ours are left as they are."""

    def __init__(self, tables: Tables | None = None, held: Campaign | None = None) -> None:
        self._storage = HeldStorage({name: {} for name in SHAPES} | (tables or {}))
        self._db = TinyDB(storage=lambda: self._storage)
        self._held = contents(held) if held else {}
        self._undo, self._redo = _Allowance[Step](), _Allowance[Swap]()

    def encode(self, campaign: Campaign) -> bytes:
        try:
            steps, undone = self._undo.fitting(campaign.steps), self._redo.fitting(campaign.undone)
            self._hold(Campaign(campaign.state, campaign.journal, steps, undone))
        except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
            raise Refusal(
                "The campaign holds a value that could not be loaded again: {detail}.", detail=str(error)
            ) from None
        return self._storage.encode()

    def _hold(self, campaign: Campaign) -> None:
        """Values are immutable, so a document has changed exactly when it is another object."""
        for name, wanted in contents(campaign).items():
            held = self._held.get(name, {})
            changed = {key: _fields(name, value) for key, value in wanted.items() if held.get(key) is not value}
            _update(self._db.table(name, cache_size=0), held, wanted, changed)
            self._held[name] = wanted


def _fields(table: str, value: object) -> Fields:
    if isinstance(value, Page):
        return {"entries": value.raw}
    text = msgspec.json.encode(value)
    # msgspec checks only when it decodes, and what would not load must never be written.
    msgspec.json.decode(text, type=SHAPES[table])
    return msgspec.json.decode(text, type=Fields)


def _update(table: Table, held: Mapping[int, object], wanted: Mapping[int, object], changed: dict[int, Fields]) -> None:
    """At most one operation of each sort, since each walks the whole table."""
    if gone := [key for key in held if key not in wanted]:
        table.remove(doc_ids=gone)
    if replaced := [key for key in changed if key in held]:
        # TinyDB shows the callback no id, but goes through the documents in the order of `doc_ids`.
        fresh = (changed[key] for key in replaced)
        table.update(lambda document: _overwrite(document, next(fresh)), doc_ids=replaced)
    if added := [Document(fields, key) for key, fields in changed.items() if key not in held]:
        table.insert_multiple(added)


def _overwrite(document: MutableMapping[str, Any], fields: Fields) -> None:
    """Whole, since a field that is back at its default is left out."""
    document.clear()
    document.update(fields)
