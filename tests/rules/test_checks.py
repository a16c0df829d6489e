"""Checks, attacks and foes."""

import pytest

from gm_console.public import projection
from tests.rules.party import ada, check, fields, pc
from tests.table import Table

THIEF = {
    "locks": (17, 23, 27, 31, 35, 45, 55, 65, 75, 85, 95, 97, 99, 99),
    "traps": (14, 17, 20, 23, 33, 43, 53, 63, 73, 83, 93, 95, 97, 99),
    "pockets": (23, 27, 30, 37, 40, 43, 53, 63, 73, 83, 93, 105, 115, 125),
    "stealth": (23, 27, 30, 37, 40, 43, 53, 63, 73, 83, 93, 95, 97, 99),
    "climb": (87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 99),
    "hide": (13, 17, 20, 27, 30, 37, 47, 57, 67, 77, 87, 90, 97, 99),
}
THIEF_HEARS = (2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 5)
# Hit dice, and the roll that hits armour class 0.
FOES_HIT = (
    "1/2:19 1-1:19 1:19 1+1:18 2-1:18 2:18 3:17 4:16 5:15 6:14 7:13 7+1:12 9:12 10:11 11:11 13:10 15:9 17:8 19:7 "
    "21:6 21+1:5 30:5"
)
# Hit dice, their experience, and the extra for each star.
WORTH = (
    "1/2:5:1 1-1:5:1 1:10:3 1+1:15:6 2-1:20:9 2:20:9 2+1:35:12 3:50:15 3+1:65:35 4:80:55 4+1:140:75 5:200:150 "
    "5+1:260:200 6:320:250 6+1:380:300 7:440:350 7+1:500:400 8:560:500 9:1000:700 10+1:1000:700 11:1200:800 "
    "12+1:1200:800 13:1500:900 16+1:1500:900"
)


@pytest.mark.parametrize(
    ("line", "success", "epic"),
    [
        ("check ada str = 12", True, False),
        ("check ada str = 13", False, False),
        ("check ada str -2 = 11", False, False),
        ("check ada str +20 = 19", True, False),
        ("check ada str +20 = 20", False, True),
        ("save ada death = 12", True, False),
        ("save ada death = 11", False, False),
        ("save ada death +1 = 11", True, False),
        ("save ada death -9 = 20", False, False),
        ("skill ada locks = 12", True, False),
        ("skill ada locks = 13", False, False),
        ("skill ada locks 10 = 22", True, False),
        ("listen ada = 1", True, False),
        ("search ada doors = 2", False, False),
    ],
)
def test_both_edges_of_each_check(line, success, epic):
    facts = check(ada(), line)
    assert (facts["success"], facts["epic"]) == (success, epic)


def test_wisdom_counts_against_wands_and_spells_alone():
    saves = ("breath", "death", "petrify", "wands", "spells")
    assert [check(ada(wis=16), f"save ada {save}")["target"] for save in saves] == [15, 12, 14, 11, 14]


@pytest.mark.parametrize(("char_class", "lag"), [("thief", 0), ("assassin", 2)])
def test_thief_skills_by_level(char_class, lag):
    for level in range(1 + lag, 16):
        table, column = ada(char_class=char_class, level=level), min(level - lag, 14) - 1
        assert [check(table, f"skill ada {skill}")["target"] for skill in THIEF] == [r[column] for r in THIEF.values()]
        assert check(table, "listen ada")["target"] == THIEF_HEARS[column]


@pytest.mark.parametrize(("char_class", "level"), [("fighter", 9), ("assassin", 2)])
def test_anyone_else_is_5_points_under_a_new_thief(char_class, level):
    table = ada(char_class=char_class, level=level)
    assert [check(table, f"skill ada {skill}")["target"] for skill in THIEF] == [12, 9, 18, 18, 82, 8]


@pytest.mark.parametrize(
    ("race", "faces"), [("human", [1, 1, 1]), ("elf", [2, 1, 2]), ("dwarf", [1, 2, 2]), ("halfling", [1, 1, 2])]
)
def test_searching_and_listening_by_race(race, faces):
    lines = ("search ada doors", "search ada traps", "listen ada")
    assert [check(ada(race=race), line)["target"] for line in lines] == faces


@pytest.mark.parametrize(
    "line",
    ["check ada str", "save ada death", "skill ada hide", "search ada traps", "listen ada", "roll d6", "note ciao"],
)
def test_a_secret_never_reaches_the_players(line):
    assert len(list(projection.entries(ada(line).events))) == 1
    assert list(projection.entries(ada(f"{line} secret").events)) == []


def test_a_hidden_foe_strikes_as_a_nameless_loss():
    table = ada("foe Ombra hp=9 hidden=yes", "alarm agguato 5", "attack ombra ada = 20 4")
    (loss,) = projection.entries(table.events)
    assert (loss.text, loss.dice) == ("Ada takes 4 damage (16/20)", "")
    public = projection.view(table.campaign)
    assert ([member.name for member in public.party], public.foes) == (["Ada"], ())


