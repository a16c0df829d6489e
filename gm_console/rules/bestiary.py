"""Keeping the campaign's own monsters: those filed in its bestiary, and the most recent foe of each name."""

from collections.abc import Iterable

from gm_console.model.creature import Creature
from gm_console.model.monsters import Monster
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.model.state import State
from gm_console.rules import games
from gm_console.rules.scene import Scene


def uses_shipped(state: State) -> bool:
    """Returns whether the shipped monsters are on offer. They are not for a party that has only Dispari sheets."""
    return games.plays_classic(state)


def add(scene: Scene, monster: Monster) -> None:
    """Files a monster in the campaign's bestiary, in place of any entry or recent foe with its name."""
    if not monster.stats and not monster.dispari:
        raise Refusal("A monster needs a stat line, hit dice, hit points or a Dispari sheet.")
    state = scene.state
    monster = with_remembered_spells(state, monster)
    scene.change_state(
        bestiary=_added_or_replaced(scene, state.bestiary, monster), recent_foes=_without(state.recent_foes, monster)
    )


def remember_recent(scene: Scene, monster: Monster) -> None:
    """Remembers a monster as the most recent foe of its name, unless the campaign's bestiary has that name."""
    if not _with_same_name(scene.state.bestiary, monster):
        scene.change_state(recent_foes=_added_or_replaced(scene, scene.state.recent_foes, monster))


def remember_spells(scene: Scene, creature: Creature) -> None:
    """Saves a monster's prepared spells under its name, so that it has them when it is next brought into play.

    They go on the recent foe of that name, or else on the bestiary's entry if that has a class, as an enemy wizard
    does. An entry with no class stands for a whole kind of monster, and is left alone.
    """
    state, spells = scene.state, creature.memorised.spells
    if not creature.stats:
        return
    if recent := _with_same_name(state.recent_foes, Monster(creature.name)):
        scene.change_state(recent_foes=_added_or_replaced(scene, state.recent_foes, recent.replace(spells=spells)))
    elif (filed := _with_same_name(state.bestiary, Monster(creature.name))) and filed.stats and filed.stats.trained_as:
        scene.change_state(bestiary=_added_or_replaced(scene, state.bestiary, filed.replace(spells=spells)))


def with_remembered_spells(state: State, monster: Monster) -> Monster:
    """Returns the monster with the spells last stored under its name, if it has a class and lists no spells."""
    old = _with_same_name((*state.bestiary, *state.recent_foes), monster)
    has_class = monster.stats and monster.stats.trained_as
    return monster.replace(spells=old.spells) if old and has_class and not monster.spells else monster


def forget_recent(scene: Scene, monster: Monster) -> None:
    scene.change_state(recent_foes=_without(scene.state.recent_foes, monster))


def forget(scene: Scene, monster: Monster) -> None:
    scene.change_state(bestiary=_without(scene.state.bestiary, monster))
    forget_recent(scene, monster)


def _with_same_name(monsters: Iterable[Monster], monster: Monster) -> Monster | None:
    key = fold(monster.name)
    return next((other for other in monsters if fold(other.name) == key), None)


def _added_or_replaced(scene: Scene, monsters: tuple[Monster, ...], monster: Monster) -> tuple[Monster, ...]:
    """Returns `monsters` with this one added, or in place of the one with its name."""
    if old := _with_same_name(monsters, monster):
        return tuple(monster.replace(id=old.id) if other is old else other for other in monsters)
    return (*monsters, monster.replace(id=scene.new_id()))


def _without(monsters: tuple[Monster, ...], monster: Monster) -> tuple[Monster, ...]:
    old = _with_same_name(monsters, monster)
    return tuple(other for other in monsters if other is not old) if old else monsters
