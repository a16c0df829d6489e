"""Finding the monster that a typed name means, in the campaign's bestiary or the shipped one."""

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
from gm_console.rules.bestiary import plays_classic, uses_shipped
from gm_console.rules.scene import Scene
from gm_console.rules.tables import Tables

_NEAREST = 3
_SHORTLIST = 30
_LIKENESS = 0.7


def named_among(monsters: Iterable[Monster], text: str) -> Monster | None:
    """By its name as written or as said, the plural of that, or the singular of a name that is a plural."""
    keys = singulars(text)
    # A plural changes no name's first letter, and that spares most of a large bestiary.
    alike = [(name, m) for m in monsters for name in _said(m.name) if fold(name)[:1] == keys[0][:1]]
    by_key = {word_key(name): m for name, m in sorted(alike, key=lambda pair: pair[0] == pair[1].name)}
    found = next((by_key[key] for key in keys if key in by_key), None)
    return found or next((m for name, m in alike if fold(name)[:2] == keys[0][:2] and keys[0] in singulars(name)), None)


@lru_cache(maxsize=8192)
def _said(name: str) -> tuple[str, ...]:
    """A book's heading, and what people say: `Bat, Giant Vampire` is a giant vampire bat."""
    heading = re.sub(r"(?i) ?\((?:undead|monster|non[ -]?morto|mostro)\)$", "", name)
    return tuple(dict.fromkeys((name, heading, " ".join(reversed(heading.split(", "))))))


def shipped(state: State, tables: Tables, text: str) -> Monster | None:
    return shipped_monsters.find(tables, text) if uses_shipped(state) else None


def find(state: State, tables: Tables, text: str) -> Monster | None:
    if filed := named_among(state.bestiary, text) or _by_its_heading(state, text):
        return filed
    recent = named_among(state.recent_foes, text)
    return recent if recent and not recent.makeshift else shipped(state, tables, text) or recent


def _by_its_heading(state: State, text: str) -> Monster | None:
    """`Dragon (Black)` was filed as `Dragon`, with the remark in its notes. It still answers to its whole heading."""
    name, remark = without_remark(text)
    filed = named_among(state.bestiary, name) if remark else None
    return filed.replace(name=f"{filed.name} ({remark})") if filed and fold(remark) in fold(filed.notes) else None


def band(state: State, tables: Tables, text: str) -> tuple[Band, bool] | None:
    """The known monster that a text such as `1d4 Skeletons` or `due lupi` names, and whether it says how many."""
    if monster := find(state, tables, text):
        return Band.usual(monster), False
    for split in (counts.leading, counts.trailing, counts.in_words):
        if (counted := split(text)) and (monster := find(state, tables, counted[1])):
            return Band(monster, counted[0]), True
    return None


def names(state: State, tables: Tables) -> list[str | Term]:
    """Those of all the monsters that can be brought, the campaign's first."""
    rows = shipped_monsters.MONSTERS.of(tables).values() if uses_shipped(state) else ()
    return [*(monster.name for monster in (*state.bestiary, *state.recent_foes)), *(row.term for row in rows)]


def nearest_names(state: State, tables: Tables, text: str) -> tuple[str | Term, ...]:
    """The monsters with a name that has all the words of the text, then those that it may be a slip for."""
    rows = shipped_monsters.MONSTERS.of(tables).values() if uses_shipped(state) else ()
    every: dict[str, str | Term] = {monster.name: monster.name for monster in (*state.bestiary, *state.recent_foes)}
    every |= {name: row.term for row in rows for name in row.spellings if name not in every}
    holding = list(every)
    for word in words_of(text):
        holding = [name for name in holding if any(has_words(name, one) for one in singulars(word))]
    found = list(dict.fromkeys(every[name] for name in holding))[:_NEAREST]
    # Comparing letter by letter is slow, so only the names that share the most pairs of letters get that far.
    key = fold(text)
    pairs = {key[n : n + 2] for n in range(len(key) - 1)}
    likely = nlargest(_SHORTLIST, every, key=lambda name: sum(map(fold(name).__contains__, pairs)))
    while len(found) < _NEAREST and (guess := nearest(text, (n for n in likely if every[n] not in found), _LIKENESS)):
        found.append(every[guess])
    return tuple(found)


def warn_of_no_sheet(scene: Scene, monster: Monster) -> None:
    """To a classic party, a monster with no sheet is most likely a slip in its name."""
    if not monster.stats and not monster.dispari and plays_classic(scene.state):
        scene.emit(NoSuchMonster(monster.name, nearest_names(scene.state, scene.tables, monster.name)))
