"""Making a character, the twelve classes, and the next character. The numbers here are typed apart from the TOML."""

from collections import Counter
from random import Random

import icepool
import pytest

from gm_console.dice.rolls import Rolls
from gm_console.rules.classic.ability_scores import roll_scores
from gm_console.rules.classic.levels import hit_points_of_level
from gm_console.rules.scene import Scene
from gm_console.rules.tables import tables_for
from tests.rules.party import ABILITIES, ada, check, fields, kinds, pc
from tests.table import Table

# Italian name, hit die, last die, then, top level, saves as, attacks as, heaviest armour, shield, minimum scores.
CLASSES = {
    "cleric": ("chierico", 8, 9, 1, 20, "cleric", "cleric", "plate", True, {}),
    "druid": ("druido", 8, 14, 0, 14, "cleric", "cleric", "studded", True, {"wis": 12, "cha": 15}),
    "elf": ("elfo", 8, 9, 2, 10, "elf", "fighter", "plate", True, {"int": 9}),
    "halfling": ("halfling", 8, 8, 0, 8, "dwarf", "fighter", "plate", True, {"dex": 9, "con": 9}),
    "ranger": ("ramingo", 8, 9, 2, 20, "fighter", "fighter", "plate", True, {"int": 12, "wis": 12, "con": 15}),
    "fighter": ("guerriero", 10, 9, 2, 20, "fighter", "fighter", "plate", True, {}),
    "dwarf": ("nano", 10, 9, 3, 12, "dwarf", "fighter", "plate", True, {"con": 9}),
    "paladin": (
        "paladino", 10, 9, 3, 20, "fighter", "fighter", "plate", True, {"str": 12, "int": 9, "wis": 13, "cha": 17},
    ),
    "assassin": ("assassino", 6, 15, 0, 15, "thief", "cleric", "studded", True, {"str": 12, "dex": 12, "int": 12}),
    "thief": ("ladro", 6, 9, 2, 20, "thief", "cleric", "studded", False, {}),
    "magic-user": ("mago", 4, 9, 1, 20, "magic-user", "magic-user", "none", False, {}),
    "illusionist": ("illusionista", 4, 9, 1, 20, "magic-user", "magic-user", "none", False, {"int": 15, "dex": 16}),
}  # fmt: skip
# For levels 2 and up, then what each later level adds.
EXPERIENCE = {
    "cleric": ("1565 3125 6251 12501 25001 50001 100001 200001", 100000),
    "fighter": ("2035 4065 8125 16251 32501 65001 120001 240001", 120000),
    "thief": ("1251 2501 5001 10001 20001 40001 80001 160001", 120000),
    "magic-user": ("2501 5001 10001 20001 40001 80001 160001 310001", 150000),
    "dwarf": ("2187 4375 8751 17501 35001 70001 140001 280001 400001 540001 660001", 0),
    "elf": ("4065 8125 16251 32501 65001 130001 200001 400001 600001", 0),
    "halfling": ("2035 4065 8125 16251 32501 65001 130001", 0),
    "assassin": ("1501 3001 6001 12001 24001 48001 96001 192001 332001 472001 612001 762001 902001 1042001", 0),
    "paladin": ("2735 5465 11025 20251 42501 90001 170001 340001", 220000),
    "ranger": ("2235 4465 8925 17851 35701 71401 135001 255001", 120000),
    "druid": ("2065 4125 7751 12501 20001 40001 60001 90001 150001 200001 300001 750001 1500001", 0),
    "illusionist": ("2251 4501 9001 18001 36001 80001 160001 310001 450001 600001 750001", 100000),
}
# The last level of each band, and its five numbers.
SAVES = {
    "cleric": {4: "16 11 14 12 15", 8: "14 9 12 10 12", 12: "12 7 10 8 9", 16: "8 3 8 4 6", 20: "6 2 6 4 5"},
    "fighter": {
        3: "15 12 14 13 16", 6: "13 10 12 11 14", 9: "9 8 10 9 12", 12: "7 6 8 7 10", 15: "5 4 6 5 8",
        18: "4 4 5 4 7", 20: "4 3 4 3 6",
    },
    "dwarf": {3: "13 8 10 9 12", 6: "10 6 8 7 10", 9: "7 4 6 5 8", 12: "4 2 4 3 6"},
    "elf": {3: "15 12 13 13 15", 6: "13 10 11 11 13", 9: "9 8 9 9 11", 10: "7 6 7 7 9"},
    "magic-user": {5: "16 13 13 13 14", 10: "14 11 11 11 12", 15: "12 9 9 9 8", 18: "8 7 6 5 6", 20: "7 6 5 4 4"},
    "thief": {4: "16 14 13 15 14", 8: "14 12 11 13 12", 12: "12 10 9 11 10", 16: "10 8 7 9 8", 20: "8 6 5 7 6"},
}  # fmt: skip
# The levels from which armour class 0 is hit on 19, 18, 17...
ATTACKS = {
    "fighter": (1, 3, 4, 5, 6, 7, 9, 10, 12, 13, 14, 15, 16, 17, 18, 19),
    "cleric": (1, 4, 6, 9, 11, 12, 13, 15, 17, 19),
    "magic-user": (1, 4, 8, 11, 13, 14, 16, 19),
}
ARMOUR = {
    "none": 9,
    "padded": 8,
    "leather": 8,
    "studded": 7,
    "scale": 6,
    "chain": 5,
    "banded": 4,
    "splint": 4,
    "plate": 3,
}
MODIFIERS = dict(zip(range(3, 20), (-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 4), strict=True))

