"""Where a blow lands, whom it can hurt, what gets up again, and the arrows that it spends."""

import pytest

from tests.rules.party import ada, fields, kinds, pc, timers
from tests.table import Table

OGRES = "foe Ogre count=3 hd=4 hp=20 damage=1d10"


def test_blows_meant_for_someone_who_drops_are_held_and_roll_nothing():
    table = ada(pc("Sor"), OGRES, hp=5)
    table.do("attack foes ada,sor facing=1,1,1 = 20 7")
    assert (table["Ada"]["hp"], table["Sor"]["hp"], kinds(table).count("held")) == (-2, 20, 2)


def test_the_rest_of_a_routine_is_held_once_its_target_is_helpless():
    table = ada("foe Ghoul hp=9")
    table.do("attack ghoul ada = 20 1 1 4")
    assert table.told[-1] == "Ghoul holds 2 blows: Ada has dropped"


def test_someone_who_was_down_before_is_struck_until_dead():
    table = ada(OGRES, "damage ada 21")
    table.do("attack foes ada = 20 5 20 6")
    assert (fields(table, "hp status"), kinds(table).count("held")) == ((-12, "dead"), 1)


def test_a_breath_reaches_all_who_are_alive():
    table = ada(pc("Sor"), 'foe Hound count=2 hd=3 attacks="breath 3d6"', hp=5)
    table.do("attack foes ada,sor breath = 6 1 1 3 1 1")
    assert (table["Ada"]["hp"], table["Sor"]["hp"]) == (-4, 11)


@pytest.mark.parametrize(
    ("gear", "foe", "hurts"),
    [
        (["axe"], "Wight", False),
        (["silver longsword"], "Wight", True),
        (["spada lunga d'argento"], "Wight", True),
        (["silver longsword"], "Spectre", False),
        (["dagger -1"], "Spectre", True),
        (["longsword (+1)"], "Spectre", True),
        (["shortbow", "arrows"], "Wight", False),
        (["shortbow", "arrows", "silver arrows"], "Wight", True),
        (["shortbow", "arrows +1"], "Spectre", True),
    ],
)
def test_only_the_right_weapon_hurts(gear, foe, hurts):
    table = ada(f"foe {foe} hp=20", *(f'give ada "{thing}"' for thing in gear))
    table.do(f"attack ada {foe} = 20 3")
    assert (table[foe]["hp"] < 20, "unharmed" in kinds(table)) == (hurts, not hurts)


@pytest.mark.parametrize(
    ("keys", "hurts"), [("hd=4+3", False), ("hd=5", True), ("hd=1 hurt_only_by=fire", True), ("hd=1", False)]
)
def test_a_routine_hurts_anything_from_five_dice_or_if_its_maker_needs_as_much(keys, hurts):
    table = ada("foe Spectre hp=20", f'ally Pet {keys} attacks="bite 1d4 + rot"')
    table.do("attack pet spectre = 20 3")
    assert (table["Spectre"]["hp"], "rider" in kinds(table)) == ((17, True) if hurts else (20, False))


@pytest.mark.parametrize("line", ["attack ada wight 1d6 = 20 3", "damage wight 3", "save wight breath damage=3 = 1"])
def test_the_masters_word_always_hurts(line):
    assert ada("foe Wight hp=20", line)["Wight"]["hp"] == 17


@pytest.mark.parametrize(("gear", "hp"), [(["silver dagger"], 17), (["silver dagger", "dagger"], 20)])
def test_a_silver_dagger_is_a_dagger_unless_there_is_a_plain_one(gear, hp):
    table = ada("foe Wight hp=20", *(f'give ada "{thing}"' for thing in gear), "attack ada wight dagger = 20 3")
    assert table["Wight"]["hp"] == hp


