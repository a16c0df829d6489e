"""Reads treasure as a module prints it, in either language: `1,200 cp, 2d6x100 sp, 2 gems 100 gp, a rusty key`."""

import re
from fractions import Fraction
from itertools import islice

from gm_console.dice.notation import Formula
from gm_console.model import limits
from gm_console.model.formula import parse_dice, parse_dice_or_range
from gm_console.model.gear import Find, Item, Things, Valuables
from gm_console.model.money import COINS
from gm_console.model.monsters import ONE
from gm_console.model.refusal import Refusal
from gm_console.reading import item_secrets, treasure_entries, treasure_patterns, treasure_wording
from gm_console.reading.lexer import TIMES
from gm_console.reading.number_words import NUMERALS
from gm_console.reading.treasure_patterns import SAYS_EACH, matched_coin
from gm_console.rules.classic import items, magic_items
from gm_console.rules.tables import Tables

MOST_THINGS = 100

_HOLDS = rf"(?i)\b(?:{treasure_patterns.HOLDS})\b"
# A secret, or a part of one, that starts with the thing's value: `Worth 50 gp to a collector`.
_STATED_WORTH = (
    r"(?i)(?P<others>.*; )?(?:(?:it|they|this|these)(?: is| are|['’]s|['’]re) )?"
    r"(?P<first>(?:each|ognun[oa]|ciascun[oa]) (?:is )?)?"
    rf"(?:worth|valued at|value:?|vale|valgono|valore:?) (?P<value>{treasure_patterns.AMOUNT} ?{treasure_patterns.COIN}"
    rf"(?: (?:{treasure_patterns.EACH}|{treasure_patterns.IN_ALL}))?)(?P<rest>.*)"
)
_SPEAKS_OF_WORTH = rf"{_HOLDS}|\b(?:worth|value|pays?|sells?|sold|fetch|inside|val[eg]|valore|pag[ah]|vend|dentro)"
# A number in words that is not read as a count.
_NUMBER_WORD = (
    r"(?:(?:twen|thir|for|fif|six|seven|eigh|nine)ty|\w+teen|hundred|thousand|\w*(?:cento|mille|mila|[ae]nta))"
)


def read(tables: Tables, text: str) -> list[Find]:
    """Returns everything that a list of treasure holds. Whatever cannot be read for certain is refused."""
    return [find for _entry, finds in read_by_entry(tables, text) for find in finds]


def read_by_entry(tables: Tables, text: str) -> list[tuple[str, list[Find]]]:
    """Returns the text of each entry of a list, with what it holds. `2 gems (10, 50 gp)` holds two finds."""
    parts = [entry.text for entry in islice(treasure_entries.entries(tables, text), MOST_THINGS + 1)]
    if all(re.fullmatch(treasure_patterns.NO_TREASURE, part) for part in parts):
        raise Refusal("Name the treasure, as in “600 sp, 2 gems 100 gp, a rusty key”.")
    if len(parts) > MOST_THINGS:
        raise Refusal("The limit is {limit} things at a time.", limit=MOST_THINGS)
    return [(part, [_with_its_item(tables, find) for find in _finds(tables, part)]) for part in parts]


def with_secrets_bracketed(tables: Tables, text: str) -> str:
    """Returns a room's treasure with all its secrets in brackets, which is where `read` looks for them."""
    entries = list(treasure_entries.entries(tables, text, in_a_room=True))
    bracketed = [item_secrets.bracketed(entry.text, entry.more_secret) for entry in entries]
    is_unchanged = bracketed == [entry.text for entry in entries] and "\n" not in text
    return text if is_unchanged else treasure_entries.on_one_line(bracketed)


def _with_its_item(tables: Tables, find: Find) -> Find:
    """Fills in the `item` of a valuable that has a name, such as a gem. Any other find is returned unchanged."""
    if not isinstance(find, Valuables) or not find.name:
        return find
    name = find.name[: limits.NAME].strip()
    item = items.known(tables, name) or Item(name, magic_items.kind_of(tables, name) or "pocket")
    return find._replace(item=item_secrets.with_secret(tables, item, name, find.secret))


def _finds(tables: Tables, part: str) -> list[Find]:
    limits.check_length(part, limits.NOTE)
    item_secrets.check_brackets(part)
    public, secret = item_secrets.split(part)
    limits.check_length(public, treasure_entries.LONGEST_THING)
    public = treasure_wording.in_figures(public)
    if not public:
        raise _unclear(part)
    valuables = _priced_one_by_one(public) or _priced(public)
    if not valuables:
        return _unpriced(tables, part, public, secret)
    # In `200 gp. Under the bed lies a gem worth 50 gp`, taking the second sum for a secret would lose it.
    if treasure_entries.has_a_sentence(part):
        sentence = re.split(treasure_patterns.NEW_SENTENCE, part, maxsplit=1)[1]
        if re.search(treasure_patterns.SUM, sentence):
            raise _unclear(part)
    return [each._replace(secret=secret) for each in valuables]


