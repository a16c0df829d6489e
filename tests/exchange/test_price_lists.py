"""Importing a sheet of things and prices as the table's price list."""

import pytest

from gm_console.exchange.importing.any_file import read_import
from tests.exchange.files import imported, refusal
from tests.exchange.test_import import ods, xlsx


def listed(table):
    return {name: (price.count, price.copper) for name, price in table.state.world.price_list.items()}


@pytest.mark.parametrize(
    "text",
    [
        "Item,Price\nArrows (20),5\nTorches x8,3 sp\nRope (50'),1",
        "Market\n\nItem,Qty,Price (sp)\nMissiles,,\nArrows,20,5 gp\nLight,,\nTorch,8,3\nRope,,10\nTotal,,63",
        "Oggetto;Quantità;Prezzo in mo\nFrecce (faretra da 20);;5,00\nTorce;8;0,3\nCorda;1;1",
        "Articolo\tCosto\tMoneta\n20 frecce\t5\tmo\n8x torce\t30\tmr\ncorda\t2\tme",
        "Weapon,Cost,,Gear,Cost (cp)\nArrows (20),5,,Torches (8),30\n,,,Rope,100",
        "Item,Cost (gp)\nArrows (20),5\nItem,Cost (sp)\nTorches (8),3\nRope,10",
    ],
)
def test_the_shapes_of_a_price_list(saved, text):
    assert listed(imported(saved(text))[0]) == {"arrows": (20, 500), "torch": (8, 30), "rope": (1, 100)}


@pytest.mark.parametrize("workbook", [xlsx, ods])
def test_a_workbook(saved, workbook):
    table = imported(saved(workbook([["Name", "Stock", "Qty", "Price each"], ["Mule", 9, 4, 30]])))[0]
    assert listed(table) == {"Mule": (1, 3000)}


def test_importing_again_writes_only_what_changed(saved):
    table = imported(saved("Item,Price\nRope,1\nMule,30"))[0]
    assert read_import(saved("Item,Price\nCorda,10 sp\nMule,30"), table.state).lines == []
    path = saved("Item,Price\nRope,1\nMule,35")
    assert len(read_import(path, table.state).lines) == 1
    assert imported(path, table)[1][-1] == "The price changes for: Mule."


@pytest.mark.parametrize("row", ["Mule,ask", "Mule,1d6", "Mule,-3", "Mule,10-20", "Mule,#REF!", "Mule,0.5 cp"])
def test_a_row_whose_price_cannot_be_read_is_named(saved, row):
    table, report = imported(saved(f"Item,Price\nRope,1\n{row}"))
    assert list(listed(table)) == ["rope"] and report[-1].startswith("Row 3 (Mule) is left out.")


def test_two_prices_for_one_thing(saved):
    table, report = imported(saved("Item,Price\nRope,1\nCorda,2"))
    assert listed(table) == {"rope": (1, 100)} and "An earlier row gives “Rope” another price" in report[-1]


def test_an_unknown_coin_is_not_taken_for_gold(saved):
    assert "“4 marks” is not a price" in refusal(saved("Item,Price (marks)\nRope,4"))


def test_a_party_with_a_column_of_costs_is_still_a_party(saved):
    table = imported(saved("Name,Class,Cost\nOrla,fighter,5"))[0]
    assert table["Orla"] and not listed(table)
