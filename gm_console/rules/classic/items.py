"""The names of things: how a thing is named, and which gear or which pile of a pack a typed name means."""

import re
from collections.abc import Iterable, Sequence

from gm_console.model.gear import Item, Pack
from gm_console.model.journal_entry import SecretName
from gm_console.model.lexicon import Term
from gm_console.model.plurals import singulars
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold, words_of
from gm_console.rules.tables import Tables

_BONUS = r"(?P<bonus>[+−-]\d{1,2})"
_NAME_WITH_BONUS = (rf"(?P<name>.*[^\s\d+−-])(?: |(?=\+)){_BONUS}", rf"{_BONUS} (?P<name>\D.*)")
CHARGES = r"(?:with |con )?[0-9]{1,9} (?:charges?|carica|cariche)"
_SILVER = r"(?i)\bsilver(?:ed)?\b|\b(?:d['’] ?|di |in )argento\b|\bargentat[oaie]\b"
_QUALIFIERS = {"secret": Term("secret", "segreto"), "plain": Term("plain", "semplice")}
_ARTICLE = r"(?i)^(?:(?:an?|un[oa]?) |un['’])"
_LONGEST_WEAPON_IN_WORDS = 4
_MAGIC_NOUNS = (
    "potion", "scroll", "wand", "staff", "rod", "ring",
    "pozione", "pergamena", "bacchetta", "bastone", "verga", "anello",
)  # fmt: skip


def without_article(text: str) -> str:
    return re.sub(_ARTICLE, "", text)


def in_the_singular(name: str) -> str:
    """Returns `potion of healing` for `potions of healing`. Only a magic thing's noun at the start is changed."""
    noun, space, rest = name.partition(" ")
    if noun.lower() in _MAGIC_NOUNS:
        return name
    return next((one for one in _singulars(noun) if one in _MAGIC_NOUNS), noun) + space + rest


def as_a_bare_noun(name: str) -> str:
    """Returns `wand` for `Wands`, and likewise for the other nouns of magic things. Any other name is unchanged."""
    noun = in_the_singular(name).lower()
    return noun if noun in _MAGIC_NOUNS else name


def _singulars(name: str) -> tuple[str, ...]:
    """Returns the word keys that `singulars` gives, and also knows the irregular plural `staves`."""
    return singulars(name.lower().strip().replace("staves", "staffs"))


def without_bonus(text: str) -> tuple[str, int]:
    """Splits `longsword +1` or `+1 longsword` into the name and the bonus, which is 0 if there is none."""
    for pattern in _NAME_WITH_BONUS:
        if found := re.fullmatch(pattern, text):
            return found["name"], int(found["bonus"].replace("−", "-"))
    return text, 0


def without_charges(text: str) -> tuple[str, int | None]:
    """Splits `wand (7 charges)` into the name and the charges, which are None if there are none."""
    found = re.search(rf"(?i),? \(?{CHARGES}\)?$", text)
    return (text[: found.start()], int(re.sub(r"\D", "", found[0]))) if found else (text, None)


def says_silver(text: str) -> bool:
    return bool(re.search(_SILVER, text))


def known(tables: Tables, text: str, *, several: bool = False) -> Item | None:
    """Returns an item for the row of the gear table that `text` names, or None.

    Only a weapon or ammunition may have a bonus or be silver. `several` says that the name may be a plural. Then, or
    with a bonus, a weapon's plural is tried first: `2 spade` are Italian swords, and not English spades.
    """
    name, bonus = without_bonus(text)
    key, silver = _gear_key(tables, name, several or bool(bonus)), False
    if not key and says_silver(name):
        key, silver = _gear_key(tables, re.sub(_SILVER, "", name), several=True), True
    if not key:
        return None
    if silver and (own_row := _silver_row(tables, key)):
        key, silver = own_row, False
    row = tables.gear[key]
    if (bonus or silver) and not (row.damage or row.kind == "ammo"):
        return None
    return Item(key, row.kind, damage=row.damage, bonus=bonus, silver=silver)


def _silver_row(tables: Tables, key: str) -> str | None:
    """Returns the key of the gear table's own row for this thing in silver, if it has one, as it has for a dagger."""
    return tables.words["gear"].find(f"silver {tables.gear[key].en}")


def _gear_key(tables: Tables, name: str, several: bool) -> str | None:
    key = tables.words["gear"].find(name)
    if key and not several:
        return key
    return _weapon_in_the_plural(tables, name) or key


def _weapon_in_the_plural(tables: Tables, name: str) -> str | None:
    """Returns the key of the weapon that `swords` or `spade corte` is the plural of."""
    if len(name.split()) > _LONGEST_WEAPON_IN_WORDS:
        return None
    keys = map(tables.words["gear"].find, _singulars(name))
    return next((key for key in keys if key and tables.gear[key].damage), None)


def described_weapon(tables: Tables, text: str) -> Item | None:
    """Returns a weapon that keeps its own name, with the kind and damage of the known weapon that the name holds.

    `flaming sword +1` and `spada fiammeggiante` both work as a longsword.
    """
    name, bonus = without_bonus(text)
    weapon = weapon_in_name(tables, name)
    return Item(name, weapon.kind, damage=weapon.damage, bonus=bonus) if weapon else None


