"""Corrections by keys."""

from tests.rules.party import pc
from tests.ui.driver import console


async def test_something_forgotten_is_put_in_and_can_be_rewritten(path):
    async with console(path, pc("Ada"), "bleed ada", "round", "round 2") as gm:
        await gm.press("m", "enter")
        assert "I forgot something here" in gm.text
        await gm.choose("I forgot something here")
        await gm.enter("staunch ada")
        assert gm.page.title == "What would change"
        await gm.press("enter")
        assert gm["Ada"]["hp"] == 19
        await gm.press("m", "enter")
        assert gm.page.text == "staunch ada"


async def test_the_preview_names_the_commands_that_would_be_struck_too(path):
    async with console(path, pc("Ada"), "bleed ada", "round", "staunch ada") as gm:
        await gm.press("m")
        await gm.choose("bleed ada")
        await gm.choose("Strike it out")
        assert "✕ staunch ada" in gm.text
        assert gm["Ada"]["hp"] == 19
        await gm.press("enter")
        assert gm["Ada"]["hp"] == 20


async def test_the_preview_follows_a_foe_whose_number_changes(path):
    async with console(path, "foe Imp hd=1 hp=4", "foe Imp hd=1 hp=9") as gm:
        await gm.press("m")
        await gm.choose("foe Imp hd=1 hp=4", "Strike it out")
        rows = [" ".join(row.strip("│ ").split()) for row in gm.rows]
        assert {"Imp is gone", "Imp 2 is now Imp"} <= set(rows)


async def test_a_line_that_is_unchanged_is_not_corrected(path):
    async with console(path, pc("Ada"), "bleed ada") as gm:
        await gm.press("m", "enter", "enter")
        assert len(gm.open_campaign.campaign.steps) == 2
        assert "The line is as it was" in gm.text
