"""The verbs of the adventure."""

import pytest

from gm_console.exchange.exporting.any_export import export
from gm_console.public import projection
from gm_console.text.language import set_language
from tests.exchange.files import SAMPLES, imported
from tests.table import SCORES, Table


@pytest.fixture
def table():
    return imported(SAMPLES / "adventure.md", Table(f"pc Ada class=fighter hp=20 {SCORES}"))[0]


def foes(table):
    return [(creature.name, creature.hp) for creature in table.state.creatures if creature.is_foe]


def test_a_room_is_found_by_key_or_name_and_takes_no_time(table):
    for typed, key in (("3a", "3A"), ("1", "1"), ("nave", "2"), ("bel", "10")):
        table.do(f"room {typed}")
        assert (table.view["room"], table.view["clock"]) == (key, 0)
    assert "There is no room “3”" in table.refused("room 3")
    assert "did you mean “Vestry”" in table.refused("room vestri")
    table.do("describe 11 name=Navel")
    assert "could be: 2. Nave, 11. Navel" in table.refused("room nav")


def test_a_room_gives_its_foes_and_its_treasure_once(table):
    assert "in no room" in table.refused("encounter")
    table.do("room 1")
    assert "has no foes" in table.refused("encounter") and "no line of treasure" in table.refused("loot")
    table.do("room 3a", "encounter hidden=yes = 2 5 6 9")
    assert foes(table) == [("Skeleton 1", 5), ("Skeleton 2", 6), ("Ghoul", 9)]
    assert all(creature.hidden for creature in table.state.creatures[1:])
    assert "met already" in table.refused("encounter")
    table.do("describe 3a met=no", "encounter")


@pytest.mark.parametrize(
    ("row", "brought"),
    [
        ("Goblin (1d2)", ["Goblin"]),
        ("2 wolves hunting, led by an Ogre", ["Wolf 1", "Wolf 2", "Ogre"]),
        ("2 Newts (AC 6, HD 1, hp 3, D 1-4)", ["Newts 1", "Newts 2"]),
        ("2 wolf pelts", []),
        ("A wolf howls", []),
    ],
)
def test_a_row_brings_only_the_monsters_that_it_names(table, row, brought):
    table.do(f'table "Wandering monsters" dice=d2 rows="1-2 {row}"', "encounter wandering = 1" + " 1" * ("d2" in row))
    assert [name for name, _hp in foes(table)] == brought and table.told[0].endswith(row)


def test_each_part_of_an_adventure_may_have_its_own_wanderers(table):
    for level, monster in ((1, "Orc"), (2, "Troll")):
        table.do(f'table "Wandering monsters, level {level}" dice=d2 rows="1-2 {monster}"')
    table.do('describe 20 area="Level 2: the pits"', "room 20", "encounter wandering")
    assert foes(table)[0][0] == "Troll"


def test_a_level_s_table_stands_in_for_the_adventure_s(table):
    set_language("it")
    table.do("dungeon on level=1", "encounter wandering = 12 2 3 4")
    assert foes(table) == [("Orco 1", 3), ("Orco 2", 4)]
    set_language("en")
    table.do("insert 1 note earlier")
    assert foes(table) == [("Orco 1", 3), ("Orco 2", 4)]
    table.do("dungeon on level=3", "encounter wandering = 14")
    assert table.told == ["Level 3, 14: Adventurers"]
    assert "dungeon on level=1" in Table().refused("encounter wandering")


@pytest.mark.parametrize(("dice", "party", "foes"), [("2 3", True, False), ("3 1", False, True), ("6 6", False, False)])
def test_surprise(dice, party, foes):
    assert Table(f"surprise = {dice}").events[0].facts == {"party": party, "foes": foes}


def test_rooms_and_tables_are_written_and_erased():
    table = Table(
        'describe 1 name=Hall text="Bare.\\nFoes: Orc"', "room 1", 'table Sky dice=d4 rows="3-4 Snow\\n1 Rain"'
    )
    assert table.state.rooms[0].text == "Bare.\nFoes: Orc"
    table.do("roll on=sk = 4")
    assert table.told == ["Sky, 4: Snow"]
    assert "does not start with its number" in table.refused("table Sky dice=d4 rows=Snow")
    table.do("erase room=1 table=sky")
    assert (table.view["room"], table.state.rooms, table.state.roll_tables) == (None, (), ())


def test_nothing_of_an_adventure_reaches_the_players(table):
    table.do("room 1", "room 2", "encounter", "room 3a", "encounter hidden=yes", "roll on=rum = 3", "surprise")
    table.do("encounter wandering = 6", "evening", 'describe 2 text="Pews burn."', "undo", "redo", "amend 1")
    view = projection.view(table.campaign)
    shown = [export(table.campaign, what, form) for what in ("journal", "party", "recap") for form in ("md", "csv")]
    seen = " ".join([*shown, export(table.campaign, "journal", "json"), repr(view), repr(list(view.journal))]).lower()
    secrets = "salt porch nave vestry pews zinc needle silver bell rumour wandering skeleton ghoul eel pearl surprise"
    assert "drowned monk" in seen and not [word for word in secrets.split() if word in seen]


def test_marking_a_treasure_as_taken_is_told_as_that(table):
    table.do("describe 2 taken=yes")
    assert list(table.campaign.journal)[-1].kind == "room.emptied"
