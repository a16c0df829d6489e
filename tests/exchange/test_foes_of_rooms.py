"""The remarks about a room's foes, and what becomes of those foes when the adventure is revised."""

import pytest

from gm_console.rules.rooms import current_room, find_room
from tests.exchange.files import imported
from tests.table import Table


def met(text):
    return Table(f'describe 2 text="{text}"', "room 2", "encounter").state.creatures


def test_each_band_has_its_own_numbers_and_remark():
    foes = met("Foes: 2 Wolves (hp 9, 11; invisible), Ghoul (hp 9, disguised as a nun), Orc (hp 3)")
    assert [(foe.hp, foe.notes, foe.hidden) for foe in foes] == [
        (9, "invisible", True),
        (11, "invisible", True),
        (9, "disguised as a nun", True),
        (3, "", False),
    ]


@pytest.mark.parametrize("label", ["Foes", "Encounter"])
@pytest.mark.parametrize(
    ("band", "remark"),
    [
        ("2 Lupi (pf 9, 11, invisibili)", "invisibili"),
        ("2 Wolves (invisible; hp 9, 11)", "invisible"),
        ("2 Wolves (hp 9, 11 invisible)", "invisible"),
        ("2 Wolves (9, 11 hp, invisible)", "invisible"),
        ("2 Wolves [hp 9, 11. They are invisible]", "They are invisible"),
        ("2 Wolves (hp 9, 11, all asleep, at the back)", "all asleep, at the back"),
        ("2 Wolves (hp 9, 11, attack on sight)", "attack on sight"),
        ("2 Wolves (hp 9, 11, behind 2 barrels)", "behind 2 barrels"),
        ("2 Wolves (Dmg 1d8, hiding, hp 9, 11)", "hiding"),
        ("2 Wolves (hp 9, 11, AL N, hiding)", "hiding"),
        ("2 Zorgs (AC 4, HD 2, hp 9, 11, Dmg 1d6, ML 8; hiding)", "hiding"),
    ],
)
def test_a_remark_beside_numbers_hides_the_band(label, band, remark):
    assert [(foe.hp, foe.notes, foe.hidden) for foe in met(f"{label}: {band}")] == [
        (9, remark, True),
        (11, remark, True),
    ]


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("2 Ghouls hiding behind the door", "hiding behind the door"),
        ("2 hidden Ghouls", "hidden"),
        ("2 Ghouls, secretly the abbot's sons", "secretly the abbot's sons"),
        ("2 Ghouls - if the altar is touched", "if the altar is touched"),
        ("2 Ghoul, nascosti tra le bare", "nascosti tra le bare"),
    ],
)
def test_a_remark_outside_brackets_hides_the_band_too(text, remark):
    assert [(foe.name, foe.notes, foe.hidden) for foe in met(f"Foes: {text}, Orc")] == [
        ("Ghoul 1", remark, True),
        ("Ghoul 2", remark, True),
        ("Orc", "", False),
    ]


def test_a_link_to_a_note_in_a_folder_names_the_monster():
    assert [foe.name for foe in met("Foes: [[Monsters/Undead/Ghoul]], ~~2 Orcs~~")] == ["Ghoul"]


def test_the_monsters_column_of_a_table_of_rooms_lists_foes(saved):
    text = "| Room | Monsters | Treasure |\n|---|---|---|\n| 1 | 2 Orcs | 30 gp |\n| 2 | Ghoul | |"
    table = imported(saved(text, "a.md"))[0]
    table.do("room 1", "encounter", "loot")
    assert ([foe.name for foe in table.state.creatures], table.view["haul"]) == (["Orc 1", "Orc 2"], 30)


def test_a_remark_may_follow_an_armour_class_or_a_count():
    assert [(foe.stats.ac, foe.notes, foe.hidden) for foe in met("Foes: 2 Orcs (AC 4, hiding)")] == [
        (4, "hiding", True)
    ] * 2
    assert [(foe.notes, foe.hidden) for foe in met("Foes: Orcs (3, hiding)")] == [("hiding", True)] * 3


def test_a_row_of_a_table_hides_its_band_too():
    foes = Table('encounter foes="2 Wolves (invisible, hp 9, 11)"').state.creatures
    assert [(foe.hp, foe.notes, foe.hidden) for foe in foes] == [(9, "invisible", True), (11, "invisible", True)]


