"""One character's card for players: a large figure, its bars, and the news."""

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
    """A large figure, and the words for it. `track` is empty for hit points."""

    figure: str
    words: str
    health: gauges.Health
    track: str = ""


class Shape(NamedTuple):
    """What all the cards share. `bars` is the most that any of them has; `lettered` ones have their names large too."""

    across: int
    scale: int
    bars: int
    lettered: bool = False

    @property
    def height(self) -> int:
        """The frame, the name, the figure with its words, the bars, and the lines of news."""
        figure = (self.scale > 1) + figures.height(self.scale) + 1
        return 2 + figures.height(1) * self.lettered + figure + self.bars + min(self.scale + 1, 4 - self.bars // 2)


def readings_of(member: Member) -> list[Gauge]:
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
    """Of three tracks, the large figure is the one nearest its limit. Whoever dies first has it on a red ground."""
    inner, readings = width - MARGINS, readings_of(member)
    worst = min(readings, key=lambda reading: (reading.health.left, not reading.words))
    fate = gauges.countdown_style(member.dies_in, first=member.dies_in == first) if member.dies_in else None
    # A track's figure is harm, which is never good.
    style: Style = "warn" if worst.track and worst.words and worst.health.style == "good" else worst.health.style
    loud = fate == "alarm"
    top = [*[""] * (shape.scale > 1), *figures.large(worst.figure, shape.scale)]
    name = figures.lettered(member.name, inner) if shape.lettered else ()
    title = Span(member.name, "accent" if member.alive else "dim")
    rows: list[SpanRow] = [[Span(row.center(inner), "alarm" if loud else title.style)] for row in name]
    rows += [[Span(row.center(inner), "alarm" if loud else style)] for row in top]
    words = " · ".join(r.words for r in sorted(readings, key=lambda r: r is not worst) if r.words)
    rows.append([Span(words.center(inner), "alarm" if loud else "strong")])
    bars = [_thick_bar(reading, inner) for reading in readings if member.alive]
    if fate and member.dies_in:
        rows.append([Span(gauges.countdown(member.dies_in, inner).center(inner), fate)])
    # An empty bar adds nothing to a countdown.
    rows += [] if fate and member.hp is not None and member.hp <= 0 else bars
    if (room := shape.height - 2 - len(rows)) > 0:
        rows += [centred(joined(spans), inner) for spans in _packed(news_of(member), inner, room)]
    return framed(title, rows, width, shape.height, "danger" if fate else "faint", _foot(member, inner - 2))


def _thick_bar(reading: Gauge, width: int) -> SpanRow:
    """Three of them, one over the other, would run together if they filled their rows."""
    label, full, empty = (f"{reading.track} ", "▄", "▄") if reading.track else ("", "█", "░")
    left, missing = reading.health.bar(width - len(label))
    return [Span(label, "dim"), left._replace(text=full * len(left.text)), Span(empty * len(missing.text), "faint")]


def _foot(member: Member, width: int) -> str:
    armour = fill("AC {ac}", ac=member.ac) if member.ac is not None and member.alive else ""
    both = (gap.join(filter(None, [member.class_text, armour])) for gap in (" · ", ", "))
    return next((words for words in both if cell_len(words) <= width), armour or member.class_text)


def news_of(member: Member) -> list[Span]:
    """The most pressing first. A state that has a countdown is told once, with it."""
    timed = {countdown.label for countdown in member.countdowns}
    marked = member.tracks if member.hp is not None and member.alive else {}
    news = [Span(countdown.label, "danger") for countdown in member.countdowns if countdown.deadly]
    news += [Span(words, "warn" if member.alive else "strong") for words in member.conditions if words not in timed]
    news += [Span(f"{to_text(TRACKS[track])} {harm}", "warn") for track, harm in marked.items()]
    for label, rounds, deadly in member.countdowns:
        style: Style = "warn" if label in member.conditions else "plain"
        news += [] if deadly else [Span(f"{label} {roughly(rounds)}" if rounds else label, style)]
    return news


def _packed(spans: Sequence[Span], width: int, rows: int) -> list[list[Span]]:
    """Each stays whole. What finds no room goes on the last row, to be cut there."""
    packed: list[list[Span]] = []
    for span in spans:
        if packed and (len(packed) == rows or width_of(joined([*packed[-1], span])) <= width):
            packed[-1].append(span)
        else:
            packed.append([span])
    return packed


def joined(spans: Sequence[Span]) -> list[Span]:
    return [span._replace(text=f"{span.text}, ") for span in spans[:-1]] + list(spans[-1:])
