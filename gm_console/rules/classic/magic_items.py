"""Scrolls and healing potions, known by the names that modules give them."""

import re

from gm_console.model.gear import Item
from gm_console.model.vocabulary import Cure, ItemKind
from gm_console.rules.classic import spell_lists
from gm_console.rules.tables import Tables

_SCROLLS = (
    r"(?i)(?:scroll|pergamena)\W+(?:(?:of|with|con|di|del|dell[ao]) |d(?:ell)?['’])?(?P<spell>[^()]+)\)?",
    r"(?i)(?P<spell>.+) scroll",
)
_HEALING_POTION = (
    r"(?i)potions? of (?:healing|guarigione)|healing potions?|pozion[ei] (?:di guarigione|di cura|curativ[ae])"
)


def spell_on(tables: Tables, thing: str) -> str | None:
    """The key of the one spell that a scroll is named after: `scroll of fire ball`, `pergamena (sonno)`."""
    named = (found["spell"] for pattern in _SCROLLS if (found := re.fullmatch(pattern, thing)))
    return next(filter(None, (spell_lists.names(tables).find(name) for name in named)), None)


def meanings(item: Item) -> list[str]:
    """The names that may say what a thing does. Its secret counts: `scroll (sleep)`, `red vial (healing potion)`."""
    return [item.name, f"{item.name} of {item.remark}", item.remark] if item.remark else [item.name]


def spell_of(tables: Tables, item: Item) -> str | None:
    return next(filter(None, (spell_on(tables, name) for name in meanings(item))), None)


def cure_of(item: Item) -> Cure | None:
    return next(filter(None, map(cure_in, meanings(item))), None)


def kind_of(tables: Tables, thing: str) -> ItemKind | None:
    """How a potion or a scroll that the console knows is carried."""
    sort = sort_of(tables, thing)
    return tables.gear[sort].kind if sort else None


def sort_of(tables: Tables, thing: str) -> str | None:
    """The gear that it is one of, if the console knows what it does."""
    return "potion" if cure_in(thing) else "scroll" if spell_on(tables, thing) else None


def cure_in(thing: str) -> Cure | None:
    """A potion of healing works as Cure Light Wounds."""
    return "light" if re.fullmatch(_HEALING_POTION, thing) else None
