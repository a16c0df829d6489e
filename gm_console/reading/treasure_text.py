"""Treasure as a module prints it, in either language: `1,200 cp, 2d6x100 sp, 2 gems 100 gp, a rusty key`."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import islice, zip_longest

from gm_console.dice.notation import Formula
from gm_console.model import gear, limits
from gm_console.model.formula import parse_dice, parse_dice_or_range
from gm_console.model.gear import COINS, Coin, Find, Item, Things, Valuables
from gm_console.model.monsters import ONE
from gm_console.model.refusal import Refusal
from gm_console.reading import item_secrets, treasure_patterns
from gm_console.rules.classic import items, magic_items
from gm_console.rules.tables import Tables

MOST_THINGS = 100
_LONGEST_THING = 300


def read(tables: Tables, text: str) -> list[Find]:
    """Nothing is left out: whatever cannot be read for certain is refused."""
    parts = list(islice(_parts(tables, text), MOST_THINGS + 1))
    if all(re.fullmatch(treasure_patterns.NO_TREASURE, part) for part in parts):
        raise Refusal("Name the treasure, as in “600 sp, 2 gems 100 gp, a rusty key”.")
    if len(parts) > MOST_THINGS:
        raise Refusal("The limit is {limit} things at a time.", limit=MOST_THINGS)
    return [_with_its_item(tables, find) for part in parts for find in _finds(tables, part)]


def _with_its_item(tables: Tables, find: Find) -> Find:
    if isinstance(find, gear.Valuables) and find.name:
        return find._replace(item=valuable(tables, find))
    return find


def with_secrets_bracketed(tables: Tables, text: str) -> str:
    """A room's treasure as `read` needs it, with all that players must not read of it in brackets."""
    parts = list(_parts(tables, text))
    bracketed = [item_secrets.bracketed(part) for part in parts]
    return text if bracketed == parts else joined(bracketed)


def joined(parts: Iterable[str]) -> str:
    """As one list. A part that ends in a sentence keeps its full stop, which shows where its secret ends."""
    ended = (part.rstrip(".,;") + ("." if _has_a_sentence(part) else "") for part in parts)
    return ", ".join(ended)


def _parts(tables: Tables, text: str) -> Iterator[str]:
    """Each thing, with its secret."""
    for listed in _listed(tables, text.strip().removesuffix(".")):
        part = re.sub(rf"(?i)^{treasure_patterns.AND} ", "", " ".join(listed.split()))
        if len(part) > limits.NOTE or len(item_secrets.split(part)[0]) > _LONGEST_THING:
            # Reading it will refuse it, so no time is spent on taking it apart.
            yield part
            continue
        while (found := re.search(treasure_patterns.GAP_AFTER_A_SUM, part)) and not _has_a_sentence(
            part[: found.start("gap")]
        ):
            yield part[: found.start("gap")]
            part = part[found.end() :]
        if part:
            yield part


def _listed(tables: Tables, text: str) -> Iterator[str]:
    """The entries of a list. A comma inside a secret parts nothing, unless what follows starts like a thing."""
    start = 0
    gaps = list(re.finditer(rf"{treasure_patterns.PARTING}|\. (?=\d)(?![^()]*\))", text))
    for gap, following in zip_longest(gaps, gaps[1:]):
        entry, after = text[start : gap.start()], text[gap.end() : following.start() if following else None].strip()
        if gap[0] == "\n" or _ends_here(tables, entry, gap[0], after):
            yield entry.removesuffix(".") if _has_a_sentence(entry) else entry
            start = gap.end()
    yield text[start:]


def _ends_here(tables: Tables, entry: str, gap: str, after: str) -> bool:
    if not _has_a_sentence(entry):
        return gap != ". " and not re.fullmatch(treasure_patterns.MORE_OF_ITS_MAGIC, after)
    if gap == ". " or entry.endswith("."):
        return True
    return gap in (",", ";") and bool(re.match(treasure_patterns.START_OF_A_THING, after) or items.known(tables, after))


def _has_a_sentence(text: str) -> bool:
    return bool(re.search(rf"{treasure_patterns.NEW_SENTENCE}(?![^()]*\))", text))


def _finds(tables: Tables, part: str) -> list[Find]:
    limits.check_length(part, limits.NOTE)
    item_secrets.check_brackets(part)
    public, secret = item_secrets.split(part)
    limits.check_length(public, _LONGEST_THING)
    if not public:
        raise _unclear(part)
    if not (valuables := _priced_one_by_one(public) or _priced(public)):
        return [_things(tables, public, secret)]
    # In `200 gp. Under the bed lies a gem worth 50 gp`, taking the second sum for a secret would lose it.
    if _has_a_sentence(part) and re.search(
        treasure_patterns.SUM, re.split(treasure_patterns.NEW_SENTENCE, part, maxsplit=1)[1]
    ):
        raise _unclear(part)
    return [each._replace(secret=secret) for each in valuables]


def _priced_one_by_one(part: str) -> list[Valuables]:
    """There must be a value for each. One with no coin has that of the next."""
    if not (listed := re.fullmatch(treasure_patterns.LISTED_VALUES, part)):
        return []
    (count, name), values = _counted(listed["things"]), re.findall(treasure_patterns.LISTED_VALUE, listed["values"])
    if count != Formula((), len(values)):
        raise _unclear(part)
    coins = [next(coin for _, coin in values[place:] if coin) for place in range(len(values))]
    return [Valuables(name, ONE, _amount(value), _coin(coin)) for (value, _), coin in zip(values, coins, strict=True)]


