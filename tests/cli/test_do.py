import errno
import json
import os

import pytest

from gm_console.desk.desk import Desk
from gm_console.model import limits
from gm_console.storage import reader
from tests.storage.support import notes


def test_commands_are_told_saved_and_undone_one_by_one(cli, file):
    code, out, err = cli("do", file, "damage Ada 5", "note one")
    assert (code, err) == (0, "")
    assert "Ada" in out
    assert notes(file) == ["one"]
    cli("do", file, "undo")
    assert (notes(file), reader.read(file).state.creatures[0].hp) == ([], 15)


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
    assert reader.read(file).state.creatures[0].hp == 20


def test_a_seed_repeats_the_rolls(cli, file):
    first, again, other = (cli("do", file, "--seed", seed, "roll 10d1000").out for seed in (0, 0, 1))
    assert first == again != other


def test_do_never_asks_for_dice(cli, file):
    assert cli("do", file, "option dice=table", "damage Ada 1d4").code == 0
    assert reader.read(file).state.creatures[0].hp < 20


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
    assert (notes(file), reader.read(file).state.world.clock) == (["one", "two"], 0)


@pytest.mark.parametrize("options", [(), ("--json",), ("--keep-going",)])
def test_a_failed_save_exits_1_and_confirms_nothing(cli, file, monkeypatch, options):
    def full(_):
        raise OSError(errno.ENOSPC, "")

    monkeypatch.setattr(os, "fsync", full)
    code, out, err = cli("do", file, *options, "note one")
    assert (code, out, notes(file)) == (1, "", [])
    assert "Not saved" in err
    assert "the disk is full" in err


def test_while_the_console_is_open_do_is_refused_and_show_works(cli, file):
    with Desk.open(file):
        code, _, err = cli("do", file, "round")
        assert code == 1
        assert "open in another gm-console" in err
        assert "20/20" in cli("show", file).out
