"""The party's half of a round, the line for a player's call, and how many keys a round takes."""

import pytest

from tests.table import SCORES
from tests.ui.driver import console
from tests.ui.keys import BAND, GHOULS, last_lines, listed, row_with, steps

STRONG = "str=16 dex=10 con=10 int=10 wis=10 cha=10"
PAIR = (
    f"pc Ada class=fighter hp=20 {STRONG}",
    f"pc Odo class=thief hp=12 {SCORES}",
    "give ada longsword",
    "give odo dagger",
)
# The foes' tags are a, b and c.
FOES = ("foe Ogre hd=4 hp=16 ac=5", "foe Goblin count=2 hd=1 hp=4 ac=6")
FIGHT = (*PAIR, *FOES)
NAMES = ("Ada", "Bo", "Cy", "Dag", "Eva")
FIVE_AND_SIX = (
    *(f"pc {name} class=fighter hp=20 {SCORES}" for name in NAMES),
    *(f"give {name} longsword" for name in NAMES),
    "foe Orc count=6 hd=1 hp=30 ac=6",
)


def typed(text):
    """Returns the keys of the text, in which ⏎ is Enter."""
    return ["enter" if key == "⏎" else key for key in text]


@pytest.mark.parametrize(
    ("dice", "keys", "count", "hp"),
    [
        ("players", "F14 5⏎9⏎17 3⏎4⏎13 8⏎A⏎n", 23, [14, 30]),
        ("players", "F14 5⏎10⏎17 3⏎12⏎13 8⏎A⏎n", 25, [14, 30]),
        ("players", "F14 5⏎10⏎b17 3⏎12⏎b13 8⏎A⏎n", 27, [25, 19]),
        ("console", "F*A⏎n", 5, [30, 30]),
    ],
)
async def test_a_round_of_five_players_and_six_foes_takes_few_keys(path, dice, keys, count, hp):
    """Every key counts, with each digit, space and Enter."""
    async with console(path, *FIVE_AND_SIX, f"option dice={dice}") as gm:
        before = steps(gm)
        gm.dice(*[1] * 11)
        await gm.press(*typed(keys))
        assert (len(keys), steps(gm) - before, gm.page, gm.open_campaign.random.faces == []) == (
            count,
            7,
            None,
            dice == "console",
        )
        assert ([gm["Orc 1"]["hp"], gm["Orc 2"]["hp"]], gm.open_campaign.state.world.clock) == (hp, 1)


@pytest.mark.parametrize("line", ["14 5", "14,5", "14, 5"])
async def test_the_sum_shows_as_it_is_typed_and_stays_on_the_row(path, line):
    async with console(path, *FIGHT) as gm:
        await gm.press("F", *line)
        assert row_with(gm, "hits") == "14 +2 = 16 hits 5 +2 = 7"
        await gm.press("enter")
        assert row_with(gm, "Ada") == "✓ 1 Ada 14 +2 = 16 hits 5 +2 = 7 Ogre: 16 → 9"
        assert row_with(gm, "Odo").startswith("▸ 2 Odo dagger 1d4 a Ogre needs 14")


@pytest.mark.parametrize("key", ["F", "a"])
async def test_a_pasted_call_is_taken_whole_or_refused(path, key):
    async with console(path, *FIGHT) as gm:
        await gm.press(key)
        await gm.paste("b 14 5")
        assert gm.page.error.startswith("Type the roll to hit and then the damage")
        await gm.paste("14, 5\n")
        await gm.press("enter")
        assert (gm["Ogre"]["hp"], gm["Goblin 1"]["hp"]) == (9, 4)


async def test_damage_after_a_miss_is_no_error_and_an_impossible_roll_is(path):
    async with console(path, *FIGHT) as gm:
        await gm.press(*typed("F3 99⏎15 5⏎"))
        assert (gm["Ogre"]["hp"], gm.page.error) == (16, "1d4 (damage) cannot give 5: type 1 to 4.")


async def test_a_hit_with_one_number_follows_the_dice_setting(path):
    async with console(path, *FIGHT, "option dice=players") as gm:
        await gm.press(*typed("F14⏎"))
        assert "Dice only, without the +2 (1-8)" in gm.text
        gm.dice(20, 2)
        await gm.press(*typed("5⏎⏎"))
        assert gm["Ogre"]["hp"] == 7


