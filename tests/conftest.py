import gc
import os
import sys

import pytest

from gm_console.text.language import set_language
from tests.table import Table


def pytest_configure():
    # Many tests start the program, which takes three times as long if its bytecode may not be kept.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    gc.set_threshold(50_000)


def pytest_collection_finish():
    # The tests and the modules live to the end, so the garbage collector need not scan them again and again.
    gc.freeze()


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
