"""The real process in a real terminal."""

import re
import sys

import pytest

from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.storage import preferences
from gm_console.storage.database import read_campaign
from tests.table import run_cli
from tests.ui.driver import FIGHT, open_with

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX pseudo-terminal")


@pytest.fixture
def start(path):
    from tests.terminal import CONSOLE, Terminal

    open_with(path, *FIGHT).close()
    return lambda *arguments, before=(): Terminal(*before, *CONSOLE, *arguments, size=(80, 24))


def test_what_the_screen_confirmed_survives_kill_9_and_the_last_campaign_reopens(start, path):
    with start(path) as terminal:
        terminal.shows("Morgana")
        terminal.send("2-5\rn")
        terminal.shows("08:00:10")
        terminal.kill()
    with start() as terminal:
        terminal.shows("4/9")
        terminal.send("u")
        terminal.shows("Undone: round")
        terminal.send("\x11")
        terminal.shows("Undone")
        assert terminal.process.wait(30) == 0
    assert read_campaign(path).state.world.clock == 0


@pytest.mark.parametrize("before", [(), ("sh", "-c", 'trap "" HUP; exec "$@"', "sh")], ids=["plain", "hangup ignored"])
def test_closing_the_terminal_leaves_no_process_and_no_lock(start, path, before):
    with start(path, before=before) as terminal:
        terminal.shows("Morgana")
        assert run_cli("do", path, "round").returncode == 1
        terminal.hang_up()
        terminal.process.wait(30)
        OpenCampaign.open(path).close()


def test_the_players_screen_follows_another_process(start, path):
    with start("players", path) as terminal:
        terminal.shows("9/9")
        run_cli("do", path, "damage mor 2")
        terminal.shows("7/9")
        terminal.shows("2 damage")


def test_a_paste_without_its_marks_fills_the_dialog_and_plays_nothing(start, path):
    before = read_campaign(path).state
    with start(path) as terminal:
        terminal.shows("Morgana")
        terminal.send("f")
        terminal.shows("Esc")
        terminal.send("Lout\rAC 6, HD 1-1\r")
        terminal.shows("AC 6, HD 1-1")
    assert read_campaign(path).state == before


def test_the_demo_opens_in_italian(start):
    with start("--lang", "it", "--demo") as terminal:
        terminal.shows("emorragia")
        assert "Compagnia" in terminal.text


@pytest.mark.parametrize("keys", ["\x1b\r\x1b2", "\x1b2", "\x1bn2", "\x1b\x1b[B", "\x1b[27u2"])
def test_escape_cancels_the_damage_whatever_comes_right_behind_it(start, path, keys):
    with start(path) as terminal:
        terminal.shows("Morgana")
        terminal.send("1-15")
        terminal.shows("Esc")
        terminal.send(keys + "-2\r")
        terminal.shows("7/9")
    state = read_campaign(path).state
    assert ([creature.hp for creature in state.creatures], state.world.clock) == ([12, 7, 6, 6], 0)


def test_escape_alone_closes_the_dialog(start, path):
    with start(path) as terminal:
        terminal.shows("? help")
        terminal.send("-")
        terminal.shows("Esc back")
        terminal.send("\x1b")
        terminal.shows("? help")
        assert "Esc back" not in terminal.text


def test_the_terminal_is_asked_to_send_letters_as_plain_text(start, path):
    with start(path) as terminal:
        terminal.shows("Morgana")
        terminal.send(":note perché 3°")
        terminal.shows("note perché 3°")
        assert re.findall(rb"\x1b\[>(\d+)u", terminal.output) == [b"1"]


def test_latin_1_letters_arrive_even_when_nothing_follows_them(start, path):
    with start(path) as terminal:
        terminal.shows("Morgana")
        terminal.send(":note perché è là".encode("latin-1"))
        terminal.shows("note perché è là")
        terminal.send("\r\x11")
        assert terminal.process.wait(30) == 0
    assert "perché è là" in run_cli("export", path, "journal", "--secrets").stdout


CRASH_ON_A_KEY = """
from gm_console.cli import main
from gm_console.ui.toolkit.input.key_parser import KeyParser
KeyParser.feed = lambda parser, data: 1 / 0
main()
"""


def test_a_bug_in_reading_keys_is_logged_and_exits_with_status_1(start, path):
    from tests.terminal import Terminal

    with Terminal(sys.executable, "-c", CRASH_ON_A_KEY, path) as terminal:
        terminal.shows("Morgana")
        terminal.send("n")
        terminal.written("met a bug")
        assert (terminal.process.wait(30), b"Traceback" in terminal.output) == (1, False)
    assert "ZeroDivisionError" in (preferences.home() / "errors.log").read_text()
