"""The secrets of things, what foes leave behind, where they go, and the bank that is out of reach."""

import pytest

from gm_console.exchange.exporting.any_export import export
from gm_console.public import projection
from gm_console.rules.rooms import is_cleared
from gm_console.rules.tables import tables_for
from gm_console.text import sheet_text
from gm_console.text.language import set_language
from tests.exchange.files import imported
from tests.rules.party import ada, fields, kinds, pc
from tests.table import Table


def stash(table):
    """As the master reads it, and as players do."""
    return sheet_text.pack_text(tables_for(), table.state.world.stash), projection.view(table.campaign).stash


@pytest.mark.parametrize(
    ("text", "masters", "players"),
    [
        ("a ring (cursed: the lich sees, and hears)", "ring (secret: cursed: the lich sees, and hears)", "ring"),
        (
            "a key. It opens the vault, and the crypt, 2 torches",
            "key (secret: It opens the vault, and the crypt) · torch ×2",
            "key · torch ×2",
        ),
        ("longsword (+1)", "longsword +1 (secret)", "longsword"),
        ("longsword +1 (-2, cursed)", "longsword -2 (secret: cursed)", "longsword +1"),
        ("dagger (silver)", "silver dagger (secret)", "dagger"),
        ("wand (7 charges, of fear)", "wand of fear (secret) (7 charges)", "wand (7 charges)"),
        ("torches (3)", "torch ×3", "torch ×3"),
        ("a medal of St. Cuthbert", "medal of St. Cuthbert", "medal of St. Cuthbert"),
        ("a potion of flying, mace +1", "potion of flying · mace +1", "potion of flying · mace +1"),
    ],
)
def test_the_secrets_of_loot(text, masters, players):
    assert stash(ada(f'loot "{text}"')) == (masters, players)


@pytest.mark.parametrize(
    ("text", "masters", "players"),
    [
        ("2 potions of healing", "potion of healing (secret) ×2", "potion ×2"),
        ("una pozione di levitazione", "pozione di levitazione (secret)", "potion"),
        ("a wand of fear (7 charges)", "wand of fear (secret) (7 charges)", "wand (7 charges)"),
        ("a wand of fear with 7 charges", "wand of fear (secret) (7 charges)", "wand (7 charges)"),
        ("a ring of protection +1", "ring of protection +1 (secret)", "ring"),
        ("a cursed sword -1", "longsword -1 (secret: cursed)", "longsword"),
        ("+2 mace, 10 arrows +1", "mace +2 (secret) · arrows +1 (secret) ×10", "mace · arrows ×10"),
        ("a dagger +1, +3 against trolls", "dagger +1 (secret: +3 against trolls)", "dagger"),
        ("chain mail +1", "chain mail +1 (secret)", "chain mail"),
        (r"a map. It is false.\nTreasure: silver comb", "map (secret: It is false) · silver comb", "map · silver comb"),
    ],
)
def test_a_rooms_treasure_has_more_secrets(text, masters, players):
    assert stash(ada(f'describe 1 text="Treasure: {text}"', "room 1", "loot")) == (masters, players)


def test_a_valuable_keeps_its_worth_and_its_secret_in_the_haul_until_identified():
    table = ada(
        'describe 1 text="Treasure: a ring of wishes worth 500 gp, 2 gems (50 gp each; glass)"', "room 1", "loot"
    )
    assert table.view["haul"] == 600
    assert [entry.text for entry in projection.entries(table.events)] == [
        "Treasure: ring (500 gp), gems (50 gp) ×2. The haul is worth 600 gp"
    ]
    table.do("identify haul ring")
    assert [entry.text for entry in projection.entries(table.events)] == ["haul: ring turns out to be ring of wishes"]
    table.do("divide")
    assert "there is no" in table.refused("identify haul gems")


@pytest.mark.parametrize("text", ["200 gp. Under the bed is a gem worth 50 gp", "a ring (cursed"])
def test_what_a_secret_would_swallow_is_refused(text):
    assert not ada().accepts(f'loot "{text}"')


