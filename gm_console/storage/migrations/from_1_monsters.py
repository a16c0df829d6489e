"""Converting the monsters of format 1, which held their numbers as text. The text is read by that format's rules."""

import re
import unicodedata
from functools import lru_cache
from typing import Any

import msgspec

OldJson = dict[str, Any]

_HIT_DICE = re.compile(r"(?:(1/2|1⁄2|0\.5)|([1-9]\d*)([+-]\d+)?)(\**)")
_TERM = r"([+-]?)(?:(\d*)d(\d+|%|d)|(\d+))(?:[x*×](\d+))?"
_COMMONER = ("0", "nm", "un", "uc")
_CLASSES = {
    "fighter": "F G guerriero guerriera",
    "cleric": "C chierico chierica",
    "thief": "T L ladro ladra",
    "magic-user": "M MU mago maga mage wizard",
    "dwarf": "D N nano nana",
    "elf": "E elfo elfa",
    "halfling": "H",
    "assassin": "A assassino assassina",
    "druid": "druido druida",
    "illusionist": "I illusionista",
    "paladin": "P paladino paladina",
    "ranger": "R ramingo raminga",
}


def home(monster: OldJson) -> str:
    """Returns the format 2 table for a monster: "bestiary" if the master had filed it there, or else "recent_foes"."""
    return "bestiary" if monster.get("filed") else "recent_foes"


def monster(old: OldJson, overrides: str) -> OldJson:
    """Converts a monster. Every new field is written out, since a patch may have to restore any of them."""
    new = {name: value for name, value in old.items() if name not in ("filed", "count")}
    numbers, count = old.get("stats"), old.get("count", 1)
    one_die = numbers is not None and numbers.get("hd", "1") == "1"
    return new | {
        "stats": stats(numbers, overrides),
        "appearing": {"constant": count} if count != 1 else None,
        "makeshift": bool(one_die and old.get("hp") and not old.get("dispari") and not old.get("filed")),
    }


def stats(old: OldJson | None, overrides: str) -> OldJson | None:
    """Converts a monster's numbers. Its damage dice become one routine of attacks with no names and no riders."""
    if old is None:
        return None
    new = dict(old)
    if "hd" in old:
        new["hd"] = _hit_dice(old["hd"])
    if "damage" in old:
        attacks = [{"damage": _formula(text)} for text in new.pop("damage")]
        new["routines"] = [attacks] if attacks else []
    if old.get("save") is not None:
        new["save"] = _save(old["save"], overrides)
    return new


def _without_spaces(text: str) -> str:
    return "".join(text.lower().split()).replace("–", "-").replace("−", "-")


def _folded(text: str) -> str:
    return re.sub(r"[-_,\u0300-\u036f]", "", unicodedata.normalize("NFKD", _without_spaces(text)))


def _hit_dice(text: str) -> OldJson:
    if not (found := _HIT_DICE.fullmatch(_without_spaces(text).replace(",", ".").replace("½", "1/2"))):
        raise ValueError(f"hd {text}")
    half, dice, plus, stars = found.groups()
    return {"dice": int(dice or 1), "plus": int(plus or 0), "stars": len(stars), "sides": 4 if half else 8}


def _formula(text: str) -> OldJson:
    if not re.fullmatch(rf"{_TERM}(?:(?=[+-]){_TERM})*", _without_spaces(text)):
        raise ValueError(f"damage {text}")
    terms, constant = [], 0
    for sign, count, sides, number, times in re.findall(_TERM, _without_spaces(text)):
        factor = int(f"{sign}{times or 1}")
        if number:
            constant += factor * int(number)
        else:
            die = {"sides": 6, "reading": "odd"} if sides == "d" else {"sides": 100 if sides == "%" else int(sides)}
            terms.append([factor, {"count": int(count or 1), **die}])
    return {"terms": terms, "constant": constant}


def _save(text: str, overrides: str) -> OldJson:
    if _folded(text) in _COMMONER:
        return {}
    found = re.fullmatch(r"(\D+?):?(\d+)", _folded(text))
    if not found or found[1] not in (classes := _classes(overrides)):
        raise ValueError(f"save {text}")
    return {"class_key": classes[found[1]], "level": int(found[2])} if int(found[2]) else {}


@lru_cache(maxsize=8)
def _classes(overrides: str) -> dict[str, str]:
    """Returns a map from every letter or name of a class in format 1, such as F or "fighter", to the class's key.

    `overrides` is the JSON of the campaign's house rules, which may add classes. If two share a name, the first wins.
    """
    own = msgspec.json.decode(overrides or "{}").get("classes", {})
    found: dict[str, str] = {}
    for key in _CLASSES | own:
        row, shipped = own.get(key, {}), _CLASSES.get(key, "").split()
        letters = row.get("letters", [name for name in shipped if name.isupper()])
        names = [row.get("en", key), row.get("it", key), *row.get("also", []), *filter(str.islower, shipped)]
        found = {_folded(name): key for name in (key, *letters, *names)} | found
    return found
