"""File names as people type, paste or drop them, and the name of a campaign's backups folder."""

import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from gm_console.model.refusal import Refusal

_BACKUPS = ".backups"
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³]) *(\..*)?", re.IGNORECASE)
_QUOTED = re.compile(r"""(?:& )?(["'])(.*)\1""")
_FILE_URL = re.compile(r"file://(?:localhost)?(?:/(?=[A-Za-z]:))?(.*)")


def real(path: Path) -> Path:
    """Resolves symbolic links, so that every path to a file shares one lock, and a save never replaces a link."""
    return Path(os.path.realpath(path))


def backups_of(campaign: Path) -> Path:
    return campaign.parent / f"{campaign.name}{_BACKUPS}"


def is_backup(path: Path) -> bool:
    return real(path).parent.suffix == _BACKUPS


def check_name(path: Path) -> None:
    """Refuses a name that Windows reserves, such as `con`. It applies on every system, since files get copied."""
    if device := _DEVICE.fullmatch(path.name):
        raise Refusal(
            "Windows keeps the name “{name}” for a device, so no file can have it. Pick another.", name=device[1]
        )


def typed_path(text: str) -> Path:
    """Returns the path that the user meant.

    If a file has exactly that name, it is used. Otherwise the text is read as a file dragged into a terminal.
    """
    try:
        exact = _as_spelt_on_disk(Path(text))
        if os.name == "nt":
            check_name(exact)
        path = (
            exact if os.path.lexists(exact) else _as_spelt_on_disk(Path(_without_terminal_quoting(text)).expanduser())
        )
        with suppress(PermissionError):
            path.exists()
    except (OSError, RuntimeError, ValueError):
        raise Refusal("“{text}” cannot be a file name here.", text=text) from None
    return path


def _without_terminal_quoting(text: str) -> str:
    """Removes the quotes, backslashes or `file://` that a terminal adds to a dragged file's name."""
    text = text.strip()
    if quoted := _QUOTED.fullmatch(text):
        text = quoted[2].replace("'\\''", "'")
    elif os.name != "nt":
        text = re.sub(r"\\(\W)", r"\1", text)
    return unquote(address[1]) if (address := _FILE_URL.fullmatch(text)) else text


def _as_spelt_on_disk(path: Path) -> Path:
    """Returns the existing path that differs only in how its accents are encoded, if there is one.

    A Mac writes `à` as two characters where a keyboard types one, and other systems tell the two apart.
    """
    if str(path).isascii() or path == path.parent or os.path.lexists(path):
        return path
    folder, name = _as_spelt_on_disk(path.parent), unicodedata.normalize("NFC", path.name)
    with suppress(OSError):
        for file in folder.iterdir():
            if unicodedata.normalize("NFC", file.name) == name:
                return file
    return folder / path.name
