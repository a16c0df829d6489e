"""Files that a released gm-console wrote. They are never regenerated: a new format adds its own pair."""

import json
import shutil
from collections import defaultdict
from pathlib import Path

import msgspec
import pytest

from gm_console.storage import reader
from gm_console.storage.database import Database
from gm_console.storage.layout import FORMAT
from gm_console.text import journal
from gm_console.text.sentences import SENTENCES
from tests.storage.support import evening
from tests.stress.fuzz import look
from tests.stress.rich import expected

FROZEN = Path(__file__).with_name("frozen")
EXAMPLE = Path(__file__).parents[2] / "data" / "campaign.json"

each_format = pytest.mark.parametrize(
    "file", [FROZEN / f"format-{n + 1}.json" for n in range(FORMAT)], ids=lambda f: f.stem
)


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
    assert cut_to(frozen, expected(reader.read(file))) == frozen


@each_format
def test_every_entry_and_sheet_can_be_worded(file):
    campaign = reader.read(file)
    assert [event for event in campaign.journal if journal.sentence(event) == SENTENCES["unreadable"]] == []
    look(campaign.state)


@each_format
def test_play_goes_on_in_it(file, tmp_path):
    copy = Path(shutil.copy(file, tmp_path))
    before = reader.read(copy).state
    assert evening(copy, "redo", "amend 1 note Mended", "wait 2d force").state != before
    assert evening(copy, "undo", "undo", "undo").state == before


def test_the_newest_is_written_again_with_nothing_lost_or_changed():
    file = FROZEN / f"format-{FORMAT}.json"
    assert json.loads(Database().encode(reader.read(file))) == json.loads(file.read_bytes())


def note_fields(value, used):
    """Notes, for each kind of struct within `value`, the fields that are off their default somewhere."""
    if isinstance(value, msgspec.Struct):
        for field in msgspec.structs.fields(value):
            item = getattr(value, field.name)
            default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
            used[f"{type(value).__name__}.{field.name}"] |= item != default
            note_fields(item, used)
    elif isinstance(value, tuple):
        for item in value:
            note_fields(item, used)


def test_the_newest_uses_every_field():
    """If this fails, a field was added. An older gm-console would call such a file damaged: raise FORMAT."""
    campaign, used = reader.read(FROZEN / f"format-{FORMAT}.json"), defaultdict(bool)
    note_fields((campaign, *campaign.journal), used)
    assert [field for field, seen in used.items() if not seen] == []
    assert len(campaign.journal.closed) >= 2


def test_the_example_opens_and_plays(tmp_path):
    campaign = evening(Path(shutil.copy(EXAMPLE, tmp_path)), "rest")
    assert [creature.name for creature in campaign.state.creatures] == ["Ilaria", "Tancredi", "Berto", "Selva"]
    assert SENTENCES["unreadable"] not in map(journal.sentence, campaign.journal)
