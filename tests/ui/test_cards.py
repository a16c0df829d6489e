"""Result cards, and the questions that wait on them."""

import pytest

from tests.table import AWKWARD
from tests.ui.driver import FIGHT, LARGE, PARTY, SMALL, console
from tests.ui.keys import BAND, row_with

SPELL = 'cast mor "jet of fire" level=3 split=7/2 on=foes against=des resist=1 damage=6'


async def test_a_spells_card_has_the_verdict_the_odd_faces_and_a_line_for_each_target(path):
    async with console(path, *FIGHT) as gm:
        gm.dice(1, 4, *(6, 3, 1, 1, 6, 2, 4), *(1, 3, 2, 2), *(1, 1, 1, 1))
        await gm.press(":", *SPELL, "enter")
        assert row_with(gm, "BEATS") == "± IT BEATS 1 OF 2"
        assert row_with(gm, "success") == "success dice 6 [3][1][1] 6 2 4 = 3"
        assert row_with(gm, "madness") == "madness dice [1] 4 = 1 PP +2 (now 2)"
        assert row_with(gm, "Goblin 1") == "Goblin 1 [1][3] 2 2 = 2 against 3 succumbs 6 → 0 hp · † dies"
        assert row_with(gm, "Goblin 2") == "Goblin 2 [1][1][1][1] = 4 against 3 resists"


@pytest.mark.parametrize(
    ("dice", "verdict"),
    [
        ((18, 4, 5), "± RISES · BLEEDING"),
        ((2, 4, 5), "✗ DOES NOT RISE · BLEEDING"),
        ((18, 6, 6), "✗ DOES NOT RISE · CONCUSSION"),
        ((18, 1, 1), "† ADA DIES"),
    ],
)
async def test_rising_gets_a_card_with_its_verdict_first(path, dice, verdict):
    async with console(path, *BAND, "damage ada 22") as gm:
        gm.dice(*dice)
        await gm.press("enter")
        await gm.choose("Rise")
        assert gm.page.card.verdict.text == verdict
        assert f"[{dice[1]}][{dice[2]}] {dice[1] + dice[2]}: " in row_with(gm, "wound table")


# After the card, 2 and the arrow both select Morgana, and Enter with 6 picks "Make unconscious".
@pytest.mark.parametrize("after", [["n"], ["2", "-", "3", "enter"], ["down", "-", "3", "enter"], ["enter", "6"], ["u"]])
async def test_a_card_swallows_no_key(path, after):
    results = []
    for name, close in (("shown", []), ("closed", ["escape"])):
        async with console(path.with_stem(name), *PARTY) as gm:
            await gm.press(":", *"wound nic 9", "enter", *close, *after)
            results.append((gm.saved, len(gm.open_campaign.campaign.steps)))
    assert results[0] == results[1] and results[0][1] != len(PARTY) + 1


async def test_keys_typed_ahead_of_a_fall_play_on_and_never_answer_it(path):
    async with console(path, *PARTY) as gm:
        # 2 selects Morgana. As an answer to the fall, it would be "Rise".
        await gm.press("-", *"13", "enter", "2", "-", "5", "enter")
        assert (gm[AWKWARD]["pending"], gm["Morgana"]["hp"]) == (["down"], 4)


async def test_r_is_a_rest_while_the_choice_to_rise_shows_as_it_is_after(path):
    async with console(path, *PARTY) as gm:
        await gm.press("-", *"13", "enter", "r")
        assert (gm.page.title, gm[AWKWARD]["pending"]) == ("The party rests", ["down"])


async def test_two_who_fall_together_are_asked_in_turn(path):
    async with console(path, *BAND) as gm:
        gm.dice(18, 4, 5)
        await gm.press(":", *"damage party 20", "enter", "enter")
        await gm.choose("Rise")
        assert ("RISES" in gm.text, gm.page.questions) == (True, ["Ugo is down: stay or rise?"])
        await gm.click("Ugo is down: stay or rise?", -1)
        await gm.click("Stay down")
        assert [gm[name]["status"] for name in ("Ada", "Ugo")] == ["up", "unconscious"]
        assert (gm.page, gm["Ugo"]["pending"]) == (None, [])


async def test_redoing_a_roll_shows_no_card(path):
    async with console(path, *PARTY, "wound nic 9") as gm:
        await gm.press("u", "U")
        assert gm.page is None


@pytest.mark.parametrize(("size", "boxed"), [(SMALL, 0), (LARGE, 4), ((200, 50), 4)])
async def test_the_dice_are_drawn_large_where_there_is_room(path, size, boxed):
    async with console(path, *FIGHT, size=size) as gm:
        gm.dice(1, 4, *(6, 3, 1, 1, 6, 2, 4))
        await gm.press(":", *SPELL, "enter")
        assert (gm.text.count("┏"), "Goblin 2" in row_with(gm, "Goblin 2")) == (boxed, True)


async def test_whoever_cannot_rise_is_not_asked_and_the_row_says_why(path):
    async with console(path, *BAND, "effect ada paralysed") as gm:
        await gm.press("-", *"22", "enter")
        assert gm.page is None
        await gm.press("enter")
        assert "paralysed: not now" in row_with(gm, "Rise")
        assert ("Stay down" in gm.text, "▸" in row_with(gm, "Rise")) == (False, False)


async def test_a_click_on_a_later_question_answers_that_one(path):
    async with console(path, *BAND) as gm:
        await gm.press(":", *"damage party 20", "enter")
        await gm.click("Ugo is down: stay or rise?", -1)
        await gm.choose("Stay down")
        assert (gm["Ada"]["pending"], gm["Ugo"]["pending"]) == (["down"], [])
        assert gm.page.questions == ["Ada is down: stay or rise?"]


async def test_ctrl_c_quits_while_a_card_shows(path):
    async with console(path, *FIGHT) as gm:
        await gm.press(":")
        await gm.enter("save mor death")
        assert gm.page.fleeting
        await gm.press("ctrl+c")
        assert gm.app.return_code == 0
