"""The keys that describe a creature, shared by `pc`, `foe`, `replace` and `set`."""

import re
from collections.abc import Iterable
from typing import Any

from gm_console.commands import kinds
from gm_console.commands.verb import Args, Param, key
from gm_console.model import limits
from gm_console.model.lexicon import Lexicon, word_key
from gm_console.model.refusal import N_, FieldError, Refusal
from gm_console.model.sheet_fields import SHEET_FIELDS, FieldValue, NumberValue, SheetField, TextValue, YesNoValue
from gm_console.model.sheets import HIGHEST_SCORE, LOWEST_SCORE, Dispari, Profession
from gm_console.model.vocabulary import ABILITIES, CHARACTERISTICS, RANKS, ROLES, SHARES, Ability, Characteristic
from gm_console.reading import values
from gm_console.rules.dispari.ratings import with_profession
from gm_console.rules.scene import Scene
from gm_console.rules.sheet_changes import SheetChanges
from gm_console.rules.tables import Tables

RATING = kinds.number(0, limits.CHARACTERISTIC)


_ENCUMBERED = Lexicon({"auto": "auto|auto|automatico", "yes": "yes|sì", "no": "no|no"})


def _key_for(field: SheetField) -> Param[Any]:
    match field.kind:
        case TextValue(longest):
            return key(field.keys, kinds.text(longest, empty=True), field.label)
        case NumberValue(lowest, highest):
            return key(field.keys, kinds.number(lowest, highest), field.label)
        case YesNoValue():
            return key(field.keys, kinds.YES, field.label)


FIELD_KEYS = {name: _key_for(field) for name, field in SHEET_FIELDS.items()}
PLAYER: Param[str] = FIELD_KEYS["player"]
SHIELD: Param[bool] = FIELD_KEYS["shield"]
HELMET: Param[bool] = FIELD_KEYS["helmet"]
AC_BONUS: Param[int] = FIELD_KEYS["ac_bonus"]
ARMOUR_DAMAGE: Param[int] = FIELD_KEYS["armour_damage"]

ABSENT: Param[bool] = FIELD_KEYS["absent"]
NOTES: Param[str] = FIELD_KEYS["notes"]

CLASS = key("class|classe", kinds.row_of("classes"), N_("Class"))
LEVEL = key("level|livello|liv|lvl", kinds.number(1), N_("Level"))
XP = key("xp|px", kinds.number(0), N_("Experience"))
RACE = key("race|razza", kinds.row_of("races"), N_("Race"))
SCORES: dict[Ability, Param[int]] = {
    ability: key("|".join(ABILITIES[ability]).lower(), kinds.number(LOWEST_SCORE, HIGHEST_SCORE), label)
    for ability, label in zip(
        ABILITIES, (N_("STR"), N_("DEX"), N_("CON"), N_("INT"), N_("WIS"), N_("CHA")), strict=True
    )
}
MAX_HP = key("max_hp|pf_max|hp_max", kinds.number(1), N_("Maximum"))
ARMOUR = key("armour|armatura|armor", kinds.row_of("armour"), N_("Armour"))
AC = key("ac|ca", kinds.number(-1000, 1000), N_("Armour class"))
XP_BONUS = key("xp_bonus|bonus_px|px_bonus", kinds.number(-100, 1000), N_("XP bonus %"))
GOLD = key("gold|oro|mo|gp", kinds.MONEY, N_("Gold"))
BANKED = key("banked|banca|bank", kinds.MONEY, N_("In the bank"))
WAGE = key("wage|salario", kinds.MONEY, N_("Wage a day"))
OWED = key("owed|dovuto|arretrati", kinds.MONEY, N_("Wages owed"))
OF_MONEY = (GOLD, BANKED, WAGE, OWED)
ENCUMBERED = key(
    "encumbered|appesantito|appesantita|sovraccarico",
    kinds.choice(_ENCUMBERED),
    N_("Encumbered"),
)

MORALE = key("morale|morale|ml", kinds.number(0, 20), N_("Morale"))
REGENERATE = key("regenerate|rigenera", kinds.number(0, 1000), N_("Regenerates"))
ROLE = key("role|ruolo", kinds.choice(ROLES.without("foe")), N_("Role"))
RANK = key("rank|fila", kinds.choice(RANKS), N_("Rank"))
SHARE = key("share|quota", kinds.choice(SHARES), N_("Share"))
DISGUISED = key("disguised|camuffato|camuffata", kinds.YES, N_("Players see no specials"))
HIDDEN = key("hidden|nascosto|nascosta|nascosti", kinds.YES, N_("Hidden"))


