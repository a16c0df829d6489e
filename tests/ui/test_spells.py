"""The spell wizard, and real dice."""

from gm_console.public.view import Split
from gm_console.storage.follower import Follower
from gm_console.text import journal_text
from tests.table import AWKWARD
from tests.ui.driver import FIGHT, PARTY, console
from tests.ui.keys import labels, last_lines, listed


async def test_players_follow_the_split_as_it_moves_and_until_it_is_left(path):
    async with console(path, *PARTY) as gm:
        follower = Follower(path)
        await gm.select("Morgana")
        await gm.press("c", *"fog", "enter")
        await gm.choose("No target")
        # The arrow moves one die from success to madness.
        await gm.press("left")
        assert follower.split() == Split("Morgana", "fog", 6, 3, 21 / 32, 1.5)
        await gm.press("escape")
        assert follower.split() is None


async def test_players_get_no_odds_against_a_hidden_foe(path):
    async with console(path, *PARTY, "foe Spy dispari=1/1/1/1 hidden=yes") as gm:
        # It hears only what is posted after it starts.
        follower = Follower(path)
        await gm.select("Morgana")
        await gm.press("c", *"fog")
        await gm.fill("Damage", "4")
        await gm.press("enter")
        assert (gm.page.current, listed(gm)[-1]) == (0, "Spy (hidden)")
        await gm.choose("Spy (hidden)")
        assert ("3/3" in gm.page.title, follower.split()) == (True, None)


async def test_enter_takes_the_highlighted_target_and_damage_may_be_dice(path):
    async with console(path, *FIGHT, "dispari foes des=0") as gm:
        await gm.select("Morgana")
        await gm.press("c", "x")
        await gm.fill("Damage", "2d6")
        await gm.press("enter")
        await gm.choose("Goblin 2")
        # The digit is the level, and End puts every die on success.
        await gm.press("2", "end")
        gm.dice(*[1] * 9, 2, 2, 1, 3)
        await gm.press("enter")
        assert (gm["Goblin 1"]["hp"], gm["Goblin 2"]["hp"]) == (6, 2)


async def test_space_ticks_the_row_that_it_is_on_and_stays_there(path):
    async with console(path, *FIGHT, "dispari foes des=0") as gm:
        await gm.select("Morgana")
        await gm.press("c", "x")
        await gm.fill("Damage", "1")
        await gm.press("enter")
        await gm.move_to("Goblin 1")
        await gm.press(" ", "down", " ", "enter")
        await gm.press("enter")
        assert 'on="Goblin 1,Goblin 2"' in last_lines(gm)[-1]


async def test_c_never_opens_somebody_elses_wizard_unasked(path):
    async with console(path, *PARTY) as gm:
        await gm.select(AWKWARD)
        await gm.press("c")
        assert (gm.page.title, labels(gm)) == ("Who casts?", {"2": "Morgana"})
        await gm.press("enter")
        assert gm.page.title.startswith("Morgana, spell 1/3")


async def test_escape_goes_back_a_step_and_keeps_what_was_said(path):
    async with console(path, *FIGHT) as gm:
        await gm.select("Morgana")
        await gm.press("c", *"sleep", "enter")
        await gm.tick("Goblin 1")
        # The arrow changes the characteristic that resists to EGO.
        await gm.press("right", "1", "enter")
        await gm.press("escape")
        assert "resists with EGO" in gm.text
        await gm.press("escape")
        assert gm.page["effect"] == "sleep"
        await gm.press("escape", "escape")
        assert (gm.page, gm["Goblin 1"]["ego"]) == (None, None)


async def test_a_denied_spell_costs_nothing(path):
    async with console(path, *PARTY) as gm:
        await gm.select("Morgana")
        await gm.press("c", *"fireball", "ctrl+d", *"not for a druid", "enter")
        told = journal_text.sentence(gm.open_campaign.campaign.journal.recent[-1])
        assert (told, gm["Morgana"]["pp"]) == ("Morgana: the spell “fireball” is refused (not for a druid)", 0)


async def test_a_bad_duration_is_caught_at_the_declaration(path):
    async with console(path, *PARTY) as gm:
        await gm.select("Morgana")
        await gm.press("c", *"fog")
        await gm.fill("Lasts", "3 moons")
        await gm.press("enter")
        assert (gm.page.field.key, "not a duration" in gm.text) == ("lasts", True)


