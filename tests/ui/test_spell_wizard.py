"""The spell wizard's three steps, and what its cards say of a tie."""

import re

import pytest

from gm_console.storage.follower import Follower
from gm_console.text import journal_text
from gm_console.text.language import set_language
from tests.table import AWKWARD
from tests.ui.driver import FIGHT, PARTY, console
from tests.ui.keys import row_with

RATED = (*FIGHT, "dispari foes des=2")
ROOTS = 'cast Morgana "roots" level=3 split=6/3 as="druid" on="Goblin 2" against=cor state=bound lasts=5r'


def commands(gm):
    return list(gm.open_campaign.campaign.steps[-1].commands.lines)


def journal(gm):
    return [journal_text.sentence(entry) for entry in gm.open_campaign.campaign.journal.recent]


def attitude(gm, name):
    """Returns the row with this name in the list of targets."""
    return " ".join(next(row for row in gm.rows if name in row and re.search(r"\[[ x]\]", row)).split())


async def declare(gm, **fields):
    await gm.select("Morgana")
    await gm.press("c", *"fire")
    await gm.fill_all({label.replace("_", " "): text for label, text in fields.items()})
    await gm.press("enter")


@pytest.mark.parametrize(
    ("lines", "after_the_damage"),
    [(RATED, ["enter", "b", "enter", "6", "enter"]), (FIGHT, ["enter", "b", "2", "enter", "6", "enter"])],
    ids=["rated", "unrated"],
)
async def test_a_spell_on_one_target_takes_at_most_eight_keys_besides_its_text(path, lines, after_the_damage):
    async with console(path, *lines) as gm:
        await gm.select("Morgana")
        keys = ["c", "tab", *after_the_damage]
        await gm.press(keys[0], *"fire", keys[1], "5", *keys[2:])
        assert len(keys) <= 8
        assert commands(gm)[-1] == 'cast Morgana "fire" level=6 split=9/0 as="druid" on="Goblin 2" against=des damage=5'
        assert gm["Goblin 2"]["des"] == 2


async def test_an_earlier_spell_comes_back_in_the_same_three_steps(path):
    async with console(path, *FIGHT, "dispari foes cor=1", ROOTS) as gm:
        await gm.select("Morgana")
        await gm.press("c", "enter", "enter")
        assert gm.page["effect"] == "roots"
        for step in ("1/3", "2/3", "3/3"):
            assert step in gm.page.title
            await gm.press("enter")
        assert (commands(gm), len(gm.open_campaign.campaign.steps)) == ([ROOTS], len(FIGHT) + 3)


async def test_a_dead_target_of_an_earlier_spell_is_named_and_not_replaced(path):
    async with console(path, *FIGHT, "dispari foes cor=1", ROOTS, 'damage "Goblin 2" 20') as gm:
        await gm.select("Morgana")
        await gm.press("c", *["enter"] * 5)
        assert ("2/3" in gm.page.title, "No longer among the targets: Goblin 2" in gm.text) == (True, True)


@pytest.mark.parametrize(
    ("fields", "willing"),
    [
        ({"Damage": "1d6"}, [False, False, True]),
        ({"Damage_a_round": "1"}, [False, False, True]),
        ({"State": "asleep"}, [False, False, True]),
        ({"Heals": "4"}, [True, True, True]),
        ({}, [False, True, True]),
    ],
)
async def test_nobody_but_the_caster_consents_to_harm(path, fields, willing):
    async with console(path, *FIGHT) as gm:
        await declare(gm, **fields)
        assert ["willing" in attitude(gm, name) for name in ("Goblin 1", AWKWARD, "Morgana")] == willing


async def test_a_new_declaration_resets_only_the_attitudes_that_were_not_set_by_hand(path):
    async with console(path, *RATED) as gm:
        await declare(gm)
        await gm.tick(AWKWARD, "Goblin 1")
        await gm.press("tab", "enter", "escape", "escape")
        await gm.fill("Damage", "4")
        await gm.press("enter")
        assert ["willing" in attitude(gm, name) for name in ("Goblin 1", AWKWARD)] == [True, False]


