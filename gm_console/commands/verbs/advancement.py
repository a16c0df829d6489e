"""Experience and levels."""

from gm_console.commands import kinds
from gm_console.commands.verb import WHO, Args, arg, verb
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_, Refusal
from gm_console.rules import needs
from gm_console.rules.classic import levels
from gm_console.rules.scene import Scene

AMOUNT = arg("amount|quanto", kinds.number(), N_("Amount"))
LEVELS = arg("levels|livelli", kinds.number(1), N_("Levels")).optional


@verb("xp|px", N_("Give experience to each; a negative amount takes it"), WHO, AMOUNT)
def xp(scene: Scene, args: Args) -> None:
    for creature in args[WHO].all(needs.alive, needs.character_sheet):
        levels.give_xp(scene, creature, needs.character_sheet(creature), args[AMOUNT])


@verb("levelup|sali", N_("Gain one level, if the experience allows"), WHO)
def levelup(scene: Scene, args: Args) -> None:
    def earned(creature: Creature) -> None:
        sheet = needs.character_sheet(creature)
        if (needed := levels.next_xp(scene.tables, sheet)) is None:
            raise Refusal("{who} is at the class's top level.", who=creature.name)
        if sheet.xp < needed:
            raise Refusal("{who} has {xp} XP, and needs {needed}.", who=creature.name, xp=sheet.xp, needed=needed)

    for creature in args[WHO].all(needs.alive, earned):
        levels.level_up(scene, creature, needs.character_sheet(creature))


@verb("leveldown|scendi", N_("Drain a level, or several; at level 1 it kills"), WHO, LEVELS)
def leveldown(scene: Scene, args: Args) -> None:
    for creature in args[WHO].all(needs.alive, needs.character_sheet):
        levels.drain(scene, creature, args.value(LEVELS, 1))
