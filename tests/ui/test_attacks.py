"""Attacks, the foes' round, saves, turning and the end of a fight, by keys."""

import pytest

from gm_console.text.language import set_language
from tests.table import SCORES
from tests.ui.driver import console
from tests.ui.keys import BAND, GHOULS, labels, last_lines, listed, row_with

DRAGON = 'foe Wyrm hd=7 hp=15 attacks="2 claw 1d6, bite 2d8 or breath"'


async def test_every_foe_attacks_in_two_keys_as_one_step_with_a_card(path):
    async with console(path, *GHOULS) as gm:
        await gm.press("A")
        assert "1d20 ≥ 13 1 Ada 20/20" in row_with(gm, "Ghoul 1")
        assert "1d20 ≥ 9 2 Ugo 16/16" in row_with(gm, "Ghoul 2")
        gm.dice(20, 3, 1, 2, 2, *[1] * 8)
        await gm.press("enter")
        assert (gm["Ada"]["hp"], gm["Ada"]["states"], gm.timers("Ada")) == (17, ["paralysed"], [("effect", 240)])
        assert "1 HIT IN 4 ATTACKS" in gm.text
        assert gm["Ugo"]["hp"] == 16
        assert "20 → 17 hp · fails the save (1)" in row_with(gm, "[20]")
        await gm.press("u")
        assert (gm["Ada"]["hp"], len(gm.open_campaign.campaign.steps)) == (20, len(GHOULS))


async def test_the_foes_start_from_whom_they_faced_last_round(path):
    async with console(path, *GHOULS) as gm:
        gm.dice(*[1] * 18)
        await gm.press("A")
        await gm.change("Ghoul 1", to="Ugo")
        await gm.change("Ghoul 3", to="Ugo")
        await gm.press("enter", "n")
        first = gm.open_campaign.campaign.steps[-2].commands.lines
        await gm.press("A", "enter")
        last = last_lines(gm)
        assert first == last and last[0].endswith(" Ugo facing=1,1,1")


async def test_a_foe_can_hold_back_and_all_can_do_as_one_does(path):
    async with console(path, *GHOULS) as gm:
        gm.dice(*[1] * 6)
        # 0 holds the highlighted foe back, and * makes every foe do the same.
        await gm.press("A", "0", "*", "enter")
        assert "Every foe is holding back" in gm.text
        await gm.change("Ghoul 1", to="Ugo")
        await gm.press("*", "0", "enter")
        assert last_lines(gm) == ('attack "Ghoul 2,Ghoul 3" Ugo facing=1,1',)


@pytest.mark.parametrize("state", ["paralysed", "webbed", "asleep", "fleeing", "bound"])
async def test_nobody_helpless_or_fleeing_is_offered_an_attack(path, state):
    async with console(path, *GHOULS, f"effect g1 {state}") as gm:
        await gm.press("A")
        assert listed(gm) == ["Ghoul 2", "Ghoul 3"]
        await gm.press("escape")
        await gm.select("Ghoul 1")
        await gm.press("enter")
        assert "a" not in labels(gm)
        await gm.press("escape", "a")
        assert (gm.page, "✗ Ghoul 1" in gm.text) == (None, True)


async def test_the_foes_leave_the_fallen_alone_and_the_hidden_stay_out_of_it(path):
    async with console(path, *GHOULS, "foe Lurker hd=1 hidden=yes", "damage ada 22") as gm:
        await gm.press("A", "enter")
        assert last_lines(gm) == ('attack "Ghoul 1,Ghoul 2,Ghoul 3" Ugo facing=1,1,1',)


async def test_with_real_dice_players_are_asked_only_their_own_saves(path):
    async with console(path, *GHOULS, "option dice=players") as gm:
        gm.dice(20, 3, *[1] * 8)
        await gm.press("A", "enter")
        assert "Ada: saving throw (petrify), needs 14" in row_with(gm, "1d20")
        await gm.enter("19")
        assert (gm["Ada"]["hp"], gm["Ada"]["states"]) == (17, [])


# The first way selects the dragon with 0, and the second is the foes' round. In both, the arrow picks the breath.
@pytest.mark.parametrize("keys", [["0", "a", "right", "enter", "enter"], ["A", "left", "enter", "enter"]])
async def test_a_breath_on_the_party_takes_far_fewer_than_ten_keys(path, keys):
    async with console(path, *BAND, DRAGON) as gm:
        gm.dice(20, 1)
        await gm.press(*keys)
        assert (gm["Ada"]["hp"], gm["Ugo"]["hp"]) == (13, 1)
        assert "1 OF 2" in gm.text


