"""Reading an adventure, and importing it again."""

import pytest

from gm_console.exchange.importing.any_file import from_text
from gm_console.reading.prose import room_foes, room_text, traps
from gm_console.reading.prose.unnamed_foes import PLACEHOLDER
from gm_console.rules.rooms import current_room, find_room
from gm_console.rules.tables import tables_for
from tests.exchange.files import DATA, SAMPLES, imported, refusal
from tests.table import Table

CHAPEL = (SAMPLES / "adventure.md").read_text("utf-8")
TOWER = (SAMPLES / "avventura.txt").read_text("cp1252")


@pytest.fixture
def read(saved):
    return lambda text, table=None, name="a.md": imported(saved(text, name), table)


def rooms(table):
    return [(room.key, room.name) for room in table.state.rooms]


def foes(table, key):
    found = room_foes.BandFinder(table.state, tables_for()).of_room(find_room(table.state, key))
    return [(str(band.count), band.monster.name, *band.monster.hp) for band in found.bands]


def gist(table):
    """All that was understood, whatever the case of its letters."""
    state = table.state
    contents = [room_text.read(room.text) for room in state.rooms]
    found = [
        rooms(table),
        [foes(table, room.key) for room in state.rooms],
        [(each.treasure, each.traps) for each in contents],
        [(each.name, each.dice, each.rows) for each in state.roll_tables],
        [(monster.name, monster.stats) for monster in state.bestiary],
    ]
    return repr(found).lower()


def test_the_chapel(read):
    table, report = read(CHAPEL)
    assert rooms(table) == [("1", "Porch"), ("2", "Nave"), ("3A", "Vestry"), ("10", "Belfry")]
    assert table.state.rooms[0].text.endswith("1. a heap of nets;\n2. a dead gull.")
    assert table.state.rooms[1].text.endswith("#### The font\n\nThe font hides a zinc key.")
    assert foes(table, "3a") == [("1d3", "Skeleton"), ("1", "Ghoul")]
    assert report == [
        "33 lines of text: 16 in rooms, 1 in monsters, 10 in tables, 6 left as prose and not imported.",
        "Found 4 rooms: 1, 2, 3A, 10.",
        "The keys have a gap: no room 4–9.",
        "Rooms with foes: 2, 3A.",
        "From the bestiary: Skeleton (HD 1), Ghoul (HD 2).",
        "Rooms with treasure: 2.",
        "Rooms with traps: 3A.",
        "Found 2 tables: Wandering monsters, Rumours.",
        "Wandering monsters come from: Wandering monsters.",
        "Found 1 monster: Brine Eel.",
    ]


def test_the_tower():
    table = imported(SAMPLES / "avventura.txt")[0]
    assert rooms(table) == [("1", "CORTILE"), ("2", "CORPO DI GUARDIA"), ("3", "CANTINA")]
    assert (foes(table, "1"), foes(table, "2")) == ([("2", "Lupo")], [("3", "Briganti del guado", 6, 5, 3)])
    table.do("room 2", "loot")
    assert table.view["haul"] == 107


