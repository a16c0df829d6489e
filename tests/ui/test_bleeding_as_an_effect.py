"""A master who looks for bleeding among the effects gets the bleeding of the rules."""

import pytest

from tests.table import Table
from tests.ui.driver import console

ADA = "pc Ada class=fighter hp=8"


@pytest.mark.parametrize("typed", ["bleed", "sanguina", "emorragia"])
async def test_the_list_of_effects_starts_it(path, typed):
    async with console(path, ADA) as gm:
        await gm.press("e")
        await gm.enter(typed)
        await gm.press("n", "s", "n")
        assert "7/8" in gm.text


def test_an_effect_of_that_name_comes_with_a_warning():
    table = Table(ADA, "effect ada bleeding 3r")
    assert "cannot be staunched" in table.told[-1]
