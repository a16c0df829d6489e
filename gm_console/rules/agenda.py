"""What the clock holds, by urgency: deaths, soonest first; open choices; the rest by time left."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from gm_console.model.creature import Creature
from gm_console.model.gear import COPPER_IN_GOLD
from gm_console.model.state import State, World
from gm_console.model.time import TURN
from gm_console.model.timer import Timer
from gm_console.model.vocabulary import Track
from gm_console.rules.classic import treasure
from gm_console.rules.classic.class_spells import revivable_for
from gm_console.rules.classic.levels import may_level_up
from gm_console.rules.clock import dungeon_clock
from gm_console.rules.clock.forecast import coming_deaths
from gm_console.rules.clock.recovery import recovery_waits, ways_of_resting
from gm_console.rules.status import timer_preventing_rise, timers_stopping_time, tracks_at_limit
from gm_console.rules.tables import Tables

OpenChoice = Literal["down", "limit", "loss", "ritual", "level"]
AgendaKind = Literal["death", "timer", "recovery", "care", "wandering", "halt", "revival"] | OpenChoice

CHOICES: tuple[OpenChoice, ...] = get_args(OpenChoice)


class AgendaItem(NamedTuple):
    """A `recovery` is of a track, or with None of hit points; it is `paused` while nobody rests.

    So are the timers of one for whom time has stopped. A `revival` is the time left for Neutralize Poison.
    """

    matter: AgendaKind
    creature: Creature | None
    rounds: int | None = None
    timers: tuple[Timer, ...] = ()
    track: Track | None = None
    paused: bool = False

    @property
    def emergency(self) -> bool:
        """A death in the party. A dying foe is none, and waits among the timers."""
        return self.matter == "death" and self.creature is not None and self.creature.in_party

    @property
    def pressing(self) -> bool:
        """For now, and not for later."""
        return self.emergency or self.matter in CHOICES

    @property
    def key(self) -> tuple[object, ...]:
        """The same for the same matter from one round to the next."""
        return self.matter, self.creature and self.creature.id, self.track, *(t.id for t in self.timers[:1])


def open_choices(tables: Tables, creature: Creature) -> list[OpenChoice]:
    counts = (
        creature.down == "open",
        len(tracks_at_limit(creature)),
        len(creature.losses),
        bool(creature.ready_ritual),
        may_level_up(tables, creature),
    )
    return [choice for choice, count in zip(CHOICES, counts, strict=True) for _ in range(count)]


def questions(tables: Tables, creature: Creature) -> list[OpenChoice]:
    """The open choices worth asking, each once. Whoever cannot rise is asked when they can."""
    choices = dict.fromkeys(open_choices(tables, creature))
    return [choice for choice in choices if not (choice == "down" and timer_preventing_rise(creature))]


def fighting(state: State) -> bool:
    return any(creature.makes_a_fight for creature in state.creatures)


def round_of_the_fight(state: State) -> int | None:
    """From 1. Once a turn has gone by, foes that linger are no longer a fight to count."""
    world = state.world
    if world.fight_began is None or world.clock - world.fight_began >= TURN or not fighting(state):
        return None
    return world.clock - world.fight_began + 1


def haul_awaits(state: State) -> bool:
    """The change that a division leaves, too little to give anyone a gold piece, is no matter."""
    haul = state.world.treasury.haul
    portions = treasure.portions(state.creatures, haul) if haul else ()
    return max((copper for _creature, copper in portions), default=haul) >= COPPER_IN_GOLD


def agenda(state: State, tables: Tables) -> list[AgendaItem]:
    world = state.world
    entries = [entry for c in state.creatures if c.alive for entry in items_of(tables, world, c)]
    for dead in (creature for creature in state.creatures if creature.death and creature.in_party):
        if (rounds := revivable_for(tables, world, dead)) is not None:
            entries.append(AgendaItem("revival", dead, rounds))
    entries += [_running(world, None, timer) for timer in world.timers]
    if world.dungeon:
        entries.append(AgendaItem("wandering", None, dungeon_clock.until_wandering(tables, world.dungeon)))
        entries.append(AgendaItem("halt", None, dungeon_clock.until_rest(tables, world.dungeon)))
    return sorted(entries, key=_urgency)


def deaths_of(tables: Tables, world: World, creature: Creature) -> list[AgendaItem]:
    """Soonest first."""
    coming = coming_deaths(tables, world, creature) if creature.timers else ()
    return [AgendaItem("death", creature, death.rounds, tuple(death.timers)) for death in coming]


def items_of(tables: Tables, world: World, creature: Creature) -> Iterator[AgendaItem]:
    yield from (deaths := deaths_of(tables, world, creature))
    deadly = {timer.id for death in deaths for timer in death.timers}
    yield from (AgendaItem(choice, creature) for choice in questions(tables, creature))
    yield from (_running(world, creature, timer) for timer in creature.timers if timer.id not in deadly)
    if creature.care != "none":
        yield AgendaItem("care", creature)
    if not deadly and (pending := recovery_waits(tables, creature)):
        paused = not ways_of_resting(creature)
        if creature.in_party or not paused:
            yield from (
                AgendaItem("recovery", creature, wait.rounds, track=wait.track, paused=paused) for wait in pending
            )


def _running(world: World, creature: Creature | None, timer: Timer) -> AgendaItem:
    stone = timers_stopping_time(creature) if creature else ()
    rounds = None if timer.ends is None else timer.ends - world.clock
    return AgendaItem("timer", creature, rounds, (timer,), paused=bool(stone) and timer not in stone)


def _urgency(entry: AgendaItem) -> tuple[int, bool, int]:
    rank = 0 if entry.emergency else 1 if entry.matter in CHOICES else 3 if entry.paused else 2
    return rank, entry.rounds is None, entry.rounds or 0
