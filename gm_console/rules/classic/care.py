"""Healing and the care of wounds: cures, bandages, staunching, splints, and stays in care.

The care table says, for each kind of care, which timers it ends and which countdowns it starts. One act of care treats
all such timers of the patient.
"""

from collections.abc import Sequence

from gm_console.dice.notation import Formula
from gm_console.dice.rolls import Roller
from gm_console.events.care_events import Bandaged, CareBegins, CareEnds, Cauterised, Treated
from gm_console.events.class_spell_events import Untouched
from gm_console.events.declaration import Event
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_, Refusal
from gm_console.model.timer import Timer
from gm_console.model.vocabulary import Care, Cure, Track
from gm_console.rules import needs
from gm_console.rules.classic.ability_scores import score_modifier
from gm_console.rules.harm import missing_hp, restore
from gm_console.rules.scene import Scene
from gm_console.rules.schema import CareKind
from gm_console.rules.status import is_petrified
from gm_console.rules.status_changes import stop
from gm_console.rules.tables import Tables
from gm_console.rules.timer_kinds import TIMERS, timer_name

_NOTHING_TO_TREAT: dict[CareKind, str] = {
    "staunch": N_("{who} has nothing to staunch."),
    "splint": N_("{who} has nothing to splint."),
}


def works_on(tables: Tables, care: CareKind, timer: Timer) -> bool:
    """Returns whether this care would end the timer or start its countdown. A running countdown is not restarted."""
    row = tables.care[care]
    return timer.kind in row.ends or (timer.kind in row.starts and timer.ends is None)


def treatable(tables: Tables, creature: Creature, care: CareKind) -> list[Timer]:
    return [timer for timer in creature.timers if works_on(tables, care, timer)]


def require_treatable(tables: Tables, patient: Creature, care: CareKind) -> None:
    needs.healable(patient)
    if not treatable(tables, patient, care):
        raise Refusal(_NOTHING_TO_TREAT[care], who=patient.name)


def _treated(timer: Timer, care: CareKind) -> Event:
    """Returns the event that tells how this kind of care ended the wound."""
    rule = TIMERS[timer.kind]
    if timer.label or timer.name or not rule.healed:
        return Treated(timer_name(timer))
    return rule.staunched() if care == "staunch" and rule.staunched else rule.healed()


def treat(scene: Scene, creature: Creature, care: CareKind, *, by_fire: bool = False) -> Creature:
    """Applies a kind of care to all the creature's wounds that it works on, and returns the changed creature.

    A wound either ends at once or, like a splinted limb, starts a countdown to its end.
    """
    creature = scene.current(creature)
    for timer in treatable(scene.tables, creature, care):
        if timer.kind in scene.tables.care[care].ends:
            scene.emit(Cauterised(timer_name(timer)) if by_fire else _treated(timer, care), creature)
            creature = stop(scene, creature, [timer])
            continue
        span = next(span for kind, span in scene.tables.countdowns.items() if kind == timer.kind)
        rounds = scene.duration(span.duration, timer.kind, creature)
        scene.emit(TIMERS[timer.kind].mending(timer_name(timer), rounds), creature)
        running = timer.replace(ends=scene.world.clock + rounds)
        creature = scene.change(creature, timers=tuple(running if t is timer else t for t in creature.timers))
    return creature


def care_of(cure: Cure | None) -> CareKind:
    """Returns the row of the care table for a cure, or for plain healing if `cure` is None."""
    return "serious" if cure in ("serious", "critical") else "heal"


def would_help(tables: Tables, cure: Cure, patient: Creature, timers: Sequence[Timer] = ()) -> bool:
    """Returns whether a cure would treat at least one of `timers`.

    With no `timers`, returns whether the cure would treat any timer of the patient, or heal any physical damage.
    """
    treats = any(works_on(tables, care_of(cure), timer) for timer in timers or patient.timers)
    return treats or (not timers and bool(missing_hp(patient) or patient.track("pf")))


def healing(
    scene: Scene, given: Cure | Formula | int, roller: Creature | None = None, by: Roller | None = None
) -> tuple[Cure | None, int]:
    """Rolls the healing that `given` stands for, which is a named cure such as "light", dice or a number.

    Returns the named cure (or None) and the amount. `roller` is the creature that the roll is for, and `by` is as in
    `Scene.roll`.
    """
    cure = given if isinstance(given, str) else None
    dice = scene.tables.body.cures[given] if isinstance(given, str) else given
    return cure, max(scene.total(dice, "healing", roller, by), 0)


def heal(scene: Scene, creature: Creature, amount: int, cure: Cure | None, track: Track = "pf") -> None:
    """Applies healing, as from a spell or a potion. Only physical healing (the track "pf") also treats wounds."""
    creature = scene.current(creature)
    if is_petrified(creature):
        # Commands refuse a petrified patient, but a ritual's target may have been petrified since it began, and a
        # creature that heals itself is not checked as a target.
        scene.emit(Untouched(), creature)
        return
    at_full_hp = track == "pf" and creature.hp is not None and not missing_hp(creature)
    if not (at_full_hp and treatable(scene.tables, creature, care_of(cure))):
        restore(scene, creature, amount, track)
    if track == "pf":
        treat(scene, creature, care_of(cure))


def bandages_left(tables: Tables, creature: Creature) -> int:
    return max(score_modifier(tables, creature, "con") - creature.bandaged, 0)


def require_can_be_bandaged(tables: Tables, patient: Creature) -> None:
    needs.healable(patient)
    needs.character_sheet(patient)
    if not bandages_left(tables, patient):
        raise Refusal("{who} has no bandaging left today: the CON modifier sets how many.", who=patient.name)
    if not missing_hp(patient) and not treatable(tables, patient, "bandage"):
        raise Refusal("{who} has nothing that a bandage would heal or treat.", who=patient.name)


def bandage(scene: Scene, patient: Creature) -> None:
    patient = scene.change(patient, bandaged=patient.bandaged + 1)
    scene.emit(Bandaged(bandages_left(scene.tables, patient)), patient)
    restore(scene, patient, max(scene.total(scene.tables.body.bandage_heals, "bandage", patient), 0))
    treat(scene, patient, "bandage")


def require_can_be_left(patient: Creature, place: Care) -> None:
    """Refuses a patient who cannot be left in this place. Anyone living, even if petrified, can leave care."""
    if place == "none":
        needs.alive(patient)
    else:
        needs.healable(patient)


def leave_in_care(scene: Scene, patient: Creature, place: Care) -> None:
    scene.emit(CareEnds() if place == "none" else CareBegins(place), scene.change(patient, care=place))
