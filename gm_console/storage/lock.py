"""The lock that lets only one process write a campaign. The system frees it when the process ends, however it ends.

Some network and virtual disks have no such locks. There the lock is a file that exists while it is held, and the lock
library removes the file if the process that made it on this computer has ended.
"""

import errno
import os
import socket
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from filelock import BaseFileLock, FileLock, SoftFileLock, Timeout

from gm_console.model.refusal import Refusal

_NO_LOCKS = (errno.ENOTSUP, errno.EOPNOTSUPP, errno.ENOLCK, errno.ENOSYS)


class Lock:
    def __init__(self, path: Path) -> None:
        self._path = path
        # The library's own fallback is off: it covers only one of the errors in _NO_LOCKS, and prints a warning.
        self._lock: BaseFileLock = FileLock(
            path.parent / f"{path.name}.lock", thread_local=False, fallback_to_soft=False
        )
        # The holder's details go in a separate file, because Windows lets no other process read the lock file.
        self._holder_file = path.parent / f"{path.name}.holder"

    @property
    def is_held(self) -> bool:
        return self._lock.is_locked

    def take(self) -> None:
        """Takes the lock. Raises a Refusal if another process has it, and OSError if the lock file cannot be made."""
        if self.is_held:
            return
        # The lock library would create missing folders.
        if not self._path.parent.is_dir():
            raise FileNotFoundError(errno.ENOENT, "no such folder")
        try:
            self._acquire()
        except Timeout:
            raise self._held_by_another() from None
        with suppress(OSError):
            # The file is deleted first, so that a symbolic link in a shared folder is never written through.
            self._holder_file.unlink(missing_ok=True)
            with self._holder_file.open("x", encoding="utf-8", errors="replace") as note:
                note.write(f"pid {os.getpid()}, {socket.gethostname()}, {datetime.now():%Y-%m-%d %H:%M}")

    def _acquire(self) -> None:
        try:
            self._lock.acquire(blocking=False)
        except OSError as error:
            if error.errno not in _NO_LOCKS:
                raise
            # This lock needs another name, because the system's lock leaves its file behind when released.
            self._lock = SoftFileLock(self._path.parent / f"{self._path.name}.open.lock", thread_local=False)
            self._lock.acquire(blocking=False)

    def _held_by_another(self) -> Refusal:
        if isinstance(self._lock, SoftFileLock):
            return Refusal(
                "{file} is open in another gm-console{holder:? (|)}. Close that one first. "
                "If it is no longer running, delete {lock}.",
                file=self._path,
                holder=self._held_by(),
                lock=Path(self._lock.lock_file),
            )
        return Refusal(
            "{file} is open in another gm-console{holder:? (|)}. Close that one first; "
            "“show” and “players” work meanwhile.",
            file=self._path,
            holder=self._held_by(),
        )

    def _held_by(self) -> str:
        try:
            return self._holder_file.read_text("utf-8", "replace")[:200]
        except OSError:
            return ""

    def release(self) -> None:
        if self.is_held:
            with suppress(OSError):
                self._holder_file.unlink()
            self._lock.release()
