"""The value of each field that the console uses, damage aside."""

import re
from typing import Generic, NamedTuple, TypeVar

from gm_console.commands import values
from gm_console.model.monsters import SavesAs
from gm_console.model.spelling import fold
from gm_console.rules.classic import foes
from gm_console.rules.tables import Tables

T = TypeVar("T")

# Armour classes over the highest descending one are ascending, and the two scales add up to 19.
HIGHEST_DESCENDING = 10
BOTH_SCALES = 19
_HIGHEST_MORALE = 12

_POINTS = r" ?(?:hp|pf|h\.p|p\.f|hit points?|punt[io] ferita)"
_EACH = r"(?: ?\(?(?:each|ea\b|apiece|ciascun[oa]?|cad(?:aun[oa])?|ognun[oa]|l'un[oa]|a testa)\)?)?"
_NORMAL_MAN = ("nh", "normalman", "normalhuman", "uomocomune", "umanocomune", "uomonormale", "umanonormale")


class Value(NamedTuple, Generic[T]):
    """`rest` is the text after it. It is `doubtful` if the field holds more than can be kept, or it is only near."""

    value: T
    rest: str = ""
    doubtful: bool = False


def _then(value: T, text: str, found: re.Match[str]) -> Value[T]:
    """A remark may follow a value. Another number may not: `AC 5/3`, `HD 3 to 5`."""
    rest = text[found.end() :]
    return Value(value, rest, bool(re.match(r"(?i)\s?(?:[-+/.,x×d]|to|or|a|o)?\s?\d", rest)))


def armour_class(text: str) -> Value[int] | None:
    """As written. Of a pair on both scales, the descending one."""
    if not (found := re.match(r"[+-]?\d{1,2}(?!\d)", text)):
        return None
    ac = int(found[0])
    pair = re.match(r"[+-]?\d+ ?[\[(/] ?([+-]?\d{1,2})(?!\d) ?[\])]?", text)
    if pair and ac + int(pair[1]) in (BOTH_SCALES, BOTH_SCALES + 1):
        return _then(min(ac, int(pair[1])), text, pair)
    return _then(ac, text, found)


def hit_dice(text: str) -> Value[str] | None:
    """A die of hit points smaller than d8 becomes the nearest hit dice."""
    if found := re.match(
        rf"(?i)(?:1?d([1-7])(?![\d+-])(?:{_POINTS})?|1-([1-7]){_POINTS}|1{_POINTS}|1/[348])(\**)", text
    ):
        sides = int(found[1] or found[2] or 0)
        read = _then(("1-1" if sides > 4 else "1/2") + found[3][:9], text, found)
        return read._replace(doubtful=read.doubtful or (sides != 4 and not lone_hit_point(text)))
    found = re.match(r"(?i)(1/2|0[.,]5|\d{1,3})(?:d8)?(\**)(?: ?([+-]) ?(\d{1,4}))?(?: ?(\*+))?(?![\dd])", text)
    if not found or not (dice := foes.hit_dice("".join(found[n] or "" for n in (1, 3, 4, 2, 5)))):
        return None
    # `2-1` is two dice less one, but `3-5` is a choice of sizes.
    return None if -dice.plus > max(dice.dice, 2) else _then(str(dice), text, found)


def lone_hit_point(hit_dice: str) -> bool:
    return bool(re.match(rf"(?i)1{_POINTS}", hit_dice))


def hit_points(text: str) -> Value[tuple[int, ...]] | None:
    found = re.match(rf"(?i)\d{{1,9}}(?:(?: ?[,/&] ?| |,? (?:and|e) )\d{{1,9}})*+(?!d\d|\d| ?- ?\d|\.\d){_EACH}", text)
    points = tuple(map(int, re.findall(r"\d+", found[0]))) if found else ()
    return _then(points, text, found) if found and all(points) and not re.search(r"\b0", found[0]) else None


def morale(text: str) -> Value[int] | None:
    """A score over 12 is for other dice than the console's 2d6."""
    found = re.match(r"\d{1,2}(?!\d)", text)
    return _then(int(found[0]), text, found) if found and int(found[0]) <= _HIGHEST_MORALE else None


def experience(text: str) -> Value[int] | None:
    """`3/60` has the challenge level first. `10 + 1/hp` is no one number."""
    found = re.match(rf"(?i)(?:\w{{1,4}} ?/ ?)?(\d{{1,3}}(?:[.,' ]\d{{3}}){{1,2}}|\d{{1,9}})(?!\d| ?\+){_EACH}", text)
    return _then(values.number(found[1]), text, found) if found and values.is_number(found[1]) else None


def save(text: str, tables: Tables) -> Value[SavesAs | None] | None:
    """Target numbers are not used, but a row of them may end with the class, or the hit dice, that it is for."""
    if re.match(r"(?i)(?:[a-z]{1,2} ?\d{1,2}[ ,/]{1,2}){4}[a-z]|[1-9]\d?\b", text):
        found = re.search(r"\(([^()]{1,30})\)", text)
        like = _saves_as(f"F{found[1]}" if found[1].isdigit() else found[1], tables) if found else None
        return Value(like if text[0].isalpha() else None, text)
    found = re.match(r"(?i)(?:as |come )?([^\d(,+]{0,30}\d{0,2})(?!\d)", text)
    like = _saves_as(found[1], tables) if found else None
    return _then(like, text, found) if found and like else None


def _saves_as(text: str, tables: Tables) -> SavesAs | None:
    key = fold(text).replace(":", "").replace(".", "")
    return SavesAs() if key in _NORMAL_MAN else foes.save_as(tables, key)
