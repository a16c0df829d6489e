"""A campaign at one moment."""

from typing import Annotated, Literal

from msgspec import Meta

from gm_console.dice.rolls import Asking
from gm_console.model import limits
from gm_console.model.base import Count, Fact, Name, Rounds
from gm_console.model.creature import Creature
from gm_console.model.gear import Pack
from gm_console.model.monsters import Monster
from gm_console.model.time import CAMPAIGN_START
from gm_console.model.timer import Timer


class Options(Fact, frozen=True):
    """The rulings that a table may change."""

    dice: Asking = "console"
    failed_rise: Literal["unconscious", "spared", "dead"] = "unconscious"
    simple_tie: Literal["pass", "tie"] = "pass"
    glancing: Literal["half", "one", "none"] = "half"
    encumbered_speed: Annotated[int, Meta(ge=0, le=100)] = 50
    encumbered_checks: Annotated[int, Meta(ge=-20, le=0)] = -4


class Dungeon(Fact, frozen=True):
    """Rounds since the last wandering-monster roll, since the last rest, and of the rest under way.

    Each stops counting where more would change nothing.
    """

    unchecked: Rounds = 0
    marched: Rounds = 0
    halted: Rounds = 0


class World(Fact, frozen=True):
    """Everything that belongs to no creature. `overrides` is the table's own numbers, as JSON text."""

    name: Name
    clock: Rounds = 0
    epoch: Annotated[int, Meta(ge=-(10**15), le=10**15)] = CAMPAIGN_START
    serial: Count = 0
    fight_began: Rounds | None = None
    timers: Annotated[tuple[Timer, ...], Meta(max_length=limits.TIMERS)] = ()
    stash: Pack = Pack()
    dungeon: Dungeon | None = None
    options: Options = Options()
    overrides: str = ""

    @property
    def moment(self) -> int:
        """The present as the calendar labels it. `clock` only ever counts; `epoch` can be relabelled."""
        return self.clock + self.epoch


class State(Fact, frozen=True):
    """Creatures and monsters are in the order of their ids, which is the roster's."""

    world: World
    creatures: tuple[Creature, ...] = ()
    bestiary: tuple[Monster, ...] = ()

    def creature(self, creature_id: int | None) -> Creature | None:
        return next((creature for creature in self.creatures if creature.id == creature_id), None)
