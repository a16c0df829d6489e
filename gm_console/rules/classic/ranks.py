"""The party's two ranks. Foes spread their blows over those in front."""

from collections.abc import Iterable

from gm_console.model.creature import Creature
from gm_console.model.vocabulary import Rank
from gm_console.rules.status import class_and_level, is_helpless

_CLASSES_AT_THE_BACK = ("magic-user", "illusionist")


def rank_of(creature: Creature) -> Rank | None:
    """Returns the rank that the master set for a member of the party, or else its usual one. A foe has None.

    Magic-users, illusionists and allies with no class are usually at the back, and everyone else is in front.
    """
    if creature.is_foe:
        return None
    if creature.rank:
        return creature.rank
    if trained := class_and_level(creature):
        return "back" if trained.class_key in _CLASSES_AT_THE_BACK else "front"
    return "back" if creature.is_ally else "front"


def front(creatures: Iterable[Creature]) -> list[Creature]:
    """Returns the members of the front rank who are present and not helpless, or else those of the back rank."""
    standing = [creature for creature in creatures if creature.at_the_table and not is_helpless(creature)]
    return [creature for creature in standing if rank_of(creature) == "front"] or standing
