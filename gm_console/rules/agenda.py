"""The agenda: everything that is counting down or waits for a decision, and whether a fight is on."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from gm_console.model.creature import Creature
from gm_console.model.money import COPPER_IN_GOLD
from gm_console.model.state import State, World
from gm_console.model.timer import Timer
from gm_console.model.vocabulary import Track
from gm_console.rules.classic import treasure
from gm_console.rules.classic.class_spells import revivable_for
from gm_console.rules.classic.levels import may_level_up
from gm_console.rules.classic.morale import MoraleCause, morale_due
from gm_console.rules.clock import dungeon_clock
from gm_console.rules.clock.forecast import coming_deaths
from gm_console.rules.clock.recovery import recovery_waits, ways_of_resting
from gm_console.rules.status import timer_preventing_rise, timers_stopping_time, tracks_at_limit
from gm_console.rules.tables import Tables

OpenChoice = Literal["down", "limit", "loss", "ritual", "level"]
AgendaKind = Literal["death", "timer", "recovery", "care", "wandering", "halt", "revival"] | OpenChoice | MoraleCause

MORALE_CAUSES: tuple[MoraleCause, ...] = get_args(MoraleCause)
CHOICES: tuple[OpenChoice, ...] = get_args(OpenChoice)


class AgendaItem(NamedTuple):
    """One line of the agenda. `rounds` is the time left, if it has a deadline.

    A "recovery" is the wait for `track` to heal, or for hit points if `track` is None. A "revival" is the time left to
    cast Neutralize Poison on someone dead. A "halt" is the rest that the party must take in a dungeon.

    An item is `paused` if it is the recovery of a creature that is not resting, or a timer of a petrified creature.
    """

    kind: AgendaKind
    creature: Creature | None
    rounds: int | None = None
    timers: tuple[Timer, ...] = ()
    track: Track | None = None
    paused: bool = False

    @property
    def emergency(self) -> bool:
        """Whether one of the party is about to die. A dying foe is sorted among the ordinary timers."""
        return self.kind == "death" and self.creature is not None and self.creature.in_party

    @property
    def pressing(self) -> bool:
        """Whether the master should deal with this item now: an emergency, or an open choice."""
        return self.emergency or self.kind in CHOICES

    @property
    def key(self) -> tuple[object, ...]:
        """A value that identifies this item from one round to the next, while its time left changes."""
        return self.kind, self.creature and self.creature.id, self.track, *(t.id for t in self.timers[:1])


def open_choices(tables: Tables, creature: Creature) -> list[OpenChoice]:
    """Returns the decisions that wait on a creature. A kind is repeated for each one, as for two losses."""
    choices: list[OpenChoice] = []
    if creature.down == "open":
        choices.append("down")
    choices.extend("limit" for _track in tracks_at_limit(creature))
    choices.extend("loss" for _loss in creature.losses)
    if creature.ready_ritual:
        choices.append("ritual")
    if may_level_up(tables, creature):
        choices.append("level")
    return choices


def questions(tables: Tables, creature: Creature) -> list[OpenChoice]:
    """Returns the decisions that the master can be asked now about a creature: its `open_choices`, without repeats.

    The choice to rise is left out while a wound or an effect prevents rising.
    """
    choices = dict.fromkeys(open_choices(tables, creature))
    return [choice for choice in choices if not (choice == "down" and timer_preventing_rise(creature))]


def haul_awaits(state: State) -> bool:
    """Returns whether the haul is worth dividing, which it is if someone would get at least a gold piece."""
    haul = state.world.treasury.haul
    portions = treasure.portions(state.creatures, haul) if haul else ()
    return max((copper for _creature, copper in portions), default=haul) >= COPPER_IN_GOLD


def agenda(state: State, tables: Tables) -> list[AgendaItem]:
    """Returns the whole agenda, most urgent first.

    The order is: deaths in the party, open choices, the foes' morale, running timers and waits, and paused ones. Within
    each group, the item with the least time left comes first.
    """
    world = state.world
    entries = [entry for c in state.creatures if c.alive for entry in items_of(tables, world, c)]
    for dead in (creature for creature in state.creatures if creature.death and creature.in_party):
        if (rounds := revivable_for(tables, world, dead)) is not None:
            entries.append(AgendaItem("revival", dead, rounds))
    if cause := morale_due(state):
        entries.append(AgendaItem(cause, None))
    entries += [_timer_item(world, None, timer) for timer in world.timers]
    if world.dungeon:
        entries.append(AgendaItem("wandering", None, dungeon_clock.until_wandering(tables, world.dungeon)))
        entries.append(AgendaItem("halt", None, dungeon_clock.until_rest(tables, world.dungeon)))
    return sorted(entries, key=_urgency)


def deaths_of(tables: Tables, world: World, creature: Creature) -> list[AgendaItem]:
    """Returns an agenda item for each way in which the creature's timers will kill it, soonest first."""
    coming = coming_deaths(tables, world, creature) if creature.timers else ()
    return [AgendaItem("death", creature, death.rounds, tuple(death.timers)) for death in coming]


def items_of(tables: Tables, world: World, creature: Creature) -> Iterator[AgendaItem]:
    """Yields the agenda items of one living creature, not sorted."""
    deaths = deaths_of(tables, world, creature)
    yield from deaths
    deadly_ids = {timer.id for death in deaths for timer in death.timers}
    yield from (AgendaItem(choice, creature) for choice in questions(tables, creature))
    yield from (_timer_item(world, creature, timer) for timer in creature.timers if timer.id not in deadly_ids)
    if creature.care != "none":
        yield AgendaItem("care", creature)
    if not deadly_ids and (pending := recovery_waits(tables, creature)):
        paused = not ways_of_resting(creature)
        if creature.in_party or not paused:
            yield from (
                AgendaItem("recovery", creature, wait.rounds, track=wait.track, paused=paused) for wait in pending
            )


def _timer_item(world: World, creature: Creature | None, timer: Timer) -> AgendaItem:
    stopping_time = timers_stopping_time(creature) if creature else ()
    rounds = None if timer.ends is None else timer.ends - world.clock
    return AgendaItem("timer", creature, rounds, (timer,), paused=bool(stopping_time) and timer not in stopping_time)


def _urgency(entry: AgendaItem) -> tuple[int, bool, int]:
    if entry.emergency:
        rank = 0
    elif entry.kind in CHOICES:
        rank = 1
    elif entry.kind in MORALE_CAUSES:
        rank = 2
    elif not entry.paused:
        rank = 3
    else:
        rank = 4
    return rank, entry.rounds is None, entry.rounds or 0
