"""Pictures of the main screen and the wizard. To accept a change: `uv run pytest --snapshot-update`."""

import pytest

from gm_console.text.language import set_language
from gm_console.ui.app import ConsoleApp
from tests.table import AWKWARD
from tests.ui.driver import FIGHT, LARGE, SMALL, Driver, desk_with

pytestmark = [
    pytest.mark.parametrize("size", [SMALL, LARGE], ids=["80x24", "120x40"]),
    pytest.mark.parametrize("language", ["en", "it"]),
]

MID_FIGHT = (*FIGHT, "light mor torch", "damage nic 14", "rise nic = 18 9", "effect g2 bound 3r", "round")


def test_main_screen(snap_compare, path, language, size):
    set_language(language)

    async def check(pilot):
        gm = Driver(pilot.app, pilot)
        assert (gm[AWKWARD]["hp"], gm[AWKWARD]["dies_in"]) == (-3, 8)

    assert snap_compare(ConsoleApp(desk_with(path, *MID_FIGHT)), terminal_size=size, run_before=check)


def test_spell_wizard(snap_compare, path, language, size):
    set_language(language)

    async def reach_the_split(pilot):
        gm = Driver(pilot.app, pilot)
        await gm.press("c", *"nebbia", "enter", " ", " ", "enter", "1", "1", "enter", "down")
        assert gm.page.current == 6

    assert snap_compare(ConsoleApp(desk_with(path, *MID_FIGHT)), terminal_size=size, run_before=reach_the_split)
