"""The party on the players' screen: a card for each character, and a row for each ally."""

from collections.abc import Sequence

from rich.cells import cell_len

from gm_console.model.vocabulary import TRACKS
from gm_console.public.view import Member
from gm_console.text.language import _
from gm_console.ui import gauges
from gm_console.ui.players.character_card import CardShape, card, joined
from gm_console.ui.players.party_wording import (
    conditions_of,
    figure_of,
    health_words,
    seated,
    soonest_death,
    worst_harm,
)
from gm_console.ui.players.rectangles import MARGINS, Rectangle, SpanRow, beside, in_columns, shares
from gm_console.ui.toolkit import figures
from gm_console.ui.toolkit.lines import Span, fit_name

_NARROWEST_CARD = 18
_ROW_WIDTH = 38
_ROW_BAR = 6
_LARGEST_SCALE = 4


def party(members: Sequence[Member], width: int, height: int) -> Rectangle:
    """Returns the party in at most `height` rows, drawn as large as fits. If cards do not fit, everyone gets a row."""
    shown = seated(members)
    soonest = soonest_death(shown)
    characters, allies = [m for m in shown if m.role == "character"], [m for m in shown if m.role != "character"]
    below = _rows(allies, soonest, width, max(height // 4, 1))
    shape = _shape(characters, width, height - len(below))
    if not shape:
        return _rows([*characters, *allies], soonest, width, height)
    rows: Rectangle = []
    for start in range(0, len(characters), shape.across):
        placed = zip(characters[start : start + shape.across], shares(width, shape.across), strict=False)
        rows += beside(*(card(member, soonest, size, shape) for member, size in placed))
    return rows + below


def _shape(characters: Sequence[Member], width: int, height: int) -> CardShape | None:
    """Returns the largest card layout that fits, or None if none does.

    Cards always have room for two digits, so that an ordinary blow does not move them.
    """
    texts = ["88", *(figure_of(member).text for member in characters)]
    bars = len(TRACKS.terms()) if any(member.hp is None for member in characters) else 1
    for scale in range(_LARGEST_SCALE, -1, -1):
        needed = max(_NARROWEST_CARD, MARGINS + max(len(figures.large(text, scale)[0]) for text in texts))
        for down in range(1, len(characters) + 1):
            across = -(-len(characters) // down)
            shape = CardShape(across, scale, bars, width // across)
            if shape.across * needed <= width and down * shape.height <= height:
                lettered, room = shape._replace(lettered=True), width // shape.across - MARGINS
                fits = down * lettered.height <= height and all(figures.lettered(m.name, room) for m in characters)
                return lettered if fits and scale > 1 else shape
    return None


def _rows(members: Sequence[Member], soonest: int, width: int, height: int) -> Rectangle:
    """Returns a row for each member, in columns. Whoever dies soonest comes first, and so is never left out."""
    if not members:
        return []
    across = max(min(width // _ROW_WIDTH, len(members)), 1)
    size = min(max(cell_len(member.name) for member in members), width // across // 3)
    ordered = sorted(members, key=lambda member: (not member.dies_in, member.dies_in or 0))
    return in_columns([_row(member, soonest, size) for member in ordered], width, height, across)


def _bar(member: Member) -> list[Span]:
    """Returns the bar of a member's hit points, or else that of the worst harm, or a word if there is none."""
    if member.hp is not None:
        return gauges.of_hit_points(member.hp, member.max_hp).bar(_ROW_BAR)
    worst = worst_harm(member)
    return gauges.track_bar(worst.points, worst.limit, _ROW_BAR) if worst.points else [Span(_("unhurt"), "good")]


def _row(member: Member, soonest: int, name_width: int) -> SpanRow:
    cells = [
        Span(f"  {fit_name(member.name, name_width)} ", "accent" if member.alive and not member.unconscious else "dim")
    ]
    if member.alive:
        cells += [*_bar(member), *(words._replace(text=f" {words.text}") for words in health_words(member))]
    cells.append(Span(" "))
    if rounds := member.dies_in:
        cells += [Span(gauges.countdown(rounds, 0), gauges.countdown_style(rounds, first=rounds == soonest)), Span(" ")]
    return [*cells, *joined(conditions_of(member))]
