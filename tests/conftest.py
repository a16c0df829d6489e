import pytest

from gm_console.text.language import set_language
from tests.table import Table


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    """No test reads or writes the real preferences, depends on the machine's language or colours, or listens
    beyond loopback.
    """
    monkeypatch.setenv("GM_CONSOLE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("GM_CONSOLE_HOST", "127.0.0.1")
    monkeypatch.setenv("GM_CONSOLE_PORT", "0")
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.delenv("NO_COLOR", raising=False)
    set_language("en")


@pytest.fixture
def table():
    return Table()
