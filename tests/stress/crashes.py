"""Kills a process at random moments while it saves: `python -m tests.stress.crashes KILLS`."""

import argparse
import multiprocessing
import tempfile
import time
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

from msgspec import structs

from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.events.campaign_events import Unreadable
from gm_console.model.journal import PAGE, Journal
from gm_console.model.journal_entry import JournalEntry
from gm_console.storage import backups, database
from gm_console.storage.campaign_file import CampaignFile
from gm_console.storage.serializer import PAGES_IN_A_VOLUME
from tests.table import Table

# Forking spares each victim the imports. Windows has to start them afresh.
PROCESSES = multiprocessing.get_context("fork" if "fork" in multiprocessing.get_all_start_methods() else "spawn")
CONFIRMED, SAVING, OPEN = range(3)


def step(number):
    """One undo step that touches two creatures, the clock and the journal, so half of it would show."""
    return ["gold Ada 1", "round", "gold Bo 1", f"note {number}"]


def start(long):
    """A long campaign gains a page and then a volume during the trial."""
    campaign = Table("pc Ada", "pc Bo").campaign
    older = [JournalEntry("time.round", 0)] * (2 * PAGES_IN_A_VOLUME * PAGE - PAGE // 2) * long
    return structs.replace(campaign, journal=Journal().plus([*older, *campaign.journal]))


def victim(path, board):
    """`board` is shared memory: what the process has confirmed is still there when it is dead."""
    open_campaign = OpenCampaign.open(path)
    open_campaign.open_for_play()
    board[OPEN] = True
    for number in count(open_campaign.state.world.clock + 1):
        outcome = open_campaign.attempt(step(number))
        board[SAVING] = True
        open_campaign.accept(outcome)
        board[SAVING] = False
        assert open_campaign.fault is None
        board[CONFIRMED] = number


def check(path, confirmed):
    """Returns the number of steps that the file holds."""
    campaign = database.read_campaign(path)
    held = campaign.state.world.clock
    assert confirmed <= held <= confirmed + 1, f"{confirmed} steps were confirmed, and the file holds {held}"
    assert [creature.pack.gold for creature in campaign.state.creatures] == [held, held]
    assert Unreadable.declared.kind not in {event.kind for event in campaign.journal}
    assert [e.facts["text"] for e in campaign.journal if e.kind == "note"] == [str(n + 1) for n in range(held)]
    assert not held or list(campaign.steps[-1].commands.lines) == step(held)
    for backup in backups.listed(path)[:2]:
        database.read_campaign(backup.path)
    # Saving proves that the lock is free, and must clear what the victim left half written.
    file, _ = CampaignFile.open(path)
    file.save(campaign)
    file.close()
    assert not list(path.parent.rglob("*.tmp"))
    return held


def run(kills, folder, seed=1):
    random, counts = Random(seed), Counter()
    for kill in range(kills):
        if kill % 50 == 0:
            path, held = Path(folder) / f"{kill}.json", 0
            OpenCampaign.create(path, start(long=kill % 100 == 0)).close()
        board = PROCESSES.RawArray("q", [held, False, False])
        process = PROCESSES.Process(target=victim, args=(path, board))
        process.start()
        # One victim in ten gets no time to finish opening the file.
        while kill % 10 and not board[OPEN] and process.is_alive():
            time.sleep(0.001)
        time.sleep(random.uniform(0, 0.04 if kill % 10 else 0.01))
        assert process.is_alive(), "the victim died by itself"
        process.kill()
        process.join()
        counts["kills"] += 1
        counts["while opening"] += not board[OPEN]
        counts["inside a save"] += board[SAVING]
        counts["in a long campaign"] += kill % 100 < 50
        counts["with the temporary file on disk"] += any(path.parent.glob("*.tmp"))
        counts["steps confirmed"] += board[CONFIRMED] - held
        held = check(path, board[CONFIRMED])
        counts["saved but not yet confirmed"] += held - board[CONFIRMED]
    return counts


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kills", type=int)
    with tempfile.TemporaryDirectory() as scratch:
        for what, number in run(parser.parse_args().kills, scratch).items():
            print(f"{number:7} {what}")
    print("Every time the file loaded, held each confirmed step and no half step, and the lock was free.")
