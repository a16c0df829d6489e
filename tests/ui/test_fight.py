"""Harm, care and time, by keys."""

import pytest

from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.ui.app import ConsoleApp
from tests.table import AWKWARD, SCORES
from tests.ui.driver import FIGHT, LARGE, PARTY, SMALL, console, running


async def test_a_fight_by_keys_alone_is_all_there_after_reopening(path):
    async with console(path, *FIGHT) as gm:
        await gm.select(AWKWARD)
        await gm.pilot.press("minus", "1", "5", "enter")
        assert (gm[AWKWARD]["hp"], gm[AWKWARD]["pending"]) == (-3, ["down"])
        assert "stay or rise?" in gm.page.questions[0]

        gm.dice(18, 4, 5)
        await gm.pilot.press("enter")
        await gm.choose("Rise")
        assert (gm[AWKWARD]["status"], gm.timers(AWKWARD)) == ("up", [("bleeding", None)])
        assert "dies in 8 rounds" in gm.text
        for hp in (-4, -5):
            await gm.pilot.press("n")
            assert gm[AWKWARD]["hp"] == hp
            assert f"{hp}/12" in gm.text

        await gm.pilot.press("s")
        assert gm.timers(AWKWARD) == []
        await gm.pilot.press("u")
        assert gm.timers(AWKWARD) == [("bleeding", None)]
        assert "Undone: staunch" in gm.text

        await gm.select("Morgana")
        await gm.press("c", *"thorns")
        await gm.fill("Damage", "4")
        await gm.press("enter", "*", "2", "=", "enter")
        # Each arrow moves one of the nine dice from success to madness.
        await gm.press("left", "left")
        gm.dice(1, 1, *[1] * 7, *[2] * 5, *[1] * 5)
        await gm.press("enter")
        assert [gm[name]["hp"] for name in ("Goblin 1", "Goblin 2")] == [2, 2]
        assert gm["Morgana"]["pp"] == 1
        assert "split=7/2" in gm.open_campaign.campaign.steps[-1].commands.lines[-1]
        before = gm.saved

    async with running(ConsoleApp(OpenCampaign.open(path))) as gm:
        assert gm.saved == before
        await gm.press("u")
        assert gm["Goblin 1"]["hp"] == 6
        await gm.press("U")
        assert gm.saved == before


async def test_keys_typed_ahead_reach_the_dialog_that_they_open(path):
    async with console(path, *FIGHT) as gm:
        # 2 selects Morgana, and 1 the fighter.
        await gm.press("2", "-", "5", "enter", "1", "e", *"poison 3", "enter", "n")
        assert gm["Morgana"]["hp"] == 4
        assert gm.timers(AWKWARD) == [("effect", 2)]


async def test_escape_leaves_the_choice_open_and_enter_offers_it_first(path):
    async with console(path, *PARTY) as gm:
        await gm.press("-", *"12", "enter", "escape")
        assert gm[AWKWARD]["pending"] == ["down"]
        await gm.press("enter", "enter")
        assert (gm[AWKWARD]["pending"], gm[AWKWARD]["status"]) == ([], "unconscious")


async def test_bleeding_to_zero_does_not_swallow_the_next_round(path):
    async with console(path, *PARTY, "damage nic 11", "bleed nic") as gm:
        await gm.press("n", "n")
        assert (gm[AWKWARD]["hp"], gm[AWKWARD]["pending"]) == (-1, ["down"])


async def test_a_refusal_shows_in_the_dialog_and_keeps_what_was_typed(path):
    async with console(path, *PARTY) as gm:
        await gm.press("-", *"2d", "enter")
        assert "neither a number nor dice" in gm.text
        gm.dice(1, 2)
        await gm.enter("6")
        assert gm[AWKWARD]["hp"] == 9


async def test_marked_creatures_are_hit_together_and_once(path):
    async with console(path, *FIGHT) as gm:
        await gm.mark("Goblin 1", "Goblin 2")
        await gm.press("-", "2", "enter")
        await gm.select(AWKWARD)
        await gm.press("-", "1", "enter")
        assert [creature["hp"] for creature in gm.saved["creatures"]] == [11, 9, 4, 4]


