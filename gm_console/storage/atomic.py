"""Atomic writes, which leave either the old file or the new one after a crash, and the wording of disk errors."""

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
_RETRY_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2)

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
    """Returns the reason for a disk error, in words that can be translated if it is a common one."""
    return Phrase(_CAUSES[error.errno]) if error.errno in _CAUSES else error.strerror or str(error)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns an OSError raised in the block into a Refusal that names the file and the cause."""
    try:
        yield
    except OSError as error:
        raise Refusal("{file} cannot be written: {cause}.", file=path, cause=cause(error)) from None


def check_writable(path: Path) -> None:
    """Raises PermissionError for a read-only file, which an atomic write would otherwise replace regardless."""
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "read-only")


def write(
    path: Path, *chunks: bytes | memoryview, like: Path | None = None, last_look: Callable[[], None] = lambda: None
) -> None:
    """Writes the chunks to a temporary file, and then renames it over `path`.

    The file keeps its permissions, or takes those of the file `like`. `last_look` is called just before the rename, and
    can stop it by raising.
    """
    # The name is fixed, so that the next write removes a temporary file left by a killed process.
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


def _copy_permissions(source: Path, path: Path) -> None:
    """Copies the mode and the owner where possible: the source may be gone, or the disk may have no permissions."""
    with suppress(OSError):
        status, own = source.stat(), path.stat()
        if (status.st_mode | stat.S_IWUSR, status.st_uid, status.st_gid) == (own.st_mode, own.st_uid, own.st_gid):
            return
        # Windows would never let a read-only copy be replaced or pruned.
        path.chmod(stat.S_IMODE(status.st_mode) | stat.S_IWUSR)
        if hasattr(os, "chown"):
            # The group first: any of its members may set it, while only root may set the owner.
            os.chown(path, -1, status.st_gid)
            os.chown(path, status.st_uid, -1)


def _replace(temporary: Path, path: Path, last_look: Callable[[], None]) -> None:
    """Renames the temporary file over `path`, and tries again for a moment if another program holds the file."""
    for pause in (*_RETRY_PAUSES, None):
        try:
            last_look()
            temporary.replace(path)
            return
        except PermissionError:
            if pause is None:
                raise
            time.sleep(pause)


def _sync(descriptor: int) -> None:
    """Forces a file's data onto the disk.

    On macOS, fsync leaves the data in the drive's cache, so F_FULLFSYNC is tried first. Network disks lack it.
    """
    if sys.platform != "win32" and hasattr(fcntl, "F_FULLFSYNC"):
        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
        except OSError as error:
            if error.errno not in (errno.ENOTSUP, errno.ENOTTY, errno.EINVAL):
                raise
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    """Makes a rename survive a power cut. Windows cannot open a folder, so nothing is done there."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
