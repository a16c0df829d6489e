"""What the screen says of a backup that has lost pages."""

from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.storage.paths import backups_of
from tests.storage.support import evening, long_campaign
from tests.ui.test_files import welcome


async def test_the_list_and_the_console_say_what_is_missing(path):
    OpenCampaign.create(path, long_campaign(pages=26)).close()
    evening(path, "note last")
    next(backups_of(path).rglob("*.pages")).write_text("{")
    path.write_text("spoilt")
    async with welcome(path) as gm:
        assert "5000 missing" in gm.text
        await gm.press("enter")
        assert "lacks 5000 of its 5301 entries" in gm.text
