"""Reads the values of a stat line's numeric fields. Each reader takes lower case, and returns None if it fails."""

import re
from typing import Generic, NamedTuple, TypeVar

from gm_console.dice.notation import Formula
from gm_console.model.monsters import ClassLevel, HitDice
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.reading import counts
from gm_console.reading.lexer import DICE_WITH_BONUS, NONE, SMALL_DICE
from gm_console.reading.stat_lines import ascending_scale, stat_labels
from gm_console.rules.classic import hit_dice as hit_dice_module
from gm_console.rules.classic.hit_dice import save_as
from gm_console.rules.tables import Tables

T = TypeVar("T")

# Armour classes over the highest descending one are ascending.
HIGHEST_DESCENDING = 10
_UNARMOURED = 9
_HIGHEST_MORALE = 12

_POINTS = rf" ?(?:{stat_labels.HP_AS_UNIT})"
_EACH = rf"(?: ?\(?(?:{stat_labels.EACH})\)?)?"
_TO = r" ?(?:-|/|to|or|a|o) ?"
# The hit dice in brackets after hit points that stand in their place: `100 hp (21 HD)`.
_DICE_AFTER_POINTS = (
    rf"\([^()\d]*?(?:(\d{{1,3}}(?: ?[+-] ?\d)?)\** ?(?:{stat_labels.HD_AFTER_NUMBER})"
    rf"|(?:{stat_labels.HD_AFTER_NUMBER}) (\d{{1,3}}(?: ?[+-] ?\d)?))"
)
_NOTHING = rf"-+|n/?a|{NONE}"
_NORMAL_MAN = r"nh|l0|0?(?:normal)?(?:hu)?man|(?:uomo|umano)(?:comune|normale)|0umano|(?:level|livello)0"
_CLASS_ABBREVIATIONS = {
    "ftr": "fighter", "fgt": "fighter", "gue": "fighter", "clr": "cleric", "cl": "cleric", "ch": "cleric",
    "thf": "thief", "th": "thief", "m-u": "magic-user", "wiz": "magic-user", "wizard": "magic-user",
    "mage": "magic-user", "dw": "dwarf", "dwf": "dwarf", "hal": "halfling", "pal": "paladin", "rgr": "ranger",
    "drd": "druid",
}  # fmt: skip
_LEVEL_WORD = rf"(?:{stat_labels.SPELLINGS['level']})\.?"
_CLASS = r"(?P<class>[^\W\d]+(?:[ -]user|-u)?)"
_CLASS_AND_LEVEL = (
    rf"(?:{_LEVEL_WORD} ?(?P<level>\d\d?)) {_CLASS}",
    rf"(?P<level>\d\d?)(?:st|nd|rd|th)?[ -]?{_LEVEL_WORD} {_CLASS}",
    rf"{_CLASS}[ :.-]*(?:di )?(?:{_LEVEL_WORD} ?)?(?P<level>\d\d?)(?!\d)[°º]?(?: ?{_LEVEL_WORD})?",
)


class Value(NamedTuple, Generic[T]):
    """A value that was read from the start of a field, and the `rest` of the field's text.

    The value is `doubtful` if it is a guess, or if the field has further numbers, as in `AC 5/3`.
    """

    value: T
    rest: str = ""
    doubtful: bool = False


def descending(ascending: int, ac_from: int = ascending_scale.USUAL) -> int:
    """Returns our armour class for an ascending one, on a scale where someone with no armour has `ac_from`."""
    return _UNARMOURED - (ascending - ac_from)


def _value_and_rest(value: T, text: str, found: re.Match[str], *, doubtful: bool = False) -> Value[T]:
    """Returns `value` with the part of `text` after the match `found`.

    The value is doubtful if that part starts with another number: `AC 5/3`, `HD 3 to 5`.
    """
    rest = text[found.end() :]
    return Value(value, rest, doubtful or bool(re.match(r" ?(?:[-+/.,x×d%]|to|or|a|o)? ?-?\d|%", rest)))


