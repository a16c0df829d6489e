"""Lays out the whole of the players' screen as lines, from the public view of the campaign."""

from itertools import islice

from gm_console.model.time import time_of
from gm_console.public.view import PublicView, Split
from gm_console.text.phrases import fill
from gm_console.text.quantities import day
from gm_console.ui.players import action_panels
from gm_console.ui.players.party_panel import party
from gm_console.ui.players.rectangles import Rectangle, beside
from gm_console.ui.toolkit.lines import Line, Span, apart, clipped, line

_ENTRIES = 40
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
    clock = [Span(f"{day(view.moment)} · {time_of(view.moment)[:5]} ", "strong")]
    if view.round:
        clock.insert(0, Span(fill("round {number}", number=view.round).upper() + "  ", "accent"))
    if view.haul:
        clock.insert(0, Span(f"{view.haul}  ", "good"))
    return line(*clipped(apart([Span(f" {view.name}", "accent")], clock, width), width))


def _below(view: PublicView, width: int, height: int) -> Rectangle:
    entries = list(islice((entry for entry in reversed(view.journal) if entry.tone != "dim"), _ENTRIES))[::-1]
    left = action_panels.foes_width(view.foes, width, height)
    journal = action_panels.journal_panel(entries, view.moment, width - left, height)
    return beside(action_panels.foes(view.foes, left, height), journal) if left else journal