async def test_a_dead_foe_folds_away_and_the_cursor_moves_on(path):
    async with console(path, *FIGHT) as gm:
        await gm.select("Goblin 1")
        await gm.press("-", "6", "enter", "-", "1", "enter")
        assert gm["Goblin 2"]["hp"] == 5
        assert not any("Goblin 1" in row.text for row in gm.app.screen.party.shown)
        await gm.press("z")
        assert any("Goblin 1" in row.text for row in gm.app.screen.party.shown)


async def test_the_heal_dialog_names_what_it_treats_and_can_just_correct(path):
    async with console(path, *PARTY, "damage nic 8", "wound nic 4 = 9", "bleed nic") as gm:
        await gm.press("+")
        light, serious = (next(row for row in gm.rows if f"Cure {name}" in row) for name in ("light", "serious"))
        assert "treats: bleeding" in light
        assert "treats: severed limb, bleeding" in serious
        await gm.press("7")
        await gm.choose("Just correct hit points to")
        assert (gm[AWKWARD]["hp"], len(gm.timers(AWKWARD))) == (7, 2)
        await gm.press("+")
        await gm.choose("Cure serious wounds")
        assert gm.timers(AWKWARD) == []


@pytest.mark.parametrize(
    ("row", "offered"),
    [
        ("3 = 2", ["Heal…"]),
        (
            "4 = 9",
            ["Staunch", "Cauterise", "Cure serious wounds, from elsewhere", "Cure critical wounds, from elsewhere"],
        ),
        ("9", ["Staunch", "Cauterise", "Bandage", "Heal…"]),
        ("11", ["Bandage", "Heal…"]),
        ("5 = 1", []),
    ],
)
async def test_enter_on_a_wound_offers_only_the_care_that_works(path, row, offered):
    async with console(path, *PARTY, f"wound nic {row}") as gm:
        await gm.go_to_pane("round")
        await gm.press("enter")
        *care, last = [option.cells[0] for option in gm.page.options]
        assert care == offered
        assert last.startswith("End it")


async def test_passing_through_the_round_pane_keeps_the_selection(path):
    async with console(path, *PARTY, "bleed nic") as gm:
        await gm.select("Morgana")
        # Tab goes to the round pane, to the journal, and back to the party.
        await gm.press("tab", "tab", "tab", "-", "1", "enter")
        assert gm["Morgana"]["hp"] == 8


@pytest.mark.parametrize(
    ("label", "clock", "status"),
    [("Cancel", 0, "up"), ("Stop one round short", 4, "up"), ("Go on regardless", 60, "dead")],
)
async def test_a_skip_that_would_kill_offers_cancel_stop_short_and_go_on(path, label, clock, status):
    async with console(path, *PARTY, "wound nic 4 = 5") as gm:
        await gm.press("t")
        assert f"{AWKWARD} would die in 5 rounds (severed limb)" in gm.text
        await gm.choose(label)
        assert (gm.saved["clock"], gm[AWKWARD]["status"]) == (clock, status)


async def test_going_on_after_the_warning_keeps_the_dice_already_typed(path):
    lines = ("damage mor 5", "effect nic curse damage=1", "set nic hp=3000/3000", "option dice=table")
    async with console(path, *PARTY, *lines) as gm:
        await gm.press("r", *"9h", "enter")
        await gm.enter("1")
        await gm.enter("3")
        assert gm.page.title == "Someone would die"
        await gm.choose("Go on regardless")
        assert (gm.page.title, gm["Morgana"]["hp"], gm[AWKWARD]["status"]) == ("Death", 7, "dead")


async def test_a_long_skip_points_out_an_unsplinted_limb(path):
    async with console(path, *PARTY, "wound nic 6") as gm:
        await gm.press("t")
        assert gm.page is None
        await gm.press("r", "enter")
        assert "will not knit" in gm.text
        gm.dice(2)
        await gm.choose("Splint first")
        assert ("broken", 2 * 60480 - 2880) in gm.timers(AWKWARD)


