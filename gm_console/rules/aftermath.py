"""The end of a fight: the experience and spoils that foes give, and where each foe goes."""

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


def _experience_for(scene: Scene, foe: Creature) -> int:
    """Returns the experience for beating a foe. It is 0 if the foe was beaten and kept in an earlier fight."""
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
    foes = [creature for creature in scene.creatures.values() if creature.is_foe]
    fleeing = [creature for creature in scene.creatures.values() if creature.in_party and "fleeing" in states(creature)]
    if not foes and not fleeing:
        raise Refusal("There are no foes.")
    defeated = {foe.id: foe for foe in foes if foe.id in beaten or (not foe.alive and foe.was_met)}
    total = sum(_experience_for(scene, foe) for foe in defeated.values())
    earned = treasure.experience_portions(scene.creatures.values(), total)
    largest_share = max((amount for _, amount in earned), default=0)
    with scene.caused_by(FightWith(foes, rewarded=largest_share > 0)):
        scene.emit(FightEnds(largest_share))
    treasure.award_experience(scene, earned)
    treasure.take_from(scene, list(defeated.values()))
    for creature in fleeing:
        inflict(scene, creature, EndState("fleeing"))
    for foe in foes:
        if foe.id in kept:
            scene.change(foe, paid=foe.paid or foe.id in defeated)
        elif foe.id not in defeated and foe.alive and exploring.send_back(scene, foe):
            del scene.creatures[foe.id]
        elif foe.id in defeated or not (foe.hidden and foe.alive):
            _report_lost_belongings(scene, scene.current(foe))
            del scene.creatures[foe.id]
    scene.change_world(fight_began=None, earlier_dead=(), fallen_at_morale=0)


def _report_lost_belongings(scene: Scene, foe: Creature) -> None:
    """Tells the master what a foe still owns as it leaves play. One that was an ally may have gold in the bank."""
    if things := belongings.all_owned_by(scene.tables, foe):
        scene.emit(TakenAway(things) if foe.alive else LostWithOwner(things), foe)
