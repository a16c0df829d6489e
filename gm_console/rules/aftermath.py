"""The end of a fight."""

from collections.abc import Collection

from gm_console.events.creature_events import FightEnds
from gm_console.events.gear_events import LostWithOwner, TakenAway
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.rules import exploring
from gm_console.rules.classic import belongings, hit_dice, treasure
from gm_console.rules.classic.effects import inflict
from gm_console.rules.scene import Scene
from gm_console.rules.schema import EndState
from gm_console.rules.secrecy import FightWith
from gm_console.rules.status import states


def _bounty(scene: Scene, foe: Creature) -> int:
    """No foe pays twice."""
    if foe.paid or not foe.stats:
        return 0
    if (worth := hit_dice.experience_for(scene.tables, foe.stats, foe.max_hp)) is None:
        raise Refusal("The table has no experience for {who}. State it with “set” and xp=.", who=foe.name)
    return worth


def end_fight(scene: Scene, beaten: Collection[int], kept: Collection[int]) -> None:
    """Ends the fight. The `beaten`, and the dead that players have met, give their experience, gold and gear.

    Foes that are `kept` stay in play. A living foe that is neither beaten nor kept goes back to the room that brought
    it, even if it is hidden. If no room brought it, it stays in play when hidden, and otherwise gets away.
    """
    present = [creature for creature in scene.creatures.values() if creature.is_foe]
    fleeing = [creature for creature in scene.creatures.values() if creature.in_party and "fleeing" in states(creature)]
    if not present and not fleeing:
        raise Refusal("There are no foes.")
    paying = {foe.id: foe for foe in present if foe.id in beaten or (not foe.alive and foe.was_met)}
    total = sum(_bounty(scene, foe) for foe in paying.values())
    earned = treasure.experience_portions(scene.creatures.values(), total)
    most = max((amount for _, amount in earned), default=0)
    with scene.caused_by(FightWith(present, rewarded=most > 0)):
        scene.emit(FightEnds(most))
    treasure.award_experience(scene, earned)
    treasure.take_from(scene, list(paying.values()))
    for creature in fleeing:
        inflict(scene, creature, EndState("fleeing"))
    for foe in present:
        if foe.id in kept:
            scene.change(foe, paid=foe.paid or foe.id in paying)
        elif foe.id in paying or (foe.alive and exploring.send_back(scene, foe)):
            del scene.creatures[foe.id]
        elif not (foe.hidden and foe.alive):
            _report_lost_belongings(scene, foe)
            del scene.creatures[foe.id]
    scene.change_world(fight_began=None)


def _report_lost_belongings(scene: Scene, foe: Creature) -> None:
    """Tells the master what an unbeaten foe carries as it leaves play."""
    if things := belongings.all_of(scene.tables, foe.pack):
        scene.emit(TakenAway(things) if foe.alive else LostWithOwner(things), foe)
