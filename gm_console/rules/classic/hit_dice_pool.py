"""Chooses the creatures affected by turning or by Sleep, which affect only a rolled total of hit dice."""

from collections.abc import Iterable

from gm_console.model.creature import Creature


def whole_dice(creature: Creature) -> int:
    """Returns a monster's hit dice without their plus or minus, a character's level, or 1 for anyone else."""
    if creature.stats:
        return creature.stats.hd.dice
    return creature.classic.level if creature.classic else 1


def affected_by_hit_dice(creatures: Iterable[Creature], dice: int, *, first_always: bool = False) -> list[Creature]:
    """Returns the creatures that a pool of hit dice covers, taking the weakest first and ties in the order given.

    A pool of 4 covers creatures of 1 and 2 dice, but not a third of 2. With `first_always`, the weakest is affected
    even if the pool is too small for it.
    """
    affected: list[Creature] = []
    for creature in sorted(creatures, key=whole_dice):
        dice -= whole_dice(creature)
        if dice < 0 and (affected or not first_always):
            break
        affected.append(creature)
    return affected