@pytest.mark.parametrize("text", [CHAPEL, TOWER], ids=["chapel", "tower"])
@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("cp1252"),
        str.upper,
        str.lower,
        lambda text: text.replace(" ", "  ").replace("\n", "  \n"),
        lambda text: text.replace(" ", "\xa0"),
        lambda text: "\n".join(f"  {line}" for line in text.splitlines()),
        lambda text: text.replace("\n\n", "\n"),
        lambda text: text.replace("\n\n", "\n\n\n\x0c"),
    ],
)
def test_however_it_was_saved(read, text, change):
    assert gist(read(change(text))[0]) == gist(read(text)[0])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("## 1A) Hall\n## Room 2\n## Stanza 3: Cripta\n## Area 4 - Pit", "1A Hall, 2, 3 Cripta, 4 Pit"),
        ("## A1. Hall\n## A2. Pit\n## D6. Well\n## d6 Rumours", "A1 Hall, A2 Pit, D6 Well"),
        ("## 1 Hall\n### 3 Goblins\n## 2 Pit\n## 3 Well", "1 Hall, 2 Pit, 3 Well"),
        ("## 1. Background\n## Key\n### 1. Hall\n### 2. Pit", "1 Hall, 2 Pit"),
        ("## 1. Background\n## Room 1\n## Room 2", "1, 2"),
        (
            "## 1. Hall\n## 2. Pit\n## 10 ft. corridor\n## #3 Well\n## 4. Tomb\n## 5 Lake",
            "1 Hall, 2 Pit, 3 Well, 4 Tomb, 5 Lake",
        ),
        ("## Hall (1)\n## Pit (2)", "1 Hall, 2 Pit"),
        ("## A. Hall\n## B. Pit", "A Hall, B Pit"),
        ("## **1.** Hall {#hall}\n2. Pit\n------", "1 Hall, 2 Pit"),
        ("# 1. Background\n# 2. Key\n## 1. Hall\n## 2. Pit\n## 3. Well", "1 Hall, 2 Pit, 3 Well"),
        ("## 1. Hall\n### 1a. Closet\n## 2. Pit\n### 1. First lever", "1 Hall, 1a Closet, 2 Pit"),
        ("# Level 1\n## 1. Hall\n## 2. Pit\n# Level 2\n## 1. Well\n## 3. Tomb", "1 Hall, 2 Pit, 2-1 Well, 2-3 Tomb"),
        ("## 1. Hall\n## 2. Pit\n## 2. Well\n## 3. Tomb", "1 Hall, 2 Pit, 2/2 Well, 3 Tomb"),
        ("## 1. Hall\n```\n## 2. Not a room\n```\n<!--\n## 3. Nor this\n-->", "1 Hall"),
        ("# Keep\n\n**1. Hall.** Bare.\n\n**2. Pit.** Deep.", "1 Hall, 2 Pit"),
        ("1. HALL: Two levers:\n1. Red: it opens.\n2. Blue: it shuts.\n2. PIT. Deep.", "1 HALL, 2 PIT"),
        ("1. HALL: The guards run as fast as they can to room\n2. There they hide.\n2. PIT: Deep.", "1 HALL, 2 PIT"),
        (
            "1. Hall\nBare.\n\n2. Pit\nIt holds:\n1. a rope\n2. a hook\n3. a boot\n\n3. Well\nDry.",
            "1 Hall, 2 Pit, 3 Well",
        ),
        ("Room 1: Hall\nRoom 2 is to the north.\n\nRoom 2: Pit\nDeep.", "1 Hall, 2 Pit"),
        ("Rumours (d4)\n1-2 Gold: lots.\n3. Ghosts: no.\n4. Rats: yes.\n\n1. HALL: Bare.", "1 HALL"),
        (
            "Hooks\n1. Gold: lots.\n2. Fame: some.\n\n1. HALL: Bare.\n2. Pit: Deep.\n3. WELL: Dry.",
            "1 HALL, 2 Pit, 3 WELL",
        ),
        ("1. HALL: Bare.\n2. PIT: Deep.\nLEVEL 3\n1. WELL: Dry.", "1 HALL, 2 PIT, 3-1 WELL"),
        ("## Rooms\n1. A bare hall, with a door in each of its four walls.\n2. Pit. Deep.", "1, 2 Pit"),
        ("How to use them:\n1. Read aloud\n2. Roll\n\nImp: AC 5, HD 1", ""),
        ("1. Imp: AC 5, HD 1, D 1-4\n2. Orc: AC 6, HD 1, D 1-6", ""),
    ],
)
def test_where_a_room_starts(read, text, expected):
    assert ", ".join(f"{key} {name}".strip() for key, name in rooms(read(text)[0])) == expected


