"""Who has a share of experience and treasure, and how much of a sum falls to each."""

from collections.abc import Iterable
from fractions import Fraction

from gm_console.model.creature import Creature
from gm_console.model.words import Share
from gm_console.rules.classic.levels import give_xp
from gm_console.rules.scene import Scene
from gm_console.rules.status import is_petrified

Portions = list[tuple[Creature, int]]


def agreed_share(creature: Creature) -> Share:
    """The share on the sheet, or else the one that the role gives."""
    return creature.share or ("1" if creature.is_character else "1/2" if creature.classic else "0")


def current_share(creature: Creature) -> Fraction:
    """The dead, the absent and the petrified have none."""
    return Fraction(agreed_share(creature) if can_share(creature) else 0)


def can_share(creature: Creature) -> bool:
    return creature.at_the_table and not is_petrified(creature)


def portions(creatures: Iterable[Creature], total: int) -> Portions:
    """For each who has a share, rounded down."""
    sharing = [(creature, part) for creature in creatures if (part := current_share(creature))]
    whole = sum(part for _, part in sharing)
    return [(creature, total * part // whole) for creature, part in sharing]


def experience_portions(creatures: Iterable[Creature], total: int) -> Portions:
    """Only those with a class count. Each one's own bonus is still to be added."""
    return portions((creature for creature in creatures if creature.classic), total)


def award_experience(scene: Scene, earned: Portions) -> None:
    """Gives experience to those of them who have a class."""
    for creature, amount in earned:
        if amount and (sheet := scene.current(creature).classic):
            give_xp(scene, scene.current(creature), sheet, amount)
