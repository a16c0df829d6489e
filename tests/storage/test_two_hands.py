import os

import pytest

from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.storage import backups, database, disk
from gm_console.storage.campaign_file import CampaignFile, ChangedOutsideError
from gm_console.storage.tinydb_storage import DamagedFileError
from tests.storage.support import evening, notes, play, posix, refusal


def kept(path, reason):
    return [backup.path for backup in backups.listed(path) if backup.reason == reason]


def edit(path):
    """In place, and to the same length."""
    path.write_bytes(path.read_bytes().replace(b'"Test"', b'"Tost"'))
    return path.read_bytes()


def test_a_second_writer_is_told_who_has_the_file(path):
    with OpenCampaign.open(path):
        for _ in range(2):
            assert f"open in another gm-console (pid {os.getpid()}," in refusal(OpenCampaign.open, path)
        assert "open in another" in refusal(CampaignFile.restore, path, backups.listed(path)[0].path)
        assert database.read_campaign(path).state.world.name == "Test"
    evening(path, "round")


@posix
def test_a_link_meets_the_same_lock_and_stays_a_link(path, tmp_path):
    (link := tmp_path / "link.json").symlink_to(path)
    (folder := tmp_path / "folder").symlink_to(path.parent)
    with OpenCampaign.open(path):
        assert "open in another" in refusal(OpenCampaign.open, link)
        assert "open in another" in refusal(OpenCampaign.open, folder / path.name)
    evening(link, "note one")
    assert link.is_symlink()
    assert notes(path) == ["one"]


@posix
@pytest.mark.parametrize("side_file", ["campaign.json.holder", ".campaign.json.tmp"])
def test_a_side_file_that_is_a_link_is_not_written_through(path, tmp_path, side_file):
    (letter := tmp_path / "letter.txt").write_text("Dear Anna")
    path.with_name(side_file).symlink_to(letter)
    evening(path, "round")
    assert letter.read_text() == "Dear Anna"


def test_a_change_from_outside_is_not_overwritten_and_mine_is_kept_up_to_date(open_campaign, path):
    theirs = edit(path)
    play(open_campaign, "note one", "note two")
    assert isinstance(open_campaign.fault, ChangedOutsideError)
    assert open_campaign.file.changed_outside()
    assert path.read_bytes() == theirs
    assert [notes(copy) for copy in kept(path, "mine")] == [["one", "two"]]
    assert not list(path.parent.rglob("*.tmp"))


def test_a_change_is_noticed_on_a_disk_whose_times_are_too_coarse_to_show_it(path, monkeypatch):
    monkeypatch.setattr(disk, "signature", lambda _: (1, 1, 1, 1))
    with OpenCampaign.open(path) as open_campaign:
        theirs = edit(path)
        play(open_campaign, "round")
    assert path.read_bytes() == theirs


def test_a_change_that_lands_while_saving_is_noticed(open_campaign, path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: edit(path))
    play(open_campaign, "round")
    assert isinstance(open_campaign.fault, ChangedOutsideError)
    assert database.read_campaign(path).state.world.name == "Tost"


@pytest.mark.parametrize("touch", [lambda path: os.utime(path, (1, 1)), lambda path: path.unlink()])
def test_a_file_only_touched_or_gone_is_no_conflict(open_campaign, path, touch):
    touch(path)
    assert not open_campaign.file.changed_outside()
    play(open_campaign, "note one")
    assert notes(path) == ["one"]


def test_keep_mine_sets_theirs_aside(open_campaign, path):
    theirs = edit(path)
    play(open_campaign, "note one")
    open_campaign.keep_mine()
    assert open_campaign.fault is None
    assert notes(path) == ["one"]
    assert [copy.read_bytes() for copy in kept(path, "theirs")] == [theirs]


def test_keep_mine_works_when_theirs_has_gone_meanwhile(open_campaign, path):
    edit(path)
    play(open_campaign, "note one")
    path.unlink()
    open_campaign.keep_mine()
    assert notes(path) == ["one"]


def test_take_theirs_sets_mine_aside(open_campaign, path):
    edit(path)
    play(open_campaign, "note mine")
    open_campaign.take_theirs()
    play(open_campaign, "note later")
    assert open_campaign.fault is None
    assert (database.read_campaign(path).state.world.name, notes(path)) == ("Tost", ["later"])
    assert [notes(copy) for copy in kept(path, "mine")] == [["mine"]]


def test_when_theirs_is_damaged_it_cannot_be_taken_but_is_still_kept(open_campaign, path):
    path.write_bytes(theirs := path.read_bytes()[:90])
    play(open_campaign, "note one")
    assert "cut short" in refusal(open_campaign.take_theirs, kind=DamagedFileError)
    play(open_campaign, "note two")
    assert open_campaign.fault
    assert path.read_bytes() == theirs
    open_campaign.keep_mine()
    assert notes(path) == ["one", "two"]
    assert [copy.read_bytes() for copy in kept(path, "theirs")] == [theirs]


def test_closing_in_a_conflict_loses_neither_version(path):
    with OpenCampaign.open(path) as open_campaign:
        play(open_campaign, "note one")
        theirs = edit(path)
        play(open_campaign, "note two")
    assert path.read_bytes() == theirs
    assert [notes(copy) for copy in kept(path, "mine")] == [["one", "two"]]
    assert backups.listed(path)[0].reason == "mine"


@pytest.mark.parametrize(
    ("settle", "warned"), [(None, True), (OpenCampaign.keep_mine, False), (OpenCampaign.take_theirs, False)]
)
def test_the_next_opening_tells_once_of_a_conflict_that_was_left_open(path, settle, warned):
    older = path.read_bytes()
    with OpenCampaign.open(path) as open_campaign:
        play(open_campaign, "note one")
        path.write_bytes(older)
        play(open_campaign, "note two")
        if settle:
            settle(open_campaign)
    for expected in (warned, False):
        with OpenCampaign.open(path) as open_campaign:
            assert bool(open_campaign.file.warning) == expected
