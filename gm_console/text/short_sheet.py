"""The part of a creature's sheet that it uses in play, which the console keeps in sight."""

from collections.abc import Iterator
from fractions import Fraction

from gm_console.model.creature import Creature
from gm_console.model.refusal import N_
from gm_console.model.state import State
from gm_console.model.vocabulary import SAVES, Save
from gm_console.rules.classic import armour_and_load, checks, weapons
from gm_console.rules.tables import Tables
from gm_console.text import sheet_text
from gm_console.text.language import _
from gm_console.text.phrases import to_text
from gm_console.text.sheet_text import GAP, SheetLine

WEAPONS = N_("Weapons")

_NEAR_A_LIMIT = Fraction(4, 5)
# Most characters have their hands full, so these limits of load are shown only once they are passed.
_USUALLY_FULL = ("hands", "large")


def saves_at_stake(tables: Tables, state: State, creature: Creature) -> tuple[Save, ...]:
    """Returns the save against death, and those that the other side's attacks and spells may ask of the creature."""
    called: set[Save | None] = {"death"}
    for other in state.creatures:
        if other.is_foe == creature.is_foe or not other.alive:
            continue
        if other.memorised.spells:
            called.add("spells")
        routines = other.stats.routines if other.stats else ()
        for attack in (attack for routine in routines for attack in routine):
            if attack.kind == "breath":
                called.add("breath")
            called.update(tables.riders[rider.kind].save for rider in attack.riders if rider.kind in tables.riders)
    return tuple(save for save in SAVES if save in called)


def steady_lines(tables: Tables, creature: Creature, saves: tuple[Save, ...]) -> dict[str, SheetLine]:
    """Returns the lines of `sheet_text.steady_lines` that the creature uses, with its weapons and only `saves`."""
    whole = {label: text for label, (_translated, text) in sheet_text.steady_lines(tables, creature).items()}
    texts = {label: whole.get(label, "") for label in (sheet_text.ATTACKS, sheet_text.SPECIALS)}
    texts[WEAPONS] = GAP.join(dict.fromkeys(map(_weapon_text, weapons.carried(tables, creature))))
    for label in (sheet_text.NOTES, sheet_text.WOUNDS, sheet_text.SPELLS, sheet_text.DISPARI, sheet_text.MAGIC):
        texts[label] = whole.get(label, "")
    if sheet_text.SAVING_THROWS in whole:
        texts[sheet_text.SAVING_THROWS] = GAP.join(sheet_text.save_text(tables, creature, save) for save in saves)
    if checks.thief_level(tables, creature.classic):
        texts[sheet_text.THIEF_SKILLS] = whole[sheet_text.THIEF_SKILLS]
    if creature.classic:
        texts[sheet_text.LOAD] = GAP.join(_near_limits(tables, creature))
    return {label: (_(label), text) for label, text in texts.items() if text}


def _weapon_text(weapon: weapons.Weapon) -> str:
    return f"{to_text(weapon.name)} {weapon.damage_with_bonus}"


def _near_limits(tables: Tables, creature: Creature) -> Iterator[str]:
    for burden in armour_and_load.load_limits(tables, creature):
        near = burden.used and burden.used >= burden.allowed * _NEAR_A_LIMIT and burden.limit not in _USUALLY_FULL
        if near or burden.excess:
            yield sheet_text.load_text(burden)
