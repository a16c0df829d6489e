"""The thing that a name means: in the gear table, or in a pack."""

import re
from collections.abc import Iterable, Sequence

from gm_console.model.gear import Item, Pack
from gm_console.model.journal_entry import SecretName
from gm_console.model.lexicon import Term
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold, words_of
from gm_console.rules.tables import Tables

_BONUS = r"(?P<bonus>[+−-]\d{1,2})"
_MAGICAL = (rf"(?P<name>.*[^\s\d+−-])(?: |(?=\+)){_BONUS}", rf"{_BONUS} (?P<name>\D.*)")
_CHARGES = r"(?i),? \(?(?:with |con )?([0-9]{1,9}) (?:charges?|carica|cariche)\)?$"
_SILVER = r"(?i)\bsilver(?:ed)?\b|\b(?:d['’] ?|di |in )argento\b|\bargentat[oaie]\b"
_QUALIFIERS = {"secret": Term("secret", "segreto"), "plain": Term("plain", "semplice")}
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


def says_silver(text: str) -> bool:
    return bool(re.search(_SILVER, text))


def known(tables: Tables, text: str) -> Item | None:
    """A row of the gear table. Only a weapon or its ammunition takes a bonus, or is made of silver."""
    name, bonus = without_bonus(text)
    silver = False
    if not (key := tables.words["gear"].find(name)) and says_silver(name):
        key, silver = tables.words["gear"].find(re.sub(_SILVER, "", name)), True
    if not key:
        return None
    if silver and (own_row := tables.words["gear"].find(f"silver {tables.gear[key].en}")):
        key, silver = own_row, False
    row = tables.gear[key]
    if (bonus or silver) and not (row.damage or row.kind == "ammo"):
        return None
    return Item(key, row.kind, damage=row.damage, bonus=bonus, silver=silver)


def bare_name(tables: Tables, item: Item) -> Term:
    """What the thing is, with its silver and its bonus, but with no remark."""
    en, it = row.term if (row := tables.gear.get(item.name)) else (item.name, item.name)
    if item.silver:
        en, it = f"silver {en}", f"{it} d'argento"
    bonus = f" {item.bonus:+}" if item.bonus else ""
    return Term(en + bonus, it + bonus)


def item_name(tables: Tables, item: Item) -> str | Term:
    """As the master reads it: `key (secret: opens the vault)`. In an event, players read the name that they know."""
    name = _full_name(tables, item) if item.known_as or item.remark else bare_name(tables, item)
    if item.known_as:
        return SecretName(name, item_name(tables, item.as_known))
    return name if item.name in tables.gear else name.en


def _full_name(tables: Tables, item: Item) -> Term:
    """The name that tells it from every other sort of thing, even from one that players cannot tell it from."""
    qualifier = _QUALIFIERS["secret" if item.known_as else "plain"]
    if item.remark:
        qualifier = Term(*(f"{word}: {item.remark}" if item.known_as else item.remark for word in qualifier))
    return Term(*(f"{name} ({word})" for name, word in zip(bare_name(tables, item), qualifier, strict=True)))


def name_in(tables: Tables, pack: Pack, item: Item) -> str | Term:
    """The name that a command needs for this thing of the pack: `potion (plain)`, if there is a secret one too."""
    usual = item_name(tables, item)
    fitting = _fitting(tables, pack, usual if isinstance(usual, str) else usual.en)
    return usual if len(_sorts(tables, fitting)) == 1 else _full_name(tables, item)


def piles_named(tables: Tables, pack: Pack, text: str) -> list[Item]:
    """The piles of the one sort of thing that a name means, be it the master's name or the players'."""
    piles = _fitting(tables, pack, text)
    if len(sorts := _sorts(tables, piles)) > 1:
        raise Refusal("“{text}” could be: {names}.", text=text, names=sorts)
    return piles


def _sorts(tables: Tables, piles: Iterable[Item]) -> list[Term]:
    return list(dict.fromkeys(_full_name(tables, pile) for pile in piles))


def _fitting(tables: Tables, pack: Pack, text: str) -> list[Item]:
    if "(" in text and (found := [i for i in pack.items if _bare(text) in map(_bare, _full_name(tables, i))]):
        return found
    if found := called(tables, pack.items, text):
        return found
    # The words of a secret may stand anywhere, and the first few are enough: `cursed ring`, `key (opens)`.
    remarkable = (item for item in pack.items if item.known_as or item.remark)
    return [item for item in remarkable if any(_has_all_words(name, text) for name in _full_name(tables, item))]


def _has_all_words(name: str, text: str) -> bool:
    words = words_of(re.sub(_ARTICLE, "", text))
    return len(words) > 1 and set(words) <= set(words_of(name))


def called(tables: Tables, piles: Sequence[Item], text: str) -> list[Item]:
    """A name with no bonus and no silver means the plain thing, and any other only where there is no plain one."""
    name, bonus = without_bonus(text)
    row = known(tables, re.sub(_ARTICLE, "", name))
    silver = bool(row and row.silver)

    def is_alike(item: Item) -> bool:
        return _bare(item.name) == _bare(name) or (row is not None and item.name == row.name)

    def is_exact(item: Item) -> bool:
        return (is_alike(item) and (item.bonus, item.silver) == (bonus, silver)) or (
            not item.bonus and not item.silver and _bare(item.name) == _bare(text)
        )

    def is_near(item: Item) -> bool:
        return is_alike(item) and bonus in (0, item.bonus) and (item.silver or not silver)

    exact = [item for item in piles if is_exact(item) or is_exact(item.as_known)]
    return exact or [item for item in piles if is_near(item) or is_near(item.as_known)]


def count_of(pack: Pack, key: str) -> int:
    return sum(item.count for item in pack.items if item.name == key)


def _bare(name: str) -> str:
    """Folded, and with no article."""
    return fold(re.sub(_ARTICLE, "", name))
