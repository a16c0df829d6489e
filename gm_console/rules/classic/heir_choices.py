"""The classes and races open to a new character, who may be the heir of a dead one."""

from gm_console.rules.tables import Tables


def open_classes(tables: Tables, old_class: str | None, old_race: str | None) -> list[str]:
    """Returns the keys of the classes open to an heir, who may have neither `old_class` nor `old_race`.

    Both are None for a character who is no heir. A class that is also the barred race is barred too: the heir of a
    dwarf fighter cannot take the dwarf class.
    """
    return [key for key, row in tables.classes.items() if key != old_class and not (old_race and row.race == old_race)]


def open_races(tables: Tables, old_race: str | None) -> list[str]:
    """Returns the keys of the races that the character may take, given the race barred to an heir."""
    return [key for key in tables.races if key != old_race]
