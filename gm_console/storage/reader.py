"""Looking at a campaign. It takes no lock and writes nothing."""

from pathlib import Path
from typing import NamedTuple

from gm_console.model.campaign import Campaign
from gm_console.storage.database import Database
from gm_console.storage.disk import Disk


def read(path: Path) -> Campaign:
    return Database(Disk(path)).load()


class Loaded(NamedTuple):
    campaign: Campaign
    tables: None


def decode(path: Path, data: bytes) -> Loaded:
    class Given(Disk):
        def read(self) -> bytes:
            return data

    return Loaded(Database(Given(path)).load(), None)
