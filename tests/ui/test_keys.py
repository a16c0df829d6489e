"""No key, paste or turn of the wheel acts on something that the master did not choose."""

import pytest

from gm_console.commands.verb_table import VERBS
from gm_console.ui.dialogs.registry import ACTIONS, OPENERS
from gm_console.ui.toolkit.input.key_parser import KeyParser
from gm_console.ui.unmarked_paste import is_pasted
from tests.table import AWKWARD, SCORES
from tests.ui.driver import FIGHT, LARGE, PARTY, console


def typed(text):
    return ["enter" if key == "\n" else key for key in text]


def test_no_two_actions_share_a_key():
    keys = [key for action in ACTIONS for key in action.keys]
    assert len(keys) == len(set(keys))


async def test_a_name_typed_at_a_short_list_picks_that_creature(path):
    party = [f"pc {name} class=fighter hp=30 {SCORES}" for name in ("Ada", "Bruno", "Durgan")]
    async with console(path, *party, "foe Rat count=3 hd=1 hp=3 damage=1d4") as gm:
        gm.dice(*[20, 1] * 3)
        await gm.mark("Rat 1", "Rat 2", "Rat 3")
        await gm.press("a", *"/durg", "enter")
        assert [gm[name]["hp"] for name in ("Ada", "Bruno", "Durgan")] == [30, 30, 27]


async def test_space_marks_without_moving(path):
    async with console(path, *FIGHT) as gm:
        await gm.press(" ", "down", " ", "-", "1", "enter")
        assert [creature["hp"] for creature in gm.saved["creatures"]] == [11, 8, 6, 6]


async def test_keys_typed_ahead_land_in_order_even_in_one_burst(path):
    async with console(path, *FIGHT) as gm:
        # The first 2 selects Morgana, and the 1 after the command selects the fighter.
        await gm.press(*typed("2-5\nn:damage g1 2\n1-1\n"), gap=0)
        assert ([creature["hp"] for creature in gm.saved["creatures"]], gm.saved["clock"]) == ([11, 4, 4, 6], 1)


@pytest.mark.parametrize(
    ("opening", "text"),
    [
        ("f", "Goblin\nAC 6, HD 1-1\n"),
        ("", "Goblin\nAC 6, HD 1-1\n"),
        ("", "note the sun turns\n"),
        (":", "round\nnext turn\n"),
        ("-", "5\nand then some\n"),
        ("N", "the idol\nnever turns\n"),
    ],
)
async def test_a_paste_that_comes_key_by_key_plays_nothing(path, opening, text):
    async with console(path, *FIGHT) as gm:
        before = gm.open_campaign.campaign
        await gm.press(*opening)
        await gm.press(*typed(text), gap=0)
        assert gm.open_campaign.campaign is before
        assert text.splitlines()[-1] in gm.text


async def test_nor_does_it_at_a_list_whose_letters_are_keys(path):
    async with console(path, *FIGHT) as gm:
        before = gm.open_campaign.campaign
        await gm.press("enter")
        await gm.press(*typed("every door creaks\n"), gap=0)
        assert (gm.open_campaign.campaign is before, "Nothing matches" in gm.text) == (True, True)


@pytest.mark.parametrize(
    ("burst", "pasted"),
    [
        *((keys, False) for keys in ("nnnn", "2-5\nn", "1 2 -5\n", "adurg\n", "fGoblin 2\n", ":note the door\n", "uu")),
        *((keys, False) for keys in ("c\nlight\n", "/amber idol\n", "n-2d6\n", "2epoison 3\n", "3cjet of fire\n")),
        *((text, True) for text in ("Brunilde", "sun", "una nota\n", "- Goblin (3): AC 6\n", "1. The hall\n")),
        *((text, True) for text in ("effect ada cursed 3t\n", "foes\nAC 6, HD 1\n", "\nthe door\n", "3cp in a sack\n")),
    ],
)
def test_words_are_a_paste_and_keys_are_not(burst, pasted):
    assert is_pasted(burst, OPENERS) == pasted


@pytest.mark.parametrize("line_end", ["\n", "\r", "\r\n"])
async def test_two_pasted_lines_are_two_commands(path, line_end):
    async with console(path, *PARTY) as gm:
        await gm.press(":")
        await gm.paste(f'note "the idol is cursed" secret{line_end}note "a door opens"{line_end}')
        assert "the idol is cursed" in gm.text
        await gm.press("enter")
        assert [event.to for event in gm.open_campaign.campaign.journal][-2:] == ["master", "all"]


async def test_a_paste_past_the_limit_is_refused_whole(path):
    async with console(path, *PARTY) as gm:
        await gm.press(":", *"note ")
        await gm.paste("x" * 100_000)
        assert (gm.page.box.text, "too much text" in gm.text) == ("note ", True)


