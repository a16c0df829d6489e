"""What the console tells the players' screen that is no part of the campaign. Losing it costs nothing.

It lies among the preferences, which no sync client watches, and which can be written when the campaign's folder cannot.
"""

import os
import zlib
from contextlib import suppress
from pathlib import Path

import msgspec

from gm_console.public.view import Split
from gm_console.storage.preferences import home


class LiveMessage(msgspec.Struct, frozen=True):
    """The odds of a split that is being chosen, or the file in which play goes on."""

    split: Split | None = None
    moved_to: bytes | None = None


class LiveStatus:
    def __init__(self, campaign: Path) -> None:
        self.path = home() / "live" / f"{zlib.crc32(os.fsencode(campaign)):08x}.json"
        self._posted: Split | None = None

    def post(self, split: Split | None) -> None:
        if split != self._posted:
            self._posted = split
            self._write(LiveMessage(split)) if split else self.clear()

    def forward(self, campaign: Path) -> None:
        self._write(LiveMessage(moved_to=os.fsencode(campaign)))

    def clear(self) -> None:
        with suppress(OSError):
            self.path.unlink()

    def read(self) -> LiveMessage | None:
        """None if it cannot be read just now."""
        try:
            return msgspec.json.decode(self.path.read_bytes(), type=LiveMessage)
        except FileNotFoundError:
            return LiveMessage()
        except (OSError, ValueError, msgspec.MsgspecError):
            return None

    def _write(self, notice: LiveMessage) -> None:
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.write_bytes(msgspec.json.encode(notice))
