"""A long campaign of each format from 2 on, as its gm-console left it, with two backups that share their old pages."""

import json
import shutil
from pathlib import Path

import pytest

from gm_console.storage import backups, database, file_layout, migrations, parsing, tinydb_storage
from gm_console.storage.campaign_file import CampaignFile
from gm_console.storage.paths import backups_of
from tests.storage.support import evening, notes
from tests.storage.test_formats import FROZEN

ORIGINAL = (FROZEN / "long" / "format-2.json").read_bytes()
OLD_NOTES = [f"Page {number // 200 + 1}" for number in range(5220)]


@pytest.fixture(params=[2, 3], ids="format-{}".format)
def path(request, tmp_path):
    path = Path(shutil.copy(FROZEN / "long" / f"format-{request.param}.json", tmp_path))
    shutil.copytree(FROZEN / "long" / f"format-{request.param}-backups", backups_of(path))
    return path


def test_each_backup_reads_whole(path):
    path.unlink()
    assert [notes(backup.path) for backup in backups.listed(path)] == [[*OLD_NOTES, "Kept"], OLD_NOTES]


def test_a_restored_one_is_the_file_as_it_was_and_needs_no_folder(path):
    path.unlink()
    CampaignFile.restore(path, backups.listed(path)[0].path)
    shutil.rmtree(backups_of(path))
    assert path.read_bytes() == (FROZEN / "long" / path.name).read_bytes()
    assert evening(path, "redo").state.creatures[0].hp == 13
    assert evening(path, "undo", "undo", "undo").state.creatures[0].hp == 20
    assert notes(path) == OLD_NOTES


@pytest.mark.parametrize("path", [2], indirect=True)
def test_the_original_of_a_long_campaign_is_kept_once_and_whole(path):
    evening(path, "round")
    evening(path, "round")
    assert [backup.path.read_bytes() for backup in backups.listed(path) if backup.reason == "original"] == [ORIGINAL]


def test_raising_the_number_is_all_that_a_format_needs(path, monkeypatch):
    campaign = evening(path, "note Later")
    raised = file_layout.FORMAT + 1
    for module in (file_layout, migrations, parsing, tinydb_storage):
        monkeypatch.setattr(module, "FORMAT", raised)
    assert {notes(backup.path)[0] for backup in backups.listed(path)} == {"Page 1"}
    assert evening(path, "undo", "redo").state == campaign.state
    assert json.loads(path.read_bytes())["campaign"]["1"]["format"] == raised
    assert list(database.read_campaign(path).journal) == list(campaign.journal)


def test_a_table_that_a_later_format_added_starts_empty(monkeypatch):
    monkeypatch.setitem(file_layout.SHAPES, "maps", dict)
    found, tables, _foreign = parsing.parse(ORIGINAL)
    assert migrations.upgraded(found, tables)["maps"] == {}
