"""Rising, and the Death and Dismemberment table."""

from gm_console.events.harm import (
    ArmourDented,
    ArmourLost,
    Bleeds,
    BoneDayEnds,
    BoneSaveComing,
    Concussed,
    DeathSave,
    FatallyWounded,
    GearSpared,
    HelmetLost,
    InComa,
    KnockedOut,
    LimbBroken,
    LimbSevered,
    LossOpen,
    LossTaken,
    ShieldLost,
    Suffers,
    Wounded,
)
from gm_console.model.creature import Creature, Loss, Wound
from gm_console.model.sheets import LOWEST_SCORE
from gm_console.model.timer import Timer
from gm_console.model.words import Ability
from gm_console.rules import schema
from gm_console.rules.classic import checks
from gm_console.rules.scene import Scene
from gm_console.rules.status import kill, status, update

_SUFFERS: dict[schema.WoundTimer, type[Suffers]] = {
    "bleeding": Bleeds,
    "fatal": FatallyWounded,
    "severed": LimbSevered,
    "knocked_out": KnockedOut,
    "coma": InComa,
    "broken": LimbBroken,
    "bone_save": BoneSaveComing,
    "concussion": Concussed,
}
_LOST = {"armour": ArmourLost, "shield": ShieldLost, "helmet": HelmetLost}


def save_against_death(scene: Scene, creature: Creature, bonus: int = 0) -> bool:
    check = checks.saving_throw(scene.tables, creature, "death", bonus)
    roll = scene.roll(check.dice, "death_save", creature)
    scene.tell(DeathSave(roll=roll, target=check.target, success=check.passes(roll)), creature)
    return check.passes(roll)


def rise(scene: Scene, creature: Creature) -> None:
    """The one try that a blow allows. It changes no hit points."""
    passed = save_against_death(scene, creature)
    creature = update(scene, creature, down="risen" if passed else "spent")
    if passed or scene.options.failed_rise == "unconscious":
        wound(scene, creature)
    elif scene.options.failed_rise == "dead":
        kill(scene, creature, "rise")


def wound(scene: Scene, creature: Creature, total: int | None = None, where: str = "") -> None:
    if total is None:
        total = scene.roll(checks.TWO_D6, "wound", creature)
    key, row = next((key, row) for key, row in scene.tables.wounds.items() if total in row.rolls)
    record = Wound(scene.new_id(), key, scene.world.moment, where)
    scene.tell(Wounded(total=total, name=row.term, where=where), creature)
    helmeted = creature.helmet
    creature = scene.change(creature, wounds=(*creature.wounds, record))
    for effect in row.effects:
        if creature.alive and effect.helmet in (None, helmeted):
            _inflict(scene, creature, effect, record.id)
            creature = scene.now(creature)


def _inflict(scene: Scene, creature: Creature, effect: schema.AnyEffect, wound_id: int) -> None:
    match effect:
        case schema.Die():
            kill(scene, creature, "instant")
        case schema.StartTimer(kind=kind, lasts=lasts, drain=drain):
            rounds = scene.span(lasts, kind, creature) if lasts else None
            start_wound(scene, creature, kind, rounds, drain, wound_id)
        case schema.KnockOut(modifier=bonus):
            if status(creature) != "up" or not save_against_death(scene, creature, bonus):
                start_wound(scene, creature, "knocked_out", None, 0, wound_id)
        case schema.Dent(points=points) if creature.armour != "none":
            scene.change(creature, armour_damage=creature.armour_damage + points)
            scene.tell(ArmourDented(points=points), creature)
        case schema.Destroy():
            _destroy(scene, creature, effect)
        case schema.Lose(points=losses):
            for ability, points in losses.items():
                lose(scene, creature, ability, points, wound_id)
        case schema.Choose(among=among, points=points):
            _offer_loss(scene, creature, Loss(wound_id, among, points))


def start_wound(
    scene: Scene,
    creature: Creature,
    kind: schema.WoundTimer,
    rounds: int | None,
    drain: int,
    wound_id: int | None,
) -> None:
    timers = scene.plus_timer(creature.timers, kind, rounds, drain=drain, wound=wound_id)
    scene.tell(_SUFFERS[kind](rounds, drain), creature)
    update(scene, creature, timers=timers)


def _destroy(scene: Scene, creature: Creature, effect: schema.Destroy) -> None:
    if effect.chance < 100 and scene.roll(checks.D100, "gear", creature) > effect.chance:
        scene.tell(GearSpared(), creature)
        return
    for piece in effect.gear:
        if piece == "armour" and creature.armour != "none":
            creature = scene.change(creature, armour="none", armour_damage=0)
        elif piece == "shield" and creature.shield:
            creature = scene.change(creature, shield=False)
        elif piece == "helmet" and creature.helmet:
            creature = scene.change(creature, helmet=False)
        else:
            continue
        scene.tell(_LOST[piece](), creature)


def lose(scene: Scene, creature: Creature, ability: Ability, points: int, wound_id: int) -> None:
    """Lowers a score for good, and writes what was really lost on the wound that took it."""
    creature = scene.now(creature)
    if not (sheet := creature.classic):
        return
    points = min(points, sheet.scores[ability] - LOWEST_SCORE)
    score = sheet.scores[ability] - points
    wounds = tuple(
        old.but(losses=old.losses | {ability: old.losses.get(ability, 0) + points})
        if old.id == wound_id and points
        else old
        for old in creature.wounds
    )
    scene.change(creature, classic=sheet.but(scores=sheet.scores | {ability: score}), wounds=wounds)
    scene.tell(LossTaken(ability=ability, points=points, score=score), creature)


def _offer_loss(scene: Scene, creature: Creature, loss: Loss) -> None:
    if creature.classic:
        scene.change(creature, losses=(*creature.losses, loss))
        scene.tell(LossOpen(among=loss.among, points=loss.points), creature)


def bone_day_ends(scene: Scene, creature: Creature, timer: Timer) -> None:
    """A limb that magic has not mended within its day may cost a point."""
    scene.tell(BoneDayEnds(), creature)
    if not save_against_death(scene, creature) and timer.wound is not None:
        _offer_loss(scene, creature, Loss(timer.wound, scene.tables.body.bone_loss))