def test_a_new_part_of_a_plain_text_ends_a_room(read):
    table = read("1. HALL: Bare.\nB. ORC LAIR\n1d6 Scouts: AC 6, HD 1, D 1-6\n2. PIT: Deep.")[0]
    assert [(room.text, room.area) for room in table.state.rooms] == [("Bare.", ""), ("Deep.", "B. ORC LAIR")]
    assert [monster.name for monster in table.state.bestiary] == ["Scouts"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2 Imps: AC 14, HD 1, #At 1 fork or\n1 dart, Dam 1d6,\nML 8\nHP 4 ☐☐☐☐\n3 ☐☐☐\n25", [("2", "Imps", 4, 3)]),
        (
            "There are six imps (AC 7, HD 1, hp 3 each) here, and a giant\nnewt (AC 6,\nHD 2, D 1-4).",
            [("6", "Imps", 3), ("1", "Giant newt")],
        ),
        (
            "{: .foe}\n> **Newt**\n>\n> Slow and cold.\n>\n> AC 8 [11], HD 3* (13hp), Att 1 × bite (2d8)",
            [("1", "Newt", 13)],
        ),
        (
            "Here are 3 large guards with\nbows to fire down the hall\n(AC 5, HD 1). This huge imp (AC 4, HD 2) leads.",
            [("1", PLACEHOLDER), ("1", PLACEHOLDER)],
        ),
        ("AC 5, HD 2, hp 7", [("1", "Den", 7)]),
        ("The door has AC 5 and 20 hp. A rope (AC 9, hp 5) hangs here. It strikes as a 2 HD monster.", []),
        (
            "**Foes:** two wolves (asleep), Beetle, Giant Fire (1d4) and an Ogre",
            [("2", "Wolf"), ("1d4", "Fire Beetle"), ("1", "Ogre")],
        ),
        ("#### Monsters\n\n- 2 Orcs\n- Troll", [("2", "Orc"), ("1", "Troll")]),
        ("Foes: 3 Imps\n\nImp: AC 5, HD 1, D 1-4", [("3", "Imp")]),
        ("Foes: 2 Imps (AC 5, HD 1, D 1-4), Ogre", [("2", "Imps"), ("1", "Ogre")]),
        ("Foes: 2 Eels\n## 2. Pool\n3 Eels: AC 7, HD 1, hp 1, 2, 3", [("2", "Eels")]),
        ("Foes: 2 goblins, 1 hobgoblin (hp 7), Wight [AC 3]", [("2", "Goblin"), ("1", "Hobgoblin", 7), ("1", "Wight")]),
        (
            "Foes: Ogre (20 hp, ML 12), Orcs (hp 3, 4), Zorb (hp 5)",
            [("1", "Ogre", 20), ("2", "Orc", 3, 4), ("1", "Zorb")],
        ),
        ("**2 Wolves** (hp 9, 11) lie by a door (hp 20).", [("2", "Wolf", 9, 11)]),
        ("Foes: 2 Orcs\n## 2. Pool\n3 Orcs: AC 7, HD 1, hp 5 each", [("2", "Orc")]),
        ("Foes: none", []),
        ("| d2 | Comes |\n|-|-|\n| 1 | Imp (AC 5, HD 1, D 1-4) |\n| 2 | Nobody |", []),
    ],
)
def test_the_foes_of_a_room(read, text, expected):
    assert foes(read(f"## 1. Den\n{text}")[0], "1") == expected


def test_what_cannot_be_brought_is_told_with_its_line(read):
    table, report = read("# Den\n\n## 1. Den\n\nFoes: 2 Cultists\n\nImp: AC 5, ML 7\n\nOrc: AC 6, HD 1, D 1-6")
    assert "In no bestiary, and so with no sheet: Cultists (1)." in report
    assert report[-1].startswith("Line 7 is left out. Imp: neither hit dice")
    table.do("room 1", "encounter")
    assert [creature["name"] for creature in table.view["creatures"]] == ["Cultists 1", "Cultists 2", "Orc"]
    assert "could not be read" in table.told[-1]


