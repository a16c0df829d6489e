"""TinyDB's storage for a campaign. The stock one rewrites the file in place, which a crash would leave in half."""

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
    """The file is there but is no campaign that this version can open. A backup may be."""

    def __init__(self, disk: Disk, why: Phrase) -> None:
        super().__init__("{file} cannot be opened, and was left untouched. {why}", file=disk.path, why=why)
        self.path = disk.path


class CampaignStorage(Storage):
    """TinyDB sees our tables, in today's format. The `foreign` ones go back into the file as they came.

    A file is `outdated` if it had an older format when it was read.
    """

    def __init__(self, disk: Disk) -> None:
        self.outdated = False
        self.foreign: dict[str, msgspec.Raw] = {}
        self._disk = disk
        self._printer = Serializer()
        self._archive: RawDocuments = {}

    def read(self) -> RawTables:
        data = self._disk.read()
        try:
            found, tables, self.foreign = parse(data)
            # The shared pages have the backup's format, so they must be back in it before it is upgraded.
            shared_volumes.fetch(self._disk.path, tables)
            tables = migrations.upgraded(found, tables)
        except Refusal as why:
            raise DamagedFileError(self._disk, why) from None
        self.outdated, self._archive = found < FORMAT, tables[ARCHIVE]
        return tables

    def write(self, data: dict[str, dict[str, Any]]) -> None:
        self._disk.write(self.image(data))

    def image(self, tables: RawTables) -> FileBytes:
        return self._printer.image(tables, self.foreign)

    def find_volumes(self) -> None:
        """Once a file that is to be written has loaded: its old journal then needs no second copy in memory."""
        archive, self._archive = self._archive, {}
        self._disk.held = self._printer.recognise(archive, self._disk.held.rest)
