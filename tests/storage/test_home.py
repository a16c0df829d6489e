import pytest

from gm_console.storage import errorlog, preferences
from gm_console.storage.preferences import Preferences, home
from gm_console.text.phrases import phrase_text


def test_preferences_are_remembered_one_by_one():
    preferences.remember(language="it")
    preferences.remember(campaign="città.json")
    assert preferences.load() == Preferences(language="it", campaign="città.json")


@pytest.mark.parametrize("data", [b"", b"[]", b'{"language": "fr"}', b'{"theme": "\xff"}'])
def test_spoilt_preferences_are_the_defaults(data):
    home().mkdir()
    (home() / "preferences.json").write_bytes(data)
    assert preferences.load() == Preferences()


def test_a_bugs_details_go_to_the_log_and_not_into_the_message():
    told = phrase_text(errorlog.record(KeyError("the duke lies")))
    assert str(home() / "errors.log") in told
    assert "duke" not in told
    assert "KeyError: 'the duke lies'" in (home() / "errors.log").read_text()


def test_a_home_that_cannot_be_written_stops_nothing():
    home().write_text("a file in the folder's place")
    preferences.remember(language="it")
    assert preferences.load() == Preferences()
    assert "could not be written" in phrase_text(errorlog.record(KeyError()))