@pytest.mark.parametrize(
    "numbers",
    [
        "hp 5 each",
        "hp 5 and 6",
        "AC 4 [15], hp 5, MV 120' (40'), AL C, ML 9",
        "AC 4 (chain), bite 1d6",
        "AC 4, HD 2+1*, hp 5, 6, Att 2 claws, bite, Dmg 1d3/1d3/1d6, Save F2, ML 8",
        "AC 7, HD 1, #AT 1, D 1-6, Save NM, morale 8",
    ],
)
def test_numbers_alone_hide_nobody(numbers):
    assert [foe.hidden for foe in met(f"Foes: 2 Orcs ({numbers})")] == [False, False]


@pytest.mark.parametrize("label", ["Foes", "Encounter"])
@pytest.mark.parametrize(
    "band",
    [
        "2 Orcs: AC 4, HD 1, hiding",
        "2 Orcs: hiding, AC 4, HD 1",
        "2 Orcs AC 4, HD 1, hiding",
        "2 Orcs: AC 4, hp 5, hiding",
        "2 Zorgs: AC 4, HD 1, Dmg 1d6, ML 8; hiding",
    ],
)
def test_a_remark_with_no_brackets_hides_the_band(label, band):
    foes = met(f"{label}: {band}")
    assert [(foe.stats.ac, foe.notes.count("hiding"), foe.hidden) for foe in foes] == [(4, 1, True)] * 2


def test_a_stat_line_with_no_brackets_and_no_remark_comes_in_sight():
    foes = met("Foes: 2 Orcs: AC 4, HD 1, Att 2 claws, bite, Dmg 1d3/1d3/1d6, MV 120' (40'), AL C, ML 8.")
    assert [foe.hidden for foe in foes] == [False, False]


@pytest.mark.parametrize(
    "text",
    [
        "Foes: 2 Orcs (ML 12, invisible)",
        "Foes: 2 Orcs (invisible; morale 12)",
        "Foes: Orcs (2, ML 12, invisible)",
        "Encounter: 2 Orcs (ML 12, invisible)",
    ],
)
def test_morale_beside_a_remark_is_applied(text):
    assert [(foe.stats.morale, foe.notes, foe.hidden) for foe in met(text)] == [(12, "invisible", True)] * 2


def test_other_numbers_need_no_hit_points_beside_them():
    foes = Table('encounter foes="2 Orcs (Dmg 1d10, XP 50)"').state.creatures
    assert [(foe.stats.damage, foe.stats.xp, foe.hidden) for foe in foes] == [(("1d10",), 50, False)] * 2


def test_words_that_resemble_a_field_stay_a_remark():
    assert [(foe.notes, foe.hidden) for foe in met("Foes: 1 Orc (attacks 2 rounds later)")] == [
        ("attacks 2 rounds later", True)
    ]


def test_the_numbers_of_a_monster_with_no_stats_stay_in_its_notes():
    assert [foe.notes for foe in met("Foes: 1 Zorg (ML 12, invisible)")] == ["invisible; ML 12"]


TEXTS = {"Entrance": "A wet stair.", "Guard room": "Foes: 2 Orcs", "Tomb": "A king lies here."}


def revise(saved, table, rooms):
    text = "".join(f"## {key}. {name}\n{TEXTS[name]}\n" for key, name in rooms.items())
    return imported(saved(f"# The Barrow\n{text}", "barrow.md"), table)[1]


@pytest.mark.parametrize("tomb", [3, 4, 5], ids=["takes the key", "keeps its key", "takes a new key"])
def test_a_room_that_left_the_file_takes_its_foes_with_it(saved, tomb):
    table = Table()
    revise(saved, table, {1: "Entrance", 2: "Guard room", 3: "Tomb"})
    table.do("room 2", "encounter", "gold orc1 40", "endfight")
    report = revise(saved, table, {1: "Entrance", 3: "Guard room", 4: "Tomb"})
    assert len(find_room(table.state, "Guard room").waiting) == 2
    assert not any("taken out" in line for line in report)

    report = revise(saved, table, {1: "Entrance", tomb: "Tomb"})
    assert report[-2:] == [
        "No longer in the file, and so taken out: 3. Guard room.",
        "The foes that had gone back to room 3. Guard room go with it: Orc 1, Orc 2.",
    ]
    assert [(room.title, room.visited, room.met, room.waiting) for room in table.state.rooms] == [
        ("1. Entrance", False, False, ()),
        (f"{tomb}. Tomb", False, False, ()),
    ]
    assert current_room(table.state) is None
