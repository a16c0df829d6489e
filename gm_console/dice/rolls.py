"""Where rolls come from: typed with the command, kept from an earlier run, thrown with real dice, or random."""

from collections import deque
from collections.abc import Callable, Iterable
from random import Random
from typing import Literal, Protocol

from msgspec import Struct

from gm_console.dice.notation import Dice

DiceMode = Literal["console", "players", "table"]
Roller = Literal["player", "master", "secret"]


class RollRequest(Struct, frozen=True):
    """A roll that a rule calls for: its dice, its purpose (such as "healing"), and who rolls it.

    `creature` and `who` are the id and the name of the creature that the roll is for, if there is one.
    """

    dice: Dice
    purpose: str
    who: str = ""
    roller: Roller = "master"
    creature: int | None = None


class Roll(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """A roll that was made. If real dice were rolled at the table, only the total is known and `faces` is empty."""

    purpose: str
    who: str
    dice: str
    total: int
    faces: tuple[int, ...] = ()


class RollSource(Protocol):
    def roll(self, need: RollRequest) -> Roll: ...


class RollNeededError(Exception):
    """Raised when a roll must be made with real dice.

    The caller asks for the result, then runs the command again with the answer among the `kept` rolls.
    """

    def __init__(self, need: RollRequest) -> None:
        super().__init__(need)
        self.need = need


class ImpossibleRollError(Exception):
    def __init__(self, need: RollRequest, total: int) -> None:
        super().__init__(need, total)
        self.need = need
        self.total = total


def roll_from_total(need: RollRequest, total: int) -> Roll:
    """Returns the roll for a total that real dice gave. Raises ImpossibleRollError if those dice cannot give it."""
    if not need.dice.lowest <= total <= need.dice.highest:
        raise ImpossibleRollError(need, total)
    return Roll(need.purpose, need.who, str(need.dice), total)


def roll_at_random(need: RollRequest, random: Random) -> Roll:
    return roll_from_faces(need, tuple(random.choices(range(1, need.dice.sides + 1), k=need.dice.count)))


def roll_from_faces(need: RollRequest, faces: tuple[int, ...]) -> Roll:
    return Roll(need.purpose, need.who, str(need.dice), need.dice.read(faces), faces)


class Rolls:
    """Supplies the rolls for one attempt at a command. Each roll is recorded in `made`, and its request in `needs`.

    A roll comes from the first of these that has one: the numbers `typed` after the command; `recall`, which has the
    dice of a step that is being replayed; the rolls `kept` from an earlier attempt; and the random generator. If the
    dice mode `asking` wants real dice for the roll, RollNeededError is raised instead of using the generator.

    `fresh` lists the rolls from the last two sources. Passing it as `kept` makes another attempt give the same result.
    """

    def __init__(self, random: Random, kept: Iterable[Roll] = (), asking: DiceMode = "console") -> None:
        self.typed: deque[int] = deque()
        self.recall: Callable[[RollRequest], Roll | None] = lambda need: None
        self.needs: list[RollRequest] = []
        self.made: list[Roll] = []
        self.fresh: list[Roll] = []
        self._kept: dict[tuple[str, str, str], deque[Roll]] = {}
        for roll in kept:
            self._kept.setdefault((roll.purpose, roll.who, roll.dice), deque()).append(roll)
        self._random = random
        self._asked = {"console": (), "players": ("player",), "table": ("player", "master")}[asking]

    def roll(self, need: RollRequest) -> Roll:
        # `recall` is asked even if a typed number wins, so that the typed number replaces the recorded roll.
        recalled = self.recall(need)
        roll = roll_from_total(need, self.typed.popleft()) if self.typed else recalled or self._fresh(need)
        self.needs.append(need)
        self.made.append(roll)
        return roll

    def _fresh(self, need: RollRequest) -> Roll:
        kept = self._kept.get((need.purpose, need.who, str(need.dice)))
        if not kept and need.roller in self._asked:
            raise RollNeededError(need)
        self.fresh.append(kept.popleft() if kept else roll_at_random(need, self._random))
        return self.fresh[-1]


class LowestRolls:
    """Gives every roll its lowest result, for forecasting the worst case."""

    def roll(self, need: RollRequest) -> Roll:
        return roll_from_total(need, need.dice.lowest)
