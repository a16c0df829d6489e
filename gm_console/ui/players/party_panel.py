"""The party for players: a card for each character, and a row for each of the others."""

from collections.abc import Sequence

from rich.cells import cell_len

from gm_console.model.vocabulary import TRACKS
from gm_console.public.view import Member
from gm_console.ui import gauges
from gm_console.ui.players.character_card import Shape, card, joined, news_of, readings_of
from gm_console.ui.players.rectangles import MARGINS, Rectangle, SpanRow, beside, in_columns, shares
from gm_console.ui.toolkit import figures
from gm_console.ui.toolkit.lines import Span, fit_name

_NARROWEST_CARD = 18
_ROW = 38
_LARGEST_SCALE = 4


def party(members: Sequence[Member], width: int, height: int) -> Rectangle:
    """At most `height` rows, with figures as large as that allows. A crowd gets no cards."""
    shown = sorted((m for m in members if m.at_the_table), key=lambda member: member.seat or 10)
    first = min((m.dies_in for m in shown if m.dies_in), default=0)
    characters, allies = [m for m in shown if m.role == "character"], [m for m in shown if m.role != "character"]
    below = _rows(allies, first, width, max(height // 4, 1))
    if not (shape := _shape(characters, width, height - len(below))):
        return _rows([*characters, *allies], first, width, height)
    rows: Rectangle = []
    for start in range(0, len(characters), shape.across):
        placed = zip(characters[start : start + shape.across], shares(width, shape.across), strict=False)
        rows += beside(*(card(member, first, size, shape) for member, size in placed))
    return rows + below


def _shape(characters: Sequence[Member], width: int, height: int) -> Shape | None:
    """There is room for two digits at least, so that an ordinary blow does not move the cards."""
    texts = ["88", *(reading.figure for member in characters for reading in readings_of(member))]
    bars = len(TRACKS.terms()) if any(member.hp is None for member in characters) else 1
    for scale in range(_LARGEST_SCALE, -1, -1):
        needed = max(_NARROWEST_CARD, MARGINS + max(len(figures.large(text, scale)[0]) for text in texts))
        for down in range(1, len(characters) + 1):
            shape = Shape(-(-len(characters) // down), scale, bars)
            if shape.across * needed <= width and down * shape.height <= height:
                lettered, room = shape._replace(lettered=True), width // shape.across - MARGINS
                fits = down * lettered.height <= height and all(figures.lettered(m.name, room) for m in characters)
                return lettered if fits and scale > 1 else shape
    return None


def _rows(members: Sequence[Member], first: int, width: int, height: int) -> Rectangle:
    """The dying come first, so that they are never those left out."""
    if not members:
        return []
    across = max(min(width // _ROW, len(members)), 1)
    size = min(max(cell_len(member.name) for member in members), width // across // 3)
    ordered = sorted(members, key=lambda member: not member.dies_in)
    return in_columns([_row(member, first, size) for member in ordered], width, height, across)


def _row(member: Member, first: int, name_width: int) -> SpanRow:
    cells = [Span(f"  {fit_name(member.name, name_width)} ", "accent" if member.alive else "dim")]
    readings = readings_of(member)
    if member.alive:
        cells += min(readings, key=lambda reading: reading.health.left).health.bar(6)
    cells += [*(Span(f" {reading.words}", reading.health.style) for reading in readings if reading.words), Span(" ")]
    if rounds := member.dies_in:
        cells += [Span(gauges.countdown(rounds, 0), gauges.countdown_style(rounds, first=rounds == first)), Span(" ")]
    return [*cells, *joined(news_of(member))]
