"""The totals that players call hold only the bonuses that they know of."""

import pytest

from gm_console.model.state import Options
from gm_console.rules.classic import attacks, called_rolls
from gm_console.rules.tables import tables_for
from tests.table import Table

ADA = "pc Ada class=fighter hp=20 str=16 dex=13 con=10 int=10 wis=10 cha=10"


@pytest.mark.parametrize(
    ("lines", "to_hit", "damage"),
    [
        (['give ada "longsword +1"'], (3, 3), (3, 3)),
        (['give ada "longsword (+1)"'], (3, 2), (3, 2)),
        (['give ada "shortbow (+1)"', 'give ada "arrows (+2)" 5'], (4, 1), (2, 0)),
        (["give ada longsword", "effect ada luck to_hit=+1"], (3, 3), (2, 2)),
        (["give ada longsword", "effect ada curse to_hit=-1 to_damage=-1 secret"], (1, 2), (1, 2)),
    ],
)
def test_a_total_leaves_out_what_is_secret(lines, to_hit, damage):
    """Each pair is the whole bonus, and the part of it that is in the player's total."""
    state = Table(ADA, "foe Orc hd=1", *lines).campaign.state
    tables, (ada, orc) = tables_for(state.world.overrides), state.creatures
    blow = (tables, Options(calls="totals"), ada, attacks.strikes(tables, ada)[0], orc)
    rolls = called_rolls.roll_to_hit(*blow), called_rolls.roll_for_damage(*blow)
    assert [(roll.bonus, roll.included) for roll in rolls] == [to_hit, damage]
