"""The calls that the console makes on Windows, with stand-ins for the system."""

import asyncio
import ctypes
import gc
import sys
from types import ModuleType, SimpleNamespace

import pytest
from textual import drivers
from textual.app import App
from textual.driver import Driver

from gm_console.storage import backups
from gm_console.storage.database import read_campaign
from gm_console.ui import launch
from gm_console.ui.app import ConsoleApp
from gm_console.ui.toolkit import base_app
from gm_console.ui.toolkit.input import windows
from tests.ui.driver import FIGHT, open_with, running

CTRL_C, WINDOW_CLOSED, LOGGED_OFF = 0, 2, 5


@pytest.fixture
def as_windows(monkeypatch):
    """Only for the given modules, since asyncio and Textual must still run on this system."""

    def pretend(*modules):
        for module in modules:
            monkeypatch.setattr(module, "sys", SimpleNamespace(platform="win32", exit=lambda status: None))

    return pretend


@pytest.fixture
def launched(path, monkeypatch, as_windows):
    """The application as the launch leaves it just before running it, and the handler that Windows was given."""
    open_with(path, *FIGHT).close()
    apps, calls = [], []
    kernel = SimpleNamespace(SetConsoleCtrlHandler=lambda handler, add: calls.append((handler, add)))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(ctypes, "WINFUNCTYPE", ctypes.CFUNCTYPE, raising=False)
    monkeypatch.setattr(ConsoleApp, "run", lambda app: apps.append(app))
    monkeypatch.setattr(gc, "freeze", lambda: None)
    as_windows(launch, windows)
    launch.run_console(path, demo=False)
    [(handler, added)] = calls
    assert added
    return apps[0], handler


@pytest.mark.parametrize(("event", "clocks"), [(WINDOW_CLOSED, [1]), (LOGGED_OFF, [1]), (CTRL_C, [])])
async def test_closing_the_window_makes_the_evening_backup(path, launched, event, clocks):
    app, handler = launched
    async with running(app) as gm:
        await gm.press("n")
        await asyncio.to_thread(handler, event)
        evenings = [backup.path for backup in backups.listed(path) if backup.reason == "evening"]
        assert [read_campaign(evening).state.world.clock for evening in evenings] == clocks


def test_escape_is_a_key_of_its_own_and_waits_for_nothing(monkeypatch, as_windows):
    win32 = ModuleType("textual.drivers.win32")
    monkeypatch.setitem(sys.modules, win32.__name__, win32)
    monkeypatch.setattr(drivers, "win32", win32, raising=False)
    monkeypatch.setattr(App, "get_driver_class", lambda app: Driver)
    as_windows(base_app, windows)
    ConsoleApp(None)
    parser = win32.XTermParser(debug=False)
    keys = [*parser.feed("\x1b\r\x1b"), *parser.tick()]
    assert [event.key for event in keys] == ["escape", "enter", "escape"]
