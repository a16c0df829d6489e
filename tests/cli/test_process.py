"""What only a real process shows: its imports, its pipes and its signals."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from gm_console.storage import backups, database
from tests.storage.support import notes, posix
from tests.table import run_cli


def start(*arguments, stdout=PIPE):
    command = [sys.executable, "-m", "gm_console", *map(str, arguments)]
    return subprocess.Popen(command, stdin=PIPE, stdout=stdout, stderr=PIPE, encoding="utf-8")


@pytest.mark.parametrize("arguments", [("--help",), ("do", "crypt.json", "round"), ("show", "crypt.json")])
def test_only_the_screens_import_textual(file, monkeypatch, arguments):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    result = run_cli(*arguments)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert result.returncode == 0
    assert "click" in imported
    assert "textual" not in imported


def test_text_is_utf_8_whatever_the_system_prefers(file, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert "città 🎲" in run_cli("do", file, stdin="note città 🎲").stdout
    assert "città 🎲" in run_cli("do", file, "città 🎲").stderr


@posix
@pytest.mark.parametrize(("arguments", "code"), [(("do", "crypt.json", "note one"), 0), (("rules",), 1)])
def test_a_closed_pipe_is_silent_and_does_not_pass_for_a_failed_save(file, arguments, code):
    reading, writing = os.pipe()
    os.close(reading)
    process = start(*arguments, stdout=writing)
    os.close(writing)
    assert (process.communicate()[1], process.returncode) == ("", code)
    assert notes(file) == (["one"] if code == 0 else [])


@posix
@pytest.mark.parametrize("closed", [">&-", ">&- 2>&-", "<&- >&- 2>&-"])
@pytest.mark.parametrize(("line", "code"), [("note one", 0), ("dance", 1)])
def test_with_its_streams_closed_the_status_says_what_happened_to_the_campaign(file, closed, line, code):
    command = ["sh", "-c", f'"$@" {closed}', "sh", sys.executable, "-m", "gm_console", "do", file, line]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (result.returncode, "bug" in result.stderr) == (code, False)
    assert notes(file) == (["one"] if code == 0 else [])


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize(
    ("arguments", "code", "told"),
    [
        (("do", "crypt.json", "round"), 0, "Saved, but the report could not be written: the disk is full.\n"),
        (("show", "crypt.json"), 1, "The output cannot be written: the disk is full.\n"),
    ],
)
def test_output_to_a_full_disk_is_explained(file, arguments, code, told):
    with Path("/dev/full").open("w") as full:
        process = start(*arguments, stdout=full)
    assert (process.communicate()[1], process.returncode) == (told, code)


@posix
def test_ctrl_c_saves_nothing_and_frees_the_lock(cli, file):
    with start("do", file, "--keep-going") as process:
        process.stdin.write("note one\ndance\n")
        process.stdin.flush()
        assert process.stderr.readline() == "Line 2: dance\n"
        assert f"pid {process.pid}," in cli("do", file, "round").err
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=30) == 1
        assert process.stderr.read().splitlines()[1:] == ["", "Aborted!"]
    assert cli("do", file, "note two").code == 0
    assert notes(file) == ["two"]


@posix
@pytest.mark.parametrize("end", ["hang up", signal.SIGTERM, signal.SIGKILL])
def test_however_the_console_ends_a_backup_holds_the_evening(cli, file, end):
    from tests.terminal import CONSOLE, Terminal

    with Terminal(*CONSOLE, file) as terminal:
        terminal.shows("Ada")
        terminal.send("n")
        terminal.shows("08:00:10")
        terminal.hang_up() if end == "hang up" else terminal.process.send_signal(end)
        terminal.process.wait(30)
    if end == signal.SIGKILL:
        cli("do", file, "odds 9 level=3")
    newest = backups.listed(file)[0]
    assert newest.reason == ("opened" if end == signal.SIGKILL else "evening")
    assert database.read_campaign(newest.path).state.world.clock == 1


@posix
def test_the_console_opens_in_the_language_that_it_was_last_given(file):
    from tests.terminal import CONSOLE, Terminal

    for arguments in (("--lang", "it", file), (file,)):
        with Terminal(*CONSOLE, *arguments) as terminal:
            terminal.shows("Giorno 1")
    with Terminal(*CONSOLE, file, "--lang", "en") as terminal:
        terminal.shows("Day 1")


def test_the_consoles_first_frame_waits_for_no_verb_and_no_dialog():
    code = "import sys, gm_console.cli, gm_console.ui.launch, gm_console.ui.app; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "gm_console.ui.console_screen" in loaded
    late = ("gm_console.commands", "gm_console.exchange", "gm_console.ui.dialogs")
    assert [name for name in loaded if name.startswith(late)] == []
