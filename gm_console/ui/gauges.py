"""Health and countdowns, drawn the same way on the master's screen and on the players'."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from gm_console.model.time import HOUR
from gm_console.text.language import _, language
from gm_console.text.phrases import fill
from gm_console.text.quantities import roughly
from gm_console.text.track_text import NO_HARM
from gm_console.ui.toolkit.lines import Span, Style, bar

MOST_PIPS = 10
_CAPITALS_FROM = 3


class Health(NamedTuple):
    """The state of a health bar: `left` is the fraction of the bar that is filled, and `style` is its colour."""

    left: Fraction
    style: Style

    def bar(self, width: int) -> list[Span]:
        return bar(self.left, width, self.style)


def of_hit_points(hp: int, most: int | None) -> Health:
    left = Fraction(hp, most or 1)
    if hp <= 0:
        return Health(left, "danger")
    return Health(left, "warn" if 2 * hp <= (most or 1) else "good")


def harm_style(harm: int, limit: int | None) -> Style:
    """Returns the colour of the harm on a Dispari track, which is never the colour of good health."""
    if not harm:
        return "dim"
    if limit and harm >= limit:
        return "danger"
    return "plain" if limit and 2 * harm < limit else "warn"


def track_bar(harm: int, limit: int | None, width: int) -> list[Span]:
    """Returns the bar of a Dispari track, at most `width` long: a cell for each point of harm, and dots to the limit.

    A limit that does not fit is scaled to `width`, and the bar is then full only at the limit. Any other bar that does
    not fit ends in `…`.
    """
    if not width:
        return []
    filled, length = harm, limit or 0
    if length > width:
        scaled = max(round(harm * width / length), 1)
        filled, length = min(scaled, harm, width if harm >= length else width - 1), width
    cells = "▮" * filled if filled <= width else "▮" * (width - 1) + "…"
    return [Span(cells, harm_style(harm, limit)), Span("·" * (length - filled), "dim")]


def track_gauge(harm: int, limit: int | None, width: int) -> list[Span]:
    """Returns a track's bar of at most `width` cells and then its number, or only a dash if there is no harm."""
    if not harm:
        return [Span(NO_HARM, "dim")]
    return [*track_bar(harm, limit, width), Span(f" {harm}" if width else str(harm), harm_style(harm, limit))]


def pips(rounds: int, count: int) -> str:
    """Returns `count` dots, with one filled for each round that is left: `●●○○○` for 2 rounds and 5 dots."""
    return "●" * min(rounds, count) + "○" * (count - rounds)


def countdown(rounds: int, width: int) -> str:
    """Returns the longest wording of a countdown to death that fits, or the shortest if none does.

    The last rounds are in capitals, so that they stand out without colour.
    """
    return _countdown(rounds, width, language())


# Every pane words the same countdowns after each key, some of them at several widths.
@lru_cache(maxsize=256)
def _countdown(rounds: int, width: int, _language: str) -> str:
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
