"""Loading and saving a campaign through TinyDB. However many documents a command changes, the file is written once."""

import sys
from bisect import bisect_right
from collections.abc import Collection, Sequence
from itertools import accumulate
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

# The most that undo steps may take in the file, and redo steps likewise. Without a limit, steps that each change a
# thousand creatures would make the file too large to save.
HISTORY_BYTES = 20_000_000

StoredMove = TypeVar("StoredMove", Step, Revision)


class _UntilFlushed(CachingMiddleware):
    WRITE_CACHE_SIZE = sys.maxsize


class _SizeLimit(Generic[StoredMove]):
    """Picks the most recent undo or redo steps that fit in HISTORY_BYTES, and always at least one."""

    def __init__(self) -> None:
        # Sizes are cached by id(), so that a step is measured once. Holding the step keeps its id from being reused.
        self._sizes: dict[int, tuple[StoredMove, int]] = {}

    def fitting(self, moves: tuple[StoredMove, ...]) -> tuple[StoredMove, ...]:
        known = self._sizes
        self._sizes = {id(move): known.get(id(move)) or (move, len(msgspec.json.encode(move))) for move in moves}
        totals = list(accumulate([size for _move, size in reversed(self._sizes.values())]))
        count = max(bisect_right(totals, HISTORY_BYTES), 1)
        return moves if count >= len(moves) else moves[-count:]


class Database:
    """The TinyDB tables of one campaign file. Saving without loading first starts a new file."""

    def __init__(self, disk: Disk) -> None:
        self.disk = disk
        self._cache = _UntilFlushed(CampaignStorage)  # type: ignore[no-untyped-call]
        self._db = TinyDB(disk, storage=self._cache)
        self.storage = cast(CampaignStorage, self._cache.storage)
        self._cached_values: dict[str, Sequence[Any]] = {}
        self._undo, self._redo = _SizeLimit[Step](), _SizeLimit[Revision]()

    def load(self, left_out: Collection[str] = ()) -> Campaign:
        """Reads the campaign. The tables in `left_out` count as empty, so such a campaign must not be saved."""
        # This reads the file outside the `try`, so that a read error is not reported as a damaged document.
        self._db.tables()
        try:
            campaign = campaign_in(self._db, left_out)
        except Refusal as why:
            raise DamagedFileError(self.disk, why) from None
        self._cached_values = contents(campaign)
        # Unpacked pages are recorded as None, so that the next save sees them as changed and packs them.
        if not all(is_packed(page.entries) for page in campaign.journal.closed):
            self._cached_values[ARCHIVE] = [
                page if is_packed(page.entries) else None for page in campaign.journal.closed
            ]
        return campaign

    def save(self, campaign: Campaign) -> None:
        self._update_tables(campaign)
        self._cache.flush()  # type: ignore[no-untyped-call]

    def serialize(self, campaign: Campaign) -> FileBytes:
        """Returns the bytes that saving the campaign would write."""
        self._update_tables(campaign)
        return self.storage.serialize(self._db.storage.read() or {})

    def _update_tables(self, campaign: Campaign) -> None:
        """Brings TinyDB's cached tables up to date with the campaign, without writing the file."""
        if not self._cached_values:
            self._db.drop_tables()
            for name in SHAPES:
                self._db.table(name, persist_empty=True)
        try:
            steps, undone = self._undo.fitting(campaign.steps), self._redo.fitting(campaign.undone)
            for name, values in contents(Campaign(campaign.state, campaign.journal, steps, undone)).items():
                if values is not self._cached_values.get(name):
                    self._update(name, values)
        except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
            raise Refusal(
                "The campaign holds a value that could not be loaded again: {detail}.", detail=str(error)
            ) from None

    def _update(self, name: str, values: Sequence[Any]) -> None:
        """Replaces the documents of one table that have changed.

        Values are immutable, so a document has changed exactly when it is another object. There is at most one removal
        and one insertion, since each walks the whole table.
        """
        cached, wanted = by_id(name, self._cached_values.get(name, ())), by_id(name, values)
        changed = [
            Document(_document_of(name, value), key) for key, value in wanted.items() if cached.get(key) is not value
        ]
        if stale := [key for key, value in cached.items() if key not in wanted or wanted[key] is not value]:
            self._db.table(name).remove(doc_ids=stale)
        if changed:
            self._db.table(name).insert_multiple(changed)
        self._cached_values[name] = values


def _document_of(table: str, value: object) -> RawDocument:
    """Returns the TinyDB document that stores `value` in `table`: each of its fields as JSON text.

    It raises an error if the document would not load again. A journal page is compressed instead of being checked.
    """
    if isinstance(value, JournalPage):
        value.pack()
        return {"entries": value.entries, "index": value.index}
    text = msgspec.json.encode(value)
    # msgspec validates only when it decodes, and a value that would not load must never be written.
    msgspec.json.decode(text, type=SHAPES[table])
    return msgspec.json.decode(text, type=RawDocument)


def read_campaign(path: Path) -> Campaign:
    """Loads a campaign for reading, with no lock and no backup."""
    return Database(Disk(path)).load()
