"""The command bar, the palette, help, settings, the journal and corrections."""

import pytest

from gm_console.commands.verb_table import VERBS
from gm_console.storage import preferences
from gm_console.text.language import set_language
from gm_console.ui.dialogs.registry import ACTIONS
from gm_console.ui.toolkit.pages.form import Form
from tests.table import AWKWARD
from tests.ui.driver import FIGHT, PARTY, console


async def test_the_bar_completes_verbs_names_keys_and_values_and_hints_the_arguments(path):
    async with console(path, *PARTY) as gm:
        await gm.press(":", *"dam", "tab")
        assert "damage WHO AMOUNT [TRACK]" in gm.text
        await gm.press("ctrl+u", *"set n", "tab", *"armo", "tab", *"pla", "tab", "enter")
        assert gm[AWKWARD]["armour"] == "plate"


async def test_a_mistyped_command_suggests_the_nearest_and_stays_to_be_mended(path):
    async with console(path, *PARTY) as gm:
        await gm.press(":", *"damge mor 2", "enter")
        assert "Did you mean “damage”?" in gm.text
        await gm.press("home", "right", "right", "right", "a", "enter")
        assert gm["Morgana"]["hp"] == 7


async def test_the_history_holds_tonights_commands_and_earlier_ones(path):
    async with console(path, *PARTY, "damage mor 1") as gm:
        await gm.press(":", *"round", "enter", ":", "up", "up", "enter")
        assert (gm["Morgana"]["hp"], gm.saved["clock"]) == (7, 1)


async def test_odds_open_as_a_table_and_are_no_step(path):
    async with console(path) as gm:
        await gm.press(":", *"odds 9 level=3", "enter")
        assert "7/2 *" in gm.text
        assert not gm.open_campaign.campaign.steps


@pytest.mark.parametrize("language", ["en", "it"])
async def test_every_verb_and_action_is_in_the_palette_and_opens(path, language):
    set_language(language)
    async with console(path, *FIGHT, "damage g1 9", "round", "undo") as gm:
        await gm.press("ctrl+p")
        count = len(gm.page.options)
        verbs = sum(bool(verb.run) for verb in VERBS.values()) - 1
        assert count == sum(bool(action.applies(gm.app.session)) for action in ACTIONS) - 1 + verbs
        forms = 0
        for index in reversed(range(count)):
            gm.app.screen.dialogs.end()
            gm.app.screen.press("ctrl+p")
            if gm.page.options[min(index, len(gm.page.options) - 1)].cells[0].text != "ctrl+q":
                gm.page.move(index)
                gm.app.screen.press("enter")
                gm.app.screen.draw()
                forms += isinstance(gm.page, Form)
        assert forms >= verbs - 4


async def test_a_verbs_form_is_reached_by_its_name(path):
    async with console(path, *PARTY) as gm:
        await gm.palette("alarm")
        await gm.press(*"the guard [/] returns", "enter", *"2t", "enter")
        assert gm.saved["timers"] == [{"kind": "alarm", "label": "the guard [/] returns", "rounds_left": 120}]


async def test_help_shows_the_keys_the_verbs_and_the_tables_in_force(path):
    async with console(path, 'tables "{""wounds"":{""fatal"":{""en"":""Gutted""}}}"') as gm:
        await gm.press("?")
        assert "Next round" in gm.text
        await gm.click("How to")
        assert "gm-console players" in gm.text
        await gm.press("right")
        assert "damage WHO AMOUNT" in gm.text
        await gm.press("right")
        assert "Gutted" in gm.text


async def test_settings_change_the_language_of_everything_the_theme_and_the_rulings(path):
    async with console(path, *PARTY, "bleed nic") as gm:
        await gm.press("o")
        await gm.go_to_field("Language")
        await gm.press("right")
        await gm.go_to_field("Theme")
        await gm.press("right")
        await gm.fill("A failed try to rise", "de")
        await gm.press("enter")
        assert gm.open_campaign.state.world.options.failed_rise == "dead"
        assert (preferences.load().language, preferences.load().theme, gm.app.theme) == ("it", "light", "light")
        for word in ("Compagnia", "Diario", "emorragia", "Giorno 1"):
            assert word in gm.text
        assert "bleeding" not in gm.text


async def test_a_yes_or_no_setting_is_switched_off_and_shown_so(path):
    async with console(path, *PARTY) as gm:
        await gm.press("o")
        await gm.go_to_field("Treasure gives experience")
        await gm.press("right", "enter", "o")
        assert (gm.open_campaign.state.world.options.gold_xp, gm.page["gold_xp"]) == (False, "no")


async def test_a_journal_line_is_rewritten_after_showing_what_would_change(path):
    async with console(path, *PARTY, "damage nic 8", "damage mor 1d6 = 5") as gm:
        await gm.go_to_pane("journal")
        # The focus starts on the last line, and the line before it is the blow to rewrite.
        await gm.press("up", "enter", "backspace", "3", "enter")
        assert "4/12 hp → 9/12 hp" in gm.text
        assert gm[AWKWARD]["hp"] == 4
        await gm.press("enter")
        assert (gm[AWKWARD]["hp"], gm["Morgana"]["hp"]) == (9, 4)
        await gm.press("u")
        assert gm[AWKWARD]["hp"] == 4


async def test_a_step_is_struck_from_the_list(path):
    async with console(path, *PARTY, "damage mor 2", "bleed nic", "staunch nic") as gm:
        await gm.press("m")
        await gm.choose("damage mor 2")
        await gm.choose("Strike it out")
        await gm.press("enter")
        assert gm["Morgana"]["hp"] == 9


async def test_the_journal_scrolls_to_its_start_and_is_searched_by_word_and_creature(path):
    async with console(path, *FIGHT, "note the amber idol", *["round"] * 450, "damage g2 1") as gm:
        await gm.go_to_pane("journal")
        await gm.press("home")
        assert f"{AWKWARD} joins the party" in gm.text
        await gm.press("escape", "/", *"AMBER")
        while gm.page.work():
            pass
        await gm.press("enter")
        assert any("▸" in row and "Note: the amber idol" in row for row in gm.rows)
        await gm.select("Goblin 2")
        await gm.press("enter")
        await gm.choose("In the journal…")
        while gm.page.work():
            pass
        assert [option.cells[1].text[:15] for option in gm.page.options] == ["Goblin 2 takes ", "Goblin 2 appear"]


async def test_looking_twice_at_a_correction_rolls_its_dice_once(path):
    async with console(path, *PARTY, "damage nic 1") as gm:
        gm.dice(4, 9)
        await gm.press("m", "enter", *"d10", "enter", "escape", "enter", "enter")
        assert gm[AWKWARD]["hp"] == 8


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("dungeon on", "wandering monsters"),
        ("option glancing=one", "glancing=one → glancing=half"),
        ("title Foo", "Foo → Test"),
    ],
)
async def test_a_correction_shows_what_changes_in_the_campaign_itself(path, line, shown):
    async with console(path, *PARTY, line) as gm:
        await gm.press("m")
        await gm.choose(line, "Strike it out")
        assert (gm.page.title, shown in gm.text) == ("What would change", True)