@pytest.mark.parametrize(
    ("text", "treasure"),
    [
        ("Treasure: 10 gp,\n20 sp\nThe door is shut.", "10 gp, 20 sp"),
        ("Bare. **Treasure**: 10 gp.\n\nTesoro: una chiave", "10 gp, una chiave"),
        ("Treasure:\n\n* 10 gp\n* a key\n\nMore text.", "10 gp, a key"),
        ("Imp\nAC: 5\nHD: 1\nTreasure: C\nMorale: 7", ""),
        ("Treasure lies all about.", ""),
    ],
)
def test_the_treasure_of_a_room(text, treasure):
    assert room_text.read(text).treasure == treasure


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a needle, save against poison or die in 1 turn.", "save=death kills=yes lasts=1 turn"),
        (
            "Save vs. Breath at -2 or take 3d6 fire damage, half on a success",
            "save=breath modifier=-2 damage=3d6 half=yes",
        ),
        ("gas (save vs. Poison or fall asleep for 1d6 hours)", "save=death state=asleep lasts=1d6 hours"),
        ("save versus paralysis or turn to stone", "save=petrify state=petrified"),
        ("TS contro veleno o morte", "save=death kills=yes"),
        ("a pit 10 feet deep (1d6)", "damage=1d6"),
        ("1d4 spiders drop, and a bell rings", ""),
    ],
)
def test_what_a_trap_does(text, expected):
    assert " ".join(f"{key}={value}" for key, value in traps.read(text).items()) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("| d% | |\n|-|-|\n| 01–95 | Rain |\n| 96-00 | Snow |", {"Omens": [(1, 95, "Rain"), (96, 100, "Snow")]}),
        ("| 2d6 | Sky |\n|-|-|\n| 6 or less | Rain |\n| 7+ | Snow |", {"Omens": [(2, 6, "Rain"), (7, 12, "Snow")]}),
        ("| d2 | Sky | d2 | Sky |\n|-|-|-|-|\n| 1 | Rain | 2 | Snow |", {"Omens": [(1, 1, "Rain"), (2, 2, "Snow")]}),
        (
            '| d2 | Level 1 | Level 2+ |\n|-|-|-|\n| 1-2 | [Orc](/Orc_(foe) "Orc") (2d4) | Troll (1) |',
            {"Omens: Level 1": [(1, 2, "Orc (2d4)")], "Omens: Level 2+": [(1, 2, "Troll (1)")]},
        ),
        (
            "| d2 | Monster | No. | Doing |\n|-|-|-|-|\n| 1-2 | Orc | 2d4 | Eating |",
            {"Omens": [(1, 2, "2d4 Orc — Eating")]},
        ),
        ("| d2 | Loot |\n|-|-|\n| 1-2 | A gem |", {"Omens": [(1, 2, "A gem")]}),
        ("| d3 | Curse |\n|-|-|\n| 3 | -1 to hit |", {"Omens": [(3, 3, "-1 to hit")]}),
        ("Roll 1d2:\n\n1. Rain\n2. Snow", {"Omens": [(1, 1, "Rain"), (2, 2, "Snow")]}),
    ],
)
def test_tables(read, text, expected):
    tables = read(f"## Omens\n\n{text}")[0].state.roll_tables
    assert {table.name: [(row.low, row.high, row.text) for row in table.rows] for table in tables} == expected


def test_a_table_with_two_rows_for_a_number_is_left_out(read, saved):
    text = "## Omens\n| d4 | Sky |\n|-|-|\n| 1-2 | Rain |\n| 2-4 | Snow |\n"
    assert "Line 2 is left out. Two rows are for 2." in read(f"{text}\n## 1. Hall")[1]
    assert "Two rows are for 2." in refusal(saved(text))


def marks(table):
    return {room.name: (room.key, room.visited, room.met, room.taken) for room in table.state.rooms}


def played(read):
    table = read(CHAPEL)[0]
    table.do("room 1", "room 2", "encounter", "loot")
    return table


def test_importing_again_brings_only_the_edits(read):
    table = played(read)
    before = marks(table)
    assert from_text(CHAPEL, "a.md", table.state).lines == []
    edited = CHAPEL.replace("black water", "green water").replace("10. Belfry", "9. Well")
    report = read(edited, table)[1]
    assert marks(table) == {name: before[name] for name in ("Porch", "Nave", "Vestry")} | {
        "Well": ("9", False, False, False)
    }
    assert "green water" in current_room(table.state).text and len(table.campaign.steps[-1].commands.lines) == 3
    assert "No longer in the file, and so taken out: 10. Belfry." in report


def test_rooms_numbered_afresh_keep_what_was_played(read):
    table = played(read)
    read(CHAPEL.replace("### 2. Nave", "### 2. Stair\n\n### 3. Nave"), table)
    assert (marks(table)["Nave"], marks(table)["Stair"]) == (("3", True, True, True), ("2", False, False, False))
    assert current_room(table.state).name == "Nave"


