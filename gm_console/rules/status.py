"""Questions about a creature as it is now: whether it is up and free to act, and what its effects give it."""

from typing import Literal

from gm_console.model.creature import Creature
from gm_console.model.duration import Duration
from gm_console.model.monsters import ClassLevel
from gm_console.model.state import World
from gm_console.model.timer import Bonuses, Timer
from gm_console.model.vocabulary import Condition, Track
from gm_console.rules.timer_kinds import TIMERS, death_by, state_rule

Status = Literal["up", "unconscious", "dead"]

_NO_BONUSES = Bonuses()


def timer_keeping_unconscious(creature: Creature) -> Timer | None:
    """Returns the wound or effect that keeps a creature unconscious, whatever its hit points."""
    for timer in creature.timers:
        if TIMERS[timer.kind].keeps_unconscious or state_rule(timer).keeps_unconscious:
            return timer
    return None


def status(creature: Creature) -> Status:
    if creature.death:
        return "dead"
    return "unconscious" if creature.down not in (None, "risen") or timer_keeping_unconscious(creature) else "up"


def states(creature: Creature) -> list[Condition]:
    """Returns the states that the creature's effects give it, each once."""
    return list(dict.fromkeys(timer.state for timer in creature.timers if timer.state))


def is_lethal(timer: Timer) -> bool:
    return death_by(timer) is not None


def is_pinned(creature: Creature) -> bool:
    """Returns whether the creature cannot dodge, so that neither shield nor DEX improves its armour class."""
    return status(creature) == "unconscious" or any(state_rule(timer).pinned for timer in creature.timers)


def is_helpless(creature: Creature) -> bool:
    """Returns whether the creature is open to a killing blow."""
    return status(creature) == "unconscious" or any(state_rule(timer).helpless for timer in creature.timers)


def timer_preventing_action(creature: Creature) -> Timer | None:
    """Returns the effect, such as paralysis, that keeps a creature from acting though it is awake."""
    return next((timer for timer in creature.timers if state_rule(timer).prevents_action), None)


def timer_preventing_rise(creature: Creature) -> Timer | None:
    """Returns the wound or effect that keeps a creature from trying to rise."""
    return timer_keeping_unconscious(creature) or timer_preventing_action(creature)


def timer_preventing_attack(creature: Creature) -> Timer | None:
    """Returns the effect, such as a web, that keeps a creature only from attacking and casting."""
    return next((timer for timer in creature.timers if state_rule(timer).prevents_attack), None)


def timers_stopping_time(creature: Creature) -> list[Timer]:
    """Returns the effects, such as petrification, that pause a creature's losses, recovery and other timers."""
    return [timer for timer in creature.timers if timer.state and state_rule(timer).stops_time]


def can_act(creature: Creature) -> bool:
    return status(creature) == "up" and not timer_preventing_action(creature)


def can_attack(creature: Creature) -> bool:
    return can_act(creature) and not timer_preventing_attack(creature)


def has_acted(world: World, creature: Creature) -> bool:
    """Returns whether the creature has attacked, cast or turned the undead since time last passed.

    This forbids nothing. The screens only tick those who have acted, and start on those who have not.
    """
    return creature.acted_at == world.clock


def ready_to_attack(creature: Creature) -> bool:
    """Returns whether a dialog should offer the creature an attack.

    A bound or fleeing creature is not offered one, though the master may still order it to attack.
    """
    return can_attack(creature) and not is_helpless(creature) and "fleeing" not in states(creature)


def reason_to_hold_back(creature: Creature) -> Condition | None:
    """Returns "fleeing", or "charmed" for a foe, if that state keeps the creature out of its group's attack; else None.

    The creature still attacks if the master names it.
    """
    given = states(creature)
    if "fleeing" in given:
        return "fleeing"
    return "charmed" if creature.is_foe and "charmed" in given else None


def is_petrified(creature: Creature) -> bool:
    return any(timer.state == "petrified" for timer in creature.timers)


def time_to_get_up(creature: Creature) -> Duration | None:
    """Returns how long a creature such as a troll lies at 0 hit points before it gets up, or None for any other."""
    return creature.stats.gets_up if creature.stats else None


def is_getting_up(creature: Creature) -> bool:
    """Returns whether a creature such as a troll lies at 0 hit points, waiting to get up."""
    return creature.down is not None and any(timer.gets_up for timer in creature.timers)


def class_and_level(creature: Creature) -> ClassLevel | None:
    """Returns the class and level on a creature's sheet, or in its stat line, as in `Morgrim (MU 5)`."""
    if creature.classic:
        return ClassLevel(creature.classic.class_key, creature.classic.level)
    return creature.stats.trained_as if creature.stats else None


def bonuses(creature: Creature) -> Bonuses:
    """Returns the sum of the bonuses of a creature's effects. If several set an armour class, the best one counts."""
    given = [t.bonuses for t in creature.timers if t.bonuses != _NO_BONUSES]
    if not given:
        return _NO_BONUSES
    return Bonuses(
        sum(each.to_hit for each in given),
        sum(each.to_damage for each in given),
        sum(each.to_ac for each in given),
        sum(each.to_save for each in given),
        min((each.ac for each in given if each.ac is not None), default=None),
    )


def tracks_at_limit(creature: Creature) -> list[Track]:
    """Returns the tracks that have reached their limit, and on which the master has yet to rule."""
    limits = creature.dispari.limits if creature.dispari and creature.tracks else {}
    reached = [track for track, limit in limits.items() if creature.track(track) >= limit]
    return [track for track in reached if track not in creature.endures and status(creature) == "up"]
