"""Scrolls and healing potions, known by the names that modules give them."""

import re

from gm_console.model.words import Cure
from gm_console.rules.classic import spell_lists
from gm_console.rules.tables import Tables

_SCROLLS = (
    r"(?i)(?:scroll|pergamena)\W+(?:(?:of|with|con|di|del|dell[ao]) |d(?:ell)?['’])?(?P<spell>[^()]+)\)?",
    r"(?i)(?P<spell>.+) scroll",
)
_HEALING_POTION = r"(?i)potions? of healing|healing potions?|pozion[ei] (?:di guarigione|di cura|curativ[ae])"


def spell_on(tables: Tables, thing: str) -> str | None:
    """The key of the one spell that a scroll is named after: `scroll of fire ball`, `pergamena (sonno)`."""
    named = (found["spell"] for pattern in _SCROLLS if (found := re.fullmatch(pattern, thing)))
    return next(filter(None, (spell_lists.names(tables).find(name) for name in named)), None)


def sort_of(tables: Tables, thing: str) -> str | None:
    """The gear that it is one of, if the console knows what it does."""
    return "potion" if cure_in(thing) else "scroll" if spell_on(tables, thing) else None


def cure_in(thing: str) -> Cure | None:
    """A potion of healing works as Cure Light Wounds."""
    return "light" if re.fullmatch(_HEALING_POTION, thing) else None
