"""A campaign at one moment."""

from typing import Annotated, Any, Literal, get_args

from msgspec import Meta

from gm_console.dice.rolls import DiceMode
from gm_console.model import limits
from gm_console.model.adventure import AdventureProgress, RollTable, Room
from gm_console.model.creature import Creature
from gm_console.model.gear import Pack, Treasury
from gm_console.model.monsters import Monster
from gm_console.model.stored_value import Count, Name, Positive, Rounds, StoredValue
from gm_console.model.time import CAMPAIGN_START
from gm_console.model.timer import Timer


class Options(StoredValue, frozen=True):
    """The rulings that a table may change."""

    dice: DiceMode = "console"
    failed_rise: Literal["unconscious", "spared", "dead"] = "unconscious"
    simple_tie: Literal["pass", "tie"] = "pass"
    glancing: Literal["half", "one", "none"] = "half"
    encumbered_speed: Annotated[int, Meta(ge=0, le=100)] = 50
    encumbered_checks: Annotated[int, Meta(ge=-20, le=0)] = -4
    gold_xp: bool = True


class Dungeon(StoredValue, frozen=True):
    """Rounds since the last wandering-monster roll, since the last rest, and of the rest under way.

    Each stops counting where more would change nothing.
    """

    unchecked: Rounds = 0
    marched: Rounds = 0
    halted: Rounds = 0
    # The level whose table of wandering monsters stands in for the adventure's.
    level: Positive | None = None


class World(StoredValue, frozen=True):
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
    treasury: Treasury = Treasury()
    progress: AdventureProgress = AdventureProgress()

    @property
    def moment(self) -> int:
        """The present as the calendar labels it. `clock` only ever counts; `epoch` can be relabelled."""
        return self.clock + self.epoch


class State(StoredValue, frozen=True):
    """The world, then the collections. Each entry has an id, and a collection is in the order of its ids."""

    world: World
    creatures: tuple[Creature, ...] = ()
    bestiary: tuple[Monster, ...] = ()
    # The last foe of each name, for bringing another.
    recent_foes: tuple[Monster, ...] = ()
    rooms: tuple[Room, ...] = ()
    roll_tables: tuple[RollTable, ...] = ()

    def creature(self, creature_id: int | None) -> Creature | None:
        return next((creature for creature in self.creatures if creature.id == creature_id), None)


# The type of each collection's entries. Undo, the file's layout and its reader all follow this.
COLLECTIONS: dict[str, type[Any]] = {
    name: get_args(State.__annotations__[name])[0] for name in State.__struct_fields__[1:]
}
