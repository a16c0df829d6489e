"""The console's bottom lines: messages or the command bar, and under them the keys that apply now."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain
from typing import Any

from gm_console.model.refusal import N_
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Line, Span, clipped, line, width_of
from gm_console.ui.toolkit.pages.page import Key, Page, paragraphs

# A key, the name shown for that key, and its label.
_KeyHint = tuple[str, str, str]

_NAMES = {
    "enter": N_("Enter"), "escape": N_("Esc"), "tab": N_("Tab"), " ": N_("Space"), "shift+down": N_("Shift+↑↓"),
    "delete": N_("Del"),
}  # fmt: skip
_ARROWS = {"up": "↑", "down": "↑↓", "left": "←", "right": "←→"}
_NOTICE_ROWS = 3
_KEYPAD = "1234567890d+-"
_UNITS = {"r": N_("round"), "t": N_("turn"), "h": N_("hour")}


def key_name(key: str) -> str:
    return _(_NAMES[key]) if key in _NAMES else _ARROWS.get(key, key)


def key_lines(keys: Sequence[Key], width: int, others: Sequence[Key] = (), kept: int = 1) -> tuple[Line, Line]:
    """Returns the footer's upper and lower rows of key hints.

    The lower row takes as many of `keys` as fit. `kept` counts the keys at the end of that list, such as Escape, that
    are always shown there. The upper row takes the `keys` that were left over and then `others`, as far as they fit.
    """
    lower, upper = (tuple((k.key, key_name(k.key), k.label) for k in row if k.label) for row in (keys, others))
    return _key_lines(lower, upper, width, kept)


@lru_cache(maxsize=8)
def _key_lines(keys: tuple[_KeyHint, ...], others: tuple[_KeyHint, ...], width: int, kept: int) -> tuple[Line, Line]:
    lower, upper = (
        [(Span(f" {name}", "accent", key), Span(f" {label} ", "dim", key)) for key, name, label in row]
        for row in (keys, others)
    )
    lower, last = lower[:-kept], lower[-kept:]
    first = _fitting(lower, width - width_of(chain(*last)))
    return line(*chain(*_fitting(lower[len(first) :] + upper, width))), line(*chain(*first, *last))


def _fitting(hints: list[tuple[Span, Span]], width: int) -> list[tuple[Span, Span]]:
    return hints[: sum(used <= width for used in accumulate(map(width_of, hints)))]


def keypad() -> Line:
    """Returns a row of buttons for entering numbers, dice and durations with the mouse."""
    keys = [*zip(_KEYPAD, _KEYPAD, strict=True), ("⌫", "backspace"), *((_(unit), key) for key, unit in _UNITS.items())]
    return line(*(cell for face, key in keys for cell in (Span(" "), Span(f" {face} ", "field", key))))


def messages(session: Session, page: Page[Any] | None, width: int) -> list[Line]:
    """Returns the lines above the keys: any failure to save, and then the command bar or the last notice.

    A failed save is shown until a save succeeds, and takes only one row while a dialog is open.
    """
    rows = []
    if fault := session.open_campaign.fault:
        unsaved = Span(fill("Not saved (ctrl+s for options). {why}", why=fault), "danger", "ctrl+s")
        rows = [line(*clipped([" ", unsaved], width))] if page and not page.fleeting else paragraphs([unsaved], width)
    if page and page.in_footer:
        return [*rows, *page.lines(width, page.height(width))]
    if notice := session.notice:
        rows = rows[:_NOTICE_ROWS] + paragraphs([Span(notice.text, notice.style)], width)[:_NOTICE_ROWS]
    return rows
