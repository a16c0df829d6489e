"""Splits a list of treasure into its entries, each of which is one thing with its secret.

A comma usually starts the next entry. After a secret that no bracket closes, it does so only if what follows is surely
a thing: `a scroll of sleep, web and fly, 2 torches` has two entries. Doubtful words stay in the secret, where the
master can still read them.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate, zip_longest
from typing import NamedTuple

from gm_console.model import limits
from gm_console.reading import item_secrets, treasure_patterns
from gm_console.rules.classic import items, spell_lists
from gm_console.rules.tables import Tables

LONGEST_THING = 300
_LONGEST_NAME_IN_WORDS = 4
# After a comma, these words start a secret of the thing before: `an emerald 500 gp, actually glass`.
_IN_TRUTH = r"(?i)(?:but |ma )?(?:actually|really|secretly|in fact|in realtà)\b"


class Entry(NamedTuple):
    """One thing in a list of treasure. `more_secret` holds words after a comma that continue its secret.

    In a room's `a wand of fear, command word Zap`, `text` is `a wand of fear` and `more_secret` is the rest.
    """

    text: str
    more_secret: str = ""


def entries(tables: Tables, text: str, *, in_a_room: bool = False) -> Iterator[Entry]:
    """Yields the entries of a list of treasure, one for each thing.

    The words after a comma may continue a secret that a sentence began. With `in_a_room`, they may also continue one
    that a bonus or a magic thing's name began: `a sword +1, flame tongue` is one entry.
    """
    for listed in _split_at_separators(tables, text.strip().removesuffix("."), in_a_room):
        rest = re.sub(rf"(?i)^{treasure_patterns.AND} ", "", " ".join(listed.text.split()))
        # An entry that is too long will be refused, so no time is spent on splitting it further.
        if len(rest) <= limits.NOTE and len(item_secrets.split(rest)[0]) <= LONGEST_THING:
            while found := re.search(treasure_patterns.GAP_AFTER_A_SUM, rest):
                before = rest[: found.start("gap")]
                if has_a_sentence(before):
                    break
                yield Entry(before)
                rest = rest[found.end() :]
        if rest:
            yield Entry(rest, " ".join(listed.more_secret.split()))


def on_one_line(texts: Iterable[str]) -> str:
    """Joins entries with commas. An entry that ends in a sentence keeps its full stop, which ends its secret."""
    return ", ".join(text.rstrip(".,;") + ("." if has_a_sentence(text) else "") for text in texts)


def of_a_room(lines: Iterable[str]) -> str:
    """Joins a room's lines of treasure into one text, with commas.

    A line that may hold a secret ends in a line break instead, so that the next line is not read as more of the secret.
    """
    text, separator = "", ""
    for line in lines:
        text += separator + line.rstrip(".,;")
        separator = "\n" if has_a_sentence(line) or item_secrets.may_hold_a_secret(line) else ", "
    return text


def has_a_sentence(text: str) -> bool:
    """Returns whether a new sentence starts outside the brackets, as in `a key. It opens the vault`."""
    return bool(re.search(treasure_patterns.NEW_SENTENCE_OUTSIDE_BRACKETS, text))


def _split_at_separators(tables: Tables, text: str, in_a_room: bool) -> Iterator[Entry]:
    start, more_secret_at = 0, None

    def entry_up_to(end: int) -> Entry:
        if more_secret_at:
            return Entry(text[start : more_secret_at.start()], text[more_secret_at.end() : end].rstrip("."))
        return Entry(text[start:end].removesuffix("."))

    separators = _separators(text)
    for separator, following in zip_longest(separators, separators[1:]):
        before = text[start : separator.start()]
        after = text[separator.end() : following.start() if following else None].strip()
        if separator[0] == "\n" or len(before) > limits.NOTE:
            ends_here = True
        elif has_a_sentence(before):
            is_listed = separator[0] in (",", ";", ". ") and _is_surely_a_thing(tables, before, after)
            ends_here = before.endswith(".") or is_listed
        elif in_a_room and (
            more_secret_at or item_secrets.has_an_open_secret(before.strip()) or re.match(_IN_TRUTH, after)
        ):
            ends_here = _is_surely_a_thing(tables, before, after) or _is_counted_name(after)
            if not ends_here and not more_secret_at:
                more_secret_at = separator
        elif separator[0] == ". " or (
            separator[0] == "," and _describes_the_same_things(tables, before.strip(), after)
        ):
            ends_here = False
        else:
            ends_here = not re.fullmatch(treasure_patterns.MORE_ABOUT_THE_THING, after)
        if ends_here:
            yield entry_up_to(separator.start())
            start, more_secret_at = separator.end(), None
    yield entry_up_to(len(text))


def _separators(text: str) -> list[re.Match[str]]:
    """Returns the places outside brackets where an entry may end."""
    depths = list(accumulate((char == "(") - (char == ")") for char in text))
    found = re.finditer(rf"{treasure_patterns.SEPARATOR}|\. (?=\d)", text)
    return [separator for separator in found if depths[separator.start()] <= 0]


def _describes_the_same_things(tables: Tables, before: str, after: str) -> bool:
    """Returns whether a comma stands inside the words for one counted thing, whose value comes after it.

    It does in `three small, chipped cups, each worth 50 gp` and in `12 beads, veined with white (10 gp each)`.
    """
    count = re.match(treasure_patterns.LEADING_COUNT, before)
    if not count or len(before) > LONGEST_THING or len(after) > LONGEST_THING:
        return False
    value = re.search(treasure_patterns.SUM, after)
    if not value or re.search(treasure_patterns.SUM, before) or re.match(treasure_patterns.LEADING_COUNT, after):
        return False
    name, more = before[count.end() :], after[: value.start()].strip(" (")
    if items.known(tables, name) and _names_several(tables, more):
        return False
    if all(re.fullmatch(treasure_patterns.APPEARANCE, word) for word in name.split()):
        return True
    if not more or not re.search(treasure_patterns.SAYS_EACH, after):
        return False
    if _names_several(tables, more):
        return bool(re.search(r"s\b", more)) and len(name.split()) == 1 and not _names_several(tables, name)
    return bool(re.fullmatch(treasure_patterns.DESCRIPTION, more.split()[0].rstrip(",")))


def _names_several(tables: Tables, text: str) -> bool:
    """Returns whether the words before any preposition hold an English plural, or a noun known as treasure."""
    head = re.split(r"(?i)(?:^| )(?:of|with|in|by|worth|di|con|da)\b", text)[0]
    words = re.findall(r"[^\W\d]+", head)
    return any(re.search(r"[^su]s$", word) or _has_a_treasure_noun(tables, word) for word in words)


def _is_surely_a_thing(tables: Tables, before: str, text: str) -> bool:
    """Returns whether `text` is money, known gear or a usual sort of treasure. `before` is the entry before it."""
    public = _public_part(text)
    if len(public) > LONGEST_THING:
        return False
    is_a_scroll = re.search(r"(?i)\b(?:scroll|pergamen)", before)
    if is_a_scroll and spell_lists.names(tables).find(text):
        return False
    name = _without_count(public)
    if items.known(tables, public) or items.known(tables, name):
        return True
    if re.search(treasure_patterns.WORD_OF_A_RULE, name):
        return False
    return bool(re.search(treasure_patterns.SUM, public)) or _has_a_treasure_noun(tables, name)


def _has_a_treasure_noun(tables: Tables, name: str) -> bool:
    """Returns whether the main noun is a known one, as in `silver comb`, `crown of gold` and `chiave arrugginita`."""
    words = re.split(r"(?i) (?:(?:of|with|di|in|con|del\w*) |d['’])", name)[0].split()
    words = [word for word in words if not re.fullmatch(treasure_patterns.APPEARANCE, word)] or words
    if not 0 < len(words) <= _LONGEST_NAME_IN_WORDS:
        return False
    *adjectives, noun = words
    # `a ghost steals gems` ends with such a noun too, but it has a verb.
    if any(re.search(r"[^s'’u]s$", word) for word in adjectives):
        return False
    is_gear = items.known(tables, noun) or items.known(tables, noun.removesuffix("s"))
    return bool(is_gear or re.fullmatch(treasure_patterns.TREASURE_NOUN, noun))


def _is_counted_name(text: str) -> bool:
    """Returns whether `text` is a count or an article and then a short name, as `an old boot` is.

    Words about how a thing works, as in `3 uses a day`, are no name.
    """
    public = _public_part(text)
    name = _without_count(public)
    is_short = len(name.split()) <= _LONGEST_NAME_IN_WORDS
    is_counted = bool(re.match(treasure_patterns.LEADING_COUNT, public))
    return is_counted and is_short and not re.search(treasure_patterns.WORD_OF_A_RULE, name)


def _public_part(text: str) -> str:
    text = re.sub(rf"(?i)^{treasure_patterns.AND} ", "", text[: limits.NOTE]).removesuffix(".")
    return item_secrets.split(item_secrets.bracketed(text))[0]


def _without_count(text: str) -> str:
    """Returns the bare name, with no article, count or charges."""
    if re.fullmatch(treasure_patterns.MORE_ABOUT_THE_THING, text):
        return text
    name = re.sub(treasure_patterns.LEADING_COUNT, "", items.without_charges(text)[0])
    return re.sub(r"(?i)^the | \(?[x×]? ?\d+\)?$", "", name)
