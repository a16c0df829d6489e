"""Where hidden foes go when a fight ends."""

import pytest

from gm_console.rules.rooms import is_cleared
from tests.rules.party import ada
from tests.table import Table

KOBOLDS = ["Kobold 1", "Kobold 2"]


def rafters(*lines):
    return ada('describe 1 text="Foes: 2 Kobolds (in the rafters), Orc"', "room 1", "encounter", *lines)


def hidden_by_name(table):
    return {foe.name: foe.hidden for foe in table.state.creatures if foe.is_foe}


def test_hidden_foes_go_back_to_their_room_unheard_and_pay_nothing():
    table = rafters("remove orc", "gold k1 5")
    assert {event.to for event in table.do("endfight")} == {"master"}
    assert hidden_by_name(table) == {}
    assert [foe.name for foe in table.state.rooms[0].waiting] == KOBOLDS
    assert not is_cleared(table.state, table.state.rooms[0])
    assert (table["Ada"]["xp"], table.state.world.treasury.haul) == (ada()["Ada"]["xp"], 0)
    assert {event.to for event in table.do("encounter")} == {"master"}
    assert hidden_by_name(table) == dict.fromkeys(KOBOLDS, True)
    assert table["Kobold 1"]["gold"] == 5


@pytest.mark.parametrize(
    ("line", "hidden"),
    [
        ("encounter", [False, True, False]),
        ("encounter hidden=no", [False, False, False]),
        ("encounter hidden=yes", [True, True, True]),
    ],
)
def test_each_foe_comes_back_as_hidden_as_it_left_unless_the_master_says(line, hidden):
    table = rafters("set k1 hidden=no", "endfight", line)
    assert hidden_by_name(table) == dict(zip([*KOBOLDS, "Orc"], hidden, strict=True))


def test_hidden_foes_stay_in_play_if_kept_or_if_no_room_brought_them():
    table = rafters("foe Spy hd=1 hidden=yes", "endfight keep=k1")
    assert hidden_by_name(table) == {"Kobold 1": True, "Spy": True}
    assert [foe.name for foe in table.state.rooms[0].waiting] == ["Kobold 2", "Orc"]


def test_the_journal_says_which_states_a_foe_loses_by_going_back():
    table = Table('describe 1 name=Den text="Foes: Orc"', "room 1", "encounter", "effect orc asleep 9t", "endfight")
    assert "Orc goes back to room 1. Den, and is no longer asleep" in table.told
