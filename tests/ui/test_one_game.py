"""A table sees only the fields and the words of the game that it plays, and its forms work alike."""

import pytest

from gm_console.rules.games import plays_classic, plays_dispari
from tests.table import SCORES, Table
from tests.ui.driver import cell_texts, console

CLASSIC = f"pc Ada class=fighter hp=12 {SCORES}"
DISPARI = "pc Bo dispari=2/3/3/5"


@pytest.mark.parametrize(
    ("lines", "games"),
    [
        ((), (True, True)),
        ((CLASSIC,), (True, False)),
        ((DISPARI,), (False, True)),
        ((CLASSIC, DISPARI), (True, True)),
        ((CLASSIC, "foe Witch dispari=2/2/2/2"), (True, True)),
    ],
)
def test_the_sheets_say_which_games_are_played(lines, games):
    state = Table(*lines).campaign.state
    assert (plays_classic(state), plays_dispari(state)) == games


async def test_one_key_shows_a_classic_table_the_dispari_fields_and_keeps_what_was_typed(path):
    async with console(path, CLASSIC) as gm:
        await gm.press("i", "enter")
        assert "cor" not in gm.page.fields
        await gm.fill("Rank", "back")
        await gm.press("ctrl+d", "3", "ctrl+s")
        assert gm["Ada"]["rank"] == "back"
        assert gm.open_campaign.state.creatures[0].dispari.characteristics["cor"] == 3


async def test_an_untouched_rank_still_follows_the_class(path):
    async with console(path, CLASSIC) as gm:
        await gm.press("i", "enter")
        await gm.fill("Player", "Eva")
        await gm.press("ctrl+s")
        assert gm.open_campaign.state.creatures[0].rank is None


@pytest.mark.parametrize(
    ("line", "shown", "left_out"), [(CLASSIC, "calls", "glancing"), (DISPARI, "glancing", "calls")]
)
async def test_the_settings_are_those_of_the_game_played(path, line, shown, left_out):
    async with console(path, line) as gm:
        await gm.press("o")
        assert shown in gm.page.fields
        assert left_out not in gm.page.fields


@pytest.mark.parametrize("key", ["r", ".", "enter"])
async def test_a_dispari_table_is_offered_nothing_classic(path, key):
    async with console(path, DISPARI) as gm:
        await gm.press(key)
        text = " ".join(cell for option in gm.page.options for cell in cell_texts(option)).lower()
        assert not [word for word in ("turn", "dungeon", "saving", "armour", "rank", "bandage") if word in text]


async def test_enter_goes_to_the_next_field_of_a_foes_form(path):
    async with console(path, DISPARI) as gm:
        await gm.press("f", *"Thug", "enter")
        assert gm.page.field.key == "count"
        await gm.press("ctrl+s")
        assert gm["Thug"]["role"] == "foe"


async def test_an_allys_form_takes_its_rank(path):
    async with console(path, CLASSIC) as gm:
        await gm.press("P", *"Fido", "tab")
        await gm.fill_all({"Hit dice": "2", "Rank": "front"})
        await gm.press("ctrl+s")
        assert gm["Fido"]["rank"] == "front"