def _coin(text: str) -> Coin:
    return next(coin for coin in COINS if re.fullmatch(f"(?i){treasure_patterns.spellings(coin)}", text))


def _priced(part: str) -> list[Valuables]:
    """Empty if it states no value."""
    # `1 200 mo` is one sum, but in `3 100 gp gems` the first number may be a count.
    if spaced := re.match(rf"(?i)([1-9]\d{{0,2}}(?: \d{{3}})+)( ?{treasure_patterns.COIN})(.*)", part):
        if spaced[3]:
            raise _unclear(part)
        part = spaced[1].replace(" ", "") + spaced[2]
    sums = list(re.finditer(treasure_patterns.SUM, part))
    if len(sums) > 1:
        raise _unclear(part)
    return [_valuables(part, stated) for stated in sums]


def _valuables(part: str, stated: re.Match[str]) -> Valuables:
    before, after = part[: stated.start()], part[stated.end() :]
    coin = _coin(stated["coin"])
    count, name = _counted(_trimmed(before))
    if (
        re.search(treasure_patterns.STRAY_NUMBER, name)
        or before.strip() in ("-", "−")
        or (before and _is_counted(after))
    ):
        raise _unclear(part)
    if re.search(rf"(?i)\b(?:{treasure_patterns.IN_ALL})\b", part):
        if count.terms:
            raise _unclear(part)
        count, name = ONE, _trimmed(before)
    name = " ".join(filter(None, (name, _trimmed(after))))
    if re.search(rf"(?i)\b(?:{treasure_patterns.EACH})", after) and not before:
        raise _unclear(part)
    if not (fraction := re.fullmatch(r"(.*\d)[.,](\d\d?)", stated["amount"])):
        return Valuables(name, count, _amount(stated["amount"]), coin)
    copper = (_amount(fraction[1]).constant + Fraction(f"0.{fraction[2]}")) * coin.copper
    if copper.denominator != 1:
        raise Refusal("“{text}” is not a whole number of copper pieces.", text=stated[0])
    return Valuables(name, count, Formula((), int(copper)), COINS[0], fraction=True)


def _things(tables: Tables, part: str, secret: str) -> Things:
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
    item = item or Item(name, magic_items.kind_of(tables, name) or "pocket")
    return Things(item_secrets.with_secret(tables, item.replace(charges=charges), name, secret), count)


def _lacks_its_coin(name: str, *, counted: bool) -> bool:
    """Money that was mistyped must not end in the stash as a thing: `500 go`, `300 coins`, `2 gems 100`."""
    money = r"(?<![^\W\d])(?:[cesgp]p|m[orp])\b|\b(?:worth|value|valore|da) \d|^\W*$"
    if counted:
        money += (
            rf"|^.{{1,2}}$|^.?(?:[cesgp]p|m[orp]).?$|^(?:coins?|pieces?|monete|pezzi)$| {treasure_patterns.NUMBER}$"
        )
    return bool(re.search(f"(?i){money}", name))


def _counted(text: str) -> tuple[Formula, str]:
    if found := re.fullmatch(treasure_patterns.COUNTED, text) or re.fullmatch(treasure_patterns.COUNTED_AFTER, text):
        return _amount(found["count"]), found["name"]
    for word, count in treasure_patterns.NUMERALS.items():
        if spelt := re.fullmatch(rf"(?i){word}(?:[ '’](.+))?", text):
            return Formula((), count), spelt[1] or ""
    return ONE, text


def _is_counted(after: str) -> bool:
    return bool(re.match(r"\)? ?[x×] ?\d", after))


def _amount(text: str) -> Formula:
    plain = re.sub(r"(?<=\d)[.,'’](?=\d{3})", "", text).replace("–", "-")
    if "-" not in plain or "d" in plain.lower():
        return parse_dice(plain)
    # The noughts that both ends of a range share multiply it: `100-600` is 1d6x100.
    if not (ranged := re.fullmatch(r"(\d{1,3}?)(0*)-(\d{1,3}?)\2(?: ?[x×*] ?(\d+))?", plain)):
        raise _unclear(text)
    return parse_dice(f"({parse_dice_or_range(f'{ranged[1]}-{ranged[3]}')})x1{ranged[2]}x{ranged[4] or 1}")


def _trimmed(text: str) -> str:
    """Without the words and marks that only tie a value to its thing."""
    tie = rf"(?:(?<!\w)(?:{treasure_patterns.WORTH}|{treasure_patterns.EACH}|{treasure_patterns.IN_ALL})(?!\w)|[\s(),:@=*–—-])"
    return re.sub(rf"(?i)^{tie}+|{tie}+$", "", text)


def _unclear(part: str) -> Refusal:
    return Refusal(
        "“{text}” can be read in two ways. Write a count, a name and the value of each, as in “2 gems 100 gp”, "
        "with a comma and a space before the next thing.",
        text=part,
    )


def valuable(tables: Tables, find: gear.Valuables) -> Item:
    """One of a find that has a value and a name."""
    name = find.name[: limits.NAME].strip()
    item = items.known(tables, name) or Item(name, magic_items.kind_of(tables, name) or "pocket")
    return item_secrets.with_secret(tables, item, name, find.secret)
