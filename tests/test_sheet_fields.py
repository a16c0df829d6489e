"""Every plain field of a sheet is stored, shown and carried through a party file."""

import csv

import pytest

from gm_console.exchange.exporting.party_rows import rows
from gm_console.exchange.importing.any_file import read_import
from gm_console.model.creature import Creature
from gm_console.model.sheet_fields import SHEET_FIELDS, NumberValue, TextValue
from gm_console.public.projection import view
from gm_console.rules.tables import tables_for
from tests.table import SCORES, Table

pytestmark = pytest.mark.parametrize("field", SHEET_FIELDS.values(), ids=SHEET_FIELDS)


def example(field):
    """A value that is not the default, and how it is typed."""
    match field.kind:
        case TextValue():
            return "Old Tom", '"Old Tom"'
        case NumberValue(lowest, highest):
            number = min(max(lowest, 2), highest)
            return number, str(number)
    return True, "yes"


def with_example(field):
    return Table(f"pc Ada class=fighter armour=chain hp=5 {SCORES} {field.name}={example(field)[1]}")


def test_it_is_an_attribute_of_a_creature_and_starts_empty(field):
    assert getattr(Creature(1, "Ada"), field.name) in ("", 0, False)


def test_a_new_sheet_and_a_correction_store_it(field):
    value, typed = example(field)
    corrected = Table(f"pc Ada class=fighter armour=chain hp=5 {SCORES}", f"set ada {field.name}={typed}")
    for table in (with_example(field), corrected):
        assert getattr(table.state.creatures[0], field.name) == value
        assert table["Ada"][field.name] == value


def test_players_see_it_only_if_it_is_public(field):
    (ada,) = view(with_example(field).campaign).party
    assert bool(ada.fields[field.name]) == field.public


def test_it_survives_export_and_import(field, tmp_path):
    party = view(with_example(field).campaign, secrets=True).party
    file = tmp_path / "party.csv"
    with file.open("w", newline="") as out:
        csv.writer(out).writerows(rows(tables_for(Table().state.world.overrides), party))
    table = Table()
    table.do(*read_import(file, table.state).lines)
    assert getattr(table.state.creatures[0], field.name) == example(field)[0]
