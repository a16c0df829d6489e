"""Deciding what a venom does.

Venoms differ, so a failed save only marks its victim as poisoned. The master then says what the effect is.
"""

from typing import Literal

from gm_console.dice.notation import Formula
from gm_console.model.creature import Creature
from gm_console.model.duration import Duration
from gm_console.model.refusal import Refusal
from gm_console.model.timer import Bonuses, Timer
from gm_console.model.vocabulary import Condition
from gm_console.rules.classic.effects import inflict
from gm_console.rules.harm import hurt
from gm_console.rules.scene import Scene
from gm_console.rules.schema import InstantDeath, LastingEffect
from gm_console.rules.status_changes import stop

Venom = Literal["kills", "hurts", "weakens", "paralyses", "sleep"]
_STATES: dict[Venom, Condition] = {"paralyses": "paralysed", "sleep": "asleep"}


def is_undecided(timer: Timer) -> bool:
    """Returns whether the timer only marks a poisoning, and has no effect yet."""
    return (
        timer.state == "poisoned" and timer.ends is None and not timer.damage_per_round and timer.bonuses == Bonuses()
    )


def mark_of(victim: Creature) -> Timer:
    """Returns the victim's oldest undecided poisoning, and refuses a victim that has none."""
    if mark := next(filter(is_undecided, victim.timers), None):
        return mark
    raise Refusal("{who} has no venom whose effect is still to be decided.", who=victim.name)


def decide(
    scene: Scene, victim: Creature, venom: Venom, lasts: Duration | None, damage: Formula | None, bonuses: Bonuses
) -> None:
    """Replaces the victim's oldest undecided poisoning with an effect, which is secret if the poisoning was.

    With `lasts`, a venom kills at the end of that time, or hurts in every round of it. Without, it does so at once.
    """
    if venom == "hurts" and (damage is None or (lasts and damage.terms)):
        raise Refusal("Give the damage: a number if it is for each round, or dice if it is dealt once.")
    if venom == "weakens" and bonuses == Bonuses():
        raise Refusal("Say how it weakens, as in to_hit=-2.")
    mark = mark_of(victim)
    with scene.caused_by(mark):
        victim = stop(scene, victim, [mark])
        if venom == "kills" and not lasts:
            inflict(scene, victim, InstantDeath("poison"))
        elif damage is not None and not lasts:
            hurt(scene, victim, max(scene.total(damage, "damage"), 0))
        else:
            damage_per_round = damage.constant if damage else 0
            effect = LastingEffect(
                _STATES.get(venom, "poisoned"),
                bonuses=bonuses,
                damage_per_round=damage_per_round,
                kills=venom == "kills",
            )
            inflict(scene, victim, effect, lasts=lasts)
