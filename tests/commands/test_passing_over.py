"""After a correction, a later command loses only those whom it no longer fits."""

import pytest

from tests.rules.party import ada, kinds, pc

START = (pc("Ugo"), pc("Sor"), "foe Bruto count=3 hd=1 hp=5 damage=1d6", "round")
DICE = "= 20 4 20 5 20 6"


def party_hp(table):
    return [table[name]["hp"] for name in ("Ada", "Ugo", "Sor")]


@pytest.mark.parametrize("attack", ["b1,b2,b3 ada,ugo,sor facing=1,2,3", "b1-3 ada,ugo,sor", "foes party"])
def test_the_other_attackers_keep_their_targets_and_their_dice(attack):
    table = ada(*START, f"attack {attack} {DICE}", "insert 2 damage b1 9")
    assert party_hp(table) == [20, 15, 14]
    assert table.told[-1].endswith("now leaves out: Bruto 1")
    table.do("amend 1")
    assert party_hp(table) == [16, 15, 14]


@pytest.mark.parametrize("attack", ["b1,b2,b3 ada,ugo,sor facing=1,2,3", "foes party"])
def test_an_attacker_whose_target_is_lost_attacks_nobody_else(attack):
    table = ada(*START, f"attack {attack} {DICE}", "insert 2 set ugo status=dead")
    assert party_hp(table) == [16, 20, 14]
    assert table.told[-1].endswith("now leaves out: Bruto 2, Ugo")


def test_one_who_is_no_longer_there_is_named_too_and_only_once():
    table = ada("round", pc("Ugo"), "damage ada,ugo 3", "amend 2")
    assert (table["Ada"]["hp"], table.told[-1]) == (17, "“damage ada,ugo 3” now leaves out: Ugo")
    table.do("insert 4 note earlier")
    assert kinds(table).count("warning.passed_over") == 1


def test_with_nobody_left_the_command_no_longer_works():
    table = ada(*START, "damage b1,b2 1")
    assert "no longer works" in table.refused("insert 2 damage foes 9")


def test_a_command_that_is_typed_now_still_refuses_a_name_that_does_not_fit():
    assert "Bruto 1 is dead" in ada(*START, "damage b1 9").refused("damage b1,b2 1")


@pytest.mark.parametrize(
    "line", ["pay ada,ugo 10", "pay party 10", "give party rope cost=10", "bank ada,ugo 10", "gold party -10"]
)
def test_one_who_can_no_longer_pay_is_left_out_though_at_first_all_must_pay(line):
    table = ada(pc("Ugo"), "gold party 50", line, "insert 1 gold ugo -45")
    assert (table["Ada"]["gold"], table["Ugo"]["gold"]) == (40, 5)
    assert table.told[-1].endswith("now leaves out: Ugo")
    assert "Ugo" in table.refused(line)
