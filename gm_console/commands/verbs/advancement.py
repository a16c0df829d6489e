"""Experience and levels."""

from gm_console.commands import kinds, needs
from gm_console.commands.verb import WHO, Args, arg, verb
from gm_console.events.creatures import LevelGained
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_, Refusal
from gm_console.rules.classic import levels
from gm_console.rules.harm import raise_hp
from gm_console.rules.scene import Scene

AMOUNT = arg("amount|quanto", kinds.number(), N_("Amount"))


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
        sheet = needs.character_sheet(creature)
        sheet = sheet.but(level=sheet.level + 1)
        gain = levels.hit_points_of_level(scene, creature, scene.tables.classes[sheet.class_key], sheet.level)
        gain = min(gain, limits.NUMBER - (creature.max_hp or 0))
        scene.change(creature, classic=sheet, max_hp=(creature.max_hp or 0) + gain)
        scene.tell(LevelGained(level=sheet.level, amount=gain), creature)
        raise_hp(scene, creature, (creature.hp or 0) + gain)
