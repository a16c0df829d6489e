"""Copies of a campaign, in a folder beside it."""

from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import Literal, NamedTuple

from gm_console.storage import atomic

LATEST = 10
DAYS = 30
_STAMP = "%Y-%m-%d_%H-%M-%S_%f"

# Only the routine copies, made at opening, are ever pruned.
Reason = Literal["opened", "replaced", "theirs", "mine"]
_REASONS: tuple[Reason, ...] = ("opened", "replaced", "theirs", "mine")


class Backup(NamedTuple):
    made: datetime
    reason: Reason
    path: Path


def folder(path: Path) -> Path:
    return path.with_name(f"{path.name}.backups")


def listed(path: Path) -> list[Backup]:
    """Newest first."""
    found = []
    for reason in _REASONS:
        for file in folder(path).glob(f"*.{reason}.json"):
            with suppress(ValueError):
                found.append(Backup(datetime.strptime(file.name.partition(".")[0], _STAMP), reason, file))
    return sorted(found, reverse=True)


def keep(path: Path, data: bytes, reason: Reason) -> Path:
    folder(path).mkdir(exist_ok=True)
    copy = folder(path) / f"{datetime.now():{_STAMP}}.{reason}.json"
    atomic.write(copy, data, like=path)
    return copy


def keep_if_changed(path: Path, data: bytes) -> None:
    """Then only the latest copies stay, and the first of each recent day."""
    routine = [backup for backup in listed(path) if backup.reason == "opened"]
    if routine and routine[0].path.stat().st_size == len(data) and routine[0].path.read_bytes() == data:
        return
    keep(path, data, "opened")
    oldest = datetime.now() - timedelta(days=DAYS)
    daily = {backup.made.date(): backup for backup in routine if backup.made > oldest}
    for backup in routine[LATEST - 1 :]:
        if backup not in daily.values():
            backup.path.unlink()
