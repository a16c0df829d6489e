"""Some values reach players whole. A field added to one is public, so it has to be listed here on purpose."""

import pytest

from gm_console.model.creature import Death, Wound
from gm_console.model.gear import Item, Pack, Treasury
from gm_console.model.memorised import Memorised, Prepared
from gm_console.model.monsters import Stats
from gm_console.model.sheets import Classic, Dispari

LISTED = {
    Classic: "class_key level xp scores xp_bonus drained morale regenerate",
    Dispari: "characteristics limits professions",
    Stats: "hd ac routines save morale xp xp_per_hp regenerate undead turned_as hurt_only_by immune speed",
    Pack: "items gold",
    Item: "name kind count damage packed bonus charges",
    Treasury: "haul prices",
    Memorised: "spells rested",
    Prepared: "spell level spent",
    Wound: "id row at where losses",
    Death: "at cause label heir",
}


@pytest.mark.parametrize("value", LISTED)
def test_players_may_see_every_field(value):
    unlisted = set(value.__struct_fields__) - set(LISTED[value].split())
    assert not unlisted, "list it here if players may see it, or leave it out in public/known.py"
