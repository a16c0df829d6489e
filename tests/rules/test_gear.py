"""Magic weapons, ammunition, charges, and telling piles apart."""

import pytest

from tests.rules.party import ada, check, kinds, pc
from tests.table import Table

DUMMY = "foe Palo hd=9 hp=99 ac=9"


def carried(table):
    return [(item.name, item.count, item.bonus, item.charges) for item in table.state.creatures[0].pack.items]


@pytest.mark.parametrize(
    ("weapon", "needed", "damage"),
    [
        ("longsword", 9, 5),
        ('"longsword +1"', 8, 6),
        ("spada lunga +2", 7, 7),
        ('"+1 longsword"', 8, 6),
        ('"longsword -1"', 10, 4),
        ('"longbow +3"', 7, 4),
        ('"Sting +1" kind=weapon damage=1d6', 8, 6),
    ],
)
def test_a_weapons_bonus_adds_to_hit_and_in_melee_to_damage(weapon, needed, damage):
    table = ada(DUMMY, f"give ada {weapon}", "give ada mace", str=13)
    assert (check(table, "attack ada palo = 15 4")["target"], table["Palo"]["hp"]) == (needed, 99 - damage)


def test_a_plain_name_means_the_plain_weapon_if_there_is_one():
    table = ada('give ada "dagger +1"', "give ada dagger", "drop ada dagger")
    assert carried(table) == [("dagger", 1, 1, None)]
    assert "no “dagger +2”, only dagger +1." in table.refused('drop ada "dagger +2"')
    table.do("drop ada dagger")
    assert not carried(table)


def test_a_shot_spends_its_own_ammunition_and_the_last_one_warns():
    table = ada(DUMMY, "give ada shortbow", "give ada sling", "give ada arrows 2", "give ada bolts 2")
    warned = []
    for weapon in ("sling", "shortbow", "shortbow"):
        table.do(f"attack ada palo {weapon} = 1")
        warned.append((table["Ada"]["arrows"], "warning.ammo" in kinds(table)))
    assert (warned, table["Ada"]["bolts"]) == ([(2, False), (1, False), (0, True)], 2)


def test_charges_run_out_one_thing_at_a_time_and_the_empty_thing_stays():
    table = ada("give ada wand 2 kind=pocket charges=2", "give ada potion 2", "use ada potion", "use ada wand")
    assert carried(table) == [("wand", 1, 0, 1), ("wand", 1, 0, 2), ("potion", 1, 0, None)]
    table.do(*["use ada wand"] * 3, "use ada potion")
    assert carried(table) == [("wand", 2, 0, 0)]
    assert "no charges left" in table.refused("use ada wand")
    assert "no “potion”, only wand ×2." in table.refused("use ada potion")


@pytest.mark.parametrize("marks", ["packed", "kind=bulky", "damage=1d12", "charges=3"])
def test_drop_takes_only_what_was_described(marks):
    assert "as described" in ada("give ada mace").refused(f"drop ada mace {marks}")
    (creature,) = ada("give ada mace", f"give ada mace {marks}", f"drop ada mace {marks}").state.creatures
    assert creature.pack == ada("give ada mace").state.creatures[0].pack


@pytest.mark.parametrize("rest", ["packed", "gold charges=1"])
def test_hand_refuses_a_description_of_nothing(rest):
    assert "Name the thing" in ada(pc("Ugo"), gold=5).refused(f"hand ada ugo {rest}")


def test_a_potion_or_scroll_that_the_console_can_use_needs_no_kind():
    table = ada('give ada "potion of healing" 2', 'give ada "scroll of sleep"', "use ada potion", "use ada scroll")
    assert carried(table) == [("potion of healing", 1, 0, None)]
    table.do('give ada "potion of flying" kind=small')
    assert "no “potion”" in table.refused("use ada potion")


@pytest.mark.parametrize("typed", ["8x torches", "8 x torches", "torch x8", "torch (8)", "8 torches"])
def test_a_count_in_a_name_reads_the_same_to_give_and_to_price(typed):
    table = Table("pc Ada class=fighter", f'give ada "{typed}"', f'price "{typed}" cost=1')
    assert table["Ada"]["items"] == [{"name": "torch", "count": 8}]
    assert "torch ×8" in table.told[-1]
