"""Which monster a name means: the campaign's own, else the last foe of that name, else the shipped one."""

import re
from collections.abc import Iterable
from functools import lru_cache
from heapq import nlargest

from gm_console.events.monsters import NoSuchMonster
from gm_console.model.creature import Creature
from gm_console.model.lexicon import Term, word_key
from gm_console.model.monsters import Band, Monster
from gm_console.model.naming import without_remark
from gm_console.model.plurals import singulars
from gm_console.model.spelling import fold, has_words, nearest, words_of
from gm_console.model.state import State
from gm_console.rules import counts
from gm_console.rules.classic import shipped_monsters
from gm_console.rules.scene import Scene
from gm_console.rules.tables import Tables

_NEAREST = 3
_SHORTLIST = 30
_LIKENESS = 0.7


def plays_classic(state: State) -> bool:
    return any(creature.in_party and creature.hp is not None for creature in state.creatures)


def uses_shipped(state: State) -> bool:
    """Its monsters would mean nothing to a party that has Dispari sheets and no classic one."""
    return plays_classic(state) or not any(creature.in_party and creature.dispari for creature in state.creatures)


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


def add(scene: Scene, monster: Monster) -> None:
    """Into the campaign's bestiary, in place of any of its name."""
    state = scene.state
    monster = with_remembered_spells(state, monster)
    scene.change_state(bestiary=_with(scene, state.bestiary, monster), recent_foes=_less(state.recent_foes, monster))


def remember_recent(scene: Scene, monster: Monster) -> None:
    """As the last foe of its name. It never hides a monster of the campaign's bestiary."""
    if not _namesake(scene.state.bestiary, monster):
        scene.change_state(recent_foes=_with(scene, scene.state.recent_foes, monster))


def remember_spells(scene: Scene, creature: Creature) -> None:
    """Someone who is one of a kind, such as an enemy wizard, has the same spells when brought again.

    Of the campaign's bestiary, only an entry with a class changes: any other stands for a whole kind of monster.
    """
    state, spells = scene.state, creature.memorised.spells
    if not creature.stats:
        return
    if recent := _namesake(state.recent_foes, Monster(creature.name)):
        scene.change_state(recent_foes=_with(scene, state.recent_foes, recent.replace(spells=spells)))
    elif (filed := _namesake(state.bestiary, Monster(creature.name))) and filed.stats and filed.stats.trained_as:
        scene.change_state(bestiary=_with(scene, state.bestiary, filed.replace(spells=spells)))


def with_remembered_spells(state: State, monster: Monster) -> Monster:
    """A stat line that lists no spells leaves someone with a class those that they had."""
    old = _namesake((*state.bestiary, *state.recent_foes), monster)
    has_class = monster.stats and monster.stats.trained_as
    return monster.replace(spells=old.spells) if old and has_class and not monster.spells else monster


def forget_recent(scene: Scene, monster: Monster) -> None:
    scene.change_state(recent_foes=_less(scene.state.recent_foes, monster))


def forget(scene: Scene, monster: Monster) -> None:
    scene.change_state(bestiary=_less(scene.state.bestiary, monster))
    forget_recent(scene, monster)


def _namesake(monsters: Iterable[Monster], monster: Monster) -> Monster | None:
    key = fold(monster.name)
    return next((other for other in monsters if fold(other.name) == key), None)


def _with(scene: Scene, monsters: tuple[Monster, ...], monster: Monster) -> tuple[Monster, ...]:
    if old := _namesake(monsters, monster):
        return tuple(monster.replace(id=old.id) if other is old else other for other in monsters)
    return (*monsters, monster.replace(id=scene.new_id()))


def _less(monsters: tuple[Monster, ...], monster: Monster) -> tuple[Monster, ...]:
    old = _namesake(monsters, monster)
    return tuple(other for other in monsters if other is not old) if old else monsters
