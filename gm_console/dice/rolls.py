"""Where rolls come from: typed at the table, kept from an earlier run, asked for, or thrown here."""

from collections import deque
from collections.abc import Callable, Iterable
from random import Random
from typing import Literal, Protocol

from msgspec import Struct

from gm_console.dice.notation import Dice

DiceMode = Literal["console", "players", "table"]
Roller = Literal["player", "master", "secret"]


class RollRequest(Struct, frozen=True):
    """A roll that a rule calls for. `who` is the name of the creature whose id is `creature`."""

    dice: Dice
    purpose: str
    who: str = ""
    roller: Roller = "master"
    creature: int | None = None


class Roll(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """A roll that was made. Real dice have a total and no faces."""

    purpose: str
    who: str
    dice: str
    total: int
    faces: tuple[int, ...] = ()


class RollSource(Protocol):
    def roll(self, need: RollRequest) -> Roll: ...


class RollNeededError(Exception):
    """The table rolls this one: ask, then run the command again with the answer among the kept rolls."""

    def __init__(self, need: RollRequest) -> None:
        super().__init__(need)
        self.need = need


class ImpossibleRollError(Exception):
    def __init__(self, need: RollRequest, total: int) -> None:
        super().__init__(need, total)
        self.need = need
        self.total = total


def roll_from_total(need: RollRequest, total: int) -> Roll:
    """The roll that real dice gave, if those dice can give it."""
    if not need.dice.lowest <= total <= need.dice.highest:
        raise ImpossibleRollError(need, total)
    return Roll(need.purpose, need.who, str(need.dice), total)


def roll_at_random(need: RollRequest, random: Random) -> Roll:
    return roll_from_faces(need, tuple(random.choices(range(1, need.dice.sides + 1), k=need.dice.count)))


def roll_from_faces(need: RollRequest, faces: tuple[int, ...]) -> Roll:
    return Roll(need.purpose, need.who, str(need.dice), need.dice.read(faces), faces)


class Rolls:
    """The rolls of one attempt, recorded as they are made, each with its need.

    Numbers `typed` after the command come first, then what `recall` has of a step that is played again. The
    others are `fresh`: running the same attempt again with those `kept` gives the same result.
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
    """Every die shows its lowest face: for looking ahead at the worst case."""

    def roll(self, need: RollRequest) -> Roll:
        return roll_from_total(need, need.dice.lowest)
