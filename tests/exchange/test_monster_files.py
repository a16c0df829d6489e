"""Other people's monsters and characters, in the shapes that they keep them in."""

import json

import pytest

from gm_console.exchange.importing.any_file import read_import
from gm_console.rules.tables import tables_for
from gm_console.text.monster_text import routines_text
from tests.exchange.files import imported, refusal
from tests.exchange.shapes import ACTOR, BOOK, CHARACTER, OBSIDIAN, PAGE
from tests.exchange.test_import import EXPECTED, PARTY, party, xlsx


def monsters(path):
    return [(m.name, m.stats.ac, str(m.stats.hd), m.stats.damage) for m in imported(path)[0].state.bestiary]


NEWT = [("Newt", 6, "2+1", ("1d4", "1d4"))]
ROWS = [["Monster", "AC", "HD", "Attacks", "Damage", "Lives in"], ["Newt", 6, "2+1", 2, "1d4/1d4", "fens"]]
LINES = [",".join(map(str, row)) for row in ROWS]
SHAPES = {
    "csv": "\n".join(LINES),
    "csv with a title": "Fen beasts;;\n\n" + "\n".join(LINES).replace(",", ";"),
    "csv with decimals and a total": "\n".join([*LINES, "Total,6,2,2"]).replace(",6,", ",6.0,"),
    "workbook": xlsx([["Fen beasts"], *ROWS]),
    "markdown": f"Some prose.\n\n{LINES[0]}\n--,-,-,-,-,-\n{LINES[1]}".replace(",", " | "),
    "a column each": "| | Newt |  |\n|-|-|-|\n| AC | 6 |\n| HD | 2+1 |\n| Damage | 1d4/1d4 |",
    "named by its heading": "### Newt\n| AC | HD | Damage |\n|-|-|-|\n| 6 | 2+1 | 1d4/1d4 |",
    "bullets": "## Newt\n*Small beast, neutral*\n\n"
    "- **Armor Class** 6\n- **Hit Dice** 2+1\n- **Attacks** two claws\n- **Damage** 1d4/1d4",
    "values under labels": "Newt\nArmor Class\n6\nHit Dice\n2+1\nDamage\n1d4/1d4",
    "page": PAGE,
    "obsidian": OBSIDIAN,
    "front matter": "---\nstatblock: true\nname: Newt\nac: 6\nhit_dice: 2+1\ndamage: 1d4/1d4\n---\n",
    "foundry": json.dumps(ACTOR, indent=2),
    "older foundry": json.dumps([ACTOR]).replace('"system"', '"data"'),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_one_monster_in_every_shape(saved, shape):
    assert monsters(saved(SHAPES[shape])) == NEWT


@pytest.mark.parametrize("text", [*(text for text in SHAPES.values() if isinstance(text, str)), BOOK])
def test_line_ends_encodings_and_case_change_nothing(saved, text):
    expected = repr(monsters(saved(text))).lower()
    cases = [] if text.startswith(("{", "[")) else [text.upper(), text.lower()]
    for changed in (text.replace("\n", "\r\n"), text.replace("\n", " \r"), text.encode("utf-16"), *cases):
        assert repr(monsters(saved(changed))).lower() == expected


def test_a_book_gives_its_monsters_and_none_from_its_prose(saved):
    table, report = imported(saved(BOOK))
    newt, toad = table.state.bestiary
    assert (newt.name, newt.stats.ac, toad.name, toad.stats.ac) == ("Newt, Giant", 5, "Toad", 7)
    assert newt.notes.endswith("The young have AC 9 and 2 hp, and fight as 1 HD monsters.")
    assert report[-1].startswith("Line 13 is left out. Wisp: neither hit dice")


def test_prose_alone_is_refused_as_such(saved):
    assert "no stat line" in refusal(saved("The statue has AC 2, HD 5 and hp 30. It is not alive."))
    assert "Line 1 is left out. Orc: neither hit dice" in refusal(saved("Orc: AC 6, ML 7"))


@pytest.mark.parametrize("text", [OBSIDIAN, json.dumps(ACTOR)], ids=["obsidian", "foundry"])
def test_a_description_says_how_long_a_paralysis_lasts(saved, text):
    (newt,) = imported(saved(text))[0].state.bestiary
    (rider,) = newt.stats.routine[0].riders
    assert (rider.kind, str(rider.lasts), rider.spares, newt.hp) == ("paralysis", "2d8t", ("elf",), (10,))
    assert "claw" in routines_text(tables_for(), newt.stats.routines) and "<p>" not in newt.notes


def test_a_row_that_a_spreadsheet_spoilt_is_left_out(saved):
    table, report = imported(saved("Name,AC,HD\nImp,5,01-gen\nOrc,6,#REF!\nNewt,6,2\nRat,7,"))
    assert [monster.name for monster in table.state.bestiary] == ["Newt"]
    assert [said[:19] for said in report if "left out" in said] == [f"Line {n} is left out." for n in (2, 3, 5)]


def test_yaml_runs_nothing(saved):
    fence = "```statblock\nname: !!python/object/apply:os.getcwd []\n```\n"
    assert imported(saved(fence + OBSIDIAN))[1][-1].startswith("Line 1 is left out. The stat block is not valid YAML")


def test_a_party_as_a_markdown_table(saved):
    header, *rows = (f"| {line.replace(',', ' | ')} |" for line in PARTY.splitlines())
    text = "\n".join(["# The company", "", header, "|:--" * 14 + "|", *rows, "", "As of Tuesday."])
    assert party(saved(text.replace("Fosca", "**Fosca**"))) == EXPECTED
    assert "Row 6, column B (class)" in refusal(saved(text.replace("thief", "thif")))
    table, report = imported(saved(f"{text}\n\n## 1. Hall"))
    assert not table.state.creatures and "characters on line 3 are left out" in report[-1]


def test_a_foundry_character(saved):
    table = imported(saved(json.dumps(CHARACTER)))[0]
    wanted = {
        "class": "cleric",
        "level": 2,
        "xp": 1700,
        "wis": 15,
        "hp": 7,
        "max_hp": 9,
        "ac": 4,
        "gold": 31,
        "role": "ally",
    }
    assert {key: table["Agnese"][key] for key in wanted} == wanted
    assert table["Agnese"]["spells"] == ["cure light wounds"]
    items = [(item.name, item.count, item.damage) for item in table.state.creatures[0].pack.items]
    assert items == [("torch", 6, None), ("Bell hammer", 1, "1d6")]
    assert "Agnese, Class: “Acrobat” is not known" in refusal(saved(json.dumps(CHARACTER).replace("Cleric", "Acrobat")))


@pytest.mark.parametrize(
    "text",
    ['{"name": "Imp", "ac": 5, "hd": 2}', '[{"name": "Ada", "type": "character", "system": {}}]', "[1, 2]", '{"a": '],
)
def test_other_json_is_refused_by_name(saved, text):
    assert "It is JSON" in refusal(saved(text))


@pytest.mark.parametrize("text", ["Name,AC,HD,Lair\nNewt,6,2,citta\u0300", PAGE.replace('"Toad").', '"Toad")\u0301.')])
def test_decomposed_accents_are_the_same_the_second_time(saved, text):
    path = saved(text)
    assert read_import(path, imported(path)[0].state).lines == []


@pytest.mark.parametrize("ac", ["(1)", "1-", "(1.00)"])
def test_a_negative_armour_class_as_accountants_write_it(saved, ac):
    assert monsters(saved(f"Name,AC,HD,Damage\nDrake,{ac},9,3d8")) == [("Drake", -1, "9", ("3d8",))]


def test_negative_hit_dice_are_not_taken_for_positive(saved):
    table, report = imported(saved("Name,AC,HD\nImp,5,1-\nNewt,6,2"))
    assert [monster.name for monster in table.state.bestiary] == ["Newt"] and "Line 2 is left out" in report[-1]
