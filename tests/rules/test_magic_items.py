"""Scrolls and potions, by their names."""

import pytest

from gm_console.rules.classic import magic_items, spell_lists
from gm_console.rules.tables import tables_for


@pytest.mark.parametrize(
    ("thing", "spell"),
    [
        ("scroll of fireball", "Fire Ball"),
        ("Scroll (Continual Light)", "Continual Light"),
        ("sleep scroll", "Sleep"),
        ("pergamena della palla di fuoco", "Fire Ball"),
        ("pergamena d'invisibilità", "Invisibility"),
        ("scroll of sleep and web", None),
        ("scroll", None),
        ("wand of sleep", None),
    ],
)
def test_a_scroll_holds_the_one_spell_that_it_is_named_after(thing, spell):
    tables = tables_for()
    key = magic_items.spell_on(tables, thing)
    assert (key and spell_lists.name_of(tables, key).en) == spell


def test_only_a_plain_potion_of_healing_has_a_cure():
    things = ("Healing potion", "pozioni curative", "potion of extra-healing", "potion")
    assert [magic_items.cure_in(thing) for thing in things] == ["light", "light", None, None]
