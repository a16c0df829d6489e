"""Which monster a name means: the campaign's own, else the last foe of that name, else the shipped one."""

from collections.abc import Iterable

from gm_console.model.creature import Creature
from gm_console.model.monsters import Monster
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.model.state import State
from gm_console.rules.scene import Scene


def plays_classic(state: State) -> bool:
    return any(creature.in_party and creature.hp is not None for creature in state.creatures)


def uses_shipped(state: State) -> bool:
    """Its monsters would mean nothing to a party that has Dispari sheets and no classic one."""
    return plays_classic(state) or not any(creature.in_party and creature.dispari for creature in state.creatures)


def add(scene: Scene, monster: Monster) -> None:
    """Into the campaign's bestiary, in place of any of its name."""
    if not monster.stats and not monster.dispari:
        raise Refusal("A monster needs a stat line, hit dice, hit points or a Dispari sheet.")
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
