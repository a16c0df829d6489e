"""A reader who presses what "Your first evening" says sees what it says, whatever the console's own dice would roll."""

import pytest

from gm_console.storage.database import read_campaign
from gm_console.text.json_view import view
from tests.first_evening import PAGES, play


def look(step, driver):
    assert [text for text in step.sees if text not in driver.text] == [], f"At “{step.purpose}”:\n{driver.text}"


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize(("language", "file"), [("en", "crypt.json"), ("it", "cripta.json")])
async def test_the_page_plays_to_a_death_and_a_spell(language, file, seed, path):
    await play(PAGES[language], look, seed)

    campaign = read_campaign(path.with_name(file))
    party = view(campaign.state, "en")["creatures"]
    assert {one["name"]: one["status"] for one in party} == {"Ada": "up", "Bruno": "dead", "Mira": "up"}
    spells = [entry.facts for entry in campaign.journal if entry.kind == "spell.cast"]
    assert [(spell["level"], spell["success"], spell["madness"]) for spell in spells] == [(3, 7, 2)]
