"""Who attacks, who is attacked, and who is out of the fight, when the master does not say otherwise."""

from collections.abc import Sequence

from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal, allows
from gm_console.model.vocabulary import Condition
from gm_console.rules import harm, needs
from gm_console.rules.classic.attacks import Strike
from gm_console.rules.classic.ranks import front, rank_of
from gm_console.rules.status import is_helpless, ready_to_attack, reason_to_hold_back, states, status


def attackers_among(chosen: Sequence[Creature]) -> list[Creature]:
    """Returns those of the chosen creatures who attack, and refuses if none can.

    A charmed foe is left out of a group, but attacks if it is chosen alone or the whole group is charmed.
    """
    ready = [creature for creature in chosen if ready_to_attack(creature)]
    if not ready:
        needs.able_to_attack(chosen[0])
        state: Condition = "fleeing" if "fleeing" in states(chosen[0]) else "bound"
        raise Refusal(
            "{who} is {state}, and makes no attack unless you type it.",
            who=chosen[0].name,
            state=chosen[0].state_name(state),
        )
    return [creature for creature in ready if not reason_to_hold_back(creature)] or ready


def preferred_targets(party: Sequence[Creature]) -> list[Creature]:
    """Returns the members whom foes attack: the group `front`, or everyone if all are helpless."""
    return front(party) or list(party)


def first_opponent(foes: Sequence[Creature]) -> Creature | None:
    """Returns the first foe in sight that still fights, or else the first in sight, or None if all are hidden."""
    in_sight = [foe for foe in foes if not foe.hidden]
    fighting = (foe for foe in in_sight if not is_helpless(foe) and not reason_to_hold_back(foe))
    return next(fighting, in_sight[0] if in_sight else None)


def _throws_a_flask(strike: Strike) -> bool:
    return bool(strike.weapon and strike.weapon.spends and not strike.weapon.ammo)


def _shoots(strike: Strike) -> bool:
    return bool(strike.weapon and strike.weapon.missile and not _throws_a_flask(strike))


def stays_back(member: Creature, strikes: Sequence[Strike]) -> bool:
    """Returns whether a member of the party is at the back with none of these strikes to reach a foe from there."""
    return rank_of(member) == "back" and not any(map(_shoots, strikes))


def usual_strike(member: Creature, strikes: Sequence[Strike]) -> Strike | None:
    """Returns the first of these strikes, or for someone at the back the first missile. It is never a flask."""
    usual = [strike for strike in strikes if not _throws_a_flask(strike)]
    missiles = [strike for strike in usual if _shoots(strike) and rank_of(member) == "back"]
    return next(iter(missiles or usual), None)


def can_be_finished(target: Creature) -> bool:
    """Returns whether the target is open to a killing blow, which needs no roll."""
    return allows(harm.require_can_be_finished, target)


def counts_as_beaten(foe: Creature) -> bool:
    """Returns whether a living foe is beaten when the fight ends, which it is if helpless or fleeing."""
    return is_helpless(foe) or "fleeing" in states(foe)


def never_falls(creature: Creature) -> bool:
    """Returns whether this is a foe with neither hit points nor a PF limit, who falls only when the master says so."""
    return creature.is_foe and creature.hp is None and not creature.track_limit("pf") and status(creature) == "up"
