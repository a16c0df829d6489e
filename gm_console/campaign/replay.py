"""Playing the past again, on the same creatures and with the same dice."""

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
    """The same correction with `force` would strike the command out."""

    def __init__(self, line: str, why: Refusal) -> None:
        super().__init__(
            "After that change, “{command}” no longer works. {why} "
            "To strike it out as well, put “force” before the number of steps.",
            command=line,
            why=why,
        )


class Replay:
    """Moves `state` on, play by play. With `force`, commands that are now refused are `dropped`.

    A command that no longer fits some of its creatures goes on with the others, and says so in `passed_over`.
    `names` has the creatures' names by their old ids, for those that are no longer there to ask.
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
        scene, events = self._scene(self.state, old.language), []
        played: list[tuple[str, CommandRecord]] = []
        for line, record in zip_longest(old.lines, old.records[: len(old.lines)]):
            before = scene.state if self._force else self.state
            try:
                played.append(self._line(scene, line, record or CommandRecord()))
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
        """Plays the command in the place of another, with whatever of that one's dice is its due."""
        scene = self._scene(self.state, language())
        whole = CommandRecord(
            tuple(aim for record in old.records for aim in record.aims),
            tuple(throws for record in old.records for throws in record.throws),
            tuple(birth for record in old.records for birth in record.born),
        )
        recall = ReplayDice(
            whole, self.ids, scene, renaming=any(split(line).verb is command.verb for line in old.lines)
        )
        args = bind(command, scene)
        now = {key: _ids([given.value]) for key, given in args.arguments.items() if isinstance(given.value, who.Who)}
        still_in = {creature for aimed in now.values() for creature in aimed}
        for key, aimed in now.items():
            was = _ids(
                who.gather("", self.ids.targets(aim.targets), scene.creatures.values(), hidden=aim.hidden)
                for aim in whole.aims
                if aim.key == key
            )
            recall.hand_over((c for c in was if c not in still_in), (c for c in aimed if c not in was))
        record = self._perform(scene, command, args, recall)
        self.state = scene.state
        return Commands((command.text,), (record,), RULES, scene.language), scene.events

    def _scene(self, state: State, language: Language) -> Scene:
        return Scene(state, tables_for(state.world.overrides), self._rolls, language)

    def _perform(self, scene: Scene, command: Command, args: Args, recall: ReplayDice) -> CommandRecord:
        self._rolls.recall = recall.take
        return recall.close(perform(scene, command, self._rolls, args))

    def _line(self, scene: Scene, line: str, old: CommandRecord) -> tuple[str, CommandRecord]:
        """A name that has changed is written anew, so that the line still says what it does."""
        command = split(line)
        params, creatures = command.verb.by_key, scene.creatures.values()
        settled: dict[str, Argument] = {}
        shift = 0
        for aim in sorted((aim for aim in old.aims if aim.key in params), key=lambda aim: aim.start):
            start, end = aim.start + shift, aim.end + shift
            text = " ".join(token.text for token in tokenize(line[start:end]))
            meant = who.gather(text, self.ids.targets(aim.targets), creatures, hidden=aim.hidden)
            meant.earlier = self.ids.all(aim.reached) or tuple(meant.named if meant.names_one else ())
            if meant.named and not meant.creatures:
                raise Refusal("Whoever “{text}” meant is not there.", text=text)
            if (name := who.as_now_called(meant, scene.creatures)) != text:
                line, meant = line[:start] + quote(name) + line[end:], replace(meant, text=name)
                end = start + len(quote(name))
                command, shift = split(line), end - aim.end
            settled[aim.key] = Argument(params[aim.key], meant.text, meant, start, end)
        record = self._perform(scene, command, bind(command, scene, settled), ReplayDice(old, self.ids, scene))
        lost = self._no_longer_reached(old, settled)
        if news := [key for key in lost if key not in old.passed_over]:
            self.passed_over.append(PassedOver(line, [self._name(scene, key) for key in news]))
        return line, record.replace(passed_over=self.ids.all(lost))

    def _no_longer_reached(self, old: CommandRecord, settled: Mapping[str, Argument]) -> list[int]:
        """The old ids of those that a command acted on when it was typed, and has now left out."""
        lost = []
        for aim in old.aims:
            reached = settled[aim.key].value.reached if aim.key in settled else None
            if reached is not None:
                lost += [key for key in aim.reached if self.ids.new(key) not in reached]
        return list(dict.fromkeys(lost))

    def _name(self, scene: Scene, old: int) -> str:
        creature = scene.creatures.get(self.ids.new(old))
        return creature.name if creature else self._names.get(old, "?")


def _ids(groups: Iterable[who.Who]) -> Collection[int]:
    return {creature.id: None for group in groups for creature in group.creatures}