def _unpriced(tables: Tables, part: str, public: str, secret: str) -> list[Find]:
    """Reads an entry with no value beside its name. What reads as its secret may state its worth, or its contents."""
    remark = treasure_wording.with_gold_spelt(secret)
    sums = re.findall(treasure_patterns.SUM, remark)
    if not sums:
        return [_things(tables, public, secret)]
    if len(sums) == 1 and (worth := re.fullmatch(_STATED_WORTH, remark)):
        # In `3 cups. They are worth 60 gp`, the value may be for all three.
        is_plain = worth["first"] or re.search(rf"{SAYS_EACH}|{treasure_patterns.IN_ALL}", worth["value"])
        if not is_plain and _counted(public)[0] != ONE:
            raise _unclear(part)
        priced = _priced(f"{public} {worth['value']}{' each' if worth['first'] else ''}")
        return [each._replace(secret=secret if worth["others"] or worth["rest"].strip(" .") else "") for each in priced]
    contents = [entry.text for entry in treasure_entries.entries(tables, remark)]
    if not treasure_entries.has_a_sentence(part) and all(map(_is_counted_and_priced, contents)):
        return [_things(tables, public, ""), *(find for entry in contents for find in _finds(tables, entry))]
    if re.search(_SPEAKS_OF_WORTH, remark):
        raise Refusal(
            "“{text}” has a sum in its secret, which would not count. "
            "Write the value after the name, as in “vase 50 gp”.",
            text=part,
        )
    return [_things(tables, public, secret)]


def _is_counted_and_priced(entry: str) -> bool:
    """Returns whether an entry is plainly treasure, as `7x 50gp gems` is and `a sage pays 50 gp` is not."""
    is_counted = re.match(treasure_patterns.LEADING_COUNT, entry) or re.match(treasure_patterns.SUM, entry)
    is_a_rule = re.search(treasure_patterns.WORD_OF_A_RULE, entry)
    return bool(is_counted and re.search(treasure_patterns.SUM, entry) and not is_a_rule)


def _priced_one_by_one(part: str) -> list[Valuables]:
    """Reads an entry that lists a value for each thing, such as `3 gems (10, 50, 100 gp)`, or returns an empty list.

    A value with no coin takes the coin of the next value that has one.
    """
    listed = re.fullmatch(treasure_patterns.LISTED_VALUES, part)
    if not listed:
        return []
    count, name = _counted(listed["things"])
    values = re.findall(treasure_patterns.LISTED_VALUE, listed["values"])
    if count != Formula((), len(values)):
        raise _unclear(part)
    coins = [next(coin for _, coin in values[place:] if coin) for place in range(len(values))]
    return [
        Valuables(name, ONE, _amount(value), matched_coin(coin)) for (value, _), coin in zip(values, coins, strict=True)
    ]


def _priced(part: str) -> list[Valuables]:
    """Reads an entry that states one value, such as `2 gems 100 gp`. Returns an empty list if it states none."""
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
    coin = matched_coin(stated["coin"])
    count, name = _counted(_trimmed(before))
    if (
        re.search(treasure_patterns.STRAY_NUMBER, name)
        or before.strip() in ("-", "−")
        or (before and _starts_with_a_multiplier(after))
    ):
        raise _unclear(part)
    if re.search(rf"(?i)\b(?:{treasure_patterns.IN_ALL})\b", part):
        if count.terms:
            raise _unclear(part)
        count, name = ONE, _trimmed(before)
    elif re.search(SAYS_EACH, part):
        if before and count == ONE and not re.match(r"(?i)(?:1|one)\b", part):
            raise Refusal("“{text}” gives the value of each, but not how many. Start with the count.", text=part)
        name = re.sub(rf"{_HOLDS}$", "", name).strip() if count != ONE else name
    elif count != ONE and re.search(_HOLDS, name):
        # The sum in `3 sacks holding 600 gp` may be in each sack, or in all three.
        raise _unclear(part)
    name = " ".join(filter(None, (name, _trimmed(after))))
    if re.search(rf"(?i)\b(?:{treasure_patterns.EACH})", after) and not before:
        raise _unclear(part)
    fraction = re.fullmatch(r"(.*\d)[.,](\d\d?)", stated["amount"])
    if not fraction:
        return Valuables(name, count, _amount(stated["amount"]), coin)
    copper = (_amount(fraction[1]).constant + Fraction(f"0.{fraction[2]}")) * coin.copper
    if copper.denominator != 1:
        raise Refusal("“{text}” is not a whole number of copper pieces.", text=stated[0])
    return Valuables(name, count, Formula((), int(copper)), COINS[0], fraction=True)


