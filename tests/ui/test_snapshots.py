"""Pictures of the main screens. To accept a change: `uv run pytest --snapshot-update`."""

import pytest

from gm_console.campaign.players_feed import PlayersFeed
from gm_console.text.language import set_language
from gm_console.ui.app import ConsoleApp
from gm_console.ui.players.players_app import PlayersApp
from tests.table import AWKWARD
from tests.ui.driver import FIGHT, LARGE, SMALL, Driver, open_with

pytestmark = [
    pytest.mark.parametrize("size", [SMALL, LARGE], ids=["80x24", "120x40"]),
    pytest.mark.parametrize("language", ["en", "it"]),
]

MID_FIGHT = (*FIGHT, "light mor torch", "damage nic 14", "rise nic = 18 9", "effect g2 bound 3r", "round")
DISPARI = (
    "pc Ada dispari=3/2/4/5 magic=strega:4", "pc Bastiano dispari=4/3/2/2", "foe Bandito dispari=3/2/2/2",
    "dispari party,foes pf_max=12 pp_max=10 ps_max=8", "damage bastiano 7", "damage ada 3 pp", "damage bandito 12",
)  # fmt: skip


def test_main_screen(snap_compare, path, language, size):
    set_language(language)

    async def check(pilot):
        gm = Driver(pilot.app, pilot)
        assert (gm[AWKWARD]["hp"], gm[AWKWARD]["dies_in"]) == (-3, 8)

    assert snap_compare(ConsoleApp(open_with(path, *MID_FIGHT)), terminal_size=size, run_before=check)


def test_spell_wizard(snap_compare, path, language, size):
    set_language(language)

    async def reach_the_split(pilot):
        gm = Driver(pilot.app, pilot)
        await gm.settle()
        await gm.select("Morgana")
        await gm.press("c", *"nebbia", "enter")
        await gm.choose({"en": "No target", "it": "Nessun bersaglio"}[language])
        # The arrow moves one die from success to madness.
        await gm.press("left")
        assert "3/3" in gm.page.title

    assert snap_compare(ConsoleApp(open_with(path, *MID_FIGHT)), terminal_size=size, run_before=reach_the_split)


def test_dispari_table(snap_compare, path, language, size):
    set_language(language)

    async def check(pilot):
        assert Driver(pilot.app, pilot)["Bandito"]["pf"] == 12

    assert snap_compare(ConsoleApp(open_with(path, *DISPARI)), terminal_size=size, run_before=check)


def test_players_screen(snap_compare, path, language, size):
    set_language(language)
    with open_with(path, *MID_FIGHT, "attack mor g1 1d6 = 17 4"):
        watch = PlayersFeed(path)
        assert [member.dies_in for member in watch.view.party] == [8, None]
        assert snap_compare(PlayersApp(watch), terminal_size=size)
