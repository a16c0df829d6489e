"""Armour class, the limits on what a character carries, and speed. Armour class descends: lower is better."""

from collections import Counter
from functools import lru_cache
from typing import Literal, NamedTuple

from gm_console.model.creature import Creature
from gm_console.model.gear import Pack
from gm_console.model.state import Options
from gm_console.model.timer import Bonuses
from gm_console.rules.classic.ability_scores import score_modifier
from gm_console.rules.schema import Load
from gm_console.rules.status import bonuses, is_pinned
from gm_console.rules.tables import Tables

ArmourPart = Literal["armour", "damage", "shield", "dex", "bonus", "effects"]

Limit = Literal["hands", "large", "small-weapon", "ammo", "bulky", "small", "gold"]

ROUNDS_OF_MOVEMENT = 3


def armour_parts(tables: Tables, creature: Creature, *, standing: bool = False) -> dict[ArmourPart, int]:
    """Returns the numbers that add up to the armour class, by their source, such as "effects".

    With `standing`, effects are ignored and shield and DEX always count, as on a paper sheet.
    """
    own = _own_parts(tables, creature, standing)
    from_effects = Bonuses() if standing else bonuses(creature)
    # An effect that sets an armour class, as the spell Shield does, counts only if that is an improvement.
    improvement = 0 if from_effects.ac is None else min(from_effects.ac - sum(own.values()), 0)
    return own | {"effects": improvement - from_effects.to_ac}


def _own_parts(tables: Tables, creature: Creature, standing: bool) -> dict[ArmourPart, int]:
    """Returns the parts of the armour class other than the bonuses of effects."""
    if creature.stats:
        return {"armour": creature.stats.ac, "bonus": -creature.ac_bonus}
    worn, bare = tables.armour[creature.armour].ac, tables.armour["none"].ac
    pinned = not standing and is_pinned(creature)
    dex = score_modifier(tables, creature, "dex")
    return {
        "armour": worn,
        "damage": max(min(creature.armour_damage, bare - worn), 0),
        "shield": -1 if creature.shield and not pinned else 0,
        "dex": -(min(dex, 0) if pinned else dex),
        "bonus": -creature.ac_bonus,
    }


def armour_class(tables: Tables, creature: Creature) -> int | None:
    """Returns the armour class at this moment, or None for a creature with no hit points."""
    return None if creature.hp is None else sum(armour_parts(tables, creature).values())


def standing_armour_class(tables: Tables, creature: Creature) -> int:
    """Returns the armour class as a paper sheet has it: with no effects, and with shield and DEX always counted."""
    return sum(armour_parts(tables, creature, standing=True).values())


class LoadLimit(NamedTuple):
    """One limit on what a character carries, and how much of it is used."""

    limit: Limit
    # Only gold may have a fraction.
    used: float
    allowed: int

    @property
    def excess(self) -> float:
        return max(self.used - self.allowed, 0)


def load_limits(tables: Tables, creature: Creature) -> list[LoadLimit]:
    return _load_limits(tables.load, creature.pack, creature.shield)


def _load_limits(load: Load, pack: Pack, shield: bool) -> list[LoadLimit]:
    count: Counter[str] = Counter()
    for item in pack.items:
        count["bulky" if item.packed else item.kind] += item.count
    # The hands hold at most two weapons or shields, and only one of them may be a large weapon or a shield.
    large = count["large-weapon"] + (1 if shield else 0)
    return [
        LoadLimit("hands", count["weapon"] + large, 2),
        LoadLimit("large", large, 1),
        LoadLimit("small-weapon", count["small-weapon"], load.small_weapons),
        LoadLimit("ammo", count["ammo"], load.ammo),
        LoadLimit("bulky", count["bulky"], load.bulky),
        LoadLimit("small", count["small"], load.small),
        LoadLimit("gold", pack.gold, load.gold),
    ]


# Every row of the party pane asks this after every key, and packs seldom change.
@lru_cache(maxsize=64)
def _is_over_a_limit(load: Load, pack: Pack, shield: bool) -> bool:
    return any(limit.excess for limit in _load_limits(load, pack, shield))


def encumbered(tables: Tables, creature: Creature) -> bool:
    """Returns whether a character is over any limit of load, unless the master has ruled either way."""
    if creature.encumbered is not None:
        return creature.encumbered
    return bool(creature.classic) and _is_over_a_limit(tables.load, creature.pack, creature.shield)


def speed(tables: Tables, options: Options, creature: Creature) -> tuple[float, float]:
    """Returns the speed in metres a turn and in metres a round, not rounded."""
    percent = options.encumbered_speed if encumbered(tables, creature) else 100
    hundredths = tables.armour[creature.armour].speed * percent
    return _int_if_whole(hundredths / 100), _int_if_whole(hundredths / (100 * ROUNDS_OF_MOVEMENT))


def _int_if_whole(metres: float) -> float:
    return int(metres) if metres.is_integer() else metres
