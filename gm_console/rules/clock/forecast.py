"""Predicts when a creature will die if nobody helps it."""

from typing import NamedTuple

from gm_console.dice.rolls import LowestRolls
from gm_console.model.creature import Creature
from gm_console.model.state import State, World
from gm_console.model.time import MONTH
from gm_console.model.timer import Timer
from gm_console.rules.clock import round_losses
from gm_console.rules.clock.passing_time import TimePassage
from gm_console.rules.clock.recovery import rest_period
from gm_console.rules.harm import dead_at
from gm_console.rules.scene import Scene
from gm_console.rules.status import is_lethal, status, time_to_get_up, timers_stopping_time
from gm_console.rules.tables import Tables


class ComingDeath(NamedTuple):
    rounds: int
    timers: list[Timer]


def coming_deaths(tables: Tables, world: World, creature: Creature) -> list[ComingDeath]:
    """Returns the deaths ahead, soonest first: one for each lethal timer, and one for all damage per round together."""
    stopping = timers_stopping_time(creature)
    found = [ComingDeath(timer.ends - world.clock, [timer]) for timer in stopping if timer.ends and is_lethal(timer)]
    ends = [timer.ends for timer in stopping if timer.ends]
    if len(ends) == len(stopping):
        # Every timer that stops the creature's time has an end. Its other timers resume when the last of those ends.
        wait = max(ends, default=world.clock) - world.clock
        freed = (
            creature.replace(timers=tuple(t for t in creature.timers if t not in stopping)) if stopping else creature
        )
        found += [ComingDeath(wait + t.ends - world.clock, [t]) for t in freed.timers if t.ends and is_lethal(t)]
        if rounds := _bleeds_out_in(tables, world, freed):
            found.append(ComingDeath(wait + rounds, round_losses.timers_costing(creature, "pf")))
    return sorted(found, key=lambda death: death.rounds)


def dies_in(tables: Tables, world: World, creature: Creature) -> int | None:
    return next((death.rounds for death in coming_deaths(tables, world, creature)), None)


def _bleeds_out_in(tables: Tables, world: World, creature: Creature) -> int | None:
    """Returns the rounds until damage per round kills the creature, or None if it never does.

    If the creature may regain hit points from rest first, the time is simulated with the lowest rolls, so that death
    never comes sooner than predicted.
    """
    if creature.hp is None or not round_losses.timers_costing(creature, "pf") or time_to_get_up(creature):
        return None
    rounds = round_losses.rounds_to_fall(creature, dead_at(tables, creature), world.clock)
    if not (creature.in_party and rounds and rounds <= MONTH):
        return rounds
    lying = creature.care != "none" or status(creature) == "unconscious"
    on_their_feet = 0 if lying else max(round_losses.rounds_to_fall(creature, 0, world.clock) or 0, 0)
    if rounds - on_their_feet <= rest_period(tables) - creature.rested:
        return rounds
    alone = creature.replace(timers=tuple(t for t in creature.timers if not is_lethal(t)), tracks={})
    passage = TimePassage(
        Scene(State(world.replace(timers=(), dungeon=None), (alone,)), tables, LowestRolls()), force=True
    )
    passage.run(2 * MONTH)
    return next((after for _, after in passage.deaths), None)