def armour_class(text: str, tables: Tables) -> Value[int] | None:
    """Reads an armour class as it is written, or the descending one of a pair such as `6 [13]`.

    The name of an armour gives a doubtful value.
    """
    found = re.match(r"[+-]?\d{1,2}(?!\d)", text)
    if not found:
        worn = next(filter(None, map(tables.words["armour"].find, re.findall(r"[^\W\d]{3,}", text))), None)
        shield = 1 if re.search("shield|scudo", text) else 0
        return Value(tables.armour[worn].ac - shield, text, doubtful=True) if worn else None
    ac = int(found[0])
    pair = re.match(r"[+-]?\d+ ?[\[(/] ?([+-]?\d{1,2})(?!\d) ?[\])]?", text)
    if pair and ac in (descending(int(pair[1]), start) for start in ascending_scale.STARTS):
        return _value_and_rest(min(ac, int(pair[1])), text, pair)
    return _value_and_rest(ac, text, found)


def hit_dice(text: str) -> Value[HitDice] | None:
    """Reads hit dice. A range of sizes such as `3-5` gives the lowest, but `2-1` is two dice less one."""
    starred = re.search(r"\*+", text)
    stars = min(len(starred[0]), 9) if starred else 0
    if found := re.match(rf"(?:1-(?P<sides>[2-8]){_POINTS}|1{_POINTS}|1/(?P<part>[3-8]))(?!\d)\**", text):
        sides = int(found["sides"] or 0) or (2 if found["part"] else 4)
        return _value_and_rest(HitDice(stars=stars, sides=sides), text, found, doubtful=bool(found["part"]))
    if lowest := lowest_size(text):
        return Value(HitDice(lowest, stars=stars), text, doubtful=True)
    if points_for_dice(text) and (found := re.search(_DICE_AFTER_POINTS, text)):
        dice = hit_dice_module.hit_dice((found[1] or found[2]).replace(" ", ""))
        return Value(dice.replace(stars=stars), text) if dice else None
    found = re.match(
        rf"(1/2|0[.,]5|{SMALL_DICE}|\d{{1,3}}(?!{_POINTS}))\**(?: ?([+-]) ?(\d{{1,4}})(?![\dd]))?"
        rf"(?: ?\*+)?(?![\dd])(?:{_POINTS})?",
        text,
    )
    dice = hit_dice_module.hit_dice("".join(filter(None, found.groups()))) if found else None
    return _value_and_rest(dice.replace(stars=stars), text, found) if found and dice else None


def lowest_size(hit_dice: str) -> int | None:
    """Returns the fewest hit dice of a range such as `3-5`, or None if the text is no such range."""
    sizes = re.match(rf"(\d{{1,3}})\**{_TO}(\d{{1,3}})(?![\dd])", hit_dice)
    if re.match(rf"1-[2-8]{_POINTS}|1/[3-8]", hit_dice):
        return None
    return int(sizes[1]) if sizes and 0 < int(sizes[1]) < int(sizes[2]) and not hit_dice.startswith("1/2") else None


def points_for_dice(hit_dice: str) -> int | None:
    """Returns the hit points that are written in place of hit dice, as in `HD 45 hp`."""
    found = re.match(rf"([1-9]\d{{0,3}}){_POINTS}", hit_dice)
    return int(found[1]) if found else None


def hit_points(text: str) -> Value[tuple[int, ...]] | None:
    """Reads one total, a list of totals, or the average after dice: `9`, `3, 5, 2`, `2d8 (9)`."""
    if found := re.match(rf"{DICE_WITH_BONUS} ?\(([1-9]\d{{0,3}})\)", text):
        return Value((int(found[1]),), text)
    found = re.match(
        rf"\d{{1,9}}(?:(?: ?[,/&] ?| |,? (?:and|e) )\d{{1,9}}(?![\dd]))*+(?!d\d|\d| ?- ?\d|\.\d){_EACH}", text
    )
    points = tuple(map(int, re.findall(r"\d+", found[0]))) if found else ()
    return _value_and_rest(points, text, found) if found and not re.search(r"\b0", found[0]) and all(points) else None


