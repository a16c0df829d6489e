"""A dialog says what cannot work, and puts what can still be done first."""

import pytest

from tests.table import SCORES
from tests.ui.driver import console
from tests.ui.keys import BAND, listed, row_with

SWORD = (f"pc Ada class=fighter hp=20 {SCORES}", 'give ada "short sword"', "foe Wight")
POISONED = (*BAND, f"pc Sor class=cleric level=9 hp=30 {SCORES}", "save ada death kills = 1")


async def test_the_row_of_a_foe_that_the_weapon_cannot_hurt_says_so_and_a_weapon_that_can_is_named(path):
    async with console(path, *SWORD, 'give ada "silver dagger"') as gm:
        await gm.select("Ada")
        await gm.press("a")
        assert row_with(gm, "▸").endswith("cannot hurt")
        assert "%" not in row_with(gm, "▸")
        assert row_with(gm, "what can") == "← → changes to what can: silver dagger 1d4"
        await gm.press("right")
        assert "35%" in row_with(gm, "▸")
        assert "cannot hurt" not in gm.text


async def test_no_weapon_is_suggested_to_someone_who_carries_none_that_can_hurt(path):
    async with console(path, *SWORD, "give ada dagger") as gm:
        await gm.select("Ada")
        await gm.press("a")
        assert row_with(gm, "▸").endswith("cannot hurt")
        assert "what can" not in gm.text


async def test_the_foes_round_says_which_foe_cannot_hurt_its_target(path):
    async with console(path, "ally Wight", "foe Goblin") as gm:
        await gm.press("A")
        assert "cannot hurt" in row_with(gm, "▸")


@pytest.mark.parametrize(
    ("later", "first", "tells_of_the_heir"),
    [
        (['prepare sor "neutralize poison"'], "Neutralize Poison · Sor", False),
        (["round 10"], "Bring back to life", False),
        (['prepare sor "neutralize poison"', "round 11"], "Replace: roll the scores…", True),
    ],
)
async def test_revival_comes_before_an_heir_while_it_is_possible(path, later, first, tells_of_the_heir):
    async with console(path, *POISONED, *later) as gm:
        await gm.select("Ada")
        await gm.press("enter")
        assert listed(gm)[0] == first
        assert ("In place of Ada" in gm.text) == tells_of_the_heir


async def test_a_rooms_hidden_foes_go_back_even_when_all_are_counted_as_beaten(path):
    room = ('describe 1 text="Foes: 2 Kobolds (in the rafters), Orc"', "room 1", "encounter")
    async with console(path, *BAND, *room) as gm:
        await gm.press("E", "*", "enter")
        assert [foe.name for foe in gm.open_campaign.state.rooms[0].waiting] == ["Kobold 1", "Kobold 2"]
