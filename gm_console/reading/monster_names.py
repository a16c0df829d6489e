"""Finds the monster that a typed name means, in the campaign's bestiary or the shipped one."""

import re
from collections.abc import Iterable
from functools import lru_cache
from heapq import nlargest

from gm_console.events.creature_events import NoSuchMonster
from gm_console.model.lexicon import Term, word_key
from gm_console.model.monsters import Band, Monster
from gm_console.model.naming import without_remark
from gm_console.model.plurals import singulars
from gm_console.model.spelling import fold, has_words, nearest, words_of
from gm_console.model.state import State
from gm_console.reading import counts, shipped_monsters
from gm_console.rules.bestiary import uses_shipped
from gm_console.rules.games import party_has_hit_points
from gm_console.rules.scene import Scene
from gm_console.rules.tables import Tables

_MOST_SUGGESTIONS = 3
_SHORTLIST = 30
_LIKENESS = 0.7


def named_among(monsters: Iterable[Monster], text: str) -> Monster | None:
    """Finds the one of `monsters` that `text` names, in the singular or the plural.

    A name such as `Bat, Giant` is also found as `Giant Bat`.
    """
    keys = singulars(text)
    # A plural never changes the first letter, so most of a large bestiary can be skipped.
    alike = [(name, m) for m in monsters for name in _spoken_forms(m.name) if fold(name)[:1] == keys[0][:1]]
    by_key = {word_key(name): m for name, m in sorted(alike, key=lambda pair: pair[0] == pair[1].name)}
    found = next((by_key[key] for key in keys if key in by_key), None)
    return found or next((m for name, m in alike if fold(name)[:2] == keys[0][:2] and keys[0] in singulars(name)), None)


@lru_cache(maxsize=8192)
def _spoken_forms(name: str) -> tuple[str, ...]:
    """Returns a monster's name as a book lists it and as people say it: `Bat, Giant` and `Giant Bat`."""
    heading = re.sub(r"(?i) ?\((?:undead|monster|non[ -]?morto|mostro)\)$", "", name)
    return tuple(dict.fromkeys((name, heading, " ".join(reversed(heading.split(", "))))))


def shipped(state: State, tables: Tables, text: str) -> Monster | None:
    """Finds a monster in the shipped bestiary, if this campaign uses it."""
    return shipped_monsters.find(tables, text) if uses_shipped(state) else None


def find(state: State, tables: Tables, text: str) -> Monster | None:
    """Finds a monster in the campaign's bestiary, then among the recent foes, then in the shipped bestiary.

    A recent foe that is marked `makeshift` is returned only if the shipped bestiary lacks the name.
    """
    if stored := named_among(state.bestiary, text) or _by_its_heading(state, text):
        return stored
    recent = named_among(state.recent_foes, text)
    return recent if recent and not recent.makeshift else shipped(state, tables, text) or recent


def _by_its_heading(state: State, text: str) -> Monster | None:
    """Finds `Dragon (Black)` when it was stored as `Dragon`, with the remark in its notes."""
    name, remark = without_remark(text)
    stored = named_among(state.bestiary, name) if remark else None
    return stored.replace(name=f"{stored.name} ({remark})") if stored and fold(remark) in fold(stored.notes) else None


def band(state: State, tables: Tables, text: str) -> tuple[Band, bool] | None:
    """Returns the monster and count that a text such as `1d4 Skeletons` names, and whether the count was written.

    Returns None if the text names no known monster.
    """
    if monster := find(state, tables, text):
        return Band.usual(monster), False
    for count, name in counts.splits(text):
        if monster := find(state, tables, name):
            return Band(monster, count), True
    return None


def names(state: State, tables: Tables) -> list[str | Term]:
    """Returns the names of all the monsters that can be brought into play, the campaign's first."""
    rows = shipped_monsters.MONSTERS.of(tables).values() if uses_shipped(state) else ()
    return [*(monster.name for monster in (*state.bestiary, *state.recent_foes)), *(row.term for row in rows)]


def nearest_names(state: State, tables: Tables, text: str) -> tuple[str | Term, ...]:
    """Suggests names: first those that have all the words of the text, then those that it may be a misspelling of."""
    rows = shipped_monsters.MONSTERS.of(tables).values() if uses_shipped(state) else ()
    every: dict[str, str | Term] = {monster.name: monster.name for monster in (*state.bestiary, *state.recent_foes)}
    every |= {name: row.term for row in rows for name in row.spellings if name not in every}
    with_all_words = list(every)
    for word in words_of(text):
        with_all_words = [name for name in with_all_words if any(has_words(name, one) for one in singulars(word))]
    found = list(dict.fromkeys(every[name] for name in with_all_words))[:_MOST_SUGGESTIONS]
    # Comparing letter by letter is slow, so only the names that share the most pairs of letters are compared.
    key = fold(text)
    pairs = {key[n : n + 2] for n in range(len(key) - 1)}
    likely = nlargest(_SHORTLIST, every, key=lambda name: sum(map(fold(name).__contains__, pairs)))
    while len(found) < _MOST_SUGGESTIONS:
        guess = nearest(text, (name for name in likely if every[name] not in found), _LIKENESS)
        if not guess:
            break
        found.append(every[guess])
    return tuple(found)


def warn_of_no_sheet(scene: Scene, monster: Monster) -> None:
    """Emits a warning, with similar names, if a monster has no stats in a campaign that plays the classic rules.

    The monster's name is then most likely misspelt.
    """
    if not monster.stats and not monster.dispari and party_has_hit_points(scene.state):
        scene.emit(NoSuchMonster(monster.name, nearest_names(scene.state, scene.tables, monster.name)))
