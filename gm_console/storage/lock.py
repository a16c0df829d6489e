"""One writer at a time. The system frees the lock when its process ends, however it ends."""

import errno
import os
import socket
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from gm_console.model.refusal import Refusal


class Lock:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = FileLock(path.parent / f"{path.name}.lock", thread_local=False)
        # Apart from the lock file, which Windows lets nobody else read.
        self._holder = path.parent / f"{path.name}.holder"

    @property
    def is_held(self) -> bool:
        return self._lock.is_locked

    def take(self) -> None:
        """Raises OSError if the lock file cannot be made."""
        if self.is_held:
            return
        # The lock library would create missing folders.
        if not self._path.parent.is_dir():
            raise FileNotFoundError(errno.ENOENT, "no such folder")
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            raise Refusal(
                "{file} is open in another gm-console{holder:? (|)}. Close that one first; "
                "“show” and “players” work meanwhile.",
                file=self._path,
                holder=self._held_by(),
            ) from None
        with suppress(OSError):
            # Made anew, so that a link that came with a shared folder is never written through.
            self._holder.unlink(missing_ok=True)
            with self._holder.open("x", encoding="utf-8", errors="replace") as note:
                note.write(f"pid {os.getpid()}, {socket.gethostname()}, {datetime.now():%Y-%m-%d %H:%M}")

    def _held_by(self) -> str:
        try:
            return self._holder.read_text("utf-8", "replace")[:200]
        except OSError:
            return ""

    def release(self) -> None:
        if self.is_held:
            with suppress(OSError):
                self._holder.unlink()
            self._lock.release()
