"""Asking for a file, and making a file name from a title."""

import re
from collections.abc import Callable, Generator
from pathlib import Path
from typing import TypeVar

from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold, printable
from gm_console.storage.paths import typed_path
from gm_console.text.language import _
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import AGAIN, Again, Dialog

U = TypeVar("U")

_FILES_LISTED = 200


def file_name(name: str, suffix: str) -> str:
    """Returns a file name made from a title: "The Lost Mine" and ".json" give "the-lost-mine.json"."""
    return (re.sub(r"\W+", "-", name.lower()).strip("-") or "campaign") + suffix


def pick_file(title: str, suffixes: tuple[str, ...], use: Callable[[Path], Dialog[U] | U]) -> Dialog[U | None]:
    """Asks for a file, calls `use` with its path, and returns the result, or None on Escape.

    The list shows the subfolders of the folder typed so far, and its files that have one of the `suffixes`.
    """

    def options(typed: str) -> list[Option[Path]]:
        try:
            path = typed_path(typed)
            folder, start = (path, "") if path.is_dir() else (path.parent, fold(path.name))
            names = sorted(p for p in folder.iterdir() if fold(p.name).startswith(start) and p.name[0] != ".")
            files = [p for p in names if p.suffix.lower() in suffixes or p == path][:_FILES_LISTED]
            files.sort(key=lambda p: (*suffixes, p.suffix.lower()).index(p.suffix.lower()))  # Likeliest kinds first.
            folders = [p for p in names if p.suffix != ".backups" and p.is_dir()][:_FILES_LISTED]
        except (OSError, Refusal):
            return []
        above = [] if start else [Option(folder.resolve().parent, [Span("../", "dim")])]
        return [
            *(Option(file, [printable(file.name)]) for file in files),
            *(Option(inner, [Span(f"{printable(inner.name)}/", "dim")]) for inner in folders),
            *above,
        ]

    def enter(path: Path) -> Dialog[U | Again]:
        if not path.is_dir():
            used = use(path)
            return (yield from used) if isinstance(used, Generator) else used
        # Adding "_" to the path and cutting it off leaves exactly one separator at the end, even for the root folder.
        menu.retype(printable(str(path / "_")[:-1]))
        return AGAIN

    menu = Menu(title, options, prompt=_("File"))
    return menu.until(enter)
