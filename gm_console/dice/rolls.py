"""Where rolls come from: typed at the table, kept from an earlier run, asked for, or thrown here."""

from collections import deque
from collections.abc import Iterable
from random import Random
from typing import Literal, Protocol

from msgspec import Struct, structs

from gm_console.dice.notation import Dice

Asking = Literal["console", "players", "table"]
Roller = Literal["player", "master", "secret"]


class Need(Struct, frozen=True):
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


class Source(Protocol):
    def roll(self, need: Need) -> Roll: ...


class RollNeededError(Exception):
    """The table rolls this one: ask, then run the command again with the answer among the kept rolls."""

    def __init__(self, need: Need) -> None:
        super().__init__(need)
        self.need = need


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


class Kept:
    """Rolls from an earlier run. One comes back only for the same purpose, creature and dice.

    So a changed past never hands one character's dice to another. `anyone` lifts that, for a command
    that is being pointed at someone else.
    """

    def __init__(self, rolls: Iterable[Roll] = (), *, anyone: bool = False) -> None:
        self._anyone = anyone
        self._rolls: dict[tuple[str, str], dict[str, deque[Roll]]] = {}
        for roll in rolls:
            self._rolls.setdefault((roll.purpose, roll.dice), {}).setdefault(roll.who, deque()).append(roll)

    def take(self, need: Need) -> Roll | None:
        by_name = self._rolls.get((need.purpose, str(need.dice)), {})
        queue = by_name.get(need.who) or (self._anyone and next(filter(None, by_name.values()), None))
        return structs.replace(queue.popleft(), who=need.who) if queue else None


class Rolls:
    """The rolls of one attempt, recorded as they are made.

    Numbers `typed` after the command come first, then those `recalled` from the step being amended. The
    others are `fresh`: running the same attempt again with those `kept` gives the same result.
    """

    def __init__(self, random: Random, kept: Iterable[Roll] = (), asking: Asking = "console") -> None:
        self.typed: deque[int] = deque()
        self.recalled = Kept()
        self.made: list[Roll] = []
        self.fresh: list[Roll] = []
        self._kept = Kept(kept)
        self._random = random
        self._asked = {"console": (), "players": ("player",), "table": ("player", "master")}[asking]

    def roll(self, need: Need) -> Roll:
        recalled = self.recalled.take(need)
        roll = answer(need, self.typed.popleft()) if self.typed else recalled or self._fresh(need)
        self.made.append(roll)
        return roll

    def _fresh(self, need: Need) -> Roll:
        if not (roll := self._kept.take(need)) and need.roller in self._asked:
            raise RollNeededError(need)
        self.fresh.append(roll or throw(need, self._random))
        return self.fresh[-1]


class Lowest:
    """Every die shows its lowest face: for looking ahead at the worst case."""

    def roll(self, need: Need) -> Roll:
        return answer(need, need.dice.lowest)
