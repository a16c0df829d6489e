"""The one way in: commands and rolls turn a state into the next, with no file, clock or screen."""

from collections.abc import Sequence

from gm_console.commands.parse import Command, bind
from gm_console.commands.verb import Args
from gm_console.dice.rolls import ImpossibleRollError, Lowest, Rolls
from gm_console.model.event import Event
from gm_console.model.refusal import Refusal
from gm_console.model.state import State
from gm_console.rules.scene import Scene
from gm_console.rules.tables import tables_for


def apply(state: State, commands: Sequence[Command], rolls: Rolls) -> tuple[State, list[Event]]:
    """Raises a Refusal, or RollNeededError if the table has yet to roll something."""
    scene = Scene(state, tables_for(state.world.overrides), rolls)
    for command in commands:
        perform(scene, command, rolls)
    return scene.state, scene.events


def perform(scene: Scene, command: Command, rolls: Rolls) -> None:
    run(scene, command, bind(command, scene), rolls)


def run(scene: Scene, command: Command, args: Args, rolls: Rolls) -> None:
    """Nothing that was typed may be dropped: neither a roll, nor an argument that the verb had no use for."""
    if command.verb.run is None:
        raise Refusal("“{verb}” works only by itself.", verb=command.verb.term)
    rolls.typed.extend(command.dice)
    rolled = len(rolls.made)
    try:
        command.verb.run(scene, args)
    except ImpossibleRollError as error:
        raise impossible(error) from None
    if rolls.typed:
        raise Refusal("No roll is left for {numbers}. Type one number for each roll.", numbers=list(rolls.typed))
    # After a roll, it may be the dice that left it unused, and no refusal may hang on those.
    if len(rolls.made) == rolled and (unread := args.unread):
        raise Refusal("“{name}” would do nothing here. Leave it out.", name=unread[0].param.term)


def impossible(error: ImpossibleRollError) -> Refusal:
    dice = error.need.dice
    return Refusal(
        "{dice} ({purpose:purpose}) cannot give {total}: type {lowest} to {highest}.",
        dice=str(dice),
        purpose=error.need.purpose,
        total=error.total,
        lowest=dice.lowest,
        highest=dice.highest,
    )


def scratch_scene(state: State) -> Scene:
    """A scene to read arguments against, for completion and forms. Nothing done to it is kept."""
    return Scene(state, tables_for(state.world.overrides), Lowest())