async def test_a_lasting_loss_is_chosen_at_once(path):
    async with console(path, *PARTY) as gm:
        await gm.press(":", *"wound nic 8", "enter", "enter")
        await gm.choose("WIS")
        assert (gm[AWKWARD]["wis"], gm[AWKWARD]["pending"]) == (9, [])


async def test_an_attack_shows_its_chance_and_deals_its_damage(path):
    async with console(path, *FIGHT, "give nic longsword") as gm:
        await gm.press("a")
        assert "45%  1d20 ≥ 12" in gm.text
        gm.dice(12, 3)
        await gm.choose("Goblin 2")
        assert gm["Goblin 2"]["hp"] == 2


async def test_the_end_of_a_fight_says_what_becomes_of_each_foe(path):
    async with console(path, *FIGHT, "foe Spy hp=3 hidden=yes") as gm:
        await gm.press("E")
        await gm.change("Goblin 1", to="beaten")
        await gm.change("Goblin 2", to="stays in play")
        assert "Morgana +5" in gm.text
        await gm.press("enter")
        assert [(c["name"], c["xp"]) for c in gm.saved["creatures"][1:]] == [
            ("Morgana", 5),
            ("Goblin 2", 10),
            ("Spy", 10),
        ]


async def test_a_check_shows_its_chance_first_and_an_epic_failure_asks_for_its_consequence(path):
    async with console(path, *PARTY) as gm:
        await gm.press("k")
        await gm.choose("Ability check…")
        await gm.press(*"st")
        assert "65%  1d20 ≤ 13" in gm.text
        gm.dice(20)
        await gm.press("enter", "enter")
        assert gm.page.title.startswith("Epic failure")
        await gm.choose("Damage")
        await gm.enter("3")
        assert gm[AWKWARD]["hp"] == 9


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_a_name_like_markup_shows_as_typed_in_every_dialog(path, size):
    async with console(path, *PARTY, "bleed nic", size=size) as gm:
        screen = gm.app.screen
        assert any(AWKWARD in row.text for row in screen.journal.shown)
        for keys in (["i"], ["-"], ["enter"], ["k", *"ability", "enter"], ["m"], ["/"], [":", *"heal n"]):
            await gm.press(*keys)
            assert AWKWARD in "\n".join(gm.rows[(screen.work if keys[0] != ":" else screen.footer).place.y :])
            await gm.press("escape")
        await gm.press("s", "s")
        assert f"✗ {AWKWARD} has nothing" in gm.text


async def test_six_characters_and_twelve_foes_fit_a_small_window(path):
    heroes = [f"pc Hero{n} class=fighter hp=10 {SCORES}" for n in range(6)]
    async with console(path, *heroes, 'foe "Giant marsh rat" count=12 hp=4') as gm:
        party = [row.text for row in gm.app.screen.party.shown]
        assert sum("10/10" in row for row in party) == 6
        assert "l 4" in party[-1] and any("Giant marsh rat" in row for row in party)


async def test_the_wizard_never_hides_who_is_bleeding(path):
    heroes = [f"pc Hero{n} class=fighter hp=10 {SCORES}" for n in range(6)]
    async with console(path, *PARTY, *heroes, "bleed party") as gm:
        await gm.select("Morgana")
        await gm.press("c", "x", "enter")
        await gm.choose("No target")
        assert "level, time and dice" in gm.text
        assert gm.text.count("bleeding") == 8


async def test_a_dispari_table_sees_tracks_and_no_armour_class(path):
    async with console(path, "pc Livia dispari=3/3/2/4", "dispari livia pf_max=8") as gm:
        await gm.press("-", "5")
        await gm.choose("PF · wounds")
        await gm.press("-", "2")
        await gm.choose("PP · madness")
        assert (gm["Livia"]["pf"], gm["Livia"]["pp"]) == (5, 2)
        assert "AC" not in gm.text


async def test_the_mouse_selects_acts_and_presses_footer_keys(path):
    async with console(path, *FIGHT) as gm:
        await gm.click("Goblin 2")
        await gm.click("Goblin 2")
        await gm.click("Damage…")
        await gm.enter("2")
        await gm.click("n round")
        assert (gm["Goblin 2"]["hp"], gm.saved["clock"]) == (4, 1)


