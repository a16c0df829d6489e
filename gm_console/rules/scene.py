"""The `Scene`, through which every rule reads and changes the state, rolls dice and reports events."""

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
    """The working copy of the state while commands run, with their rolls and the events so far.

    A scene is thrown away if a command is refused, so a rule may refuse at any point, even after making changes.
    """

    def __init__(self, state: State, tables: Tables, source: RollSource, language: Language = "en") -> None:
        """`language` is used to name monsters whose names the master did not type, such as wandering ones."""
        self.language = language
        self.world = state.world
        self.creatures = {creature.id: creature for creature in state.creatures}
        self._collections = state
        self.tables = tables
        self.events: list[JournalEntry] = []
        self._source = source
        self._pending_rolls: list[Roll] = []
        # The rolls that players must not see. They are keyed by `id()`, since a player's roll may equal one of them.
        self._masters_rolls: dict[int, Roll] = {}
        self._causes: list[EventCause] = []

    @contextmanager
    def caused_by(self, *causes: EventCause) -> Iterator[None]:
        """Marks every event, roll, timer and death inside the `with` block as due to `causes`, such as a spell.

        `rules/secrecy.py` decides from the causes what players may read. An inner block adds to those of an outer one.
        """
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
        """Returns the latest version of a creature. Creatures are immutable, so one read earlier may be stale."""
        return self.creatures[creature.id]

    def change(self, creature: Creature, **changes: Any) -> Creature:
        """Changes fields of the latest version of a creature, and returns the result."""
        changed = self.creatures[creature.id] = replace(self.creatures[creature.id], **changes)
        return changed

    def change_world(self, **changes: Any) -> None:
        self.world = self.world.replace(**changes)

    def change_state(self, **collections: Any) -> None:
        """Replaces collections of the state, such as `rooms`. For creatures, use `change`."""
        self._collections = self._collections.replace(**collections)

    def new_id(self) -> int:
        if self.world.serial >= limits.NUMBER:
            raise limits.number_too_large()
        self.change_world(serial=self.world.serial + 1)
        return self.world.serial

    def plus_timer(
        self, timers: tuple[Timer, ...], kind: TimerKind, rounds: int | None = None, **details: Any
    ) -> tuple[Timer, ...]:
        """Returns `timers` with a new timer added, for the caller to store.

        The timer ends in `rounds` rounds, or never if that is None.
        """
        if len(timers) >= limits.TIMERS:
            raise Refusal("The limit is {limit} timers each. Clear some first.", limit=limits.TIMERS)
        ends = None if rounds is None else self.world.clock + rounds
        secret = kind == "alarm" or (kind != "ritual" and secrecy.timers_are_secret(self._causes))
        return (*timers, Timer(self.new_id(), kind, ends, secret=secret, **details))

    def roll(self, dice: Dice, purpose: str, who: Creature | None = None, by: Roller | None = None) -> int:
        """Rolls dice and returns their total, or returns 0 with no roll if there are no dice.

        `by` says who rolls. By default, players roll for the party and the master for anyone else. The roll is secret
        if its cause is, whatever `by` says.
        """
        if not dice.count:
            return 0
        roller = "secret" if self.has_secret_cause else by or _default_roller(who)
        roll = self._source.roll(RollRequest(dice, purpose, who.name if who else "", roller, who.id if who else None))
        self._pending_rolls.append(roll)
        if roller == "secret" or (who and (who.is_foe or who.disguised)):
            self._masters_rolls[id(roll)] = roll
        return roll.total

    def total(
        self, formula: Formula | str | int, purpose: str, who: Creature | None = None, by: Roller | None = None
    ) -> int:
        """Rolls a formula such as `2d6+1`, and returns its value."""
        if isinstance(formula, int):
            return formula
        if isinstance(formula, str):
            formula = notation.parse(formula)
        return formula.constant + sum(times * self.roll(dice, purpose, who, by) for times, dice in formula.terms)

    def duration(
        self, duration: Duration, purpose: str = "duration", who: Creature | None = None, by: Roller | None = None
    ) -> int:
        """Rolls a duration, and returns it in rounds. The result is at least one of its unit."""
        return min(duration.rounds(self.total(duration.dice, purpose, who, by)), limits.NUMBER)

    def take_rolls(self) -> list[Roll]:
        """Removes and returns the rolls made since the last event, which the next event would otherwise carry."""
        rolls, self._pending_rolls = self._pending_rolls, []
        return rolls

    def put_back_rolls(self, rolls: Iterable[Roll]) -> None:
        """Attaches rolls from `take_rolls` to the next event."""
        self._pending_rolls += rolls

    def emit(self, event: Event, *who: Creature) -> None:
        """Records an event about these creatures, with the rolls made since the last one."""
        facts, rolls = asdict(event), tuple(self.take_rolls())
        masters_dice = any(id(roll) in self._masters_rolls for roll in rolls)
        audience = secrecy.audience(event.declared, who, self._causes, masters_dice=masters_dice)
        renamed = any(creature.known_name != creature.name for creature in who)
        self.events.append(
            JournalEntry(
                event.declared.kind,
                self.world.moment,
                tuple((creature.id, creature.name) for creature in who),
                facts,
                rolls,
                audience,
                met_as=tuple(creature.known_name for creature in who) if renamed else (),
                known_facts={} if audience == "master" else secrecy.known_facts(facts),
            )
        )


def _default_roller(who: Creature | None) -> Roller:
    if who and who.hidden:
        return "secret"
    return "player" if who and who.in_party else "master"
