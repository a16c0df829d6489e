import pytest

from gm_console.desk.desk import OpenCampaign
from gm_console.storage import image, shelf
from tests.storage.support import party


@pytest.fixture
def path(tmp_path):
    """A closed campaign, alone in its folder."""
    path = tmp_path / "table" / "campaign.json"
    path.parent.mkdir()
    OpenCampaign.create(path, party()).close()
    return path


@pytest.fixture
def open_campaign(path):
    with OpenCampaign.open(path) as open_campaign:
        yield open_campaign


@pytest.fixture
def small_volumes(monkeypatch):
    """So that a few pages make a long campaign."""
    for module in (image, shelf):
        monkeypatch.setattr(module, "PAGES_IN_A_VOLUME", 2)
