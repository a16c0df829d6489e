"""The documented limits. A command that goes past one is refused with a message that states the limit."""

from gm_console.dice.notation import MAX_NUMBER
from gm_console.model.refusal import Refusal
from gm_console.model.time import YEAR

NUMBER = MAX_NUMBER
FOES_AT_A_TIME = 200
CREATURES = 1000
TIMERS = 100
SKIP = 10 * YEAR
# The most times that creatures may get up in one skip of time. A bleeding troll would otherwise do so for ever.
TIMES_GETTING_UP = 2000
DA = 60
SPELL_LEVEL = 60
CHARACTERISTIC = 30
TARGETS = 100
PILES = 1000
NAME = 80
NOTE = 10_000
COMMAND = 100_000
UNDO = 200
IMPORT_BYTES = 5_000_000
FILE_BYTES = 200_000_000


def number_too_large() -> Refusal:
    return Refusal("Numbers go up to {limit}.", limit=NUMBER)


def check_targets(count: int) -> None:
    if count > TARGETS:
        raise Refusal("The limit is {limit} targets.", limit=TARGETS)


def check_length(text: str, most: int) -> None:
    if len(text) > most:
        raise Refusal("The limit is {limit} characters, and this has {count}.", limit=most, count=len(text))


def check_name(name: str) -> None:
    if len(name) > NAME:
        raise Refusal("The name “{name}” is past the limit of {limit} characters.", name=name, limit=NAME)


def too_low(lowest: int, value: object) -> Refusal:
    return Refusal("It must be {lowest} or more, not {value}.", lowest=lowest, value=str(value))


def negative_amount() -> Refusal:
    return Refusal("Damage and healing cannot be negative. To correct a number, use “set”.")
