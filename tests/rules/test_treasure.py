"""Loot, shares, the bank and purchases."""

from random import Random

import pytest

from gm_console.model.money import in_gold
from gm_console.model.refusal import Refusal
from tests.rules.party import ada, kinds, pc
from tests.table import Table


def haul(table):
    return table.state.world.treasury.haul


def stash(table):
    return [(item.name, item.count) for item in table.state.world.stash.items]


def money(table, name="Ada"):
    creature = next(creature for creature in table.state.creatures if creature.name == name)
    return creature.pack.gold, in_gold(creature.account.banked)


@pytest.mark.parametrize(
    ("text", "copper"),
    [
        ("1 cp, 1 sp, 1 ep, 1 gp, 1 pp", 1161),
        ("1 mr, 1 ma, 1 me, 1 mo, 1 mp", 1161),
        ("1,200 cp", 1200),
        ("1.200 mr", 1200),
        ("1 200 mr", 1200),
        ("1,200,000 cp", 1_200_000),
        ("45GP", 4500),
        ("45 g.p.", 4500),
        ("12.5 gp", 1250),
        ("12,5 mo", 1250),
        ("671 gp, 1,235 sp, and 785 cp.", 80235),
        ("10 pp and 400 sp", 14000),
        ("10 mp e 400 ma", 14000),
        ("100 gp 200 sp", 12000),
        ("100 gp,200 sp; 3 cp", 12003),
        ("30 gold pieces, 5 silver, 2 monete d'oro, 4 monete di rame", 3254),
        ("2 gems 100 gp", 20000),
        ("2 gemme da 100 mo", 20000),
        ("due gemme del valore di 100 mo l'una", 20000),
        ("20 emeralds (50 gp each)", 100000),
        ("7 gold-plated spears (20 gp each)", 14000),
        ("3 silver cups, 2 gp", 200),
        ("2 gems worth 100 gp each and a ring worth 5 gp", 20500),
        ("3 gems worth 300 gp in all", 30000),
        ("3 gemme per 300 mo in tutto", 30000),
        ("a dozen pearls 10 gp", 12000),
        ("gems x3 10 gp", 3000),
        ("a 100 gp gem", 10000),
        ("two 50 gp gems", 10000),
        ("3 50 gp gems", 15000),
        ("a pouch with 25 gp", 2500),
        ("6 silver spoons worth 30 gp for the set", 3000),
        ("2 orecchini da 30 mo il paio", 3000),
        ("5 gems (10, 10, 50, 100, 1,500 gp), 1 cp", 167001),
        ("two gems (100 gp, 50 sp)", 10500),
        ("3 gemme (10, 20 e 30 mo)", 6000),
        ("2 daggers and 50 gp", 5000),
        ("3 pozioni e 50 mo", 5000),
        ("2 gold rings, 30 gp each", 6000),
        ("2 gems, worth 100 gp", 20000),
        ("2 gemme, 50 mo l'una", 10000),
        ("a 500gp necklace and 2 rings 50 gp", 60000),
        ("100 gp in 2 sacks", 10000),
        ("a 2 foot idol (jade, cracked) 75 gp", 7500),
    ],
)
def test_the_worth_of_treasure_as_it_is_printed(text, copper):
    assert haul(Table(f'loot "{text}"')) == copper


@pytest.mark.parametrize(
    ("line", "copper"),
    [
        ('loot "2d6x100 sp, 1d4 gems 1d6x10 gp" = 7 2 3', 7000 + 6000),
        ('loot "1d6 x 1,000 mr" = 3', 3000),
        ('loot "(1d4+1)×10 gp" = 2', 3000),
        ('loot "2-12 gp" = 7', 700),
        ('loot "1,000-6,000 cp, 20-120 cp, 5-20 cp" = 3 7 9', 3000 + 70 + 9),
        ('loot "1d4-1 gems 10 gp, 1 cp" = 1', 1),
        ("loot 1,200 cp, 2 gems 100 gp", 21200),
    ],
)
def test_dice_are_rolled_from_left_to_right(line, copper):
    assert haul(Table(line)) == copper


def test_what_has_no_value_goes_to_the_stash():
    table = ada(
        'loot "a rusty key, 3 silver daggers, two handed sword, +1 longsword, 50 ft rope, un\'ascia, wand (7 charges)"'
    )
    assert stash(table) == [
        ("rusty key", 1), ("silver-dagger", 3), ("two-handed-sword", 1), ("longsword", 1), ("50 ft rope", 1),
        ("hand-axe", 1), ("wand", 1),
    ]  # fmt: skip
    table.do('hand stash ada "a rusty key"', "hand stash ada longsword", "hand stash ada wand")
    carried = [(item.kind, item.bonus, item.charges) for item in table.state.creatures[0].pack.items]
    assert (haul(table), carried) == (0, [("pocket", 0, None), ("weapon", 1, None), ("pocket", 0, 7)])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        *((text, "needs a number and a coin") for text in ("500", "500 go", "300 coins", "2 gems 100", "-50 gp")),
        *((text, "needs a number and a coin") for text in ("a ring worth 50", "many gp", "1,20,0 gp", "50 gpp")),
        *((text, "two ways") for text in ("3 100 gp gems", "3 gems (50 gp, 100 gp)", "a box of 3 gems 100 gp")),
        *((text, "two ways") for text in ("gem 100 gp x3", "100 gp each", "1001-6001 gp", "1d4 gems 100 gp in all")),
        ("1.5 cp", "whole number of copper"),
        (", ,", "Name the treasure"),
        ("None.", "Name the treasure"),
        ("20,000,000 gp", "The haul holds up to"),
        ("key, " * 101, "100 things"),
    ],
)
def test_doubtful_treasure_is_refused(text, words):
    assert words in Table().refused(f'loot "{text}"')


