"""The signs that a line holds part of a stat line: labels with their figures, and brackets."""

import re

from gm_console.commands.statline import labels
from gm_console.model import limits

CORE = {*labels.CORE, "ascending"}
_FIGURE = r"[+−–-]?[\d½¼]|[dD]\d"


def label_kind(text: str) -> str | None:
    """The kind of field that a heading or a key names, if that is all it does."""
    found = labels.pattern().fullmatch(text.strip(" .:")) if len(text) < 40 else None
    return found.lastgroup if found else None


def labels_in(text: str) -> list[re.Match[str]]:
    """Those that a colon or a figure shows to be labels, and not words."""
    if not re.search(r"[\d½:]", text):
        return []
    return [
        label
        for label in labels.pattern().finditer(text, 0, limits.NOTE)
        if len(word := label[0].strip(" .:=|")) > 1
        if ":" in label[0]
        or (re.match(_FIGURE, text[label.end() :]) and (label.lastgroup in CORE or not word.islower()))
    ]


def kinds_in(text: str) -> set[str]:
    return {label.lastgroup or "" for label in labels_in(text)}


def has_figures(text: str) -> bool:
    """Whether it gives an armour class, hit dice or hit points."""
    return bool(kinds_in(text) & CORE)


def opens_with_field(text: str) -> bool:
    if not labels.pattern().match(text):
        return False
    return any(label.start() == 0 for label in labels_in(text)[:1]) or (len(text) > 1 and bool(label_kind(text)))


def open_bracket(text: str) -> int | None:
    opened: list[int] = []
    for mark in re.finditer(r"[(\[]|[)\]]", text):
        opened = [*opened, mark.start()] if mark[0] in "([" else opened[:-1]
    return opened[-1] if opened else None


def closing(text: str, opener: int) -> int | None:
    """Just past the bracket that closes this one."""
    depth = 0
    for mark in re.finditer(r"[(\[]|[)\]]", text[opener:]):
        depth += 1 if mark[0] in "([" else -1
        if not depth:
            return opener + mark.end()
    return None
