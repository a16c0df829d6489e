"""Lays out the whole of the players' screen as lines, from the public view of the campaign."""

from gm_console.public.view import PublicView, Split
from gm_console.ui.players import action_panels
from gm_console.ui.players.action_wording import heading, latest_entries
from gm_console.ui.players.party_panel import party
from gm_console.ui.players.rectangles import Rectangle, beside
from gm_console.ui.toolkit.lines import Line, Span, apart, clipped, line

_LEAST_BELOW = 7
_LEAST_WIDTH = 20


def picture(view: PublicView, split: Split | None, width: int, height: int) -> list[Line]:
    """Returns the screen's lines: the header, the party, and under it the foes and the last roll.

    While a caster is splitting the dice, the odds replace the foes and the last roll.
    """
    width, body = max(width, _LEAST_WIDTH), max(height - 1, 1)
    rows = party(view.party, width, max(body - max(body * 3 // 10, _LEAST_BELOW), body // 2, 1))
    left = body - len(rows)
    if left > 2:
        rows += action_panels.odds(split, width, left) if split else _below(view, width, left)
    return [_header(view, width), *(line(*row) for row in rows)]


def _header(view: PublicView, width: int) -> Line:
    *news, time = heading(view)
    clock = [*(span._replace(text=f"{span.text}  ") for span in news), time._replace(text=f"{time.text} ")]
    return line(*clipped(apart([Span(f" {view.name}", "accent")], clock, width), width))


def _below(view: PublicView, width: int, height: int) -> Rectangle:
    entries = latest_entries(view)
    left = action_panels.foes_width(view.foes, width, height)
    journal = action_panels.journal_panel(entries, view.moment, width - left, height)
    return beside(action_panels.foes(view.foes, left, height), journal) if left else journal
