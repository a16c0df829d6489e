import pytest

from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.storage import serializer, shared_volumes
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
    for module in (serializer, shared_volumes):
        monkeypatch.setattr(module, "PAGES_IN_A_VOLUME", 2)