async def test_any_save_for_half_takes_at_most_ten_keys_besides_its_text(path):
    async with console(path, *BAND) as gm:
        gm.dice(6, 6, 20, 1)
        # The keys mark both characters, pick "Saving throw…", fill in the save and the damage, and tick "Half".
        await gm.press("shift+down", "k", "2", *"br", "tab", *"2d6", "tab", " ")
        assert "Ugo" in row_with(gm, "1d20 ≥ 16")
        await gm.press("enter")
        assert (gm["Ada"]["hp"], gm["Ugo"]["hp"]) == (14, 4)


async def test_a_hidden_foe_is_labelled_comes_last_and_is_never_the_default(path):
    async with console(path, *BAND, "foe Lurker hd=1 hp=8 hidden=yes", "foe Orc hd=1 hp=8") as gm:
        gm.dice(20, 8)
        await gm.press("a")
        assert listed(gm) == ["Orc", "Another target…", "Lurker (hidden)"]
        await gm.press("enter", "a", "enter")
        assert (gm["Orc"]["status"], gm["Lurker"]["hp"], gm.page["target"]) == ("dead", 8, "")


async def test_marked_foes_attack_the_name_that_is_typed(path):
    async with console(path, *GHOULS) as gm:
        await gm.select("Ghoul 1")
        await gm.press("shift+down", "shift+down", "a", *"/ug", "enter")
        assert last_lines(gm) == ('attack "Ghoul 1,Ghoul 2,Ghoul 3" Ugo',)


async def test_a_foe_keeps_its_tag_when_another_falls(path):
    async with console(path, *GHOULS, "damage g1 9") as gm:
        gm.dice(20, 3)
        await gm.press("a", "b", "enter")
        assert (gm["Ghoul 2"]["hp"], gm["Ghoul 3"]["hp"]) == (6, 9)


async def test_a_foe_whose_name_starts_anothers_is_the_one_attacked(path):
    async with console(path, *BAND, "foe Orc hd=1 hp=8", 'foe "Orc 2" hd=1 hp=8') as gm:
        gm.dice(20, 3)
        await gm.press("a")
        await gm.choose("Orc")
        await gm.select("Orc")
        await gm.press("-", "2", "enter")
        assert [c["hp"] for c in gm.saved["creatures"][2:]] == [3, 8]


async def test_only_the_weapons_carried_are_offered_and_the_last_used_comes_first(path):
    async with console(path, *GHOULS, "give ada shortbow") as gm:
        await gm.press("a", "right", "enter", "a")
        assert "shortbow 1d6" in row_with(gm, "With")
        await gm.press("tab")
        assert gm.page.fields["weapon"].names == ["longsword", "shortbow"]


async def test_whoever_lists_no_weapon_is_asked_for_one(path):
    async with console(path, *GHOULS) as gm:
        gm.dice(20, 4)
        await gm.select("Ugo")
        await gm.press("a", *"1d4", "enter")
        assert gm["Ghoul 1"]["hp"] == 5


@pytest.mark.parametrize(
    ("who", "key", "warning"), [("Ada", "a", "! This cannot hurt Shade"), ("Shade", "-", "! Shade")]
)
async def test_what_alone_hurts_a_foe_is_said_when_it_is_attacked(path, who, key, warning):
    async with console(path, *BAND, "foe Shade hd=3 hurt_only_by=silver") as gm:
        await gm.select(who)
        await gm.press(key)
        assert row_with(gm, "hurt only") == f"{warning}: hurt only by silver"


async def test_what_alone_hurts_a_foe_is_said_in_italian(path):
    set_language("it")
    async with console(path, *BAND, "foe Ombra hd=3 hurt_only_by=silver") as gm:
        await gm.select("Ombra")
        await gm.press("-")
        assert row_with(gm, "ferito solo da") == "! Ombra: ferito solo da argento"


async def test_turning_shows_its_chance_before_the_roll_and_the_turned_count_as_beaten(path):
    async with console(path, *GHOULS, "foe Orc hd=1 hp=8") as gm:
        await gm.select("Ugo")
        await gm.press("k")
        await gm.choose("Turn the undead…")
        assert (listed(gm), "58% 2d6 ≥ 7" in row_with(gm, "Ghoul 1")) == (["Ghoul 1", "Ghoul 2", "Ghoul 3"], True)
        gm.dice(4, 3, 2, 2)
        await gm.press("enter")
        assert ("2 OF 3" in gm.text, row_with(gm, "Ghoul 3")) == (True, "Ghoul 3 stands firm")
        await gm.press("E", "enter")
        assert last_lines(gm) == ('endfight beaten="Ghoul 1,Ghoul 2"',)


