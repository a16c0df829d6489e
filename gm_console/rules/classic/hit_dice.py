"""A monster's hit dice and its "save as" class: reading and writing them, and the experience that they give."""

import re
from functools import lru_cache

from gm_console.model.lexicon import Term
from gm_console.model.monsters import ClassLevel, HitDice, Stats
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.rules.schema import CharacterClass
from gm_console.rules.tables import Tables, row_for

_HIT_DICE = (
    r"(?:(?P<half>1/2|1⁄2|0[.,]5)|(?P<dice>[1-9]\d{0,2})?(?:d(?P<sides>[2-9]|[1-9]\d|100))?(?<=\d)(?P<plus>[+-]\d{1,4})?)"
    r"(?P<stars>\*{0,9})"
)
# The ways to write the save of a normal human, who has level 0.
_COMMONER = ("0", "nm", "un", "uc")


@lru_cache(maxsize=256)
def hit_dice(text: str) -> HitDice | None:
    """Reads hit dice such as `2`, `2+1`, `1-1`, `1/2`, `3**` or `3d4`. Returns None for any other text."""
    found = re.fullmatch(_HIT_DICE, fold(text.replace(",", ".")).replace("–", "-").replace("−", "-"), re.ASCII)
    if not found:
        return None
    sides = 4 if found["half"] else int(found["sides"] or 8)
    return HitDice(int(found["dice"] or 1), int(found["plus"] or 0), len(found["stars"]), sides)


def read_hit_dice(text: str) -> HitDice:
    if not (dice := hit_dice(text)):
        raise Refusal("“{text}” is not hit dice such as 2, 2+1, 1-1, 1/2, 3* or 3d4, up to 999.", text=text)
    return dice


def save_as(tables: Tables, text: str) -> ClassLevel | None:
    """Reads `F2`, `G2`, `MU3` or `thief 4` as a class and a level. `NM` and `0` are level 0."""
    text = fold(text)
    if text in _COMMONER:
        return ClassLevel()
    if found := re.fullmatch(r"(\D+?):?(\d{1,2})", text, re.ASCII):
        named = tables.words["classes"].find(found[1])
        for key, char_class in tables.classes.items():
            if key == named or found[1] in map(fold, char_class.letters):
                return ClassLevel(key, int(found[2])) if int(found[2]) else ClassLevel()
    return None


def read_save(tables: Tables, text: str) -> ClassLevel:
    if not (save := save_as(tables, text)):
        raise Refusal("“{text}” is not a class letter and a level, such as F2, or 0 for level 0.", text=text)
    return save


def saves_like(tables: Tables, stats: Stats) -> tuple[CharacterClass, int]:
    """Returns the class and level that a monster saves as: by default, a fighter whose level is its hit dice."""
    save = stats.save or ClassLevel(level=stats.hd.level)
    return tables.classes[save.class_key], save.level


def save_term(tables: Tables, stats: Stats) -> Term:
    """Returns a monster's save as a stat line has it: `F2` (`G2` in Italian), or `0` for level 0.

    A class that has no letter is written by its name.
    """
    char_class, level = saves_like(tables, stats)

    def written(name: str) -> str:
        letter = next((letter for letter in char_class.letters if name.upper().startswith(letter)), f"{name} ")
        return f"{letter}{level}" if level else "0"

    return Term(written(char_class.en), written(char_class.it))


def experience_for(tables: Tables, stats: Stats, hit_points: int | None = None) -> int | None:
    """Returns the experience for beating a monster, or None if neither its stats nor the table give any.

    `hit_points` is its maximum, for a stat line that gives experience for each hit point.
    """
    if stats.xp is not None:
        return stats.xp + stats.xp_per_hp * (hit_points or 0)
    values = row_for(tables.foe_xp["plus" if stats.hd.plus > 0 else "plain"], stats.hd.level)
    if not values:
        return None
    base, per_star = values[0], values[1]
    for_extra_dice = max(stats.hd.level - tables.greater_foes.over, 0) * tables.greater_foes.each
    return base + for_extra_dice + (per_star + for_extra_dice) * stats.hd.stars


def fits_tables(tables: Tables, stats: Stats) -> bool:
    """Returns whether every class and race that the stats name is in these tables."""
    races = {race for routine in stats.routines for a in routine for rider in a.riders for race in rider.spares}
    classes = {like.class_key for like in (stats.save, stats.trained_as) if like}
    return races <= tables.races.keys() and classes <= tables.classes.keys()