def test_the_master_names_a_thing_by_either_name_and_one_that_fits_two_sorts_is_refused():
    table = ada('give ada "potion (of flying)"', 'give ada "potion (of poison)"', "give ada potion")
    assert "potion of flying (secret), potion of poison (secret), potion (plain)" in table.refused("drop ada potion")
    table.do('drop ada "potion (plain)"', 'drop ada "potion of poison"', "identify ada potion")
    assert dict(projection.view(table.campaign).party[0].sheet)["Gear"] == "potion of flying"
    assert "no secret" in table.refused('identify ada "potion of flying"')


def test_a_secret_bonus_counts():
    table = ada("foe Post hp=20", 'give ada "longsword (+2)"', "attack ada post longsword = 8 3")
    assert table["Post"]["hp"] == 15


@pytest.mark.parametrize("language", ["en", "it"])
def test_secrets_survive_the_masters_export_and_import(tmp_path, language):
    things = (
        "longsword (+1, cursed)",
        "pozione (di volo)",
        "dagger (silver)",
        "key. It opens 2 doors, 3",
        "silver arrows",
    )
    table = ada(
        *(f'give ada "{thing}"' for thing in things), 'give ada "rope (50 ft)" identified', "ally Werewolf as=Hans"
    )
    set_language(language)
    (tmp_path / "party.csv").write_text(export(table.campaign, "party", "csv", secrets=True), encoding="utf-8")
    back, _report = imported(tmp_path / "party.csv")
    assert [(c.pack, c.disguised) for c in back.state.creatures] == [
        (c.pack, c.disguised) for c in table.state.creatures
    ]


@pytest.mark.parametrize(
    "line", ['give ada "torch x3"', 'give ada "torch (3)"', 'give ada 3 "torch"', "give ada torch x3"]
)
def test_a_count_may_be_written_with_the_thing(line):
    assert ada(line)["Ada"]["items"] == [{"name": "torch", "count": 3}]


def test_a_count_may_stand_before_a_quoted_foe():
    assert [foe.name for foe in Table('foe 2 "Black Widow"').state.creatures] == ["Black Widow 1", "Black Widow 2"]


def bandits(*lines):
    return ada("foe Bandit count=3 hd=1 hp=5", "gold foes 10", "give foes dagger", *lines)


def test_the_dead_and_the_beaten_leave_their_gold_and_gear_once_even_if_kept():
    table = bandits("damage b1 9", "endfight beaten=b2 keep=b1,b2")
    assert (table.view["haul"], table.view["stash"]) == (20, [{"name": "dagger", "count": 2}])
    assert table.told[-1] == "Bandit 3 gets away with: dagger, 10 gp"
    table.do("endfight beaten=b2")
    assert table.view["haul"] == 20


@pytest.mark.parametrize(("line", "gains"), [("endfight", (0, 0)), ("endfight beaten=spy", (10, 7))])
def test_a_foe_that_was_never_met_gives_nothing_unless_beaten(line, gains):
    table = ada("foe Spy hd=1 hp=5 hidden=yes", "gold spy 7", "damage spy 9", line)
    assert (table["Ada"]["xp"], table.view["haul"]) == gains
    assert bool(list(projection.entries(table.events))) == any(gains) != ("warning.lost" in kinds(table))


def test_a_foe_that_was_met_and_died_hidden_counts():
    assert ada("foe Spy hd=1 hp=5", "set spy hidden=yes", "damage spy 9", "endfight")["Ada"]["xp"] == 10


def test_removing_warns_of_what_goes_with_the_creature():
    table = bandits("remove b1")
    assert table.told[-1] == "These go with Bandit 1: dagger, 10 gp"
    assert kinds(ada("foe Orc", "remove orc")) == ["removed"]


def den(*lines):
    return ada('describe 1 name=Den text="Foes: 2 Orcs (hp 6, 7), Troll (hp 20)"', "room 1", "encounter", *lines)


