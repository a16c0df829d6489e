"""Looking at a campaign. It takes no lock and writes nothing."""

from pathlib import Path

from gm_console.model.campaign import Campaign
from gm_console.storage.database import Database
from gm_console.storage.disk import Disk


def read_campaign(path: Path) -> Campaign:
    return Database(Disk(path)).load()