async def test_a_roll_typed_ahead_never_reaches_a_new_target(path):
    async with console(path, *FIGHT, "damage ogre 15") as gm:
        await gm.press(*typed("F14 5⏎19 3⏎"))
        assert (gm["Goblin 1"]["hp"], gm.page.error) == (4, "Ogre is down: press the letter of a new target.")
        assert "b Goblin 1?" in row_with(gm, "Odo")
        await gm.press("c", "enter")
        assert (gm["Goblin 1"]["hp"], gm["Goblin 2"]["hp"]) == (4, 1)


async def test_a_target_that_fell_before_the_dialog_opened_is_asked_for_too(path):
    async with console(path, *FIGHT, "attack ada ogre", "damage ogre 30", "round") as gm:
        await gm.press(*typed("F19 1⏎"))
        assert (gm["Goblin 1"]["hp"], "Ogre is down" in gm.page.error) == (4, True)


@pytest.mark.parametrize("key", ["F", "a"])
async def test_a_roll_after_a_wrong_letter_hits_nobody(path, key):
    async with console(path, *FIGHT) as gm:
        before = steps(gm)
        await gm.press(key, *typed("x19 3⏎"))
        assert steps(gm) == before
        await gm.press("b", "enter")
        assert gm["Goblin 1"]["status"] == "dead"


async def test_rolling_the_rest_stops_at_a_fallen_target_until_it_is_asked_again(path):
    async with console(path, *FIGHT, "damage ogre 15") as gm:
        gm.dice(20, 1, 20, 1)
        await gm.press("F", "*")
        assert (gm["Goblin 1"]["hp"], "* again" in gm.text) == (4, True)
        await gm.press("*")
        assert gm["Goblin 1"]["hp"] == 3


async def test_rows_start_as_last_round_and_on_whoever_has_not_acted(path):
    async with console(path, *FIGHT, "give odo shortbow") as gm:
        await gm.press("F", "down", "tab", *typed("c2⏎2⏎n"), *typed("F2⏎"), "escape", "F")
        assert row_with(gm, "Ada").startswith("✓ 1 Ada")
        assert row_with(gm, "Odo").startswith("▸ 2 Odo shortbow 1d6 c Goblin 2")


async def test_a_thief_can_backstab_and_anyone_can_throw_a_flask(path):
    async with console(path, *FIGHT, "give ada oil") as gm:
        await gm.press("F", "tab", *typed("19 2⏎"), "tab", *"10 3")
        assert row_with(gm, "×2") == "10 +4 = 14 hits 3 ×2 = 6"
        await gm.press("enter")
        assert (gm["Ogre"]["hp"], last_lines(gm)) == (8, ("attack Odo Ogre backstab",))


async def test_a_modifier_is_typed_on_the_line_and_space_skips(path):
    async with console(path, *FIGHT) as gm:
        await gm.press(*typed("F 12+2 3⏎"))
        assert (gm["Ogre"]["hp"], gm.page.fleeting) == (13, True)


async def test_undo_takes_back_one_row_in_the_dialog_and_after_it(path):
    async with console(path, *FIGHT) as gm:
        await gm.press(*typed("F14 5⏎u"))
        assert (gm["Ogre"]["hp"], row_with(gm, "Ada").startswith("▸ 1 Ada")) == (16, True)
        await gm.press(*typed("14 1⏎19 4⏎u"))
        assert gm["Ogre"]["hp"] == 13


async def test_the_back_rank_shoots_or_holds_back_but_can_be_given_a_line(path):
    ranks = ("set party rank=back", "give odo shortbow")
    async with console(path, *FIGHT, *ranks) as gm:
        await gm.press("F")
        assert (row_with(gm, "Ada"), "▸ 2 Odo shortbow" in row_with(gm, "Odo")) == ("1 Ada holds back", True)
        await gm.press("up", *typed("14 5⏎"))
        assert gm["Ogre"]["hp"] == 9


