"""Small coins, selling, wages and the price list."""

from random import Random

import pytest

from gm_console.model.money import Price
from gm_console.rules.classic import prices, treasure
from gm_console.rules.tables import tables_for
from tests.table import SCORES, Table


def party(*lines):
    return Table(f"pc Ada class=fighter hp=20 {SCORES} gold=100", f"pc Ugo class=thief hp=20 {SCORES} gold=10", *lines)


@pytest.mark.parametrize(
    ("typed", "gold"),
    [
        ("12", 12), ("0.5", 0.5), ("0,05", 0.05), (".5", 0.5), ("1,200", 1200), ("1.200", 1200), ("1.200,5", 1200.5),
        ("5sp", 0.5), ("5 SP", 0.5), ("5 ma", 0.5), ("1.5sp", 0.15), ('"1 gp 5 sp"', 1.5), ("1 gp 5 sp 3 cp", 1.53),
        ("1gp5sp", 1.5), ('"1 mo, 5 ma"', 1.5), ("2pp", 20), ("3ep", 1.5), ('"3 silver pieces"', 0.3),
        ("3d8x10 = 12", 120), ("2d6sp = 7", 0.7), ('"1d4 gp 2d6 sp" = 2 7', 2.7), ("1d4-3 = 1", 0),
        ("-5", -5), ("- 5", -5), ('"-1 gp 5 sp"', -1.5), ("-1d6+1 = 3", -4),
    ],
)  # fmt: skip
def test_an_amount_is_read_to_the_copper_piece(typed, gold):
    assert party(f"gold ada {typed}")["Ada"]["gold"] == pytest.approx(100 + gold)


@pytest.mark.parametrize(
    "typed", ["0.500", "1.2345", "0.5cp", "5xp", "sp", '"1 gp 5"', '"1 gp -5 sp"', "1.200.5", "--5"]
)
def test_what_is_no_amount_is_refused_by_name(typed):
    assert typed.strip('"') in party().refused(f"gold ada {typed}")


def test_a_price_cannot_be_negative_or_signed():
    assert "0 or more" in party().refused("pay ada -5sp")
    assert "plus sign" in party().refused("set ada gold=+5")


@pytest.mark.parametrize(
    ("line", "gold"),
    [
        ("gold party 1d6 = 4", (104, 14)),
        ("pay party 1d6 = 4", (96, 6)),
        ("bank party 1d6 = 4", (96, 6)),
        ("give party torch cost=1d6sp = 4", (99.6, 9.6)),
        ("set party gold=1d6 = 4", (4, 4)),
    ],
)
def test_dice_in_an_amount_are_rolled_once_for_all(line, gold):
    table = party(line)
    assert (table["Ada"]["gold"], table["Ugo"]["gold"]) == gold


def test_starting_gold_is_rolled_after_the_rest_of_the_sheet():
    table = Table("pc Ada class=fighter gold=3d8x10 = 10 11 12 13 14 15 9")
    assert (table["Ada"]["str"], table["Ada"]["cha"], table["Ada"]["gold"]) == (10, 15, 90)
    assert "Ada: +90 gp (now 90)" in table.told


def test_a_copper_over_the_limit_encumbers_and_a_division_fills_the_purse_to_it():
    table = party("set ada gold=300.01")
    assert table["Ada"]["encumbered"]
    assert "0.01 gp too much" in table.told[-1]
    table.do("set ada gold=299.75", "loot 21 gp", "divide")
    assert (table["Ada"]["gold"], table["Ada"]["banked"], table.view["haul"]) == (300, 9.75, 1)


@pytest.mark.parametrize("what", ["gold 5sp", "gold 0.5", "5sp", "5 sp", 'gold "4 sp 10 cp"'])
def test_small_coins_can_be_handed_over(what):
    assert party(f"hand ada ugo {what}")["Ugo"]["gold"] == 10.5


def test_the_view_has_the_gold_in_the_stash():
    assert party("hand ada stash gold 10.5").view["stash_gold"] == 10.5


def test_a_sale_takes_all_of_a_thing_unless_it_is_counted():
    table = party("give ada torch 8", "sell ada torch 3 price=1sp")
    assert (table["Ada"]["gold"], table["Ada"]["items"]) == (100.1, [{"name": "torch", "count": 5}])
    assert table.told == ["Ada sells torch ×3 for 0.1 gp (purse 100.1)"]
    table.do("sell ada torch price=2")
    assert (table["Ada"]["gold"], table["Ada"]["items"]) == (102.1, [])


def test_a_sale_takes_one_living_seller_and_a_price():
    table = party("give party torch")
    assert "one creature" in table.refused("sell party torch price=1")
    assert "price" in table.refused("sell ada torch")
    table.do("set ugo status=dead")
    assert "dead" in table.refused("sell ugo torch price=1")


def test_things_of_the_haul_that_differ_in_worth_are_never_picked_among():
    table = party('loot "2 gems 50 gp, 1 gem 500 gp"')
    assert "50 gp, 500 gp" in table.refused("sell haul gems 1 price=60")
    table.do("sell haul gems 1 price=60 worth=50")
    assert table.view["haul"] == 610
    table.do("hand haul ada gems worth=500")
    assert (table.view["haul"], table["Ada"]["items"]) == (110, [{"name": "gems", "count": 1}])


def test_only_the_coins_of_the_haul_can_be_handed_out_as_gold():
    table = party('loot "30 gp, an idol 200 gp"')
    assert "30 gp in coins" in table.refused("hand haul ada gold 31")
    table.do("hand haul ada gold")
    assert (table["Ada"]["gold"], table["Ada"]["xp"], table.view["haul"]) == (130, 0, 200)


