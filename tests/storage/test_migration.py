"""Opening a file of format 1. test_formats.py holds each frozen file to its views, journal, undo and redo."""

import ast
import json
import shutil
from pathlib import Path

import pytest

from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.storage import backups, database, migrations
from gm_console.storage.campaign_file import CampaignFile
from gm_console.storage.file_layout import FORMAT
from gm_console.storage.paths import backups_of
from gm_console.storage.tinydb_storage import DamagedFileError
from gm_console.text.phrases import phrase_text
from tests.storage.support import evening, play, refusal
from tests.storage.test_damage import edited
from tests.storage.test_formats import FROZEN
from tests.table import Table

ORIGINAL = (FROZEN / "format-1.json").read_bytes()


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copy(FROZEN / "format-1.json", tmp_path))


def originals(path):
    return [backup.path for backup in backups.listed(path) if backup.reason == "original"]


def format_of(path):
    return json.loads(path.read_bytes())["campaign"]["1"]["format"]


def test_looking_changes_nothing_and_the_console_upgrades_at_once(path):
    database.read_campaign(path)
    evening(path)
    assert path.read_bytes() == ORIGINAL
    with OpenCampaign.open(path) as open_campaign:
        open_campaign.open_for_play()
        assert format_of(path) == FORMAT
    assert {type(page["entries"]) for page in json.loads(path.read_bytes())["archive"].values()} == {str}
    assert list(database.read_campaign(path).journal) == list(database.read_campaign(FROZEN / "format-1.json").journal)


def test_the_original_is_kept_once_and_for_good_and_is_restored_untouched(path):
    for line in ["odds 9 level=3", *["note later"] * 2 * backups.LATEST]:
        evening(path, line)
    assert [copy.read_bytes() for copy in originals(path)] == [ORIGINAL]
    CampaignFile.restore(path, originals(path)[0])
    assert path.read_bytes() == ORIGINAL


def test_the_original_is_not_written_over_until_it_has_been_kept(path):
    backups_of(path).write_text("a file in the folder's place")
    with OpenCampaign.open(path) as open_campaign:
        play(open_campaign, "note later")
        assert ("cannot be written" in phrase_text(open_campaign.fault), path.read_bytes()) == (True, ORIGINAL)
        backups_of(path).unlink()
        open_campaign.save()
    assert (format_of(path), originals(path)[0].read_bytes()) == (FORMAT, ORIGINAL)


def test_tables_of_ones_own_come_along_even_if_a_new_table_took_their_name(path):
    own = {"rooms": {"1": {"name": "Hall"}}, "lore": {"1": {"text": "a\nb"}}}
    path.write_text(json.dumps(json.loads(ORIGINAL) | own))
    assert evening(path, "note later").state.rooms == ()
    saved = json.loads(path.read_bytes())
    assert (saved["rooms (format 1)"], saved["lore"]) == (own["rooms"], own["lore"])


def monsters(table):
    def row(monster):
        return str(monster.stats.hd), monster.stats.damage, monster.stats.save and str(monster.stats.save)

    return [
        {monster.name: row(monster) for monster in kept} for kept in (table.state.bestiary, table.state.recent_foes)
    ]


def test_monsters_keep_their_numbers_and_their_place_through_undo_and_redo():
    table = Table(campaign=database.read_campaign(FROZEN / "format-1-monsters.json"))
    filed, recent = monsters(table)
    assert filed["Imp"] == ("2-1", ("1d4-1",), "fighter 2")
    assert recent["Rat"] == ("1/2", ("1",), "fighter 0")
    assert [monster.name for monster in table.state.recent_foes if monster.makeshift] == ["Ogre", "Bat"]
    assert [monster.notes for monster in table.state.bestiary if monster.name == "Imp"] == ["Shuns salt"]
    table.do("redo", "redo")
    filed, recent = monsters(table)
    assert (filed["Ogre"], "Ogre" in recent) == (("4+1", ("1d10",), None), False)

    seen = set()
    while table.accepts("undo"):
        seen |= {(place, *row) for place, rows in enumerate(monsters(table)) for row in rows.items()}
    assert seen >= {
        (0, "Minstrel", ("4", ("1d6x10",), "bard 2")),
        (1, "Minstrel", ("3**", ("2d4+1", "1d66"), "bard 3")),
        (1, "Imp", ("1-1", ("3DD", "1d100"), "magic-user 3")),
        *((1, "Wight", (f"{dice}*", ("1d6",), None)) for dice in (3, 4, 5)),
    }
    assert monsters(table) == [{}, {}]


def test_a_track_that_was_at_its_limit_asks_nothing_anew():
    table = Table(campaign=database.read_campaign(FROZEN / "format-1-monsters.json"))
    while table.state.creature(2):
        assert table["Ugo"]["pending"] == []
        table.do("undo")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (edited("bestiary"), "lacks the tables: bestiary"),
        (edited("journal", to={}), "Document 1 of “journal” is missing"),
        (edited("journal", "1"), "Document 1 of “archive” is missing"),
        (edited("creatures", "1", "hp", to="lots"), "$.hp"),
        (edited("creatures", "1", "side", to="ours"), "$.role"),
        (edited("creatures", "1", "stats", to={"hd": "many"}), "hd many"),
        (edited("campaign", "1", "world", to=7), "holds something that this format never had"),
    ],
)
def test_a_damaged_one_is_explained_and_left_untouched(path, spoil, cause):
    path.write_bytes(damaged := spoil(ORIGINAL))
    assert cause in refusal(OpenCampaign.open, path, kind=DamagedFileError)
    assert path.read_bytes() == damaged


def test_no_migration_leans_on_todays_model():
    for file in Path(migrations.__file__).parent.glob("from_*.py"):
        imported = [node.module for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.ImportFrom)]
        ours = [name for name in imported if name.startswith("gm_console")]
        assert all(
            name.startswith(("gm_console.storage.migrations", "gm_console.storage.file_layout")) for name in ours
        )