def party(*lines):
    return Table(pc(gold=280, xp_bonus=10), pc("Ugo"), pc("Tano", role="ally"), "ally Mulo hd=2 hp=9", *lines)


def test_a_division_by_shares_banks_what_a_purse_cannot_hold():
    table = party('loot "242.5 gp"', "divide")
    assert [money(table, name) for name in ("Ada", "Ugo", "Tano", "Mulo")] == [(300, 77), (97, 0), (48, 0), (0, 0)]
    assert ([table[name]["xp"] for name in ("Ada", "Ugo", "Tano")], haul(table)) == ([106, 97, 48], 50)


def test_the_dead_and_the_absent_have_no_share_and_the_classless_no_experience():
    table = party("set ada absent=yes", "set ugo status=dead", "set mulo share=1", "loot 90 gp", "divide")
    assert [money(table, name)[0] for name in ("Ada", "Ugo", "Tano", "Mulo")] == [280, 0, 30, 60]
    assert table["Tano"]["xp"] == 30


def test_a_purse_that_is_over_the_limit_keeps_its_gold():
    assert money(ada("loot 50 gp", "divide", gold=400)) == (400, 50)


def test_gold_gives_no_experience_if_the_table_says_so():
    assert ada("option gold_xp=no", "loot 50 gp", "divide")["Ada"]["xp"] == 0


def test_what_cannot_be_divided():
    assert "is empty" in ada().refused("divide")
    assert "has a share" in ada("loot 5 gp", share=0).refused("divide")
    table = ada("loot 5 sp", "divide")
    assert (kinds(table), haul(table)) == (["treasure.too_little"], 50)


def test_the_bank_and_purchases():
    table = ada("bank ada 100", "bank ada -30", gold=120)
    assert money(table) == (50, 70)
    assert "50 gp, not 51" in table.refused("bank ada 51")
    assert "70 gp in the bank, not 71" in table.refused("bank ada -71")
    assert "cannot pay 121" in table.refused("give ada longbow cost=121")
    table.do("give ada arrows 20 cost=60")
    assert money(table) == (0, 60)


def test_a_purchase_is_refused_for_all_if_one_cannot_pay():
    assert "Ugo cannot pay" in party().refused("give party torch cost=1")


@pytest.mark.parametrize(
    ("line", "ugo", "left"),
    [
        ("hand ada ugo", (20, 80), (0, 0)),
        ("hand ada ugo gold", (20, 80), (0, 0)),
        ("hand ada ugo gold 5", (5, 0), (15, 80)),
    ],
)
def test_the_dead_pass_their_bank_too(line, ugo, left):
    table = ada(pc("Ugo"), "bank ada 80", "set ada status=dead", line, gold=100)
    assert (money(table, "Ugo"), money(table)) == (ugo, left)


def test_the_living_keep_their_bank():
    assert money(ada("bank ada 80", "hand ada stash", gold=100)) == (0, 80)


def wealth(table):
    purses = sum(creature.pack.copper + creature.account.banked for creature in table.state.creatures)
    return purses + table.state.world.stash.copper + haul(table)


@pytest.mark.parametrize("seed", range(20))
def test_no_copper_piece_is_made_or_lost(seed):
    random, table, played = Random(seed), party(), set()
    names = ["ada", "ugo", "tano", "mulo"]
    for _ in range(80):
        who, holder, other = random.choice(names), *random.sample([*names, "stash"], 2)
        amount, count = random.choice([random.randrange(1, 20), random.randrange(1, 900)]), random.randrange(1, 5)
        coin, copper = random.choice([("cp", 1), ("ma", 10), ("ep", 50), ("mo", 100), ("pp", 1000)])
        line, change = random.choice(
            [
                (f'loot "{amount} {coin}, a key"', amount * copper),
                (f'loot "{count} gems {amount} {coin}"', count * amount * copper),
                *[("divide", 0)] * 2,
                (f"bank {who} {random.choice([amount, -amount])}", 0),
                (f"give {holder} torch {count} cost={amount}", -100 * amount),
                (f"hand {holder} {other} {random.choice(['', 'gold', f'gold {amount}'])}", 0),
                (f"set {who} share={random.choice(['0', '1/2', '1'])}", 0),
                (f"set {who} status={random.choice(['dead', 'up', 'up'])}", 0),
            ]
        )
        before = wealth(table)
        try:
            table.do(line)
        except Refusal:
            change = 0
        else:
            played.add(line.split()[0])
        assert wealth(table) == before + change, line
    assert played >= {"loot", "divide", "hand"}
