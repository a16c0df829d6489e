"""Replaying past commands after a correction, on the same creatures and with the same dice."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from itertools import zip_longest

from gm_console.campaign.replay_dice import IdMap, ReplayDice
from gm_console.commands import who
from gm_console.commands.apply import perform
from gm_console.commands.parser import Command, bind, split
from gm_console.commands.tokens import quote, tokenize
from gm_console.commands.verb import Args, Argument
from gm_console.dice.rolls import Rolls
from gm_console.events.campaign_events import PassedOver
from gm_console.model.campaign import RULES, CommandRecord, Commands
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.lexicon import Language
from gm_console.model.refusal import Refusal
from gm_console.model.state import State
from gm_console.rules.scene import Scene
from gm_console.rules.tables import tables_for
from gm_console.text.language import language


class NoLongerWorksError(Refusal):
    """A later command is refused after a correction. With `force`, the correction would strike it out instead."""

    def __init__(self, line: str, why: Refusal) -> None:
        super().__init__(
            "After that change, “{command}” no longer works. {why} "
            "To strike it out as well, put “force” before the number of steps.",
            command=line,
            why=why,
        )


class Replay:
    """Runs past commands again after a correction, keeping the result so far in `state`.

    With `force`, a command that is now refused is struck out and listed in `dropped`, instead of stopping the replay. A
    command that can no longer act on some of its creatures skips them, and `passed_over` gets a warning. `names` maps
    old ids to names, so that a warning can name a creature that no longer exists.
    """

    def __init__(self, state: State, correction: int, rolls: Rolls, names: Mapping[int, str], *, force: bool) -> None:
        self.passed_over: list[PassedOver] = []
        self._names = names
        self.state = state
        self.ids = IdMap(state.world.serial, correction)
        self.dropped: list[str] = []
        self._rolls = rolls
        self._force = force

    def again(self, old: Commands) -> tuple[Commands, list[JournalEntry]]:
        """Runs the `old` commands again unchanged. Returns them with updated replay records, and their new entries."""
        scene, events = self._scene(self.state, old.language), []
        played: list[tuple[str, CommandRecord]] = []
        for line, record in zip_longest(old.lines, old.records[: len(old.lines)]):
            before = scene.state if self._force else self.state
            try:
                played.append(self._replay_line(scene, line, record or CommandRecord()))
            except Refusal as why:
                if not self._force:
                    raise NoLongerWorksError(line, why) from None
                self.dropped.append(line)
                scene = self._scene(before, old.language)
            events += scene.events
            scene.events.clear()
        self.state = scene.state
        lines, records = tuple(line for line, _ in played), tuple(record for _, record in played)
        return Commands(lines, records, RULES, old.language), events

    def instead(self, old: Commands, command: Command) -> tuple[Commands, list[JournalEntry]]:
        """Runs `command` in place of the `old` commands, reusing their dice. Returns it as stored, and its entries.

        If `check ada` is rewritten as `check bruno`, Bruno gets the dice that Ada rolled.
        """
        scene = self._scene(self.state, language())
        merged = CommandRecord(
            tuple(resolved for record in old.records for resolved in record.resolved),
            tuple(recorded for record in old.records for recorded in record.rolls),
            tuple(spawned for record in old.records for spawned in record.spawned),
        )
        dice = ReplayDice(merged, self.ids, scene, renaming=any(split(line).verb is command.verb for line in old.lines))
        args = bind(command, scene)
        new_targets = {
            key: _ids([given.value]) for key, given in args.arguments.items() if isinstance(given.value, who.Who)
        }
        still_targeted = {creature for targets in new_targets.values() for creature in targets}
        for key, targets in new_targets.items():
            old_targets = _ids(
                who.gather("", self.ids.targets(resolved.targets), scene.creatures.values(), hidden=resolved.hidden)
                for resolved in merged.resolved
                if resolved.key == key
            )
            dice.hand_over(
                (c for c in old_targets if c not in still_targeted), (c for c in targets if c not in old_targets)
            )
        record = self._perform(scene, command, args, dice)
        self.state = scene.state
        return Commands((command.text,), (record,), RULES, scene.language), scene.events

    def _scene(self, state: State, language: Language) -> Scene:
        return Scene(state, tables_for(state.world.overrides), self._rolls, language)

    def _perform(self, scene: Scene, command: Command, args: Args, dice: ReplayDice) -> CommandRecord:
        self._rolls.recall = dice.take
        return dice.close(perform(scene, command, self._rolls, args))

    def _replay_line(self, scene: Scene, line: str, old: CommandRecord) -> tuple[str, CommandRecord]:
        """Replays one command on the creatures that it first meant, and returns its text and its new record.

        If a creature's name has changed, the text gets the new name, so that it still says what the command does.
        """
        command = split(line)
        params, creatures = command.verb.by_key, scene.creatures.values()
        settled: dict[str, Argument] = {}
        shift = 0
        for resolved in sorted((each for each in old.resolved if each.key in params), key=lambda each: each.start):
            start, end = resolved.start + shift, resolved.end + shift
            text = " ".join(token.text for token in tokenize(line[start:end]))
            meant = who.gather(text, self.ids.targets(resolved.targets), creatures, hidden=resolved.hidden)
            meant.earlier = self.ids.all(resolved.reached) or tuple(meant.named if meant.names_one else ())
            if meant.named and not meant.creatures:
                raise Refusal("Whoever “{text}” meant is not there.", text=text)
            name = who.as_now_called(meant, scene.creatures)
            if name != text:
                line, meant = line[:start] + quote(name) + line[end:], replace(meant, text=name)
                end = start + len(quote(name))
                command, shift = split(line), end - resolved.end
            settled[resolved.key] = Argument(params[resolved.key], meant.text, meant, start, end)
        record = self._perform(scene, command, bind(command, scene, settled), ReplayDice(old, self.ids, scene))
        lost = self._no_longer_reached(old, settled)
        if newly_lost := [key for key in lost if key not in old.passed_over]:
            self.passed_over.append(PassedOver(line, [self._name(scene, key) for key in newly_lost]))
        return line, record.replace(passed_over=self.ids.all(lost))

    def _no_longer_reached(self, old: CommandRecord, settled: Mapping[str, Argument]) -> list[int]:
        """Returns the old ids of the creatures that a command acted on originally, but skipped in the replay.

        `old` is the command's original record, and `settled` holds its WHO arguments as the replay used them.
        """
        lost = []
        for resolved in old.resolved:
            reached = settled[resolved.key].value.reached if resolved.key in settled else None
            if reached is not None:
                lost += [key for key in resolved.reached if self.ids.new(key) not in reached]
        return list(dict.fromkeys(lost))

    def _name(self, scene: Scene, old: int) -> str:
        creature = scene.creatures.get(self.ids.new(old))
        return creature.name if creature else self._names.get(old, "?")


def _ids(groups: Iterable[who.Who]) -> Collection[int]:
    """Returns the ids of the creatures in the groups, in order and without repeats."""
    return {creature.id: None for group in groups for creature in group.creatures}
