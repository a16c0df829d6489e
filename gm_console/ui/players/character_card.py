"""One character's card on the players' screen: a large number, the health bars, and the character's conditions."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len

from gm_console.model.time import TURN
from gm_console.model.vocabulary import TRACKS
from gm_console.public.view import Member
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.text.quantities import roughly
from gm_console.ui import gauges
from gm_console.ui.players.rectangles import MARGINS, Rectangle, SpanRow, centred, framed
from gm_console.ui.toolkit import figures
from gm_console.ui.toolkit.frames import HEAVY, ROUNDED, Box
from gm_console.ui.toolkit.lines import Span, Style, width_of

_LARGEST_COUNT = 99
_BROKEN = Box("╭╮", "╰╯", "╌", "╎")


class Figure(NamedTuple):
    """The number that a card draws large, with the `words` that go under it."""

    text: str
    words: str
    style: Style
    is_countdown: bool = False


class Gauge(NamedTuple):
    """A character's hit points, or one Dispari track, as the card shows it.

    `figure` is the text to draw large, `words` the caption under it, and `health` the bar. `track` names the Dispari
    track, and is empty for hit points.
    """

    figure: str
    words: str
    health: gauges.Health
    track: str = ""


class Shape(NamedTuple):
    """The layout that all the cards share.

    `across` is the number of cards in a row, `scale` the size of their figures, and `bars` the most bars that any card
    has. `lettered` cards have their names drawn large too.
    """

    across: int
    scale: int
    bars: int
    lettered: bool = False

    @property
    def height(self) -> int:
        """The rows of a card: its frame, the name, the figure with its words, the bars, and the conditions."""
        name = figures.height(1) if self.lettered else 0
        gap = 1 if self.scale > 1 else 0
        figure = figures.height(self.scale) + 1
        conditions = min(self.scale + 1, 4 - self.bars // 2)
        return 2 + name + gap + figure + self.bars + conditions


def gauges_of(member: Member) -> list[Gauge]:
    """Returns one gauge for hit points or for the dead, or one for each of Dispari's three tracks."""
    if not member.alive:
        return [Gauge("†", "", gauges.of_hit_points(0, 1)._replace(style="dim"))]
    if member.hp is not None:
        words = fill("{hp} hp", hp=f"{member.hp}/{member.max_hp}")
        return [Gauge(str(member.hp), words, gauges.of_hit_points(member.hp, member.max_hp))]
    readings = []
    for track in TRACKS:
        harm, limit = member.tracks.get(track, 0), member.dispari.limits.get(track) if member.dispari else None
        name = to_text(TRACKS[track])
        words = fill("{track} {harm}{limit:?/|}", track=name, harm=harm, limit=limit) if harm else ""
        readings.append(Gauge(str(harm or "OK"), words, gauges.of_track(harm, limit), name))
    return readings


def figure_of(member: Member) -> Figure:
    """Returns a card's large figure: the time left to live, or else the gauge that is nearest its limit."""
    if (rounds := member.dies_in) and rounds <= _LARGEST_COUNT:
        words = _("round to live") if rounds == 1 else _("rounds to live")
        return Figure(str(rounds), words.upper(), "danger", is_countdown=True)
    if rounds and (turns := rounds // TURN) <= _LARGEST_COUNT:
        words = _("turn to live") if turns == 1 else _("turns to live")
        return Figure(str(turns), words.upper(), gauges.countdown_style(rounds, first=False), is_countdown=True)
    worst = min(gauges_of(member), key=lambda reading: (reading.health.left, not reading.words))
    # The large figure of a track counts harm, so it is never drawn in the colour of good health.
    style: Style = "warn" if worst.track and worst.words and worst.health.style == "good" else worst.health.style
    words = " · ".join(r.words for r in sorted(gauges_of(member), key=lambda r: r != worst) if r.words)
    return Figure(worst.figure, words, "dim" if member.unconscious else style)


def card(member: Member, first: int, width: int, shape: Shape) -> Rectangle:
    """Returns a character's card.

    `first` is the number of rounds until the party's soonest death. Whoever dies then has a red background and a heavy
    frame. Whoever is unconscious has a band that says so, and otherwise a broken frame.
    """
    inner, figure = width - MARGINS, figure_of(member)
    countdown_style = gauges.countdown_style(member.dies_in, first=member.dies_in == first) if member.dies_in else None
    on_red = countdown_style == "alarm"
    title = Span(member.name, "accent" if member.alive and not member.unconscious else "dim")
    top = [Span(row, title.style) for row in (figures.lettered(member.name, inner) if shape.lettered else ())]
    if shape.scale > 1:
        top.append(Span(""))
    top += [Span(row, figure.style) for row in figures.large(figure.text, shape.scale)]
    top.append(Span(figure.words, figure.style if figure.is_countdown else "strong"))
    rows: list[SpanRow] = [[Span(row.text.center(inner), "alarm" if on_red else row.style)] for row in top]

    news = conditions_of(member)
    if figure.is_countdown:
        news += [Span(reading.words, "strong") for reading in gauges_of(member) if reading.words]
    if member.dies_in and countdown_style:
        rows.append([Span(_time_left(member.dies_in, figure, inner).center(inner), countdown_style)])
    elif member.alive:
        rows += [_thick_bar(reading, inner) for reading in gauges_of(member)]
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


def _thick_bar(reading: Gauge, width: int) -> SpanRow:
    """Returns a health bar. Tracks use half-height blocks, because three full-height bars would run together."""
    label, full, empty = (f"{reading.track} ", "▄", "▄") if reading.track else ("", "█", "░")
    left, missing = reading.health.bar(width - len(label))
    return [Span(label, "dim"), left._replace(text=full * len(left.text)), Span(empty * len(missing.text), "faint")]


def _foot(member: Member, width: int) -> str:
    """Returns the class and the armour class for the card's bottom edge, or only one of them if both do not fit."""
    armour = fill("AC {ac}", ac=member.ac) if member.ac is not None and member.alive else ""
    both = (gap.join(filter(None, [member.class_text, armour])) for gap in (" · ", ", "))
    return next((words for words in both if cell_len(words) <= width), armour or member.class_text)


def conditions_of(member: Member) -> list[Span]:
    """Returns the character's conditions and countdowns, the most urgent first.

    A condition that has a countdown appears only once, with its time.
    """
    timed = {countdown.label for countdown in member.countdowns}
    marked = member.tracks if member.hp is not None and member.alive else {}
    news = [Span(countdown.label, "danger") for countdown in member.countdowns if countdown.deadly]
    news += [Span(words, "warn" if member.alive else "strong") for words in member.conditions if words not in timed]
    news += [Span(f"{to_text(TRACKS[track])} {harm}", "warn") for track, harm in marked.items()]
    for label, rounds, deadly in member.countdowns:
        style: Style = "warn" if label in member.conditions else "plain"
        if not deadly:
            news.append(Span(f"{label} {roughly(rounds)}" if rounds else label, style))
    return news


def _packed(spans: Sequence[Span], width: int, rows: int) -> list[list[Span]]:
    """Arranges the spans in at most `rows` rows of `width`, without breaking any span. The last row may overflow."""
    packed: list[list[Span]] = []
    for span in spans:
        if packed and (len(packed) == rows or width_of(joined([*packed[-1], span])) <= width):
            packed[-1].append(span)
        else:
            packed.append([span])
    return packed


def joined(spans: Sequence[Span]) -> list[Span]:
    return [span._replace(text=f"{span.text}, ") for span in spans[:-1]] + list(spans[-1:])
