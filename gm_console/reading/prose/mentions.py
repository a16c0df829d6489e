"""Finds the monsters, tables and other rooms that a room's text mentions."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from gm_console.dice.notation import Formula
from gm_console.model.adventure import RollTable, Room
from gm_console.model.lexicon import Term, word_key
from gm_console.model.monsters import ONE
from gm_console.model.plurals import singulars
from gm_console.model.spelling import fold
from gm_console.model.state import State
from gm_console.reading import counts, monster_names, number_words
from gm_console.reading.lexer import UNSPACED_COUNT
from gm_console.reading.prose import row_subjects, sentences
from gm_console.rules.tables import Tables

_KEY = r"([a-z]{0,2}\d{1,4}(?:[.-]\d{1,3})?[a-z]?)\b"
# A key in brackets after a word names a room, as in `the crypt (4)`. After "and" or "or" it numbers an item of a list.
_BRACKET = r"[a-z*](?<!\band)(?<!\bor)(?<!\b[eo]) \((?=\w+\))"
# A reference to a room: `room 3`, `#3`, `→ 3`, or `(3)` after a name.
_REFERENCE = rf"(?i)(?:\b(?:rooms?|areas?|stanz[ae]|sal[ae]) #?|#|→ ?|-> ?|{_BRACKET}){_KEY}"
_WORD = r"[^\W\d_]+"
_MOST_WORDS_IN_NAME = 4
# A count directly before a name. The number of a room or a level is none.
_COUNT_BEFORE = (
    rf"(?i)(?<![\w#+/.,-])(?<!room )(?<!area )(?<!level )(?<!stanza )(?<!livello )({counts.IN_PROSE})(?: ?[x×])?[ '’]$"
)
_COUNT_AFTER = rf" ?[x×] ?({UNSPACED_COUNT})\b"


class Mention(NamedTuple):
    """A monster that the prose mentions, by its name in the bestiary. `how_many` is None if the prose gives none."""

    name: str
    how_many: Formula | None
    sentence: str


class _Names(NamedTuple):
    """The names of monsters by their word keys, the keys of their first words, and the first letters of those."""

    by_key: dict[str, str]
    first_words: set[str]
    starts: set[str]


def monsters(state: State, tables: Tables, paragraphs: Iterable[str], besides: Sequence[str] = ()) -> list[Mention]:
    """Returns the known monsters that the paragraphs mention, each once, in the order of the text.

    Of several mentions of a monster, the first that has a count is kept. `wolf pelts` mentions no wolf. Nor is a
    monster mentioned by a part of one of the names in `besides`, as an orc is not by `Orc Warden`.
    """
    found: dict[str, Mention] = {}
    counted = set()
    for name, text, start, end in _named_in(paragraphs, _index(tuple(monster_names.names(state, tables)))):
        if name in counted or any(_is_inside(other, text, start, end) for other in besides):
            continue
        before = number_words.in_figures(text[max(start - 24, 0) : start])
        written = re.match(_COUNT_AFTER, text[end : end + 12]) or re.search(_COUNT_BEFORE, before)
        count = counts.read_in_prose(written[1]) if written else None
        is_one = word_key(text[start:end]) == word_key(name) and not re.search(r"[^ius]s$", text[start:end])
        if is_one and re.match(f" (?:{row_subjects.SIGN})", text[end:], re.IGNORECASE):
            continue
        if count:
            counted.add(name)
        if count or name not in found:
            found[name] = Mention(name, count or (ONE if is_one else None), sentences.around(text, start, end))
    return list(found.values())


def _is_inside(name: str, text: str, start: int, end: int) -> bool:
    """Says whether `text[start:end]` lies within an occurrence of `name`, as `Orc` does in `Orc Warden`."""
    return name.lower() in text[max(end - len(name), 0) : start + len(name)].lower()


@lru_cache(maxsize=2)
def _index(names: tuple[str | Term, ...]) -> _Names:
    """Indexes the names in both languages. `Bat, Giant` is also found as `Giant Bat`."""
    every = [name for both in reversed(names) for name in ([both] if isinstance(both, str) else both)]
    spoken = {form: name for name in every for form in (name, " ".join(reversed(name.split(", "))))}
    first_words = {word_key(word[0]) for form in spoken if (word := re.search(_WORD, form))}
    by_key = {word_key(form): name for form, name in spoken.items()}
    return _Names(by_key, first_words, {word[:3] for word in first_words})


def _named_in(paragraphs: Iterable[str], names: _Names) -> Iterator[tuple[str, str, int, int]]:
    """Yields each name in the paragraphs, with its paragraph and its span there.

    The longest name wins, so `giant rats` does not also mention a giant.
    """

    @cache
    def may_start_a_name(word: str) -> bool:
        return fold(word)[:3] in names.starts and not names.first_words.isdisjoint(singulars(word))

    for text in paragraphs:
        end = 0
        for word in re.finditer(_WORD, text):
            start = word.start()
            # The end of a word with a hyphen is no name: `moth-rats` are not rats.
            if start < end or not may_start_a_name(word[0]) or text[start - 1 : start] == "-":
                continue
            phrase = re.match(rf"{_WORD}(?:[ '’-]{_WORD}){{0,{_MOST_WORDS_IN_NAME - 1}}}", text[start : start + 100])
            for last in reversed(list(re.finditer(_WORD, phrase[0] if phrase else ""))):
                keys = singulars(text[start : start + last.end()])
                if key := next((key for key in keys if key in names.by_key), None):
                    end = start + last.end()
                    # A bestiary may have both `Orcs` and `Orc`, which are one mention.
                    yield names.by_key.get(key.removesuffix("s"), names.by_key[key]), text, start, end
                    break


def roll_tables(state: State, room: Room) -> list[RollTable]:
    """Returns the tables of the room's adventure whose names occur in its text or title."""
    own = [table for table in state.roll_tables if table.adventure == room.adventure]
    text = fold(room.text.replace("\n", " ")) + fold(room.title) if own else ""
    return [table for table in own if fold(table.name) in text]


def rooms(state: State, room: Room) -> list[Room]:
    """Returns the other rooms of the same adventure that the room's text refers to by key."""
    keys = dict.fromkeys(fold(key) for key in re.findall(_REFERENCE, room.text))
    others = {fold(other.key): other for other in state.rooms if other.adventure == room.adventure and other != room}
    return [others[key] for key in keys if key in others]
