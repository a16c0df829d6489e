import codecs
import json

import msgspec
import pytest
from tinydb import TinyDB, where

from gm_console.campaign.history import CommandResult
from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.model import limits
from gm_console.model.campaign import Campaign
from gm_console.model.journal import PAGE
from gm_console.model.state import COLLECTIONS, Dungeon
from gm_console.storage import backups, database
from gm_console.storage.campaign_file import CampaignFile
from gm_console.storage.file_layout import FORMAT
from gm_console.text.phrases import phrase_text
from tests.storage.support import decoded, encoded, evening, notes, play, refusal
from tests.table import AWKWARD


def test_stock_tinydb_reads_the_file(path):
    with TinyDB(path, encoding="utf-8", access_mode="r") as db:
        assert db.tables() == {"campaign", "history", "redo", "journal", "archive", *COLLECTIONS}
        assert db.table("campaign").get(doc_id=1)["format"] == FORMAT
        assert db.table("creatures").get(where("name") == AWKWARD).doc_id == 2


def test_what_stock_tinydb_wrote_opens_and_its_own_tables_are_kept(path):
    evening(path, "note 🎲 C:\\new")
    with TinyDB(path, encoding="utf-8") as db:
        db.table("creatures").update({"hp": 7}, where("name") == "Ada")
        db.table("maps").insert({"name": "Crypt", "scale": 1.5})
    assert evening(path, "damage Ada 2").state.creatures[0].hp == 5
    assert notes(path) == ["🎲 C:\\new"]
    with TinyDB(path, encoding="utf-8") as db:
        assert db.table("maps").all() == [{"name": "Crypt", "scale": 1.5}]


@pytest.mark.parametrize("value", ["one\ntwo\t\x1b\u202e", 10**30, 0.1])
def test_a_table_of_ones_own_is_kept_whatever_json_it_holds(path, value):
    with TinyDB(path, encoding="utf-8") as db:
        db.table("lore").insert({"text": value})
    evening(path, "note one")
    evening(path, "note two")
    CampaignFile.restore(path, backups.listed(path)[0].path)
    with TinyDB(path, encoding="utf-8") as db:
        assert repr(db.table("lore").get(doc_id=1)["text"]) == repr(value)
    assert notes(path) == ["one", "two"]


@pytest.mark.parametrize("value", [float("nan"), float("-inf"), "\ud800 alone"])
def test_what_is_not_json_in_a_table_of_ones_own_is_pointed_out(path, value):
    with TinyDB(path, encoding="utf-8") as db:
        db.table("lore").insert({"text": value})
    assert "not valid JSON at line 1, column" in refusal(OpenCampaign.open, path)


def test_what_is_not_ours_is_kept_to_the_letter(path):
    own = b'"$schema":"a\\nb","lore":{ "first" : [1.50, "\xe2\x80\xa8"] }'
    path.write_bytes(b"{%s,%s" % (own, path.read_bytes()[1:]))
    with OpenCampaign.open(path) as open_campaign:
        play(open_campaign, "round")
        open_campaign.save_as(path.with_name("other.json"))
    assert own in path.read_bytes()
    assert own in path.with_name("other.json").read_bytes()


def backwards(text):
    return json.dumps(json.loads(text, object_pairs_hook=lambda pairs: dict(reversed(pairs)))).encode()


@pytest.mark.parametrize(
    "rewrite",
    [
        backwards,
        lambda text: json.dumps(json.loads(text), indent=2, sort_keys=True).encode(),
        lambda text: json.dumps(json.loads(text), indent="\t", ensure_ascii=False).replace("\n", "\r\n").encode(),
        lambda text: json.dumps(json.loads(text), indent=1).replace("\n", "\r").encode(),
        lambda text: codecs.BOM_UTF8 + text + b"\n",
    ],
    ids=["backwards", "sorted", "crlf", "cr", "bom"],
)
def test_a_file_saved_by_an_editor_opens_and_each_change_lands_on_its_own_document(path, rewrite):
    before = evening(path, "foe Orc count=200 hp=50", "damage orc1-9 3", "damage orc5-14 1", "undo")
    path.write_bytes(rewrite(path.read_bytes()))
    assert database.read_campaign(path).state == before.state
    after = evening(path, "redo", "damage foes 2", "remove orc3", "amend 4 damage orc1-9 4")
    assert database.read_campaign(path).state == after.state
    assert [creature.hp for creature in after.state.creatures[2:7]] == [44, 44, 44, 43, 43]
    assert [event.kind for event in database.read_campaign(path).journal] == [event.kind for event in after.journal]


