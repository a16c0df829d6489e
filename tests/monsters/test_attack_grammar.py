"""`attacks=` and a stat line share one grammar. Where a stat line would be in doubt, `attacks=` is refused."""

import pytest

from gm_console.model.refusal import Refusal
from gm_console.reading import routines
from gm_console.reading.stat_lines.stat_line import read_stat_line
from gm_console.rules.tables import tables_for
from gm_console.text.monster_text import routines_text


def in_a_stat_line(fields):
    return read_stat_line(f"Imp: AC 5, HD 1, {fields}, ML 7", tables_for())


def assert_shown_and_read_back(found, shown):
    assert routines_text(tables_for(), found) == shown
    assert routines.read(shown, tables_for()) == found


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("bite 1d6, poison", "bite 1d6 + poison"),
        ("bite 1d6 (poison)", "bite 1d6 + poison"),
        ("bite 1d6 plus poison", "bite 1d6 + poison"),
        ("poisonous bite 1d6", "bite 1d6 + poison"),
        ("1d6 + poison sting", "sting 1d6 + poison"),
        ("1d4 bite, 1d8 tail", "bite 1d4, tail 1d8"),
        ("2 claws 1d3 each", "2 claws 1d3"),
        ("claw 1d4 (x2)", "2 claws 1d4"),
        ("2 fins (1d2) 1 bite (1d8)", "2 fins 1d2, bite 1d8"),
        ("3 (claws 1d4, bite 1d8)", "2 claws 1d4, bite 1d8"),
    ],
)
def test_a_key_and_a_stat_line_agree(text, shown):
    reading = in_a_stat_line(f"Att {text}")
    assert reading.unread == ()
    assert routines.read(text, tables_for()) == reading.monster.stats.routines
    assert_shown_and_read_back(reading.monster.stats.routines, shown)


@pytest.mark.parametrize("text", ["1-4 tentacles 1d6", "claw 1d3 bite 1d6", "3 claws (1d4/1d6)", "bite 1d6 per hd"])
def test_a_doubt_in_a_stat_line_is_a_refusal_after_a_key(text):
    assert in_a_stat_line(f"Att {text}").unread
    with pytest.raises(Refusal):
        routines.read(text, tables_for())


@pytest.mark.parametrize(
    "text",
    ["bite (1d6", "bite 1d6 fire", "bite 1d6 + poison + poison", "bite (1d6, +2 to hit)", "3 (2 claws, bite)", "()"],
)
def test_typed_text_is_refused_if_a_part_of_it_would_be_lost(text):
    with pytest.raises(Refusal):
        routines.read(text, tables_for())


@pytest.mark.parametrize(
    "text",
    [
        "touch of death 1d6",
        "melee 1d6 or ranged 1d4",
        "bite 1d6, web",
        "bite 1d6, + disease",
        "bite 1 + acid (1d4 each turn)",
        "touch + 1 point of strength",
        "2 × paralysis",
        "4d6kh3",
    ],
)
def test_typed_words_and_dice_are_kept(text):
    assert_shown_and_read_back(routines.read(text, tables_for()), text)


def test_a_later_attack_that_is_only_a_rider_reads_back_as_an_attack():
    assert_shown_and_read_back(in_a_stat_line("Att 2, D 1d6/poison").monster.stats.routines, "1d6, + poison")


def test_an_attack_may_roll_dispari_dice():
    assert_shown_and_read_back(routines.read("bite 3dd + drain 2", tables_for()), "bite 3DD + drain 2")
