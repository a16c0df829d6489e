"""Applies commands to a state to give the next one. It is the only way to change a state, and it does no I/O."""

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
    """Runs the commands, and returns the new state, the new journal entries, and the record for replaying them.

    Raises a Refusal if a command cannot be done, or RollNeededError if real dice must be rolled first.
    """
    scene = Scene(state, tables_for(state.world.overrides), rolls, language)
    records = tuple(perform(scene, command, rolls) for command in commands)
    return scene.state, scene.events, Commands(tuple(command.text for command in commands), records, RULES, language)


def perform(scene: Scene, command: Command, rolls: Rolls, args: Args | None = None) -> CommandRecord:
    """Runs one command on the scene, and returns its replay record. `args` are its arguments, if already read.

    It refuses the command if a number typed after `=` is left over, or if the verb ignored an argument and rolled no
    dice.
    """
    if command.verb.run is None:
        raise only_by_itself(command)
    args = args or bind(command, scene)
    rolls.typed.extend(command.dice)
    rolls_before, serial = len(rolls.made), scene.world.serial
    causes = [SecretCommand()] if SECRET in args else []
    try:
        with scene.caused_by(*causes):
            command.verb.run(scene, args)
    except ImpossibleRollError as error:
        raise impossible(error) from None
    if rolls.typed:
        raise Refusal("No roll is left for {numbers}. Type one number for each roll.", numbers=list(rolls.typed))
    # If dice were rolled, their result may be why an argument went unused, and a refusal must not depend on luck.
    if len(rolls.made) == rolls_before:
        args.refuse_unread()
    return CommandRecord(resolved_targets(args), _recorded_rolls(rolls, rolls_before), spawned_since(scene, serial))


def resolved_targets(args: Args) -> tuple[ResolvedTargets, ...]:
    """Returns the creatures that each WHO argument meant, in the form that is stored for a replay."""
    return tuple(
        ResolvedTargets(key, given.start, given.end, given.value.targets, given.value.hidden, _reached(given.value))
        for key, given in args.arguments.items()
        if isinstance(given.value, Who)
    )


def _reached(who: Who) -> tuple[int, ...]:
    """Returns the ids of the creatures in `who` that the command acted on when first run, to store for a replay.

    The result is empty if `who` names a single creature, since that id is already stored as the target.
    """
    return () if who.names_one else who.earlier or who.reached or ()


def spawned_since(scene: Scene, serial: int) -> tuple[Spawned, ...]:
    """Returns the id and name of each creature whose id is above `serial`, that is, added since then, oldest first."""
    newest = takewhile(lambda creature: creature.id > serial, reversed(scene.creatures.values()))
    return tuple(Spawned(creature.id, creature.name) for creature in newest)[::-1]


def _recorded_rolls(rolls: Rolls, first: int) -> tuple[RecordedRolls, ...]:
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
    """Returns a throwaway scene in which completion and forms can read arguments."""
    return Scene(state, tables_for(state.world.overrides), LowestRolls())
