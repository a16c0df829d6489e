"""The monsters and tables of wandering monsters that come with the console, with the master's overrides applied."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from gm_console.model import duration
from gm_console.model.lexicon import Term, word_key
from gm_console.model.monsters import Gait, Monster, RiderKind, Stats, WeaponQuality
from gm_console.model.plurals import singulars
from gm_console.model.refusal import Phrase, Refusal
from gm_console.model.spelling import clean
from gm_console.model.stored_value import Count, Positive, Prose
from gm_console.model.vocabulary import YES_NO
from gm_console.reading import counts, routines
from gm_console.rules.classic import hit_dice
from gm_console.rules.schema import Few, Named, Small, Some
from gm_console.rules.tables import LazyTable, Tables, row_for

_ADVENTURERS = {"adventurers": Term("Adventurers", "Avventurieri")}


class MonsterRow(Named, frozen=True):
    """A row of `monsters.toml`.

    `hd`, `attacks` and `save` are written as they are typed in a command. A monster with no `appearing` comes alone.
    """

    hd: str
    hp: Positive | None = None
    ac: Small = 9
    attacks: str = "1d6"
    save: str | None = None
    morale: Annotated[int, Meta(ge=0, le=20)] | None = None
    xp: Count | None = None
    appearing: str | None = None
    speed: dict[Gait, Count] = {}
    undead: bool = False
    turned_as: Some | None = None
    regenerate: Few = 0
    hurt_only_by: tuple[WeaponQuality, ...] = ()
    immune: tuple[RiderKind, ...] = ()
    gets_up: str | None = None
    race: str | None = None
    notes: Prose = ""


def monster_of(tables: Tables, row: MonsterRow, name: str) -> Monster:
    stats = Stats(
        hit_dice.read_hit_dice(row.hd),
        row.ac,
        routines.read(clean(row.attacks), tables),
        None if row.save is None else hit_dice.read_save(tables, row.save),
        row.morale,
        row.xp,
        regenerate=row.regenerate,
        undead=row.undead or row.turned_as is not None,
        turned_as=row.turned_as,
        hurt_only_by=row.hurt_only_by,
        immune=row.immune,
        speed=row.speed,
        gets_up=duration.parse_duration(row.gets_up) if row.gets_up and YES_NO.find(row.gets_up) != "no" else None,
    )
    if row.race not in (None, *tables.races):
        raise Refusal("it must be one of: {names}", names=list(tables.races))
    appearing = None if row.appearing is None else counts.read(row.appearing)
    hp = (row.hp,) if row.hp else ()
    return Monster(clean(name), stats, hp=hp, appearing=appearing, notes=clean(row.notes), race=row.race)


def _faulty_monsters(tables: Tables, rows: dict[str, MonsterRow]) -> Iterator[tuple[str, Phrase]]:
    """Yields the key and the fault of each monster that the master overrode and that cannot be read.

    The shipped rows are slow to read, so only the tests check those.
    """
    for key in tables.lazy.get("monsters", ()):
        try:
            for name in rows[key].spellings:
                monster_of(tables, rows[key], name)
        except Refusal as why:
            yield key, why


def _faulty_levels(tables: Tables, levels: dict[int, tuple[str, ...]]) -> Iterator[tuple[str, Phrase]]:
    for level, keys in levels.items():
        if len(keys) != 20:
            yield str(level), Phrase("it takes twenty rows, one for each face of a d20")
        for key in set(keys) - MONSTERS.of(tables).keys() - _ADVENTURERS.keys():
            yield str(level), Phrase("the monsters have no key “{key}”", key=key)


MONSTERS = LazyTable("monsters", dict[str, MonsterRow], _faulty_monsters)
WANDERING = LazyTable("wandering", dict[int, tuple[str, ...]], _faulty_levels)


@lru_cache(maxsize=4)
def by_name(tables: Tables) -> dict[str, tuple[MonsterRow, str]]:
    """Maps each spelling of a monster's name, as a `word_key`, to its row and to the name that it has in play.

    If two rows share a spelling, one that the master overrode wins.
    """
    rows, own = MONSTERS.of(tables), tables.lazy.get("monsters", ())
    return {
        word_key(name): (row, row.en if "," in name or "(" in name else name)
        for row in (*rows.values(), *(rows[key] for key in own))
        for name in reversed(row.spellings)
    }


def find(tables: Tables, text: str) -> Monster | None:
    """Finds a shipped monster by any of its names or their plurals.

    The monster is named in the language of `text`: `lupi` gives a `Lupo`.
    """
    index = by_name(tables)
    return next((monster_of(tables, *index[key]) for key in singulars(text) if key in index), None)


def wandering(tables: Tables, level: int) -> list[Term]:
    """Returns the twenty rows of a dungeon level's table of wandering monsters."""
    rows = MONSTERS.of(tables)
    return [rows[key].term if key in rows else _ADVENTURERS[key] for key in row_for(WANDERING.of(tables), level)]
