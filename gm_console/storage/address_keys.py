"""The secret key in the address of a campaign's web page for players.

It is kept with the preferences and not in the campaign file, so that a copy of the campaign does not give it away.
"""

import os
import re
from contextlib import suppress
from pathlib import Path

from gm_console.model.refusal import Refusal
from gm_console.storage import atomic
from gm_console.storage.preferences import home

# A key may have to be typed with a television's remote control, so it has no capitals, and no l, 1, o or 0.
# Sixteen of these characters give 80 bits.
_ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789"
_LENGTH = 16
_KEY = re.compile(f"[{_ALPHABET}]{{{_LENGTH}}}")


def key_of(campaign: Path) -> str:
    """Returns the campaign's key, and makes one if it has none."""
    return _stored(campaign) or renew(campaign)


def renew(campaign: Path) -> str:
    """Gives the campaign a new key, and returns it."""
    import secrets  # It is slow to load, and every launch imports this module.

    key = "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))
    _store(campaign, key)
    return key


def carry_over(old: Path, new: Path) -> None:
    """Lets players keep their address when play goes on in another file. If that fails, they get a new one."""
    forget(new)
    if key := _stored(old):
        with suppress(Refusal):
            _store(new, key)


def forget(campaign: Path) -> None:
    """Drops the key of a file, so that a new campaign of the same name is not shown to the old one's players."""
    with suppress(OSError):
        _file(campaign).unlink()


def _file(campaign: Path) -> Path:
    import hashlib  # It is slow to load, and every launch imports this module.

    return home() / "keys" / hashlib.sha256(os.fsencode(campaign)).hexdigest()


def _stored(campaign: Path) -> str | None:
    try:
        key = _file(campaign).read_text("ascii")
    except (OSError, ValueError):
        return None
    return key if _KEY.fullmatch(key) else None


def _store(campaign: Path, key: str) -> None:
    file = _file(campaign)
    with atomic.writing(file):
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        atomic.write(file, key.encode())
