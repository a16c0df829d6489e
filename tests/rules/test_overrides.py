"""A table's own numbers."""

import json
from pathlib import Path

import pytest

from gm_console.commands.tokens import quote
from gm_console.storage.database import read_campaign
from tests.rules.party import ada, check, fields, pc, timers
from tests.table import Table, run_cli

EXAMPLE = Path(__file__).parents[2] / "data" / "overrides.toml"
GEAR = {"en": "net", "it": "rete", "kind": "bulky"}


def storing(overrides):
    return f"tables {quote(json.dumps(overrides))}"


def test_the_example_loads_and_each_of_its_changes_holds(tmp_path):
    file = tmp_path / "campaign.json"
    run_cli("new", file)
    loaded = run_cli("rules", file, "--load", EXAMPLE)
    assert loaded.returncode == 0, loaded.stderr
    lines = (pc(char_class="bardo", armour="leather", xp=1500, hp=None), pc("Ugo", "dwarf"), "wound ugo 9 = 3")
    table = Table(*lines, campaign=read_campaign(file))
    assert fields(table, "class level max_hp ac") == ("bard", 2, 12, 7)
    assert check(table, "save ugo breath")["target"] == 10
    assert timers(table, "Ugo") == [("bleeding", 3)]
    table.do("turn")
    assert table["Ugo"]["hp"] == 14


@pytest.mark.parametrize(
    ("overrides", "key"),
    [
        ({"armor": {}}, "armor"),
        ({"armour": {"leather": {"ac": "seven"}}}, "armour.leather.ac"),
        ({"armour": {"leather": {"class": 7}}}, "armour.leather"),
        ({"armour": 3}, "armour"),
        ({"saves": {"dwarf": {"1": [1, 2]}}}, "saves.dwarf.1"),
        ({"saves": {"dwarf": {"one": [1, 2, 3, 4, 5]}}}, "saves.dwarf.one"),
        ({"saves": {"monk": {}}}, "saves.monk"),
        ({"classes": {"bard": {"en": "bard", "it": "bardo"}}}, "classes.bard"),
        ({"classes": {"thief": {"saves": "rogue"}}}, "classes.thief.saves"),
        ({"classes": {"thief": {"die": 1}}}, "classes.thief.die"),
        ({"classes": {"elf": {"top": 12}}}, "classes.elf.xp"),
        ({"wounds": {"concussion": {"rolls": [10, 11, 12]}}}, "wounds.concussion.rolls"),
        ({"wounds": {"fatal": {"effects": [{"do": "explode"}]}}}, "wounds.fatal.effects[0].do"),
        ({"body": {"rest_heals": "lots"}}, "body"),
        ({"care": {"splint": {"starts": ["fatal"]}}}, "care.splint.starts"),
        ({"magic": {"extra_time": [60, 10]}}, "magic.extra_time"),
        ({"gear": {"": GEAR}}, "gear."),
        ({"gear": {"n" * 81: GEAR}}, "gear." + "n" * 81),
        ({"gear": {"net": GEAR | {"en": "n\x1bet"}}}, "gear.net"),
        ({"gear": {"net": GEAR | {"it": "re|te"}}}, "gear.net"),
    ],
)
def test_a_bad_override_names_its_key(overrides, key):
    assert f"wrong at {key}:" in Table().refused(storing(overrides))


def test_overrides_that_the_campaign_no_longer_fits_are_refused():
    table = ada("damage ada 25")
    assert "does not fit" in table.refused(storing({"body": {"dead_at": -3}}))


@pytest.mark.parametrize("line", ["undo", "tables default"])
def test_overrides_can_be_taken_back(line):
    table = ada(storing({"armour": {"leather": {"ac": 7}}}), armour="leather")
    assert table["Ada"]["ac"] == 7
    table.do(line)
    assert table["Ada"]["ac"] == 8