async def test_it_opens_again_on_one_who_held_back_and_not_on_one_who_has_acted(path):
    async with console(path, *FIGHT, "set party rank=back", "attack ada ogre") as gm:
        await gm.press("F")
        assert row_with(gm, "Odo").startswith("▸ 2 Odo")


async def test_an_empty_quiver_asks_for_another_weapon(path):
    archer = ("give ada shortbow", "give ada arrows 1", "attack ada ogre shortbow", "round")
    async with console(path, *FIGHT, *archer) as gm:
        await gm.press("F")
        assert ("weapon?" in row_with(gm, "1 Ada"), "Ada is out of arrows" in gm.text) == (True, True)
        await gm.press("tab")
        assert "longsword" in row_with(gm, "1 Ada")


async def test_whoever_lists_no_weapon_names_one_once(path):
    async with console(path, *GHOULS) as gm:
        await gm.press(*typed("F2⏎19 4⏎mace⏎⏎nF"))
        assert (gm["Ghoul 1"]["hp"], "mace" in row_with(gm, "Ugo")) == (5, True)


async def test_the_line_gives_the_first_blow_of_a_routine_and_the_others_are_asked(path):
    bear = ('ally Bear hd=4 hp=20 attacks="2 claw 1d3, bite 1d6+1"', "set bear rank=front")
    async with console(path, *FIGHT, *bear) as gm:
        await gm.press("F", "end", *typed("19 2⏎1⏎19⏎"))
        assert "without the +1 (1-6)" in gm.text
        await gm.enter("4")
        assert row_with(gm, "Bear") == "✓ d Bear hits: 2 of 3 Ogre: 16 → 9"


async def test_a_hidden_foe_is_attacked_only_by_its_letter(path):
    async with console(path, *PAIR, "foe Lurker hd=1 hp=8 hidden=yes", *FOES) as gm:
        await gm.press("F")
        assert "b Ogre" in row_with(gm, "Ada")
        await gm.press("a")
        assert "Lurker (hidden)" in row_with(gm, "Ada")


async def test_a_dispari_character_makes_a_test_from_the_row(path):
    async with console(path, "pc Livia dispari=2/2/2/2", *PAIR, "foe Ogre hd=4 hp=30 dispari=1/1/1/1") as gm:
        await gm.press("F", "enter")
        for _ in range(4):
            if "The party attacks" not in gm.text:
                await gm.press("enter")
        assert row_with(gm, "Livia").startswith("✓ 1 Livia")
        await gm.press("*")
        assert gm.page.fleeting


async def test_the_warning_says_that_a_weapon_cannot_hurt(path):
    async with console(path, *PAIR, "foe Shade hd=3 hurt_only_by=silver") as gm:
        await gm.press(*"F19 5")
        assert row_with(gm, "hits") == "19 +2 = 21 hits cannot hurt"


async def test_a_total_holds_only_the_bonuses_that_the_player_knows_of(path):
    secret = "effect ada luck to_hit=+1 to_damage=+1 secret"
    async with console(path, *FIGHT, "option calls=totals dice=players", secret) as gm:
        await gm.press("F")
        assert ("Totals, with bonuses (1d20+2, 1d8+2)" in gm.text, "needs 13" in gm.text) == (True, True)
        await gm.press(*typed("23⏎"))
        assert gm.page.error == "1d20+2 (attack) cannot give 23: type 3 to 22."
        await gm.press("backspace", "backspace", *typed("13⏎"))
        assert "Total, with the +2 (3-10)" in gm.text
        await gm.enter("7")
        assert row_with(gm, "Ada") == "✓ 1 Ada 13 +1 = 14 hits 7 +1 = 8 Ogre: 16 → 8"


async def test_in_a_crowd_a_foe_with_no_letter_is_found_by_name(path):
    async with console(path, *PAIR, "foe Rat count=30 hd=1 hp=9") as gm:
        await gm.press(*typed("F/rat 29⏎19 1⏎"))
        assert gm["Rat 29"]["hp"] == 6


async def test_one_attack_takes_the_same_line(path):
    async with console(path, *FIGHT) as gm:
        await gm.press(*typed("ac14 1⏎"))
        assert gm["Goblin 2"]["hp"] == 1


