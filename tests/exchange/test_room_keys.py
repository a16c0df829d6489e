"""Rooms are found by the run of their keys, whatever their dress."""

import pytest

from tests.exchange.files import imported, refusal

NAMES = ["Hall", "Guard post", "Crypt"]


@pytest.fixture
def read(saved):
    return lambda text: imported(saved(text, "a.md"))


def titles(table):
    return ", ".join(f"{room.key} {room.name}".strip() for room in table.state.rooms)


def doubts(report):
    return [line for line in report if line.startswith(("The keys have", "Not "))]


@pytest.mark.parametrize(
    "keys", ["1 2 3", "A B C", "III IV V", "A1 A2 B1", "1.1 1.2 2.1", "0304 0407 1102", "1A 1B -1A"]
)
@pytest.mark.parametrize(
    "dress",
    [
        "## {}. {}\n",
        "### Room {}: {}\n",
        "**{}. {}**\n",
        "**{}** {}. ",
        "- **{}) {}:** ",
        "({}) {}\n",
        "#{} {}\n",
        "{} – {}\n",
        "{}. {}: ",
        "Stanza {} - {}\n",
    ],
)
def test_any_keys_in_any_dress(read, keys, dress):
    expected = list(zip(keys.split(), NAMES, strict=True))
    body = "Dust lies here.\nTwo things stand out:\n1. A rope.\n2. A hook.\n\n"
    table, report = read("# Deeps\n\nIt is old.\n\n" + "".join(dress.format(*room) + body for room in expected))
    assert [(room.key, room.name) for room in table.state.rooms] == expected
    assert {room.text for room in table.state.rooms} == {body.strip()} and not doubts(report)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("## Room One\nBare.\n## Room Two: Pit\nDeep.", "1, 2 Pit"),
        ("Stanza uno\nVuota.\n\nStanza due\nBuia.", "1, 2"),
        ("## 1A. Door\n## 1B. Hall\n## –1A. Vault", "1A Door, 1B Hall, -1A Vault"),
        ("**1** A ramp, wet with slime.\n\n**2** Larder. Jars.", "1, 2 Larder"),
        ("# Mound\n\n1. A gate that sings when it is opened.\n2. A harp, and a stool.\n3. Bats, asleep.", "1, 2, 3"),
        ("1 Hall\nBare.\n2 Pit\nDeep.\n3 Well\nDry.", "1 Hall, 2 Pit, 3 Well"),
        (
            "1. Hall. Bare,\nand cold.\n2. Pit. Deep,\nwith water at the foot of it\n3. Well. Dry.",
            "1 Hall, 2 Pit, 3 Well",
        ),
        ("1. The hall of the old king\nBare.\n2. Pit, north\nDeep.", "1 The hall of the old king, 2 Pit, north"),
        ("**Hall (1)**\nBare.\n\n**Pit (2)**\nDeep.", "1 Hall, 2 Pit"),
        ("Contents\n1. HALL ..... 2\n2. PIT ..... 3\n\n1. HALL\nBare.\n2. PIT\nDeep.", "1 HALL, 2 PIT"),
        ("- [1. Hall](#a)\n- [2. Pit](#b)\n\n## 1. Hall\n## 2. Pit", "1 Hall, 2 Pit"),
        ("## 1. Introduction\nOld.\n## 2. The caves\n**1. Hall.** Bare.\n\n**2. Pit.** Deep.", "1 Hall, 2 Pit"),
        ("# 1. Introduction\n# 2. Key\n## 1. Hall\n## 2. Pit\n# 3. Rewards", "1 Hall, 2 Pit"),
        ("## 1. Hall\n## 2. Pit\n# Below\n## East\n### 1. Well\n### 2. Tomb", "1 Hall, 2 Pit, 2-1 Well, 2-2 Tomb"),
        ("## 1. Hall\n## 2. Caves\n### 2a. Low\n### 2b. High\n### 2c. Wet", "1 Hall, 2 Caves, 2a Low, 2b High, 2c Wet"),
        ("## 1. Hall\n**2. Pit**\nDeep.\n## 3. Well", "1 Hall, 2 Pit, 3 Well"),
        ("## 1. Hall\n1. a rope\n2. a hook\n3. a boot\n## 2. Pit\n1. a cup\n2. a jug\n3. a pan", "1 Hall, 2 Pit"),
        ("1. Hall\nBare.\n7 THE DEEPS\n2. Pit\nDeep.\n8 THE DEEPS\nAnd wet.\n9 THE DEEPS", "1 Hall, 2 Pit"),
        ("1. HALL: The guards run off to warn those in\n#2. They come back.\n2. PIT: Deep.", "1 HALL, 2 PIT"),
        ("## A. Orc lair\n1. HALL: Bare.\n2. PIT: Deep.\n## B. Crypts\n3. TOMB: Dry.", "1 HALL, 2 PIT, 3 TOMB"),
    ],
)
def test_which_lines_are_rooms(read, text, expected):
    table, report = read(text)
    assert (titles(table), doubts(report)) == (expected, [])