def test_silver_arrows_are_kept_for_what_needs_them_unless_named():
    table = ada("foe Orc hp=50", "give ada shortbow", 'give ada "silver arrows" 2', "give ada arrows 2")
    table.do("attack ada orc = 1", 'attack ada orc "silver arrows" = 1')
    assert table["Ada"]["items"][1:] == [{"name": "silver arrows", "count": 1}, {"name": "arrows", "count": 1}]


@pytest.mark.parametrize("victim", ["hd=2 immune=poison", "hd=2 undead=yes"])
@pytest.mark.parametrize("rider", ["poison", "deadly poison"])
def test_the_immune_and_the_undead_make_no_save_against_any_poison(victim, rider):
    table = ada(f"ally Pet {victim} hp=9", f'foe Asp hd=1 attacks="bite 1 + {rider}"', "attack asp pet = 20")
    assert kinds(table) == ["check.attack", "hurt.hp"]


def test_the_shipped_elf_is_not_paralysed_by_a_ghoul():
    table = ada("ally Elf hp=9", "foe Ghoul", "attack ghoul elf claw = 20 1")
    assert fields(table, "race states", "Elf") == ("elf", [])


@pytest.mark.parametrize(("weapon", "needs"), [("sling", 9), ("dagger", 10)])
def test_a_halfling_is_better_with_missiles(weapon, needs):
    table = ada("foe Post hp=9", race="halfling")
    assert table.do(f"attack ada post {weapon} = 2")[0].facts["target"] == needs


def troll(*lines):
    return ada("foe Troll hp=10", "damage troll 15", *lines)


@pytest.mark.parametrize(
    ("lines", "hp", "running"),
    [
        (["round 2"], 0, [("effect", 1)]),
        (["round 2", "damage troll 1"], 0, [("effect", 3)]),
        (["round 2", "damage troll 0"], 0, [("effect", 1)]),
        (["round 5"], 7, []),
        (['clear troll "gets up"'], 1, []),
        (["heal troll 2"], 2, []),
        (["set troll hp=4"], 4, []),
        (["set troll status=up"], 1, []),
        (["round 4", "set troll hp=-5"], 0, [("effect", 3)]),
        (["effect troll acid damage=9", "round 2"], 0, [("effect", 1), ("effect", None)]),
    ],
)
def test_a_troll_lies_at_0_and_gets_up(lines, hp, running):
    table = troll(*lines)
    assert (fields(table, "hp status dies_in", "Troll"), timers(table, "Troll")) == (
        (hp, "up" if hp else "unconscious", None),
        running,
    )


@pytest.mark.parametrize(
    "lines",
    [
        ["finish troll"],
        ["give ada oil", "attack ada troll oil = 20 1"],
        ["save troll death kills = 1"],
        ["set troll gets_up=no"],
    ],
)
def test_what_keeps_a_troll_down(lines):
    assert troll(*lines)["Troll"]["status"] == "dead"


def test_nobody_with_a_class_gets_up():
    assert "no monster" in ada().refused("set ada gets_up=3r")
    assert "no class" in ada().refused('foe "Morgrim (MU 5): AC 9, hp 14" gets_up=3r')


def test_a_skip_in_which_something_gets_up_without_end_is_refused():
    assert "End what drains it" in ada("foe Thing hd=1 gets_up=1r", "bleed thing").refused("wait 1y")


def test_a_group_leaves_out_the_charmed_and_a_name_does_not():
    table = ada(OGRES, "effect o1 charmed")
    assert [event.who[0][1] for event in table.do("attack foes ada = 1 1")] == ["Ogre 2", "Ogre 3"]
    assert [event.who[0][1] for event in table.do("attack o1 ada = 1")] == ["Ogre 1"]


def out_of_arrows(*lines):
    return ada(pc("Ugo"), "foe Post hp=99", "give party shortbow", "give ada arrows", "attack ada post = 1", *lines)


