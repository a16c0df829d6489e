"""The thing that a name means: in the gear table, or in a pack."""

import re

from gm_console.model.gear import Item, Pack
from gm_console.model.spelling import fold
from gm_console.rules.tables import Tables

_BONUS = r"(?P<bonus>[+−-]\d{1,2})"
_MAGICAL = (rf"(?P<name>.*[^\s\d+−-])(?: |(?=\+)){_BONUS}", rf"{_BONUS} (?P<name>\D.*)")
_CHARGES = r"(?i),? \(?(?:with |con )?([0-9]{1,9}) (?:charges?|carica|cariche)\)?$"
_ARTICLE = r"(?i)^(?:(?:an?|un[oa]?) |un['’])"


def without_bonus(text: str) -> tuple[str, int]:
    """`longsword +1` and `+1 longsword` are a name and a bonus."""
    for pattern in _MAGICAL:
        if found := re.fullmatch(pattern, text):
            return found["name"], int(found["bonus"].replace("−", "-"))
    return text, 0


def without_charges(text: str) -> tuple[str, int | None]:
    """`wand (7 charges)` is a name and its charges."""
    found = re.search(_CHARGES, text)
    return (text[: found.start()], int(found[1])) if found else (text, None)


def known(tables: Tables, text: str) -> Item | None:
    """A row of the gear table. Only a weapon takes a bonus."""
    name, bonus = without_bonus(text)
    if not (key := tables.words["gear"].find(name)) or (bonus and not tables.gear[key].damage):
        return None
    return Item(key, tables.gear[key].kind, damage=tables.gear[key].damage, bonus=bonus)


def piles_named(tables: Tables, pack: Pack, text: str) -> list[Item]:
    """A name with no bonus means the plain thing, and a magic one only where there is no other."""
    name, bonus = without_bonus(text)
    key = tables.words["gear"].find(_bare(name))
    alike = [item for item in pack.items if item.name == key or _bare(item.name) == _bare(name)]
    exact = [item for item in alike if item.bonus == bonus]
    if bonus:
        return exact + [item for item in pack.items if _bare(item.name) == _bare(text)]
    return exact or alike


def count_of(pack: Pack, key: str) -> int:
    return sum(item.count for item in pack.items if item.name == key)


def _bare(name: str) -> str:
    """Folded, and with no article."""
    return fold(re.sub(_ARTICLE, "", name))
