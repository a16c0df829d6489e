"""The workbench of one command: a state being changed, its dice, and the events so far.

A scene is thrown away if the command is refused, so a rule may refuse at any point.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import asdict, replace

from gm_console.dice import notation
from gm_console.dice.notation import Dice, Formula
from gm_console.dice.rolls import Roll, Roller, RollRequest, RollSource
from gm_console.events.declaration import Event
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.duration import Duration
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.lexicon import Language
from gm_console.model.refusal import Refusal
from gm_console.model.state import Options, State
from gm_console.model.timer import Timer
from gm_console.model.vocabulary import TimerKind
from gm_console.rules import secrecy
from gm_console.rules.secrecy import EventCause
from gm_console.rules.tables import Tables


class Scene:
    def __init__(self, state: State, tables: Tables, source: RollSource, language: Language = "en") -> None:
        """`language` is the one in which a monster that nobody typed, such as a wandering one, is named."""
        self.language = language
        self.world = state.world
        self.creatures = {creature.id: creature for creature in state.creatures}
        self._collections = state
        self.tables = tables
        self.events: list[JournalEntry] = []
        self._source = source
        self._untold: list[Roll] = []
        # By `id`, since two rolls can be equal and yet be different people's.
        self._masters_rolls: dict[int, Roll] = {}
        self._causes: list[EventCause] = []

    @contextmanager
    def caused_by(self, *causes: EventCause) -> Iterator[None]:
        """Names the cause of every event, roll, timer and death inside the block. Causes may be nested."""
        outer, self._causes = self._causes, [*self._causes, *causes]
        try:
            yield
        finally:
            self._causes = outer

    @property
    def has_secret_cause(self) -> bool:
        return secrecy.any_secret(self._causes)

    @property
    def state(self) -> State:
        return self._collections.replace(world=self.world, creatures=tuple(self.creatures.values()))

    @property
    def options(self) -> Options:
        return self.world.options

    def current(self, creature: Creature) -> Creature:
        """The creature as it stands, after whatever the command has done to it so far."""
        return self.creatures[creature.id]

    def change(self, creature: Creature, **changes: Any) -> Creature:
        changed = self.creatures[creature.id] = replace(self.creatures[creature.id], **changes)
        return changed

    def change_world(self, **changes: Any) -> None:
        self.world = self.world.replace(**changes)

    def change_state(self, **collections: Any) -> None:
        """Any collection but the creatures, which are changed one by one."""
        self._collections = self._collections.replace(**collections)

    def new_id(self) -> int:
        if self.world.serial >= limits.NUMBER:
            raise limits.number_too_large()
        self.change_world(serial=self.world.serial + 1)
        return self.world.serial

    def plus_timer(
        self, timers: tuple[Timer, ...], kind: TimerKind, rounds: int | None = None, **details: Any
    ) -> tuple[Timer, ...]:
        """`timers` and a new one, which ends on the `rounds`th tick from now."""
        if len(timers) >= limits.TIMERS:
            raise Refusal("The limit is {limit} timers each. Clear some first.", limit=limits.TIMERS)
        ends = None if rounds is None else self.world.clock + rounds
        secret = kind == "alarm" or (kind != "ritual" and secrecy.timers_are_secret(self._causes))
        return (*timers, Timer(self.new_id(), kind, ends, secret=secret, **details))

    def roll(self, dice: Dice, purpose: str, who: Creature | None = None, by: Roller | None = None) -> int:
        """A pool of no dice is no roll. Unless `by` says otherwise, a player rolls their own character's."""
        if not dice.count:
            return 0
        roller = "secret" if self.has_secret_cause else by or _roller(who)
        roll = self._source.roll(RollRequest(dice, purpose, who.name if who else "", roller, who.id if who else None))
        self._untold.append(roll)
        if roller == "secret" or (who and (who.is_foe or who.disguised)):
            self._masters_rolls[id(roll)] = roll
        return roll.total

    def total(
        self, formula: Formula | str | int, purpose: str, who: Creature | None = None, by: Roller | None = None
    ) -> int:
        if isinstance(formula, int):
            return formula
        if isinstance(formula, str):
            formula = notation.parse(formula)
        return formula.constant + sum(times * self.roll(dice, purpose, who, by) for times, dice in formula.terms)

    def duration(
        self, duration: Duration, purpose: str = "duration", who: Creature | None = None, by: Roller | None = None
    ) -> int:
        """In rounds. Dice give at least 1 of the unit."""
        return min(duration.rounds(self.total(duration.dice, purpose, who, by)), limits.NUMBER)

    def take_rolls(self) -> list[Roll]:
        """The rolls made since the last event. Left alone, they go with the next one."""
        rolls, self._untold = self._untold, []
        return rolls

    def put_back_rolls(self, rolls: Iterable[Roll]) -> None:
        """Rolls that were taken go with the next event after all."""
        self._untold += rolls

    def emit(self, what: Event, *who: Creature) -> None:
        """Records an event about these creatures, with the rolls made since the last one."""
        facts, rolls = asdict(what), tuple(self.take_rolls())
        masters_dice = any(id(roll) in self._masters_rolls for roll in rolls)
        audience = secrecy.audience(what.declared, who, self._causes, masters_dice=masters_dice)
        renamed = any(creature.known_name != creature.name for creature in who)
        self.events.append(
            JournalEntry(
                what.declared.kind,
                self.world.moment,
                tuple((creature.id, creature.name) for creature in who),
                facts,
                rolls,
                audience,
                met_as=tuple(creature.known_name for creature in who) if renamed else (),
                known_facts={} if audience == "master" else secrecy.known_facts(facts),
            )
        )


def _roller(who: Creature | None) -> Roller:
    if who and who.hidden:
        return "secret"
    return "player" if who and who.in_party else "master"
