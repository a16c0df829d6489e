"""Writing a file so that a crash leaves the old one or the new one, whole."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gm_console.model.refusal import N_, Phrase, Refusal

if sys.platform != "win32":
    import fcntl

# Windows scanners and sync clients hold a file for a moment after each write.
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2)

_CAUSES = {
    errno.ENOSPC: N_("the disk is full"),
    errno.EDQUOT: N_("the disk is full"),
    errno.EROFS: N_("the disk is read-only"),
    errno.EACCES: N_("it is read-only, off limits, or held by another program"),
    errno.EPERM: N_("it is read-only, off limits, or held by another program"),
    errno.ENOENT: N_("there is no such file or folder"),
    errno.ENOTDIR: N_("there is no such file or folder"),
    errno.ENAMETOOLONG: N_("its name is too long"),
    errno.EINVAL: N_("this disk does not allow such a name"),
    errno.EISDIR: N_("it is a folder"),
}


def cause(error: OSError) -> Phrase | str:
    return Phrase(_CAUSES[error.errno]) if error.errno in _CAUSES else error.strerror or str(error)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns a fault of the system into a refusal that names the file and the cause."""
    try:
        yield
    except OSError as error:
        raise Refusal("{file} cannot be written: {cause}.", file=path, cause=cause(error)) from None


def check_writable(path: Path) -> None:
    """Replacing needs only a writable folder, but a file marked read-only is meant to stay."""
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "read-only")


def write(
    path: Path, *chunks: bytes | memoryview, like: Path | None = None, last_look: Callable[[], None] = lambda: None
) -> None:
    """The file keeps its permissions, or takes those of the file that it is `like`.

    `last_look` runs just before the old file is replaced, and can stop that by raising.
    """
    # The name is fixed, so that what a killed process left is cleared by the next write.
    temporary = path.with_name(f".{path.name}.tmp")
    temporary.unlink(missing_ok=True)
    try:
        with temporary.open("xb") as file:
            _copy_permissions(like or path, temporary)
            for chunk in chunks:
                file.write(chunk)
            file.flush()
            _sync(file.fileno())
        _replace(temporary, path, last_look)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(path.parent)


def _copy_permissions(model: Path, path: Path) -> None:
    """As far as allowed: the model may be gone, and a memory stick has no permissions to set."""
    with suppress(OSError):
        seen = model.stat()
        # Windows would never let a read-only copy be replaced or pruned.
        path.chmod(stat.S_IMODE(seen.st_mode) | stat.S_IWUSR)
        if hasattr(os, "chown"):
            # The group first: any of its members may set it, while only root may set the owner.
            os.chown(path, -1, seen.st_gid)
            os.chown(path, seen.st_uid, -1)


def _replace(temporary: Path, path: Path, last_look: Callable[[], None]) -> None:
    for pause in (*_PAUSES, None):
        try:
            last_look()
            temporary.replace(path)
            return
        except PermissionError:
            if pause is None:
                raise
            time.sleep(pause)


def _sync(descriptor: int) -> None:
    """On macOS, fsync leaves the data in the drive's own cache. Network disks there have only fsync."""
    if sys.platform != "win32" and hasattr(fcntl, "F_FULLFSYNC"):
        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
        except OSError as error:
            if error.errno not in (errno.ENOTSUP, errno.ENOTTY, errno.EINVAL):
                raise
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    """Makes the rename itself survive a power cut. Windows cannot open a folder, and writes it out a moment later."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
