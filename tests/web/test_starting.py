"""Starting and stopping the server: from the console's menu, and from the command line."""

import asyncio
import re
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
import segno

from gm_console.ui.web.qr_code import qr_rows
from tests.terminal import CONSOLE, Terminal
from tests.ui.driver import FIGHT, LARGE, console, open_with
from tests.web.serving import PATIENCE, Viewer, eventually, fetch

ADDRESS = "http://192.168.100.200:8620/abcdefghijkmnpqr/"
HALVES = {"█": (0, 0), "▀": (0, 1), "▄": (1, 0), " ": (1, 1)}


def is_listening(address):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", urlsplit(address).port)) == 0


async def started(gm):
    server = gm.app.session.web_server
    await eventually(lambda: server.status)
    await gm.settle()
    return server.status.addresses[0]


@pytest.mark.parametrize(("width", "height", "scale", "border"), [(46, 20, 1, 4), (86, 36, 2, 3), (166, 60, 3, 4)])
def test_the_code_is_the_librarys_as_large_as_fits(width, height, scale, border):
    rows = qr_rows(ADDRESS, width, height)
    squares = [[HALVES[cell][half] for cell in row] for row in rows for half in (0, 1)]
    expected = [list(row) for row in segno.make_qr(ADDRESS).matrix_iter(scale, border)]
    assert squares[: len(expected)] == expected
    assert len(rows) <= height


def test_a_code_that_does_not_fit_is_not_drawn_in_part():
    assert qr_rows(ADDRESS, 80, 10) == []


async def test_the_menu_serves_the_game_shows_its_code_counts_viewers_and_quitting_stops_it(tmp_path):
    async with console(tmp_path / "c.json", *FIGHT, 'describe 1 name="False tomb"', "room 1") as gm:
        assert gm.app.session.web_server is None
        assert "False tomb" in gm.rows[0]
        await gm.palette("phones")
        address = await started(gm)
        assert "False tomb" not in gm.text
        assert all(row in gm.text for row in qr_rows(address, 46, 20))
        assert address.split("/")[-2] in gm.text
        viewer = await Viewer.join(address)
        await eventually(lambda: "1 watching" in "".join(gm.rows[1:]))

        await gm.press("escape")
        await gm.select("Morgana")
        await gm.press("-", "2", "enter")
        await viewer.sees("7/9")
        assert "1 watching" in gm.rows[0]

        await gm.palette("phones")
        await gm.press("k")
        await gm.choose("Make a new address")
        await eventually(lambda: address.split("/")[-2] not in gm.text and "0 watching" in gm.text)
        assert (await fetch(address)).status == 404
        viewer.leave()
    assert not is_listening(address)


async def test_the_page_follows_the_language_and_x_stops_it(tmp_path):
    async with console(tmp_path / "c.json", *FIGHT, size=LARGE) as gm:
        await gm.palette("phones")
        await gm.press("escape", "o", "i", "enter")
        address = await started(gm)
        assert '<html lang="it"' in (await fetch(address)).body
        await gm.palette("telefoni")
        await gm.press("x")
        assert not is_listening(address)
        assert "in linea" not in gm.text


async def test_another_campaign_is_not_shown_to_this_ones_players(tmp_path):
    async with console(tmp_path / "c.json", *FIGHT) as gm:
        await gm.palette("phones")
        address = await started(gm)
        gm.app.session.switch_to(open_with(tmp_path / "other.json"), throwaway=False)
        assert not is_listening(address)


async def test_the_menu_says_when_the_port_is_in_use(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setenv("GM_CONSOLE_PORT", str(port))
        async with console(tmp_path / "c.json", *FIGHT) as gm:
            await gm.palette("phones")
            await eventually(lambda: f"Port {port} is in use" in gm.text)
            await gm.press("escape")
            assert gm.app.session.web_server is None


def test_the_server_ends_when_its_console_is_gone(game):
    command = [*CONSOLE, "players", game.file.path, "--web", "--for-console"]
    done = subprocess.run(command, input=b"", capture_output=True, timeout=PATIENCE, check=False)
    assert (done.returncode, done.stderr) == (0, b"")


def test_the_command_line_prints_the_address_and_its_code_and_ctrl_c_stops_it(game):
    with Terminal(*CONSOLE, "players", game.file.path, "--web", "--host", "127.0.0.1", "--port", "0") as terminal:
        terminal.shows("Press ctrl+c to stop.")
        address = re.search(r"http://127\.0\.0\.1:\d+/\w{16}/", terminal.text)[0]
        assert all(row in terminal.text for row in qr_rows(address, 120, 21))
        assert "Morgana" in asyncio.run(fetch(address)).body
        terminal.send("\x03")
        assert terminal.process.wait(PATIENCE) == 0


def test_no_library_of_the_web_page_is_loaded_unless_it_is_asked_for():
    code = "import sys, gm_console.cli, gm_console.ui.app, gm_console.ui.dialogs.registry; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    assert {"starlette", "uvicorn", "jinja2", "segno", "ifaddr"}.isdisjoint(loaded)
