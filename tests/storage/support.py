import os
from pathlib import Path
from random import Random

import pytest

from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.model.campaign import Campaign
from gm_console.model.journal import PAGE, Journal
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.refusal import Refusal
from gm_console.storage import database
from gm_console.storage.database import Database
from gm_console.storage.disk import Disk
from gm_console.storage.serializer import FileBytes
from gm_console.text.phrases import phrase_text
from tests.table import AWKWARD, SCORES, Table

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions, links or signals")


class Memory(Disk):
    """A campaign file that is only these bytes."""

    def __init__(self, data=b""):
        super().__init__(Path("campaign.json"))
        self.data = data

    def read(self):
        self.held = FileBytes(self.data)
        return self.data

    def write(self, file_bytes):
        self.held, self.data = file_bytes, b"".join(file_bytes.chunks)


def encoded(campaign):
    database = Database(Memory())
    database.save(campaign)
    return database.disk.data


def decoded(data):
    return Database(Memory(data)).load()


def party():
    return Table(f"pc Ada class=fighter hp=20 {SCORES}", f'pc "{AWKWARD}" dispari=2/3/3/5').campaign


def long_campaign(pages):
    """The party, after so many full pages of notes and half of another."""
    random = Random(1)
    notes = [JournalEntry("note", n, facts={"text": f"{random.random()}"}) for n in range(pages * PAGE + PAGE // 2)]
    return Campaign(party().state, Journal().plus(notes))


def play(open_campaign, *lines):
    for line in lines:
        open_campaign.accept(open_campaign.attempt([line]))


def evening(path, *lines):
    """Opens the campaign, plays, and closes it."""
    with OpenCampaign.open(path) as open_campaign:
        play(open_campaign, *lines)
        assert open_campaign.fault is None
        return open_campaign.campaign


def notes(path):
    return [event.facts["text"] for event in database.read_campaign(path).journal if event.kind == "note"]


def refusal(action, *arguments, kind=Refusal):
    with pytest.raises(kind) as raised:
        action(*arguments)
    return phrase_text(raised.value)
