"""Bringing monsters into play, as foes or allies, and a hidden foe into sight."""

from typing import Literal

from gm_console.events.creatures import AllyJoins, Appears, AppearsPlain, Revealed
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.monsters import Band, Stats
from gm_console.model.naming import check_new_name, next_names, numbered
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.model.words import Share
from gm_console.rules.scene import Scene


def make_room(scene: Scene, count: int) -> None:
    if len(scene.creatures) + count > limits.CREATURES:
        raise Refusal("The limit is {limit} creatures. Remove some first.", limit=limits.CREATURES)


def roll_hit_points(scene: Scene, creature: Creature, stats: Stats) -> int:
    return max(scene.total(stats.hd.formula, "hit_points", creature), 1)


def spawn(
    scene: Scene, band: Band, role: Literal["foe", "ally"] = "foe", *, hidden: bool = False, share: Share | None = None
) -> list[Creature]:
    """Rolls: the count, which gives at least one; then the hit points of each that has none stated."""
    monster = band.monster
    count = max(scene.total(band.count, "count", by="secret" if hidden else "master"), 1)
    if count > limits.FOES_AT_A_TIME:
        raise Refusal("The limit is {limit} foes at a time.", limit=limits.FOES_AT_A_TIME)
    make_room(scene, count)
    seen = role == "foe" and not hidden
    if seen:
        _start_counting_rounds(scene)
    stated = monster.hp * count if len(monster.hp) == 1 else monster.hp
    public_names = _names_for_players(scene, monster.name, count)
    brought = []
    for index, name in enumerate(_new_names(scene, monster.name, count)):
        creature = Creature(
            scene.new_id(),
            name,
            role,
            stats=monster.stats,
            dispari=monster.dispari,
            notes=monster.notes,
            hidden=hidden,
            share=share,
            met_as=public_names[index] if seen else None,
        )
        if monster.stats:
            hp = stated[index] if index < len(stated) else roll_hit_points(scene, creature, monster.stats)
            creature = creature.but(hp=hp, max_hp=hp)
        scene.creatures[creature.id] = creature
        arrival = AllyJoins(creature.hp) if role == "ally" else Appears(creature.hp) if creature.hp else AppearsPlain()
        scene.tell(arrival, creature)
        brought.append(creature)
    return brought


def reveal(scene: Scene, creature: Creature) -> Creature:
    """Players meet a creature that was hidden."""
    if creature.is_foe and creature.alive:
        _start_counting_rounds(scene, creature)
    stem = creature.name.rpartition(" ")[0] if numbered(creature.name)[1] else creature.name
    met_as = creature.met_as or (_names_for_players(scene, stem, 1)[0] if creature.is_foe else None)
    creature = scene.change(creature, hidden=False, met_as=met_as)
    scene.tell(Revealed(), creature)
    return creature


def _start_counting_rounds(scene: Scene, newcomer: Creature | None = None) -> None:
    """A fight begins with the first foe in sight."""
    others = (c for c in scene.creatures.values() if not newcomer or c.id != newcomer.id)
    if scene.world.fight_began is None or not any(c.makes_a_fight for c in others):
        scene.change_world(fight_began=scene.world.clock)


def _new_names(scene: Scene, stem: str, count: int) -> list[str]:
    creatures = scene.creatures.values()
    check_new_name(stem, (creature for creature in creatures if creature.is_character))
    names = next_names((creature.name for creature in creatures), stem, count)
    limits.check_name(names[-1])
    taken = {fold(creature.name): creature for creature in creatures}
    for name in names:
        check_new_name(name, [taken[fold(name)]] if fold(name) in taken else [])
    return names


def _names_for_players(scene: Scene, stem: str, count: int) -> list[str]:
    """Numbered among those they know, so that a number never gives away a hidden foe."""
    known = (creature.met_as if creature.is_foe else creature.name for creature in scene.creatures.values())
    return next_names(filter(None, known), stem, count)
