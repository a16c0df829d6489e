"""A small file through which the console tells the players' screen things that are not saved in the campaign.

The file is in the preferences folder, which no sync client watches and which is writable even when the campaign's
folder is not. Losing it does no harm, so errors are ignored.
"""

import os
import zlib
from contextlib import suppress
from pathlib import Path

import msgspec

from gm_console.public.view import Split
from gm_console.storage.preferences import home


class LiveMessage(msgspec.Struct, frozen=True):
    """Either the odds of a spell whose dice are being shared out, or the path of the file that play has moved to."""

    split: Split | None = None
    moved_to: bytes | None = None


class LiveStatus:
    def __init__(self, campaign: Path) -> None:
        self.path = home() / "live" / f"{zlib.crc32(os.fsencode(campaign)):08x}.json"
        self._posted: Split | None = None

    def post(self, split: Split | None) -> None:
        """Shows the odds of a spell on the players' screen, or removes them if `split` is None."""
        if split != self._posted:
            self._posted = split
            if split:
                self._write(LiveMessage(split))
            else:
                self.clear()

    def forward(self, campaign: Path) -> None:
        """Tells the players' screen to follow another campaign file."""
        self._write(LiveMessage(moved_to=os.fsencode(campaign)))

    def clear(self) -> None:
        with suppress(OSError):
            self.path.unlink()

    def read(self) -> LiveMessage | None:
        """Returns the message, which is empty if there is no file, or None if the file cannot be read just now."""
        try:
            return msgspec.json.decode(self.path.read_bytes(), type=LiveMessage)
        except FileNotFoundError:
            return LiveMessage()
        except (OSError, ValueError, msgspec.MsgspecError):
            return None

    def _write(self, message: LiveMessage) -> None:
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.write_bytes(msgspec.json.encode(message))