@pytest.mark.parametrize("sequence", ["\x1b[57444;9u", "\x1b[57441;2u", "\x1b[57358u", "\x1b[110;3u", "\x1b[110;9u"])
async def test_a_bare_modifier_or_a_systems_chord_does_nothing(path, sequence):
    async with console(path, *PARTY) as gm:
        await gm.press("i")
        page = gm.page
        keys = list(KeyParser().feed(sequence))
        assert keys
        for event in keys:
            gm.app.post_message(event)
        await gm.settle()
        assert (gm.page, gm.saved["clock"]) == (page, 0)


async def test_a_held_undo_stops_and_a_tapped_one_goes_on(path):
    async with console(path, *PARTY, *["round"] * 40) as gm:
        await gm.press(*"u" * 60, gap=0.03)
        assert (gm.saved["clock"], "Undo stopped" in gm.text) == (30, True)
        await gm.press(*"u" * 12)
        assert gm.saved["clock"] == 18


@pytest.mark.parametrize("key", [".", "ctrl+p"])
async def test_either_key_opens_the_palette_which_is_fuzzy_and_leaves_the_party_in_sight(path, key):
    async with console(path, *FIGHT) as gm:
        await gm.press(key)
        assert "Goblin 2" in gm.text
        await gm.press(*"nxtrnd", "enter")
        assert gm.saved["clock"] == 1


async def test_the_wheel_scrolls_what_is_under_it_and_never_moves_the_selection(path):
    async with console(path, *PARTY, "foe Rat count=200 hd=1 hp=3", size=LARGE) as gm:
        party = gm.app.screen.party
        await gm.wheel("b 3 ", 40)
        assert (party.show_vertical_scrollbar, any("#200" in row.text for row in party.shown)) == (True, True)
        await gm.press("i")
        await gm.wheel("STR", 3)
        await gm.press("-", "1", "enter")
        assert gm[AWKWARD]["hp"] == 11


async def test_a_click_after_the_wheel_selects_the_row_that_shows_there(path):
    async with console(path, *PARTY, "foe Rat count=200 hd=1 hp=3", size=LARGE) as gm:
        await gm.wheel("b 3 ", 40)
        await gm.click("#198")
        assert gm.app.session.selected.name == "Rat 198"


async def test_damage_is_dealt_by_the_mouse_alone(path):
    async with console(path, *FIGHT) as gm:
        await gm.click("Morgana")
        await gm.click("- damage")
        await gm.click("4   5")
        await gm.click("Enter")
        assert gm["Morgana"]["hp"] == 5


async def test_a_click_on_a_key_in_the_round_pane_acts_on_its_own_row(path):
    async with console(path, *FIGHT, "bleed mor", "bleed nic", size=LARGE) as gm:
        await gm.mark(AWKWARD)
        await gm.click("staunch")
        assert (bool(gm.timers("Morgana")), bool(gm.timers(AWKWARD))) == (False, True)


async def test_a_death_in_the_round_pane_leads_to_the_dead_not_to_the_dying(path):
    async with console(path, *FIGHT, "bleed nic", "damage mor 10", "finish mor", size=LARGE) as gm:
        await gm.click("replace")
        assert "Morgana" in gm.page.title


async def test_the_footer_has_the_keys_of_the_game_in_play(path):
    async with console(path, "pc Mina dispari=2/3/3/5", "foe Bandit dispari=2/2/2/2") as gm:
        footer = "".join(gm.rows[-2:])
        assert ("k test" in footer, "A foes" in footer, "staunch" in footer) == (True, False, False)
    async with console(path.with_name("other.json"), PARTY[0], "foe Rat hd=1", "bleed nic") as gm:
        footer = "".join(gm.rows[-2:])
        assert ("c spell" in footer, "A foes" in footer, "staunch" in footer) == (False, True, True)


async def test_a_double_click_chooses_once(path):
    async with console(path, *FIGHT) as gm:
        await gm.press("p")
        await gm.pilot.double_click(offset=gm.spot(gm.page.options[-1].cells[0]))
        await gm.settle()
        assert gm.page.field.key == "name"


async def test_the_help_keeps_keys_apart_from_what_they_do(path):
    async with console(path, size=LARGE) as gm:
        await gm.press("?", "2")
        assert "ctrl+q or ctrl+c  Quit" in gm.text


async def test_a_warning_leaves_every_key_of_the_footer_to_be_clicked(path):
    async with console(path, *FIGHT) as gm:
        keys = gm.rows[-1]
        await gm.press("U")
        assert ("nothing to redo" in gm.rows[-2], gm.rows[-1]) == (True, keys)
        await gm.click("A foes", -1)
        assert gm.page.title == "The foes attack"


async def test_a_row_of_choices_ends_on_a_whole_one(path):
    async with console(path, *FIGHT) as gm:
        await gm.press(":")
        *verbs, more = gm.rows[-3].split()
        assert (more, set(verbs) <= set(VERBS)) == ("…", True)
