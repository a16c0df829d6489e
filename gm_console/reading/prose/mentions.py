"""Finds the monsters, tables and other rooms that a room's text mentions."""

import re

from gm_console.model.adventure import RollTable, Room
from gm_console.model.lexicon import word_key
from gm_console.model.plurals import singulars
from gm_console.model.spelling import fold
from gm_console.model.state import State
from gm_console.reading import monster_names
from gm_console.rules.tables import Tables

_KEY = r"([a-z]{0,2}\d{1,4}(?:[.-]\d{1,3})?[a-z]?)\b"
# A reference to a room: `room 3`, `#3`, `→ 3`, or `(3)` after a name.
_REFERENCE = rf"(?i)(?:\b(?:rooms?|areas?|stanz[ae]|sal[ae]) #?|#|→ ?|-> ?|[a-z*] \((?=\w+\))){_KEY}"
_WORDS_READ = 1000
_MOST_WORDS_IN_NAME = 3


def monsters(state: State, tables: Tables, text: str) -> list[str]:
    """Returns the bestiary's names of the monsters mentioned, in the order of the text.

    The longest name wins, so `giant rats` does not also mention a giant.
    """
    names = [
        name for both in monster_names.names(state, tables) for name in ([both] if isinstance(both, str) else both)
    ]
    known = {word_key(name): name for name in reversed(names)}
    starts = {key[:3] for key in known}
    words, found, index = re.findall(r"[^\W\d_]+", text)[:_WORDS_READ], [], 0
    while index < len(words):
        sizes = range(_MOST_WORDS_IN_NAME, 0, -1) if fold(words[index])[:3] in starts else ()
        named = ((n, key) for n in sizes for key in singulars(" ".join(words[index : index + n])) if key in known)
        size, key = next(named, (1, None))
        if key:
            found.append(known[key])
        index += size
    return list(dict.fromkeys(found))


def roll_tables(state: State, room: Room) -> list[RollTable]:
    """Returns the tables of the room's adventure whose names occur in its text or title."""
    text = fold(room.text.replace("\n", " ")) + fold(room.title)
    return [table for table in state.roll_tables if table.adventure == room.adventure and fold(table.name) in text]


def rooms(state: State, room: Room) -> list[Room]:
    """Returns the other rooms of the same adventure that the room's text refers to by key."""
    keys = dict.fromkeys(fold(key) for key in re.findall(_REFERENCE, room.text))
    others = {fold(other.key): other for other in state.rooms if other.adventure == room.adventure and other != room}
    return [others[key] for key in keys if key in others]
