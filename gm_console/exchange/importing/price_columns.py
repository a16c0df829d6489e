"""Recognising the header of a price list: the columns of the things, their prices and their counts."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gm_console.exchange import columns
from gm_console.reading import treasure_patterns

_THING = (
    r"(?:items?|articles?|goods?|equipment|gear|weapons?|armou?r)(?: name)?|name"
    r"|(?:nome )?(?:oggett[oi]|articol[oi])|merce|equipaggiamento|arm[ai]|armatur[ae]|nome"
)
_PRICE = r"(?:unit )?(?:prices?|costs?|prezz[oi]|cost[oi])\b(?P<rest>.*)"
_FOR_ONE = rf"\b(?:unit|unitario|{treasure_patterns.EACH})(?!\w)"
_COUNT = r"count|quantity|qty|number|no|#|quantit[aà]'?|q\.?t[aà]'?|numero|n|pezzi"
_COIN = r"coins?|currency|units?|moneta|valuta|unit[aà]'?"
# A sheet with one of these columns lists people, whatever they cost.
_OF_A_PARTY = {"class", "level", "hp", "max_hp", "hd", "player", "role", "xp"}
_LONGEST_HEADING = 60


class PriceColumns(NamedTuple):
    """The indexes of the columns of one price list. `coin` is a column that may name each price's coin.

    `unit` is what the price's heading adds, such as the `sp` of `Price (sp)`. `is_for_one` is true if that heading says
    that the price is for a single thing, whatever the count.
    """

    thing: int
    price: int
    quantity: int | None
    coin: int
    unit: str
    is_for_one: bool


def find(cells: Sequence[str]) -> list[PriceColumns]:
    """Returns the columns of each price list that a row heads. Several lists may stand side by side."""
    headings = [" ".join(cell[:_LONGEST_HEADING].lower().split()).strip(" .:*\ufeff\u200b") for cell in cells]
    prices = _places(headings, _PRICE)
    if not prices or _OF_A_PARTY & set(map(columns.column_for, headings)):
        return []
    things = _places(headings, _THING)
    # A further list starts at each column of things that follows a price.
    starts = sorted({next((thing for thing in things if thing > price), len(cells)) for price in prices[:-1]})
    spans = (range(start, end) for start, end in zip([0, *starts], [*starts, len(cells)], strict=True))
    return [found for span in spans if (found := _within(headings, span))]


def _places(headings: Sequence[str], pattern: str) -> list[int]:
    return [place for place, heading in enumerate(headings) if re.fullmatch(pattern, heading)]


def _within(headings: Sequence[str], span: range) -> PriceColumns | None:
    def first(pattern: str) -> int | None:
        return next((place for place in span if re.fullmatch(pattern, headings[place])), None)

    thing, price, coin = first(_THING), first(_PRICE), first(_COIN)
    if thing is None or price is None:
        return None
    heading, is_for_one = re.subn(_FOR_ONE, "", headings[price])
    unit = " ".join(re.sub(r"[()\[\],/:]|\bin\b", " ", re.sub(_PRICE, r"\g<rest>", heading)).split())
    return PriceColumns(thing, price, first(_COUNT), price + 1 if coin is None else coin, unit, bool(is_for_one))
