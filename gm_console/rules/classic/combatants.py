"""Who attacks, who is attacked, and who is out of the fight, when the master does not say otherwise."""

from collections.abc import Sequence

from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.model.vocabulary import CONDITIONS, Condition
from gm_console.rules import needs
from gm_console.rules.classic.ranks import front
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
            "{who} is {state}, and makes no attack unless you type it.", who=chosen[0].name, state=CONDITIONS[state]
        )
    return [creature for creature in ready if not reason_to_hold_back(creature)] or ready


def preferred_targets(party: Sequence[Creature]) -> list[Creature]:
    """Returns the members whom foes attack: the group `front`, or everyone if all are helpless."""
    return front(party) or list(party)


def counts_as_beaten(foe: Creature) -> bool:
    """Returns whether a living foe is beaten when the fight ends, which it is if helpless or fleeing."""
    return is_helpless(foe) or "fleeing" in states(foe)


def never_falls(creature: Creature) -> bool:
    """Returns whether this is a foe with neither hit points nor a PF limit, who falls only when the master says so."""
    return creature.is_foe and creature.hp is None and not creature.track_limit("pf") and status(creature) == "up"
