"""Following a campaign that a console is playing, for the players' screen."""

import os
import time
from contextlib import suppress
from pathlib import Path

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
# A console that was killed cannot take its odds down.
_SPLIT_SECONDS = 300


class Follower:
    """Asking costs a look at the file's times, unless it has changed."""

    def __init__(self, path: Path) -> None:
        self._follow(real(path))

    def _follow(self, path: Path) -> None:
        self.path = path
        self._shown: Signature | None = None
        self._failed: Signature | None = None
        self._retry_at = 0.0
        self._live_status = LiveStatus(path)
        # What was posted before anyone was looking is old news.
        self._heard = signature(self._live_status.path)
        self._split: Split | None = None
        self._split_ends = 0.0

    def campaign(self) -> Campaign | None:
        """The world, the creatures and the journal. None if they are as last time, or cannot be read just now."""
        self._listen()
        seen = signature(self.path)
        if seen == self._shown or (seen == self._failed and time.monotonic() < self._retry_at):
            return None
        with suppress(Refusal):
            campaign = Database(Disk(self.path)).load(_LEFT_OUT)
            self._shown = seen
            return campaign
        self._failed, self._retry_at = seen, time.monotonic() + _RETRY_SECONDS
        return None

    def split(self) -> Split | None:
        self._listen()
        return self._split if time.monotonic() < self._split_ends else None

    def _listen(self) -> None:
        seen = signature(self._live_status.path)
        if seen != self._heard and (notice := self._live_status.read()):
            self._heard, self._split, self._split_ends = seen, notice.split, time.monotonic() + _SPLIT_SECONDS
            if notice.moved_to:
                self._follow(Path(os.fsdecode(notice.moved_to)))
