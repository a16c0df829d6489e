"""Routines and their riders, breath and gaze, regeneration, drain and turning."""

import pytest

from gm_console.rules.classic.attacks import spread_attackers
from tests.rules.party import ada, fields, kinds, pc, timers
from tests.table import Table


def beast(attacks, *lines, **keys):
    """It hits Ada on 10."""
    return ada(f'foe Beast hd=1 hp=21 attacks="{attacks}"', *lines, **keys)


@pytest.mark.parametrize(
    ("named", "dice", "hp"),
    [
        ("", "10 1 10 2 10 4", 13),
        ("claw", "10 3", 17),
        ("morso", "10 6", 14),
        ("tail", "10 8 10 2", 10),
        ("sting", "10 2", 18),
        ("2d4", "10 7", 13),
    ],
)
def test_a_routine_is_made_whole_unless_one_attack_is_named(named, dice, hp):
    table = beast("2 claw 1d3, bite 1d6 or tail 1d8, sting 1d2", f"attack beast ada {named} = {dice}")
    assert table["Ada"]["hp"] == hp


def test_bare_dice_bring_no_rider_and_an_attack_with_no_dice_no_damage():
    assert fields(beast("touch + paralysis", "attack beast ada 1d4 = 10 2"), "hp states") == (18, [])
    assert fields(beast("touch + paralysis", "attack beast ada = 10 1 4"), "hp states") == (20, ["paralysed"])


@pytest.mark.parametrize(
    ("rider", "dice", "status", "states", "running"),
    [
        ("paralysis", "13 5", "up", ["paralysed"], [("effect", 300)]),
        ("paralysis", "14", "up", [], []),
        ("paralysis (1d6r; +2)", "11 4", "up", ["paralysed"], [("effect", 4)]),
        ("paralysis (1d6r; +2)", "12", "up", [], []),
        ("poison", "11", "up", ["poisoned"], [("effect", None)]),
        ("deadly poison", "11", "dead", [], []),
        ("deadly poison (1d4t)", "11 2", "up", ["poisoned"], [("effect", 120)]),
        ("petrification", "13", "up", ["petrified"], [("effect", None)]),
        ("drain", "", "dead", [], []),
    ],
)
def test_each_rider(rider, dice, status, states, running):
    table = beast(f"bite 1 + {rider}", f"attack beast ada = 10 {dice}")
    assert (*fields(table, "status states"), timers(table)) == (status, states, running)


def test_no_save_for_the_dead_the_immune_or_who_has_the_state_but_always_against_deadly_poison():
    def saves(table):
        return kinds(table).count("check.save")

    assert saves(beast("bite 40 + paralysis", "attack beast ada = 10")) == 0
    assert saves(beast("bite 1 + paralysis (not elves)", "attack beast ada = 10", race="elf")) == 0
    assert saves(beast("bite 1 + poison", "effect ada poisoned", "attack beast ada = 10")) == 0
    assert saves(beast("bite 1 + deadly poison (1t)", "effect ada poisoned", "attack beast ada = 10 20")) == 1


def test_any_other_rider_is_named_to_the_master():
    table = beast("bite 1 + mange", "attack beast ada = 10")
    assert (table.told[-1], table.events[-1].to) == ("Beast hits Ada with: mange", "master")


def test_attacks_meant_for_one_who_dropped_go_round_to_the_next_and_then_are_not_made():
    table = Table(pc(hp=3), pc("Ugo", hp=3), 'foe Beast count=2 hd=1 hp=5 attacks="2 claw 3"')
    table.do("attack foes ugo,ada = 10 2 10")
    assert [event.who[1][1] for event in table.events if event.kind == "check.attack"] == ["Ugo", "Ada", "Ada"]


def test_one_who_was_paralysed_before_the_command_has_not_dropped():
    assert beast("2 claw 1", "effect ada paralysed", "attack beast ada = 10 10")["Ada"]["hp"] == 18


def test_facing_says_who_attacks_whom_and_is_remembered():
    table = Table(pc(), pc("Ugo"), pc("Lia"), "foe Beast count=3 hd=1 hp=5 damage=1")
    table.do("attack b1-2 party facing=3,3 = 10 10")
    assert [table[name]["hp"] for name in ("Ada", "Ugo", "Lia")] == [20, 20, 18]
    assert spread_attackers(table.state.creatures[3:], table.state.creatures[:3]) == [2, 2, 0]
    assert "one for each" in table.refused("attack foes party facing=1,4,1")


def test_a_breath_is_a_save_for_half_and_a_dragons_is_its_hit_points():
    table = beast("bite 1d6 or breath", pc("Ugo", hp=30), "damage beast 4", "attack beast party breath = 15 14")
    assert (table["Ada"]["hp"], table["Ugo"]["hp"]) == (12, 13)
    assert beast("breath 3d6", "attack beast ada soffio = 9 15")["Ada"]["hp"] == 16


