"""The footer's line of keys, and the help."""

import pytest

from gm_console.commands.verb_table import VERBS
from gm_console.text.language import set_language
from gm_console.ui.console import footer
from gm_console.ui.dialogs import footer_keys, game_words
from gm_console.ui.dialogs.creatures.sheet_form import PROFESSIONS
from gm_console.ui.dialogs.registry import ACTIONS
from gm_console.ui.toolkit.pages.page import Key
from tests.ui.driver import FIGHT, LARGE, PARTY, console

ORDER = [key for group in footer.ORDER for key in group]
HINTED = {action.keys[0] for action in ACTIONS if action.hint}
DISPARI = ("pc Mina dispari=2/3/3/5", "foe Bandit dispari=2/2/2/2")
CLASSIC = (PARTY[0], "foe Rat hd=1")


def offered(gm):
    """Returns the keys on the footer's last line, from left to right."""
    return list(dict.fromkeys(span.press for span in gm.app.screen.footer.shown[-1].spans if span.press))


async def whole_help(gm):
    await gm.press("?")
    texts = []
    for tab in "12345":
        await gm.press(tab)
        texts += ["".join(span.text for span in row.spans) for row in gm.page.view(200, 40).body]
    return "\n".join(texts)


def test_every_key_with_a_word_has_a_place_in_the_footer():
    assert set(ORDER) >= HINTED
    assert {"?", *footer_keys._OUTSIDE_A_FIGHT} == HINTED


@pytest.mark.parametrize("language", ["en", "it"])
async def test_a_fights_keys_fit_one_line_of_a_small_window(path, language):
    set_language(language)
    async with console(path, *FIGHT, "bleed nic") as gm:
        assert gm.rows[-2].startswith("╰")
        assert set(offered(gm)) >= set("nscFA-+?") & HINTED


def test_the_least_needed_keys_give_way():
    words = "? aiuto,n round,s tampona,F compagnia,A nemici,- danni,+ cura,c magia,u annulla,. menu"
    shown = footer.console_line([Key(*hint.split()) for hint in words.split(",")], 80)
    text = "".join(span.text for span in shown.spans).strip()
    assert text == "n round  s tampona  c magia │ F compagnia  A nemici  - danni  + cura │ ? aiuto"


async def test_keys_come_and_go_but_keep_their_order(path):
    async with console(path, *PARTY) as gm:
        assert {"p", "f", "?"} <= set(offered(gm))
        for command in ("foe Rat hd=1 hp=1", "bleed nic", "damage rat 1", "undo"):
            await gm.enter(f":{command}")
            keys = offered(gm)
            assert (keys, keys[-1]) == (sorted(keys, key=ORDER.index), "?")


async def test_the_end_of_the_fight_is_offered_once_the_foes_are_dead(path):
    async with console(path, *FIGHT, "damage foes 20") as gm:
        assert "E" in offered(gm)


@pytest.mark.parametrize(("count", "rows"), [(3, 1), (9, 2)])
def test_a_dialogs_keys_take_two_lines_only_if_they_must(count, rows):
    keys = [*(Key(str(n), "something") for n in range(count)), Key("escape", "back")]
    lines = footer.key_lines(keys, 80)
    assert (len(lines), lines[-1].spans[-1].press) == (rows, "escape")


@pytest.mark.parametrize("language", ["en", "it"])
async def test_the_helps_first_page_fits_a_small_window(path, language):
    set_language(language)
    async with console(path, *FIGHT) as gm:
        await gm.press("?")
        assert "down" not in offered(gm)
        assert all(sign in gm.text for sign in ("✓", "●●○", "†"))


async def test_a_dispari_table_reads_nothing_classic_in_the_help(path):
    async with console(path, *DISPARI, size=LARGE) as gm:
        text = await whole_help(gm)
    assert [
        word for word in ("Bandage", "morale", "Saving throw", "dungeon", "armour", "memorised") if word in text
    ] == []
    assert "Dispari healing" in text


async def test_a_classic_table_reads_nothing_of_dispari_in_the_help(path):
    async with console(path, *CLASSIC, size=LARGE) as gm:
        text = await whole_help(gm)
    assert [word for word in ("Dispari", "dispari", "TRACK", "Free-form", "ritual") if word in text] == []
    assert "Saving throws" in text


def test_the_verbs_and_arguments_of_one_game_exist():
    arguments = {param.key for verb in VERBS.values() for param in verb.params}
    assert {name for names in game_words.VERBS.values() for name in names} <= set(VERBS)
    assert {name for names in game_words.FIELDS.values() for name in names} <= {*arguments, *PROFESSIONS}
