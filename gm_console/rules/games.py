"""Which of the two games a campaign plays, judging by its sheets. A campaign with no sheets yet plays both."""

from gm_console.model.state import State


def plays_classic(state: State) -> bool:
    """Returns False only if the party has a Dispari sheet, and none of its members has hit points."""
    return party_has_hit_points(state) or not any(c.in_party and c.dispari for c in state.creatures)


def plays_dispari(state: State) -> bool:
    """Returns False only if a member of the party has hit points, and no creature in play has a Dispari sheet."""
    return not party_has_hit_points(state) or any(creature.dispari for creature in state.creatures)


def party_has_hit_points(state: State) -> bool:
    return any(creature.in_party and creature.hp is not None for creature in state.creatures)
