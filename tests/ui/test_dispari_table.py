"""An evening with no classic sheet."""

import pytest

from tests.ui.driver import console
from tests.ui.keys import labels, last_lines, listed, row_with

TABLE = (
    "pc Livia dispari=3/3/2/4",
    "profession livia soldier 2",
    "pc Orso dispari=4/2/1/2",
    "profession orso smith 3",
    "foe Bandit dispari=2/2/1/1",
    "dispari bandit pf_max=8",
)


async def test_an_attack_is_two_steps_with_its_odds_and_the_next_is_three_keys(path):
    async with console(path, *TABLE) as gm:
        await gm.press("a")
        await gm.choose("Bandit")
        await gm.go_to_field("Profession")
        await gm.press("right")
        assert "5 DD against 2 DD" in row_with(gm, "succeeds 77%, and ties 16%")
        assert "count the odd faces" in gm.text
        gm.dice(1, 3, 5, 2, 4, 1, 2)
        await gm.fill("Damage", "3")
        await gm.press("enter")
        assert row_with(gm, "[3]") == "Livia [1][3][5] 2 4 = 3"
        assert row_with(gm, "loses") == "Bandit [1] 2 = 1 loses wounds 0 → 3"
        first = last_lines(gm)
        await gm.press("a", "enter", "enter")
        assert (last_lines(gm), len(gm.open_campaign.campaign.steps)) == (first, len(TABLE) + 2)


async def test_a_test_offers_only_the_testers_own_professions(path):
    async with console(path, *TABLE) as gm:
        await gm.select("Orso")
        await gm.press("k")
        await gm.choose("A difficulty")
        assert gm.page.fields["profession"].names == ["none", "smith +3"]
        assert "4 DD" in row_with(gm, "succeeds 69%")
        await gm.press("escape", "escape")
        await gm.palette("a dispari test")
        assert gm.page.fields["profession"].names == ["smith"]


async def test_a_foe_with_no_sheet_is_asked_its_resistance_once(path):
    async with console(path, *TABLE[:2], "foe Wolf") as gm:
        gm.dice(1, 1, 1, 2, 2, 2)
        await gm.press("a")
        await gm.choose("Wolf")
        await gm.fill("Their rating, if missing", "3")
        await gm.fill("Damage", "2d1")
        await gm.press("enter")
        assert (gm["Wolf"]["des"], gm["Wolf"]["pf"]) == (3, 2)


@pytest.mark.parametrize(
    ("answer", "status"), [("Dies", "dead"), ("Falls unconscious", "unconscious"), ("Carries on", "up")]
)
async def test_a_track_at_its_limit_asks_what_happens(path, answer, status):
    async with console(path, *TABLE) as gm:
        await gm.select("Bandit")
        await gm.press("-", "9", "enter")
        assert gm.page.questions == ["Bandit, wounds 9 PF (limit 8): what happens?"]
        await gm.press("enter")
        await gm.choose(answer)
        assert (gm["Bandit"]["status"], gm["Bandit"]["pending"]) == (status, [])


async def test_a_limit_left_open_is_first_in_the_rows_menu(path):
    async with console(path, *TABLE, "damage bandit 8") as gm:
        await gm.select("Bandit")
        await gm.press("enter", "enter")
        await gm.choose("Dies")
        assert gm["Bandit"]["status"] == "dead"


async def test_anyone_is_made_unconscious_or_dead_and_brought_back_from_their_row(path):
    async with console(path, *TABLE) as gm:
        for label, status in (
            ("Make unconscious", "unconscious"),
            ("Bring round", "up"),
            ("Make dead", "dead"),
            ("Bring back to life", "up"),
        ):
            await gm.press("enter")
            await gm.choose(label)
            assert gm["Livia"]["status"] == status


async def test_damage_says_what_each_track_is_and_no_classic_word_is_offered(path):
    async with console(path, *TABLE) as gm:
        await gm.press("-")
        assert listed(gm) == ["PF · wounds to the body", "PP · madness", "PS · stun and fatigue"]
        await gm.press("escape", "+")
        assert "Cure" not in gm.text
        await gm.press("escape", "enter")
        assert labels(gm)["k"] == "Dispari test…"
        await gm.choose("Edit the sheet…")
        assert not {"class", "hp", "armour"} & gm.page.fields.keys()


async def test_a_foe_made_from_a_bare_name_can_attack(path):
    async with console(path, *TABLE[:2], "foe Wolf") as gm:
        gm.dice(1, 1, 2, 2, 2)
        await gm.select("Wolf")
        await gm.press("a")
        await gm.choose("Livia")
        await gm.fill("Damage", "4")
        await gm.press("enter")
        assert (gm["Wolf"]["cor"], gm["Livia"]["pf"]) == (2, 4)


async def test_a_rest_starts_on_the_first_wait_that_heals_someone(path):
    async with console(path, *TABLE, "damage livia 4", "damage orso 1 pp") as gm:
        await gm.press("r")
        assert row_with(gm, "▸ ").startswith("▸ 1 day") and "a stage of healing: Orso PP" in row_with(gm, "▸ ")
        gm.dice(1, 1, 1, 1)
        await gm.choose("4 days")
        assert (gm["Livia"]["pf"], gm["Orso"]["pp"]) == (1, 0)


async def test_a_foe_with_no_limit_can_be_felled_from_the_card_of_the_blow(path):
    async with console(path, *TABLE[:2], "foe Wolf dispari=2/1/1/1") as gm:
        gm.dice(1, 1, 1, 2)
        await gm.press("a")
        await gm.choose("Wolf")
        await gm.fill("Damage", "9")
        await gm.press("enter", "enter")
        await gm.choose("Dies")
        assert gm["Wolf"]["status"] == "dead"
