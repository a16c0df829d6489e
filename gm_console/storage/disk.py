"""Reading and writing a campaign file's bytes. A write is atomic, and never overwrites another program's change."""

import os
from pathlib import Path

from gm_console.model import limits
from gm_console.model.refusal import Refusal
from gm_console.storage import atomic
from gm_console.storage.serializer import FileBytes

Signature = tuple[int, int, int, int]


class FileChangedError(Exception):
    """Another program has changed the file since it was last read or written."""


def signature(path: Path) -> Signature | None:
    """Returns the file's inode, size and times, which change when the file does, or None if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def read_bytes(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise Refusal("{file} is a folder or a device, not a file.", file=path)
        _check_size(path, path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise Refusal("{file} cannot be read: {cause}.", file=path, cause=atomic.cause(error)) from None


def _check_size(path: Path, size: int) -> None:
    if size > limits.FILE_BYTES:
        raise Refusal(
            "{file} is past the limit of {limit} MB for a campaign.", file=path, limit=limits.FILE_BYTES // 10**6
        )


class Disk:
    """One campaign file. `held` is the content that it had when it was last read or written here."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.held = FileBytes(b"")
        self._signature: Signature | None = None

    def read(self) -> bytes:
        status, data = signature(self.path), read_bytes(self.path)
        self.held, self._signature = FileBytes(data), status
        return data

    def write(self, file_bytes: FileBytes) -> None:
        """Writes `file_bytes` over the file. If this raises OSError or FileChangedError, the old file is intact."""
        _check_size(self.path, file_bytes.size)
        atomic.check_writable(self.path)
        # The file is compared just before the rename, since it could change while the temporary file is written.
        atomic.write(self.path, *file_bytes.chunks, last_look=self._check_unchanged)
        self.held, self._signature = file_bytes, signature(self.path)

    def was_touched(self) -> bool:
        """Returns whether the file's signature has changed. Its content may still be the same."""
        return signature(self.path) != self._signature

    def differs(self) -> bool:
        """Returns whether the file's content differs from `held`.

        A missing file does not, as it has nothing to lose.
        """
        # Coarse timestamps can hide a quick edit, so even an untouched file is compared. Its packed journal volumes are
        # skipped, since nobody edits those by hand.
        chunks = self.held.chunks if self.was_touched() else [self.held.rest]
        try:
            with self.path.open("rb") as file:
                if os.fstat(file.fileno()).st_size != self.held.size:
                    return True
                file.seek(-sum(map(len, chunks)), os.SEEK_END)
                return any(file.read(len(chunk)) != bytes(chunk) for chunk in chunks)
        except FileNotFoundError:
            return False

    def _check_unchanged(self) -> None:
        if self.differs():
            raise FileChangedError
