"""The end of a fight."""

from collections.abc import Collection

from gm_console.events.creatures import FightEnds
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.rules.classic import foes, shares
from gm_console.rules.classic.effects import inflict
from gm_console.rules.scene import Scene
from gm_console.rules.schema import Lift
from gm_console.rules.status import states


def _bounty(scene: Scene, foe: Creature) -> int:
    """No foe pays twice."""
    if foe.paid or not foe.stats:
        return 0
    if (worth := foes.worth(scene.tables, foe.stats, foe.max_hp)) is None:
        raise Refusal("The table has no experience for {who}. State it with “set” and xp=.", who=foe.name)
    return worth


def end_fight(scene: Scene, beaten: Collection[int], kept: Collection[int]) -> None:
    """The dead and the `beaten` pay. All the foes go, but for those `kept`, and the hidden that were not beaten."""
    present = [creature for creature in scene.creatures.values() if creature.is_foe]
    fleeing = [creature for creature in scene.creatures.values() if creature.in_party and "fleeing" in states(creature)]
    if not present and not fleeing:
        raise Refusal("There are no foes.")
    paying = {foe.id: foe for foe in present if not foe.alive or foe.id in beaten}
    total = sum(_bounty(scene, foe) for foe in paying.values())
    earned = shares.of_experience(scene.creatures.values(), total)
    most = max((amount for _, amount in earned), default=0)
    scene.tell(FightEnds(most), secret=not most and all(foe.hidden for foe in present))
    shares.award(scene, earned)
    for creature in fleeing:
        inflict(scene, creature, Lift("fleeing"))
    for foe in present:
        if foe.id not in kept and (foe.id in paying or not foe.hidden):
            del scene.creatures[foe.id]
        elif foe.id in paying:
            scene.change(foe, paid=True)
    scene.change_world(fight_began=None)
