"""Restoring and exporting when a file of shared pages is spoilt."""

import json
import shutil
from functools import partial

import pytest

from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.campaign.versions import describe_backup, what_is_missing
from gm_console.exchange.exporting.any_export import export
from gm_console.model.campaign import Campaign
from gm_console.model.journal import PAGE, Journal, JournalPage
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.time import DAY
from gm_console.storage import backups, database
from gm_console.storage.campaign_file import CampaignFile
from gm_console.storage.paths import backups_of
from gm_console.text.phrases import phrase_text
from tests.storage.support import encoded, evening, long_campaign, party, refusal

GAP = "part of the journal is missing here"
HARMS = {
    "cut": lambda data: data[: len(data) * 3 // 4],
    "emptied": lambda _: b"",
    "no pages": lambda _: b"{}",
    "one letter": lambda data: data[:99] + (b"A" if data[99:100] != b"A" else b"B") + data[100:],
}


@pytest.fixture
def long(tmp_path, small_volumes):
    """Its backups share one file, which has the first two pages."""
    path = tmp_path / "long.json"
    OpenCampaign.create(path, long_campaign(pages=3)).close()
    evening(path, "note last")
    return path


def spoil_shared(path, harm):
    (shared,) = backups_of(path).rglob("*.pages")
    shared.write_bytes(HARMS[harm](shared.read_bytes()))


def restored(path, number=0):
    CampaignFile.restore(path, backups.listed(path)[number].path)
    return database.read_campaign(path).journal


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize(
    "live",
    [bytes, lambda data: data[:-50], lambda data: json.dumps(json.loads(data), indent=2).encode() + b","],
    ids=["whole", "cut", "badly edited"],
)
def test_the_pages_come_from_the_campaign_itself(long, harm, live):
    journal = list(database.read_campaign(long).journal)
    spoil_shared(long, harm)
    long.write_bytes(live(long.read_bytes()))
    assert "missing" not in describe_backup(backups.listed(long)[0])
    assert list(restored(long)) == journal
    assert what_is_missing(database.read_campaign(long).journal) is None


def test_the_pages_come_from_the_file_that_an_earlier_restore_replaced(long):
    journal = list(database.read_campaign(long).journal)
    spoil_shared(long, "emptied")
    restored(long)
    long.unlink()
    assert list(restored(long, 1)) == journal


@pytest.mark.parametrize(
    ("harm", "count", "span"),
    [("cut", 200, "201-400"), ("emptied", 400, "1-400"), ("no pages", 400, "1-400"), ("one letter", 200, "1-200")],
)
def test_what_is_nowhere_is_said_to_be_missing(long, harm, count, span):
    state = database.read_campaign(long).state
    spoil_shared(long, harm)
    long.write_text("spoilt")
    assert f"701 entries, {count} missing" in describe_backup(backups.listed(long)[0])
    assert phrase_text(what_is_missing(restored(long))) == (
        f"The journal lacks {count} of its 701 entries, whose pages are lost or damaged: numbers {span}."
    )
    assert database.read_campaign(long).state == state


def test_the_pages_of_another_version_are_not_taken(long):
    spoil_shared(long, "emptied")
    long.write_bytes(encoded(Campaign(party().state, Journal().plus([JournalEntry("time.round", 0)] * 3 * PAGE))))
    assert "400 missing" in describe_backup(backups.listed(long)[0])


def test_a_backup_that_was_copied_over_its_campaign_does_not_open_with_pages_missing(long):
    shutil.copy(backups.listed(long)[0].path, long)
    spoil_shared(long, "cut")
    assert "damaged" in refusal(database.read_campaign, long)


def with_gap():
    """A page of notes on each of six days, of which those of days 3 and 4 are spoilt."""
    notes = [JournalEntry("note", day * DAY, facts={"text": "word"}, to="all") for day in range(6) for _ in range(PAGE)]
    pages = list(Journal().plus(notes).closed)
    pages[2:4] = [JournalPage(pages[0].index)] * 2
    return Campaign(party().state, Journal(tuple(pages)))


@pytest.mark.parametrize("secrets", [False, True])
@pytest.mark.parametrize("kind", ["journal md", "journal html", "journal csv", "journal json", "recap md", "recap csv"])
def test_an_export_marks_the_gap_once(kind, secrets):
    text = export(with_gap(), *kind.split(), secrets=secrets)
    assert text.count(GAP) == 1
    assert "this entry is damaged" not in text


def test_the_gap_is_marked_on_each_day_that_it_may_touch():
    assert [day for day in range(1, 7) if GAP in export(with_gap(), "journal", "md", day=day)] == [2, 3, 4, 5]


def test_an_evening_that_may_be_in_the_gap_is_not_said_never_to_have_been():
    assert "damaged in the file" in refusal(partial(export, with_gap(), "recap", "md", evening=2))