every_class = pytest.mark.parametrize("char_class", CLASSES)


@every_class
def test_hit_points_at_every_level(char_class):
    italian, die, last_die, then, top, *_ = CLASSES[char_class]
    for level in range(1, top + 1):
        dice = min(level, last_die)
        typed = " = " + "3 " * (dice - 2) if dice > 2 else ""
        table = Table(pc(char_class=italian, level=level, con=13, hp=None) + typed)
        most = min(dice, 2) * die + max(dice - 2, 0) * 3 + dice + (level - dice) * then
        assert fields(table, "class hp max_hp") == (char_class, most, most)
    assert "stops at level" in Table().refused(pc(char_class=char_class, level=top + 1))


@every_class
def test_experience_at_both_edges_of_every_level(char_class):
    listed, step = EXPERIENCE[char_class]
    thresholds = [*map(int, listed.split())]
    while len(thresholds) < CLASSES[char_class][4] - 1:
        thresholds.append(thresholds[-1] + step)
    for level, xp in enumerate(thresholds, 2):
        assert ada(char_class=char_class, level=level)["Ada"]["xp"] == xp
        assert [ada(char_class=char_class, xp=points)["Ada"]["level"] for points in (xp - 1, xp)] == [level - 1, level]
    assert fields(ada(char_class=char_class, xp=10**9), "level pending") == (len(thresholds) + 1, [])


@every_class
def test_saves_and_attacks_at_every_level(char_class):
    top, saves_as, attacks_as = CLASSES[char_class][4:7]
    for level in range(1, top + 1):
        table = ada("foe Orco hp=99 ac=0", char_class=char_class, level=level)
        numbers = next(row for last, row in SAVES[saves_as].items() if level <= last).split()
        saves = [
            check(table, f"save ada {save}")["target"] for save in ("breath", "death", "petrify", "wands", "spells")
        ]
        assert saves == [int(number) - 2 * (char_class == "paladin") for number in numbers]
        assert check(table, "attack ada orco dagger")["target"] == 20 - sum(n <= level for n in ATTACKS[attacks_as])


@every_class
def test_any_armour_counts_and_forbidden_gear_brings_a_warning(char_class):
    heaviest, shield = CLASSES[char_class][7:9]
    table = ada(char_class=char_class)
    for armour, ac in ARMOUR.items():
        table.do(f"set ada armour={armour}")
        assert (table["Ada"]["ac"], "warning.armour" in kinds(table)) == (ac, ac < ARMOUR[heaviest])
    table.do("set ada shield=yes")
    assert (table["Ada"]["ac"], "warning.shield" in kinds(table)) == (2, not shield)


@every_class
def test_a_score_under_the_minimum_is_allowed_with_a_warning(char_class):
    least = dict.fromkeys(ABILITIES, 3) | CLASSES[char_class][9]
    assert kinds(ada(char_class=char_class, **least)) == ["joins.classic"]
    for ability, score in CLASSES[char_class][9].items():
        assert kinds(ada(char_class=char_class, **least | {ability: score - 1})) == ["joins.classic", "warning.score"]


