"""Some values reach players whole. A field added to one is public, so it has to be listed here on purpose."""

import pytest

from gm_console.model.creature import Wound
from gm_console.model.gear import Item, Pack
from gm_console.model.money import Account
from gm_console.model.monsters import Stats
from gm_console.model.sheets import Classic, Dispari
from gm_console.model.spells import Memorised, Prepared

LISTED = {
    Classic: "class_key level xp scores xp_bonus drained morale regenerate",
    Dispari: "characteristics limits professions",
    Stats: "hd ac routines save morale xp xp_per_hp regenerate undead turned_as hurt_only_by immune speed"
    " gets_up trained_as",
    Pack: "items copper",
    Account: "banked wage owed",
    # `Item.as_known` takes out what is secret in these.
    Item: "name kind count damage packed bonus charges silver remark known_as worth",
    Memorised: "spells rested",
    Prepared: "spell level spent",
    Wound: "id row at where losses",
}


@pytest.mark.parametrize("value", LISTED)
def test_players_may_see_every_field(value):
    unlisted = set(value.__struct_fields__) - set(LISTED[value].split())
    assert not unlisted, "list it here if players may see it, or leave it out in public/redaction.py"
