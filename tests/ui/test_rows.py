"""Row menus, effects, rests and notes."""

import pytest

from gm_console.commands.tokens import quote
from gm_console.text.language import set_language
from tests.ui.driver import console
from tests.ui.keys import BAND, GHOULS, labels, last_lines, row_with


async def test_an_entry_keeps_its_key_whatever_else_is_offered(path):
    async with console(path, *BAND, "damage ugo 17", "wound ugo 8", "xp ugo 5000") as gm:
        await gm.press("enter")
        well = {label: key for key, label in labels(gm).items() if key}
        await gm.press("escape")
        await gm.select("Ugo")
        await gm.press("enter")
        hurt = {label: key for key, label in labels(gm).items() if key}
        assert len(well.keys() & hurt.keys()) > 8
        assert all(hurt[label] == key for label, key in well.items() if label in hurt)
        assert [hurt[label] for label in ("Stay down", "Rise", "Staunch")] == ["1", "2", "s"]


@pytest.mark.parametrize(
    ("venom", "keys", "expected"),
    [
        ("Kills after a while…", [*"3t", "enter"], {"dies_in": 180, "states": ["poisoned"]}),
        ("Hurts each round…", ["enter", "n"], {"hp": 19}),
        ("Paralyses…", ["enter"], {"states": ["paralysed"]}),
        ("Hurts once…", ["5", "enter"], {"hp": 15, "states": []}),
        ("Kills now", [], {"status": "dead"}),
        ("End it now", [], {"states": []}),
    ],
)
async def test_enter_on_poisoned_offers_what_a_venom_may_do(path, venom, keys, expected):
    async with console(path, *BAND, "effect ada poisoned") as gm:
        await gm.go_to_pane("round")
        await gm.press("enter")
        await gm.choose(venom)
        await gm.press(*keys)
        assert {key: gm["Ada"][key] for key in expected} == expected
        assert len(gm["Ada"]["timers"]) <= 1


async def test_settling_one_venom_leaves_anothers_death_timer(path):
    async with console(path, *BAND, "effect ada poisoned 5t kills", "effect ada poisoned") as gm:
        await gm.press("enter")
        await gm.choose("What the venom does…", "Weakens…")
        await gm.press("enter")
        assert gm["Ada"]["dies_in"] == 300


async def test_an_effect_takes_dice_and_a_state_is_found_by_its_first_letters(path):
    async with console(path, *BAND) as gm:
        gm.dice(2, 3)
        await gm.press("e", *"par 2d4t")
        await gm.choose("paralysed 2d4t")
        assert (gm["Ada"]["states"], gm.timers("Ada")) == (["paralysed"], [("effect", 300)])


async def test_an_effects_form_has_its_modifiers_and_its_death(path):
    async with console(path, *GHOULS) as gm:
        await gm.press("e", *"curse", "tab")
        await gm.fill("Duration", "3")
        await gm.go_to_field("Kills")
        await gm.press(" ")
        await gm.fill("To hit", "-2")
        await gm.press("enter", "a")
        assert (gm["Ada"]["dies_in"], "1d20 ≥ 15" in row_with(gm, "Ghoul 1")) == (3, True)


async def test_r_offers_a_turn_when_the_dungeon_calls_for_one(path):
    async with console(path, *BAND, "dungeon on", "turn 5 force") as gm:
        gm.dice(6)
        await gm.press("r", "enter")
        assert gm.saved["clock"] == 6 * 60
        await gm.press("r")
        assert gm.page.current == "8h"


async def test_r_offers_the_tables_own_hours(path):
    overrides = quote('{"body": {"rest_hours": 10}}')
    async with console(path, *BAND, f"tables {overrides}", "damage ada 5") as gm:
        await gm.press("r", "enter")
        assert (gm.saved["clock"], gm["Ada"]["hp"] > 15) == (10 * 360, True)


async def test_a_wait_may_be_dice(path):
    async with console(path, *BAND) as gm:
        gm.dice(4)
        await gm.press("w", *"1d6t")
        assert "1 turn – 1 hour" in row_with(gm, "–")
        await gm.press("enter")
        assert gm.saved["clock"] == 4 * 60


async def test_a_weeks_rest_with_real_dice_asks_once_and_a_nights_asks_for_its_roll(path):
    async with console(path, *BAND, "damage party 15", "option dice=players") as gm:
        await gm.press("r", "enter", "3", "enter", "2", "enter")
        assert (gm.page, gm["Ada"]["hp"], gm["Ugo"]["hp"]) == (None, 8, 3)
        await gm.press("r", *"1w", "enter", "enter")
        assert (gm.page, gm["Ada"]["hp"], gm["Ugo"]["hp"]) == (None, 20, 16)


