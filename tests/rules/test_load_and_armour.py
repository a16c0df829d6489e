"""Load, speed and armour class."""

import pytest

from gm_console.rules.classic.armour_and_load import standing_armour_class
from gm_console.rules.tables import tables_for
from tests.rules.party import KIT, ada, check, fields

SPEEDS = {"none": 36} | dict.fromkeys(("padded", "leather", "studded", "scale", "chain"), 27)
SPEEDS |= dict.fromkeys(("banded", "splint", "plate"), 18)
SHIELD, LARGE, NORMAL = "set ada shield=yes", "give ada longbow", "give ada mace"


@pytest.mark.parametrize(("armour", "metres"), SPEEDS.items())
def test_speed_by_armour_and_half_when_encumbered(armour, metres):
    assert fields(ada(armour=armour), "speed_turn speed_round") == (metres, metres / 3)
    assert fields(ada(armour=armour, gold=301), "speed_turn speed_round") == (metres / 2, metres / 6)


@pytest.mark.parametrize(
    ("full", "one_more", "words"),
    [
        ("give ada dagger 2", "give ada sling", "one small weapon too many"),
        ("give ada arrows 20", "give ada bolts 3", "3 pieces of ammunition too many"),
        ("give ada tent 2", "give ada mace packed", "one bulky thing too many"),
        ("give ada torch 10", "give ada vial", "one small thing too many"),
        ("gold ada 300", "gold ada 1", "1 gp too much"),
    ],
)
def test_each_limit_at_its_edge(full, one_more, words):
    table = ada(full, "give ada gems 1000")
    assert not table["Ada"]["encumbered"]
    table.do(one_more)
    assert (table["Ada"]["encumbered"], table.told[-1]) == (True, f"Ada is encumbered: {words}")


@pytest.mark.parametrize("large", range(3))
@pytest.mark.parametrize("normal", range(4))
@pytest.mark.parametrize("shield", range(2))
def test_weapons_and_shield_fit_one_of_three_pairs(large, normal, shield):
    fits = any(large <= a and normal <= b and shield <= c for a, b, c in ((1, 1, 0), (0, 1, 1), (0, 2, 0)))
    assert ada(*[LARGE] * large, *[NORMAL] * normal, *[SHIELD] * shield)["Ada"]["encumbered"] != fits


@pytest.mark.parametrize(
    ("kind", "damage", "names"),
    [
        ("small-weapon", "1d4", "dagger,silver dagger,dart,sling"),
        ("weapon", "1d4", "club,light hammer"),
        ("weapon", "1d6", "hand axe,flail,mace,light pick,spear,short sword,javelin,shortbow,light crossbow"),
        ("weapon", "1d8", "longsword,scimitar,bastard sword"),
        ("large-weapon", "1d6", "war hammer,morningstar,quarterstaff,trident"),
        ("large-weapon", "1d8", "battle axe,heavy flail,heavy pick,longbow,heavy crossbow"),
        ("large-weapon", "1d10", "pole arm,two-handed sword"),
        ("ammo", None, "arrows,bolts"),
        ("bulky", None, "tent,shovel,crowbar,rope"),
        ("small", None, "torch,rations,book,waterskin,vial"),
        ("pocket", None, "magic powder,gems"),
    ],
)
def test_known_items(kind, damage, names):
    (creature,) = ada(*(f"give ada {name}" for name in names.split(","))).state.creatures
    assert [(item.kind, item.damage) for item in creature.pack.items] == [(kind, damage)] * len(names.split(","))


def test_the_cost_of_being_encumbered_is_an_option():
    table = ada(gold=301)
    assert check(table, "check ada str")["target"] == 8
    table.do("option encumbered_speed=25 encumbered_checks=-1")
    assert (check(table, "check ada str")["target"], table["Ada"]["speed_turn"]) == (11, 9)


@pytest.mark.parametrize(("said", "gold", "is_so"), [("yes", 0, True), ("no", 999, False), ("auto", 999, True)])
def test_the_master_may_say_who_is_encumbered(said, gold, is_so):
    assert ada("set ada encumbered=no", f"set ada encumbered={said}", gold=gold)["Ada"]["encumbered"] is is_so


def test_armour_class_descends_and_ignores_the_helmet():
    assert ada(**KIT, dex=16, ac_bonus=1)["Ada"]["ac"] == 1
    assert ada(helmet="yes")["Ada"]["ac"] == 9


def test_a_paper_armour_class_sets_the_bonus():
    table = ada(**KIT, dex=16, ac=0)
    assert (table["Ada"]["ac"], table.state.creatures[0].ac_bonus) == (0, 2)


@pytest.mark.parametrize("line", ["effect ada bound", "effect ada legato", "effect ada svenuto", "damage ada 20"])
@pytest.mark.parametrize(("dex", "ac"), [(18, 5), (5, 7)])
def test_the_helpless_lose_shield_and_dex_bonus_but_keep_a_penalty(line, dex, ac):
    assert ada(line, **KIT, dex=dex)["Ada"]["ac"] == ac


def test_armour_damage_adds_up_to_no_worse_than_none():
    table = ada(armour="studded")
    assert [table.do("wound ada 9") and table["Ada"]["ac"] for _ in range(3)] == [8, 9, 9]


@pytest.mark.parametrize(("line", "ac"), [("rest 1w", 6), ("repair ada", 5), ("set ada armour=plate", 3)])
def test_armour_damage_lasts_until_repaired_or_replaced(line, ac):
    assert ada("wound ada 9", "staunch ada", line, armour="chain")["Ada"]["ac"] == ac


def test_destroyed_armour_is_gone_with_its_weight():
    assert fields(ada("wound ada 3", armour="plate"), "armour ac speed_turn") == ("none", 9, 36)


def test_the_standing_armour_class_ignores_effects_and_being_bound():
    table = ada("set ada armour=chain shield=yes dex=13", "effect ada bound", "effect ada cursed to_ac=-2")
    assert table["Ada"]["ac"] == 7
    assert standing_armour_class(tables_for(), table.state.creatures[0]) == 3
