"""The party for players: a card for each character, and a row for each of the others."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len

from gm_console.model.words import TRACKS
from gm_console.public.view import Member
from gm_console.text.phrases import fill, plain
from gm_console.text.quantities import roughly
from gm_console.ui import figures, gauges
from gm_console.ui.lines import Ink, Span, fit_name, width_of
from gm_console.ui.players.blocks import MARGINS, Block, Row, beside, centred, framed, in_columns, shares

_NARROWEST_CARD = 18
_ROW = 38
_LARGEST_SCALE = 4


class _Reading(NamedTuple):
    """A large figure, and the words for it. `track` is empty for hit points."""

    figure: str
    words: str
    health: gauges.Health
    track: str = ""


class _Shape(NamedTuple):
    """What all the cards share. `bars` is the most that any of them has."""

    across: int
    scale: int
    bars: int

    @property
    def height(self) -> int:
        """The frame, the figure with its words, the bars, and the lines of news."""
        return (
            2 + (self.scale > 1) + figures.height(self.scale) + 1 + self.bars + min(self.scale + 1, 4 - self.bars // 2)
        )


def party(members: Sequence[Member], width: int, height: int) -> Block:
    """At most `height` rows, with figures as large as that allows. A crowd gets no cards."""
    shown = sorted((m for m in members if m.at_the_table), key=lambda member: member.seat or 10)
    first = min((m.dies_in for m in shown if m.dies_in), default=0)
    characters, allies = [m for m in shown if m.role == "character"], [m for m in shown if m.role != "character"]
    below = _rows(allies, first, width, max(height // 4, 1))
    if not (shape := _shape(characters, width, height - len(below))):
        return _rows([*characters, *allies], first, width, height)
    rows: Block = []
    for start in range(0, len(characters), shape.across):
        placed = zip(characters[start : start + shape.across], shares(width, shape.across), strict=False)
        rows += beside(*(_card(member, first, size, shape) for member, size in placed))
    return rows + below


def _shape(characters: Sequence[Member], width: int, height: int) -> _Shape | None:
    """There is room for two digits at least, so that an ordinary blow does not move the cards."""
    texts = ["88", *(reading.figure for member in characters for reading in _readings(member))]
    bars = len(TRACKS.terms()) if any(member.hp is None for member in characters) else 1
    for scale in range(_LARGEST_SCALE, -1, -1):
        needed = max(_NARROWEST_CARD, MARGINS + max(len(figures.large(text, scale)[0]) for text in texts))
        for down in range(1, len(characters) + 1):
            shape = _Shape(-(-len(characters) // down), scale, bars)
            if shape.across * needed <= width and down * shape.height <= height:
                return shape
    return None


def _readings(member: Member) -> list[_Reading]:
    if not member.alive:
        return [_Reading("†", "", gauges.of_hit_points(0, 1)._replace(ink="dim"))]
    if member.hp is not None:
        words = fill("{hp} hp", hp=f"{member.hp}/{member.max_hp}")
        return [_Reading(str(member.hp), words, gauges.of_hit_points(member.hp, member.max_hp))]
    readings = []
    for track in TRACKS:
        harm, limit = member.tracks.get(track, 0), member.dispari.limits.get(track) if member.dispari else None
        name = plain(TRACKS[track])
        words = fill("{track} {harm}{limit:?/|}", track=name, harm=harm, limit=limit) if harm else ""
        readings.append(_Reading(str(harm or "OK"), words, gauges.of_track(harm, limit), name))
    return readings


def _card(member: Member, first: int, width: int, shape: _Shape) -> Block:
    """Of three tracks, the large figure is the one nearest its limit. Whoever dies first has it on a red ground."""
    inner, readings = width - MARGINS, _readings(member)
    worst = min(readings, key=lambda reading: (reading.health.left, not reading.words))
    fate = gauges.countdown_ink(member.dies_in, first=member.dies_in == first) if member.dies_in else None
    # A track's figure is harm, which is never good.
    ink: Ink = "warn" if worst.track and worst.words and worst.health.ink == "good" else worst.health.ink
    loud = fate == "alarm"
    top = [*[""] * (shape.scale > 1), *figures.large(worst.figure, shape.scale)]
    rows: list[Row] = [[Span(row.center(inner), "alarm" if loud else ink)] for row in top]
    words = [Span(" · ".join(r.words for r in sorted(readings, key=lambda r: r is not worst) if r.words), "strong")]
    rows.append([Span(words[0].text.center(inner), "alarm")] if loud else centred(words, inner))
    bars = [_thick_bar(reading, inner) for reading in readings if member.alive]
    if fate and member.dies_in:
        rows.append([Span(gauges.countdown(member.dies_in, inner).center(inner), fate)])
    # An empty bar adds nothing to a countdown.
    rows += [] if fate and member.hp is not None and member.hp <= 0 else bars
    if (room := shape.height - 2 - len(rows)) > 0:
        rows += [centred(_joined(spans), inner) for spans in _packed(_news(member), inner, room)]
    title = Span(member.name, "accent" if member.alive else "dim")
    return framed(title, rows, width, shape.height, "danger" if fate else "faint", _foot(member, inner - 2))


def _thick_bar(reading: _Reading, width: int) -> Row:
    """Three of them, one over the other, would run together if they filled their rows."""
    label, full, empty = (f"{reading.track} ", "▄", "▄") if reading.track else ("", "█", "░")
    left, missing = reading.health.bar(width - len(label))
    return [Span(label, "dim"), left._replace(text=full * len(left.text)), Span(empty * len(missing.text), "faint")]


def _foot(member: Member, width: int) -> str:
    armour = fill("AC {ac}", ac=member.ac) if member.ac is not None and member.alive else ""
    both = " · ".join(filter(None, [member.class_text, armour]))
    return both if cell_len(both) <= width else armour or member.class_text


def _news(member: Member) -> list[Span]:
    """The most pressing first. A state that has a countdown is told once, with it."""
    timed = {countdown.label for countdown in member.countdowns}
    marked = member.tracks if member.hp is not None and member.alive else {}
    news = [Span(countdown.label, "danger") for countdown in member.countdowns if countdown.deadly]
    news += [Span(words, "warn" if member.alive else "strong") for words in member.conditions if words not in timed]
    news += [Span(f"{plain(TRACKS[track])} {harm}", "warn") for track, harm in marked.items()]
    for label, rounds, deadly in member.countdowns:
        ink: Ink = "warn" if label in member.conditions else "plain"
        news += [] if deadly else [Span(f"{label} {roughly(rounds)}" if rounds else label, ink)]
    return news


def _packed(spans: Sequence[Span], width: int, rows: int) -> list[list[Span]]:
    """Each stays whole. What finds no room goes on the last row, to be cut there."""
    packed: list[list[Span]] = []
    for span in spans:
        if packed and (len(packed) == rows or width_of(_joined([*packed[-1], span])) <= width):
            packed[-1].append(span)
        else:
            packed.append([span])
    return packed


def _joined(spans: Sequence[Span]) -> list[Span]:
    return [span._replace(text=f"{span.text}, ") for span in spans[:-1]] + list(spans[-1:])


def _rows(members: Sequence[Member], first: int, width: int, height: int) -> Block:
    """The dying come first, so that they are never those left out."""
    if not members:
        return []
    across = max(min(width // _ROW, len(members)), 1)
    size = min(max(cell_len(member.name) for member in members), width // across // 3)
    ordered = sorted(members, key=lambda member: not member.dies_in)
    return in_columns([_row(member, first, size) for member in ordered], width, height, across)


def _row(member: Member, first: int, name_width: int) -> Row:
    cells = [Span(f"  {fit_name(member.name, name_width)} ", "accent" if member.alive else "dim")]
    readings = _readings(member)
    if member.alive:
        cells += min(readings, key=lambda reading: reading.health.left).health.bar(6)
    cells += [*(Span(f" {reading.words}", reading.health.ink) for reading in readings if reading.words), Span(" ")]
    if rounds := member.dies_in:
        cells += [Span(gauges.countdown(rounds, 0), gauges.countdown_ink(rounds, first=rounds == first)), Span(" ")]
    return [*cells, *_joined(_news(member))]
