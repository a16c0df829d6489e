"""Where rolls come from: typed at the table, kept from an earlier run, asked for, or thrown here."""

from collections import deque
from collections.abc import Iterable
from random import Random
from typing import Literal, Protocol

from msgspec import Struct

from gm_console.dice.notation import Dice

Asking = Literal["console", "players", "table"]
Roller = Literal["player", "master", "secret"]


class Need(Struct, frozen=True):
    """A roll that a rule calls for."""

    dice: Dice
    purpose: str
    who: str = ""
    roller: Roller = "master"


class Roll(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """A roll that was made. Real dice have a total and no faces."""

    purpose: str
    who: str
    dice: str
    total: int
    faces: tuple[int, ...] = ()


class Source(Protocol):
    def roll(self, need: Need) -> Roll: ...


class RollNeededError(Exception):
    """The table rolls this one: ask, then run the command again with the answer among the kept rolls."""

    def __init__(self, need: Need, so_far: list[Roll]) -> None:
        super().__init__(need)
        self.need = need
        self.so_far = so_far


class ImpossibleRollError(Exception):
    def __init__(self, need: Need, total: int) -> None:
        super().__init__(need, total)
        self.need = need
        self.total = total


def answer(need: Need, total: int) -> Roll:
    """The roll that real dice gave, if those dice can give it."""
    if not need.dice.lowest <= total <= need.dice.highest:
        raise ImpossibleRollError(need, total)
    return Roll(need.purpose, need.who, str(need.dice), total)


def throw(need: Need, random: Random) -> Roll:
    faces = tuple(random.choices(range(1, need.dice.sides + 1), k=need.dice.count))
    return Roll(need.purpose, need.who, str(need.dice), need.dice.read(faces), faces)


class Rolls:
    """The rolls of one attempt, recorded as they are made.

    Typed numbers are used first, in order. A kept roll comes back only for the same purpose, creature
    and dice, so a changed past never hands one character's dice to another; `anyone` lifts that for a
    command that is being pointed at someone else.
    """

    def __init__(
        self, random: Random, kept: Iterable[Roll] = (), asking: Asking = "console", *, anyone: bool = False
    ) -> None:
        self.made: list[Roll] = []
        self.typed: deque[int] = deque()
        self._random = random
        self._asked = {"console": (), "players": ("player",), "table": ("player", "master")}[asking]
        self._kept: dict[tuple[str, str], dict[str, deque[Roll]]] = {}
        self._anyone = anyone
        for roll in kept:
            self._kept.setdefault((roll.purpose, roll.dice), {}).setdefault(roll.who, deque()).append(roll)

    def roll(self, need: Need) -> Roll:
        if self.typed:
            roll = answer(need, self.typed.popleft())
        elif kept := self._kept_for(need):
            roll = kept
        elif need.roller in self._asked:
            raise RollNeededError(need, self.made)
        else:
            roll = throw(need, self._random)
        self.made.append(roll)
        return roll

    def _kept_for(self, need: Need) -> Roll | None:
        by_roller = self._kept.get((need.purpose, str(need.dice)), {})
        queue = by_roller.get(need.who) or (self._anyone and next(filter(None, by_roller.values()), None))
        if not queue:
            return None
        roll = queue.popleft()
        return Roll(roll.purpose, need.who, roll.dice, roll.total, roll.faces)


class Lowest:
    """Every die shows its lowest face: for looking ahead at the worst case."""

    def roll(self, need: Need) -> Roll:
        return answer(need, need.dice.lowest)
