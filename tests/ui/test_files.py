"""Opening, saving, importing and exporting from the screen."""

import errno
import os
import shutil
from pathlib import Path

import pytest
from textual import events

from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.model.refusal import Refusal
from gm_console.storage import backups, preferences
from gm_console.storage.database import read_campaign
from gm_console.ui.app import ConsoleApp
from tests.table import AWKWARD
from tests.ui.driver import PARTY, console, open_with, running

DATA = Path(__file__).parents[2] / "data"


def welcome(path=None):
    """As the launcher opens it, when `path` does not."""
    trouble = None
    if path and path.exists():
        with pytest.raises(Refusal) as refusal:
            OpenCampaign.open(path)
        trouble = refusal.value
    return running(ConsoleApp(None, path=path, trouble=trouble))


def disk_full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


async def test_first_launch_makes_a_campaign_and_asks_who_rolls(path):
    async with welcome() as gm:
        await gm.choose("New campaign")
        await gm.press(*"The Amber Idol")
        await gm.go_to_field("Who rolls the dice")
        await gm.press("right")
        assert str(path.with_name("the-amber-idol.json")) in "".join(gm.text.replace("│", "").split())
        await gm.press("enter")
        assert "Nobody yet" in gm.text
    world = read_campaign(path.with_name("the-amber-idol.json")).state.world
    assert (world.name, world.options.dice) == ("The Amber Idol", "players")
    assert preferences.load().campaign.endswith("the-amber-idol.json")


async def test_first_launch_opens_an_existing_campaign(path):
    open_with(path, *PARTY).close()
    async with welcome() as gm:
        await gm.choose("Open")
        await gm.enter("camp")
        assert AWKWARD in gm.text


async def test_the_demo_opens_mid_fight_and_is_not_remembered(path):
    async with welcome() as gm:
        await gm.choose("demo")
        kinds = {timer["kind"] for creature in gm.saved["creatures"] for timer in creature["timers"]}
        assert {"bleeding", "severed"} <= kinds
        assert gm["Brunilde"]["pending"] == ["down"]
        assert "Morgana" in gm.text
    assert preferences.load().campaign is None


async def test_a_missing_file_is_created_only_after_asking(path):
    async with welcome(path) as gm:
        assert "does not exist" in gm.text
        assert not path.exists()
        await gm.press("enter")
        assert read_campaign(path).state.world.name == "campaign"


async def test_a_second_console_is_told_who_has_the_campaign(path):
    with open_with(path):
        async with welcome(path) as gm:
            assert f"pid {os.getpid()}" in " ".join(gm.text.replace("│", "").split())


async def test_a_damaged_file_names_the_cause_and_offers_the_backups(path):
    open_with(path, *PARTY).close()
    OpenCampaign.open(path).close()
    path.write_bytes(cut := path.read_bytes()[:300])
    async with welcome(path) as gm:
        assert "cut short" in " ".join(gm.text.replace("│", "").split())
        assert path.read_bytes() == cut
        await gm.press("enter")
        assert gm["Morgana"]["hp"] == 9
    assert cut in [backup.path.read_bytes() for backup in backups.listed(path)]


async def test_a_failed_save_shows_until_a_retry_works_and_play_goes_on(path, monkeypatch):
    monkeypatch.setattr("gm_console.ui.console_screen._RETRY_SECONDS", 0.05)
    async with console(path, *PARTY) as gm:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", disk_full)
            await gm.press("-", "3", "enter", "n")
            await gm.select("Morgana")
            assert ("NOT SAVED" in gm.text, "9/12" in gm.text, gm[AWKWARD]["hp"]) == (True, True, 12)
            assert "disk is full" in " ".join(gm.text.split())
        while gm.open_campaign.fault:
            await gm.pilot.pause(0.05)
        await gm.pilot.pause()
        assert ("NOT SAVED" in gm.text, gm[AWKWARD]["hp"], gm.saved["clock"]) == (False, 9, 1)


async def test_quitting_unsaved_is_guarded_and_offers_another_path(path, monkeypatch):
    async with console(path, *PARTY) as gm:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", disk_full)
            await gm.press("n", "ctrl+q")
            assert (gm.app.is_running, gm.page.title) == (True, "Not saved")
        await gm.choose("Save under another name…")
        await gm.enter("rescued.json")
    assert read_campaign(path.with_name("rescued.json")).state.world.clock == 1


