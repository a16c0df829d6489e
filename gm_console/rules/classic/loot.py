"""Treasure as a module prints it, in either language: `1,200 cp, 2d6x100 sp, 2 gems 100 gp, a rusty key`."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from gm_console.dice.notation import Formula
from gm_console.model import limits
from gm_console.model.formula import formula, formula_or_range
from gm_console.model.gear import Item
from gm_console.model.monsters import ONE
from gm_console.model.refusal import Refusal
from gm_console.rules.classic import items
from gm_console.rules.classic import loot_words as words
from gm_console.rules.classic.loot_words import COINS, Coin
from gm_console.rules.tables import Tables

MOST_THINGS = 100
_LONGEST_THING = 300


class Valuables(NamedTuple):
    """A `number` of things, each worth `value` of a `coin`. Bare coins have no `name`.

    A value that was written with a `fraction` is in copper.
    """

    name: str
    number: Formula
    value: Formula
    coin: Coin
    fraction: bool = False


class Things(NamedTuple):
    """What has no stated value."""

    item: Item
    number: Formula


Find = Valuables | Things


def read(tables: Tables, text: str) -> list[Find]:
    """Nothing is left out: whatever cannot be read for certain is refused."""
    parts = list(islice(_parts(text), MOST_THINGS + 1))
    if all(re.fullmatch(words.NO_TREASURE, part) for part in parts):
        raise Refusal("Name the treasure, as in “600 sp, 2 gems 100 gp, a rusty key”.")
    if len(parts) > MOST_THINGS:
        raise Refusal("The limit is {limit} things at a time.", limit=MOST_THINGS)
    return [find for part in parts for find in _priced_one_by_one(part) or [_find(tables, part)]]


def _parts(text: str) -> Iterator[str]:
    for listed in re.split(words.PARTING, text.strip().removesuffix(".")):
        part = re.sub(rf"(?i)^{words.AND} ", "", " ".join(listed.split()))
        limits.check_length(part, _LONGEST_THING)
        while found := re.search(words.GAP_AFTER_A_SUM, part):
            yield part[: found.start("gap")]
            part = part[found.end() :]
        if part:
            yield part


def _priced_one_by_one(part: str) -> list[Find]:
    """There must be a value for each. One with no coin has that of the next."""
    if not (listed := re.fullmatch(words.LISTED_VALUES, part)):
        return []
    (count, name), values = _counted(listed["things"]), re.findall(words.LISTED_VALUE, listed["values"])
    if count != Formula((), len(values)):
        raise _unclear(part)
    coins = [next(coin for _, coin in values[place:] if coin) for place in range(len(values))]
    return [Valuables(name, ONE, _amount(value), _coin(coin)) for (value, _), coin in zip(values, coins, strict=True)]


def _coin(text: str) -> Coin:
    return next(coin for coin in COINS if re.fullmatch(f"(?i){words.spellings(coin)}", text))


def _find(tables: Tables, part: str) -> Find:
    # `1 200 mo` is one sum, but in `3 100 gp gems` the first number may be a count.
    if spaced := re.match(rf"(?i)([1-9]\d{{0,2}}(?: \d{{3}})+)( ?{words.COIN})(.*)", part):
        if spaced[3]:
            raise _unclear(part)
        part = spaced[1].replace(" ", "") + spaced[2]
    sums = list(re.finditer(words.SUM, part))
    if len(sums) > 1:
        raise _unclear(part)
    return _valuables(part, sums[0]) if sums else _things(tables, part)


def _valuables(part: str, stated: re.Match[str]) -> Valuables:
    before, after = part[: stated.start()], part[stated.end() :]
    coin = _coin(stated["coin"])
    count, name = _counted(_trimmed(before))
    if re.search(words.STRAY_NUMBER, name) or before.strip() in ("-", "−") or (before and _is_counted(after)):
        raise _unclear(part)
    if re.search(rf"(?i)\b(?:{words.IN_ALL})\b", part):
        if count.terms:
            raise _unclear(part)
        count, name = ONE, _trimmed(before)
    name = " ".join(filter(None, (name, _trimmed(after))))
    if re.search(rf"(?i)\b(?:{words.EACH})", after) and not before:
        raise _unclear(part)
    if not (fraction := re.fullmatch(r"(.*\d)[.,](\d\d?)", stated["amount"])):
        return Valuables(name, count, _amount(stated["amount"]), coin)
    copper = (_amount(fraction[1]).constant + Fraction(f"0.{fraction[2]}")) * coin.copper
    if copper.denominator != 1:
        raise Refusal("“{text}” is not a whole number of copper pieces.", text=stated[0])
    return Valuables(name, count, Formula((), int(copper)), COINS[0], fraction=True)


def _things(tables: Tables, part: str) -> Things:
    text, charges = items.without_charges(part)
    count, name = (ONE, text) if items.known(tables, text) else _counted(text)
    item = items.known(tables, name)
    if not item and _lacks_its_coin(name, counted=count != ONE):
        raise Refusal(
            "“{text}” needs a number and a coin to have a value: {coins}.",
            text=part,
            coins=[coin.term for coin in COINS],
        )
    limits.check_name(name)
    return Things((item or Item(name, "pocket")).but(charges=charges), count)


def _lacks_its_coin(name: str, *, counted: bool) -> bool:
    """Money that was mistyped must not end in the stash as a thing: `500 go`, `300 coins`, `2 gems 100`."""
    money = r"(?<![^\W\d])(?:[cesgp]p|m[orp])\b|\b(?:worth|value|valore|da) \d|^\W*$"
    if counted:
        money += rf"|^.{{1,2}}$|^.?(?:[cesgp]p|m[orp]).?$|^(?:coins?|pieces?|monete|pezzi)$| {words.NUMBER}$"
    return bool(re.search(f"(?i){money}", name))


def _counted(text: str) -> tuple[Formula, str]:
    if found := re.fullmatch(words.COUNTED, text) or re.fullmatch(words.COUNTED_AFTER, text):
        return _amount(found["count"]), found["name"]
    for word, count in words.NUMERALS.items():
        if spelt := re.fullmatch(rf"(?i){word}(?:[ '’](.+))?", text):
            return Formula((), count), spelt[1] or ""
    return ONE, text


def _is_counted(after: str) -> bool:
    return bool(re.match(r"\)? ?[x×] ?\d", after))


def _amount(text: str) -> Formula:
    plain = re.sub(r"(?<=\d)[.,'’](?=\d{3})", "", text).replace("–", "-")
    if "-" not in plain or "d" in plain.lower():
        return formula(plain)
    # The noughts that both ends of a range share multiply it: `100-600` is 1d6x100.
    if not (ranged := re.fullmatch(r"(\d{1,3}?)(0*)-(\d{1,3}?)\2(?: ?[x×*] ?(\d+))?", plain)):
        raise _unclear(text)
    return formula(f"({formula_or_range(f'{ranged[1]}-{ranged[3]}')})x1{ranged[2]}x{ranged[4] or 1}")


def _trimmed(text: str) -> str:
    """Without the words and marks that only tie a value to its thing."""
    tie = rf"(?:(?<!\w)(?:{words.WORTH}|{words.EACH}|{words.IN_ALL})(?!\w)|[\s(),:@=*–—-])"
    return re.sub(rf"(?i)^{tie}+|{tie}+$", "", text)


def _unclear(part: str) -> Refusal:
    return Refusal(
        "“{text}” can be read in two ways. Write a count, a name and the value of each, as in “2 gems 100 gp”, "
        "with a comma and a space before the next thing.",
        text=part,
    )
