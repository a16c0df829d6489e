"""When a creature dies if nothing is done."""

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
    """Every death that is coming, soonest first: each death timer, and the per-round losses together."""
    stone = timers_stopping_time(creature)
    found = [ComingDeath(timer.ends - world.clock, [timer]) for timer in stone if timer.ends and is_lethal(timer)]
    ends = [timer.ends for timer in stone if timer.ends]
    if len(ends) == len(stone):
        # Everything else waits until time runs for the creature again.
        wait = max(ends, default=world.clock) - world.clock
        freed = creature.replace(timers=tuple(t for t in creature.timers if t not in stone)) if stone else creature
        found += [ComingDeath(wait + t.ends - world.clock, [t]) for t in freed.timers if t.ends and is_lethal(t)]
        if rounds := _bleeds_out_in(tables, world, freed):
            found.append(ComingDeath(wait + rounds, round_losses.timers_costing(creature, "pf")))
    return sorted(found, key=lambda death: death.rounds)


def dies_in(tables: Tables, world: World, creature: Creature) -> int | None:
    return next((death.rounds for death in coming_deaths(tables, world, creature)), None)


def _bleeds_out_in(tables: Tables, world: World, creature: Creature) -> int | None:
    """If hit points from rest may come first, they count at their lowest: death is never sooner than said."""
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
