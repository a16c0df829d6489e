"""Copies of a campaign, in a folder beside it."""

from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from gm_console.storage import atomic

LATEST = 10
DAYS = 30
_STAMP = "%Y-%m-%d_%H-%M-%S_%f"

Reason = Literal["opened", "closed", "replaced", "theirs", "mine"]
# The others may be the only copy of a version, so they are never pruned.
_ROUTINE = ("opened", "closed")


class Backup(NamedTuple):
    made: datetime
    reason: Reason
    path: Path


def folder(path: Path) -> Path:
    return path.parent / f"{path.name}.backups"


def listed(path: Path) -> list[Backup]:
    """Newest first."""
    found = []
    for reason in get_args(Reason):
        with suppress(OSError):
            for file in folder(path).glob(f"*.{reason}.json"):
                with suppress(ValueError):
                    found.append(Backup(datetime.strptime(file.name.partition(".")[0], _STAMP), reason, file))
    return sorted(found, reverse=True)


def keep(path: Path, data: bytes, reason: Reason) -> Path:
    """The caller holds the campaign's lock, so a temporary file here was left by a crash."""
    folder(path).mkdir(exist_ok=True)
    for leftover in folder(path).glob(".*.json.tmp"):
        with suppress(OSError):
            leftover.unlink()
    copy = folder(path) / f"{_next_stamp(path):{_STAMP}}.{reason}.json"
    atomic.write(copy, data, like=path)
    return copy


def _next_stamp(path: Path) -> datetime:
    """Copies stay in order when the clock goes back some hours, as it does in autumn or on a journey."""
    now = datetime.now()
    others = (backup.made for backup in listed(path) if backup.made < now + timedelta(days=1))
    return max([now, *(made + timedelta(microseconds=1) for made in others)])


def keep_if_changed(path: Path, data: bytes, reason: Reason = "opened") -> None:
    """Then only the latest copies stay, and the first of each recent day."""
    routine = [backup for backup in listed(path) if backup.reason in _ROUTINE]
    if routine and routine[0].path.stat().st_size == len(data) and routine[0].path.read_bytes() == data:
        return
    keep(path, data, reason)
    oldest = datetime.now() - timedelta(days=DAYS)
    daily = {backup.made.date(): backup for backup in routine if backup.made > oldest}
    for backup in routine[LATEST - 1 :]:
        if backup not in daily.values():
            backup.path.unlink()
