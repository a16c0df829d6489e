"""Retainers and beasts of burden."""

import pytest

from tests.rules.party import ada, fields, pc
from tests.table import Table

ALLIES = [pc("Tano", role="ally", hp=9, morale=7), "ally Tano hd=2 hp=9 morale=7"]


@pytest.mark.parametrize("ally", ALLIES)
def test_an_ally_rests_with_the_party_checks_morale_and_dies_at_zero(ally):
    table = ada(ally, "damage party 4", "rest = 1 2", "morale party = 8")
    assert fields(table, "role side hp states", "Tano") == ("ally", "party", 7, ["fleeing"])
    table.do("bleed tano")
    assert (table["Tano"]["dies_in"], "Tano would die" in table.refused("turn")) == (7, True)
    table.do("damage tano 7")
    assert fields(table, "status pending", "Tano") == ("dead", [])
    assert "not a dead player character" in table.refused("replace tano Ugo")


def test_a_character_gives_up_its_digit_as_an_ally_and_gets_one_back():
    table = ada("set ada role=ally")
    assert (table["Ada"]["role"], table.state.creatures[0].seat) == ("ally", None)
    table.do("set ada role=character")
    assert table.state.creatures[0].seat == 1


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        ([pc(), "damage ada 20", "set ada role=ally"], "at 0 hit points"),
        ([pc(role="ally", hp=0, max_hp=5)], "at 0 hit points"),
        (["foe Orc hd=1", "set orc role=character"], "is a foe"),
        (["ally Mule hd=2", "set mule role=character"], "only be an ally"),
        (["ally Mule hd=2", "set mule class=fighter"], "monster's numbers"),
        ([pc(), "set ada morale=7"], "no ally"),
    ],
)
def test_what_cannot_be_of_a_role_is_refused(lines, why):
    assert why in Table(*lines[:-1]).refused(lines[-1])
