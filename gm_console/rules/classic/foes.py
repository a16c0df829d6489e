"""What follows from a foe's hit dice: hit points, attack level, saves and experience."""

import re
from functools import lru_cache
from typing import NamedTuple

from gm_console.dice.notation import Dice, Formula
from gm_console.model.monsters import Stats
from gm_console.model.spelling import fold
from gm_console.rules.schema import CharacterClass
from gm_console.rules.tables import Tables, band

_HIT_DICE = re.compile(r"(?:(?P<half>1/2|1⁄2|0[.,]5)|(?P<dice>[1-9]\d{0,2})(?P<plus>[+-]\d{1,4})?)(?P<stars>\*{0,9})")
_SAVE = re.compile(r"(\D+?):?(\d{1,2})", re.ASCII)
_COMMONER = ("0", "nm", "un", "uc")


class HitDice(NamedTuple):
    """`dice` is 0 for half a die."""

    dice: int
    plus: int
    stars: int

    def __str__(self) -> str:
        return f"{self.dice or '1/2'}{f'{self.plus:+}' if self.plus else ''}{'*' * self.stars}"

    @property
    def formula(self) -> Formula:
        return Formula(((1, Dice(self.dice, 8) if self.dice else Dice(1, 4)),), self.plus)

    @property
    def whole(self) -> int:
        """`1-1` is under one die, and so 0; `2-1` counts as 2."""
        return 0 if self.dice == 1 and self.plus < 0 else self.dice

    @property
    def attack_level(self) -> int:
        return self.whole + (self.plus > 0)


@lru_cache(maxsize=256)
def hit_dice(text: str) -> HitDice | None:
    """Reads `2`, `2+1`, `1-1`, `1/2` or `3**`."""
    found = _HIT_DICE.fullmatch(fold(text.replace(",", ".")).replace("–", "-").replace("−", "-"))
    if not found:
        return None
    return HitDice(int(found["dice"] or 0), int(found["plus"] or 0), len(found["stars"]))


def dice_of(stats: Stats) -> HitDice:
    dice = hit_dice(stats.hd)
    assert dice, "commands and the campaign's reader let only readable hit dice in"
    return dice


def save_as(tables: Tables, text: str) -> tuple[CharacterClass, int] | None:
    """Reads `F2`, `G2`, `MU3` or `thief 4` as a class and a level. `NM` and `0` are level 0."""
    text = fold(text)
    if text in _COMMONER:
        return tables.classes["fighter"], 0
    if found := _SAVE.fullmatch(text):
        named = tables.words["classes"].find(found[1])
        for key, char_class in tables.classes.items():
            if key == named or found[1] in map(fold, char_class.letters):
                return char_class, int(found[2])
    return None


def saves_like(tables: Tables, stats: Stats) -> tuple[CharacterClass, int]:
    stated = save_as(tables, stats.save) if stats.save else None
    return stated or (tables.classes["fighter"], dice_of(stats).whole)


def worth(tables: Tables, stats: Stats) -> int | None:
    """The experience for beating it; None where the table has no value and the master stated none."""
    if stats.xp is not None:
        return stats.xp
    dice = dice_of(stats)
    values = band(tables.foe_xp["plus" if dice.plus > 0 else "plain"], dice.whole)
    return values[0] + values[1] * dice.stars if values else None
