"""What a character carries, against each limit, and the speed that follows."""

from collections import Counter
from typing import Literal, NamedTuple

from gm_console.model.creature import Creature
from gm_console.model.state import Options
from gm_console.rules.tables import Tables

Limit = Literal["hands", "large", "small-weapon", "ammo", "bulky", "small", "gold"]

ROUNDS_OF_MOVEMENT = 3


class LoadLimit(NamedTuple):
    limit: Limit
    used: int
    allowed: int

    @property
    def excess(self) -> int:
        return max(self.used - self.allowed, 0)


def load_limits(tables: Tables, creature: Creature) -> list[LoadLimit]:
    count: Counter[str] = Counter()
    for item in creature.pack.items:
        count["bulky" if item.packed else item.kind] += item.count
    # The three allowed pairs come to this: two things at most, and only one that is large or a shield.
    large = count["large-weapon"] + creature.shield
    return [
        LoadLimit("hands", count["weapon"] + large, 2),
        LoadLimit("large", large, 1),
        LoadLimit("small-weapon", count["small-weapon"], tables.load.small_weapons),
        LoadLimit("ammo", count["ammo"], tables.load.ammo),
        LoadLimit("bulky", count["bulky"], tables.load.bulky),
        LoadLimit("small", count["small"], tables.load.small),
        LoadLimit("gold", creature.pack.gold, tables.load.gold),
    ]


def encumbered(tables: Tables, creature: Creature) -> bool:
    if creature.encumbered is not None:
        return creature.encumbered
    laden = creature.pack.items or creature.pack.gold
    return bool(creature.classic and laden) and any(burden.excess for burden in load_limits(tables, creature))


def speed(tables: Tables, options: Options, creature: Creature) -> tuple[float, float]:
    """Metres a turn and metres a round, not rounded."""
    share = options.encumbered_speed if encumbered(tables, creature) else 100
    hundredths = tables.armour[creature.armour].speed * share
    return _tidy(hundredths / 100), _tidy(hundredths / (100 * ROUNDS_OF_MOVEMENT))


def _tidy(metres: float) -> float:
    return int(metres) if metres.is_integer() else metres
