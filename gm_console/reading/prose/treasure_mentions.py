"""Finds the treasure that a room's prose mentions, such as `a silver comb worth 40 gp`, to offer it to the master."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gm_console.model.refusal import Phrase, Refusal
from gm_console.reading import treasure_patterns, treasure_text
from gm_console.reading.number_words import NUMERALS
from gm_console.reading.prose import sentences
from gm_console.rules.tables import Tables

_NUMERAL = rf"(?:\d+d\d+|\d+|{'|'.join(NUMERALS)})"
_LINK = r"(?:of|di|d['’]|del|della|dello|dei|delle) ?"
# A word that can be part of a thing's name.
_WORD = (
    r"(?!(?:the|an?|and|or|of|in|on|at|to|for|from|by|with|under|inside|behind|is|are|was|has|have|holds?|contains?"
    r"|wears?|wearing|carr(?:y|ies)|lies?|it|its|his|her|their|they|which|that|if|when|can|will|each|all|also|worth"
    r"|valued|il|lo|la|i|gli|le|un[oa]?|e|o|di|da|del|della|con|su|per|che|è|sono|ha|contiene|val(?:e|gono|ore))\b)"
    r"[^\W\d_][\w'’-]*"
)
_NAME = rf"(?:{_WORD} ){{0,4}}{_WORD}(?: {_LINK}(?:{_WORD} ){{0,3}}{_WORD})?(?: [+−-]\d)?"
# A thing's name starts a sentence or an item of a list, or follows a count or an article.
_THING = rf"(?P<thing>(?:(?<![\w'’-]){_NUMERAL}[ '’]|(?<=\b[Tt]he )|^|(?<=[.:;,\]] )){_NAME})"
# Several things, up to the word that names them: `10 polished granite stones`.
_SEVERAL = rf"(?i)(?<![\w'’+#-])(?!(?:an?|one|un[oa]?|1) ){_NUMERAL} (?:{_WORD},? ){{0,4}}?[^\W\d][\w-]*[^\Wsu]s\b"
# What stands between a thing and its value: `worth`, a bracket, or a comma in a list.
_PRICED = (
    r"(?: ?[,(]? ?(?:(?:is|are|which is|that is) )?(?:each )?"
    r"(?:worth|valued at|value:?|del valore di|valore:?|da|che val(?:e|gono)|val(?:e|gono))(?: about| circa)? | ?\()"
)
_DETAIL = r"(?: (?:\w+ed )?(?:with|con) [^,.;:()]{1,40}?)"
# The patterns for the thing before a value, the surest first.
_THINGS_BEFORE = (rf"(?i){_THING}{_PRICED}$", rf"(?i){_THING}(?<!ed){_DETAIL}{_PRICED}$")
# Before a bare comma, a later phrase only describes the thing: `a throne, elven handiwork, 500 gp`.
_THING_BEFORE_COMMA = rf"(?i)(?<!, )(?<!\bthe ){_THING}{_DETAIL}?, $"
_EACH_AFTER = rf"(?i) ?(?:{treasure_patterns.EACH})"
_EACH_BEFORE = r"(?i)\b(?:each|ciascun[oa]?|ognun[oa]|ogni) (?:\w+ ){1,3}$"
_GEM = r"(?i)gems?|gemstones?|gemm[ae]"
_ARMS = (
    r"(?:(?:long|short|broad) ?)?sword|dagger|mace|axe|(?:war ?)?hammer|spear|(?:long|short|cross)?bow|arrows?|staff"
    r"|flail|shield|armou?r|mail|plate|ring|cloak|spad(?:a|one)|pugnale|mazza|ascia|martello|lancia|arco|scudo"
    r"|armatura|anello|mantello"
)
_CURSED = rf"(?:{treasure_patterns.CURSED} )?"
_BONUS = r"[+−-][1-5](?![\w%]| (?:to|on|a[il]?)\b)"
# A magic thing has no price, and is known by its bonus or by its kind: `sword +1`, `potion of healing`.
_MAGIC = (
    rf"(?i)(?<![\w'’-])(?:{_NUMERAL} )?{_CURSED}(?:(?:{_ARMS})(?: {_LINK}{_WORD})? {_BONUS}|{_BONUS} (?:{_ARMS})\b"
    rf"|(?:potions?|scrolls?|wand|pozion[ei]|pergamen[ae]|bacchetta) {_LINK}{_WORD}"
    rf"(?-i:(?: to)? [A-Z]\w+)*(?: {_WORD}(?=[,.;)]|$))?)"
)
# These are quick to search for, so most paragraphs are passed over without the slower patterns.
_HINT_OF_MAGIC = r"[+−-][1-5]|otion|croll|wand |Wand |ozion|ergamen|acchetta"
_LOOK_BACK = 120


class TreasureMention(NamedTuple):
    """A piece of treasure, written as `loot` reads it and with its secrets in brackets, and the sentence it is in.

    `for_each` is true for a bare sum that each of several has or is worth, as in "Each has 1d6 sp".
    """

    entry: str
    sentence: str
    for_each: bool = False

    @property
    def label(self) -> Phrase:
        return Phrase("{sum}{each:= each|}", sum=self.entry, each=self.for_each)

    def times(self, count: int) -> str:
        """Returns the entry for that many: `1d6 sp` for six is `6d6 sp`."""
        if found := re.fullmatch(r"(\d+)((?:d\d+)? ?[^\W\d]+\.?)", self.entry):
            return f"{int(found[1]) * count}{found[2]}"
        return ", ".join([self.entry] * count)


def find(tables: Tables, paragraphs: Iterable[str]) -> Iterator[TreasureMention]:
    """Yields the sums, the things with a value and the magic things in the prose. Only what `loot` reads is yielded."""
    for text in paragraphs:
        # Each find is its span in the text, and the ways to write it for `loot`, the fullest first.
        sums = [
            ((found.start(), found.start() + len(found[0].rstrip("."))), _wordings(text, found))
            for found in _sums(text)
        ]
        magic = re.finditer(_MAGIC, text) if re.search(_HINT_OF_MAGIC, text) else ()
        # A magic thing with a value after it is already part of that sum's wording.
        unpriced = [
            (found.span(), [found[0]])
            for found in magic
            if not any(found[0] in wordings[0] and 0 <= span[0] - found.end() < _LOOK_BACK for span, wordings in sums)
        ]
        for span, wordings in sorted([*sums, *unpriced]):
            if entry := next(filter(None, (_readable(tables, wording) for wording in wordings)), None):
                for_each = entry == text[slice(*span)] and _is_for_each(text, *span)
                yield TreasureMention(entry, sentences.around(text, *span), for_each)


def _is_for_each(text: str, start: int, end: int) -> bool:
    before = text[max(start - _LOOK_BACK, 0) : start]
    return bool(re.search(_EACH_BEFORE, before) or re.match(_EACH_AFTER, text[end:]))


def _sums(text: str) -> Iterable[re.Match[str]]:
    return re.finditer(treasure_patterns.SUM, text) if re.search(r"\d", text) else ()


def _wordings(text: str, stated: re.Match[str]) -> list[str]:
    """Returns the ways to write the treasure of a sum: with the thing that is worth it, if any, and then alone."""
    before, after = text[max(stated.start() - _LOOK_BACK, 0) : stated.start()], text[stated.end() :]
    amount = stated[0] if "." in stated["coin"][:-1] else stated[0].rstrip(".")
    each_after = re.match(_EACH_AFTER, after)
    each = each_after or re.search(r"(?i)\beach (?:\w+ ){1,2}$", before)
    if thing := _thing_before(before, each=bool(each), ends=stated[0].endswith(".") or not after):
        cursed = re.match(rf"(?i)\)?,? \(?({treasure_patterns.CURSED})\b", after)
        wording = f"{thing} {amount}{each_after[0] if each_after else ''}"
        return [f"{wording} ({cursed[1]})" if cursed else wording, amount]
    noun = re.match(r" (\w+)", after)
    if noun and (re.fullmatch(treasure_patterns.TREASURE_NOUN, noun[1]) or re.fullmatch(_GEM, noun[1])):
        count = re.search(rf"(?i)\b{_NUMERAL} $", before)
        return [f"{count[0] if count else ''}{noun[1]} {amount}", amount]
    return [amount]


def _thing_before(before: str, *, each: bool, ends: bool) -> str | None:
    """Returns the thing whose value follows the text `before`, with its count.

    With `each`, the value is that of each of several things. `ends` says that the value ends its sentence.
    """
    before = re.split(treasure_patterns.SUM, before)[-1]
    patterns = list(_THINGS_BEFORE) if re.search(f"(?i){_PRICED}$", before) else []
    if (each or ends) and before.endswith(", "):
        patterns.append(_THING_BEFORE_COMMA)
    found = next(filter(None, (re.search(pattern, before) for pattern in patterns)), None)
    thing = found["thing"] if found else None
    if not each or (thing and re.match(rf"(?i)(?!an? |un){_NUMERAL} ", thing)):
        return thing
    several: list[str] = re.findall(_SEVERAL, sentences.split(before)[-1])
    return several[-1].replace(",", "") if several else None


def _readable(tables: Tables, wording: str) -> str | None:
    """Returns the wording with its secrets in brackets, or None if `loot` would refuse it."""
    try:
        entry = treasure_text.with_secrets_bracketed(tables, wording)
        treasure_text.read(tables, entry)
    except Refusal:
        return None
    return entry
