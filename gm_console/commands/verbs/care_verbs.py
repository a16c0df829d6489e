"""The verbs for healing, and for the care of wounds."""

from functools import partial

from gm_console.commands import kinds
from gm_console.commands.verb import WHO, Args, arg, verb
from gm_console.commands.verbs.harm_verbs import TRACK
from gm_console.model.refusal import N_
from gm_console.model.vocabulary import CARES, CURES
from gm_console.rules import needs
from gm_console.rules.classic import care, checks
from gm_console.rules.scene import Scene
from gm_console.rules.schema import CareKind

HEALING = arg("amount|quanto", kinds.either(kinds.choice(CURES), kinds.AMOUNT), N_("Amount, or cure"))
PLACE = arg("place|luogo", kinds.choice(CARES), N_("Kind of care"))


@verb("heal|cura", N_("Heal by an amount, or with a light, serious or critical cure"), WHO, HEALING, TRACK)
def heal(scene: Scene, args: Args) -> None:
    patients = args[WHO].all(needs.healable)
    by_players = any(patient.in_party for patient in patients)
    cure, amount = care.healing(scene, args[HEALING], by="player" if by_players else "master")
    for patient in patients:
        care.heal(scene, patient, amount, cure, args.get(TRACK) or "pf")


def _treat(scene: Scene, args: Args, kind: CareKind, *, by_fire: bool = False) -> None:
    for patient in args[WHO].all(partial(care.require_treatable, scene.tables, care=kind)):
        care.treat(scene, patient, kind, by_fire=by_fire)


@verb("staunch|tampona|ferma|stanch", N_("Stop bleeding, and a severed limb's countdown"), WHO)
def staunch(scene: Scene, args: Args) -> None:
    _treat(scene, args, "staunch")


@verb("cauterise|cauterizza|cauterize", N_("Close wounds with fire, as staunching does"), WHO)
def cauterise(scene: Scene, args: Args) -> None:
    _treat(scene, args, "staunch", by_fire=True)


@verb("bandage|benda", N_("Bandage: 1d4 hit points, as often a day as the CON modifier"), WHO)
def bandage(scene: Scene, args: Args) -> None:
    for patient in args[WHO].all(partial(care.require_can_be_bandaged, scene.tables)):
        care.bandage(scene, patient)


@verb("splint|stecca", N_("Splint broken limbs, which then knit in 1d4 weeks"), WHO)
def splint(scene: Scene, args: Args) -> None:
    _treat(scene, args, "splint")


@verb("push|sforza", N_("Use a broken limb for a round: a save against death at -4"), WHO)
def push(scene: Scene, args: Args) -> None:
    for creature in args[WHO].all(checks.require_can_push):
        checks.make(scene, checks.push(scene.tables, creature), creature)


@verb("care|degenza", N_("Leave someone at rest, in hospital or in psychiatric care"), WHO, PLACE)
def leave_in_care(scene: Scene, args: Args) -> None:
    for patient in args[WHO].all(lambda patient: care.require_can_be_left(patient, args[PLACE])):
        care.leave_in_care(scene, patient, args[PLACE])
