"""Which fields a sheet's form has, and in which sections."""

from gm_console.model.creature import Creature
from gm_console.model.refusal import N_
from gm_console.model.words import ABILITIES, CHARACTERISTICS, TRACKS
from gm_console.ui.flows.verb_form import Layout

LIMITS = tuple(f"{track}_max" for track in TRACKS)
# Whether the professions of each field are magical.
PROFESSIONS = {"magical": True, "trades": False}
_WHO: Layout = (("name", "player"),)
_CLASSIC: Layout = (
    N_("Class and scores"),
    ("class", "race"),
    ("level", "xp"),
    tuple(ABILITIES),
    N_("Hit points, armour and gold"),
    ("hp", "max_hp"),
    ("armour", "ac"),
    ("shield", "helmet"),
    ("gold", "xp_bonus"),
)
_MONSTER: Layout = (
    N_("In a fight"),
    ("hd", "ac"),
    ("hp", "max_hp"),
    ("attacks",),
    ("save", "morale"),
    ("xp", "regenerate"),
    ("undead", "hurt_only_by"),
    ("immune", "gets_up"),
)
_DISPARI: Layout = (
    N_("Dispari: characteristics and professions"),
    tuple(CHARACTERISTICS),
    ("trades",),
    ("magical",),
    N_("Dispari: the limits of the tracks (optional)"),
    LIMITS,
)


def for_a_newcomer(*, classic: bool, ally: bool, heir: bool) -> Layout:
    """An heir's level and experience come from the dead."""
    rows = [*_WHO, *(_CLASSIC if classic else ()), *_DISPARI, N_("The rest"), ("notes",)]
    rows += [("share", "morale")] * ally
    return [row for row in rows if not (heir and row == ("level", "xp"))]


def for_editing(creature: Creature, *, dispari_only: bool) -> Layout:
    """The sheet that it has comes first. A Dispari table is not asked for classic numbers."""
    classic = _MONSTER if creature.stats or creature.is_foe else _CLASSIC
    sheets = [*classic, *_DISPARI] if creature.hp is not None else [*_DISPARI, *(() if dispari_only else classic)]
    if creature.is_foe:
        return [("name", "hidden"), *sheets, N_("The rest"), ("notes",)]
    if dispari_only:
        return [*_WHO, *sheets, N_("The rest"), ("absent",), ("notes",)]
    standing = [("share",)] if creature.stats else [("role",), ("share", "morale")]
    return [*_WHO, *sheets, N_("In the party"), *standing, ("absent", "encumbered"), ("notes",)]
