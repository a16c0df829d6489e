"""The TinyDB storage for a campaign.

TinyDB's own rewrites the file in place, so a crash would leave it half written.
"""

from typing import Any

import msgspec
from tinydb.storages import Storage

from gm_console.model.refusal import Phrase, Refusal
from gm_console.storage import migrations, shared_volumes
from gm_console.storage.disk import Disk
from gm_console.storage.file_layout import ARCHIVE, FORMAT, RawDocuments, RawTables
from gm_console.storage.parsing import parse
from gm_console.storage.serializer import FileBytes, Serializer


class DamagedFileError(Refusal):
    """The file exists, but is not a campaign that this version can open. One of its backups may still open."""

    def __init__(self, disk: Disk, why: Phrase) -> None:
        super().__init__("{file} cannot be opened, and was left untouched. {why}", file=disk.path, why=why)
        self.path = disk.path


class CampaignStorage(Storage):
    """Gives TinyDB the campaign's tables, upgraded to the current format.

    `foreign` holds the tables that the user added, which are written back unchanged. `outdated` says that the file had
    an older format when it was read.
    """

    def __init__(self, disk: Disk) -> None:
        self.outdated = False
        self.foreign: dict[str, msgspec.Raw] = {}
        self._disk = disk
        self._serializer = Serializer()
        self._archive: RawDocuments = {}

    def read(self) -> RawTables:
        data = self._disk.read()
        try:
            file_format, tables, self.foreign = parse(data)
            # The shared pages have the backup's format, so they must be back in it before it is upgraded.
            shared_volumes.fetch(self._disk.path, tables)
            tables = migrations.upgraded(file_format, tables)
        except Refusal as why:
            raise DamagedFileError(self._disk, why) from None
        self.outdated, self._archive = file_format < FORMAT, tables[ARCHIVE]
        return tables

    def write(self, data: dict[str, dict[str, Any]]) -> None:
        self._disk.write(self.serialize(data))

    def serialize(self, tables: RawTables) -> FileBytes:
        return self._serializer.serialize(tables, self.foreign)

    def find_volumes(self) -> None:
        """Finds the journal volumes in the bytes just loaded, so that saving needs no second copy of them in memory."""
        archive, self._archive = self._archive, {}
        self._disk.held = self._serializer.recognise(archive, self._disk.held.rest)
