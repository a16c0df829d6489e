"""Preconditions that several rules share. Each raises a Refusal for a creature that does not meet it.

A precondition of a single rule is beside that rule, and its name starts with `require_`.
"""

from collections.abc import Collection

from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.model.sheets import Classic
from gm_console.rules.status import (
    is_petrified,
    reason_to_hold_back,
    status,
    timer_preventing_action,
    timer_preventing_attack,
)
from gm_console.rules.timer_kinds import timer_name


def alive(creature: Creature) -> None:
    if not creature.alive:
        raise Refusal("{who} is dead. Use “undo”, or “set” with status=up.", who=creature.name)


def able_to_act(creature: Creature) -> None:
    alive(creature)
    if status(creature) != "up":
        raise Refusal("{who} is unconscious.", who=creature.name)
    if timer := timer_preventing_action(creature):
        raise Refusal("{who} cannot act: {name}.", who=creature.name, name=timer_name(timer, creature))


def able_to_attack(creature: Creature) -> None:
    """Refuses a creature that cannot attack or cast, such as one that is webbed."""
    able_to_act(creature)
    if timer := timer_preventing_attack(creature):
        raise Refusal("{who} cannot attack or cast: {name}.", who=creature.name, name=timer_name(timer, creature))


def hit_points(creature: Creature) -> None:
    if creature.hp is None:
        raise Refusal("{who} has no classic sheet. “set” can give one.", who=creature.name)


def character_sheet(creature: Creature) -> Classic:
    """Returns the creature's class sheet, and refuses a creature that has none."""
    if not creature.classic:
        raise Refusal("{who} has no class and no scores.", who=creature.name)
    return creature.classic


def foe(creature: Creature) -> None:
    if creature.in_party:
        raise Refusal("{who} is not a foe.", who=creature.name)


def not_on_both_sides(creature: Creature, other_side: Collection[int]) -> None:
    if creature.id in other_side:
        raise Refusal("{who} cannot be on both sides.", who=creature.name)


def healable(creature: Creature) -> None:
    alive(creature)
    if is_petrified(creature):
        raise Refusal("{who} is petrified, and no healing or care works on stone.", who=creature.name)


def willing_to_attack(creature: Creature) -> None:
    """Refuses a fleeing creature or a charmed foe, so that an attack by its group leaves it out."""
    if state := reason_to_hold_back(creature):
        raise Refusal("{who} is {state}.", who=creature.name, state=creature.state_name(state))
