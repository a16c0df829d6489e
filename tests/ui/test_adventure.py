"""The adventure, by keys."""

import os
import shutil
import time

import pytest

from gm_console.campaign.open_campaign import OpenCampaign, open_for_console
from gm_console.exchange.exporting.any_export import export
from gm_console.rules import rooms
from gm_console.storage.database import read_campaign
from gm_console.ui.app import ConsoleApp
from tests.exchange.files import DATA, imported
from tests.table import AWKWARD, Table
from tests.ui.driver import PARTY, Loaded, console, running
from tests.ui.keys import foes


def crypt(*lines):
    table = imported(DATA / "adventure.md", Table(*PARTY))[0]
    table.do(*lines)
    return table.campaign


def in_the_crypt(path, *lines):
    return running(ConsoleApp(OpenCampaign.create(path, crypt(*lines), Loaded())))


async def test_a_room_is_entered_and_its_foes_brought_in_four_keys(path):
    async with in_the_crypt(path) as gm:
        await gm.press("R", *"chap", "enter")
        assert "A cooking fire" in gm.text and gm.saved["room"] is None
        await gm.press("enter", "enter")
        assert (gm.saved["room"], len(foes(gm)), foes(gm)[-1], gm.page) == ("3", 5, ("Ogre", False), None)


async def test_the_list_tells_what_was_visited_and_cleared(path):
    async with in_the_crypt(path, "room 3", "encounter", "damage foes 50", "loot", "room 6", "encounter") as gm:
        await gm.press("R")
        assert gm.page.current.key == "6"
        assert "visited, cleared, looted" in gm.text and "the party is here, foes about" in gm.text


async def test_a_key_is_never_taken_for_a_longer_one(path):
    async with in_the_crypt(path, "describe 30 name=Attic", 'describe 7 name="3 wells"') as gm:
        await gm.press("R", "3", "enter", "enter")
        assert gm.saved["room"] == "3"


async def test_treasure_is_taken_once(path):
    async with in_the_crypt(path) as gm:
        gm.dice(1, 1, 1)
        await gm.press("R", "3", "enter", "L", "enter")
        assert (gm.saved["room"], gm.saved["haul"]) == ("3", 178)
        await gm.press("escape", "R", "enter")
        assert "L" not in [option.key for option in gm.page.options]


async def test_a_trap_opens_the_save_with_what_it_does(path):
    async with in_the_crypt(path) as gm:
        await gm.select("Morgana")
        await gm.press("R", "4", "enter")
        await gm.choose("Trap")
        assert (gm.page["save"], gm.page["damage"], bool(gm.page["half"])) == ("breath", "2d6", True)
        gm.dice(2, 3, 1)
        await gm.press("enter")
        assert (gm["Morgana"]["hp"], gm[AWKWARD]["hp"]) == (4, 12)


async def test_what_the_text_names_is_a_key_away(path):
    async with in_the_crypt(path, 'describe 1 text="Two giant rats heard the whispers in room 5."') as gm:
        await gm.press("R", "1", "enter")
        assert [option.cells[-1] for option in gm.page.options[3:]] == [
            *("Giant Rat…", "Whispers", "→ 5. Stair of the novices", "→ 2. Hall of niches")
        ]
        gm.dice(3)
        await gm.choose("Whispers")
        assert "afraid of the dark" in gm.text
        await gm.press("escape")
        await gm.choose("→ 5. Stair of the novices")
        assert gm.page.title == "5. Stair of the novices"
        await gm.press("R", "1", "enter")
        await gm.choose("Giant Rat…")
        await gm.press("enter")
        assert foes(gm) == [("Giant Rat", False)]


async def test_a_wandering_monster_is_hidden_until_the_master_says(path):
    async with in_the_crypt(path) as gm:
        gm.dice(4, 2, 5, 5, 1, 6, 3, 4)
        await gm.press("W")
        assert foes(gm) == [("Skeleton 1", True), ("Skeleton 2", True)]
        await gm.choose("Surprise", "Reaction")
        assert "the party is surprised" in gm.text and "neutral" in gm.text
        assert "Skeleton" not in export(gm.open_campaign.campaign, "journal", "md")
        await gm.press("enter")
        assert foes(gm) == [("Skeleton 1", False), ("Skeleton 2", False)]


