import base64
import json
import zlib

import pytest

from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.model import limits
from gm_console.model.journal import PAGE, JournalPage
from gm_console.model.journal_entry import JournalEntry
from gm_console.storage import backups, database
from gm_console.storage.campaign_file import CampaignFile
from gm_console.storage.tinydb_storage import DamagedFileError
from gm_console.text.phrases import phrase_text
from tests.storage.support import decoded, evening, notes, play, refusal


def edited(*keys, to=None):
    """Sets the value under these keys; with no `to`, deletes it."""

    def edit(data):
        node = tree = json.loads(data)
        for key in keys[:-1]:
            node = node[key]
        if to is None:
            del node[keys[-1]]
        else:
            node[keys[-1]] = to
        return json.dumps(tree).encode()

    return edit


DAMAGE = {
    "empty": (lambda _: b"", "It is empty"),
    "blank": (lambda _: b"\xef\xbb\xbf\r\n", "It is empty"),
    "cut": (lambda data: data[: len(data) // 2], "cut short"),
    "zeros": (lambda data: bytes(len(data)), "not valid JSON"),
    "comma": (lambda data: data.replace(b'"hp":20,', b'\n\n"hp":20 '), "not valid JSON at line 5"),
    "brace": (lambda data: data.replace(b'"campaign":{', b'"campaign":'), "not valid JSON"),
    "merge": (lambda data: b"<<<<<<< ours\n" + data, "not valid JSON at line 1"),
    "twice": (lambda data: data * 2, "not valid JSON"),
    "deep": (lambda _: b'{"a":' * 100_000, "not valid JSON"),
    "utf-16": (lambda data: data.decode().encode("utf-16"), "not UTF-8"),
    "cp1252": (lambda data: data.decode().encode("cp1252"), "not UTF-8"),
    "list": (lambda _: b"[1, 2]", "not a gm-console campaign"),
    "foreign": (lambda _: b'{"_default": {"1": {"name": "Ada"}}}', "not a gm-console campaign"),
    "newer": (edited("campaign", to={"1": {"format": 99}, "2": []}), "format 99, from a newer gm-console"),
    "older": (edited("campaign", "1", "format", to=0), "ever wrote format 0"),
    "two headers": (lambda d: edited("campaign", "2", to=json.loads(d)["campaign"]["1"])(d), "more than one document"),
    "no table": (edited("creatures"), "lacks the tables: creatures"),
    "no page": (edited("journal", "1"), "Document 1 of “journal” is missing"),
    "key": (edited("creatures", "one", to={}), "“one”, which is no id"),
    "not a table": (edited("creatures", to=[1]), "The table “creatures” is wrong"),
    "NaN": (edited("creatures", "1", "hp", to=float("nan")), "not valid JSON at line 1, column"),
    "half a pair": (edited("creatures", "1", "name", to="\udc00"), "surrogate pair"),
    "prose": (lambda _: b"[Chapter one]", "not valid JSON at line 1, column 2"),
    "page": (edited("archive", "1", to={"lines": []}), "Document 1 of “archive” is wrong"),
    "type": (edited("creatures", "1", "hp", to="lots"), "$.hp"),
    "unknown field": (edited("creatures", "1", "mood", to="grim"), "unknown field `mood`"),
    "id": (edited("creatures", "1", "id", to=2), "has the id 2"),
    "nonsense": (edited("creatures", "1", "hp", to=99), "Ada has an impossible value for “hp”"),
    "class": (edited("creatures", "1", "classic", "calling", to="pilot"), "“class”"),
    "overrides": (edited("campaign", "1", "world", "overrides", to="{"), "overrides cannot be read"),
}


@pytest.mark.parametrize(("spoil", "cause"), DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_explained_left_untouched_and_restorable(path, spoil, cause):
    evening(path, "note one")
    good = backups.listed(path)
    path.write_bytes(damaged := spoil(path.read_bytes()))
    assert cause in refusal(OpenCampaign.open, path, kind=DamagedFileError)
    assert path.read_bytes() == damaged
    assert backups.listed(path) == good
    assert CampaignFile.restore(path, good[0].path).read_bytes() == damaged
    assert notes(path) == ["one"]


def test_the_column_of_a_slip_counts_letters_and_not_bytes():
    said = refusal(decoded, '{\n"città": 1 "x": 2}'.encode())
    assert "not valid JSON at line 2, column 12: expected ',' or '}'." in said


def test_a_file_cut_at_any_byte_is_said_to_be_cut_short(path):
    evening(path, 'note 🎲 \\ "è"')
    for data in (path.read_bytes(), json.dumps(json.loads(path.read_bytes())).encode()):
        for end in range(1, len(data)):
            assert "cut short" in refusal(decoded, data[:end]), data[:end][-20:]


@pytest.mark.parametrize(
    ("held", "read"),
    [
        (r"\u001b[2J", "\ufffd[2J"),
        (r"\n\r\t\b\f\u0000\u009B", "\ufffd" * 7),
        ("\x7f\x9b\u202e\u2066\u2028", "\ufffd" * 5),
        (r"\u202E", "\ufffd"),
        (r"\ud83c\udfb2 \u00e8", "🎲 è"),
        (r"C:\\new\\u001b\\\n", "C:\\new\\u001b\\\ufffd"),
    ],
)
def test_control_characters_in_the_file_are_replaced(path, held, read):
    evening(path, "note MARK")
    path.write_bytes(path.read_bytes().replace(b"MARK", held.encode()))
    assert notes(path) == [read]


@pytest.mark.parametrize("spoil", [lambda text: text[:-8], lambda text: text[:40] + text[44:], lambda _: "è", len])
def test_a_spoilt_old_page_does_not_stop_play_and_stays_in_the_file_to_be_mended(path, spoil):
    evening(path, "foe Orc count=200 hp=1")
    packed = json.loads(path.read_bytes())["archive"]["1"]["entries"]
    path.write_bytes(edited("archive", "1", "entries", to=spoil(packed))(path.read_bytes()))
    assert [event.kind for event in evening(path, "round").journal][:PAGE] == ["unreadable"] * PAGE
    assert json.loads(path.read_bytes())["archive"]["1"]["entries"] == spoil(packed)
    path.write_bytes(edited("archive", "1", "entries", to=packed)(path.read_bytes()))
    assert "unreadable" not in {event.kind for event in database.read_campaign(path).journal}


def first_page(path):
    return json.loads(path.read_bytes())["archive"]["1"]["entries"]


def set_first_page(path, entries):
    path.write_bytes(edited("archive", "1", "entries", to=entries)(path.read_bytes()))


@pytest.mark.parametrize("before", [["note one"], ["note wrong", "amend 1 note one"]])
def test_undo_and_redo_go_through_a_spoilt_page_and_leave_it_to_be_mended(path, before):
    played = evening(path, *before, "foe Orc count=200 hp=1", "note two")
    packed = first_page(path)
    set_first_page(path, packed[:-8])
    assert len(evening(path, "undo", "undo", "undo").state.creatures) == 2
    assert first_page(path) == packed[:-8]
    evening(path, "redo", "redo", "redo")
    set_first_page(path, packed)
    mended = database.read_campaign(path)
    assert (mended.state, list(mended.journal)) == (played.state, list(played.journal))
    assert [step.entries for step in mended.steps] == [step.entries for step in played.steps]


@pytest.mark.parametrize("before", [["note one"], ["note wrong", "amend 1 note one"]])
def test_once_the_page_is_mended_an_earlier_undo_takes_the_right_entries(path, before):
    earlier = list(evening(path, *before, "undo").journal)
    evening(path, "redo", "foe Orc count=200 hp=1")
    packed = first_page(path)
    set_first_page(path, packed[:-8])
    evening(path, "undo", "note two")
    set_first_page(path, packed)
    assert notes(path) == ["one", "two"]
    assert list(evening(path, "undo", "undo").journal) == earlier


@pytest.mark.parametrize("line", ["amend 2", "amend 3 note other", "insert 2 round"])
def test_a_correction_does_not_write_over_a_spoilt_page(path, line):
    evening(path, "note one", "foe Orc count=200 hp=1", "note two")
    set_first_page(path, spoilt := first_page(path)[:-8])
    assert "damaged in the file" in refusal(evening, path, line)
    evening(path, "amend 1 note three")
    assert (first_page(path), notes(path)) == (spoilt, ["three"])


def test_a_page_that_was_unpacked_and_edited_is_read_and_packed_again(path):
    evening(path, "note before", "foe Orc count=200 hp=1")
    text = zlib.decompress(base64.b64decode(json.loads(path.read_bytes())["archive"]["1"]["entries"]))
    entries = json.loads(text.replace(b"before", rb"after\u001b"))
    path.write_bytes(edited("archive", "1", "entries", to=entries)(path.read_bytes()))
    assert notes(path) == ["after\ufffd"]
    evening(path, "round")
    assert isinstance(json.loads(path.read_bytes())["archive"]["1"]["entries"], str)
    assert notes(path) == ["after\ufffd"]


def test_a_page_that_would_unpack_past_the_limit_is_only_spoilt(monkeypatch):
    page = JournalPage.of((JournalEntry("note", 0, facts={"text": "x" * 1000}),) * PAGE)
    monkeypatch.setattr(limits, "FILE_BYTES", 100_000)
    assert page.read()[0].kind == "unreadable"


def test_a_file_is_neither_read_nor_written_past_the_limit(open_campaign, path, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", path.stat().st_size)
    play(open_campaign, "note one")
    assert "past the limit" in phrase_text(open_campaign.fault)
    assert notes(path) == []
    path.write_bytes(path.read_bytes() + b" ")
    assert "past the limit" in refusal(database.read_campaign, path)
