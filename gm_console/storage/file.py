"""A campaign file open for writing."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gm_console.model import limits
from gm_console.model.campaign import Campaign
from gm_console.model.refusal import Refusal
from gm_console.storage import atomic, backups, reader
from gm_console.storage.database import Database
from gm_console.storage.lock import Lock

Signature = tuple[int, int, int, int]


class ChangedOutsideError(Refusal):
    def __init__(self, path: Path, rescue: Path) -> None:
        super().__init__(
            "{file} was changed by another program, and was not overwritten. This version is safe in {rescue}.",
            file=path,
            rescue=rescue,
        )


def signature(path: Path) -> Signature | None:
    """Changes whenever the file does. None if it is not there."""
    try:
        seen = path.stat()
    except OSError:
        return None
    return seen.st_ino, seen.st_size, seen.st_mtime_ns, seen.st_ctime_ns


def real(path: Path) -> Path:
    """Links resolved, so that every way to a file meets the same lock, and a link is not replaced."""
    return Path(os.path.realpath(path))


class CampaignFile:
    def __init__(self, path: Path) -> None:
        self.path = real(path)
        self._lock = Lock(self.path)
        self._database = Database()
        self._on_disk = b""
        self._signature: Signature | None = None
        self._rescue: Path | None = None
        self._last_saved: bytes | None = None

    @classmethod
    def open(cls, path: Path) -> tuple["CampaignFile", Campaign]:
        """In a folder that cannot be written, the campaign still opens; each save then says why it failed."""
        file = cls(path)
        with file._closed_on_failure():
            with suppress(OSError):
                if file.path.is_file():
                    file._lock.take()
            campaign = file._load()
            with suppress(OSError):
                backups.keep_if_changed(file.path, file._on_disk)
        return file, campaign

    @classmethod
    def create(cls, path: Path, campaign: Campaign) -> "CampaignFile":
        file = cls(path)
        with file._closed_on_failure(), atomic.writing(file.path):
            if not file.path.exists():
                file._lock.take()
            if file.path.exists():
                raise Refusal("{file} exists already, and is never overwritten. Pick another name.", file=path)
            file.save(campaign)
        file._last_saved = None
        return file

    @classmethod
    def restore(cls, path: Path, backup: Path) -> Path | None:
        """Puts a backup that loads in the file's place. Returns where what was there has been kept."""
        file, data = cls(path), reader.read_bytes(backup)
        reader.decode(backup, data)
        with file._closed_on_failure(), atomic.writing(file.path):
            file._lock.take()
            kept = backups.keep(file.path, file.path.read_bytes(), "replaced") if file.path.exists() else None
            atomic.write(file.path, data, like=file.path if kept else backup)
        file.close()
        return kept

    def save(self, campaign: Campaign) -> None:
        """On return the campaign is on disk. On a refusal the old file is whole."""
        data = self._database.encode(campaign)
        if len(data) > limits.FILE_BYTES:
            raise reader.too_large(self.path)
        with atomic.writing(self.path):
            self._lock.take()
            atomic.check_writable(self.path)
            # The bytes are compared last of all: writing takes a while, and some disks keep coarse times.
            atomic.write(self.path, data, last_look=lambda: self._refuse_if_changed(data))
        self._on_disk = self._last_saved = data
        self._signature, self._rescue = signature(self.path), None

    def changed_outside(self) -> bool:
        """Cheap enough to ask often. What cannot be read just now is left for the next save to judge."""
        with suppress(OSError):
            return signature(self.path) != self._signature and self._differs()
        return False

    def set_theirs_aside(self) -> None:
        """Backs up the file as it is now, and lets the next save overwrite it."""
        with atomic.writing(self.path):
            self._lock.take()
            if self._differs():
                seen, theirs = signature(self.path), reader.read_bytes(self.path)
                backups.keep(self.path, theirs, "theirs")
                self._on_disk, self._signature = theirs, seen

    def reload(self, mine: Campaign) -> Campaign:
        with atomic.writing(self.path):
            self._lock.take()
            self._keep_mine(self._database.encode(mine))
        return self._load()

    def close(self) -> None:
        """The copy made here is what keeps the last evening, if the file is spoilt before the next."""
        saved, self._last_saved = self._last_saved, None
        try:
            if saved:
                with suppress(OSError):
                    backups.keep_if_changed(self.path, saved, "closed")
        finally:
            self._lock.release()

    def _differs(self) -> bool:
        """A file that was only touched, or that is gone, has nothing to lose."""
        try:
            return self.path.stat().st_size != len(self._on_disk) or self.path.read_bytes() != self._on_disk
        except FileNotFoundError:
            return False

    def _refuse_if_changed(self, mine: bytes) -> None:
        if self._differs():
            raise ChangedOutsideError(self.path, self._keep_mine(mine))

    def _load(self) -> Campaign:
        seen, data = signature(self.path), reader.read_bytes(self.path)
        campaign, tables = reader.decode(self.path, data)
        self._database = Database(tables, campaign)
        self._on_disk, self._signature, self._rescue, self._last_saved = data, seen, None, None
        return campaign

    def _keep_mine(self, data: bytes) -> Path:
        """One copy for as long as a conflict lasts, kept up to date."""
        if self._rescue and self._rescue.exists():
            atomic.write(self._rescue, data)
        else:
            self._rescue = backups.keep(self.path, data, "mine")
        return self._rescue

    @contextmanager
    def _closed_on_failure(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self.close()
            raise
