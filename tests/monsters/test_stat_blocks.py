"""Where a stat block ends, and the shapes of field that books use."""

import pytest

from gm_console.reading import markup
from gm_console.reading.stat_lines import stat_blocks
from gm_console.rules.tables import tables_for


def entries(text):
    read, left_out = stat_blocks.read(stat_blocks.find(markup.read(text)), tables_for(), shipped=True, ac_from=None)
    assert not left_out
    return read


HEAD = "Reed Witch\nArmor Class: 5\nHit Dice: 4\nDamage: 1d8\n"


@pytest.mark.parametrize(
    "between",
    [
        "Special: curses, calls frogs, a drowning\nlullaby\n",
        "Special: she cannot be put under\nSleep or Charm spells of any kind at all.\n",
        "Powers (2): Fog, Fear\n",
        "She hates the light of day and flees from it.\n",
        "Sanity: 3\nHumour: foul\nMove: 12\nodd\n",
        "\nSanity: 3\n\nMove: 12\n\n",
    ],
)
def test_the_fields_after_a_line_that_is_not_understood_are_read(between):
    (entry,) = entries(f"{HEAD}{between}Morale: 9\nXP: 1,400")
    stats = entry.reading.monster.stats
    assert (stats.damage, stats.morale, stats.xp, entry.reading.unread) == (("1d8",), 9, 1400, ())
    assert between.split()[-1].strip(".") in entry.band.monster.notes


@pytest.mark.parametrize(
    "after",
    [
        "## Her hut\nMorale: 9",
        "\nShe lives alone, and her frogs are braver than she is.\n\nMorale: 9",
        "Frog\nMorale: 9\nArmor Class: 7\nHit Dice: 1\nDamage: 1d4",
        "Frog: AC 7, HD 1, D 1-4, ML 9",
    ],
)
def test_a_block_ends_where_the_next_thing_begins(after):
    witch, *others = entries(HEAD + after)
    assert witch.reading.monster.stats.morale is None
    assert [(e.reading.monster.name, e.reading.monster.stats.morale) for e in others] == [("Frog", 9)] * (
        "Frog" in after
    )


def test_prose_under_a_stat_line_stays_out_of_it():
    (entry,) = entries("Frog: AC 7, HD 1, Att 1\nHP 4\nPIT: The floor gives way under the second\nman.\nDamage: 3d6")
    assert "PIT" not in entry.block.text and entry.reading.monster.stats.damage == ("1d6",)


def test_lines_that_look_like_fields_and_are_not_read_are_named():
    (entry,) = entries(f"{HEAD}Sanity: 3\nRegeneration: 2\nMove: 12\nMorlae: 9")
    assert entry.reading.unknown_labels == ("Sanity", "Morlae") and entry.reading.monster.stats.regenerate == 2


def test_a_wrapped_remark_stays_with_its_stat_line():
    hag, _frog = entries("**Hag**: HD4 AC5 1d8 (needs silver or\nmagic to hit). **Frog**: HD1 AC8 1d4.")
    assert hag.reading.monster.stats.hurt_only_by == ("silver", "magic")


def test_a_block_knows_its_last_line():
    witch, frog = entries(f"{HEAD}\nShe sings.\n\n## Frog\nAC 7, HD 1, D 1-4\n\n## Weather\nRain.")
    assert [(entry.block.number, entry.block.last) for entry in (witch, frog)] == [(1, 6), (8, 9)]


@pytest.mark.parametrize("name", ["**bog hen**", "- **bog hen**", "bog hen"])
def test_a_name_may_be_in_lower_case(name):
    (entry,) = entries(f"# Birds\n\n{name} HD 2 AC 6 1d4/1d4 F2 MV 12 ML 7 XP 20")
    assert (entry.reading.monster.name, entry.reading.unread) == ("Bog hen", ())


def test_a_wrapped_sentence_gives_no_name():
    assert not entries("If woken, the old porter of the gate\nfights with AC 5, HD 3, ML 7 until he falls.")


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ("HD 9 MV 150' (50') 1d6/1d6/2d8 F5 ML 11", ("9", (), ("1d6", "1d6", "2d8"), 11)),
        ("HD 2 Move 12 2x1d4 ML 8", ("2", (), ("1d4", "1d4"), 8)),
        ("Hit Dice: 80 hp (17 HD); Damage: 3d8", ("17", (80,), ("3d8",), None)),
        ("HD 45 hp (attacks as HD 10), D 2-12", ("10", (45,), ("2d6",), None)),
        ("HD 5, Save: F5 or M5; Morale: 10; D 1-8", ("5", (), ("1d8",), 10)),
        ("HD 5, Save M5 or F5-9, ML 10, Dmg 1d8", ("5", (), ("1d8",), 10)),
        ("HD 1, Att 1 bite (1d4), 3 hp", ("1", (3,), ("1d4",), None)),
    ],
)
def test_other_shapes_of_fields(fields, expected):
    monster = entries(f"Imp: AC 5 {fields}")[0].reading.monster
    assert (str(monster.stats.hd), monster.hp, monster.stats.damage, monster.stats.morale) == expected
