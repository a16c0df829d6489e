"""The round pane's items that take more than one row."""

import pytest

from gm_console.text.language import set_language
from tests.table import SCORES
from tests.ui.driver import console

ADA = f"pc Ada class=fighter hp=20 {SCORES}"
FALLEN_TROLL = (ADA, "foe Troll hd=6 hp=20 gets_up=3r", "damage troll 20")


def words(pane):
    return " ".join(" ".join(row.text for row in pane.shown).split())


@pytest.mark.parametrize("name", ["Ada", "Bartolomea"])
@pytest.mark.parametrize("others", [(), ("pc Zeno dispari=3/2/4/5",)])
async def test_the_revival_countdown_reads_whole_in_a_small_italian_window(path, name, others):
    set_language("it")
    lines = (f"pc {name} class=fighter hp=20 {SCORES}", *others, f"save {name} death kills = 1")
    async with console(path, *lines) as gm:
        text = words(gm.app.screen.round)
        assert " 10r" in text
        assert f"{name} Neutralizza Veleno può salvare" in text.replace(" 10r", "")


@pytest.mark.parametrize(
    ("language", "gets_up", "hint"),
    [("en", "gets up", "[Enter] killing blow"), ("it", "si rialza", "[Invio] colpo di grazia")],
)
async def test_a_fallen_troll_says_that_it_gets_up_and_how_to_finish_it(path, language, gets_up, hint):
    set_language(language)
    async with console(path, *FALLEN_TROLL) as gm:
        await gm.select("Troll")
        assert gets_up in words(gm.app.screen.party)
        assert hint in words(gm.app.screen.round)


@pytest.mark.parametrize("way", ["party pane", "round pane", "click"])
async def test_the_hint_leads_to_the_killing_blow_by_key_or_by_click(path, way):
    async with console(path, *FALLEN_TROLL) as gm:
        if way == "click":
            await gm.click("killing blow")
        else:
            await (gm.select("Troll") if way == "party pane" else gm.go_to_pane("round"))
            await gm.press("enter")
        await gm.click("Killing blow")
        assert gm["Troll"]["status"] == "dead"