async def test_keys_typed_behind_a_deadly_skip_never_answer_its_warning(path):
    async with console(path, *BAND, "wound ada 4 = 5") as gm:
        # In an ordinary list, the digits, or the arrow and Enter, would pick a row.
        await gm.press("t", "3", "-", "5", "enter", "down", "-", "2", "enter")
        assert (gm.saved["clock"], gm["Ada"]["status"]) == (0, "up")


# Enter alone takes "For the master alone". The row under it is "For everyone".
@pytest.mark.parametrize(("keys", "audience"), [(["enter"], "master"), (["down", "enter"], "all")])
async def test_a_note_takes_two_keys_is_kept_whole_and_is_the_masters_unless_shared(path, keys, audience):
    text = 'secret door = behind the "altar"'
    async with console(path, *BAND) as gm:
        await gm.press("N", *text, *keys)
        note = gm.open_campaign.campaign.journal.recent[-1]
        assert (note.facts["text"], note.to, len(last_lines(gm))) == (text, audience, 1)


async def test_the_sheet_form_has_role_share_and_morale(path):
    async with console(path, *BAND) as gm:
        await gm.press("enter")
        await gm.choose("Edit the sheet…")
        gm.page.fill(role="ally", share="1/2", morale="8")
        await gm.press("ctrl+s")
        ada = gm.open_campaign.state.creatures[0]
        assert (ada.role, ada.share, ada.classic.morale) == ("ally", "1/2", 8)


async def test_a_foes_routine_is_edited_as_text(path):
    async with console(path, *GHOULS) as gm:
        await gm.select("Ghoul 1")
        await gm.press("enter")
        await gm.choose("Edit the sheet…")
        assert gm.page["attacks"] == "2 claws 1d3 + paralysis, bite 1d6"
        gm.page.fill(attacks="bite 2d6")
        await gm.press("ctrl+s")
        assert gm["Ghoul 1"]["damage"] == ("2d6",)


async def test_a_wound_offers_the_partys_ready_cures(path):
    async with console(path, *BAND, 'prepare ugo "cure light wounds"', "wound ada 3 = 2") as gm:
        await gm.go_to_pane("round")
        await gm.press("enter")
        assert "Ugo" in row_with(gm, "▸")
        await gm.press("enter")
        assert (gm.timers("Ada"), gm["Ugo"]["spells"]) == ([], [])


async def test_c_offers_a_cleric_their_own_spells_and_a_cure_takes_at_most_six_keys(path):
    witch = "pc Mab dispari=1/1/1/4 magic=witch:3"
    async with console(path, *BAND, witch, 'prepare ugo "cure light wounds"', "damage ada 9") as gm:
        gm.dice(4)
        # The digits pick Ugo, Cure Light Wounds and Ada.
        await gm.press("2", "c", "1", "1")
        assert (gm["Ada"]["hp"], gm["Ugo"]["spells"]) == (16, [])


async def test_a_wandering_monster_waits_on_the_card_for_enter(path):
    async with console(path, *BAND, "dungeon on level=1", "turn") as gm:
        gm.dice(1)
        await gm.press("t")
        assert (gm.page.card.verdict.text, gm.page.questions) == ("A WANDERING MONSTER COMES", ["What is it?"])
        await gm.press("enter")
        assert any(creature["role"] == "foe" for creature in gm.saved["creatures"])


@pytest.mark.parametrize("lines", [("bleed ada", "damage ada 21", "effect ada poisoned"), ("effect ada unconscious",)])
async def test_a_rows_menu_offers_the_same_in_both_languages(path, lines):
    offered = []
    for language in ("en", "it"):
        set_language(language)
        async with console(path.with_stem(language), *GHOULS, *lines) as gm:
            for name in ("Ada", "Ugo", "Ghoul 1"):
                await gm.select(name)
                await gm.press("enter")
                offered.append([option.key for option in gm.page.options])
                await gm.press("escape")
    assert offered[:3] == offered[3:]


@pytest.mark.parametrize("key", "-+")
async def test_an_amount_left_out_is_asked_for_in_plain_words(path, key):
    async with console(path, *BAND) as gm:
        await gm.press(key, "enter")
        assert gm.page.error == "Type the amount first."


async def test_the_round_pane_asks_stay_or_rise_only_once_the_paralysis_is_over(path):
    async with console(path, *BAND, "effect ada paralysed 1", "damage ada 22") as gm:
        assert ("Ada: stay or rise?" in gm.text, gm["Ada"]["pending"]) == (False, ["down"])
        assert "?1 Ada" not in gm.text
        await gm.press("n")
        assert "Ada: stay or rise?" in gm.text and "?1 Ada" in gm.text
