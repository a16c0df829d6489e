"""Spending a roll of hit dice on several creatures, as turning and Sleep do."""

from collections.abc import Iterable

from gm_console.model.creature import Creature


def whole_dice(creature: Creature) -> int:
    """Hit dice without their plus or minus, and at least 1. A level counts as one."""
    return creature.stats.hd.dice if creature.stats else creature.classic.level if creature.classic else 1


def affected_by_hit_dice(creatures: Iterable[Creature], dice: int, *, first_always: bool = False) -> list[Creature]:
    """The fewest dice first, then in the order given, until the next does not fit."""
    affected: list[Creature] = []
    for creature in sorted(creatures, key=whole_dice):
        dice -= whole_dice(creature)
        if dice < 0 and (affected or not first_always):
            break
        affected.append(creature)
    return affected
