"""The bytes of one campaign on its disk: never half written, and never written over someone else's change."""

import os
from contextlib import suppress
from pathlib import Path
from threading import Thread

from gm_console.model import limits
from gm_console.model.refusal import Refusal
from gm_console.storage import atomic
from gm_console.storage.image import Image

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


class _HeadStart:
    """The next save's temporary file, which gets the old volumes while the master is doing something else."""

    def __init__(self, path: Path, image: Image) -> None:
        self._volumes = image.volumes
        self._draft: atomic.Draft | None = None
        self._writer = Thread(target=self._write, args=(path, image), daemon=True)
        self._writer.start()

    def _write(self, path: Path, image: Image) -> None:
        """The save itself meets any fault again, and tells of it."""
        with suppress(OSError):
            draft = atomic.Draft(path)
            draft.add(image.head)
            self._draft = draft

    def take(self, image: Image | None) -> atomic.Draft | None:
        """The draft, if it is how `image` begins. Otherwise it is thrown away."""
        self._writer.join()
        if self._draft and not (image and image.volumes == self._volumes and self._draft.is_intact()):
            self._draft.discard()
            return None
        return self._draft


class Disk:
    """`held` is what the file held when it was last read or written."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.held = Image(b"")
        self._signature: Signature | None = None
        self._head_start: _HeadStart | None = None

    def read(self) -> bytes:
        seen, data = signature(self.path), read_bytes(self.path)
        self.held, self._signature = Image(data), seen
        return data

    def write(self, image: Image) -> None:
        """Raises OSError or OvertakenError, and then the old file is whole."""
        _check_size(self.path, image.size)
        atomic.check_writable(self.path)
        draft = self._take_head_start(image)
        chunks = [image.rest] if draft else image.chunks
        draft = draft or atomic.Draft(self.path)
        draft.add(chunks)
        # The bytes are compared last of all: writing takes a while, and some disks keep coarse times.
        draft.finish(last_look=self._check_unchanged)
        self.held, self._signature = image, signature(self.path)

    def get_ready(self) -> None:
        """Begins the next save now, so that it takes no longer in the tenth year than on the first night."""
        if self.held.volumes and not self._head_start:
            self._head_start = _HeadStart(self.path, self.held)

    def close(self) -> None:
        self._take_head_start(None)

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

    def _take_head_start(self, image: Image | None) -> atomic.Draft | None:
        head_start, self._head_start = self._head_start, None
        return head_start.take(image) if head_start else None
