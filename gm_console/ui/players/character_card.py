"""One character's card on the players' screen: a large number, the health bars, and the character's conditions."""

import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len

from gm_console.model.vocabulary import TRACKS
from gm_console.public.view import Member
from gm_console.text import track_text
from gm_console.text.phrases import to_text
from gm_console.ui import gauges
from gm_console.ui.players.party_wording import Figure, armour_of, death_style, figure_of, harms_of, news_of
from gm_console.ui.players.rectangles import MARGINS, Rectangle, SpanRow, centred, framed
from gm_console.ui.toolkit import figures
from gm_console.ui.toolkit.frames import HEAVY, ROUNDED, Box
from gm_console.ui.toolkit.lines import Span, width_of

# A track is labelled by its meaning only if that leaves this width for its bar and its number.
_BAR_AND_NUMBER = 11
_BROKEN = Box("╭╮", "╰╯", "╌", "╎")


class CardShape(NamedTuple):
    """The layout that all the cards share.

    `across` is the number of cards in a row, `scale` the size of their figures, and `bars` the most bars that any card
    has. `narrowest` is the width of the narrowest card. `lettered` cards have their names drawn large too.
    """

    across: int
    scale: int
    bars: int
    narrowest: int
    lettered: bool = False

    @property
    def height(self) -> int:
        """The rows of a card: its frame, the name, the figure with its words, the bars, and the conditions."""
        name = figures.height(1) if self.lettered else 0
        gap = 1 if self.scale > 1 else 0
        figure = figures.height(self.scale) + 1
        conditions = min(self.scale + 1, 4 - self.bars // 2)
        return 2 + name + gap + figure + self.bars + conditions


def card(member: Member, soonest: int, width: int, shape: CardShape) -> Rectangle:
    """Returns a character's card.

    `soonest` is the number of rounds until the party's soonest death. Whoever dies then has a red background and a
    heavy frame. Whoever is unconscious has a band that says so, and otherwise a broken frame.
    """
    inner, figure = width - MARGINS, figure_of(member)
    countdown_style = death_style(member, soonest)
    on_red = countdown_style == "alarm"
    title = Span(member.name, "accent" if member.alive and not member.unconscious else "dim")
    top = [Span(row, title.style) for row in (figures.lettered(member.name, inner) if shape.lettered else ())]
    if shape.scale > 1:
        top.append(Span(""))
    top += [Span(row, figure.style) for row in figures.large(figure.text, shape.scale)]
    top.append(Span(figure.words, figure.style if figure.is_countdown else "strong"))
    rows: list[SpanRow] = [[Span(row.text.center(inner), "alarm" if on_red else row.style)] for row in top]

    news = news_of(member)
    if member.dies_in and countdown_style:
        rows.append([Span(_time_left(member.dies_in, figure, inner).center(inner), countdown_style)])
    elif member.alive:
        rows += _bars(member, inner, shape)
    if member.unconscious and shape.height - 2 - len(rows) > 1:
        out = next((span for span in news if span.text.startswith(member.conditions[0])), news[0])
        news.remove(out)
        rows.append([Span(out.text.upper().center(inner), "field")])
    if (room := shape.height - 2 - len(rows)) > 0:
        rows += [centred(joined(spans), inner) for spans in _packed(news, inner, room)]
    box = _BROKEN if member.unconscious else ROUNDED
    if on_red:
        box = HEAVY
    return framed(
        title, rows, width, shape.height, "danger" if countdown_style else "faint", _foot(member, inner - 2), box
    )


def _time_left(rounds: int, figure: Figure, width: int) -> str:
    """Returns the row under a dying character's figure: a dot for each round, or the exact time if they are many."""
    if figure.is_countdown and rounds <= gauges.MOST_PIPS:
        return gauges.pips(rounds, gauges.MOST_PIPS)
    return gauges.countdown(rounds, width)


def _bars(member: Member, width: int, shape: CardShape) -> list[SpanRow]:
    """Returns a thick bar of the hit points that are left, or else a row for the harm on each track."""
    if member.hp is not None:
        left, missing = gauges.of_hit_points(member.hp, member.max_hp).bar(width)
        return [[left._replace(text="█" * len(left.text)), Span("░" * len(missing.text), "faint")]]
    labels = [track_text.meaning(track) for track in TRACKS]
    if shape.narrowest - MARGINS - max(map(len, labels)) < _BAR_AND_NUMBER:
        labels = [to_text(TRACKS[track]) for track in TRACKS]
    size = max(map(len, labels)) + 1
    rows: list[SpanRow] = []
    for label, harm in zip(labels, harms_of(member), strict=True):
        length = width - size - len(f" {harm.points}")
        rows.append([Span(label.ljust(size), "dim"), *gauges.track_gauge(harm.points, harm.limit, length)])
    return rows


def _foot(member: Member, width: int) -> str:
    """Returns the class and the armour class for the card's bottom edge, or only one of them if both do not fit."""
    armour = armour_of(member)
    both = (gap.join(filter(None, [member.class_text, armour])) for gap in (" · ", ", "))
    return next((words for words in both if cell_len(words) <= width), armour or member.class_text)


def _packed(spans: Sequence[Span], width: int, rows: int) -> list[list[Span]]:
    """Arranges the spans in at most `rows` rows of `width`. The last row may overflow.

    A span is broken only if it is wider than a row, and every span after it can still have a row.
    """
    packed: list[list[Span]] = []
    for index, span in enumerate(spans):
        pieces = textwrap.wrap(span.text, width)
        if len(pieces) > 1 and len(packed) + len(pieces) + len(spans[index + 1 :]) <= rows:
            packed += [[span._replace(text=piece)] for piece in pieces]
        elif packed and (len(packed) == rows or width_of(joined([*packed[-1], span])) <= width):
            packed[-1].append(span)
        else:
            packed.append([span])
    return packed


def joined(spans: Sequence[Span]) -> list[Span]:
    return [span._replace(text=f"{span.text}, ") for span in spans[:-1]] + list(spans[-1:])
