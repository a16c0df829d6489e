"""Durations, moments and numbers in words."""

from fractions import Fraction
from functools import lru_cache

from gm_console.model import time
from gm_console.model.refusal import N_
from gm_console.text.language import _, language

_UNITS = (
    (time.YEAR, N_("year|years"), N_("y")),
    (time.MONTH, N_("month|months"), N_("mo")),
    (time.WEEK, N_("week|weeks"), N_("w")),
    (time.DAY, N_("day|days"), N_("d")),
    (time.HOUR, N_("hour|hours"), N_("h")),
    (time.TURN, N_("turn|turns"), N_("t")),
    (time.MINUTE, N_("minute|minutes"), N_("min")),
    (1, N_("round|rounds"), N_("r")),
)

# As the base game's speeds are converted: 120 feet are 36 metres.
_METRES_IN_A_FOOT = 0.3


def counted(count: int, forms: str) -> str:
    """`forms` is the singular and the plural, parted by `|`. Both languages use the singular for 1 alone."""
    return f"{count} {forms.split('|')[abs(count) != 1]}"


@lru_cache(maxsize=256)
def _parts(rounds: int) -> tuple[tuple[int, str, str], ...]:
    parts: list[tuple[int, str, str]] = []
    # Under an hour, play is counted in turns; past it, as a clock reads.
    unused = time.MINUTE if rounds < time.HOUR else time.TURN
    for size, forms, letters in _UNITS:
        # Months and weeks do not divide each other, so they are used only where they come out even.
        if size == unused or (size in (time.MONTH, time.WEEK) and rounds % size):
            continue
        count, rounds = divmod(rounds, size)
        if count or (size == 1 and not parts):
            parts.append((count, forms, letters))
    return tuple(parts)


def duration(rounds: int) -> str:
    """Exact: `2 turns 5 rounds`."""
    return " ".join(counted(count, _(forms)) for count, forms, _letters in _parts(rounds))


def extra_time(rounds: int) -> str:
    """Magic counts in minutes where the dungeon counts in turns."""
    minutes, odd = divmod(rounds, time.MINUTE)
    return counted(minutes, _("minute|minutes")) if time.TURN <= rounds < time.HOUR and not odd else duration(rounds)


def in_letters(rounds: int) -> str:
    """The two largest units: `2t 5r`. It never says more than is left."""
    return " ".join(f"{count}{_(letters)}" for count, _forms, letters in _parts(rounds)[:2])


def time_left(rounds: int) -> str:
    """Short, for a column: one unit in full, or more in letters."""
    return duration(rounds) if len(_parts(rounds)) == 1 else in_letters(rounds)


def roughly(rounds: int) -> str:
    """Whole turns, as a dungeon is counted, up to twelve. The odd rounds matter only near the end."""
    turns = rounds // time.TURN
    return counted(turns, _("turn|turns")) if 2 <= turns <= 12 else time_left(rounds)


def day(moment: int) -> str:
    return _("Day {day}").format(day=time.day_of(moment))


def when(moment: int) -> str:
    return f"{day(moment)}, {time.time_of(moment)[:5]}"


def decimal(value: float | Fraction, places: int | None = None) -> str:
    text = f"{float(value):g}" if places is None else f"{float(value):.{places}f}"
    return text.replace(".", ",") if language() == "it" else text


def percent(chance: Fraction) -> str:
    """0% and 100% are kept for the impossible and the certain."""
    rounded = int(chance * 100 + Fraction(1, 2))
    return "<1%" if rounded == 0 < chance else ">99%" if rounded == 100 and chance < 1 else f"{rounded}%"


def unit_name(rounds: int, *, plural: bool) -> str:
    return next(_(forms) for size, forms, _letters in _UNITS if size == rounds).split("|")[plural]


def metres(feet: int) -> str:
    return decimal(feet * _METRES_IN_A_FOOT)
