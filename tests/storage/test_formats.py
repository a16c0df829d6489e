"""Files that a released gm-console wrote. They are never regenerated: a new format adds its own pair.

A format has no file until it is released, and may gain fields until then.
"""

import json
import shutil
from collections import defaultdict
from pathlib import Path

import msgspec
import pytest

from gm_console.events.campaign_events import Unreadable
from gm_console.events.registry import event_of
from gm_console.storage import database, migrations
from gm_console.storage.file_layout import FORMAT
from gm_console.text import journal_text
from tests.storage.support import decoded, encoded, evening
from tests.stress.fuzz import look
from tests.stress.rich import expected, rich

FROZEN = Path(__file__).with_name("frozen")
EXAMPLE = Path(__file__).parents[2] / "data" / "campaign.json"

FILES = sorted(file for file in FROZEN.iterdir() if file.suffixes == [".json"])
NEWEST = FROZEN / f"format-{FORMAT}.json"
once_frozen = pytest.mark.skipif(not NEWEST.exists(), reason="today's format is not frozen yet")
each_format = pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)


def damaged(entries):
    spoilt = Unreadable.declared.sentence
    return [event for event in entries if journal_text.sentence(event) == spoilt or event_of(event) == Unreadable()]


def cut_to(model, value):
    """`value` without the keys that were added after `model` was frozen."""
    if isinstance(model, dict) and isinstance(value, dict):
        return {key: cut_to(model[key], item) for key, item in value.items() if key in model}
    if isinstance(model, list) and isinstance(value, list) and len(model) == len(value):
        return [cut_to(*pair) for pair in zip(model, value, strict=True)]
    return value


@each_format
def test_it_has_the_view_journal_undo_and_redo_that_it_was_frozen_with(file):
    frozen = json.loads(file.with_suffix(".expected.json").read_bytes())
    assert cut_to(frozen, expected(database.read_campaign(file))) == frozen
    assert cut_to(frozen, expected(decoded(encoded(database.read_campaign(file))))) == frozen


def test_every_earlier_format_has_its_file():
    assert {f"format-{number}" for number in range(1, FORMAT)} <= {file.stem for file in FILES}


@each_format
def test_the_tables_of_its_format_are_known(file):
    """If this fails, the format added a table: list its tables in `storage.migrations`."""
    tables = json.loads(file.read_bytes())
    assert set(migrations.tables_of(tables["campaign"]["1"]["format"])) == set(tables)


@each_format
def test_every_entry_and_sheet_can_be_worded(file):
    campaign = database.read_campaign(file)
    assert damaged(campaign.journal) == []
    look(campaign.state)


@each_format
def test_play_goes_on_in_it(file, tmp_path):
    copy = Path(shutil.copy(file, tmp_path))
    before = database.read_campaign(copy).state
    assert evening(copy, "redo", "note Wrong", "amend 1 note Mended", "wait 2d force").state != before
    assert evening(copy, "undo", "undo", "undo", "undo").state == before


@once_frozen
def test_the_newest_is_written_again_with_nothing_lost_or_changed():
    assert json.loads(encoded(database.read_campaign(NEWEST))) == json.loads(NEWEST.read_bytes())


def test_what_is_played_today_loads_again_the_same():
    campaign = rich()
    loaded = decoded(encoded(campaign))
    assert encoded(loaded) == encoded(campaign)
    assert (loaded.state, expected(loaded)) == (campaign.state, expected(campaign))


def note_fields(value, used):
    """Notes, for each kind of struct within `value`, the fields that are off their default somewhere."""
    if isinstance(value, msgspec.Struct):
        for field in msgspec.structs.fields(value):
            item = getattr(value, field.name)
            default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
            used[f"{type(value).__name__}.{field.name}"] |= item != default
            note_fields(item, used)
    elif isinstance(value, tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            note_fields(item, used)


@once_frozen
def test_the_newest_uses_every_field():
    """If this fails, a field was added. An older gm-console would call such a file damaged: raise FORMAT."""
    campaign, used = database.read_campaign(NEWEST), defaultdict(bool)
    note_fields((campaign, *campaign.journal), used)
    assert [field for field, seen in used.items() if not seen] == []
    assert len(campaign.journal.closed) >= 2


def test_the_example_opens_and_plays(tmp_path):
    assert json.loads(EXAMPLE.read_bytes())["campaign"]["1"]["format"] == FORMAT
    campaign = evening(Path(shutil.copy(EXAMPLE, tmp_path)), "rest")
    assert [creature.name for creature in campaign.state.creatures] == ["Ilaria", "Tancredi", "Berto", "Selva"]
    assert damaged(campaign.journal) == []


def test_the_money_of_format_2_keeps_its_worth_in_copper():
    state = database.read_campaign(FROZEN / "format-2.json").state
    tano = next(creature for creature in state.creatures if creature.name == "Tano")
    assert (tano.pack.copper, tano.account.banked) == (1000, 4000)
    assert state.world.treasury.prices["longbow+1"].copper == 2000
