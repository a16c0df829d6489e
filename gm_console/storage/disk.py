"""The bytes of one campaign on its disk: never half written, and never written over someone else's change."""

import os
from pathlib import Path

from gm_console.model import limits
from gm_console.model.refusal import Refusal
from gm_console.storage import atomic
from gm_console.storage.serializer import FileBytes

Signature = tuple[int, int, int, int]


class OvertakenError(Exception):
    """The file no longer holds what was last read or written."""


def signature(path: Path) -> Signature | None:
    """Changes whenever the file does. None if it is not there."""
    try:
        seen = path.stat()
    except OSError:
        return None
    return seen.st_ino, seen.st_size, seen.st_mtime_ns, seen.st_ctime_ns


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
    """`held` is what the file held when it was last read or written."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.held = FileBytes(b"")
        self._signature: Signature | None = None

    def read(self) -> bytes:
        seen, data = signature(self.path), read_bytes(self.path)
        self.held, self._signature = FileBytes(data), seen
        return data

    def write(self, image: FileBytes) -> None:
        """Raises OSError or OvertakenError, and then the old file is whole."""
        _check_size(self.path, image.size)
        atomic.check_writable(self.path)
        # The bytes are compared last of all: writing takes a while, and some disks keep coarse times.
        atomic.write(self.path, *image.chunks, last_look=self._check_unchanged)
        self.held, self._signature = image, signature(self.path)

    def was_touched(self) -> bool:
        return signature(self.path) != self._signature

    def differs(self) -> bool:
        """A file that was only touched, or that is gone, has nothing to lose."""
        # A quick edit can hide behind coarse times, but nobody makes one inside a packed volume.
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
            raise OvertakenError
