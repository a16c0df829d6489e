from datetime import datetime, timedelta

import pytest

from gm_console.desk.recovery import describe_backup
from gm_console.storage import backups
from gm_console.storage.file import CampaignFile
from tests.storage.support import evening, notes, refusal

NEW_YEAR = datetime(2030, 1, 1, 20)


@pytest.fixture
def clock(monkeypatch):
    class Clock(datetime):
        reads = NEW_YEAR

        @classmethod
        def now(cls):
            return cls.reads

    monkeypatch.setattr(backups, "datetime", Clock)
    return Clock


def contents(path):
    return [backup.path.read_text() for backup in backups.listed(path)]


def test_each_version_is_copied_once_and_the_last_evening_is_among_them(path):
    evening(path)
    evening(path, "note one")
    evening(path)
    evening(path, "note two", "note three")
    assert [(backup.reason, notes(backup.path)) for backup in backups.listed(path)] == [
        ("closed", ["one", "two", "three"]),
        ("closed", ["one"]),
        ("opened", []),
    ]


def test_the_last_ten_stay_and_the_first_of_each_of_thirty_days(path, clock):
    backups.keep(path, b"theirs", "theirs")
    for day in range(40):
        for hour in range(3):
            clock.reads = NEW_YEAR + timedelta(days=day, hours=hour, minutes=1)
            backups.keep_if_changed(path, f"{day}.{hour}".encode())
    latest = ["39.2", "39.1", "39.0", "38.2", "38.1", "38.0", "37.2", "37.1", "37.0", "36.2"]
    assert contents(path) == [*latest, *(f"{day}.0" for day in range(36, 9, -1)), "theirs"]


def test_a_year_away_prunes_no_more_than_one_opening_would(path, clock):
    for number in range(11):
        clock.reads = NEW_YEAR + timedelta(days=365 if number == 10 else 0, minutes=number)
        backups.keep_if_changed(path, str(number).encode())
    assert contents(path) == [str(number) for number in range(10, 0, -1)]


def test_copies_stay_in_order_when_the_clock_stands_still_or_goes_back(path, clock):
    for number, minutes in enumerate([0, 0, -60]):
        clock.reads = NEW_YEAR + timedelta(minutes=minutes)
        backups.keep_if_changed(path, str(number).encode())
    assert contents(path) == ["2", "1", "0"]


def test_a_crashs_leftover_is_cleared_and_the_masters_own_files_are_not(path):
    backups.folder(path).mkdir()
    for name in (".2030-01-01_20-00-00_000000.opened.json.tmp", "before the dragon.opened.json"):
        (backups.folder(path) / name).write_text("{")
    evening(path)
    names = {file.name for file in backups.folder(path).iterdir()}
    assert names == {"before the dragon.opened.json", backups.listed(path)[0].path.name}


def test_a_restore_can_itself_be_taken_back(path):
    evening(path, "note one")
    replaced = CampaignFile.restore(path, backups.listed(path)[-1].path)
    assert notes(path) == []
    CampaignFile.restore(path, replaced)
    assert notes(path) == ["one"]


def test_a_deleted_campaign_is_restored(path):
    evening(path, "note one")
    path.unlink()
    assert CampaignFile.restore(path, backups.listed(path)[0].path) is None
    assert notes(path) == ["one"]


def test_backups_are_described_and_one_that_does_not_load_is_not_restored(path, clock):
    evening(path, "wait 2h")
    backups.keep(path, b"", "theirs")
    assert [describe_backup(backup) for backup in backups.listed(path)] == [
        "2030-01-01 20:00 · does not load · changed by another program",
        "2030-01-01 20:00 · Day 1, 10:00, 3 entries · at closing",
        "2030-01-01 20:00 · Day 1, 08:00, 2 entries · at opening",
    ]
    before = path.read_bytes()
    assert "It is empty" in refusal(CampaignFile.restore, path, backups.listed(path)[0].path)
    assert path.read_bytes() == before
