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
    """What the console has to tell the players' screen.

    `split` has the odds of a spell whose dice are being shared out. `unsaved` says that the last save failed, so that
    the file is behind the game. `moved_to` is the path of the file that play has moved to.
    """

    split: Split | None = None
    unsaved: bool = False
    moved_to: bytes | None = None


class LiveStatus:
    def __init__(self, campaign: Path) -> None:
        self.path = home() / "live" / f"{zlib.crc32(os.fsencode(campaign)):08x}.json"
        self._posted = LiveMessage()

    def post(self, split: Split | None) -> None:
        """Shows the odds of a spell on the players' screen, or removes them if `split` is None."""
        self._post(LiveMessage(split, self._posted.unsaved))

    def post_unsaved(self, unsaved: bool) -> None:
        self._post(LiveMessage(self._posted.split, unsaved))

    def _post(self, message: LiveMessage) -> None:
        if message != self._posted:
            self._posted = message
            if message == LiveMessage():
                self.clear()
            else:
                self._write(message)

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
