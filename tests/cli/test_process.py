"""What only a real process shows: its imports, its pipes and its signals."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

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