def test_what_was_written_in_the_console_outlasts_an_import(read):
    table = played(read)
    table.do('describe 1 text="Burnt out."', 'describe 11 name="Cellar"')
    read(CHAPEL.replace("the wind", "a bat"), table)
    assert (table.state.rooms[0].text, rooms(table)[-1]) == ("Burnt out.", ("11", "Cellar"))
    report = read(CHAPEL.replace("dead gull", "live gull"), table)[1]
    assert "These were written in the console, and the file's take their place: 1. Porch." in report


def test_another_adventure_keeps_its_own_keys(read):
    table = played(read)
    before = marks(table)
    read(TOWER, table)
    table.do("room 1")
    assert current_room(table.state).name == "Porch" and before.items() <= marks(table).items()
    table.do("room cortile", "room 2")
    assert current_room(table.state).name == "CORPO DI GUARDIA"


BARROW = """# The Barrow
## 1. Entrance
A low door of grey stone, half sunk in the turf.
## 2. Guard room
Two rusted spears lean on the wall by a cold hearth.
## 3. Tomb
The king lies here under a slab carved with ravens.

Treasure: 100 gp
"""
COVE = """# Pirate Cove
## 1. Entrance
Waves break on a shelf of black rock.
## 2. Guard room
Hammocks swing above a table strewn with cards.
## 3. Hoard
Three sea chests stand in ankle-deep water.

Treasure: 500 gp
"""


def titles(table):
    return list(dict.fromkeys(room.adventure for room in table.state.rooms))


def looted_barrow(read):
    table = read(BARROW, name="level1.md")[0]
    table.do("room 3", "loot")
    return table


@pytest.mark.parametrize(
    ("text", "name", "title"),
    [
        (COVE, "cove.md", "Pirate Cove"),
        (COVE, "level1.md", "Pirate Cove"),
        (COVE.replace("Pirate Cove", "The Barrow"), "level2.md", "The Barrow 2"),
        (COVE.replace("Pirate Cove", "The Barrow"), "level1.txt", "The Barrow 2"),
        (COVE.replace("Waves break on a shelf of black rock.", BARROW.splitlines()[2]), "cove.md", "Pirate Cove"),
        ("# Bare\n## 1. Entrance\n## 2. Guard room\n## 3. Tomb", "bare.md", "Bare"),
        ("# Maze\n" + "".join(f"## {n}. Door\n{BARROW.splitlines()[2]}\n" for n in (1, 2, 3)), "maze.md", "Maze"),
    ],
    ids=["other", "same file name", "same title", "other suffix", "one room alike", "no text", "one text thrice"],
)
def test_a_file_with_other_texts_goes_beside_the_first(read, text, name, title):
    table = looted_barrow(read)
    before = table.state.rooms
    read(text, table, name)
    assert (table.state.rooms[:3], titles(table)) == (before, ["The Barrow", title])
    assert [(room.visited, room.taken) for room in table.state.rooms[3:]] == [(False, False)] * 3


def test_an_adventure_of_one_room_or_one_written_in_the_console_is_not_written_over(read):
    table = Table('describe 1 adventure=Deeps text="Mine."')
    read("# Deeps\n## 1. Stair\nUp.", table, "level1.md")
    report = read("# Deeps\n## 1. Stair\nDown.", table, "level2.md")[1]
    assert [room.text for room in table.state.rooms] == ["Mine.", "Up.", "Down."]
    assert "It is not a new version of “Deeps”, so it goes beside it as “Deeps 3”." in report


def test_a_file_of_much_the_same_texts_is_a_revision_whatever_it_is_called(read):
    table = looted_barrow(read)
    edited = BARROW.replace("The Barrow", "The Mound").replace("grey", "green").replace("ravens", "owls")
    read(edited.replace("1. Entrance", "7. Way in").replace("Two rusted spears lean", "Nothing is left"), table, "b.md")
    assert (titles(table), len(table.state.rooms), marks(table)["Tomb"][3]) == (["The Barrow"], 3, True)
    assert "owls" in current_room(table.state).text


def test_rooms_rewritten_in_the_console_do_not_hide_their_file(read):
    table = looted_barrow(read)
    table.do('describe 1 text="Fallen in."', 'describe 2 text="Burnt out."')
    read(BARROW, table, "copy.md")
    assert (titles(table), table.state.rooms[0].text) == (["The Barrow"], "Fallen in.")


