"""A campaign file open for writing: its lock, when it is backed up, and what happens if someone else changes it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from gm_console.model.campaign import Campaign
from gm_console.model.refusal import Phrase, Refusal
from gm_console.storage import atomic, backups, shared_volumes
from gm_console.storage.database import Database
from gm_console.storage.disk import Disk, FileChangedError, read_bytes
from gm_console.storage.live_status import LiveStatus
from gm_console.storage.lock import Lock
from gm_console.storage.paths import backups_of, check_name, real
from gm_console.storage.serializer import FileBytes


class ChangedOutsideError(Refusal):
    """A save was refused because another program changed the file. The unsaved campaign is in the backup `rescue`."""

    def __init__(self, path: Path, rescue: Path) -> None:
        super().__init__(
            "{file} was changed by another program, and was not overwritten. This version is safe in {rescue}.",
            file=path,
            rescue=rescue,
        )


class CampaignFile:
    """A campaign file that this process has locked for writing.

    `evening` is true for an evening of play, in the console or from a long script. The backup made on closing is then
    pruned separately from those of single commands. `left` is the time of the last save before the file was opened.
    `warning` is a message to show on opening.
    """

    def __init__(self, path: Path) -> None:
        self.path = real(path)
        self.live_status = LiveStatus(self.path)
        self.evening = False
        self.left = datetime.now()
        self.warning: Phrase | None = None
        self._lock = Lock(self.path)
        self._database = Database(Disk(self.path))
        # The bytes of a file in an older format, until the first save converts it.
        self._original: FileBytes | None = None
        # The backup that holds the unsaved campaign during a conflict with another program.
        self._rescue: Path | None = None
        self._last_saved: FileBytes | None = None

    @classmethod
    def open(cls, path: Path) -> tuple["CampaignFile", Campaign]:
        """Locks and loads the file. In a read-only folder it still opens, and each save then says why it failed."""
        file = cls(path)
        with file._closed_on_failure():
            with suppress(OSError):
                if file.path.is_file():
                    file._lock.take()
            last = backups.listed(file.path)[:1]
            campaign = file._load()
        if last and last[0].reason == "mine":
            file.warning = Phrase(
                "Another program changed this file during the last session. "
                "What was played then is not in it, but among its backups: gm-console restore {file}",
                file=file.path.name,
            )
        file.live_status.clear()
        return file, campaign

    @classmethod
    def create(cls, path: Path, campaign: Campaign, after: "CampaignFile | None" = None) -> "CampaignFile":
        """Saves the campaign in a new file, and never overwrites one.

        `after` is the file that play is moving from. Any tables that the user added to it by hand are carried over.
        """
        check_name(path)
        file = cls(path)
        if after:
            file.evening, file._database.storage.foreign = after.evening, after._database.storage.foreign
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
        """Replaces the file with a backup, if the backup loads.

        Returns the backup made of the replaced file, if any.
        """
        file, source = cls(path), Database(Disk(backup))
        campaign = source.load()
        # An older backup goes back in its own format, so that the gm-console that wrote it can open it again.
        if source.storage.outdated:
            file_bytes = FileBytes(shared_volumes.original_file(backup, source.disk.held.rest))
        else:
            file_bytes = source.serialize(campaign)
        with file._closed_on_failure(), atomic.writing(file.path):
            file._lock.take()
            kept = None
            if file.path.exists():
                kept = backups.keep(file.path, FileBytes(file.path.read_bytes()), "replaced")
            atomic.write(file.path, *file_bytes.chunks, like=file.path if kept else backup)
        file.close()
        return kept

    @property
    def outdated(self) -> bool:
        """Whether the file is still of an older format."""
        return self._original is not None

    def save(self, campaign: Campaign) -> None:
        """Writes the campaign to disk. If this raises a Refusal, the old file is intact."""
        with atomic.writing(self.path):
            self._lock.take()
            if self._original:
                backups.keep_if_changed(self.path, self._original, "original")
            try:
                self._database.save(campaign)
            except FileChangedError:
                raise ChangedOutsideError(self.path, self._write_rescue(campaign)) from None
        self._last_saved, self._original, self._rescue = self._database.disk.held, None, None

    def keep_undone(self, campaign: Campaign) -> None:
        """Backs up the campaign as it was before a long undo.

        A failure is ignored here, since opening the file or the next save reports the same fault.
        """
        with suppress(OSError, Refusal):
            self._lock.take()
            backups.keep(self.path, self._database.serialize(campaign), "undone")

    def changed_outside(self) -> bool:
        """Returns whether another program has changed the file.

        The check is cheap enough to repeat often. A file that cannot be read counts as unchanged, since the next save
        checks again.
        """
        with suppress(OSError):
            return self._database.disk.was_touched() and self._database.disk.differs()
        return False

    def set_theirs_aside(self) -> None:
        """Backs up the version of the file that another program wrote, so that the next save may overwrite it."""
        disk = self._database.disk
        with atomic.writing(self.path):
            self._lock.take()
            if disk.differs():
                theirs = FileBytes(read_bytes(self.path))
                backups.keep(self.path, theirs, "theirs")
                disk.held = theirs

    def reload(self, mine: Campaign) -> Campaign:
        """Backs up the campaign in memory, and returns the one that is now in the file."""
        with atomic.writing(self.path):
            self._lock.take()
            self._write_rescue(mine)
        return self._load()

    def close(self) -> None:
        """Backs up the last save, in case the file is damaged before it is next opened, and releases the lock."""
        try:
            # During a conflict, the rescue backup already holds a later version than the last save.
            if self._last_saved and not self._rescue:
                with suppress(OSError):
                    backups.keep_if_changed(self.path, self._last_saved, "evening" if self.evening else "closed")
            self.live_status.post(None)
            self.live_status.post_unsaved(False)
        finally:
            self._last_saved = None
            self._lock.release()

    def _load(self) -> Campaign:
        database = Database(Disk(self.path))
        campaign = database.load()
        self._database, self._rescue, self._last_saved = database, None, None
        self._original = database.disk.held if database.storage.outdated else None
        database.storage.find_volumes()
        try:
            # The backup takes the file's date, so that an evening that was never closed is listed under its own day.
            self.left = datetime.fromtimestamp(self.path.stat().st_mtime)
            reason: backups.Reason = "original" if self._original else "opened"
            backups.keep_if_changed(self.path, self._original or database.disk.held, reason, self.left)
        except OSError as error:
            folder, cause = backups_of(self.path), atomic.cause(error)
            self.warning = Phrase("No backup could be made in {folder}: {cause}.", folder=folder, cause=cause)
        return campaign

    def _write_rescue(self, campaign: Campaign) -> Path:
        """Backs up the campaign in memory during a conflict. The same backup is rewritten until the conflict ends."""
        file_bytes = self._database.serialize(campaign)
        if self._rescue and self._rescue.exists():
            backups.write(self.path, self._rescue, file_bytes)
        else:
            self._rescue = backups.keep(self.path, file_bytes, "mine")
        return self._rescue

    @contextmanager
    def _closed_on_failure(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self.close()
            raise
