import json
import unicodedata
from importlib.metadata import version
from pathlib import Path

import pytest
from rich.cells import cell_len

from gm_console.storage import database, preferences
from tests.storage.support import notes


def test_new_names_the_campaign_and_never_overwrites(cli):
    assert cli("new", "crypt.json") == (0, f"Created {Path.cwd() / 'crypt.json'}.\n", "")
    cli("new", "other.json", "--name", "La città [/]")
    assert database.read_campaign(Path("other.json")).state.world.name == "La città [/]"
    code, _, err = cli("new", "crypt.json", "--name", "Again")
    assert code == 1
    assert "never overwritten" in err
    assert database.read_campaign(Path("crypt.json")).state.world.name == "crypt"


def test_show_prints_the_party_and_the_timers(cli, file):
    cli("do", file, "effect Ada haste 5")
    out = cli("show", file).out
    assert all(text in out for text in ("Ada", "20/20", "haste", "5 rounds"))
    view = json.loads(cli("show", file, "--json").out)
    assert view["creatures"][0]["timers"] == [{"kind": "effect", "label": "haste", "rounds_left": 5}]


@pytest.mark.parametrize("subcommand", ["do", "show", "rules", "players", "restore"])
def test_a_missing_file_is_named_and_not_created(cli, tmp_path, subcommand):
    code, out, err = cli(subcommand, "missing.json")
    assert (code, out) == (1, "")
    assert "missing.json" in err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("subcommand", ["do", "show", "rules"])
def test_a_damaged_file_points_to_restore(cli, subcommand):
    Path("my crypt.json").touch()
    code, _, err = cli(subcommand, "my crypt.json")
    assert code == 1
    assert "It is empty" in err
    assert 'gm-console restore "' in err


def test_players_says_only_that_a_bad_file_cannot_be_read(cli, file):
    cli("do", file, "foe Assassin hp=7 hidden=yes")
    file.write_bytes(file.read_bytes().replace(b'"hp":7', b'"hp":77'))
    assert "Assassin" in cli("show", file).err
    code, out, err = cli("players", file)
    assert (code, "cannot be read" in err, "Assassin" in out + err) == (1, True, False)


def test_show_lines_up_wide_characters(cli, file):
    cli("do", file, "pc 宮本武蔵 class=fighter hp=20", "pc Zoë🎲 class=fighter hp=20")
    rows = [line for line in cli("show", file).out.splitlines() if "20/20" in line]
    assert len(rows) == 3
    assert len({cell_len(row.partition("20/20")[0]) for row in rows}) == 1


def test_a_file_is_found_however_its_accents_are_spelt_on_the_disk(cli):
    cli("new", unicodedata.normalize("NFD", "la città.json"))
    assert cli("do", "la città.json", "round").code == 0
    assert "exists already" in cli("new", "la città.json").err


def test_the_language_that_a_campaign_is_made_in_is_remembered(cli):
    cli("--lang", "it", "new", "cripta.json")
    assert "Giorno 1" in cli("show", "cripta.json").out


def test_restore_lists_the_backups_and_restores_one_by_number(cli, file):
    cli("do", file, "note one")
    file.write_text("spoilt")
    code, out, _ = cli("restore", file)
    assert code == 0
    assert [line.split()[0] for line in out.splitlines()] == ["1", "2", "3", "To"]
    assert "There is no backup 4" in cli("restore", file, 4).err
    assert file.read_text() == "spoilt"
    assert "What was there is kept" in cli("restore", file, 1).out
    assert notes(file) == ["one"]


@pytest.mark.parametrize(("typed", "left"), [(b"\n", ["one"]), (b"9\n2\n", [])])
def test_restore_asks_at_a_terminal(cli, file, typed, left):
    cli("do", file, "note one")
    assert cli("restore", file, stdin=typed, terminal=True).code == 0
    assert notes(file) == left


def test_rules_stores_overrides_as_one_step_and_refuses_wrong_ones(cli, file):
    shipped = cli("rules").out
    assert cli("rules", file).out == shipped
    Path("house.toml").write_text("[dungeon]\ntorch = 777\n")
    assert cli("rules", file, "--load", "house.toml").code == 0
    for text, cause in (("[dungeon]\ntorch = 0\n", "dungeon.torch"), ("[dungeon", "not valid TOML")):
        Path("house.toml").write_text(text)
        code, _, err = cli("rules", file, "--load", "house.toml")
        assert code == 1
        assert cause in err
    assert "777" in cli("rules", file).out
    cli("do", file, "undo")
    assert cli("rules", file).out == shipped


@pytest.mark.parametrize(
    "arguments",
    ["do", "--nope", "--lang fr show x", "do x --seed y", "rules --load x", "--demo show x", "restore x 0", "shwo x"],
)
def test_a_usage_error_exits_2(cli, arguments):
    code, out, err = cli(*arguments.split())
    assert (code, out) == (2, "")
    assert "Usage:" in err


@pytest.mark.parametrize("arguments", [(), ("--demo",), ("crypt.json",), ("players", "crypt.json")])
def test_a_screen_is_refused_without_a_terminal(cli, file, arguments):
    code, _, err = cli(*arguments)
    assert code == 1
    assert "needs a terminal" in err


def test_help_and_version(cli):
    out = cli("--help").out
    assert all(f"  {name} " in out for name in ("new", "do", "show", "players", "rules", "restore"))
    assert "--keep-going" in cli("do", "-h").out
    assert version("gm-console") in cli("--version").out


@pytest.mark.parametrize(
    ("system", "chosen", "options", "word"),
    [
        ("it_IT.UTF-8", None, (), "Guerriero"),
        ("de_DE", None, (), "Fighter"),
        ("en_GB", "it", (), "Guerriero"),
        ("it_IT", "it", ("--lang", "en"), "Fighter"),
        ("en_GB", None, ("--lang", "IT"), "Guerriero"),
    ],
)
def test_the_language_is_the_options_then_the_last_chosen_then_the_systems(
    cli, file, monkeypatch, system, chosen, options, word
):
    monkeypatch.setenv("LANGUAGE", system)
    preferences.remember(language=chosen)
    assert word in cli(*options, "show", file).out
    assert preferences.load().language == chosen


def test_a_bug_is_logged_and_spills_nothing(cli, file, monkeypatch):
    def bug(*_):
        raise KeyError("the duke lies")

    monkeypatch.setattr("gm_console.cli.batch.attempt", bug)
    before, log = file.read_bytes(), preferences.home() / "errors.log"
    code, out, err = cli("do", file, "round")
    assert (code, out) == (1, "")
    assert err == f"gm-console met a bug. The campaign file is safe. The details are in {log}."
    assert "the duke lies" in log.read_text()
    assert file.read_bytes() == before


@pytest.mark.parametrize("option", [["--port", "9000"], ["--host", "127.0.0.1"], ["--new-key"]])
def test_the_options_of_the_web_page_need_web(cli, file, option):
    result = cli("players", file, *option)
    assert result.code == 2
    assert "need --web" in result.err
