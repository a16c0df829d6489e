"""Writing a file so that a crash leaves the old one or the new one, whole."""

import errno
import os
import stat
import time
from contextlib import suppress
from pathlib import Path

from gm_console.model.refusal import N_, Phrase

# Windows scanners and sync clients hold a file for a moment after each write.
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2)

_CAUSES = {
    errno.ENOSPC: N_("the disk is full"),
    errno.EROFS: N_("the disk is read-only"),
    errno.EACCES: N_("it is read-only, off limits, or held by another program"),
    errno.EPERM: N_("it is read-only, off limits, or held by another program"),
    errno.ENOENT: N_("there is no such file or folder"),
    errno.EISDIR: N_("it is a folder"),
}


def cause(error: OSError) -> Phrase | str:
    return Phrase(_CAUSES[error.errno]) if error.errno in _CAUSES else error.strerror or str(error)


def write(path: Path, data: bytes, like: Path | None = None) -> None:
    """The file keeps its permissions, or takes those of the file it is `like`."""
    # A fixed name, so that what a killed process left is cleared by the next write.
    temporary = path.with_name(f".{path.name}.tmp")
    model = like or path
    mode = stat.S_IMODE(model.stat().st_mode) if model.exists() else None
    try:
        temporary.unlink(missing_ok=True)
        with temporary.open("xb") as file:
            if mode is not None:
                # Some file systems, such as a memory stick's, have no permissions to set.
                with suppress(PermissionError):
                    temporary.chmod(mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(temporary, path)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(path.parent)


def _replace(temporary: Path, path: Path) -> None:
    for pause in _PAUSES:
        try:
            temporary.replace(path)
            return
        except PermissionError:
            time.sleep(pause)
    temporary.replace(path)


def _sync_folder(folder: Path) -> None:
    """Makes the rename itself survive a power cut. Windows cannot open a folder, and needs no such step."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
