"""Numbers, dice, durations and times of day, read from text or refused."""

import re

from gm_console.dice import notation
from gm_console.dice.notation import BadNotationError, Formula
from gm_console.model import limits, time
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold

_NUMBER = re.compile(r"([+-]?) ?(\d+|[1-9]\d{0,2}(?P<mark>[.,' ])\d{3}(?:(?P=mark)\d{3})*)", re.ASCII)
_SPAN = re.compile(r"\s*(\d+)\s*([^\W\d]*)\s*")
_TIME = re.compile(r"(\d{1,2})(?:[:.](\d\d)(?:[:.](\d\d))?)?", re.ASCII)
# The usual dice first.
_SIDES = (4, 6, 8, 10, 12, 20, 3, 2)

UNITS = {
    unit: rounds
    for rounds, units in {
        1: "r round rounds",
        time.MINUTE: "min mins minute minutes minuto minuti",
        time.TURN: "t turn turns turno turni",
        time.HOUR: "h hr hour hours ora ore",
        time.DAY: "d g gg day days giorno giorni",
        time.WEEK: "w week weeks sett settimana settimane",
        time.MONTH: "mo month months mese mesi",
        time.YEAR: "y year years anno anni",
    }.items()
    for unit in units.split()
}


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text.replace("−", "-")))


def number(text: str, lowest: int = -limits.NUMBER, highest: int = limits.NUMBER) -> int:
    """A whole number. Nothing here is a fraction, so `4.200` and `4,200` can only be thousands."""
    if not (found := _NUMBER.fullmatch(text.replace("−", "-").strip())):
        raise Refusal("“{text}” is not a whole number.", text=text)
    digits = re.sub(r"\D", "", found[2]).lstrip("0") or "0"
    if len(digits) > 10 or int(digits) > limits.NUMBER:
        raise limits.number_too_large()
    value = int(found[1] + digits)
    if highest == limits.NUMBER and value < lowest:
        raise Refusal("It must be {lowest} or more, not {value}.", lowest=lowest, value=value)
    if not lowest <= value <= highest:
        raise Refusal(
            "The limit is {lowest} to {highest}, and {value} is outside it.",
            lowest=lowest,
            highest=highest,
            value=value,
        )
    return value


def formula(text: str) -> Formula:
    try:
        return notation.parse(text)
    except BadNotationError as error:
        raise {
            "syntax": Refusal("“{text}” is neither a number nor dice such as 1d6 or 2d6+1.", text=text),
            "dice": Refusal("The limit is {limit} dice in a roll.", limit=notation.MAX_DICE),
            "sides": Refusal("A die has 1 to {limit} sides.", limit=notation.MAX_SIDES),
            "terms": Refusal("The limit is {limit} terms in a roll.", limit=notation.MAX_TERMS),
            "number": limits.number_too_large(),
        }[error.problem] from None


def amount(text: str) -> Formula:
    """Damage or healing."""
    dice = formula(text)
    if dice.highest < 0:
        raise Refusal("Damage and healing cannot be negative. To correct a number, use “set”.")
    return dice


def dice_for_range(low: int, high: int) -> str:
    """The dice that old books mean: `2-8` is 2d4, `2-5` is 1d4+1 and `4-14` is 2d6+2."""
    if low and high % low == 0 and high // low in _SIDES[:-2]:
        return f"{low}d{high // low}"
    fits = ((count, sides) for count in range(1, low + 1) for sides in _SIDES if count * (sides - 1) == high - low)
    count, sides = next(fits, (1, max(high - low + 1, 0)))
    return f"{count}d{sides}{low - count:+}"


def duration(text: str) -> int:
    """Rounds. Parts add up, as in `1h 30min`; a bare number is rounds."""
    rounds = position = 0
    while position < len(text) or not position:
        found = _SPAN.match(text, position)
        unit = UNITS.get(fold(found[2]) or ("" if position else "r")) if found else None
        if not found or not unit or (not found[2] and found.end() < len(text)):
            raise Refusal("“{text}” is not a duration such as 3r, 2t, 10min, 8h, 2d, 1w, 4mo or 1y.", text=text)
        rounds, position = rounds + number(found[1]) * unit, found.end()
    if not rounds:
        raise Refusal("A duration is at least 1 round.")
    if rounds > limits.NUMBER:
        raise limits.number_too_large()
    return rounds


def duration_text(rounds: int) -> str:
    """The shortest text that `duration` reads as these rounds."""
    unit = max(("r", "min", "t", "h", "d", "w", "mo", "y"), key=lambda u: 0 if rounds % UNITS[u] else UNITS[u])
    return f"{rounds // UNITS[unit]}{unit}"


def time_of_day(text: str) -> int:
    """Rounds since midnight."""
    found = _TIME.fullmatch(text)
    hours, minutes, seconds = (int(part or 0) for part in found.groups()) if found else (99, 0, 0)
    if (hours, minutes, seconds) > (24, 0, 0) or minutes > 59 or seconds > 59:
        raise Refusal("“{text}” is not a time of day such as 6:00 or 17:30.", text=text)
    return (hours * time.HOUR + minutes * time.MINUTE + seconds // time.ROUND_SECONDS) % time.DAY
