"""A count that shares its brackets with a remark."""

import pytest

from gm_console.reading.stat_lines.stat_line import read_stat_line
from gm_console.rules.tables import tables_for
from tests.table import Table


@pytest.mark.parametrize(
    ("head", "count", "notes"),
    [
        ("Nan (2, twins in disguise):", "2", "twins in disguise"),
        ("Nan (2; twins):", "2", "twins"),
        ("Nan (2: twins):", "2", "twins"),
        ("Nan (x2 – twins):", "2", "twins"),
        ("Nan (twins, 2):", "2", "twins"),
        ("Nan (1d4+1, asleep):", "1d4+1", "asleep"),
        ("Nan (2-8, asleep):", "2d4", "asleep"),
        ("Nan (3, 1 asleep):", "3", "1 asleep"),
        ("Nan (old) (2, twins):", "2", "old; twins"),
        ("Nan (2, F3):", "2", "F3"),
        ("Nan (1,000 years old):", "None", "1,000 years old"),
        ("Nan (5, 6 or 7 heads):", "None", "5, 6 or 7 heads"),
        ("Nan (2 heads):", "None", "2 heads"),
        ("3 Nan (2, asleep):", "3", "2, asleep"),
    ],
)
def test_the_count_is_read_and_the_remark_goes_to_the_notes(head, count, notes):
    reading = read_stat_line(f"{head} AC 7, HD 1, hp 4, D 1d4", tables_for())
    assert (reading.monster.name, str(reading.how_many), reading.monster.notes) == ("Nan", count, notes)
    assert reading.unread == ()


def test_that_many_foes_come():
    table = Table('foe "Nan (2, twins in disguise): AC 7, HD 1, hp 4"')
    assert len(table.state.creatures) == 2
