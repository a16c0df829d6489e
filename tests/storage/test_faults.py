import errno
import os
import stat
from pathlib import Path
from types import SimpleNamespace

import pytest

from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.storage import atomic, backups, database
from gm_console.text.phrases import phrase_text
from tests.storage.support import evening, notes, party, play, posix, refusal


def failing(code):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    return fail


def break_opening(patch, code, *, half_way=False):
    """Files can still be read. `half_way`, they can be created too, and take half of what is written."""
    real_open = Path.open

    def open_(path, mode="r", *arguments, **options):
        if "r" in mode:
            return real_open(path, mode, *arguments, **options)
        if not half_way:
            failing(code)()
        file = real_open(path, mode, *arguments, **options)
        write = file.write
        file.write = lambda data: (write(data[: len(data) // 2]), file.flush(), failing(code)())
        return file

    patch.setattr(Path, "open", open_)


FAULTS = {
    "write": (lambda patch: break_opening(patch, errno.ENOSPC, half_way=True), "the disk is full"),
    "quota": (lambda patch: break_opening(patch, errno.EDQUOT, half_way=True), "the disk is full"),
    "fsync": (lambda patch: patch.setattr(os, "fsync", failing(errno.ENOSPC)), "the disk is full"),
    "fsync-io": (lambda patch: patch.setattr(os, "fsync", failing(errno.EIO)), os.strerror(errno.EIO)),
    "folder": (lambda patch: break_opening(patch, errno.EACCES), "read-only"),
    "disk": (lambda patch: break_opening(patch, errno.EROFS), "the disk is read-only"),
    "held": (lambda patch: patch.setattr(os, "replace", failing(errno.EACCES)), "held by another program"),
    "marked": (lambda patch: patch.setattr(os, "access", lambda *_: False), "read-only"),
}


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    monkeypatch.setattr(atomic, "_RETRY_PAUSES", (0, 0, 0))


@pytest.mark.parametrize(("fault", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_failed_save_leaves_the_old_file_and_play_goes_on(open_campaign, path, fault, cause):
    before = path.read_bytes()
    with pytest.MonkeyPatch.context() as patch:
        fault(patch)
        for line in ("note one", "odds 5 level=1", "note two"):
            play(open_campaign, line)
            assert cause in phrase_text(open_campaign.fault)
            assert path.read_bytes() == before
            assert not list(path.parent.rglob("*.tmp"))
    assert open_campaign.fault
    open_campaign.save()
    assert open_campaign.fault is None
    assert notes(path) == ["one", "two"]


@pytest.mark.parametrize(("fault", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_campaign_opens_and_closes_where_nothing_can_be_written(path, monkeypatch, fault, cause):
    fault(monkeypatch)
    with OpenCampaign.open(path) as open_campaign:
        play(open_campaign, "round")
        assert cause in phrase_text(open_campaign.fault)
    assert not list(path.parent.rglob("*.tmp"))


def test_a_file_held_for_a_moment_is_saved_all_the_same(open_campaign, path, monkeypatch):
    attempts = iter([failing(errno.EACCES), failing(errno.EACCES), os.replace])
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", lambda *paths: next(attempts)(*paths))
        play(open_campaign, "note one")
    assert open_campaign.fault is None
    assert notes(path) == ["one"]


def test_the_data_is_synced_before_it_takes_the_files_place(open_campaign, path, monkeypatch):
    calls, replace = [], os.replace
    monkeypatch.setattr(os, "fsync", lambda descriptor: calls.append(os.fstat(descriptor).st_size))
    monkeypatch.setattr(os, "replace", lambda *paths: (calls.append("replace"), replace(*paths)))
    play(open_campaign, "round")
    assert calls[:2] == [path.stat().st_size, "replace"]


@posix
@pytest.mark.parametrize(("answer", "synced"), [(None, ["full", "full"]), (errno.ENOTSUP, ["full", "plain"] * 2)])
def test_a_mac_is_asked_to_flush_the_drive_itself_where_the_disk_can(open_campaign, monkeypatch, answer, synced):
    calls = []

    def control(_descriptor, command):
        calls.append("full" if command == 51 else command)
        if answer:
            failing(answer)()

    monkeypatch.setattr(atomic, "fcntl", SimpleNamespace(F_FULLFSYNC=51, fcntl=control))
    monkeypatch.setattr(os, "fsync", lambda _: calls.append("plain"))
    play(open_campaign, "round")
    assert (calls, open_campaign.fault) == (synced, None)


@posix
def test_when_the_folder_is_gone_play_goes_on_in_another(open_campaign, path, tmp_path):
    path.parent.rename(tmp_path / "unplugged")
    play(open_campaign, "note one")
    assert "no such file or folder" in phrase_text(open_campaign.fault)
    assert "exists already" in refusal(open_campaign.save_as, tmp_path / "unplugged" / path.name)
    assert open_campaign.fault
    open_campaign.save_as(tmp_path / "elsewhere.json")
    play(open_campaign, "note two")
    assert open_campaign.fault is None
    assert notes(tmp_path / "elsewhere.json") == ["one", "two"]


@posix
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_the_file_and_its_backups_keep_its_permissions(path, mode):
    path.chmod(mode)
    evening(path, "round")
    files = [path, *(backup.path for backup in backups.listed(path))]
    assert [stat.S_IMODE(file.stat().st_mode) for file in files] == [mode] * 3


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="only root can give a file away")
def test_the_file_keeps_its_owner_and_group(path):
    os.chown(path, 1234, 5678)
    evening(path, "round")
    assert (path.stat().st_uid, path.stat().st_gid) == (1234, 5678)


def test_the_backup_of_a_read_only_file_can_be_pruned_on_windows(path):
    path.chmod(0o444)
    evening(path)
    assert backups.listed(path)[0].path.stat().st_mode & stat.S_IWUSR


def test_saving_needs_no_permissions_or_owners_from_the_system(path, monkeypatch):
    monkeypatch.delattr(os, "chown", raising=False)
    evening(path, "note one")
    monkeypatch.setattr(os, "chmod", failing(errno.ENOTSUP))
    evening(path, "note two")
    assert notes(path) == ["one", "two"]


@posix
@pytest.mark.parametrize(
    ("name", "cause"),
    [("/", "folder"), ("x" * 300, "too long"), ("no/such.json", "no such"), ("table/campaign.json/x", "no such")],
    ids=["root", "long", "missing", "under-a-file"],
)
def test_a_path_that_can_hold_no_campaign_is_refused(path, tmp_path, name, cause):
    assert cause in refusal(OpenCampaign.open, tmp_path / name)
    assert cause in refusal(database.read_campaign, tmp_path / name)
    assert ("exists already" if name == "/" else cause) in refusal(OpenCampaign.create, tmp_path / name, party())
    assert backups.listed(tmp_path / name) == []
