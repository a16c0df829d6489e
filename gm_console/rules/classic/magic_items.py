"""Recognising scrolls and healing potions by the names that modules give them."""

import re

from gm_console.model.gear import Item
from gm_console.model.vocabulary import Cure, ItemKind
from gm_console.rules.classic import spell_lists
from gm_console.rules.tables import Tables

_SCROLLS = (
    r"(?i)(?:spell )?(?:scroll|pergamena)\W+(?:(?:of|with|con|di|del|dell[ao]) |d(?:ell)?['’])?(?P<spell>[^()]+)\)?",
    r"(?i)(?P<spell>.+) scroll",
)
_HEALING_POTION = (
    r"(?i)(?:potions?|pozion[ei]) (?:(?:of |di )?(?:healing|guarigione)|di cura|curativ[ae])|healing potions?"
)
# A secret with one of these words says that the thing is not what its name says.
_NOT_AS_NAMED = r"(?i)\b(?:really|actually|fake|in realtà|fals[ao])\b|^(?:poison(?:ed)?|veleno|avvelenata)$"


def spell_on(tables: Tables, thing: str) -> str | None:
    """Returns the key of the one spell that a scroll is named after: `scroll of fire ball`, `pergamena (sonno)`."""
    named = (found["spell"] for pattern in _SCROLLS if (found := re.fullmatch(pattern, thing)))
    return next(filter(None, (spell_lists.names(tables).find(name) for name in named)), None)


def meanings(item: Item) -> list[str]:
    """Returns the names under which to look an item up as a potion or a scroll: its own, and some made with its remark.

    `scroll (sleep)` gives "scroll", "scroll of sleep", "scroll sleep" and "sleep".
    """
    if not item.remark:
        return [item.name]
    return [item.name, f"{item.name} of {item.remark}", f"{item.name} {item.remark}", item.remark]


def spell_of(tables: Tables, item: Item) -> str | None:
    return next(filter(None, (spell_on(tables, name) for name in meanings(item))), None)


def cure_of(item: Item) -> Cure | None:
    """Returns the cure that a thing gives. A `potion of healing (really poison)` gives none."""
    if re.search(_NOT_AS_NAMED, item.remark):
        return None
    return next(filter(None, map(cure_in, meanings(item))), None)


def kind_of(tables: Tables, thing: str) -> ItemKind | None:
    """Returns the kind of item that a healing potion or a spell scroll counts as for load, and otherwise None."""
    sort = sort_of(tables, thing)
    return tables.gear[sort].kind if sort else None


def sort_of(tables: Tables, thing: str) -> str | None:
    """Returns "potion" if `thing` names a healing potion, "scroll" if it names a known spell's scroll, or else None."""
    if cure_in(thing):
        return "potion"
    return "scroll" if spell_on(tables, thing) else None


def cure_in(thing: str) -> Cure | None:
    """Returns the cure "light" (Cure Light Wounds) if `thing` names a potion of healing, and otherwise None."""
    return "light" if re.fullmatch(_HEALING_POTION, thing) else None
