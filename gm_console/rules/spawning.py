"""Bringing monsters into play as foes or allies, naming them, and revealing hidden ones.

A creature may have two names: `name` for the master, and `met_as` for players, who must not be able to tell from a
number in it that other foes are hidden.
"""

from collections.abc import Iterable, Sequence
from typing import Literal

from gm_console.events.creature_events import AllyJoins, Appears, AppearsPlain, Revealed
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.money import Account, Amount
from gm_console.model.monsters import Band, Stats
from gm_console.model.naming import next_names, split_number, without_number, without_remark
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.model.spells import Memorised
from gm_console.model.vocabulary import GROUPS, STASH, Rank, Share
from gm_console.rules.classic import purses
from gm_console.rules.fights import start_counting_rounds
from gm_console.rules.scene import Scene
from gm_console.rules.tags import free_letters


def make_room(scene: Scene, count: int) -> None:
    """Refuses if `count` more creatures would exceed the campaign's limit."""
    if len(scene.creatures) + count > limits.CREATURES:
        raise Refusal("The limit is {limit} creatures. Remove some first.", limit=limits.CREATURES)


def check_new_name(name: str, creatures: Iterable[Creature]) -> None:
    """Refuses a name that one of the `creatures` has, or that a command would take for a group or a place."""
    if GROUPS.find(name) or STASH.find(name) or fold(name) in ("haul", ""):
        raise Refusal("“{name}” already means something in commands. Pick another name.", name=name)
    for creature in creatures:
        if fold(creature.name) == fold(name):
            raise Refusal("There is already a creature called {who}. Pick another name.", who=creature.name)


def roll_hit_points(scene: Scene, creature: Creature, stats: Stats) -> int:
    return max(scene.total(stats.hd.formula, "hit_points", creature), 1)


def spawn(
    scene: Scene,
    band: Band,
    role: Literal["foe", "ally"] = "foe",
    *,
    hidden: bool = False,
    share: Share | None = None,
    rank: Rank | None = None,
    wage: Amount | None = None,
    alias: str | None = None,
) -> list[Creature]:
    """Brings a band of monsters into play, and returns them.

    The count is rolled first, and is at least 1. Hit points are then rolled for each creature that has none stated. The
    creatures take the monster's name, unless the master gives an `alias`.
    """
    if role == "ally" and hidden:
        raise Refusal("An ally cannot be hidden: players see the whole party.")
    monster = band.monster
    stem = alias or monster.name
    disguised = bool(monster.stats) and split_number(stem)[0] != split_number(monster.name)[0]
    count = max(scene.total(band.count, "count", by="secret" if hidden else "master"), 1)
    if count > limits.FOES_AT_A_TIME:
        raise Refusal("The limit is {limit} foes at a time.", limit=limits.FOES_AT_A_TIME)
    make_room(scene, count)
    seen = role == "foe" and not hidden
    if seen:
        start_counting_rounds(scene)
    stated_hp = monster.hp * count if len(monster.hp) == 1 else monster.hp
    public_names, names = _names_for_players(scene, stem, count), _new_names(scene, stem, count)
    if role == "ally" and stem == without_remark(stem)[0] and not any(_is_taken(scene, name) for name in public_names):
        # An ally takes the players' name where it can, so that everyone at the table calls it the same.
        names = public_names
    account = Account(wage=purses.rolled(scene, wage) if wage else 0)
    brought, letters = [], free_letters(scene.creatures.values())
    for index, name in enumerate(names):
        has_other_public_name = role == "ally" and name != public_names[index]
        creature = Creature(
            scene.new_id(),
            name,
            role,
            stats=monster.stats,
            dispari=monster.dispari,
            race=monster.race,
            memorised=Memorised(monster.spells),
            notes=monster.notes,
            disguised=disguised,
            hidden=hidden,
            share=share,
            rank=rank,
            account=account,
            letter=next(letters),
            met_as=public_names[index] if seen or has_other_public_name else None,
        )
        if monster.stats:
            hp = stated_hp[index] if index < len(stated_hp) else roll_hit_points(scene, creature, monster.stats)
            creature = creature.replace(hp=hp, max_hp=hp)
        scene.creatures[creature.id] = creature
        _emit_arrival(scene, creature)
        brought.append(creature)
    return brought


def bring_back(scene: Scene, foe: Creature, *, hidden: bool) -> Creature:
    """Brings a foe back into play as it was when it left. It is renamed only if another creature has taken its name."""
    make_room(scene, 1)
    if not hidden:
        start_counting_rounds(scene)
    name = foe.name
    if _is_taken(scene, name):
        name = next_names((creature.name for creature in scene.creatures.values()), without_number(name), 1)[0]
    met_as = foe.met_as
    if met_as is None or fold(met_as) in map(fold, _known_names(scene)):
        met_as = None if hidden else _names_for_players(scene, without_number(met_as or name), 1)[0]
    foe = foe.replace(id=scene.new_id(), name=name, hidden=hidden, met_as=met_as)
    foe = foe.replace(letter=next(free_letters(scene.creatures.values())))
    scene.creatures[foe.id] = foe
    _emit_arrival(scene, foe)
    return foe


def reveal(scene: Scene, creature: Creature, together: Sequence[Creature] = ()) -> Creature:
    """Shows a hidden creature to players, and gives a foe the name that they will know it by.

    `together` are all those that the same command reveals, so that the first of three goblins gets a number too.
    """
    if creature.is_foe and creature.alive:
        start_counting_rounds(scene, creature)
    met_as = creature.met_as or None
    if not met_as and creature.is_foe:
        stem = without_number(creature.name)
        others = (other for other in together if other.id != creature.id and not other.was_met)
        has_company = any(without_number(other.name) == stem for other in others)
        met_as = _names_for_players(scene, stem, 2 if has_company else 1)[0]
    creature = scene.change(creature, hidden=False, met_as=met_as)
    scene.emit(Revealed(), creature)
    return creature


def _emit_arrival(scene: Scene, creature: Creature) -> None:
    if creature.is_ally:
        scene.emit(AllyJoins(creature.hp), creature)
    else:
        scene.emit(Appears(creature.hp) if creature.hp else AppearsPlain(), creature)


def _is_taken(scene: Scene, name: str) -> bool:
    return any(fold(creature.name) == fold(name) for creature in scene.creatures.values())


def _new_names(scene: Scene, stem: str, count: int) -> list[str]:
    """Returns the master's names for `count` new creatures, numbered on from those in play."""
    creatures = scene.creatures.values()
    check_new_name(stem, (creature for creature in creatures if creature.is_character))
    names = next_names((creature.name for creature in creatures), stem, count)
    limits.check_name(names[-1])
    taken = {fold(creature.name): creature for creature in creatures}
    for name in names:
        check_new_name(name, [taken[fold(name)]] if fold(name) in taken else [])
    return names


def _names_for_players(scene: Scene, stem: str, count: int) -> list[str]:
    """Returns the names that players will know new creatures by, with no remark in brackets.

    They are numbered among the creatures that players have met, so that no gap gives away a hidden foe.
    """
    return next_names(_known_names(scene), without_remark(stem)[0], count)


def _known_names(scene: Scene) -> list[str]:
    return [creature.known_name for creature in scene.creatures.values() if creature.was_met]
