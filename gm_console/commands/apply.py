"""The one way in: commands and rolls turn a state into the next, with no file, clock or screen."""

from collections.abc import Sequence
from itertools import takewhile

from gm_console.commands.parser import Command, bind
from gm_console.commands.verb import SECRET, Args
from gm_console.commands.who import Who
from gm_console.dice.rolls import ImpossibleRollError, LowestRolls, Rolls
from gm_console.model.campaign import (
    RULES,
    CommandRecord,
    Commands,
    RecordedRolls,
    ResolvedTargets,
    RollResult,
    Spawned,
)
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.lexicon import Language
from gm_console.model.refusal import Refusal
from gm_console.model.state import State
from gm_console.rules.scene import Scene
from gm_console.rules.secrecy import SecretCommand
from gm_console.rules.tables import tables_for


def apply(
    state: State, commands: Sequence[Command], rolls: Rolls, language: Language = "en"
) -> tuple[State, list[JournalEntry], Commands]:
    """Raises a Refusal, or RollNeededError if the table has yet to roll something."""
    scene = Scene(state, tables_for(state.world.overrides), rolls, language)
    records = tuple(perform(scene, command, rolls) for command in commands)
    return scene.state, scene.events, Commands(tuple(command.text for command in commands), records, RULES, language)


def perform(scene: Scene, command: Command, rolls: Rolls, args: Args | None = None) -> CommandRecord:
    """Nothing that was typed may be dropped: neither a roll, nor an argument that the verb had no use for."""
    if command.verb.run is None:
        raise only_by_itself(command)
    args = args or bind(command, scene)
    rolls.typed.extend(command.dice)
    rolled, serial = len(rolls.made), scene.world.serial
    causes = [SecretCommand()] if SECRET in args else []
    try:
        with scene.caused_by(*causes):
            command.verb.run(scene, args)
    except ImpossibleRollError as error:
        raise impossible(error) from None
    if rolls.typed:
        raise Refusal("No roll is left for {numbers}. Type one number for each roll.", numbers=list(rolls.typed))
    # After a roll, it may be the dice that left it unused, and no refusal may hang on those.
    if len(rolls.made) == rolled and (unread := args.unread):
        raise Refusal("“{name}” would do nothing here. Leave it out.", name=unread[0].param.term)
    return CommandRecord(aims(args), _throws(rolls, rolled), born_since(scene, serial))


def aims(args: Args) -> tuple[ResolvedTargets, ...]:
    return tuple(
        ResolvedTargets(key, given.start, given.end, given.value.targets, given.value.hidden, _reached(given.value))
        for key, given in args.arguments.items()
        if isinstance(given.value, Who)
    )


def _reached(who: Who) -> tuple[int, ...]:
    """One creature that was named is all that its argument can ever reach, so that is not stored twice."""
    return () if who.names_one else who.earlier or who.reached or ()


def born_since(scene: Scene, serial: int) -> tuple[Spawned, ...]:
    newest = takewhile(lambda creature: creature.id > serial, reversed(scene.creatures.values()))
    return tuple(Spawned(creature.id, creature.name) for creature in newest)[::-1]


def _throws(rolls: Rolls, first: int) -> tuple[RecordedRolls, ...]:
    results: dict[tuple[str, int | None, str], list[RollResult]] = {}
    for need, roll in zip(rolls.needs[first:], rolls.made[first:], strict=True):
        results.setdefault((roll.purpose, need.creature, roll.dice), []).append(roll.faces or roll.total)
    return tuple(RecordedRolls(*key, tuple(rolled)) for key, rolled in results.items())


def only_by_itself(command: Command) -> Refusal:
    return Refusal("“{verb}” works only by itself.", verb=command.verb.term)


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
    return Scene(state, tables_for(state.world.overrides), LowestRolls())
