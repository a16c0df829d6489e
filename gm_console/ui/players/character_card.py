"""One character's card on the players' screen: a large number, the health bars, and the character's conditions."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len

from gm_console.model.vocabulary import TRACKS
from gm_console.public.view import Member
from gm_console.text.phrases import fill, to_text
from gm_console.text.quantities import roughly
from gm_console.ui import gauges
from gm_console.ui.players.rectangles import MARGINS, Rectangle, SpanRow, centred, framed
from gm_console.ui.toolkit import figures
from gm_console.ui.toolkit.lines import Span, Style, width_of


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


def card(member: Member, first: int, width: int, shape: Shape) -> Rectangle:
    """Returns a character's card. With three tracks, the large figure is that of the track nearest its limit.

    `first` is the number of rounds until the party's soonest death. Whoever dies then has a red background.
    """
    inner, readings = width - MARGINS, gauges_of(member)
    worst = min(readings, key=lambda reading: (reading.health.left, not reading.words))
    countdown_style = gauges.countdown_style(member.dies_in, first=member.dies_in == first) if member.dies_in else None
    # The large figure of a track counts harm, so it is never drawn in the colour of good health.
    style: Style = "warn" if worst.track and worst.words and worst.health.style == "good" else worst.health.style
    on_red = countdown_style == "alarm"
    top = list(figures.large(worst.figure, shape.scale))
    if shape.scale > 1:
        top.insert(0, "")
    name = figures.lettered(member.name, inner) if shape.lettered else ()
    title = Span(member.name, "accent" if member.alive else "dim")
    rows: list[SpanRow] = [[Span(row.center(inner), "alarm" if on_red else title.style)] for row in name]
    rows += [[Span(row.center(inner), "alarm" if on_red else style)] for row in top]
    words = " · ".join(r.words for r in sorted(readings, key=lambda r: r is not worst) if r.words)
    rows.append([Span(words.center(inner), "alarm" if on_red else "strong")])
    bars = [_thick_bar(reading, inner) for reading in readings if member.alive]
    if countdown_style and member.dies_in:
        rows.append([Span(gauges.countdown(member.dies_in, inner).center(inner), countdown_style)])
    # A card with a countdown to death leaves out an empty bar.
    bar_is_empty = member.hp is not None and member.hp <= 0
    if not (countdown_style and bar_is_empty):
        rows += bars
    room = shape.height - 2 - len(rows)
    if room > 0:
        rows += [centred(joined(spans), inner) for spans in _packed(conditions_of(member), inner, room)]
    return framed(title, rows, width, shape.height, "danger" if countdown_style else "faint", _foot(member, inner - 2))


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
