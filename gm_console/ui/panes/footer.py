"""The bottom lines: what the console has to say, or the command bar, and then the keys that apply now."""

from collections.abc import Sequence
from typing import Any

from gm_console.model.refusal import N_
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.lines import BLANK, Line, Span, line, width_of
from gm_console.ui.pages.page import Key, Page, paragraphs
from gm_console.ui.session import Session

_NAMES = {
    "enter": N_("Enter"), "escape": N_("Esc"), "tab": N_("Tab"), " ": N_("Space"), "shift+down": N_("Shift+↑↓"),
    "delete": N_("Del"),
}  # fmt: skip
_ARROWS = {"up": "↑", "down": "↑↓", "left": "←", "right": "←→"}
_NOTICE_ROWS = 3
_KEYPAD = "1234567890d+-rth"


def key_name(key: str) -> str:
    return _(_NAMES[key]) if key in _NAMES else _ARROWS.get(key, key)


def key_line(keys: Sequence[Key], width: int, kept: int = 1) -> Line:
    """Keys that do not fit are left out, but never the last that are `kept`: the way back, or to all the others."""
    hints = [
        (Span(f" {key_name(k.key)}", "accent", k.key), Span(f" {k.label} ", "dim", k.key)) for k in keys if k.label
    ]
    excess = sum(map(width_of, hints)) - width
    while len(hints) > kept and excess > 0:
        excess -= width_of(hints.pop(-kept - 1))
    return line(*(span for hint in hints for span in hint))


def keypad() -> Line:
    """For numbers, dice and durations, while the master is using the mouse."""
    keys = [*zip(_KEYPAD, _KEYPAD, strict=True), ("⌫", "backspace")]
    return line(*(cell for face, key in keys for cell in (Span(" "), Span(f" {face} ", "field", key))))


def messages(session: Session, bar: Page[Any] | None, width: int) -> list[Line]:
    """A failed save stays here for as long as it lasts."""
    rows = []
    if fault := session.desk.fault:
        rows += paragraphs([Span(fill("Not saved (ctrl+s for options). {why}", why=fault), "danger", "ctrl+s")], width)
    if bar:
        return [*rows[:_NOTICE_ROWS], *bar.lines(width, bar.height(width))]
    if notice := session.notice:
        rows = rows[:_NOTICE_ROWS] + paragraphs([Span(notice.text, notice.ink)], width)[:_NOTICE_ROWS]
    return rows or [BLANK]