def _hit_points(text: str, _: Scene) -> tuple[int, int | None]:
    """Reads `19` as the current hit points, and `19/27` as those and their maximum."""
    now, slash, most = text.partition("/")
    if now.startswith("+"):
        raise Refusal("This sets the hit points, and does not add to them. To add, use “heal”.")
    return values.number(now), values.number(most, 1) if slash else None


def _characteristics(text: str, scene: Scene) -> dict[Characteristic, int]:
    if text.count("/") != 3:
        raise Refusal("Give four numbers, as COR/DES/EGO/MEN: 2/3/3/5.")
    return {name: RATING.read(part, scene) for name, part in zip(CHARACTERISTICS, text.split("/"), strict=True)}


def _magic(text: str, scene: Scene) -> Profession:
    if not (found := re.fullmatch(r"(.*):(.*)", text) or re.fullmatch(r"(.*) (\d+)", text)):
        raise Refusal("Give a profession and its rating, as “druid 4”.")
    return Profession(kinds.NAME.read(found[1].strip(), scene), RATING.read(found[2], scene), magic=True)


HP = key("hp|pf", kinds.ArgumentKind(_hit_points), N_("Hit points"))
DISPARI = key("dispari|dispari", kinds.ArgumentKind(_characteristics), N_("COR/DES/EGO/MEN"))
MAGIC = key("magic|magia", kinds.ArgumentKind(_magic, free=True), N_("Magic"))

OF_CLASSIC: tuple[Param[Any], ...] = (
    CLASS, LEVEL, XP, RACE, *SCORES.values(), HP, MAX_HP, ARMOUR, SHIELD, HELMET, AC, AC_BONUS, ARMOUR_DAMAGE,
    XP_BONUS, ENCUMBERED, REGENERATE,
)  # fmt: skip
_IN_ORDER: tuple[Param[Any], ...] = (
    PLAYER, *OF_CLASSIC, GOLD, BANKED, ABSENT, ROLE, RANK, SHARE, WAGE, OWED, MORALE, DISPARI, MAGIC, NOTES,
)  # fmt: skip
OF_CHARACTER = (*_IN_ORDER, *(param for param in FIELD_KEYS.values() if param not in _IN_ORDER))


def forbid(args: Args, params: Iterable[Param[Any]], why: str, creature_name: str) -> None:
    """Refuses the command if it gives any of `params`, which would be dropped otherwise.

    `why` is the refusal's template, with {who} and {keys} in it.
    """
    if given := [param for param in params if param in args]:
        raise FieldError(given[0].key, Refusal(why, who=creature_name, keys=[param.term for param in given]))


def dispari_from(args: Args, sheet: Dispari | None) -> Dispari | None:
    if DISPARI in args:
        sheet = (sheet or Dispari()).replace(characteristics=args[DISPARI])
    return with_profession(sheet, args[MAGIC]) if MAGIC in args else sheet


def _plain_fields(tables: Tables, args: Args) -> dict[str, FieldValue]:
    """Returns the command's values for `SHEET_FIELDS`. A class or race in the Italian feminine sets `feminine` too."""
    fields = args.given(*FIELD_KEYS.values())
    for param, rows in ((CLASS, tables.classes), (RACE, tables.races)):
        if param in args and word_key(rows[args[param]].feminine or "") == word_key(args.text(param)):
            fields.setdefault("feminine", True)
    return fields


def sheet_changes_from(tables: Tables, args: Args, dispari: Dispari | None = None, **more: Any) -> SheetChanges:
    """Returns the changes to a sheet that a command's keys ask for, such as `class=` or `hp=`.

    `dispari` is the creature's present Dispari sheet, which the Dispari keys modify.
    """
    apart = (CLASS, DISPARI, MAGIC, *SCORES.values(), *FIELD_KEYS.values(), *OF_MONEY)
    return SheetChanges(
        class_key=args.get(CLASS),
        scores={ability: args[param] for ability, param in SCORES.items() if param in args},
        dispari=dispari_from(args, dispari),
        fields=_plain_fields(tables, args),
        money=args.given(*OF_MONEY),
        **args.given(*(param for param in OF_CHARACTER if param not in apart)),
        **more,
    )
