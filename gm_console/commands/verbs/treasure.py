"""Treasure, and its division."""

from gm_console.commands import kinds
from gm_console.commands.verb import Args, arg, verb
from gm_console.commands.verbs.adventure import room_treasure
from gm_console.model import limits
from gm_console.model.refusal import N_
from gm_console.rules.classic import treasure
from gm_console.rules.scene import Scene

FINDS = arg("treasure|tesoro", kinds.text(limits.NOTE, whole=True), N_("Treasure")).optional


@verb("loot|bottino", N_("Add treasure to the haul: with no text, the room's"), FINDS)
def loot(scene: Scene, args: Args) -> None:
    treasure.take(scene, args[FINDS] if FINDS in args else room_treasure(scene))


@verb("divide|dividi", N_("Divide the haul by shares, with its experience"))
def divide(scene: Scene, _: Args) -> None:
    treasure.divide(scene)
