"""The sample files, and importing one into a table."""

from pathlib import Path
from random import Random

import pytest

from gm_console.campaign.open_campaign import attempt
from gm_console.dice.rolls import Rolls
from gm_console.exchange.importing.any_file import read_import
from gm_console.model.refusal import Refusal
from gm_console.text.phrases import phrase_text
from tests.table import Table

SAMPLES = Path(__file__).with_name("samples")
DATA = Path(__file__).parents[2] / "data"


def imported(path, table=None):
    """The table after the import, and the report's words."""
    table = table or Table()
    lines, report = read_import(path, table.state)
    table.campaign, table.events = attempt(table.campaign, lines, Rolls(Random(1)))
    return table, [phrase_text(phrase) for phrase in report]


def refusal(path, table=None):
    with pytest.raises(Refusal) as refused:
        read_import(path, (table or Table()).state)
    return phrase_text(refused.value)
