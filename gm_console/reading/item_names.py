"""Makes an item, and reads its count, from the name that was typed for it."""

import re

from gm_console.model import limits
from gm_console.model.gear import Item, Pack
from gm_console.model.refusal import Refusal
from gm_console.model.vocabulary import ITEM_KINDS, ItemKind
from gm_console.reading import values
from gm_console.reading.item_secrets import check_brackets, split, with_secret
from gm_console.rules.classic import items, magic_items
from gm_console.rules.tables import Tables

_COUNT_AFTER = r"(?i)(?P<name>.+?)(?:,? x ?| ?× ?| \([x×]? ?(?=\d+\)))(?P<count>\d{1,9})\)?(?P<secret> \(.*)?"
_COUNT_BEFORE = r"(?i)(?P<count>\d{1,9}) ?[x×] (?P<name>.+)"


def with_count(tables: Tables, text: str) -> tuple[str, int | None]:
    """Splits the count from a thing's name: `torch x3`, `arrows (20)`, `3x torches`, or for known gear `3 torches`."""
    if found := re.fullmatch(_COUNT_AFTER, text):
        return found["name"] + (found["secret"] or ""), values.number(found["count"], 1)
    if found := re.fullmatch(_COUNT_BEFORE, text):
        return found["name"], values.number(found["count"], 1)
    number, _space, rest = text.partition(" ")
    if values.is_number(number) and number[0].isdigit() and items.known(tables, split(rest)[0]):
        return rest, values.number(number, 1)
    return text, None


def recognised(tables: Tables, pack: Pack, text: str) -> Item | None:
    """Returns a single item for the name `text`, or None if the name does not show its kind and damage.

    The name must be that of known gear, of a thing already in `pack`, or of a potion or scroll that the rules know.
    """
    if known := items.known(tables, text):
        return known
    bonus = items.without_bonus(text)[1]
    real_things = [item.replace(remark="", known_as=None) for item in pack.items]
    as_players_know_them = [item.as_known for item in pack.items]
    alike = items.called(tables, real_things + as_players_know_them, text)
    held = [item for item in alike if item.bonus in (0, bonus)]
    if held:
        return held[0].replace(count=1, packed=False, charges=None)
    kind = magic_items.kind_of(tables, text)
    return Item(text, kind) if kind else None


def described(tables: Tables, pack: Pack, text: str, kind: ItemKind | None = None, damage: str | None = None) -> Item:
    """Returns a single item for `text`, which is a name with perhaps a secret and charges: `wand (of fear, 7 charges)`.

    `kind` and `damage` replace the usual ones. An unknown name with no `kind` is refused.
    """
    check_brackets(text)
    public, secret = split(text)
    name, charges = items.without_charges(public)
    if not name:
        raise Refusal("“{text}” has a secret and no name. Write what players read first.", text=text)
    limits.check_name(name)
    return with_secret(tables, _named(tables, pack, name, kind, damage).replace(charges=charges), name, secret)


def _named(tables: Tables, pack: Pack, text: str, kind: ItemKind | None, damage: str | None) -> Item:
    """Returns a single item for the name `text`, with `kind` and `damage` in place of the usual ones.

    An unknown name is refused without a `kind`, and its `+1` is read as a bonus only if `damage` is given.
    """
    if item := recognised(tables, pack, text):
        return item.replace(kind=kind or item.kind, damage=damage or item.damage)
    if not kind:
        raise Refusal(
            "“{text}” is not known gear{guess:? (did you mean “|”?)}. Add kind= with one of: {kinds}. "
            "Armour, shield and helmet are worn with “set”.",
            text=text,
            guess=tables.words["gear"].nearest(text),
            kinds=ITEM_KINDS.terms(),
        )
    name, bonus = items.without_bonus(text) if damage else (text, 0)
    return Item(name, kind, damage=damage, bonus=bonus)
