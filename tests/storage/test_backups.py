import os
import shutil
from datetime import datetime, timedelta

import pytest

from gm_console.campaign.open_campaign import LONG_REDO, OpenCampaign
from gm_console.campaign.versions import describe_backup
from gm_console.storage import backups, database
from gm_console.storage.campaign_file import CampaignFile
from gm_console.storage.paths import backups_of
from gm_console.storage.serializer import FileBytes
from tests.storage.support import evening, long_campaign, notes, play, refusal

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


def test_the_last_ten_stay_and_both_ends_of_thirty_days_and_the_last_of_each_month(path, clock):
    backups.keep(path, FileBytes(b"theirs"), "theirs")
    for day in range(70):
        for hour in range(3):
            clock.reads = NEW_YEAR + timedelta(days=day, hours=hour, minutes=1)
            backups.keep_if_changed(path, FileBytes(f"{day}.{hour}".encode()), "closed")
    latest = ["69.2", "69.1", "69.0", "68.2", "68.1", "68.0", "67.2", "67.1", "67.0"]
    days = [f"{day}.{hour}" for day in range(66, 39, -1) for hour in (2, 0)]
    assert contents(path) == [*latest, *days, "30.2", "theirs"]


def test_a_year_away_prunes_nothing_more(path, clock):
    for number in range(20):
        clock.reads = NEW_YEAR + timedelta(days=400 if number == 19 else number)
        backups.keep_if_changed(path, FileBytes(str(number).encode()), "closed")
    assert len(contents(path)) == 20


@pytest.mark.parametrize("later", [timedelta(), timedelta(days=7)])
@pytest.mark.parametrize("killed", [False, True])
def test_small_commands_never_push_out_the_end_of_an_evening(path, clock, later, killed):
    evening(path, "note prepared")
    with pytest.MonkeyPatch.context() as patch, OpenCampaign.open(path) as open_campaign:
        open_campaign.open_for_play()
        play(open_campaign, "note played")
        if killed:
            patch.setattr(backups, "keep_if_changed", lambda *_: None)
    os.utime(path, (NEW_YEAR.timestamp(),) * 2)
    clock.reads += later
    for line in ["remove Ada", *["round"] * 2 * backups.LATEST]:
        evening(path, line)
    ends = [
        b
        for b in backups.listed(path)
        if database.read_campaign(b.path).state.creature(1) and "played" in notes(b.path)
    ]
    assert [backup.made.date() for backup in ends] == [NEW_YEAR.date()]


@pytest.mark.parametrize(("undone", "copies"), [(LONG_REDO - 1, 0), (LONG_REDO, 1), (30, 1)])
def test_what_a_long_undo_took_back_is_kept_before_a_new_command_drops_it(open_campaign, path, undone, copies):
    written = [str(number) for number in range(30)]
    play(open_campaign, *(f"note {text}" for text in written), *["undo"] * undone, "redo", "undo", "round", "round")
    assert [notes(b.path) for b in backups.listed(path) if b.reason == "undone"] == [written] * copies
    assert notes(path) == written[:-undone]


def weight(folder):
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())


@pytest.fixture
def long(tmp_path, small_volumes):
    OpenCampaign.create(tmp_path / "long.json", long_campaign(pages=81)).close()
    return tmp_path / "long.json"


def test_the_backups_of_a_long_campaign_share_its_old_journal_and_each_is_whole(long):
    journals = [list(evening(long, f"note {number}").journal) for number in range(backups.LATEST)]
    assert weight(backups_of(long)) < 2 * long.stat().st_size
    assert [list(database.read_campaign(b.path).journal) for b in backups.listed(long)[:2]] == [
        journals[-1],
        journals[-2],
    ]
    CampaignFile.restore(long, backups.listed(long)[1].path)
    shutil.rmtree(backups_of(long))
    assert list(database.read_campaign(long).journal) == journals[-2]


def test_such_a_backup_can_be_copied_over_its_campaign_and_elsewhere_says_what_it_lacks(long):
    journal = list(evening(long, "round").journal)
    copy = backups.listed(long)[0].path
    assert "away from its folder" in refusal(database.read_campaign, shutil.copy(copy, long.with_name("other.json")))
    shutil.copy(copy, long)
    assert list(evening(long, "round", "undo").journal) == journal


def test_a_spoilt_shared_volume_is_mended_by_the_next_backup(long):
    campaign = evening(long, "round")
    copy = backups.listed(long)[0].path
    next(backups_of(long).rglob("*.pages")).write_text("{")
    evening(long, "round")
    long.unlink()
    assert list(database.read_campaign(copy).journal) == list(campaign.journal)


def test_copies_stay_in_order_when_the_clock_stands_still_or_goes_back(path, clock):
    for number, minutes in enumerate([0, 0, -60]):
        clock.reads = NEW_YEAR + timedelta(minutes=minutes)
        backups.keep_if_changed(path, FileBytes(str(number).encode()), "closed")
    assert contents(path) == ["2", "1", "0"]


def test_a_crashs_leftover_is_cleared_and_the_masters_own_files_are_not(path):
    backups_of(path).mkdir()
    for name in (".2030-01-01_20-00-00_000000.opened.json.tmp", "before the dragon.opened.json"):
        (backups_of(path) / name).write_text("{")
    evening(path)
    names = {file.name for file in backups_of(path).iterdir()}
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
    os.utime(path, (NEW_YEAR.timestamp(),) * 2)
    evening(path, "wait 2h")
    backups.keep(path, FileBytes(b""), "theirs")
    assert [describe_backup(backup) for backup in backups.listed(path)] == [
        "2030-01-01 20:00 · does not load · changed by another program",
        "2030-01-01 20:00 · Day 1, 10:00, 3 entries · at closing",
        "2030-01-01 20:00 · Day 1, 08:00, 2 entries · at opening",
    ]
    before = path.read_bytes()
    assert "It is empty" in refusal(CampaignFile.restore, path, backups.listed(path)[0].path)
    assert path.read_bytes() == before
