"""Making, listing and pruning the backups of a campaign, which are kept in a folder beside it."""

import re
from collections.abc import Callable, Hashable
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple, cast, get_args

from gm_console.storage import atomic, paths, shared_volumes
from gm_console.storage.serializer import FileBytes

LATEST = 10
DAYS = 30
_STAMP = "%Y-%m-%d_%H-%M-%S_%f"

Reason = Literal["evening", "opened", "closed", "undone", "original", "replaced", "theirs", "mine"]
_NAME = re.compile(rf"([-\d]+)_(\d+)-(\d+)-(\d+)_(\d+)\.({'|'.join(get_args(Reason))})\.json")
# These backups hold the campaign as a console left it. An "opened" backup is made only if the last console made none on
# closing, as when it was killed.
_AS_LEFT = ("evening", "opened", "closed", "original", "mine")
# Each family is pruned separately, so that many small commands never push out an evening's backup. Backups with any
# other reason are never pruned.
_FAMILIES = (("evening", "opened"), ("closed",), ("undone",))


class Backup(NamedTuple):
    made: datetime
    reason: Reason
    path: Path


def listed(path: Path) -> list[Backup]:
    """Returns the backups of the campaign at `path`, newest first."""
    found = []
    with suppress(OSError):
        for file in paths.backups_of(path).iterdir():
            if name := _NAME.fullmatch(file.name):
                with suppress(ValueError):
                    made = datetime.fromisoformat(name.expand(r"\1T\2:\3:\4.\5"))
                    found.append(Backup(made, cast(Reason, name[6]), file))
    return sorted(found, reverse=True)


def keep(path: Path, file_bytes: FileBytes, reason: Reason, made: datetime | None = None) -> Path:
    """Makes a new backup, prunes the old ones, and returns the new one's path.

    The caller must hold the campaign's lock.
    """
    folder = paths.backups_of(path)
    folder.mkdir(exist_ok=True)
    # With the lock held, any temporary file here was left by a crash.
    for leftover in folder.rglob(".*.tmp"):
        with suppress(OSError):
            leftover.unlink()
    copy = folder / f"{_next_stamp(path, made or datetime.now()):{_STAMP}}.{reason}.json"
    write(path, copy, file_bytes)
    _prune(path)
    return copy


def write(path: Path, copy: Path, file_bytes: FileBytes) -> None:
    """Writes the backup file `copy` for the campaign at `path`, with its old journal in the shared volumes."""
    shared_volumes.put(path, file_bytes)
    atomic.write(copy, shared_volumes.without_volumes(file_bytes), like=path)


def keep_if_changed(path: Path, file_bytes: FileBytes, reason: Reason, made: datetime | None = None) -> None:
    """Makes a backup, unless the newest comparable one holds the same bytes.

    An "original" backup is never pruned, so it is compared only with other originals.
    """
    comparable = ("original",) if reason == "original" else _AS_LEFT
    newest = next((backup.path for backup in listed(path) if backup.reason in comparable), None)
    data = shared_volumes.without_volumes(file_bytes)
    if not (newest and newest.stat().st_size == len(data) and newest.read_bytes() == data):
        keep(path, file_bytes, reason, made)


def _next_stamp(path: Path, made: datetime) -> datetime:
    """Returns the time to put in a new backup's name: `made`, or just after the newest backup if that is later.

    Backups then stay in order when the clock goes back some hours, as it does in autumn or on a journey.
    """
    now = datetime.now()
    others = (backup.made for backup in listed(path) if backup.made < now + timedelta(days=1))
    return max([min(made, now), *(other + timedelta(microseconds=1) for other in others)])


def _prune(path: Path) -> None:
    """Deletes old backups, treating each group of reasons in `_FAMILIES` separately.

    It keeps the LATEST newest, the first and last of each of the last DAYS days, and the last of every month. Only days
    that have a backup are counted, so a long break deletes nothing.
    """
    found = listed(path)
    for reasons in _FAMILIES:
        family = [backup for backup in found if backup.reason in reasons]
        days = _grouped(family, lambda backup: backup.made.date())[:DAYS]
        months = _grouped(family, lambda backup: (backup.made.year, backup.made.month))
        spared = {*family[:LATEST], *(day[0] for day in days), *(day[-1] for day in days), *(m[0] for m in months)}
        for backup in set(family) - spared:
            with suppress(OSError):
                backup.path.unlink()


def _grouped(backups: list[Backup], key: Callable[[Backup], Hashable]) -> list[list[Backup]]:
    return [list(group) for _, group in groupby(backups, key)]