def morale(text: str) -> Value[int | None] | None:
    """Reads a morale score. One over 12 is not read, since it is meant for other dice than the console's 2d6."""
    if re.fullmatch(_NOTHING, text):
        return Value(None)
    found = re.match(r"\d{1,2}(?!\d)", text)
    return _value_and_rest(int(found[0]), text, found) if found and int(found[0]) <= _HIGHEST_MORALE else None


def experience(text: str, *, after_level: bool) -> Value[tuple[int, int]] | None:
    """Reads the experience, and the amount that each hit point adds: `1,200+8/hp`.

    A level that comes first is skipped, as in `CL/XP 3/60` and `1/10+1/hp`.
    """
    found = re.match(
        (r"\w{1,4} ?/ ?" if after_level else r"(?:\d\d? ?/ ?(?=[\d,]+ ?\+))?")
        + r"(\d{1,3}(?:[.,' ]\d{3}){1,2}|\d{1,9})(?!\d)"
        rf"(?: ?(?:\+|plus|più) ?(\d{{1,4}}) ?(?:/|per){_POINTS})?(?: ?(?:xp|px))?{_EACH}",
        text,
    )
    return _value_and_rest((int(re.sub(r"\D", "", found[1])), int(found[2] or 0)), text, found) if found else None


def appearing(text: str) -> Value[Formula] | None:
    """Reads the first number appearing that is not 0. In `0 (2d6)` that is the number in the lair."""
    found = re.search(
        rf"(?<![\w-])(?:{SMALL_DICE}(?: ?[+x×] ?\d{{1,3}})?|[1-9]\d{{0,2}}(?: ?- ?\d{{1,3}})?)(?![\w%])", text
    )
    try:
        return Value(counts.read(found[0]), text if text != found[0] else "") if found else None
    except Refusal:
        return None


def save(text: str, tables: Tables) -> Value[ClassLevel | None] | None:
    """Reads the class and level that a monster saves as, such as `F2`.

    Numbers to roll, as in `D12 W13 P14 B15 S16 (2)`, are ignored, and only the class or hit dice in brackets are read.
    """
    if re.fullmatch(rf"(?:by|as|per|come|secondo)(?: i)? (?:{stat_labels.HD_AFTER_NUMBER})", text):
        return Value(None)
    if re.match(r"(?:[a-z]{1,2}:? ?\d{1,2}[ ,/]{1,2}){4}[a-z]|[1-9]\d?\b(?!(?:st|nd|rd|th)?[ -]?l)", text):
        found = re.search(r"\(([^()]{1,30})\)", text) if text[0].isalpha() else None
        class_level = saves_as(f"f{found[1]}" if found[1].isdigit() else found[1], tables) if found else None
        return Value(class_level.value if class_level else None, text)
    return saves_as(re.sub(r"^(?:as|come) (?:an? |un )?", "", text), tables)


def saves_as(text: str, tables: Tables) -> Value[ClassLevel | None] | None:
    """Reads a class and a level at the start of the text: `F2`, `Ftr 6`, `3rd-level cleric`, `mago di 4° livello`."""
    if found := re.match(r"[^(,+]+", text):
        key = fold(found[0]).replace(".", "")
        if re.fullmatch(_NORMAL_MAN, key):
            return _value_and_rest(ClassLevel(), text, found)
        if class_level := save_as(tables, key):
            return _value_and_rest(class_level, text, found)
    for form in _CLASS_AND_LEVEL:
        if found := re.match(form, text):
            class_name = _CLASS_ABBREVIATIONS.get(found["class"], found["class"])
            if class_level := save_as(tables, class_name + found["level"]):
                return _value_and_rest(class_level, text, found)
    return None
