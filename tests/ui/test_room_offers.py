"""What a room offers, by keys: the foes and treasure of its prose, names for its unnamed foes, and a long text."""

from gm_console.exchange.exporting.any_export import export
from gm_console.rules import rooms
from gm_console.ui.toolkit.markdown_lines import lay_out
from tests.ui.driver import PARTY, console
from tests.ui.keys import foes

LOFT = "2 stirges hang here, and wolves prowl below. In a sack: 90 gp and a cursed ring worth 30 gp."


def in_a_room(path, text):
    return console(path, *PARTY, f'describe 1 name=Loft text="{text}"')


def room(gm):
    return rooms.current_room(gm.open_campaign.state)


async def test_mentioned_monsters_start_unticked_beside_the_listed_ones(path):
    async with in_a_room(path, rf"{LOFT}\n\nFoes: Orc") as gm:
        await gm.press("R", "enter", "f")
        assert len(gm.page.ticked) == 1 and "2 stirges hang here" in gm.text
        await gm.tick("Stirge ×2", "Wolf ×?")
        await gm.press("enter", "1", "enter")
        assert [name for name, _hidden in foes(gm)] == ["Orc", "Stirge 1", "Stirge 2", "Wolf"]
        assert (room(gm).met, len(room(gm).brought)) == (True, 4)
        await gm.press("u")
        assert not foes(gm)


async def test_an_unnamed_band_is_asked_about_with_its_sentence_in_sight(path):
    async with in_a_room(path, "Two eel folk gut fish here. HD 2, AC 7, D 1d6, ML 8") as gm:
        await gm.press("R", "enter", "f")
        assert "Two eel folk gut fish here." in gm.text and not gm.page.given()
        await gm.press("right", "tab", "right", "enter")
        assert foes(gm) == [("Eel folk 1", False), ("Eel folk 2", False)]


async def test_ticked_treasure_loots_the_room_and_keeps_its_secret(path):
    async with in_a_room(path, LOFT) as gm:
        await gm.press("R", "enter", "L")
        assert not gm.page.ticked
        await gm.tick("90 gp", "a ring")
        await gm.press("enter", "enter")
        assert (gm.saved["haul"], room(gm).taken) == (120, True)
        assert "cursed" not in export(gm.open_campaign.campaign, "journal", "md")


async def test_keys_typed_while_a_long_room_is_read_land_in_order(path):
    async with in_a_room(path, r"Dust lies **thick** here.\n\n" * 1000 + "Foes: Orc") as gm:
        await gm.press("R", "enter", "end")
        assert gm.text.count("Foes:") == 2
        await gm.press("escape", "R", "enter", "f")
        assert foes(gm) == [("Orc", False)]


def test_markdown_is_wrapped_with_its_margins_and_loses_no_word():
    text = "> one **two**, three\n\n3. four [five](x) six\n   - seven\n\n"
    text += "|a|b|\n|-|-|\n|1|eight nine ten|\n\n漢字漢字漢字漢字"
    assert [row.text.rstrip() for row in lay_out(text, 13)] == [
        *("▌ one two,", "▌ three", "", "3. four five", "   six", "   • seven", ""),
        *("a  b", "1  eight nine", "   ten", "", "漢字漢字漢字", "漢字"),
    ]


async def test_a_sum_that_each_has_asks_how_many(path):
    async with in_a_room(
        path, "Six orcs live here. Each has 1d6 sp. Shrouds serve as hammocks, each worth 50 gp."
    ) as gm:
        await gm.press("R", "enter", "L")
        await gm.tick("1d6 sp each", "50 gp each")
        await gm.press("enter", "6", "enter", "3", "enter")
        gm.dice(*[5] * 6)
        await gm.press("enter")
        assert gm.saved["haul"] == 153
