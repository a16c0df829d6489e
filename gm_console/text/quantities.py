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

_ONE_OF_EACH = {
    time.YEAR: N_("a year"),
    time.MONTH: N_("a month"),
    time.WEEK: N_("a week"),
    time.DAY: N_("a day"),
    time.HOUR: N_("an hour"),
    time.MINUTE: N_("a minute"),
    1: N_("a round"),
}

# The rule books convert 120 feet to 36 metres.
_METRES_IN_A_FOOT = 0.3


def counted(count: int, forms: str) -> str:
    """Returns `1 round` or `2 rounds`, given `forms` as "round|rounds". Both languages use the singular only for 1."""
    return f"{count} {forms.split('|')[0 if abs(count) == 1 else 1]}"


@lru_cache(maxsize=256)
def _parts(rounds: int) -> tuple[tuple[int, str, str], ...]:
    parts: list[tuple[int, str, str]] = []
    # A time under an hour is given in turns, and a longer one in hours and minutes.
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
    """Returns the exact duration in words: `2 turns 5 rounds`."""
    return " ".join(counted(count, _(forms)) for count, forms, _letters in _parts(rounds))


def extra_time(rounds: int) -> str:
    """Returns a Dispari spell's extra casting time in words: `30 minutes` where `duration` would say `3 turns`."""
    minutes, odd = divmod(rounds, time.MINUTE)
    return counted(minutes, _("minute|minutes")) if time.TURN <= rounds < time.HOUR and not odd else duration(rounds)


def in_letters(rounds: int) -> str:
    """Returns the two largest units in letters, such as `2t 5r`. The rest is dropped, so it never overstates."""
    return " ".join(f"{count}{_(letters)}" for count, _forms, letters in _parts(rounds)[:2])


def time_left(rounds: int) -> str:
    """Returns a duration short enough for a column: `3 turns` if it has one unit, and `2t 5r` if it has more."""
    return duration(rounds) if len(_parts(rounds)) == 1 else in_letters(rounds)


def roughly(rounds: int, *, short: bool = False) -> str:
    """Returns a time left as a master would say it, rounded down. With `short`, units are letters and `6t` is `1h`.

    That is rounds under a turn, minutes between one turn and two, and turns up to twelve: `2+ turns` is between two
    and three. A longer time loses its rounds, and is given as by `time_left`.
    """
    if short and rounds and rounds % time.HOUR == 0:
        return in_letters(rounds)
    if time.TURN < rounds < 2 * time.TURN:
        size = time.MINUTE
    elif time.TURN <= rounds < 13 * time.TURN:
        size = time.TURN
    else:
        kept = rounds if rounds < time.TURN else rounds - rounds % time.MINUTE
        return in_letters(kept) if short else time_left(kept)
    count, rest = divmod(rounds, size)
    plus = "+" if size == time.TURN and rest else ""
    if short:
        letters = next(letters for unit, _forms, letters in _UNITS if unit == size)
        return f"{count}{_(letters)}{plus}"
    return f"{count}{plus} {unit_name(size, plural=count != 1)}"


def spoken(rounds: int) -> str:
    """Returns a time that has passed as a person would tell it, in one unit: `a week` for 7 days and 40 minutes.

    It is rounded to days, hours or minutes if there are at least two of them, or very nearly one.
    """
    for size in (time.DAY, time.HOUR, time.MINUTE):
        if rounds >= 2 * size or abs(rounds - size) * 10 <= size:
            rounds = (rounds + size // 2) // size * size
            break
    unit = next(size for size in _ONE_OF_EACH if rounds % size == 0)
    return _(_ONE_OF_EACH[unit]) if rounds == unit else f"{rounds // unit} {unit_name(unit, plural=True)}"


def day(moment: int) -> str:
    return _("Day {day}").format(day=time.day_of(moment))


def when(moment: int) -> str:
    return f"{day(moment)}, {time.time_of(moment)[:5]}"


def decimal(value: float | Fraction, places: int | None = None) -> str:
    text = f"{float(value):g}" if places is None else f"{float(value):.{places}f}"
    return text.replace(".", ",") if language() == "it" else text


def percent(chance: Fraction) -> str:
    """Returns a rounded percentage.

    Only the impossible is 0% and only the certain is 100%; near them is <1% or >99%.
    """
    rounded = int(chance * 100 + Fraction(1, 2))
    if rounded == 0 and chance > 0:
        return "<1%"
    if rounded == 100 and chance < 1:
        return ">99%"
    return f"{rounded}%"


def unit_name(rounds: int, *, plural: bool) -> str:
    one, several = next(_(forms) for size, forms, _letters in _UNITS if size == rounds).split("|")
    return several if plural else one


def metres(feet: int) -> str:
    return decimal(feet * _METRES_IN_A_FOOT)