async def test_with_no_table_the_level_is_asked(path):
    async with console(path, *PARTY) as gm:
        gm.dice(12, 1, 1)
        await gm.press("W")
        await gm.choose("Level 1")
        assert foes(gm) == [("Orc 1", True), ("Orc 2", True)]


async def test_a_room_is_written_and_changed(path):
    async with console(path, *PARTY) as gm:
        await gm.press("R")
        await gm.choose("Write a room…")
        await gm.fill("Name", AWKWARD)
        await gm.press("enter", *"A [/] hall.", "enter", *"Foes: 2 orcs")
        assert "Foes: Orc ×2" in gm.text
        await gm.press("ctrl+s", "R", "enter", "e", "ctrl+end", *", Troll", "ctrl+s")
        (room,) = read_campaign(path).state.rooms
        assert (room.key, room.name, room.text) == ("1", AWKWARD, "A [/] hall.\nFoes: 2 orcs, Troll")
        await gm.press("R", "ctrl+n", "1", "ctrl+s")
        assert "already a room 1" in gm.page.error


async def test_a_table_is_written_rolled_and_its_foes_brought(path):
    async with console(path, *PARTY) as gm:
        await gm.press("T")
        await gm.choose("Write a table…")
        await gm.press(*"Guards", "enter", *"d2", "enter", *"1 Nobody", "enter", *"2 2 wolves", "ctrl+s")
        gm.dice(2)
        await gm.press("T")
        await gm.choose("Guards", "Wolf ×2", "They appear")
        assert foes(gm) == [("Wolf 1", False), ("Wolf 2", False)]
        await gm.press("T", "ctrl+e", *"Pets", "ctrl+s")
        assert [table.name for table in read_campaign(path).state.roll_tables] == ["Pets"]


async def test_an_adventure_is_previewed_and_imported_once(path):
    shutil.copy(DATA / "adventure.md", path.parent)
    async with console(path) as gm:
        await gm.press("R")
        await gm.choose("Import an adventure…")
        await gm.press(*"adv", "enter")
        assert "Found 6 rooms" in gm.text and not gm.saved["rooms"]
        await gm.press("enter")
        assert len(gm.saved["rooms"]) == 6
        await gm.palette("import")
        await gm.press(*"adv", "enter")
        assert "has all of it already" in gm.text


def left(path, hours):
    OpenCampaign.create(path, crypt("evening", "room 2", "note The gate is shut", "damage morgana 2")).close()
    os.utime(path, (then := time.time() - hours * 3600, then))
    return running(ConsoleApp(open_for_console(path)))


def evenings(path):
    return read_campaign(path).state.world.progress.evening


async def test_coming_back_shows_the_recap_and_the_first_command_begins_an_evening(path):
    async with left(path, hours=30) as gm:
        await gm.settle()
        assert all(text in gm.text for text in ("2. Hall of niches", "The gate is shut", "Morgana: 7/9"))
        assert evenings(path) == 1
        await gm.press("n", "n")
        assert (evenings(path), gm.saved["clock"], rooms.current_room(gm.open_campaign.state).key) == (2, 2, "2")
        assert "2 rounds" in export(gm.open_campaign.campaign, "recap", "md")


@pytest.mark.parametrize(
    ("hours", "command", "evening"), [(1, "round", 1), (30, "undo", 1), (30, "describe 9", 1), (30, "evening", 2)]
)
async def test_a_pause_or_preparing_begins_no_evening(path, hours, command, evening):
    async with left(path, hours) as gm:
        await gm.press(":", *command, "enter")
        assert evenings(path) == evening and len(gm.open_campaign.campaign.steps) != 7


async def test_a_long_import_can_be_given_up(path):
    path.with_name("book.txt").write_text("\n".join(f"Imp {n}: AC 5, HD 1, D 1-4" for n in range(5000)))
    async with console(path) as gm:
        await gm.press("R")
        await gm.choose("Import an adventure…")
        await gm.press(*"book")
        await gm.press("enter", "escape")
        assert gm.page is None and not read_campaign(path).state.bestiary


async def test_the_recap_is_exported(path):
    async with in_the_crypt(path, "evening", "note The gate is shut") as gm:
        await gm.palette("recap of the last")
        await gm.press("ctrl+e", "enter")
    assert "The gate is shut" in path.with_name("test-recap-1.html").read_text("utf-8")
