"""Health and countdowns, drawn the same way on the master's screen and on the players'."""

from fractions import Fraction
from typing import NamedTuple

from gm_console.model.time import HOUR
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.text.quantities import roughly
from gm_console.ui.toolkit.lines import Span, Style, bar

MOST_PIPS = 10
_CAPITALS_FROM = 3


class Health(NamedTuple):
    """The state of a health bar: `left` is the fraction of the bar that is filled, and `style` is its colour."""

    left: Fraction
    style: Style

    def bar(self, width: int) -> list[Span]:
        return bar(self.left, width, self.style)


def _health(left: Fraction) -> Health:
    if left <= 0:
        return Health(left, "danger")
    return Health(left, "warn" if left <= Fraction(1, 2) else "good")


def of_hit_points(hp: int, most: int | None) -> Health:
    return _health(Fraction(hp, most or 1))


def of_track(harm: int, limit: int | None) -> Health:
    """Returns the health of a Dispari track, whose bar empties as the harm counts up.

    A track with no limit has a full bar, and only its colour shows whether there is any harm.
    """
    if limit:
        return _health(1 - Fraction(harm, limit))
    return Health(Fraction(1), "warn" if harm else "good")


def track_bar(harm: int, limit: int | None, width: int) -> list[Span]:
    """Returns the health bar of a Dispari track. With harm and no limit, the bar is a dashed line of full `width`."""
    if limit or not harm:
        return of_track(harm, limit).bar(width)
    return [Span("╍" * width, "warn")]


def pips(rounds: int, count: int) -> str:
    """Returns `count` dots, with one filled for each round that is left: `●●○○○` for 2 rounds and 5 dots."""
    return "●" * min(rounds, count) + "○" * (count - rounds)


def countdown(rounds: int, width: int) -> str:
    """Returns the longest wording of a countdown to death that fits, or the shortest if none does.

    The last rounds are in capitals, so that they stand out without colour.
    """
    words = _("dies next round") if rounds == 1 else fill("dies in {left}", left=roughly(rounds))
    if len(words) > width and rounds == 1:
        words = f"† {_('next round')}"
    if len(words) > width:
        words = f"† {roughly(rounds)}"
    if len(words) > width:
        words = f"† {roughly(rounds, short=True)}"
    return words.upper() if rounds <= _CAPITALS_FROM else words


def countdown_style(rounds: int, *, first: bool) -> Style:
    """Returns the colour of a countdown to a death that is `rounds` away.

    `first` says that nobody dies sooner. That countdown gets a red background, unless it is over an hour long.
    """
    if rounds > HOUR:
        return "warn"
    return "alarm" if first else "danger"


def badge(rounds: int, width: int, *, first: bool) -> Span:
    """Returns the words of a countdown to death, fitted to `width` and coloured by `countdown_style`.

    Words on a red background get a space at each side, except in the last round, when the whole line is red.
    """
    style = countdown_style(rounds, first=first)
    if style == "alarm" and rounds > 1:
        return Span(f" {countdown(rounds, width - 2)} ", style)
    return Span(countdown(rounds, width), style)