def _things(tables: Tables, part: str, secret: str) -> Things:
    """Reads an entry that states no value, and so goes to the stash."""
    text, charges = items.without_charges(part)
    count, name = (ONE, text) if items.known(tables, text) else _counted(text)
    item = items.known(tables, name, several=count != ONE or item_secrets.has_a_bonus(secret))
    if not item and len(name) > limits.NAME:
        name, secret = _shortened(name, secret)
    if not item and _lacks_its_coin(name, counted=count != ONE):
        raise Refusal(
            "“{text}” needs a number and a coin to have a value: {coins}.",
            text=part,
            coins=[coin.term for coin in COINS],
        )
    limits.check_name(name)
    if not item and (items.without_bonus(name)[1] or item_secrets.has_a_bonus(secret)):
        item = items.described_weapon(tables, name)
    item = item or Item(name, magic_items.kind_of(tables, name) or "pocket")
    return Things(item_secrets.with_secret(tables, item.replace(charges=charges), name, secret), count)


def _shortened(name: str, secret: str) -> tuple[str, str]:
    """Moves the last clause of an overlong name to its secret, where the master still reads it."""
    clause = re.fullmatch(rf"(?i)(.{{1,{limits.NAME}}}) ((?:that|which|with|che|con) .*)", name)
    return (clause[1], "; ".join(filter(None, [clause[2], secret]))) if clause else (name, secret)


def _lacks_its_coin(name: str, *, counted: bool) -> bool:
    """Returns whether a name is mistyped money, which must not become a thing: `500 go`, `300 coins`, `2 gems 100`."""
    money = r"(?<![^\W\d])(?:[cesgp]p|m[orp])\b|\b(?:worth|value|valore|da) \d|^\W*$"
    money += rf"|\b{_NUMBER_WORD} {treasure_patterns.COIN}$"
    if counted:
        money += (
            rf"|^.{{1,2}}$|^.?(?:[cesgp]p|m[orp]).?$|^(?:coins?|pieces?|monete|pezzi)$| {treasure_patterns.NUMBER}$"
        )
    return bool(re.search(f"(?i){money}", name))


def _counted(text: str) -> tuple[Formula, str]:
    """Splits a text into its count and its name: `2 gems`, `two gems`, `a gem x2`."""
    if found := re.fullmatch(treasure_patterns.COUNTED, text):
        return _amount(found["count"]), found["name"]
    if found := re.fullmatch(treasure_patterns.COUNTED_AFTER, text):
        return _amount(found["count"]), items.without_article(found["name"])
    for word, count in NUMERALS.items():
        if spelt := re.fullmatch(rf"(?i){word}(?:[ '’](.+))?", text):
            return Formula((), count), spelt[1] or ""
    return ONE, text


def _starts_with_a_multiplier(after: str) -> bool:
    return bool(re.match(r"\)? ?[x×] ?\d", after))


def _amount(text: str) -> Formula:
    """Reads a number, dice or a range: `1,200`, `2d6x100`, `2-12`."""
    plain = re.sub(r"(?<=\d)[.,'’](?=\d{3})", "", text).replace("–", "-")
    if "-" not in plain or "d" in plain.lower():
        return parse_dice(plain)
    # Zeros at the end of both numbers of a range are a multiplier: `100-600` is 1d6x100.
    ranged = re.fullmatch(rf"(\d{{1,3}}?)(0*)-(\d{{1,3}}?)\2(?: ?{TIMES} ?(\d+))?", plain)
    if not ranged:
        raise _unclear(text)
    return parse_dice(f"({parse_dice_or_range(f'{ranged[1]}-{ranged[3]}')})x1{ranged[2]}x{ranged[4] or 1}")


def _trimmed(text: str) -> str:
    """Strips from both ends the words and marks that only link a value to its thing: `worth`, `each`, `:`."""
    link = rf"(?:(?<!\w){treasure_patterns.LINKING_WORD}(?!\w)|[\s(),:@=*–—-])"
    return re.sub(rf"(?i)^{link}+|{link}+$", "", text)


def _unclear(part: str) -> Refusal:
    return Refusal(
        "“{text}” can be read in two ways. Write a count, a name and the value of each, as in “2 gems 100 gp”, "
        "with a comma and a space before the next thing.",
        text=part,
    )
