"""A campaign at one moment."""

from typing import Annotated, Any, Literal, get_args

from msgspec import Meta

from gm_console.dice.rolls import DiceMode
from gm_console.model import limits
from gm_console.model.adventure import AdventureProgress, RollTable, Room
from gm_console.model.creature import Creature
from gm_console.model.gear import Pack, Treasury
from gm_console.model.money import Price
from gm_console.model.monsters import Monster
from gm_console.model.stored_value import Count, Name, Positive, Rounds, StoredValue
from gm_console.model.time import CAMPAIGN_START
from gm_console.model.timer import Timer


class Options(StoredValue, frozen=True):
    """The campaign's options: who rolls the dice, and the house rules that the master may change."""

    dice: DiceMode = "console"
    failed_rise: Literal["unconscious", "spared", "dead"] = "unconscious"
    simple_tie: Literal["pass", "tie"] = "pass"
    glancing: Literal["half", "one", "none"] = "half"
    encumbered_speed: Annotated[int, Meta(ge=0, le=100)] = 50
    encumbered_checks: Annotated[int, Meta(ge=-20, le=0)] = -4
    gold_xp: bool = True
    # Whether players call out the bare dice of an attack, or totals with their bonuses added.
    calls: Literal["dice", "totals"] = "dice"
    # Whether players see how hurt each foe looks.
    foes_health: Literal["shown", "hidden"] = "shown"


class Dungeon(StoredValue, frozen=True):
    """The dungeon clock's counts, in rounds. Each stops growing once a higher value would change nothing.

    `unchecked` is the time since the last wandering-monster roll, `marched` the time since the last rest, and `halted`
    the length so far of a rest that is under way.
    """

    unchecked: Rounds = 0
    marched: Rounds = 0
    halted: Rounds = 0
    # If set, wandering monsters come from this dungeon level's table instead of the adventure's.
    level: Positive | None = None


class World(StoredValue, frozen=True):
    """The state that belongs to no creature.

    `serial` is the last id given out. `overrides` holds the campaign's changes to the rule tables, as JSON text.
    """

    name: Name
    clock: Rounds = 0
    epoch: Annotated[int, Meta(ge=-(10**15), le=10**15)] = CAMPAIGN_START
    serial: Count = 0
    fight_began: Rounds | None = None
    # The ids of the foes that were dead already when this fight began.
    earlier_dead: tuple[Count, ...] = ()
    # How many foes had fallen in this fight when the foes' morale was last checked.
    fallen_at_morale: Count = 0
    timers: Annotated[tuple[Timer, ...], Meta(max_length=limits.TIMERS)] = ()
    stash: Pack = Pack()
    dungeon: Dungeon | None = None
    options: Options = Options()
    overrides: str = ""
    treasury: Treasury = Treasury()
    # The table's own prices, by the thing's English name, or the master's own name for it.
    price_list: dict[Name, Price] = {}
    progress: AdventureProgress = AdventureProgress()

    @property
    def moment(self) -> int:
        """The present on the calendar. `clock` only counts the rounds played, so setting the date changes `epoch`."""
        return self.clock + self.epoch


class State(StoredValue, frozen=True):
    """The world and the collections. Every entry of a collection has an id, and each collection is sorted by id."""

    world: World
    creatures: tuple[Creature, ...] = ()
    bestiary: tuple[Monster, ...] = ()
    # The last foe of each name, kept so that the master can bring in another like it.
    recent_foes: tuple[Monster, ...] = ()
    rooms: tuple[Room, ...] = ()
    roll_tables: tuple[RollTable, ...] = ()

    def creature(self, creature_id: int | None) -> Creature | None:
        return next((creature for creature in self.creatures if creature.id == creature_id), None)


# The type of each collection's entries. Undo, saving and loading all find the collections here.
COLLECTIONS: dict[str, type[Any]] = {
    name: get_args(State.__annotations__[name])[0] for name in State.__struct_fields__[1:]
}