def test_the_last_arrow_leaves_an_empty_pile_that_stops_the_next_shot():
    table = out_of_arrows()
    assert table["Ada"]["items"][-1] == {"name": "arrows", "count": 0}
    assert "out of arrows" in table.refused("attack ada post")
    assert [event.who[0][1] for event in table.do("attack party post = 1")] == ["Ugo"]


@pytest.mark.parametrize("line", ["give ada arrows 2", 'give ada "silver arrows" 2', "drop ada arrows"])
def test_more_arrows_or_dropping_the_pile_allow_a_shot(line):
    table = out_of_arrows(line)
    assert all(item["count"] for item in table["Ada"]["items"])
    assert table.accepts("attack ada post = 1")


def test_an_empty_pile_is_not_handed_over_and_only_a_shot_makes_one():
    table = out_of_arrows("hand ada ugo")
    assert table["Ada"]["items"] == [{"name": "arrows", "count": 0}]
    assert "0 of" in table.refused("hand ada ugo arrows")
    table.do("give ugo arrows", "drop ugo arrows")
    assert table["Ugo"]["items"] == [{"name": "shortbow", "count": 2}]


@pytest.mark.parametrize(
    ("line", "after"),
    [
        ("kills", ("dead", [], 20)),
        ("kills lasts=2", ("up", ["poisoned"], 20)),
        ("hurts damage=2d6 = 7", ("up", [], 13)),
        ("paralyses lasts=2t", ("up", ["paralysed"], 20)),
    ],
)
def test_a_venom_takes_the_place_of_its_mark(line, after):
    table = ada("effect ada poisoned", f"venom ada {line}")
    assert fields(table, "status states hp") == after
    assert not table.accepts("venom ada kills")


def test_a_venom_is_as_secret_as_its_mark():
    table = ada("effect ada poisoned secret", "venom ada weakens to_hit=-2")
    assert [timer.secret for timer in table.state.creatures[0].timers] == [True]


def test_a_foe_with_a_class_attacks_and_saves_as_that_class_and_keeps_its_spells():
    table = ada('foe "Morgrim (MU 5): AC 9, hp 14"', 'prepare morgrim "sleep, web"', "spell morgrim web ada = 2")
    assert table.do("attack morgrim ada = 1")[0].facts["target"] == 9
    assert table.do("save morgrim spells = 1")[0].facts["target"] == 14
    for again in ("foe Morgrim", 'foe "Morgrim (MU 5): AC 9, hp 14"'):
        table.do("endfight", again)
        assert table["Morgrim"]["spells"] == ["sleep", "web"]


def test_a_stat_line_may_list_its_spells():
    assert ada('foe "Morgrim (MU 5): AC 9, hp 14; Spells: sleep, web"')["Morgrim"]["spells"] == ["sleep", "web"]


@pytest.mark.parametrize("wound", ["2 50", "11", "5 2"])
def test_nobody_is_said_to_come_round_whom_the_wound_kills_or_puts_out(wound):
    table = ada("damage ada 21", f"rise ada = 18 {wound}")
    assert table["Ada"]["status"] != "up"
    assert not {"wakes", "collapses"} & set(kinds(table))


def test_a_skip_with_deaths_goes_through_them_and_stops_for_an_alarm():
    table = ada("bleed ada", "alarm guards 40")
    assert "“deaths”" in table.refused("wait 1t")
    table.do("wait 1t deaths")
    assert (table["Ada"]["status"], table.view["clock"]) == ("dead", 40)


def test_a_lone_name_counts_as_1_among_allies_too():
    table = ada("ally Rex hd=2 hp=9", "ally Rex hd=2 hp=9", "damage rex1-2 3")
    assert (table["Rex"]["hp"], table["Rex 2"]["hp"]) == (6, 6)


def test_an_ally_that_gets_up_with_all_its_hit_points_keeps_no_time_rested():
    table = Table("ally Imp hd=1 hp=1 gets_up=2r", "damage imp 1", "round", "round")
    assert [(imp.hp, imp.rested) for imp in table.state.creatures] == [(1, 0)]
