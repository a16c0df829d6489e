"""Health and countdowns, drawn the same way on the master's screen and on the players'."""

from fractions import Fraction
from typing import NamedTuple

from gm_console.model.time import HOUR
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.text.quantities import in_letters, time_left
from gm_console.ui.toolkit.lines import Span, Style, bar

MOST_PIPS = 10
_SHOUTED_FROM = 3


class Health(NamedTuple):
    """How much of a bar is left, and its colour."""

    left: Fraction
    style: Style

    def bar(self, width: int) -> list[Span]:
        return bar(self.left, width, self.style)


def _health(left: Fraction) -> Health:
    return Health(left, "danger" if left <= 0 else "warn" if left <= Fraction(1, 3) else "good")


def of_hit_points(hp: int, most: int | None) -> Health:
    return _health(Fraction(hp, most or 1))


def of_track(harm: int, limit: int | None) -> Health:
    """A track counts up, but its bar empties as that of hit points does. With no limit, it is only sound or not."""
    return _health(1 - Fraction(harm, limit)) if limit else Health(Fraction(1), "warn" if harm else "good")


def track_bar(harm: int, limit: int | None, width: int) -> list[Span]:
    """With no limit to measure against, a marked track is a broken line of full length."""
    if limit or not harm:
        return of_track(harm, limit).bar(width)
    return [Span("╍" * width, "warn")]


def pips(rounds: int, count: int) -> str:
    """One for each round that is left, as far as they go."""
    return "●" * min(rounds, count) + "○" * (count - rounds)


def countdown(rounds: int, width: int) -> str:
    """The fullest words that fit. The last rounds are in capitals, which need no colour."""
    words = _("dies next round") if rounds == 1 else fill("dies in {left}", left=time_left(rounds))
    if len(words) > width and rounds == 1:
        words = f"† {_('next round')}"
    if len(words) > width:
        words = f"† {time_left(rounds)}"
    if len(words) > width:
        words = f"† {in_letters(rounds)}"
    return words.upper() if rounds <= _SHOUTED_FROM else words


def countdown_style(rounds: int, *, first: bool) -> Style:
    """Whoever dies `first` stands out from the rest, unless that is a long way off."""
    return "warn" if rounds > HOUR else "alarm" if first else "danger"


def badge(rounds: int, width: int, *, first: bool) -> Span:
    """On the last round the whole line is red, and the words need no margin of their own."""
    style = countdown_style(rounds, first=first)
    return Span(
        f" {countdown(rounds, width - 2)} " if style == "alarm" and rounds > 1 else countdown(rounds, width), style
    )
