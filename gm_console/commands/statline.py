"""Stat lines, as adventures print them."""

from typing import NamedTuple

from gm_console.model.sheets import Monster
from gm_console.rules.tables import Tables


class Reading(NamedTuple):
    """`ascending` is the armour class as written, if it was turned round. `unread` names what made no sense."""

    monster: Monster
    ascending: int | None = None
    unread: tuple[str, ...] = ()


def looks_like_one(text: str) -> bool:
    return False


def read(text: str, tables: Tables) -> Reading:
    raise NotImplementedError