@pytest.mark.parametrize(("score", "modifier"), MODIFIERS.items())
def test_ability_modifiers(score, modifier):
    table = ada(dex=score, con=score, hp=None)
    assert fields(table, "ac max_hp bandages") == (9 - modifier, 10 + modifier, max(modifier, 0))


def test_a_score_under_9_is_rolled_again():
    table = Table("pc Ada class=fighter = 8 9 3 18 10 11 12 13")
    assert fields(table, " ".join(ABILITIES)) == (9, 18, 10, 11, 12, 13)
    assert "cannot give 19" in table.refused("pc Ugo class=fighter = 19")


@pytest.mark.parametrize("score", [2, 20])
def test_a_typed_score_is_from_3_to_19(score):
    assert "3 to 19" in Table().refused(pc(str=score))
    assert "3 to 19" in ada().refused(f"set ada str={score}")


def assert_follows(sample, die):
    """Pearson's statistic, which at these few degrees of freedom passes 30 less than once in 1,000."""
    counts, expected = Counter(sample), {face: len(sample) * die.probability(face) for face in die.outcomes()}
    assert counts.keys() == expected.keys()
    assert sum((counts[face] - mean) ** 2 / mean for face, mean in expected.items()) < 30


def bench():
    state = ada().state
    return Scene(state, tables_for(""), Rolls(Random(7))), state.creatures[0]


def test_rolled_scores_follow_their_distribution():
    scene, creature = bench()
    sample = [score for _ in range(3000) for score in roll_scores(scene, creature)]
    assert_follows(sample, icepool.d6.highest(4, 3).reroll(range(3, 9), depth="inf"))


@pytest.mark.parametrize("char_class", ["fighter", "cleric", "thief", "magic-user"])
def test_hit_dice_follow_their_distribution(char_class):
    scene, creature = bench()
    sample = [hit_points_of_level(scene, creature, scene.tables.classes[char_class], 3) for _ in range(6000)]
    assert_follows(sample, icepool.d(CLASSES[char_class][1] - 1) + 1)


def test_a_hit_die_of_1_is_rolled_again_and_gives_at_least_1():
    assert Table(pc(char_class="mago", level=3, con=3, hp=None) + " = 1 1 2")["Ada"]["max_hp"] == 3


def test_a_later_change_of_con_leaves_the_maximum_alone():
    assert ada("set ada con=18", hp=None)["Ada"]["max_hp"] == 10


def test_a_level_adds_to_both_hit_points_and_is_one_at_a_time():
    table = ada("damage ada 5", "xp ada 4065", "levelup ada")
    assert fields(table, "level hp max_hp pending") == (2, 25, 30, ["level"])
    table.do("levelup ada = 1 4")
    assert fields(table, "level hp max_hp pending") == (3, 29, 34, [])
    assert "needs 8125" in table.refused("levelup ada")


def test_the_bonus_is_on_gains_alone_rounded_down():
    table = ada("xp ada 119", "xp ada -100", xp_bonus=5)
    assert table["Ada"]["xp"] == 24
    assert "only 24" in table.refused("xp ada -25")


def test_three_classes_are_their_race_and_the_rest_are_human_unless_told():
    assert [ada(char_class=c)["Ada"]["race"] for c in ("elf", "dwarf", "halfling", "thief")] == [
        "elf", "dwarf", "halfling", "human",
    ]  # fmt: skip
    assert ada(race="mezzorco")["Ada"]["race"] == "half-orc"
    assert "its own race" in Table().refused(pc(char_class="elf", race="human"))


def test_the_next_character_has_three_quarters_of_the_experience_and_its_level():
    table = ada("set ada status=dead", "replace ada Ugo class=thief race=gnome", xp=3335)
    assert (fields(table, "xp level", "Ugo"), table["Ada"]["status"]) == ((2501, 3), "dead")
    assert "replaced already" in table.refused("replace ada Rea class=elf")


@pytest.mark.parametrize("keys", ["class=fighter race=gnome", "class=thief race=dwarf", "class=dwarf", ""])
def test_the_next_character_differs_in_both_race_and_class_unless_forced(keys):
    table = ada("set ada status=dead", race="dwarf")
    assert "other than" in table.refused(f"replace ada Ugo {keys}")
    table.do(f"replace ada Ugo {keys} force")
    assert table["Ugo"]["status"] == "up"
