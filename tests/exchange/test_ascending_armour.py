"""Where a file's ascending armour classes count from is settled once, for its rooms, its tables and its monsters."""

import pytest

from gm_console.exchange.importing.any_file import from_text
from gm_console.storage.database import read_campaign
from gm_console.text.phrases import phrase_text
from tests.table import Table
from tests.ui.driver import console

CAVES = """# Caves

Eft: AC 13, HD 1, D 1d6

## Wandering monsters

| d4 | Who |
|---|---|
| 1-2 | Newt: AC 12, HD 1, D 1d4 |
| 3-4 | Newt: AC 12, HD 1, D 1d4 |

## 1. Mouth

Toad: AC 14, HD 2, D 1d6

## 2. Pool

Foes: 1 Toad, 1 Eft, 1 Goblin (AC 15)
"""


def import_into(table, text=CAVES, ac_from=None):
    lines, report = from_text(text, "caves.md", table.state, ac_from=ac_from)
    if lines:
        table.do(*lines)
    return [line for line in map(phrase_text, report) if "ascending" in line]


@pytest.mark.parametrize(
    ("game", "ac_from", "worse"),
    [
        ("", None, 0),
        ("", 11, 1),
        ("For Basic Fantasy.", None, 1),
        ("For Basic Fantasy.", 10, 0),
        ("For Swords & Wizardry, or Basic Fantasy.", None, 0),
    ],
)
def test_every_monster_of_the_file_counts_from_the_same_number(game, ac_from, worse):
    table = Table()
    assert len(import_into(table, CAVES.replace("# Caves", f"# Caves\n\n{game}"), ac_from)) == 1
    table.do("room 2", "encounter", "encounter wandering")
    assert [table[name]["ac"] - worse for name in ("Toad", "Eft", "Goblin", "Newt")] == [5, 6, 4, 7]
    assert not any("ascending" in line for line in table.told)


def test_importing_again_keeps_it_unless_told_otherwise():
    table = Table()
    import_into(table, ac_from=11)
    assert from_text(CAVES, "caves.md", table.state).lines == []
    import_into(table, ac_from=10)
    table.do("room 2", "encounter")
    assert (table["Toad"]["ac"], table["Eft"]["ac"]) == (5, 6)


async def test_the_console_asks_before_the_preview(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "caves.md").write_text(CAVES, encoding="utf-8")
    async with console(tmp_path / "campaign.json") as gm:
        await gm.palette("import")
        await gm.enter("caves")
        assert "Where do its armour classes count from?" in gm.text
        await gm.press("2")
        assert "count from 11" in gm.text
        await gm.press("enter")
        assert read_campaign(tmp_path / "campaign.json").state.bestiary[0].stats.ac == 7