@pytest.mark.parametrize("name", ["level2.md", "citta\u0300  'bassa' = 2.md", f"{'x' * 240}.md"])
def test_a_file_of_the_same_name_and_title_is_a_revision_however_much_it_changed(read, name):
    table = looted_barrow(read)
    before = table.state.rooms
    read("# The Barrow\n## 1. Stair\nDown.", table, name)
    read("# The Barrow\n## 1. Shaft\nA rope hangs here.", table, name)
    assert (table.state.rooms[:3], rooms(table)[3:]) == (before, [("1", "Shaft")])


def test_a_renamed_file_leaves_its_old_name_free(read):
    table = played(read)
    table.do('table Rumours dice=1d2 rows="1-2 Mine"')
    before, rumours = marks(table), table.state.roll_tables[-1].rows
    read(CHAPEL, table, "renamed.md")
    assert from_text(CHAPEL, "renamed.md", table.state).lines == []
    read("# The Salt Chapel\n## 1. Undercroft\nFlooded.", table)
    read(CHAPEL, table, "renamed.md")
    assert (before.items() < marks(table).items(), table.state.roll_tables[-1].rows) == (True, rumours)


def test_a_file_of_tables_revises_only_another_such_file(read):
    omens = "## Omens\n| d2 | Sky |\n|-|-|\n| 1 | Red rain at dawn |\n| 2 | Snow out of season |\n"
    table = read(f"{BARROW}\n{omens}")[0]
    read(omens, table, "omens.md")
    read(omens.replace("Red", "Black"), table, "signs.md")
    assert len(table.state.rooms) == 3
    assert [each.rows[0].text for each in table.state.roll_tables] == ["Red rain at dawn", "Black rain at dawn"]


def test_a_large_dungeon_weighs_once_on_the_history(read):
    table = read("\n".join(f"## {n}. Cell {n}\n{'Damp stone. ' * 40}" for n in range(1, 501)))[0]
    assert len(table.campaign.journal) == 1
    table.do("room 250")
    assert len(repr(table.campaign.steps[-1])) < 600


def test_text_is_kept_as_written(read):
    text = 'A "sign": C:\\new\\\\ [/] = 3 secret\\\nhidden=yes "\n\n    <b>x</b>'
    assert read(f"## 1. Hall\n{text}\n")[0].state.rooms[0].text == text


@pytest.mark.parametrize("name", ["adventure.md", "avventura.md"])
def test_the_adventures_in_data_play_through(name):
    table, report = imported(DATA / name, Table("pc Ada class=fighter"))
    assert len(report) == 9
    table.do("room 3", "encounter", "loot", "room 6", "encounter", "loot")
    table.do(*(f"encounter wandering = {row}" for row in range(1, 7)))
    assert all(creature.stats for creature in table.state.creatures[1:])
    assert len({creature.name.rstrip(" 0123456789") for creature in table.state.creatures[1:]}) == 6
    sprung = [traps.read(trap) for room in table.state.rooms for trap in room_text.read(room.text).traps]
    assert [sorted(trap) for trap in sprung] == [["damage", "half", "save"], ["lasts", "save", "state"]]


def test_the_levels_of_one_dungeon_may_share_a_title_and_a_name(read):
    table = read("# Deeps\n## 1. Stair\nUp.\n## 2. Hall\nBare.\n## 3. Pit\nDeep.")[0]
    read("# Deeps\n## 1. Stair\nDown.\n## 2. Lake\nCold.\n## 3. Forge\nHot.", table, "level2.md")
    assert [room.adventure for room in table.state.rooms] == ["Deeps"] * 3 + ["Deeps 2"] * 3


def test_wanderers_from_a_file_of_their_own_serve_the_adventure(read):
    table = read("## 1. Hall")[0]
    read("## Random encounters\n| d2 | Met |\n|-|-|\n| 1-2 | Troll |", table, "b.md")
    table.do("room 1", "encounter wandering")
    assert table.state.creatures[0].name == "Troll"


@pytest.mark.parametrize("body", ["1. HALL: Bare.", "Imp: AC 5, HD 1, D 1-4"])
def test_prose_that_lists_the_fields_is_no_spreadsheet(read, body):
    table = read(f'Each entry gives: name, AC, HD, hp\n"Beware" is carved here, in red, twice.\n\n{body}')[0]
    assert len(table.state.rooms) + len(table.state.bestiary) == 1


