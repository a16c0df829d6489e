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

# A key's name, and its label.
_KeyHint = tuple[Span, Span]

# Each key keeps this place among the others, and a bar divides the groups. A key that is not on offer is skipped.
ORDER = (
    ("n", "t", "r", "s", "c", "M"),
    ("F", "A", "a", "k", "-", "+", "e", "E"),
    ("p", "f", "R", "W", "T", "L", "g", "i", "N"),
    ("enter", "/", "escape", "u", "U", ":", ".", "?"),
)

_NAMES = {
    "enter": N_("Enter"), "escape": N_("Esc"), "tab": N_("Tab"), " ": N_("Space"), "shift+down": N_("Shift+↑↓"),
    "delete": N_("Del"),
}  # fmt: skip
_ARROWS = {"up": "↑", "down": "↑↓", "left": "←", "right": "←→"}
_NOTICE_ROWS = 3
# The space that ends a hint may fall off the end of the line.
_TRAILING_SPACE = 1
_KEYPAD = "1234567890d+-"
_UNITS = {"r": N_("round"), "t": N_("turn"), "h": N_("hour")}


def key_name(key: str) -> str:
    return _(_NAMES[key]) if key in _NAMES else _ARROWS.get(key, key)


def key_lines(keys: Sequence[Key], width: int) -> list[Line]:
    """Returns a dialog's keys on one line, or on two if they need it, the upper line first.

    The lower line has as many of the first keys as fit, and always the last key, which is usually Escape.
    """
    hints = [_hint(key) for key in keys if key.label]
    rest, last = hints[:-1], hints[-1:]
    lower = _fitting(rest, width - width_of(chain(*last)))
    upper = _fitting(rest[len(lower) :], width)
    return [line(*chain(*row)) for row in (upper, lower + last) if row]


def console_line(keys: Sequence[Key], width: int) -> Line:
    """Returns the line of keys that shows while no dialog is open.

    `keys` come with the most needed first. As many as fit are shown, each in its place in `ORDER`.
    """
    return _console_line(tuple(keys), width)


@lru_cache(maxsize=8)
def _console_line(keys: tuple[Key, ...], width: int) -> Line:
    shown = {key.key: hint for key, hint in zip(keys, _fitting([*map(_hint, keys)], width), strict=False)}
    groups = [[span for key in group for span in shown.get(key, ())] for group in ORDER]
    divided = [span for group in groups if group for span in (Span("│", "faint"), *group)][1:]
    return line(*divided) if width_of(divided) - _TRAILING_SPACE <= width else line(*chain(*groups))


def _hint(key: Key) -> _KeyHint:
    return Span(f" {key_name(key.key)}", "accent", key.key), Span(f" {key.label} ", "dim", key.key)


def _fitting(hints: list[_KeyHint], width: int) -> list[_KeyHint]:
    return hints[: sum(used - _TRAILING_SPACE <= width for used in accumulate(map(width_of, hints)))]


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