@pytest.mark.parametrize("typed", [["l"], [*"/12", "enter"], [*"/r12", "enter"]])
async def test_in_a_crowd_the_target_is_typed(path, typed):
    async with console(path, *PARTY, "foe Rat count=12 hp=12", "give nic longsword") as gm:
        gm.dice(20, 3)
        await gm.press("a", *typed, "enter")
        assert [c["name"] for c in gm.saved["creatures"] if c["hp"] < c["max_hp"]] == ["Rat 12"]


async def test_a_dispari_sheet_among_classic_ones_costs_nobody_their_armour_class(path):
    async with console(path, f"pc Ada class=fighter {SCORES}", "pc Bea dispari=1/1/1/1") as gm:
        assert "10/10 AC 9" in gm.text
        assert "Bea PF" in gm.text
        await gm.select("Bea")
        await gm.press("a")
        await gm.choose("A difficulty")
        assert "characteristic" in gm.page.fields


async def test_what_stops_a_skip_is_named(path):
    async with console(path, *PARTY, "alarm guards 3t") as gm:
        await gm.press("w", "enter")
        assert "! Alarm: guards · Stopped early, with 3 turns left" in gm.text


async def test_after_a_kill_the_next_blow_never_lands_on_a_friend(path):
    async with console(path, *FIGHT, f"pc Late class=thief hp=9 {SCORES}") as gm:
        await gm.select("Goblin 2")
        await gm.press("-", "9", "enter", "-", "1", "enter")
        assert (gm["Goblin 1"]["hp"], gm["Late"]["hp"]) == (5, 9)


async def test_undoing_a_kill_puts_the_cursor_back(path):
    async with console(path, *FIGHT) as gm:
        await gm.select("Goblin 1")
        await gm.press("-", *"55", "enter", "u", "-", "5", "enter")
        assert (gm["Goblin 1"]["hp"], gm["Goblin 2"]["hp"]) == (1, 6)


async def test_in_the_round_pane_keys_act_on_the_highlighted_row_whatever_is_marked(path):
    async with console(path, *FIGHT, "bleed party") as gm:
        await gm.mark("Goblin 1")
        await gm.go_to_pane("round")
        await gm.press("s", "s")
        assert gm.timers(AWKWARD) == gm.timers("Morgana") == []
        # 0 selects the first foe, and takes the focus out of the round pane.
        await gm.press("0", "e", *"web 3", "enter")
        assert gm.app.screen.navigation.focus == "party"


async def test_a_rows_menu_opens_the_sheet_of_whoever_it_is_about(path):
    async with console(path, *PARTY) as gm:
        await gm.mark(AWKWARD)
        await gm.press("enter")
        await gm.choose("The whole sheet…")
        assert gm.page.title.startswith(AWKWARD)


async def test_ending_one_timer_leaves_its_namesake(path):
    async with console(path, *PARTY, "effect nic poison 3", "effect nic poison 9", "alarm a 20", "alarm a 30") as gm:
        await gm.go_to_pane("round")
        await gm.press("enter")
        await gm.choose("End it now: poison")
        # The round pane's last row is one of the two timers named "a".
        await gm.press("end", "enter")
        await gm.choose("End it now: a")
        assert (gm.timers(AWKWARD), [t["rounds_left"] for t in gm.saved["timers"]]) == ([("effect", 9)], [20])


async def test_an_untouched_form_is_harmless_beside_a_broken_limb(path):
    async with console(path, *PARTY, "wound nic 6") as gm:
        await gm.press("o", "enter")
        assert (gm.page, gm.app.session.notice) == (None, None)


async def test_a_deadly_skip_points_out_the_limb_too(path):
    async with console(path, *PARTY, "wound nic 6", "bleed mor") as gm:
        await gm.press("r")
        await gm.choose("8 hours", "Splint first")
        assert gm.page.title == "Someone would die"
        await gm.choose("Stop one round short")
        assert gm.timers(AWKWARD)[0][1] is not None
