"""The bytes of one campaign on its disk: never half written, and never written over someone else's change."""

import os
from contextlib import ExitStack, suppress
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
    """The next save's temporary file, which gets the old volumes while the master is doing something else.

    Freeing a large file is slow too. So the file that is to be replaced is held open, and the next head start lets go.
    """

    def __init__(self, path: Path, image: Image, previous: "_HeadStart | None") -> None:
        self._volumes = image.volumes
        self._draft: atomic.Draft | None = None
        self._held_open = ExitStack()
        self._writer = Thread(target=self._write, args=(path, image, previous), daemon=True)
        self._writer.start()
        self.taken = False

    def let_go(self) -> None:
        self._held_open.close()

    def _write(self, path: Path, image: Image, previous: "_HeadStart | None") -> None:
        """The save itself meets any fault again, and tells of it."""
        with suppress(OSError):
            if previous:
                previous.let_go()
            # Windows does not replace a file that is open.
            if os.name == "posix":
                self._held_open.enter_context(path.open("rb"))
            draft = atomic.Draft(path)
            draft.add(image.head)
            self._draft = draft

    def take(self, image: Image | None) -> atomic.Draft | None:
        """The draft, if it is how `image` begins. Otherwise it is thrown away."""
        self._writer.join()
        draft, self._draft, self.taken = self._draft, None, True
        if draft and not (image and image.volumes == self._volumes and draft.is_intact()):
            draft.discard()
            return None
        return draft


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
        draft = self._head_start.take(image) if self._head_start else None
        chunks = [image.rest] if draft else image.chunks
        draft = draft or atomic.Draft(self.path)
        draft.add(chunks)
        # The bytes are compared last of all: writing takes a while, and some disks keep coarse times.
        draft.finish(last_look=self._check_unchanged)
        self.held, self._signature = image, signature(self.path)

    def get_ready(self) -> None:
        """Begins the next save now, so that it takes no longer in the tenth year than on the first night."""
        if self.held.volumes and (not self._head_start or self._head_start.taken):
            self._head_start = _HeadStart(self.path, self.held, self._head_start)

    def close(self) -> None:
        if self._head_start:
            self._head_start.take(None)
            self._head_start.let_go()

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
