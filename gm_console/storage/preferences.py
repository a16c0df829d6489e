"""The preferences that are remembered between campaigns. Losing them does no harm, so errors are ignored."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from platformdirs import user_state_path

from gm_console.model.lexicon import Language
from gm_console.storage import atomic


class Preferences(msgspec.Struct, frozen=True):
    language: Language | None = None
    theme: str | None = None
    campaign: str | None = None


def home() -> Path:
    """Returns the folder of the preferences and the error log."""
    return Path(os.environ.get("GM_CONSOLE_HOME") or user_state_path("gm-console", appauthor=False))


def load() -> Preferences:
    try:
        return msgspec.json.decode((home() / "preferences.json").read_bytes(), type=Preferences)
    except (OSError, ValueError, msgspec.MsgspecError):
        return Preferences()


def remember(**changes: Any) -> None:
    before = load()
    after = msgspec.structs.replace(before, **changes)
    if after != before:
        with suppress(OSError, ValueError):
            home().mkdir(parents=True, exist_ok=True)
            atomic.write(home() / "preferences.json", msgspec.json.encode(after))
