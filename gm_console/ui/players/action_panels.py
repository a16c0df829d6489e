"""The lower panels of the players' screen: the foes, the last roll with the journal, and the odds of a spell."""

from collections.abc import Sequence

from rich.cells import cell_len

from gm_console.public.view import Foe, PublicEntry, Split
from gm_console.text.language import _
from gm_console.ui.players.action_wording import (
    GAUGE_STEPS,
    foe_words,
    foes_title,
    gauge_of,
    grouped,
    last_roll,
    odds_sides,
)
from gm_console.ui.players.character_card import joined
from gm_console.ui.players.rectangles import (
    MARGINS,
    Rectangle,
    SpanRow,
    beside,
    block,
    centred,
    framed,
    in_columns,
    shares,
    wrapped,
)
from gm_console.ui.toolkit import figures
from gm_console.ui.toolkit.lines import Span, Style, fit_name

_FOE_ROW_WIDTH, _FOE_LOOK_WIDTH = 32, 21


def foes_width(met: Sequence[Foe], width: int, height: int) -> int:
    """Returns the width that the foes' panel needs, up to half of `width`, or 0 if there are no foes."""
    across = -(-len(met) // max(height - 2, 1))
    return min(max(across * (_name_width(met) + 24) + MARGINS, width // 3), width // 2) if met else 0


def _name_width(met: Sequence[Foe]) -> int:
    return min(max(cell_len(foe.name) for foe in met), 20)


def foes(met: Sequence[Foe], width: int, height: int) -> Rectangle:
    """Returns the panel that lists the foes and how hurt they look, with the slain last."""
    inner, room = width - MARGINS, height - 2
    across = max(min(-(-len(met) // room), inner // _FOE_ROW_WIDTH), 1)
    shown = sorted(met if len(met) <= across * room else grouped(met), key=lambda foe: foe.look == "dead")
    name_width = min(_name_width(shown), max(inner // across, _FOE_ROW_WIDTH) - _FOE_LOOK_WIDTH)
    spaced = len(shown) * 2 < room
    rows: list[SpanRow] = []
    for foe in shown:
        if spaced:
            rows.append(())
        rows.append(_foe_row(foe, name_width))
    return framed(Span(foes_title(met), "strong"), in_columns(rows, inner, room, across), width, height)


def _foe_row(foe: Foe, name_width: int) -> SpanRow:
    name = Span(f"{fit_name(foe.name, name_width)} ", "dim" if foe.look == "dead" else "strong")
    steps, style = gauge_of(foe)
    gauge: SpanRow = []
    if steps:
        gauge = [Span("■" * steps, style), Span("□" * (GAUGE_STEPS - steps), "faint"), " "]
    elif foe.look == "dead":
        gauge = [Span("†".center(GAUGE_STEPS), style), " "]
    return [name, *gauge, *joined(foe_words(foe))]


def journal_panel(entries: Sequence[PublicEntry], now: int, width: int, height: int) -> Rectangle:
    """Returns the panel with the last roll, drawn large while it is recent, and as much of the journal as fits.

    `entries` are given oldest first.
    """
    inner, room = width - MARGINS, height - 2
    rows: list[SpanRow] = []
    if rolled := last_roll(entries, now):
        rows += _last_roll(rolled, inner, max(room // 2, min(room - 2, 3), 1))
        if room - len(rows) > 2:
            rows.append([Span("─" * inner, "faint")])
    journal_rows: list[SpanRow] = []
    for entry in reversed(entries):
        if len(rows) + len(journal_rows) >= room:
            break
        style: Style = "strong" if entry.tone == "plain" and not journal_rows else entry.tone
        journal_rows[:0] = wrapped([Span(entry.text, style)], inner, indent=2)[: room - len(rows)]
    rows += journal_rows[max(len(journal_rows) - (room - len(rows)), 0) :]
    return framed(Span(_("Last roll") if rolled else _("Journal"), "strong"), rows, width, height, foot=_("q: quit"))


def _last_roll(entry: PublicEntry, width: int, height: int) -> Rectangle:
    text = str(entry.figure)
    style: Style = "accent" if entry.tone in ("plain", "dim") else entry.tone
    figure = figures.large(text, figures.fitting(text.zfill(2), width // 3, height))
    size, height = len(figure[0]) + 3, max(len(figure), min(height, 2))
    words = wrapped([Span(entry.text, "strong"), Span(f" {entry.dice}", "dim")], width - size)
    beside_it: list[SpanRow] = [*[()] * ((height - len(words) + 1) // 2), *words]
    return beside(block([[Span(row, style)] for row in figure], size, height), block(beside_it, width - size, height))


def odds(split: Split, width: int, height: int) -> Rectangle:
    """Returns the panel shown while a caster divides a spell's dice between success and madness.

    The panel has the chance that the spell works, and beside it the average madness that the spell costs.
    """
    inner, room = width - MARGINS, height - 2
    scale = figures.fitting("100%", inner // 2 - 2, room - 2)
    blocks = []
    for (text, style, words, dice, count), size in zip(odds_sides(split), shares(inner, 2), strict=True):
        rows: list[SpanRow] = [[Span(row, style)] for row in figures.large(text, scale)]
        pool = " ".join(dice) if len(dice) * 2 + 10 < size else ""
        rows += [
            [Span(words, "strong")],
            [Span(f"{pool}  {count}".strip(), style)],
        ]
        blocks.append(block([*[()] * ((room - len(rows)) // 2), *(centred(row, size) for row in rows)], size, room))
    return framed(Span(f"{split.caster} · {split.effect}", "accent"), beside(*blocks), width, height, "accent")
