"""Reads a shopping list that is typed on one line: `8 torches 3sp, chain 150, shield, Sting +2 1d6`."""

import re
from typing import NamedTuple

from gm_console.reading import amounts, values
from gm_console.rules.classic.prices import WORN_PARTS
from gm_console.rules.tables import Tables

# A comma parts entries, unless it is in quotes, in brackets, or inside a number such as `1,200` or `0,5`.
_ENTRY = r'(?:"[^"]*"?|\([^)]*\)?|(?<=[0-9]),(?=[0-9])|[^,])+'
_COUNT_BEFORE = r"([0-9][0-9.,]*) ?[x×]? (.+)"
_COUNT_AFTER = r"(.+?)(?: [x×]| ?×) ?([0-9]{1,9})"
_DAMAGE = r"(?i)(.+) ([0-9]*d[0-9]+(?:[+-][0-9]+)?)"


class Wanted(NamedTuple):
    """One entry of a shopping list. `copper` is its price in all, and None stands for what was not typed.

    `doubtful` is a number at the end that could have been either the count or the price. A `quoted` name is meant
    exactly as it is written.
    """

    name: str
    number: int | None = None
    copper: int | None = None
    damage: str | None = None
    doubtful: str = ""
    quoted: bool = False


def entries(text: str) -> list[str]:
    return [" ".join(entry.split()) for entry in re.findall(_ENTRY, text) if entry.strip()]


def worn(tables: Tables, name: str) -> tuple[str, str] | None:
    """Returns the key of `set` and the value that put this thing on, or None if it is no armour, shield or helmet."""
    if (armour := tables.words["armour"].find(name)) and armour != "none":
        return "armour", armour
    part = WORN_PARTS.find(name)
    return (part, "yes") if part else None


def read(tables: Tables, entry: str, *, with_money: bool) -> Wanted:
    """Reads one entry: a count, a name, a weapon's damage and a price, of which only the name is needed.

    A bare number at the end is the count, as in `torch 6`. It is the price if there is a count already, if the thing is
    worn, or if it is 0. At a table `with_money` so is 1, which as a count would say nothing.
    """
    name, price = amounts.split_off(entry)
    name, damage = _split(_DAMAGE, name)
    if before := re.fullmatch(_COUNT_BEFORE, name):
        count, name = before.groups()
    else:
        name, count = _split(_COUNT_AFTER, name)
    doubtful = ""
    if not count and values.is_number(price) and values.number(price) and not worn(tables, name):
        doubtful = price
        if price != "1" or not with_money:
            count, price = price, ""
    elif not count and price:
        name, count = _split(r"(.+) ([0-9]{1,9})", name)
    return Wanted(
        name.strip('"'),
        values.number(count, 1) if count else None,
        amounts.read(price).copper if price else None,
        str(values.amount(damage)) if damage else None,
        doubtful,
        quoted=name.startswith('"'),
    )


def _split(pattern: str, text: str) -> tuple[str, str]:
    """Returns the pattern's two groups, or the whole text and "" if it does not fit."""
    found = re.fullmatch(pattern, text)
    return (found[1], found[2]) if found else (text, "")
