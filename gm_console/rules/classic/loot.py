"""Treasure as a module prints it, in either language: `1,200 cp, 2d6x100 sp, 2 gems 100 gp, a rusty key`."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from gm_console.dice.notation import Formula
from gm_console.model import limits
from gm_console.model.duration import COUNTS
from gm_console.model.formula import formula
from gm_console.model.gear import Item
from gm_console.model.lexicon import Term
from gm_console.model.refusal import Refusal
from gm_console.rules.classic import items, routines
from gm_console.rules.tables import Tables

MOST_THINGS = 100
_LONGEST_THING = 300


class Coin(NamedTuple):
    term: Term
    copper: int
    metal: str


COINS = (
    Coin(Term("cp", "mr"), 1, "copper|rame"),
    Coin(Term("sp", "ma"), 10, "silver|argento"),
    Coin(Term("ep", "me"), 50, "electrum|elettro|electro"),
    Coin(Term("gp", "mo"), 100, "gold|oro"),
    Coin(Term("pp", "mp"), 1000, "platinum|platino"),
)


class Valuables(NamedTuple):
    """A `number` of things, each worth `value` of a `coin`. Bare coins have no `name`."""

    name: str
    number: Formula
    value: Formula
    coin: Coin


class Things(NamedTuple):
    """What has no stated value."""

    item: Item
    number: Formula


Find = Valuables | Things


def _spellings(coin: Coin) -> str:
    """A metal alone is a coin only where no noun follows it, since `3 silver daggers` are no coins."""
    codes = "|".join(rf"{code[0]}\.?{code[1]}s?\b\.?" for code in coin.term)
    metal = f"(?:{coin.metal})"
    named = rf"{metal} (?:pieces?|coins?)\b|(?:monet[ae]|pezz[io]|pieces?|coins?) (?:d['’] ?|di |in |of ){metal}\b"
    return rf"{codes}|{named}|(?:d['’]|di )?{metal}(?= ?(?:$|[),.]|(?:each|apiece|and|e|in)\b|\d))"


_NUMBER = r"(?:[1-9]\d{0,2}(?:[.,'’]\d{3})+(?!\d)|\d+)"
_DICE = r"\d*d(?:\d+|%)"
_AMOUNT = (
    rf"(?:(?:{_DICE}|\({_DICE} ?[+-] ?\d+\))(?: ?[-+x×*] ?(?:{_DICE}|{_NUMBER}))*"
    rf"|{_NUMBER}[-–]{_NUMBER}(?: ?[x×*] ?{_NUMBER})?|{_NUMBER}(?:[.,]\d\d?)?)"
)
_COIN = f"(?:{'|'.join(map(_spellings, COINS))})"
_SUM = rf"(?i)(?<![\w.,'’/+−–-])(?P<amount>{_AMOUNT}) ?(?P<coin>{_COIN})"
_AND = r"(?:and|plus|e|ed|più|[+&])"
_MEASURE = r"(?:ft|foot|feet|lbs?|inch(?:es)?|m|cm|kg|metri|piedi)\b"
_COUNTED = rf"(?i)(?P<count>{_AMOUNT})(?: ?[x×])?(?: (?!{_MEASURE})|$)(?P<name>.*)"
_COUNTED_AFTER = rf"(?i)(?P<name>.+?) (?:\(?[x×] ?|\()(?P<count>{_AMOUNT})\)?"
_STRAY_NUMBER = rf"(?i)(?<![^\s(]){_AMOUNT}(?![^\s)])(?! {_MEASURE}| charges?\b| caric)"
_WORTH = r"worth|valued(?: at)?|value|at|of|with|da|di|del valore di|valore|che va(?:le|lgono)|per|con"
_EACH = r"each|ea\b\.?|apiece|ciascun[oa]?|ognun[oa]|l['’]un[oa]|cad(?:aun[oa]|\b\.?)"
_IN_ALL = r"in all|(?:in )?total[ei]?|altogether|together|combined|in tutto|complessiv\w+"
# A comma parts nothing in `1,200`, inside brackets, or before a thing's value: `2 rings, 30 gp each`.
_ITS_VALUE = rf"\s+(?:(?:worth|valued?|da|del valore|valore|{_EACH}) |{_AMOUNT} ?{_COIN} (?:{_EACH}))"
_AND_ANOTHER = rf" (?:and|e|ed) (?=\d|{_DICE}|(?:an?|un[oa]?) |un['’])"
_PARTING = rf"(?i)(?:,(?=\s|$)(?!{_ITS_VALUE})|[;\n]|{_AND_ANOTHER})(?![^()]*\))"
_NO_TREASURE = r"(?i)none|nothing|nessuno|niente|nulla"
_MORE_COUNTS = {
    12: "a dozen|una dozzina di", 15: "fifteen|quindici", 20: "twenty|venti", 30: "thirty|trenta",
    40: "forty|quaranta", 50: "fifty|cinquanta", 100: "a hundred|one hundred|cento",
}  # fmt: skip
_NUMERALS = {word: count for count, words in _MORE_COUNTS.items() for word in words.split("|")} | COUNTS
_ONE = Formula((), 1)


def read(tables: Tables, text: str) -> list[Find]:
    """Nothing is left out: whatever cannot be read for certain is refused."""
    parts = list(islice(_parts(text), MOST_THINGS + 1))
    if all(re.fullmatch(_NO_TREASURE, part) for part in parts):
        raise Refusal("Name the treasure, as in “600 sp, 2 gems 100 gp, a rusty key”.")
    if len(parts) > MOST_THINGS:
        raise Refusal("The limit is {limit} things at a time.", limit=MOST_THINGS)
    return [_find(tables, part) for part in parts]


def _parts(text: str) -> Iterator[str]:
    for listed in re.split(_PARTING, text.strip().removesuffix(".")):
        part = re.sub(rf"(?i)^{_AND} ", "", " ".join(listed.split()))
        if len(part) > _LONGEST_THING:
            raise Refusal(
                "The limit is {limit} characters, and this has {count}.", limit=_LONGEST_THING, count=len(part)
            )
        # Once a value is stated, `and` or another sum starts the next thing: `10 pp and 400 sp`.
        after_a_sum = rf"{_SUM}(?: (?:{_EACH}))?\)?(?P<gap> {_AND} |[ ,]?(?={_AMOUNT} ?{_COIN}))(?![^()]*\))"
        while found := re.search(after_a_sum, part):
            yield part[: found.start("gap")]
            part = part[found.end() :]
        if part:
            yield part


def _find(tables: Tables, part: str) -> Find:
    # `1 200 mo` is one sum, but in `3 100 gp gems` the first number may be a count.
    if spaced := re.match(rf"(?i)([1-9]\d{{0,2}}(?: \d{{3}})+)( ?{_COIN})(.*)", part):
        if spaced[3]:
            raise _unclear(part)
        part = spaced[1].replace(" ", "") + spaced[2]
    sums = list(re.finditer(_SUM, part))
    if len(sums) > 1:
        raise _unclear(part)
    return _valuables(part, sums[0]) if sums else _things(tables, part)


def _valuables(part: str, stated: re.Match[str]) -> Valuables:
    before, after = part[: stated.start()], part[stated.end() :]
    coin = next(coin for coin in COINS if re.fullmatch(f"(?i){_spellings(coin)}", stated["coin"]))
    count, name = _counted(_trimmed(before))
    if re.search(_STRAY_NUMBER, name) or before.strip() in ("-", "−") or (before and _is_counted(after)):
        raise _unclear(part)
    if re.search(rf"(?i)\b(?:{_IN_ALL})\b", part):
        if count.terms:
            raise _unclear(part)
        count, name = _ONE, _trimmed(before)
    name = " ".join(filter(None, (name, _trimmed(after))))
    if re.search(rf"(?i)\b(?:{_EACH})", after) and not before:
        raise _unclear(part)
    if not (fraction := re.fullmatch(r"(.*\d)[.,](\d\d?)", stated["amount"])):
        return Valuables(name, count, _amount(stated["amount"]), coin)
    copper = (_amount(fraction[1]).constant + Fraction(f"0.{fraction[2]}")) * coin.copper
    if copper.denominator != 1:
        raise Refusal("“{text}” is not a whole number of copper pieces.", text=stated[0])
    return Valuables(name, count, Formula((), int(copper)), COINS[0])


def _things(tables: Tables, part: str) -> Things:
    text, charges = items.without_charges(part)
    count, name = (_ONE, text) if items.known(tables, text) else _counted(text)
    item = items.known(tables, name)
    if not item and _lacks_its_coin(name, counted=count != _ONE):
        raise Refusal(
            "“{text}” needs a number and a coin to have a value: {coins}.",
            text=part,
            coins=[coin.term for coin in COINS],
        )
    if len(name) > limits.NAME:
        raise Refusal("A name has up to {limit} characters: shorten “{text}”.", limit=limits.NAME, text=name)
    return Things((item or Item(name, "pocket")).but(charges=charges), count)


def _lacks_its_coin(name: str, *, counted: bool) -> bool:
    """Money that was mistyped must not end in the stash as a thing: `500 go`, `300 coins`, `2 gems 100`."""
    money = r"(?<![^\W\d])(?:[cesgp]p|m[orp])\b|\b(?:worth|value|valore|da) \d|^\W*$"
    if counted:
        money += rf"|^.{{1,2}}$|^.?(?:[cesgp]p|m[orp]).?$|^(?:coins?|pieces?|monete|pezzi)$| {_NUMBER}$"
    return bool(re.search(f"(?i){money}", name))


def _counted(text: str) -> tuple[Formula, str]:
    if found := re.fullmatch(_COUNTED, text) or re.fullmatch(_COUNTED_AFTER, text):
        return _amount(found["count"]), found["name"]
    for word, count in _NUMERALS.items():
        if spelt := re.fullmatch(rf"(?i){word}(?:[ '’](.+))?", text):
            return Formula((), count), spelt[1] or ""
    return _ONE, text


def _is_counted(after: str) -> bool:
    return bool(re.match(r"\)? ?[x×] ?\d", after))


def _amount(text: str) -> Formula:
    plain = re.sub(r"(?<=\d)[.,'’](?=\d{3})", "", text).replace("–", "-")
    if "-" not in plain or "d" in plain.lower():
        return formula(plain)
    # The noughts that both ends of a range share multiply it: `100-600` is 1d6x100.
    if not (ranged := re.fullmatch(r"(\d{1,3}?)(0*)-(\d{1,3}?)\2(?: ?[x×*] ?(\d+))?", plain)):
        raise _unclear(text)
    return formula(f"({routines.damage(f'{ranged[1]}-{ranged[3]}')})x1{ranged[2]}x{ranged[4] or 1}")


def _trimmed(words: str) -> str:
    """Without the words and marks that only tie a value to its thing."""
    tie = rf"(?:(?<!\w)(?:{_WORTH}|{_EACH}|{_IN_ALL})(?!\w)|[\s(),:@=*–—-])"
    return re.sub(rf"(?i)^{tie}+|{tie}+$", "", words)


def _unclear(part: str) -> Refusal:
    return Refusal(
        "“{text}” can be read in two ways. Write a count, a name and the value of each, as in “2 gems 100 gp”, "
        "with a comma and a space before the next thing.",
        text=part,
    )
