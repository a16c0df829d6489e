"""The things that a wound can do: start a timer, knock out, damage or destroy gear, and lower a score for good."""

from gm_console.events import harm_events
from gm_console.model.creature import Creature, Loss
from gm_console.model.refusal import Refusal
from gm_console.model.sheets import LOWEST_SCORE
from gm_console.model.timer import Timer
from gm_console.model.vocabulary import Ability
from gm_console.rules import needs, schema
from gm_console.rules.classic import checks
from gm_console.rules.scene import Scene
from gm_console.rules.status import status
from gm_console.rules.status_changes import update
from gm_console.rules.timer_kinds import TIMERS


def save_against_death(scene: Scene, creature: Creature, bonus: int = 0) -> bool:
    check = checks.saving_throw(scene.tables, creature, "death", bonus)
    roll = scene.roll(check.dice, "death_save", creature)
    scene.emit(harm_events.DeathSave(roll, check.target, check.passes(roll)), creature)
    return check.passes(roll)


def start(
    scene: Scene,
    creature: Creature,
    kind: schema.WoundTimer,
    rounds: int | None,
    damage_per_round: int,
    wound: int | None,
) -> None:
    """Starts a wound's timer. `wound` is the id of the wound that causes it."""
    timers = scene.plus_timer(creature.timers, kind, rounds, damage_per_round=damage_per_round, wound=wound)
    if begins := TIMERS[kind].begins:
        scene.emit(begins(rounds, damage_per_round), creature)
    update(scene, creature, timers=timers)


def knock_out(scene: Scene, creature: Creature, bonus: int, wound: int | None) -> None:
    """Knocks a creature out unless it passes a save against death, to which `bonus` is added.

    A creature that is not up, or that has no hit points on its sheet, is knocked out with no save.
    """
    if status(creature) != "up" or creature.hp is None or not save_against_death(scene, creature, bonus):
        start(scene, creature, "knocked_out", None, 0, wound)


def dent(scene: Scene, creature: Creature, points: int) -> None:
    """Worsens the armour class of the armour that the creature wears, if any, until it is repaired."""
    if creature.armour != "none":
        scene.emit(
            harm_events.ArmourDented(points), scene.change(creature, armour_damage=creature.armour_damage + points)
        )


def destroy(scene: Scene, creature: Creature, effect: schema.DestroyGear) -> None:
    if effect.chance < 100 and scene.roll(checks.D100, "gear", creature) > effect.chance:
        scene.emit(harm_events.GearSpared(), creature)
        return
    if "armour" in effect.gear and creature.armour != "none":
        scene.emit(harm_events.ArmourLost(), scene.change(creature, armour="none", armour_damage=0))
    if "shield" in effect.gear and creature.shield:
        scene.emit(harm_events.ShieldLost(), scene.change(creature, shield=False))
    if "helmet" in effect.gear and creature.helmet:
        scene.emit(harm_events.HelmetLost(), scene.change(creature, helmet=False))


def lose(scene: Scene, creature: Creature, ability: Ability, points: int, wound: int | None) -> None:
    """Lowers a score for good, but not below the lowest score, and records the points lost on the wound."""
    creature = scene.current(creature)
    if not (sheet := creature.classic):
        return
    points = min(points, sheet.scores[ability] - LOWEST_SCORE)
    score = sheet.scores[ability] - points
    wounds = tuple(
        old.replace(losses=old.losses | {ability: old.losses.get(ability, 0) + points})
        if old.id == wound and points
        else old
        for old in creature.wounds
    )
    scene.change(creature, classic=sheet.replace(scores=sheet.scores | {ability: score}), wounds=wounds)
    scene.emit(harm_events.LossTaken(ability, points, score), creature)


def offer_loss(scene: Scene, creature: Creature, loss: Loss) -> None:
    """Records that a character must lose points from an ability score, which the player will choose later."""
    if creature.classic:
        scene.emit(
            harm_events.LossOpen(loss.among, loss.points), scene.change(creature, losses=(*creature.losses, loss))
        )


def require_loss_to_choose(creature: Creature, ability: Ability) -> None:
    """Refuses unless the creature's oldest undecided loss may be taken from this ability."""
    needs.alive(creature)
    if not creature.losses:
        raise Refusal("{who} has no loss to choose.", who=creature.name)
    among = creature.losses[0].among
    if ability not in among:
        raise Refusal("{who} must choose among {among:ability}.", who=creature.name, among=among)


def choose_loss(scene: Scene, creature: Creature, ability: Ability) -> None:
    """Takes the creature's oldest undecided loss from this ability."""
    loss, *later = creature.losses
    lose(scene, scene.change(creature, losses=tuple(later)), ability, loss.points, loss.wound)


def bone_day_ends(scene: Scene, creature: Creature, timer: Timer) -> None:
    """Rolls the save against death that is due when a broken limb has gone a day without magical healing.

    On a failure, the player must choose an ability score that loses a point.
    """
    if not save_against_death(scene, creature):
        offer_loss(scene, creature, Loss(timer.wound, scene.tables.body.bone_loss))
