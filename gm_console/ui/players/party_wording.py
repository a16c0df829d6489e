"""What players read about each member of the party, the same in their terminal and on their web page."""

from collections.abc import Iterable
from typing import NamedTuple

from gm_console.model.refusal import N_
from gm_console.model.time import TURN
from gm_console.model.vocabulary import TRACKS, Track
from gm_console.public.view import Member
from gm_console.text import track_text
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.text.quantities import roughly
from gm_console.ui import gauges
from gm_console.ui.toolkit.lines import Span, Style

_LARGEST_COUNT = 99
# These words go under a large figure of harm, so that nobody takes it for hit points.
_SUFFERED: dict[Track, str] = {"pf": N_("{one:=wound|wounds} taken"), "pp": N_("of madness"), "ps": N_("of stun")}


class Figure(NamedTuple):
    """The number that a card draws large, with the `words` that go under it."""

    text: str
    words: str
    style: Style
    is_countdown: bool = False


class Harm(NamedTuple):
    """What a character has suffered on one Dispari track."""

    track: Track
    points: int
    limit: int | None

    @property
    def style(self) -> Style:
        return gauges.harm_style(self.points, self.limit)


def seated(members: Iterable[Member]) -> list[Member]:
    """Returns the members who are at the table, in the order of their seats."""
    return sorted((member for member in members if member.at_the_table), key=lambda member: member.seat or 10)


def soonest_death(members: Iterable[Member]) -> int:
    """Returns the number of rounds until the first of these members dies, or 0 if none is dying."""
    return min((member.dies_in for member in members if member.dies_in), default=0)


def death_style(member: Member, soonest: int) -> Style | None:
    """Returns the colour of a member's countdown to death, or None if they have none."""
    return gauges.countdown_style(member.dies_in, first=member.dies_in == soonest) if member.dies_in else None


def armour_of(member: Member) -> str:
    return fill("AC {ac}", ac=member.ac) if member.ac is not None and member.alive else ""


def harms_of(member: Member) -> list[Harm]:
    limits = member.dispari.limits if member.dispari else {}
    return [Harm(track, member.tracks.get(track, 0), limits.get(track)) for track in TRACKS]


def worst_harm(member: Member) -> Harm:
    """Returns the track that is nearest its limit, or else the one with the most harm."""
    return max(harms_of(member), key=lambda harm: (harm.points / harm.limit if harm.limit else 0, harm.points))


def health_words(member: Member) -> list[Span]:
    """Returns a living member's hit points in words, or else the harm on each track that has any."""
    if member.hp is not None:
        words = fill("{hp} hp", hp=f"{member.hp}/{member.max_hp}")
        return [Span(words, gauges.of_hit_points(member.hp, member.max_hp).style)]
    return [Span(track_text.harm_text(harm.track, harm.points), harm.style) for harm in harms_of(member) if harm.points]


def figure_of(member: Member) -> Figure:
    """Returns a card's large figure: the time left to live, or else the hit points or the worst harm."""
    if (rounds := member.dies_in) and rounds <= _LARGEST_COUNT:
        words = _("round to live") if rounds == 1 else _("rounds to live")
        return Figure(str(rounds), words.upper(), "danger", is_countdown=True)
    if rounds and (turns := rounds // TURN) <= _LARGEST_COUNT:
        words = _("turn to live") if turns == 1 else _("turns to live")
        return Figure(str(turns), words.upper(), gauges.countdown_style(rounds, first=False), is_countdown=True)
    figure = _health_figure(member)
    return figure._replace(style="dim") if member.unconscious else figure


def _health_figure(member: Member) -> Figure:
    if not member.alive:
        return Figure("†", "", "dim")
    if member.hp is not None:
        (words,) = health_words(member)
        return Figure(str(member.hp), words.text, words.style)
    worst = worst_harm(member)
    if not worst.points:
        return Figure("OK", _("unhurt"), "good")
    return Figure(str(worst.points), fill(_SUFFERED[worst.track], one=worst.points == 1).upper(), worst.style)


def conditions_of(member: Member) -> list[Span]:
    """Returns the character's conditions and countdowns, the most urgent first.

    A condition that has a countdown appears only once, with its time.
    """
    timed = {countdown.label for countdown in member.countdowns}
    marked = member.tracks if member.hp is not None and member.alive else {}
    news = [Span(countdown.label, "danger") for countdown in member.countdowns if countdown.deadly]
    news += [Span(words, "warn" if member.alive else "strong") for words in member.conditions if words not in timed]
    news += [Span(track_text.harm_text(track, harm), "warn") for track, harm in marked.items()]
    for label, rounds, deadly in member.countdowns:
        style: Style = "warn" if label in member.conditions else "plain"
        if not deadly:
            news.append(Span(f"{label} {roughly(rounds)}" if rounds else label, style))
    return news


def news_of(member: Member) -> list[Span]:
    """Returns the words at the foot of a card: the conditions, and the health if a countdown has taken its place."""
    news = conditions_of(member)
    if figure_of(member).is_countdown:
        news += [words._replace(style="strong") for words in health_words(member)]
    return news
