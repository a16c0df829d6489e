"""New player characters, and those who take a dead one's place."""

from gm_console.commands import kinds
from gm_console.commands import sheet_keys as keys
from gm_console.commands.sheet_writing import forbid, written
from gm_console.commands.verb import FORCE, Args, arg, verb
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_, Refusal
from gm_console.rules import roster
from gm_console.rules.scene import Scene

NAME = arg("name|nome", kinds.NAME, N_("Name"))
DEAD = arg("dead|caduto", kinds.WHO, N_("In place of"))

_NEEDS_CLASS = N_("{who} needs a class for: {keys}.")
# Gear and a race make sense with no classic sheet; its numbers do not.
_CLASS_ONLY = [
    p for p in (*keys.OF_CLASSIC, keys.MORALE) if p not in (keys.RACE, keys.ARMOUR, keys.SHIELD, keys.HELMET)
]
_NOT_INHERITED = (keys.LEVEL, keys.XP, keys.ROLE, keys.MORALE)


def check_keys(args: Args, name: str, *, has_class: bool = False, is_ally: bool = False) -> None:
    if not has_class and keys.CLASS not in args:
        forbid(args, _CLASS_ONLY, _NEEDS_CLASS, name)
    if args.value(keys.ROLE, "ally" if is_ally else "character") != "ally":
        forbid(args, [keys.MORALE], N_("{who} is no ally, and has no: {keys}."), name)


@verb("pc|pg", N_("Add a player character; what is not given is rolled"), NAME, *keys.OF_CHARACTER)
def pc(scene: Scene, args: Args) -> None:
    check_keys(args, args[NAME])
    roster.join(scene, args[NAME], written(args))


def replaceable(creature: Creature) -> None:
    if not creature.is_character or creature.alive:
        raise Refusal("{who} is not a dead player character.", who=creature.name)
    if not creature.awaits_heir:
        raise Refusal("{who} has been replaced already.", who=creature.name)


@verb(
    "replace|sostituisci",
    N_("Replace a dead character: another race and class, 75% of the experience"),
    *(DEAD, NAME, *(param for param in keys.OF_CHARACTER if param not in _NOT_INHERITED), FORCE),
)
def replace(scene: Scene, args: Args) -> None:
    dead = args[DEAD].one(replaceable)
    check_keys(args, args[NAME])
    roster.replace(scene, dead, args[NAME], written(args), force=FORCE in args)