def weapon_in_name(tables: Tables, name: str) -> Item | None:
    """Returns the weapon of the gear table whose name is part of `name`: the longbow for `elven longbow`.

    If several fit, the one with the longest name is chosen.
    """
    words = name.split()
    for length in range(_LONGEST_WEAPON_IN_WORDS, 0, -1):
        for start in range(len(words) - length + 1):
            weapon = known(tables, " ".join(words[start : start + length]), several=True)
            if weapon and weapon.damage:
                return weapon
    return None


def bare_name(tables: Tables, item: Item) -> Term:
    """Returns a thing's real name, with its silver and its bonus, but with no remark."""
    row = tables.gear.get(item.name)
    en, it = row.term if row else (item.name, item.name)
    if item.silver:
        en, it = f"silver {en}", f"{it} d'argento"
    bonus = f" {item.bonus:+}" if item.bonus else ""
    return Term(en + bonus, it + bonus)


def item_name(tables: Tables, item: Item) -> str | Term:
    """Returns the name that the master reads: `key (secret: opens the vault)`.

    For a thing with a secret the result is a `SecretName`, which also holds the name that players read in an event.
    """
    name = _full_name(tables, item) if item.known_as or item.remark else bare_name(tables, item)
    if item.known_as:
        return SecretName(name, item_name(tables, item.as_known))
    return name if item.name in tables.gear else name.en


def _full_name(tables: Tables, item: Item) -> Term:
    """Returns an item's name with a note that sets it apart: `potion (plain)`, `ring (secret: cursed)`."""
    qualifier = _QUALIFIERS["secret" if item.known_as else "plain"]
    if item.remark:
        qualifier = Term(*(f"{word}: {item.remark}" if item.known_as else item.remark for word in qualifier))
    return Term(*(f"{name} ({word})" for name, word in zip(bare_name(tables, item), qualifier, strict=True)))


def name_in(tables: Tables, pack: Pack, item: Item) -> str | Term:
    """Returns the name that picks this thing out of the pack: `potion (plain)`, if there is a secret potion too."""
    usual = item_name(tables, item)
    fitting = _fitting(tables, pack, usual if isinstance(usual, str) else usual.en)
    return usual if len(_sorts(tables, fitting)) == 1 else _full_name(tables, item)


def piles_named(tables: Tables, pack: Pack, text: str) -> list[Item]:
    """Returns the piles in the pack that `text` names, by the master's name for them or by the players'.

    A name that fits different things, such as two potions with different secrets, is refused.
    """
    piles = _fitting(tables, pack, text)
    sorts = _sorts(tables, piles)
    if len(sorts) > 1:
        raise Refusal("“{text}” could be: {names}.", text=text, names=sorts)
    return piles


def _sorts(tables: Tables, piles: Iterable[Item]) -> list[Term]:
    return list(dict.fromkeys(_full_name(tables, pile) for pile in piles))


def _fitting(tables: Tables, pack: Pack, text: str) -> list[Item]:
    """Returns the piles that `text` may mean.

    Names with a note, such as `potion (plain)`, are tried first, then names alone, and then the words of secrets.
    """
    if "(" in text:
        found = [item for item in pack.items if _comparable(text) in map(_comparable, _full_name(tables, item))]
        if found:
            return found
    if found := called(tables, pack.items, text):
        # If two potions are secretly `potion of healing`, that name means the one with no remark such as "stale".
        by_secret_name = [item for item in found if item.known_as and not called(tables, [item.as_known], text)]
        without_remark = [item for item in found if not item.remark]
        return without_remark if without_remark and by_secret_name == found else found
    # The words of a secret may stand anywhere, and the first few are enough: `cursed ring`, `key (opens)`.
    with_notes = (item for item in pack.items if item.known_as or item.remark)
    return [item for item in with_notes if any(_has_all_words(name, text) for name in _full_name(tables, item))]


def _has_all_words(name: str, text: str) -> bool:
    words = words_of(without_article(text))
    return len(words) > 1 and set(words) <= set(words_of(name))


def called(tables: Tables, piles: Sequence[Item], text: str) -> list[Item]:
    """Returns the piles that have this name, for the master or for players.

    `longsword` means the plain longsword. It means a magic or a silver one only if there is no plain one.
    """
    name, bonus = without_bonus(text)
    row = known(tables, without_article(name), several=bool(bonus))
    if row and not any(item.name == row.name for item in piles):
        # With no shovel at hand, `spade` is the Italian for swords.
        row = known(tables, without_article(name), several=True)
    silver, silver_row = bool(row and row.silver), row and _silver_row(tables, row.name)

    def is_alike(item: Item) -> bool:
        return _comparable(item.name) == _comparable(name) or (row is not None and item.name == row.name)

    def is_exact(item: Item) -> bool:
        return (is_alike(item) and (item.bonus, item.silver) == (bonus, silver)) or (
            not item.bonus and not item.silver and _comparable(item.name) == _comparable(text)
        )

    def is_near(item: Item) -> bool:
        return (is_alike(item) or item.name == silver_row) and bonus in (0, item.bonus) and (item.silver or not silver)

    exact = [item for item in piles if is_exact(item) or is_exact(item.as_known)]
    return exact or [item for item in piles if is_near(item) or is_near(item.as_known)]


def count_of(pack: Pack, key: str) -> int:
    return sum(item.count for item in pack.items if item.name == key)


def _comparable(name: str) -> str:
    """Returns a name without its article, case, accents or spaces, and with a magic thing's noun in the singular."""
    return fold(in_the_singular(without_article(name)))
