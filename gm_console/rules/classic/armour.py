"""Armour class, which descends: lower is better."""

from typing import Literal

from gm_console.model.creature import Creature
from gm_console.model.timer import Bonuses
from gm_console.rules.classic.scores import score_modifier
from gm_console.rules.status import bonuses, is_pinned
from gm_console.rules.tables import Tables

ArmourPart = Literal["armour", "damage", "shield", "dex", "bonus", "effects"]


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
