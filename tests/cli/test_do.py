import errno
import io
import json
import os
import shutil
import sys
from types import SimpleNamespace

import click
import pytest

from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.model import limits
from gm_console.storage import backups, database
from gm_console.storage.paths import backups_of
from tests.storage.support import notes


def test_commands_are_told_saved_and_undone_one_by_one(cli, file):
    code, out, err = cli("do", file, "damage Ada 5", "note one")
    assert (code, err) == (0, "")
    assert "Ada" in out
    assert notes(file) == ["one"]
    cli("do", file, "undo")
    assert (notes(file), database.read_campaign(file).state.creatures[0].hp) == ([], 15)


def test_one_refusal_names_its_line_and_nothing_is_saved_or_told_as_done(cli, file):
    before = file.read_bytes()
    code, out, err = cli("do", file, stdin=b"# a script\n\nnote one\ndamage Nobody 3\nnote two\n")
    assert (code, out) == (1, "")
    assert err.startswith("Line 4: damage Nobody 3\n")
    assert err.endswith("Nothing was saved.\n")
    assert file.read_bytes() == before


def test_keep_going_saves_the_others_and_still_exits_1(cli, file):
    code, out, err = cli("do", file, "--keep-going", "note one", "dance", "note two", "")
    assert code == 1
    assert "two" in out
    assert [line for line in err.splitlines() if line.startswith("Line")] == ["Line 2: dance", "Line 4: "]
    assert notes(file) == ["one", "two"]


def test_json_is_a_line_for_each_command_up_to_the_refused_one(cli, file):
    code, out, _ = cli("do", file, "--json", "damage Ada 1d6 = 4", "dance", "round")
    done, refused = map(json.loads, out.splitlines())
    assert code == 1
    assert done.keys() == refused.keys() == {"command", "ok", "error", "events", "view"}
    assert (done["command"], done["ok"], done["error"]) == ("damage Ada 1d6 = 4", True, None)
    assert {"kind", "text"} <= done["events"][0].keys()
    assert done["view"]["creatures"][0]["hp"] == 16
    assert (refused["ok"], refused["events"], refused["view"]) == (False, [], done["view"])
    assert "dance" in refused["error"]
    assert database.read_campaign(file).state.creatures[0].hp == 20


def test_a_seed_repeats_the_rolls(cli, file):
    first, again, other = (cli("do", file, "--seed", seed, "roll 10d1000").out for seed in (0, 0, 1))
    assert first == again != other


def test_do_never_asks_for_dice(cli, file):
    assert cli("do", file, "option dice=table", "damage Ada 1d4").code == 0
    assert database.read_campaign(file).state.creatures[0].hp < 20


def test_a_query_leaves_the_file_alone(cli, file):
    before = file.stat().st_mtime_ns
    assert "%" in cli("do", file, "odds 9 level=3").out
    assert file.stat().st_mtime_ns == before


@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-8", "\r")])
def test_a_script_reads_the_same_however_it_was_saved(cli, file, encoding, end):
    script = end.join(["note città", "  # skipped", " ", "\tnote two"]).encode(encoding)
    assert cli("do", file, stdin=script).code == 0
    assert notes(file) == ["città", "two"]


@pytest.mark.parametrize(("encoding", "line"), [("cp1252", 2), ("utf-16", 1)])
def test_a_script_in_another_encoding_is_told_so(cli, file, encoding, line):
    code, _, err = cli("do", file, stdin="note one\nnote città\n".encode(encoding))
    assert code == 1
    assert f"Line {line}:" in err
    assert "not UTF-8" in err
    assert notes(file) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_script_file_reads_the_same_from_any_editor_or_shell(cli, file, tmp_path, encoding):
    (tmp_path / "night.gm").write_bytes("# Friday\r\nnote Niccolò è qui\r\n\r\ndance\r\n".encode(encoding))
    code, _, err = cli("do", file, "--keep-going", "--script", "night.gm")
    assert (code, err.splitlines()[0], notes(file)) == (1, "Line 4: dance", ["Niccolò è qui"])


def test_a_script_file_must_be_there_and_takes_no_commands_beside_it(cli, file):
    assert "night.gm" in cli("do", file, "--script", "night.gm").err
    assert cli("do", file, "round", "--script", "night.gm").code == 2


@pytest.mark.parametrize(("count", "reason"), [(9, "closed"), (10, "evening")])
def test_a_long_script_is_backed_up_as_an_evening(cli, file, count, reason):
    cli("do", file, *["round"] * count)
    assert backups.listed(file)[0].reason == reason


def test_nothing_in_an_argument_is_expanded_on_windows(cli, file, monkeypatch):
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setenv("OS", "Windows_NT")
    assert cli("do", file, "note 100%% $OS").code == 0
    assert notes(file) == ["100%% $OS"]


@pytest.mark.parametrize(
    ("arguments", "code"), [(("do", "crypt.json", "note one"), 0), (("new", "other.json"), 0), (("rules",), 1)]
)
def test_a_closed_pipe_as_windows_reports_it_is_a_quiet_end(cli, file, tmp_path, monkeypatch, arguments, code):
    class Closed(io.FileIO):
        def write(self, data):
            if data:
                raise OSError(errno.EINVAL, "Invalid argument")
            return 0

    with monkeypatch.context() as patch, Closed(tmp_path / "pipe", "w") as pipe:
        patch.setattr(sys, "stdout", io.TextIOWrapper(pipe, write_through=True))
        assert cli(*arguments) == (code, "", "")


def test_a_refused_control_character_is_not_echoed(cli, file):
    code, out, err = cli("do", file, "--json", "note \x1b[2J")
    assert code == 1
    assert "U+001B" in err
    assert "\x1b" not in err + json.loads(out)["command"]


@pytest.mark.parametrize("length", [limits.COMMAND + 1, limits.COMMAND + 2, 3 * limits.COMMAND])
def test_an_overlong_line_is_one_refused_command(cli, file, length):
    lines = ["note one", "round".ljust(length - 1) + "2", "#" * length, "dance", "note two"]
    code, _, err = cli("do", file, "--keep-going", stdin="\n".join(lines).encode())
    assert code == 1
    assert [line[:7] for line in err.splitlines()[::2]] == ["Line 2:", "Line 4:"]
    assert "100000 characters" in err
    assert (notes(file), database.read_campaign(file).state.world.clock) == (["one", "two"], 0)


@pytest.mark.parametrize("options", [(), ("--json",), ("--keep-going",)])
def test_a_failed_save_exits_1_and_confirms_nothing(cli, file, monkeypatch, options):
    def full(_):
        raise OSError(errno.ENOSPC, "")

    monkeypatch.setattr(os, "fsync", full)
    code, out, err = cli("do", file, *options, "note one")
    assert (code, out, notes(file)) == (1, "", [])
    assert "Not saved" in err
    assert "the disk is full" in err


def test_a_backup_that_cannot_be_made_is_told_and_stops_nothing(cli, file):
    shutil.rmtree(backups_of(file))
    backups_of(file).write_text("a file in the folder's place")
    code, _, err = cli("do", file, "note one")
    assert (code, "No backup could be made" in err, notes(file)) == (0, True, ["one"])


def test_while_the_console_is_open_do_is_refused_and_show_works(cli, file):
    with OpenCampaign.open(file):
        code, _, err = cli("do", file, "round")
        assert code == 1
        assert "open in another gm-console" in err
        assert "20/20" in cli("show", file).out