def test_the_rest_of_a_key_s_line_is_kept_as_written(read):
    table = read("**1** A ramp, with **3 goblins**.\n\n**2** Larder. A *full* jar.")[0]
    assert [room.text for room in table.state.rooms] == ["A ramp, with **3 goblins**.", "A *full* jar."]


def test_rooms_in_the_rows_of_a_table(read):
    table = read("| # | Room | Text | Treasure |\n|-|-|-|-|\n| 1 | Hall | Bare. | |\n| 2 | Pit | Deep. | 20 gp |")[0]
    table.do("room 2", "loot")
    assert (titles(table), table.view["haul"]) == ("1 Hall, 2 Pit", 20)


@pytest.mark.parametrize("rooms", ["", "### 1. Hall\nBare.\n### 2. Pit\nDeep.\n"])
def test_numbered_headings_over_stat_blocks_are_monsters(read, rooms):
    table, report = read(f"{rooms}## Stats\n### 1) Bog king\n- AC: 4\n- HD: 4\n### 2) Bog imp\n- AC: 7\n- HD: 2")
    assert [monster.name for monster in table.state.bestiary] == ["Bog king", "Bog imp"]
    assert len(table.state.rooms) == (2 if rooms else 0) and not doubts(report)


@pytest.mark.parametrize(
    ("keys", "gap"),
    [
        ("1 2 4 8", "3, 5–7"),
        ("A B D", "C"),
        ("II III V", "IV"),
        ("B1 B3", "B2"),
        ("1a 1c 2", "1b"),
        ("1 3 2", ""),
        ("101 102 201", ""),
    ],
)
def test_a_gap_in_the_keys_is_named(read, keys, gap):
    report = read("".join(f"## {key}. Hall\n" for key in keys.split()))[1]
    assert doubts(report) == ([f"The keys have a gap: no room {gap}."] if gap else [])


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("## 1. Hall\n## 2. Pit\nDeep.\n\n**3. Well**\nDry.", "5 (3. Well)"),
        (
            "It is old, and nobody has been in it for years.\n1. A gate.\n2. Mud.\n3. Bats.\n# Imp\nAC 5, HD 1",
            "2 (1. A gate.)",
        ),
        ("## 1 Hall\n## 2 Pit\n## 9 Well", "3 (9 Well)"),
        ("1. HALL: Bare.\n2 Pit\nDeep.\n3. WELL: Dry.", "2 (2 Pit)"),
    ],
)
def test_a_line_like_a_key_that_was_not_taken_is_named(read, text, line):
    assert doubts(read(text)[1])[-1] == f"Not taken as rooms, though they look like keys: lines {line}."


def test_a_list_of_rumours_is_no_adventure(saved):
    assert "It has no room" in refusal(saved("# Rumours\n1. The king is dead.\n2. He is not.\n3. He is ill.", "a.md"))