async def test_a_ritual_runs_on_the_clock_and_comes_back_to_the_wizard(path):
    async with console(path, *PARTY, "damage nic 9") as gm:
        await gm.select("Morgana")
        await gm.press("c", *"sap")
        await gm.fill("Heals", "4")
        await gm.press("enter")
        await gm.choose(AWKWARD)
        # The arrows lengthen the casting to an hour.
        await gm.press("up", "up", "up", "6", "enter")
        assert gm.timers("Morgana") == [("ritual", 360)]
        await gm.press("w", *"2h", "enter", "enter")
        assert (gm.saved["clock"], "Resolve the ritual" in gm.page.title) == (360, True)
        gm.dice(*[1] * 9)
        await gm.press("enter")
        assert (gm[AWKWARD]["hp"], gm["Morgana"]["pending"]) == (7, [])


async def test_a_key_after_the_result_acts_at_once(path):
    async with console(path, *PARTY) as gm:
        await gm.select("Morgana")
        await gm.press("c", "x", "enter")
        await gm.choose("No target")
        await gm.press("enter")
        assert gm.page.card.title == "Morgana · “x”"
        await gm.press("n")
        assert (gm.page, gm.saved["clock"]) == (None, 1)


async def test_real_dice_are_asked_one_by_one_and_range_checked(path):
    async with console(path, *PARTY, "option dice=players", "damage nic 13") as gm:
        await gm.press("enter")
        await gm.choose("Rise")
        assert f"1d20  {AWKWARD}: save against death" in gm.text
        await gm.enter("21")
        assert "type 1 to 20" in gm.text
        await gm.enter("15")
        await gm.enter("4")
        await gm.enter("11")
        assert (gm[AWKWARD]["status"], gm.timers(AWKWARD)) == ("up", [("severed", 11)])


async def test_escape_at_a_roll_cancels_the_whole_command_and_one_key_rolls_the_rest(path):
    async with console(path, *PARTY, "option dice=table", "damage nic 13") as gm:
        before = gm.saved
        await gm.press("enter")
        await gm.choose("Rise")
        await gm.press(*"15", "enter", "escape")
        assert (gm.page, gm.saved) == (None, before)
        gm.dice(15, 2, 2, 1, 1, 1)
        await gm.press("enter")
        await gm.choose("Rise")
        await gm.press("*")
        assert gm.timers(AWKWARD) == [("severed", 3)]


async def test_only_the_party_is_asked_when_players_roll_and_secret_rolls_never_are(path):
    async with console(path, *FIGHT, "option dice=players") as gm:
        await gm.press(":", *"save g1 death", "enter")
        assert gm.page.fleeting
        await gm.press("d")
        await gm.choose("table")
        await gm.press(":", *"listen nic secret", "enter")
        assert gm.page.fleeting
        assert "(secret)" in gm.text
        await gm.press(":", *"save g1 death", "enter")
        assert gm.page.title == "Roll the dice"


async def test_a_caster_with_spaces_and_a_comma_in_the_name_can_cast(path):
    async with console(path, 'pc "Mab, the Grey" dispari=1/1/1/4 magic=witch:3') as gm:
        await gm.press("c", "x", "enter", "enter", "enter")
        assert gm["Mab, the Grey"]["pp"] > 0


async def test_a_selected_caster_who_cannot_cast_is_not_swapped_for_another(path):
    async with console(path, *PARTY, "pc Mab dispari=1/1/1/4 magic=witch:3", "effect mor unconscious") as gm:
        await gm.select("Morgana")
        await gm.press("c")
        assert (gm.page, "Morgana is unconscious" in gm.text) == (None, True)


async def test_a_blank_field_shows_no_cure_and_the_arrows_pick_one(path):
    async with console(path, *PARTY) as gm:
        await gm.select("Morgana")
        await gm.press("c", *"sap")
        await gm.go_to_field("Heals")
        await gm.press(" ")
        assert "ight" not in next(row for row in gm.rows if "Heals" in row)
        await gm.press("right", "right")
        assert gm.page["heals"] == "serious"
