"""A campaign that is long enough to have volumes of old journal."""

import errno
import json
import os
import stat
import threading

import pytest

from gm_console.desk.desk import Desk
from gm_console.storage import reader
from gm_console.storage.file import ChangedOutsideError
from gm_console.text.phrases import say
from tests.storage.support import encoded, long_campaign, play, posix


@pytest.fixture
def path(tmp_path, small_volumes):
    Desk.create(tmp_path / "long.json", long_campaign(pages=8)).close()
    return tmp_path / "long.json"


@pytest.fixture
def desk(desk):
    desk.sit_down()
    return desk


def test_a_save_leaves_no_thread_and_no_temporary_file_behind(desk, path):
    threads = set(threading.enumerate())
    play(desk, "round")
    assert set(threading.enumerate()) <= threads
    assert not list(path.parent.rglob("*.tmp"))
    assert path.read_bytes() == encoded(desk.campaign)


def test_the_file_is_right_as_pages_and_volumes_come_and_go(desk, path):
    lines = ["foe Orc count=200 hp=5", "damage foes 1", "damage foes 1", "undo", "undo", "undo", "redo", "round"]
    for line in [*lines, "damage foes 2", "amend 1 damage foes 3"]:
        play(desk, line)
        assert (desk.fault, path.read_bytes()) == (None, encoded(desk.campaign)), line
    assert len(json.loads(path.read_bytes())["archive"]) == 10
    desk.close()
    assert not list(path.parent.rglob("*.tmp"))


@posix
def test_permissions_that_changed_meanwhile_are_kept(desk, path):
    path.chmod(0o600)
    play(desk, "round")
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_full_disk_is_told_by_the_save_and_the_next_one_works(desk, path):
    def full(_):
        raise OSError(errno.ENOSPC, "")

    before = path.read_bytes()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", full)
        play(desk, "round")
        assert ("the disk is full" in say(desk.fault), path.read_bytes()) == (True, before)
    play(desk, "round")
    assert reader.read(path).state.world.clock == 2


@pytest.mark.parametrize("where", [100, -100])
def test_a_change_from_outside_is_noticed_anywhere_in_the_file(desk, path, where):
    theirs = bytearray(path.read_bytes())
    theirs[where] ^= 1
    path.unlink()
    path.write_bytes(theirs)
    play(desk, "round")
    assert (type(desk.fault), path.read_bytes()) == (ChangedOutsideError, theirs)
    desk.keep_mine()
    assert path.read_bytes() == encoded(desk.campaign)