async def test_the_killing_blow_comes_first_on_a_sleeper(path):
    async with console(path, *FIGHT, "effect ogre,g1 asleep") as gm:
        await gm.press("a")
        assert "Killing blow" in row_with(gm, "▸")
        await gm.press("enter", *"Fb!")
        assert (gm["Ogre"]["status"], gm["Goblin 1"]["status"]) == ("dead", "dead")


async def test_a_foe_does_not_start_on_the_killing_blow(path):
    async with console(path, *GHOULS, "effect ada asleep") as gm:
        await gm.select("Ghoul 1")
        await gm.press("a")
        assert (listed(gm)[:2], "Killing blow" in row_with(gm, "▸")) == (["Ada", "Ada"], False)


async def test_a_foe_that_has_acted_holds_back_until_it_is_sent_in(path):
    async with console(path, *BAND, "foe Orc count=2 hd=1 hp=8 damage=1", "attack o1 ugo") as gm:
        await gm.press("A")
        assert "has acted" in row_with(gm, "Orc 1")
        await gm.press("+", "enter")
        assert last_lines(gm) == ('attack "Orc 1,Orc 2" Ugo,Ada facing=1,2',)


async def test_the_foes_spread_over_the_front_and_an_allys_letter_aims_one(path):
    async with console(path, *GHOULS, "set ugo rank=back", "ally Mule hd=2 hp=9") as gm:
        await gm.press("A", "d", "enter")
        assert last_lines(gm) == ('attack "Ghoul 1,Ghoul 2,Ghoul 3" Mule,Ada facing=1,2,2',)


async def test_a_save_says_who_hit_and_with_what(path):
    async with console(path, *GHOULS, "option dice=players") as gm:
        gm.dice(20, 3)
        await gm.press("A", "enter")
        assert row_with(gm, "Hit by") == "Hit by Ghoul 1 (claw)"


async def test_a_player_is_never_asked_how_long_a_paralysis_lasts(path):
    async with console(path, *GHOULS, "option dice=players") as gm:
        gm.dice(20, 3, 2, 2, *[1] * 8)
        await gm.press(*typed("A⏎1⏎"))
        assert (gm.page.fleeting, gm.timers("Ada")) == (True, [("effect", 240)])


async def test_a_digit_and_a_full_stop_go_to_whoever_speaks_and_the_arrows_go_round(path):
    async with console(path, *FIVE_AND_SIX, "ally Dog hd=1 hp=4") as gm:
        await gm.press(*typed("F4.c19 3⏎"))
        assert last_lines(gm) == ('attack Dag "Orc 3"',)
        await gm.press("g")
        assert row_with(gm, "▸").startswith("▸ g Dog")
        await gm.press("down")
        assert row_with(gm, "▸").startswith("▸ 1 Ada")


async def test_a_roll_after_a_wrong_digit_is_played_for_nobody(path):
    async with console(path, *FIGHT) as gm:
        before = steps(gm)
        await gm.press(*typed("F7.19 3⏎"))
        assert steps(gm) == before


async def test_a_crowd_is_listed_by_kind_so_that_every_letter_shows(path):
    async with console(path, *PAIR, "foe Rat count=20 hd=1 hp=2", "foe Ogre hd=4") as gm:
        await gm.press("F")
        assert row_with(gm, "Rat: a b").endswith("s t Ogre: u")


async def test_the_closing_card_names_each_attacker_before_the_die(path):
    async with console(path, *FIGHT) as gm:
        await gm.press(*typed("F14 5⏎7⏎"))
        assert row_with(gm, "→ Ogre").startswith("→ Ogre Ada [14] Odo 7")


async def test_a_roll_typed_in_the_list_of_weapons_is_not_taken_for_a_weapon(path):
    async with console(path, f"pc Ada class=fighter hp=9 {SCORES}", *FOES) as gm:
        await gm.press("F", "enter", *"14")
        assert [option.value.word for option in gm.page.options if option.value.word == "14"] == []
        await gm.press("backspace", "d", "4")
        assert gm.page.options[0].value.word == "1d4"


async def test_a_key_of_the_console_says_how_to_leave(path):
    async with console(path, *FIGHT) as gm:
        await gm.press("F", "A")
        assert "leave with Esc" in gm.page.error