async def test_each_target_gets_its_own_rating_when_the_spell_is_cast_and_not_before(path):
    async with console(path, *FIGHT) as gm:
        await declare(gm, Damage="1")
        await gm.press("a", "1", "b")
        assert "[ 1 ]" in attitude(gm, "Goblin 2")
        await gm.press("3", "down", "1")
        assert "[ _ ]" in attitude(gm, AWKWARD)
        await gm.press("1", "2", "enter")
        assert ("3/3" in gm.page.title, gm["Goblin 1"]["des"]) == (True, None)
        await gm.press("enter")
        assert [gm[name]["des"] for name in ("Goblin 1", "Goblin 2", AWKWARD)] == [1, 3, 12]
        await gm.press("u")
        assert gm["Goblin 1"]["des"] is None


async def test_going_on_without_a_rating_moves_to_its_row_and_says_so(path):
    async with console(path, *FIGHT) as gm:
        await declare(gm, Damage="1")
        await gm.press("b", "up", "enter")
        assert ("Goblin 2 has no DES" in gm.text, "[ _ ]" in attitude(gm, "Goblin 2")) == (True, True)
        await gm.press("9", "9")
        assert "from 0 to 30" in gm.text
        await gm.press("enter")
        assert "2/3" in gm.page.title
        await gm.press("backspace", "enter", "enter")
        assert gm["Goblin 2"]["des"] == 9


@pytest.mark.parametrize(
    ("keys", "level"),
    [("3", 3), ("12", 12), (["1", "2", "backspace", "5"], 15), (["1", "left", "2"], 2), ("++-", 4)],
)
async def test_digits_are_the_level(path, keys, level):
    async with console(path, *PARTY) as gm:
        await declare(gm)
        await gm.press("enter", *keys, "enter")
        assert f" level={level} " in commands(gm)[0]


@pytest.mark.parametrize("keys", ["0", "61", "123", ["backspace"]])
async def test_a_level_out_of_range_is_refused_in_place(path, keys):
    async with console(path, *PARTY) as gm:
        await declare(gm)
        await gm.press("enter", *keys, "enter")
        assert ("3/3" in gm.page.title, "Type a level from 1 to 60" in gm.text) == (True, True)


async def test_the_split_follows_the_level_until_a_die_is_moved(path):
    async with console(path, *PARTY) as gm:
        follower = Follower(path)
        await declare(gm)
        await gm.press("enter")
        assert gm.page.dice == 7
        await gm.press("2")
        assert (gm.page.dice, follower.split().on_success) == (5, 5)
        await gm.press("right", "3")
        assert (gm.page.dice, follower.split().chance) == (6, 21 / 32)
        assert (" 5 [6] 7 " in row_with(gm, "[6]"), "◆ ◆ ◆ ◆ ◆ ◆ ┃ ◇ ◇ ◇ " in gm.text) == (True, True)


async def test_a_ritual_is_shown_before_it_begins_and_keeps_its_level_time_and_split(path):
    async with console(path, *PARTY) as gm:
        await declare(gm)
        await gm.press("enter", "1", "2")
        assert "cannot work at this level" in gm.text
        await gm.press("up", "up", "up", "6", "home", "right")
        assert ("medium, lowered to 3" in gm.text, gm.timers("Morgana")) == (True, [])
        ends = re.search(r"Enter begins a ritual, which ends: Day \d+, (\d\d:\d\d)", gm.text)[1]
        await gm.press("enter", "w", *"2h", "enter", "enter")
        assert ends in gm.rows[0]
        await gm.press("2", "up")
        assert ("set when the ritual began" in gm.text, gm.page.dice) == (True, 1)
        await gm.press("enter")
        assert "Morgana casts “fire”: level 3, 1 die on success, 8 against madness" in journal(gm)


