"""A campaign in TinyDB's tables. However many documents a command changes, they make one write."""

import sys
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

import msgspec
from tinydb import TinyDB
from tinydb.middlewares import CachingMiddleware
from tinydb.table import Document

from gm_console.model.campaign import Campaign, Revision, Step
from gm_console.model.journal import JournalPage
from gm_console.model.packing import is_packed
from gm_console.model.refusal import Refusal
from gm_console.storage.disk import Disk
from gm_console.storage.file_layout import ARCHIVE, SHAPES, RawDocument, by_id, contents
from gm_console.storage.loading import campaign_in
from gm_console.storage.serializer import FileBytes
from gm_console.storage.tinydb_storage import CampaignStorage, DamagedFileError

# Steps that each change a thousand crowded creatures would otherwise fill the file, and stop it being saved.
HISTORY_BYTES = 20_000_000

StoredMove = TypeVar("StoredMove", Step, Revision)


class _UntilFlushed(CachingMiddleware):
    WRITE_CACHE_SIZE = sys.maxsize


class _Allowance(Generic[StoredMove]):
    """Picks the nearest undo or redo steps that fit in HISTORY_BYTES, and at least one."""

    def __init__(self) -> None:
        # By identity, so that a step is measured once. Holding the step keeps its identity from being reused.
        self._sizes: dict[int, tuple[StoredMove, int]] = {}

    def fitting(self, moves: tuple[StoredMove, ...]) -> tuple[StoredMove, ...]:
        known, self._sizes, total = self._sizes, {}, 0
        for count, move in enumerate(reversed(moves)):
            _, size = self._sizes[id(move)] = known.get(id(move)) or (move, len(msgspec.json.encode(move)))
            total += size
            if count and total > HISTORY_BYTES:
                return moves[-count:]
        return moves


class Database:
    """One that is saved without having been loaded starts a new file."""

    def __init__(self, disk: Disk) -> None:
        self.disk = disk
        self._cache = _UntilFlushed(CampaignStorage)  # type: ignore[no-untyped-call]
        self._db = TinyDB(disk, storage=self._cache)
        self.storage = cast(CampaignStorage, self._cache.storage)
        self._held: dict[str, Sequence[Any]] = {}
        self._undo, self._redo = _Allowance[Step](), _Allowance[Revision]()

    def load(self, left_out: Collection[str] = ()) -> Campaign:
        """A campaign with tables `left_out` is only for looking at."""
        # The file is read here, and a fault of its own is not taken for one of a document.
        self._db.tables()
        try:
            campaign = campaign_in(self._db, left_out)
        except Refusal as why:
            raise DamagedFileError(self.disk, why) from None
        self._held = contents(campaign)
        # A plain page is written anew, packed, by the next save.
        if not all(is_packed(page.entries) for page in campaign.journal.closed):
            self._held[ARCHIVE] = [page if is_packed(page.entries) else None for page in campaign.journal.closed]
        return campaign

    def save(self, campaign: Campaign) -> None:
        self._hold(campaign)
        self._cache.flush()  # type: ignore[no-untyped-call]

    def image(self, campaign: Campaign) -> FileBytes:
        """What saving it would write."""
        self._hold(campaign)
        return self.storage.image(self._db.storage.read() or {})

    def _hold(self, campaign: Campaign) -> None:
        if not self._held:
            self._db.drop_tables()
            for name in SHAPES:
                self._db.table(name, persist_empty=True)
        try:
            steps, undone = self._undo.fitting(campaign.steps), self._redo.fitting(campaign.undone)
            for name, values in contents(Campaign(campaign.state, campaign.journal, steps, undone)).items():
                if values is not self._held.get(name):
                    self._update(name, values)
        except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
            raise Refusal(
                "The campaign holds a value that could not be loaded again: {detail}.", detail=str(error)
            ) from None

    def _update(self, name: str, values: Sequence[Any]) -> None:
        """Values are immutable, so a document has changed exactly when it is another object.

        There is at most one removal and one insertion, since each walks the whole table.
        """
        held, wanted = by_id(name, self._held.get(name, ())), by_id(name, values)
        fresh = [Document(_fields(name, value), key) for key, value in wanted.items() if held.get(key) is not value]
        if stale := [key for key, value in held.items() if key not in wanted or wanted[key] is not value]:
            self._db.table(name).remove(doc_ids=stale)
        if fresh:
            self._db.table(name).insert_multiple(fresh)
        self._held[name] = values


def _fields(table: str, value: object) -> RawDocument:
    if isinstance(value, JournalPage):
        value.pack()
        return {"entries": value.entries, "index": value.index}
    text = msgspec.json.encode(value)
    # msgspec checks only when it decodes, and what would not load must never be written.
    msgspec.json.decode(text, type=SHAPES[table])
    return msgspec.json.decode(text, type=RawDocument)


def read_campaign(path: Path) -> Campaign:
    return Database(Disk(path)).load()
