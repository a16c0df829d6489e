import unicodedata
from pathlib import Path

import pytest

from gm_console.campaign.export_file import write_export
from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.storage.paths import typed_path
from tests.storage.support import party, posix, refusal


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@posix
@pytest.mark.parametrize("on_disk", ["NFC", "NFD"])
@pytest.mark.parametrize("as_typed", ["NFC", "NFD"])
@pytest.mark.parametrize(
    "typed",
    [
        "La città/l'età (1).csv",
        r"La\ città/l\'età\ \(1\).csv ",
        '"La città/l\'età (1).csv"',
        r"'La città/l'\''età (1).csv' ",
        '& "La città/l\'età (1).csv"',
        "file://{here}/La%20citt%C3%A0/l'et%C3%A0%20(1).csv",
        "~/La città/l'età (1).csv",
    ],
)
def test_a_file_is_found_as_terminals_drop_it(tmp_path, monkeypatch, typed, on_disk, as_typed):
    monkeypatch.setenv("HOME", str(tmp_path))
    file = tmp_path / unicodedata.normalize(on_disk, "La città/l'età (1).csv")
    file.parent.mkdir()
    file.write_text("found")
    assert typed_path(unicodedata.normalize(as_typed, typed.format(here=tmp_path))).read_text() == "found"


@posix
@pytest.mark.parametrize("name", [r"a\ b", "'quoted'", "~", " padded "])
def test_a_file_of_exactly_that_name_comes_first(name):
    Path("a b").touch()
    Path(name).write_text("this one")
    assert typed_path(name).read_text() == "this one"


def test_a_new_file_goes_in_the_folder_that_is_there():
    Path(folder := unicodedata.normalize("NFD", "città")).mkdir()
    typed_path("città/'90s.json").touch()
    assert Path(folder, "'90s.json").exists()


@pytest.mark.parametrize("name", ["con.json", "NUL", "aux.old.json", "com1.json", "LPT9 .json"])
def test_no_file_is_made_with_a_name_that_windows_keeps(tmp_path, name):
    assert "Windows keeps the name" in refusal(OpenCampaign.create, Path(name), party())
    assert "Windows keeps the name" in refusal(write_export, Path("crypt.json"), Path(name), "text")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["conan.json", "com10.json", "the.con.json"])
def test_a_name_that_only_looks_like_one_is_allowed(name):
    OpenCampaign.create(Path(name), party()).close()
    assert Path(name).exists()
