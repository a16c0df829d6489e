"""Armour class, which descends: lower is better."""

from collections import Counter
from typing import Literal, NamedTuple

from gm_console.model.creature import Creature
from gm_console.model.state import Options
from gm_console.model.timer import Bonuses
from gm_console.rules.classic.ability_scores import score_modifier
from gm_console.rules.status import bonuses, is_pinned
from gm_console.rules.tables import Tables

ArmourPart = Literal["armour", "damage", "shield", "dex", "bonus", "effects"]

Limit = Literal["hands", "large", "small-weapon", "ammo", "bulky", "small", "gold"]

ROUNDS_OF_MOVEMENT = 3


def armour_parts(tables: Tables, creature: Creature, *, standing: bool = False) -> dict[ArmourPart, int]:
    """What adds up to the armour class. `standing` asks for it as a paper sheet has it."""
    own = _own_parts(tables, creature, standing)
    given = Bonuses() if standing else bonuses(creature)
    shielded = 0 if given.ac is None else min(given.ac - sum(own.values()), 0)
    return own | {"effects": shielded - given.to_ac}


def _own_parts(tables: Tables, creature: Creature, standing: bool) -> dict[ArmourPart, int]:
    if creature.stats:
        return {"armour": creature.stats.ac, "bonus": -creature.ac_bonus}
    worn, bare = tables.armour[creature.armour].ac, tables.armour["none"].ac
    still = not standing and is_pinned(creature)
    dex = score_modifier(tables, creature, "dex")
    return {
        "armour": worn,
        "damage": max(min(creature.armour_damage, bare - worn), 0),
        "shield": -1 if creature.shield and not still else 0,
        "dex": -(min(dex, 0) if still else dex),
        "bonus": -creature.ac_bonus,
    }


def armour_class(tables: Tables, creature: Creature) -> int | None:
    return None if creature.hp is None else sum(armour_parts(tables, creature).values())


def standing_armour_class(tables: Tables, creature: Creature) -> int:
    """Returns the armour class as a paper sheet has it: with no effects, and with shield and DEX always counted."""
    return sum(armour_parts(tables, creature, standing=True).values())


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