def test_selling_a_secret_warns_the_master():
    table = party("give ada longsword (+1)", "sell ada longsword price=5")
    assert table.told[-1].startswith("Sold with a secret")


def test_wages_fall_due_at_each_midnight_of_those_alive_and_present():
    table = party("ally Tano hd=1 hp=5 wage=5sp", "ally Bea hd=1 hp=5 wage=1", "set bea absent=yes", "wait until 23:59")
    assert (table["Tano"]["owed"], table["Ada"]["owed"]) == (0, None)
    table.do("wait 1min")
    assert (table["Tano"]["owed"], table["Bea"]["owed"]) == (0.5, 0)
    table.do("effect tano plague 30h kills", "wait 1w deaths")
    assert table["Tano"]["owed"] == 1
    assert table.refused("wages party") == "No wages are owed."


def test_wages_are_shared_with_the_odd_coppers_from_the_first_and_all_or_nothing():
    table = party("ally Tano hd=1 hp=5 wage=1", "set tano owed=20.03 gold=50")
    assert "Ugo cannot pay" in table.refused("wages party")
    assert table["Ada"]["gold"] == 100
    table.do("gold ugo 1", "wages party")
    assert [table[name]["gold"] for name in ("Ada", "Ugo", "Tano")] == [89.98, 0.99, 70.03]
    assert table["Tano"]["owed"] == 0


@pytest.mark.parametrize(
    "line", ["set ada wage=1", "set ada owed=1", "pc Eva wage=1", "set orc wage=1", "foe Imp wage=1"]
)
def test_only_an_ally_has_wages(line):
    assert any(key in party("foe Orc").refused(line) for key in ("wage", "owed"))


@pytest.mark.parametrize("leaving", ["set tano role=foe", "remove tano", "set tano role=character"])
def test_wages_that_go_unpaid_are_written_off_with_a_warning(leaving):
    sheet = "ally Tano hd=1 hp=5" if "foe" in leaving else f"pc Tano role=ally class=fighter hp=5 {SCORES}"
    table = party(f"{sheet} wage=2", "wait 1d", leaving)
    assert "The 2 gp owed to Tano are written off" in table.told
    table.do("wait 1d")
    assert not any(creature.account.owed for creature in table.state.creatures)


def test_the_price_list_knows_a_thing_by_any_of_its_names():
    table = party("price torches 8 cost=3sp", "price torcia 4 cost=2sp", 'price "chain mail" cost=150')
    tables = tables_for('{"prices": {"torch": 1, "rope": 0.5, "arrows": {"gp": 5, "count": 20}}}')
    listed = {
        name: prices.listed_price(tables, table.state.world, name) for name in ("torch", "rope", "arrows", "chain")
    }
    assert listed == {"torch": Price(20, 4), "rope": Price(50), "arrows": Price(500, 20), "chain": Price(15000)}
    table.do("give ada torch", "price torch cost=none")
    assert (table["Ada"]["gold"], list(table.state.world.price_list)) == (100, ["chain"])


def copper_in_play(state):
    purses = sum(creature.pack.copper + creature.account.banked for creature in state.creatures)
    return purses + state.world.stash.copper + state.world.treasury.haul


def random_dealing(random, table):
    """Returns a command, and the copper that it brings into play from outside, or takes out."""
    who, other = random.sample(["ada", "ugo", "tano"], 2)
    copper = random.choice([1, 7, 50, 333, 12_345])
    amount = random.choice([f"{copper}cp", f"{copper / 100:.2f}", f'"{copper // 10} sp {copper % 10} cp"'])
    pearl = next((thing.worth for thing in table.state.world.treasury.things), 0)
    return random.choice(
        [
            (f"gold {who} {amount}", copper),
            (f"pay {who} {amount}", -copper),
            (f"give {who} torch 2 cost={amount}", -copper),
            (f"sell {who} torch 1 price={amount}", copper),
            (f"sell stash torch 1 price={amount}", copper),
            (f"sell haul pearls 1 price={amount}", copper - pearl),
            (f"hand haul {who} pearls 1", -pearl),
            (f'loot "{copper} cp, 2 pearls 7 sp, 3 torches"', copper + 140),
            (f"set orc gold={amount}", copper - sum(c.pack.copper for c in table.state.creatures if c.is_foe)),
            *((line, 0) for line in (f"hand {who} {other} gold {amount}", f"hand haul {who} gold {amount}")),
            *((line, 0) for line in (f"bank {who} {amount}", f"bank {who} -{copper}cp", f"hand {who} stash gold")),
            *((line, 0) for line in ("wages party", f"wages {who},{other}", "wait 1d", "divide", "dungeon off")),
            *((line, 0) for line in ("endfight beaten=orc", f"hand {who} orc gold {amount}", f"hand stash {who}")),
        ]
    )


@pytest.mark.parametrize("seed", range(5))
def test_no_dealing_makes_or_loses_a_copper_piece(seed):
    random, table = Random(seed), party("ally Tano hd=1 hp=5 wage=37cp share=1/2")
    verbs = set()
    for _ in range(300):
        if not any(creature.is_foe for creature in table.state.creatures):
            table.do("foe Orc count=1")
        before = copper_in_play(table.state)
        line, gained = random_dealing(random, table)
        if table.accepts(line):
            verbs.add(line.split()[0])
            assert copper_in_play(table.state) == before + gained, line
            assert treasure.worth_of(table.state.world.treasury.things) <= table.state.world.treasury.haul
    assert verbs >= {"give", "sell", "wages", "divide", "endfight", "hand", "bank"}


def test_a_magic_or_a_silver_weapon_has_a_price_of_its_own():
    table = party("price longsword cost=10", 'price "longsword +1" cost=900', 'price "silver longsword" cost=100')
    assert len(table.state.world.price_list) == 3