@pytest.mark.parametrize(
    ("answer", "kept", "aside"), [("Keep this version", "Test", "Edited"), ("Load the other version", "Edited", "Test")]
)
async def test_a_change_from_outside_is_noticed_and_neither_version_is_lost(path, answer, kept, aside):
    async with console(path, *PARTY) as gm:
        path.write_bytes(path.read_bytes().replace(b'"Test"', b'"Edited"'))
        await gm.press("n", "ctrl+s")
        assert "Keep this version" in gm.text
        await gm.choose(answer)
        assert (gm.saved["name"], gm.open_campaign.fault) == (kept, None)
        assert aside in [read_campaign(backup.path).state.world.name for backup in backups.listed(path)]


async def test_a_change_from_outside_shows_on_coming_back_to_the_terminal(path):
    async with console(path, *PARTY) as gm:
        path.write_bytes(path.read_bytes().replace(b'"Test"', b'"Edited"'))
        gm.app.post_message(events.AppFocus())
        await gm.pilot.pause()
        assert ("NOT SAVED" in gm.text, gm.saved["name"]) == (True, "Edited")


async def test_a_bug_goes_to_the_log_and_the_screen_shows_no_secret(path, monkeypatch):
    log = preferences.home() / "errors.log"

    def fail(*_):
        raise KeyError("the duke is a vampire")

    async with console(path, *PARTY) as gm:
        with monkeypatch.context() as patch:
            patch.setattr(OpenCampaign, "attempt", fail)
            await gm.press("n")
        assert "errors.log" in "".join(gm.text.split())
        assert "vampire" not in gm.text
        await gm.press("n")
        assert gm.saved["clock"] == 1
        assert "vampire" in log.read_text()
        log.unlink()


async def test_an_import_is_reported_first_and_is_one_undo_step(path):
    shutil.copy(DATA / "party.csv", path.parent)
    async with console(path) as gm:
        await gm.palette("import")
        await gm.enter("party")
        assert not gm.saved["creatures"]
        await gm.press("enter")
        assert len(gm.saved["creatures"]) > 1
        await gm.press("u")
        assert not gm.saved["creatures"]


async def test_an_export_leaves_secrets_out_and_never_lands_on_the_campaign(path):
    async with console(path, *PARTY, "note the duke lies secret", "note the gate is shut") as gm:
        await gm.palette("export")
        await gm.fill("File", path.name)
        await gm.press("enter", "enter")
        assert (bool(gm.page.error), gm["Morgana"]["hp"]) == (True, 9)
        await gm.press("ctrl+u", "enter")
    chronicle = path.with_name("test-journal.html").read_text()
    assert ("the gate is shut" in chronicle, "duke" in chronicle) == (True, False)


async def test_overrides_load_from_the_screen(path):
    path.with_name("house.toml").write_text("[armour.chain]\nac = 4\n")
    async with console(path, *PARTY) as gm:
        await gm.palette("own numbers")
        await gm.press("enter")
        assert gm[AWKWARD]["ac"] == 4


async def test_switching_campaign_frees_the_first(path):
    async with console(path, *PARTY) as gm:
        await gm.palette("another campaign")
        await gm.choose("New campaign")
        await gm.enter("Second")
        assert gm.saved["name"] == "Second"
        OpenCampaign.open(path).close()


async def test_no_key_of_play_settles_a_conflict(path):
    async with console(path, *PARTY) as gm:
        path.write_bytes(older := path.read_bytes().replace(b'"Test"', b'"Older"'))
        # The digits, the arrow and Enter are keys of play that would also answer a list.
        await gm.press("n", "2", "-", "5", "enter", "down", "n", "1")
        assert ("ctrl+s" in gm.text, path.read_bytes()) == (True, older)
        mine = read_campaign(backups.listed(path)[0].path).state
        assert (mine, mine.world.name, mine.world.clock) == (gm.open_campaign.state, "Test", 2)


async def test_a_bug_reached_by_the_mouse_is_survived_too(path, monkeypatch):
    async with console(path, *PARTY) as gm:
        monkeypatch.setattr(OpenCampaign, "attempt", None)
        await gm.click("n round")
        assert (gm.app.is_running, "met a bug" in gm.text) == (True, True)
        (preferences.home() / "errors.log").unlink()
