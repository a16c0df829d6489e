import pytest

from tests.ui.driver import FIGHT, open_with


@pytest.fixture
def game(tmp_path):
    """An open campaign, with two characters and two goblins."""
    with open_with(tmp_path / "campaign.json", *FIGHT) as open_campaign:
        yield open_campaign
