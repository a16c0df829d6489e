"""The classes and races open to a new character, who may be the heir of a dead one."""

from gm_console.model.creature import Creature
from gm_console.rules.roster import barred_to_heir
from gm_console.rules.tables import Tables


def open_classes(tables: Tables, dead: Creature | None) -> list[str]:
    """Returns the keys of the classes that the character may take.

    An heir takes neither the dead character's class nor a class that is their race, as dwarf is for a dwarf fighter.
    """
    old_class, old_race = barred_to_heir(dead) if dead else (None, None)
    return [key for key, row in tables.classes.items() if key != old_class and not (old_race and row.race == old_race)]


def open_races(tables: Tables, dead: Creature | None) -> list[str]:
    """Returns the keys of the races that the character may take: for an heir, all but the dead character's."""
    old_race = barred_to_heir(dead)[1] if dead else None
    return [key for key in tables.races if key != old_race]