async def test_the_mouse_sets_the_level_the_time_and_the_split(path):
    async with console(path, *PARTY) as gm:
        await declare(gm)
        await gm.press("enter")
        for text in ("6 medium", "↑", "→", "←", "←"):
            await gm.click(text)
        await gm.click("begin the ritual")
        assert "level=6 split=7/2 time=1" in commands(gm)[0]


@pytest.mark.parametrize(("tags", "several"), [("0", False), ("a", False), ("ab", True)])
async def test_the_chance_on_each_shows_only_beside_the_chance_on_everyone(path, tags, several):
    async with console(path, *RATED) as gm:
        await declare(gm, Damage="4")
        await gm.press(*tags, "enter")
        assert ("WORKS ON EVERYONE" in gm.text, "on each" in gm.text) == (several, several)


@pytest.mark.parametrize(
    ("ruling", "damage", "said"),
    [("half", "5", "2 damage"), ("one", "5", "1 damage"), ("half", "2d6", "half the damage")],
)
async def test_the_wizard_says_what_a_tie_would_do(path, ruling, damage, said):
    async with console(path, *RATED, f"option glancing={ruling}") as gm:
        await declare(gm, Damage=damage)
        await gm.press("enter")
        assert f"a tie: glancing, {said}" in gm.text


@pytest.mark.parametrize("sheet", ["1/1/1/1 magic=witch:0", "1/1/1/5 magic=witch:4", "1/1/1/30 magic=witch:30"])
@pytest.mark.parametrize("tags", ["0", "a", "abcdef"])
async def test_the_last_step_fits_a_small_window_in_italian(path, sheet, tags):
    set_language("it")
    async with console(path, f"pc Mab dispari={sheet}", "foe Goblin count=6 dispari=2/2/2/2") as gm:
        await gm.press("c", "x", "tab", "4", "enter", *tags, "enter", "up", "1", "6")
        assert all(words in gm.text for words in ("“x”", "Livello", "Tempo", "rituale", "FOLLIA"))
        assert ("basta eguagliare" if tags == "0" else "pareggio") in gm.text


@pytest.mark.parametrize(
    "line",
    [
        "cast mor fire level=1 split=9/0 on=g1 against=des damage=5 = 2 2",
        "test mor men on=g1 against=des damage=5 = 2 2",
    ],
)
async def test_the_card_and_the_journal_call_a_tie_a_glancing_blow(path, line):
    async with console(path, *RATED) as gm:
        await gm.press(":", *line, "enter")
        for words in ("A TIE: A GLANCING BLOW", "2 instead of 5", "“Glancing damage”: a tie deals half the damage"):
            assert words in gm.text
        assert ("Goblin 1: a glancing blow, 2 damage instead of 5" in journal(gm), gm["Goblin 1"]["hp"]) == (True, 4)


@pytest.mark.parametrize("line", ["cast mor fog level=2 split=9/0 = 2", "test mor men difficulty=2 = 2"])
@pytest.mark.parametrize(("ruling", "said"), [("pass", "succeeds"), ("tie", "does not succeed")])
async def test_the_card_names_the_ruling_that_decided_an_equal_count(path, line, ruling, said):
    async with console(path, *PARTY, f"option simple_tie={ruling}") as gm:
        await gm.press(":", *line, "enter")
        told = f"Morgana: a tie {said}, by the ruling “Equal count in a simple test”"
        assert told in journal(gm)
        assert told in [row[0].text for row in gm.page.card.tables[-1]]


async def test_the_last_step_recalls_the_healing_and_the_state_and_says_when_madness_is_certain(path):
    async with console(path, *PARTY) as gm:
        await declare(gm, Heals="4", State="asleep")
        await gm.press("0", "enter", "end")
        assert ("heals 4 · asleep" in gm.text, "for certain" in gm.text) == (True, True)
