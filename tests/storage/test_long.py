"""A campaign that is long enough to have volumes of old journal."""

import errno
import json
import os
import stat
import threading

import pytest

from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.storage import database
from gm_console.storage.campaign_file import ChangedOutsideError
from gm_console.text.phrases import phrase_text
from tests.storage.support import encoded, long_campaign, play, posix


@pytest.fixture
def path(tmp_path, small_volumes):
    OpenCampaign.create(tmp_path / "long.json", long_campaign(pages=8)).close()
    return tmp_path / "long.json"


@pytest.fixture
def open_campaign(open_campaign):
    open_campaign.open_for_play()
    return open_campaign


def test_a_save_leaves_no_thread_and_no_temporary_file_behind(open_campaign, path):
    threads = set(threading.enumerate())
    play(open_campaign, "round")
    assert set(threading.enumerate()) <= threads
    assert not list(path.parent.rglob("*.tmp"))
    assert path.read_bytes() == encoded(open_campaign.campaign)


def test_the_file_is_right_as_pages_and_volumes_come_and_go(open_campaign, path):
    lines = ["foe Orc count=200 hp=5", "damage foes 1", "damage foes 1", "undo", "undo", "undo", "redo", "round"]
    for line in [*lines, "damage foes 2", "amend 1 damage foes 3"]:
        play(open_campaign, line)
        assert (open_campaign.fault, path.read_bytes()) == (None, encoded(open_campaign.campaign)), line
    assert len(json.loads(path.read_bytes())["archive"]) == 10
    open_campaign.close()
    assert not list(path.parent.rglob("*.tmp"))


@posix
def test_permissions_that_changed_meanwhile_are_kept(open_campaign, path):
    path.chmod(0o600)
    play(open_campaign, "round")
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_full_disk_is_told_by_the_save_and_the_next_one_works(open_campaign, path):
    def full(_):
        raise OSError(errno.ENOSPC, "")

    before = path.read_bytes()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", full)
        play(open_campaign, "round")
        assert ("the disk is full" in phrase_text(open_campaign.fault), path.read_bytes()) == (True, before)
    play(open_campaign, "round")
    assert database.read_campaign(path).state.world.clock == 2


@pytest.mark.parametrize("where", [100, -100])
def test_a_change_from_outside_is_noticed_anywhere_in_the_file(open_campaign, path, where):
    theirs = bytearray(path.read_bytes())
    theirs[where] ^= 1
    path.unlink()
    path.write_bytes(theirs)
    play(open_campaign, "round")
    assert (type(open_campaign.fault), path.read_bytes()) == (ChangedOutsideError, theirs)
    open_campaign.keep_mine()
    assert path.read_bytes() == encoded(open_campaign.campaign)
