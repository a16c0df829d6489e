"""How a shopping list is read."""

import pytest

from gm_console.reading import shopping_list
from gm_console.rules.tables import tables_for


@pytest.mark.parametrize(
    ("entry", "read"),
    [
        ("8 torches 3sp", ("torches", 8, 30, None)),
        ("torch 6", ("torch", 6, None, None)),
        ("torch x6 2", ("torch", 6, 200, None)),
        ("torch 6 1 gp 5 sp", ("torch", 6, 150, None)),
        ("rope 1", ("rope", None, 100, None)),
        ("corda 0,5", ("corda", None, 50, None)),
        ("chain 150", ("chain", None, 15000, None)),
        ("wand (7 charges) 0", ("wand (7 charges)", None, 0, None)),
        ("Sting +2 1d6 40gp", ("Sting +2", None, 4000, "1d6")),
        ('"key to room 12"', ("key to room 12", None, None, None)),
    ],
)
def test_an_entry_is_a_name_a_count_a_price_and_damage(entry, read):
    assert shopping_list.read(tables_for(), entry, with_money=True)[:4] == read


def test_a_comma_in_a_number_brackets_or_quotes_parts_nothing():
    text = 'plate 1,200,wand (of fear, 7 charges), , "odds, ends"'
    assert shopping_list.entries(text) == ["plate 1,200", "wand (of fear, 7 charges)", '"odds, ends"']