def test_players_learn_no_number_of_a_foe():
    table = ada("foe Orco hp=9", "attack ada orco dagger = 20 4")
    told = [(entry.text, entry.dice) for entry in projection.entries(table.events)]
    assert told == [("Ada attacks Orco: hit", ""), ("Orco takes 4 damage", "")]


@pytest.mark.parametrize(("weapon", "target", "left"), [("mace", 8, 15), ("shortbow", 11, 17)])
def test_strength_is_for_melee_and_dexterity_for_missiles(weapon, target, left):
    table = ada("foe Orco hd=1 hp=20", f"give ada {weapon}", "give ada dagger", "give ada arrows 2", str=16, dex=8)
    assert (check(table, "attack ada orco = 19 3")["target"], table["Orco"]["hp"]) == (target, left)
    assert len(table["Ada"]["items"]) == 3


def test_a_natural_20_hits_a_natural_1_misses_and_a_hit_does_at_least_1():
    table = ada("foe Orco hp=9 ac=-9", "give ada dagger", "attack ada orco -5 = 20 1", str=3)
    assert table["Orco"]["hp"] == 8
    assert not check(table, "attack ada orco +50 = 1")["success"]


@pytest.mark.parametrize("row", FOES_HIT.split())
def test_a_foe_attacks_by_hit_dice(row):
    dice, needed = row.split(":")
    assert check(ada(f"foe Orco hd={dice}", ac=0), "attack orco ada")["target"] == int(needed)


@pytest.mark.parametrize(
    ("keys", "needed"),
    [
        ("hd=1/2", 14),
        ("hd=1-1", 14),
        ("hp=5", 12),
        ("hd=3+1", 12),
        ("hd=4", 10),
        ("hd=1 save=N1", 8),
        ("hd=9 save=0", 14),
    ],
)
def test_a_foe_saves_as_a_fighter_of_its_hit_dice_unless_told(keys, needed):
    assert check(Table(f"foe Orco {keys}"), "save orco death")["target"] == needed


@pytest.mark.parametrize(("dice", "roll", "hp"), [("2+1", 16, 17), ("1-1", 8, 7), ("1-1", 1, 1), ("1/2", 4, 4)])
def test_a_foes_hit_points(dice, roll, hp):
    assert fields(Table(f"foe Orco hd={dice} = {roll}"), "hp ac", "Orco") == (hp, 9)


@pytest.mark.parametrize("row", WORTH.split())
def test_what_a_foe_is_worth(row):
    dice, plain, extra = row.split(":")
    table = Table(f"foe Orco hd={dice}", f"foe Troll hd={dice}**")
    assert (table["Orco"]["xp"], table["Troll"]["xp"]) == (int(plain), int(plain) + 2 * int(extra))


@pytest.mark.parametrize(
    ("dice", "xp"),
    [("8+1", 620), ("8+1*", 1220), ("17", 2250), ("20+2**", 4250), ("21", 3000), ("21+1*", 5000), ("23*", 6000)],
)
def test_the_greatest_foes_have_their_experience(dice, xp):
    assert ada(f"foe Orco hd={dice} hp=1", "endfight beaten=orco")["Ada"]["xp"] == xp


def test_where_a_table_of_ones_own_has_no_value_the_master_states_it():
    table = ada('tables "{""foe_xp"":{""plain"":{""17"":[]}}}"', "foe Orco hd=17")
    assert "State it" in table.refused("endfight beaten=orco")
    table.do("set orco xp=900", "endfight beaten=orco")
    assert table["Ada"]["xp"] == 900


def test_a_fight_pays_the_living_and_present_once():
    table = ada(pc("Ugo", xp_bonus=10), pc("Rea", absent="yes"), pc("Nix"), "set nix status=dead", "pc Livia")
    table.do("foe Orco count=3 hp=1 xp=25", "damage o1 1", "endfight keep=o2,o3")
    table.do("endfight beaten=o2 keep=o2", "damage o2 1", "endfight")
    assert [creature["xp"] for creature in table.view["creatures"]] == [24, 26, 0, 0, None]


def test_morale_holds_up_to_the_score_on_one_roll_for_all():
    table = Table("foe Orco hp=5 morale=8", "foe Goblin hp=5 morale=7", "morale foes = 8")
    assert [event.facts["success"] for event in table.events] == [True, False]


@pytest.mark.parametrize(
    ("roll", "reaction"),
    [(2, "friendly"), (3, "indifferent"), (5, "indifferent"), (6, "neutral"), (8, "neutral"), (9, "unfriendly"),
     (11, "unfriendly"), (12, "hostile")],
)  # fmt: skip
def test_reactions(roll, reaction):
    assert Table(f"reaction = {roll}").told == [f"Reaction {roll}: {reaction}"]


@pytest.mark.parametrize(("cha", "total"), [(3, 4), (4, 3), (8, 3), (9, 2), (12, 2), (13, 1), (17, 1), (18, 0)])
def test_charisma_on_reactions(cha, total):
    assert ada("reaction ada = 2", cha=cha).events[0].facts["total"] == total