def test_numbers_after_a_name_go_over_the_bestiary_s(read):
    table, report = read("## 1. Den\nFoes: Ogre (AC 16, ML 12)")
    assert report[-1].startswith("Its ascending armour classes were taken to count from 10")
    table.do("room 1", "encounter = 20", "foe Ogre")
    changed, usual = (creature.stats for creature in table.state.creatures)
    assert changed == usual.replace(ac=3, morale=12)


def test_treasure_that_cannot_be_read_is_told_at_once(read):
    assert "The treasure of room 1. Den will have to be typed" in read("## 1. Den\nTreasure: 30 sp each")[1][-1]


@pytest.mark.parametrize(
    ("above", "name", "count"),
    [
        ("### 4 Marsh Lights", "Marsh Light", "4"),
        ("Over the pool drift six [marsh lights](#lights), humming.\n\nThey hate iron.", "Marsh Light", "6"),
        ("1d4+1 wolves sleep here.", "Wolf", "1d4+1"),
        ("Tre goblin montano la guardia.", "Goblin", "3"),
        ("Qui dormono 2 ratti giganti.", "Ratto gigante", "2"),
        ("Five orcs dice. If attacked, two orcs run for help.", "Orc", "5"),
        ("Foes: 2 orcs\n\nThey wait for 6 orcs.", "Orc", "2"),
        ("It lies on 3 wolf pelts.", "Wolf", "1"),
        ("It hates the level 2 orcs, and has 12 oranges.", "Orc", "1"),
    ],
)
def test_a_count_in_the_prose_above_a_stat_line(read, above, name, count):
    table, _report = read(f"## 1. Hall\n\n{above}\n\n**{name}**: AC 7, HD 1, D 1d4\n\nLater 9 {name}s come.")
    assert foes(table, "1") == [(count, name)]


def test_the_prose_counts_each_stat_line_but_not_a_leader_s(read):
    lines = "Imp: AC 5, HD 1, D 1d4\nNewt: AC 6, HD 2, D 1d4\n3 Orcs: AC 6, HD 1, D 1d6\nOrc: AC 4, HD 2, D 1d8"
    table, _report = read(f"## 1. Hall\n\nTwo imps, 4 newts and three orcs.\n\n{lines}")
    assert foes(table, "1") == [("2", "Imp"), ("4", "Newt"), ("3", "Orcs"), ("1", "Orc")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Encounter: 2d4 Goblins", [("2d4", "Goblin")]),
        ("- Occupants: 1 Ghoul", [("1", "Ghoul")]),
        ("Mostro: 1d4 Scheletri", [("1d4", "Scheletro")]),
        ("Monster: Grue\nAC: 5\nHD: 4\nDamage: 1d10", [("1", "Grue")]),
        ("Encounter: 2 Grues (AC 5, HD 4, D 1d10)", [("2", "Grues")]),
        ("Encounter: A hermit begs for bread, and sings.", []),
    ],
)
def test_other_labels_bring_only_what_is_surely_a_monster(read, text, expected):
    assert foes(read(f"## 1. Hall\n\n{text}")[0], "1") == expected


@pytest.mark.parametrize("keys", [("A1", "A2", "B1"), ("1.1", "1.2", "2.1"), ("A1", "B1", "C1")])
@pytest.mark.parametrize("style", ["{} {}", "**{} {}**", "{} - {}"])
def test_keys_that_name_a_part_need_no_stop(read, keys, style):
    expected = list(zip(keys, ["Hall", "Guard post", "Crypt"], strict=True))
    text = "The barrow\n\n" + "".join(f"{style.format(*room)}\nDust and bones.\n\n" for room in expected)
    assert rooms(read(text)[0]) == expected


def test_a_stat_line_after_a_finished_sentence_is_an_unnamed_band(read):
    table, _report = read("## 1. Pool\n\nTwo eel folk gut fish here. HD 2, AC 7, D 1d6")
    table.do("room 1", "encounter as=Eel count=2")
    assert [creature.stats.ac for creature in table.state.creatures if creature.is_foe] == [7, 7]
