"""The menu that Enter opens on a fallen troll's row of the round pane."""

from tests.ui.driver import PARTY, console
from tests.ui.keys import listed

TROLLS = (*PARTY, "foe Troll count=2 morale=12", 'damage "Troll 2" 200')


async def test_the_killing_blow_comes_first_and_falls_on_the_troll_of_that_row(path):
    async with console(path, *TROLLS) as gm:
        await gm.press("0", "tab")
        assert "[Enter] killing blow" in gm.text
        await gm.press("enter")
        assert listed(gm)[gm.page.cursor] == listed(gm)[0] == "Killing blow"
        assert "Gear and gold…" not in listed(gm)
        await gm.choose("Killing blow")
        assert (gm["Troll 1"]["status"], gm["Troll 2"]["status"]) == ("up", "dead")


async def test_ending_the_timer_now_gets_the_troll_up(path):
    async with console(path, *TROLLS) as gm:
        await gm.press("tab", "enter")
        await gm.choose("End it now")
        assert gm.timers("Troll 2") == []
        assert gm["Troll 2"]["status"] == "up"


async def test_another_timer_of_a_helpless_creature_offers_no_killing_blow(path):
    async with console(path, *PARTY, "foe Goblin hd=1 hp=6", "effect Goblin asleep 5r") as gm:
        await gm.press("tab", "enter")
        assert any(label.startswith("End it now") for label in listed(gm))
        assert "Killing blow" not in listed(gm)