async def test_a_level_is_drained_by_a_hit_or_from_the_row(path):
    veteran = f"pc Vera class=fighter level=3 hp=30 {SCORES}"
    async with console(path, veteran, 'foe Shade hd=3 attacks="touch + drain"') as gm:
        gm.dice(20)
        await gm.press("A", "enter")
        assert "drained to level 2" in row_with(gm, "[20]")
        await gm.press("enter", *"drain", "enter", "enter")
        assert (gm["Vera"]["level"], gm["Vera"]["max_hp"]) == (1, 10)


async def test_the_rolls_keep_their_digits_whoever_is_selected(path):
    async with console(path, *GHOULS, "set foes morale=9") as gm:
        await gm.select("Ugo")
        await gm.press("k")
        cleric = labels(gm)
        await gm.press("escape")
        await gm.select("Ghoul 1")
        await gm.press("k")
        assert {key: label for key, label in labels(gm).items() if cleric.get(key) != label} == {}
        assert labels(gm)["9"] == "Morale of all the foes…"


async def test_tab_adds_a_modifier_against_the_highlighted_target(path):
    async with console(path, *GHOULS) as gm:
        gm.dice(11, 3)
        await gm.press("a")
        await gm.move_to("Ghoul 2")
        await gm.press("tab", *"+2", "enter")
        assert (gm["Ghoul 1"]["hp"], gm["Ghoul 2"]["hp"]) == (9, 6)


async def test_a_breath_passes_over_whom_the_routines_killed_in_the_same_step(path):
    ogre, livia = "foe Ogre hd=4 damage=40", "pc Livia dispari=1/1/1/1"
    async with console(path, *BAND, livia, ogre, DRAGON) as gm:
        await gm.press("A")
        await gm.change("Wyrm", to="breath")
        await gm.press("enter")
        assert "left to you: Livia" in gm.text
        gm.dice(20, 20)
        await gm.press("enter")
        assert (gm["Ada"]["status"], gm["Ugo"]["hp"], len(last_lines(gm))) == ("dead", 9, 2)


async def test_real_dice_are_asked_with_the_target_the_attack_and_its_number(path):
    async with console(path, *GHOULS, "option dice=table") as gm:
        await gm.press("A", "enter", "1", "enter", "1", "enter")
        assert row_with(gm, "1d20") == "1d20 Ghoul 1: attack → Ada (bite), needs 13"


@pytest.mark.parametrize(("attacker", "target", "tone"), [("Ada", "Orc", "good"), ("Orc", "Ada", "danger")])
async def test_a_hit_is_good_news_only_if_it_is_a_foe_that_is_hurt(path, attacker, target, tone):
    async with console(path, *BAND, "foe Orc hd=1 hp=8") as gm:
        gm.dice(20, 3)
        await gm.select(attacker)
        await gm.press("a")
        await gm.choose(target)
        assert (gm.page.card.verdict.text, gm.page.tone) == ("A HIT · 3 DAMAGE", tone)


async def test_the_card_of_a_miss_says_missed(path):
    async with console(path, *BAND, "foe Orc hd=1 hp=8 ac=6") as gm:
        gm.dice(2)
        await gm.press("a")
        await gm.choose("Orc")
        assert (gm.page.card.verdict.text, gm["Orc"]["hp"]) == ("A MISS", 8)
        assert row_with(gm, "→ Orc").endswith(" missed")


async def test_the_card_names_the_foes_who_held_their_blows(path):
    async with console(path, *GHOULS, "remove ugo") as gm:
        gm.dice(20, 3, 1)
        await gm.press("A", "enter")
        assert row_with(gm, "Ghoul 1 holds") == "Ghoul 1 holds 2 blows: Ada has dropped"
        assert row_with(gm, "Ghoul 3 holds") == "Ghoul 3 holds 3 blows: Ada has dropped"


@pytest.mark.parametrize("action", ["breath", "turning"])
async def test_whoever_was_unticked_last_is_not_caught_all_the_same(path, action):
    async with console(path, *BAND, DRAGON, "foe Bones hd=1 undead=yes") as gm:
        before = gm.saved
        if action == "breath":
            await gm.select("Wyrm")
            await gm.press("a", "right")
            await gm.choose("All of them, or some…")
            await gm.untick("Ada", "Ugo")
        else:
            await gm.select("Ugo")
            await gm.press("k")
            await gm.choose("Turn the undead…")
            await gm.untick("Bones")
        await gm.press("enter")
        assert (gm.page.error, gm.saved) == ("Tick at least one.", before)