def test_a_gaze_is_its_rider_on_every_target():
    table = beast("bite 1d6 or gaze + petrification", pc("Ugo"), "attack beast party gaze = 13 2")
    assert [fields(table, "hp states", name) for name in ("Ada", "Ugo")] == [(20, ["petrified"])] * 2


def test_the_fleeing_are_left_out_of_a_group_of_attackers_and_the_fight_ends_flight():
    table = ada(
        "foe Beast count=2 hd=1 hp=5 damage=1 morale=7", "morale b1 = 8", "morale b1 = 8", "attack foes ada = 10"
    )
    assert (timers(table, "Beast 1"), table["Ada"]["hp"]) == ([("effect", None)], 19)
    table.do("attack b1 ada = 10", "effect ada fleeing", "endfight")
    assert fields(table, "hp states") == (18, [])


def test_the_end_of_a_fight_keeps_a_living_hidden_foe_unless_it_is_beaten():
    table = ada("foe Shade count=3 hd=1 hp=5 xp=10 hidden=yes", "damage s1 5", "endfight beaten=s2")
    assert ([creature.name for creature in table.state.creatures], table["Ada"]["xp"]) == (["Ada", "Shade 3"], 10)


def test_regeneration_is_netted_with_losses_and_treats_no_wound():
    table = Table("foe Beast hd=5 hp=30 regenerate=3", "damage beast 20", "bleed beast", "round 2")
    assert (table["Beast"]["hp"], timers(table, "Beast")) == (14, [("bleeding", None)])
    table.do("effect beast acid 3 damage=6")
    assert table["Beast"]["dies_in"] is None
    table.do("effect beast fire 9 damage=1")
    assert table["Beast"]["dies_in"] == 3
    table.do("clear beast effect", "turn")
    assert table["Beast"]["hp"] == 30


def test_the_dead_do_not_regenerate_and_a_character_who_does_comes_round():
    assert Table("foe Beast hd=5 hp=3 regenerate=3", "damage beast 3", "round")["Beast"]["hp"] == 0
    assert fields(ada("set ada regenerate=2", "damage ada 23", "round 2"), "hp status pending") == (1, "up", [])


def test_drained_levels_come_back_last_first_with_no_roll():
    table = ada("damage ada 2", "leveldown ada 2", level=4, hp=33)
    assert fields(table, "level xp hp max_hp") == (2, 2035, 17, 17)
    table.do("xp ada 20000")
    assert [(table.do("levelup ada")[0].rolls, table["Ada"]["max_hp"]) for _ in range(2)] == [((), 25), ((), 33)]
    table.do("levelup ada = 5")
    assert table["Ada"]["max_hp"] == 38


@pytest.mark.parametrize(
    ("cleric", "foe", "dice", "status", "states"),
    [
        ("cleric 1", "hd=1 undead=yes", "7 2", "up", ["fleeing"]),
        ("cleric 1", "hd=1 undead=yes", "6", "up", []),
        ("cleric 1", "hd=3+1 undead=yes", "11 2", "up", ["fleeing"]),
        ("cleric 1", "hd=1 undead=4", "", "up", []),
        ("cleric 4", "hd=1/2 undead=yes", "2", "up", ["fleeing"]),
        ("cleric 6", "hd=1 undead=yes", "2", "dead", []),
        ("cleric 20", "hd=30 undead=yes", "2", "up", ["fleeing"]),
        ("paladin 3", "hd=2 undead=yes", "9 2", "up", ["fleeing"]),
    ],
)
def test_the_turning_table(cleric, foe, dice, status, states):
    name, level = cleric.split()
    table = Table(pc("Ada", name, level=level), f"foe Bones hp=5 {foe}", f"repel ada bones {dice and '= ' + dice}")
    assert fields(table, "status states", "Bones") == (status, states)


def test_turning_takes_the_fewest_dice_first_and_leaves_out_the_living_and_the_fleeing():
    table = Table(
        pc("Ada", "cleric", level=5), "foe Big hd=3 hp=5 undead=yes", "foe Small count=3 hd=2 hp=5 undead=yes"
    )
    table.do("foe Rat hd=1 hp=1", "effect s1 fleeing", "repel ada foes = 3 6")
    assert [table[name]["states"] for name in ("Big", "Small 2", "Small 3", "Rat")] == [
        [],
        ["fleeing"],
        ["fleeing"],
        [],
    ]
    assert "not undead" in table.refused("repel ada rat")
    table.do(pc("Ugo", "paladin", level=2))
    assert "cannot turn" in table.refused("repel ugo big")


@pytest.mark.parametrize("named", ["", "horn"])
def test_a_monster_with_no_such_attack_names_those_that_it_has(named):
    assert (
        beast("breath 3d6").refused(f"attack beast ada {named}") == "Name an attack of Beast, or give its dice: breath."
    )
