"""Reading a campaign file again whenever the console saves it, for the players' screen."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gm_console.model.campaign import Campaign
from gm_console.model.refusal import Refusal
from gm_console.model.state import COLLECTIONS
from gm_console.public.view import Split
from gm_console.storage.database import Database
from gm_console.storage.disk import Disk, Signature, signature
from gm_console.storage.live_status import LiveStatus
from gm_console.storage.paths import real

_LEFT_OUT = {*COLLECTIONS, "history", "redo"} - {"creatures"}
_RETRY_SECONDS = 0.5
# The odds of a spell expire after this long, because a console that was killed cannot withdraw them.
_SPLIT_SECONDS = 300


class _Failure(NamedTuple):
    """The last try to load the file failed. While the file keeps this `signature`, the next waits until `retry_at`."""

    signature: Signature | None
    retry_at: float


class Follower:
    """Polls a campaign file and its live status. While they are unchanged, a poll only reads their timestamps."""

    def __init__(self, path: Path) -> None:
        self._follow(real(path))

    def _follow(self, path: Path) -> None:
        self.path = path
        self._loaded_signature: Signature | None = None
        self._failure: _Failure | None = None
        self._live_status = LiveStatus(path)
        # A live status that was written before following began is ignored.
        self._status_signature = signature(self._live_status.path)
        self._split: Split | None = None
        self._split_ends = 0.0
        self._unsaved = False

    @property
    def is_behind(self) -> bool:
        """Whether the last campaign read may be out of date, because the file no longer loads or cannot be saved."""
        return self._unsaved or self._failure is not None

    def campaign(self) -> Campaign | None:
        """Returns the campaign with only its world, creatures and journal, or None if it is unchanged or unreadable."""
        self._read_live_status()
        current = signature(self.path)
        if not self._failure and current == self._loaded_signature:
            return None
        if self._failure and current == self._failure.signature and time.monotonic() < self._failure.retry_at:
            return None
        with suppress(Refusal):
            campaign = Database(Disk(self.path)).load(_LEFT_OUT)
            self._loaded_signature, self._failure = current, None
            return campaign
        self._failure = _Failure(current, time.monotonic() + _RETRY_SECONDS)
        return None

    def split(self) -> Split | None:
        """Returns the Dispari spell whose dice a player is dividing right now, with its odds, or None."""
        self._read_live_status()
        return self._split if time.monotonic() < self._split_ends else None

    def _read_live_status(self) -> None:
        """Reads the live status if it has changed, and switches to another file if play has moved there."""
        current = signature(self._live_status.path)
        if current != self._status_signature and (message := self._live_status.read()):
            self._status_signature = current
            self._split, self._split_ends = message.split, time.monotonic() + _SPLIT_SECONDS
            self._unsaved = message.unsaved
            if message.moved_to:
                self._follow(Path(os.fsdecode(message.moved_to)))
