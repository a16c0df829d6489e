"""The keys for secrets, cures and the end of a fight do what their commands do."""

import pytest

from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.campaign.players_feed import PlayersFeed
from gm_console.public import projection
from gm_console.ui.players.players_app import PlayersApp
from tests.table import SCORES
from tests.test_secrecy import MARK, played
from tests.ui.driver import LARGE, console, running
from tests.ui.keys import last_lines

PARTY = (f"pc Ada class=fighter hp=20 {SCORES}", f"pc Sor class=cleric level=7 hp=20 {SCORES}")
DEN = 'describe 1 name=Den text="Foes: 2 Kobolds (in the rafters)\\nTreasure: a potion of flying, 5 gp"'


async def test_loot_shows_what_players_will_read_and_lets_it_be_changed(path):
    async with console(path, *PARTY, DEN, "room 1") as gm:
        await gm.press("L", "enter")
        assert gm.page.text == "a potion (of flying), 5 gp"
        assert "secret: of flying" in gm.text
        await gm.press(*", a map (false)", "enter")
        assert projection.view(gm.open_campaign.campaign).stash == "potion · map"
        assert gm.open_campaign.state.rooms[0].taken


async def test_a_thing_is_identified_on_the_gear_screen(path):
    async with console(path, *PARTY, 'give ada "longsword (+1)"') as gm:
        await gm.select("Ada")
        await gm.press("g", "i")
        assert dict(projection.view(gm.open_campaign.campaign).party[0].sheet)["Gear"] == "longsword +1"


async def test_a_plain_thing_can_be_dropped_beside_a_secret_one(path):
    async with console(path, *PARTY, "give ada potion", 'give ada "potion (of flying)"') as gm:
        await gm.select("Ada")
        await gm.press("g", "d")
        assert gm["Ada"]["items"] == [{"name": "potion of flying", "count": 1}]


async def test_enter_on_a_paralysis_offers_the_ready_cure(path):
    async with console(path, *PARTY, "prepare sor clw", "effect ada paralysed 3t") as gm:
        await gm.select("Ada")
        await gm.press("enter")
        await gm.click("ends the paralysis")
        assert (gm["Ada"]["states"], gm["Sor"]["spells"]) == ([], [])


async def test_the_round_pane_counts_down_for_neutralize_poison_and_offers_it(path):
    lines = ('prepare sor "neutralize poison"', "save ada death kills = 1", "round 3")
    async with console(path, *PARTY, *lines, size=LARGE) as gm:
        assert any("Neutralize Poison" in row and "7 rounds" in row for row in gm.rows)
        await gm.select("Ada")
        await gm.press("enter")
        await gm.click("comes back to life")
        assert gm["Ada"]["status"] == "up"


async def test_the_end_of_a_fight_starts_the_helpless_as_beaten_and_shows_the_spoils(path):
    lines = (DEN, "room 1", "encounter hidden=no", "effect k1 asleep", "gold k1 9")
    async with console(path, *PARTY, *lines) as gm:
        await gm.press("E")
        assert "goes back to its room" in gm.text and "Treasure: 9 gp" in gm.text
        await gm.press("enter")
        assert [foe.name for foe in gm.open_campaign.state.rooms[0].waiting] == ["Kobold 2"]
        await gm.press("escape", "R", "enter", "f")
        assert gm["Kobold 2"]["status"] == "up"


async def test_a_band_with_a_remark_waits_to_be_shown(path):
    async with console(path, *PARTY, DEN, "room 1") as gm:
        await gm.press("R", "enter", "f")
        assert gm["Kobold 1"]["hidden"] and "They appear" in gm.text


async def test_going_on_through_a_death_still_stops_for_an_alarm(path):
    async with console(path, *PARTY, "bleed ada", "alarm guards 40") as gm:
        await gm.press("t")
        await gm.click("Go on regardless")
        assert (last_lines(gm), gm.saved["clock"]) == (("turn deaths",), 40)


@pytest.mark.parametrize("seed", range(3))
async def test_no_marked_word_is_on_the_players_screen(path, seed):
    *_, table = played(seed)
    with OpenCampaign.create(path, table.campaign):
        async with running(PlayersApp(PlayersFeed(path)), (200, 60)) as players:
            assert "Ada" in players.text and MARK not in players.text.lower()
