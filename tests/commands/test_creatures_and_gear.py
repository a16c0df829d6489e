"""What the verbs for sheets, foes and gear promise beyond the rules."""

import pytest

from tests.rules.party import ada, fields, pc
from tests.table import Table

FILED = "monster Goblin hd=1-1 hp=3 ac=6 morale=7"


def names(table):
    return [creature.name for creature in table.state.creatures]


def items(table, name):
    return {item["name"]: item["count"] for item in table[name]["items"]}


def test_what_does_not_apply_is_null():
    table = Table("pc Livia", "foe Bravo", "foe Ombro hp=5")
    classic = "class level str armour shield helmet speed_turn encumbered bandages dies_in"
    assert {value for name in names(table) for value in fields(table, classic, name)} == {None}
    assert [fields(table, "hp ac pf pp ps", name) for name in names(table)] == [
        *[(None, None, 0, 0, 0)] * 2,
        (5, 9, None, 0, 0),
    ]


@pytest.mark.parametrize(
    ("keys", "hp"), [({"hp": 7}, (7, 7)), ({"hp": 7, "max_hp": 9}, (7, 9)), ({"hp": "7/9"}, (7, 9))]
)
def test_given_hit_points_roll_no_hit_dice(keys, hp):
    table = ada(level=5, **keys)
    assert (fields(table, "hp max_hp"), table.events[0].rolls) == (hp, ())


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("pc Ugo class=thief str=9", "all six"),
        ("pc Ugo hp=5", "needs a class"),
        ("foe Ombro ac=5", "needs hit dice"),
        ("set ada hp=21", "over the maximum"),
        ("set ada hd=2", "no monster"),
        ("give ada idolo", "Add kind="),
        ("drop ada torch 3", "2 of “torch”, not 3"),
        ("gold ada -6", "5 gp, not 6"),
        ("gold ada 1000000000", "Numbers go up to"),
        ("hand ada stash gold 6", "5 gp, not 6"),
        ("hand stash ada", "nothing to hand"),
        ("repair ada", "no damaged armour"),
        ("replace ada Ugo", "not a dead"),
    ],
)
def test_refusals(line, words):
    assert words in ada("give ada torch 2", gold=5).refused(line)


def test_a_classic_sheet_given_later_becomes_the_body():
    table = Table("pc Ada", "foe Ombro", "damage ada,ombro 3", "set ada class=thief hp=6", "set ombro hd=1 = 4")
    assert [fields(table, "hp pf", name) for name in names(table)] == [(6, None), (4, None)]


def test_foes_are_numbered_on_from_the_highest_and_never_shift():
    table = Table("foe Ombro hp=5", "foe Ombro count=2", "remove o2", "foe Ombro")
    assert names(table) == ["Ombro", "Ombro 3", "Ombro 4"]


@pytest.mark.parametrize(
    ("line", "sheet"),
    [
        ("foe goblin", ("1-1", 3, 6, 7)),
        ("foe goblin hp=5", ("1-1", 5, 6, 7)),
        ("foe goblin hd=2 = 11", ("2", 11, 6, 7)),
        ("foe goblin ac=4 dispari=1/2/1/1", ("1-1", 3, 4, 7)),
        ('foe "Goblin: AC 2, HD 4, hp 20"', ("4", 20, 2, None)),
    ],
)
def test_keys_are_laid_over_a_filed_monster_and_never_change_it(line, sheet):
    table = Table(FILED, line)
    assert fields(table, "hd hp ac morale", "Goblin") == sheet
    assert table.state.bestiary == Table(FILED).state.bestiary


def test_a_foe_made_in_passing_is_remembered_until_another_of_its_name():
    table = Table("foe Ombro hd=3 ac=4", "foe Ombro", "foe Ombro hp=5", "foe Ombro")
    assert [fields(table, "hd ac", name) for name in names(table)] == [("3", 4), ("3", 4), ("1", 9), ("1", 9)]


def test_the_dead_hand_over_all_they_carried():
    table = ada(pc("Ugo", gold=1), "give ada torch 2", "give ugo torch", "set ada status=dead", "hand ada ugo", gold=5)
    assert [(items(table, name), table[name]["gold"]) for name in names(table)] == [({}, 0), ({"torch": 3}, 6)]
    assert "is dead" in table.refused("hand ugo ada")


def test_nobody_carries_the_stash():
    table = ada("give stash arrows 50", "hand stash ada arrows 20")
    assert (items(table, "Ada"), table["Ada"]["encumbered"]) == ({"arrows": 20}, False)


def test_clear_ends_every_match_and_without_a_name_only_alarms():
    table = ada("effect ada veleno", "effect ada Veleno 5", "effect ada luce", "alarm luce 5", "clear ada veleno")
    table.do("clear luce")
    assert ([timer["label"] for timer in table["Ada"]["timers"]], table.view["timers"]) == (["luce"], [])


def test_a_creature_holds_100_timers():
    assert "100 timers" in ada(*["effect ada luce"] * 100).refused("bleed ada")
