"""Which games a campaign plays, and whether it counts money, judging by its sheets. With none yet, it plays both."""

from gm_console.model.money import Account
from gm_console.model.state import State
from gm_console.rules.tables import Tables


def plays_classic(state: State) -> bool:
    """Returns False only if the party has a Dispari sheet, and none of its members has hit points."""
    return party_has_hit_points(state) or not any(c.in_party and c.dispari for c in state.creatures)


def plays_dispari(state: State) -> bool:
    """Returns False only if a member of the party has hit points, and no creature in play has a Dispari sheet."""
    return not party_has_hit_points(state) or any(creature.dispari for creature in state.creatures)


def party_has_hit_points(state: State) -> bool:
    return any(creature.in_party and creature.hp is not None for creature in state.creatures)


def keeps_money(tables: Tables, state: State) -> bool:
    """Returns False for a table that keeps its money on paper: it has no purse, bank, wage, haul or price anywhere."""
    world = state.world
    shared = (world.stash.copper, world.treasury.haul, world.treasury.prices, world.price_list, tables.prices)
    return any(shared) or any(creature.pack.copper or creature.account != Account() for creature in state.creatures)


def offers_starting_gold(tables: Tables, state: State) -> bool:
    """Returns True if the table keeps money here, or is making its first characters, before any time has passed."""
    has_begun = state.world.clock and any(creature.is_character for creature in state.creatures)
    return not has_begun or keeps_money(tables, state)
