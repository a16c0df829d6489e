"""What `restore` says of a backup that has lost pages."""

from pathlib import Path

from gm_console.campaign.open_campaign import OpenCampaign
from tests.storage.support import evening, long_campaign


def test_the_list_the_result_and_an_export_say_what_is_missing(cli):
    path = Path("long.json")
    OpenCampaign.create(path, long_campaign(pages=26)).close()
    evening(path, "note last")
    next(Path("long.json.backups/journal").iterdir()).write_text("{")
    path.write_text("spoilt")
    assert "5301 entries, 5000 missing" in cli("restore", path).out
    assert "lacks 5000 of its 5301 entries" in cli("restore", path, 1).out
    assert "part of the journal is missing here" in cli("export", path, "journal").out