def test_a_field_back_at_its_default_leaves_the_document(path):
    evening(path, "set Ada absent=yes", "set Ada absent=no")
    assert not database.read_campaign(path).state.creatures[0].absent


def test_a_rooms_line_breaks_survive_a_restart_and_undo_and_redo(path):
    evening(path, r'describe 1 text="One\ntwo"', r'describe 1 text="Three\nfour"')
    texts = [evening(path, line).state.rooms[0].text for line in ("round", "undo", "undo", "redo")]
    assert texts == ["Three\nfour", "Three\nfour", "One\ntwo", "Three\nfour"]


def test_a_removed_creatures_id_is_not_reused(path):
    evening(path, "remove Niccolò")
    assert [creature.id for creature in evening(path, "pc Bo").state.creatures] == [1, 3]


def snapshot(campaign):
    return campaign.state, json.loads(msgspec.json.encode(list(campaign.journal)))


def test_undo_and_redo_survive_a_restart_across_journal_pages(path):
    lines = ["foe Orc count=200 hd=2", "roll 3d6", "damage foes 1", "note late", "amend 3 roll 2d6", "endfight"]
    versions = [snapshot(database.read_campaign(path)), *(snapshot(evening(path, line)) for line in lines)]
    assert len(database.read_campaign(path).journal) > 2 * PAGE
    for version in reversed(versions[:-1]):
        evening(path, "undo")
        assert snapshot(database.read_campaign(path)) == version
    for version in versions[1:]:
        evening(path, "redo")
        assert snapshot(database.read_campaign(path)) == version


def test_the_file_holds_only_the_steps_that_undo_reaches(path):
    evening(path, *["round"] * (limits.UNDO + 5))
    assert len(json.loads(path.read_bytes())["history"]) == limits.UNDO
    assert evening(path, *["undo"] * limits.UNDO).state.world.clock == 5


def test_huge_steps_leave_the_file_farthest_first_but_last_until_closing(open_campaign, path, monkeypatch):
    monkeypatch.setattr(database, "HISTORY_BYTES", 25_000)
    play(open_campaign, *(f"note {str(number) * 9_000}" for number in range(5)))
    assert [step.id for step in database.read_campaign(path).steps] == [6, 7]
    play(open_campaign, *["undo"] * 5)
    open_campaign.close()
    assert notes(path) == []
    assert len(evening(path, "redo").undone) == 0
    assert notes(path) == ["0" * 9_000]


@pytest.mark.parametrize("name", ["", "\ud800"])
def test_what_would_not_load_is_never_written(open_campaign, path, name):
    good, on_disk = open_campaign.campaign, path.read_bytes()
    bad = good.state.replace(world=good.state.world.replace(name=name))
    open_campaign.accept(CommandResult(msgspec.structs.replace(good, state=bad), ()))
    assert "could not be loaded again" in phrase_text(open_campaign.fault)
    assert path.read_bytes() == on_disk
    open_campaign.accept(CommandResult(good, ()))
    play(open_campaign, "title Mended")
    assert open_campaign.fault is None
    assert database.read_campaign(path).state.world.name == "Mended"


@pytest.mark.parametrize("line", ["round", "rest 1r"])
def test_dungeon_counters_edited_to_their_ceiling_still_save(table, line):
    world = table.state.world.replace(dungeon=Dungeon(0, 10**15, 10**15))
    table.campaign = Campaign(table.state.replace(world=world), table.campaign.journal)
    table.do(line)
    assert decoded(encoded(table.campaign)).state == table.state