def test_foes_that_are_not_beaten_go_back_to_their_room_as_they_are():
    table = den("damage o1 9", "damage o2 2", "bleed o2", "gold o2 5", "damage troll 30", "endfight")
    assert not is_cleared(table.state, table.state.rooms[0])
    assert not any(event.rolls for event in table.do("encounter"))
    assert fields(table, "hp gold timers", "Orc 2") == (5, 5, [])
    assert fields(table, "hp status timers", "Troll") == (1, "up", [])
    table.do("endfight beaten=foes")
    assert is_cleared(table.state, table.state.rooms[0])
    assert "met already" in table.refused("encounter")


def test_a_foe_that_comes_back_gives_up_a_name_that_was_taken():
    table = den("endfight", "foe Troll hp=3", "encounter")
    assert (table["Troll"]["hp"], table["Troll 2"]["hp"]) == (3, 20)


def test_erasing_a_room_warns_of_the_foes_that_wait_in_it():
    assert den("endfight", "erase room=1").told[-1].endswith("Orc 1, Orc 2, Troll")


def test_waiting_foes_follow_their_room_when_the_rooms_are_numbered_afresh(tmp_path):
    rooms = {"Den": "Foes: Troll (hp 20)", "Well": "Water drips on the stones.", "Hall": "Foes: Orc (hp 4)"}
    table = ada()

    def bring(*order):
        text = "".join(f"## {key}. {name}\n\n{rooms[name]}\n\n" for key, name in enumerate(order, 1))
        (tmp_path / "cave.md").write_text(f"# Cave\n\n{text}")
        imported(tmp_path / "cave.md", table)

    bring("Den", "Well", "Hall")
    table.do("room 1", "encounter", "room 3", "encounter", "endfight")
    bring("Hall", "Den", "Well")
    assert {room.name: [foe.name for foe in room.waiting] for room in table.state.rooms} == {
        "Hall": ["Orc"],
        "Den": ["Troll"],
        "Well": [],
    }


@pytest.mark.parametrize(
    ("text", "line", "hidden", "notes"),
    [
        ("Foes: Kobold (in the rafters)", "encounter", True, "in the rafters"),
        ("Foes: Kobold (in the rafters)", "encounter hidden=no", False, "in the rafters"),
        ("Foes: Kobold (hp 3)", "encounter", False, ""),
        ("Foes: Kobold (hp 3) (asleep)", "encounter", True, "asleep"),
        ("**Kobold (a prince)**: AC 7, HD 1, Dmg 1d4", "encounter", False, "a prince"),
    ],
)
def test_a_remark_about_a_foe_goes_to_its_notes(text, line, hidden, notes):
    kobold = ada(f'describe 1 text="{text}"', "room 1", line).state.creatures[-1]
    assert (kobold.name, kobold.hidden, kobold.notes) == ("Kobold", hidden, notes)


def test_monsters_that_differ_only_by_a_remark_are_all_imported(tmp_path):
    (tmp_path / "bears.txt").write_text("Bear (black): AC 6, HD 4\nBear (cave): AC 5, HD 7\nNewt (giant): AC 7, HD 2\n")
    table, _report = imported(tmp_path / "bears.txt")
    table.do('foe "Bear (cave)"', 'foe "Newt (giant)"', "foe Newt")
    assert [(foe.name, foe.met_as, foe.stats.hd.dice) for foe in table.state.creatures] == [
        ("Bear (cave)", "Bear", 7),
        ("Newt (giant)", "Newt", 2),
        ("Newt", "Newt 2", 2),
    ]


@pytest.mark.parametrize(("line", "hidden"), [("encounter wandering", True), ("encounter wandering hidden=no", False)])
def test_a_wandering_monster_comes_hidden(line, hidden):
    assert ada("dungeon on level=1", f"{line} = 12 2").state.creatures[-1].hidden == hidden


def test_in_the_dungeon_the_bank_is_out_of_reach():
    table = ada(pc("Ugo"), "set party gold=10 banked=500", "damage ugo 99", "dungeon on")
    for line in ("bank ada 5", "bank ada -5", "pay ada 11", "give ada rope cost=11"):
        assert "out of reach" in table.refused(line)
    table.do("hand ugo stash", "pay ada 10", 'loot "400 gp"', "divide")
    assert (fields(table, "gold banked encumbered"), table["Ugo"]["banked"]) == ((400, 500, True), 500)
