"""What the panes show during a fight, and what they stop showing after it."""

import pytest

from gm_console.text.language import set_language
from gm_console.text.quantities import roughly
from tests.table import SCORES, Table
from tests.ui.driver import LARGE, SMALL, console
from tests.ui.test_panes import row_of, words

PARTY = (
    f"pc Brunilde class=fighter hp=24 {SCORES} armour=chain",
    f"pc Odo class=thief hp=12 {SCORES}",
    f"pc Mab class=magic-user hp=6 {SCORES}",
)
FIGHT = (*PARTY, "foe Goblin count=3 hd=1 hp=6 ac=6 morale=7")
TWO_DYING = (*FIGHT, "damage odo 13", "rise odo = 18 4 5", "damage brunilde 25", "bleed brunilde")
CROWD = (*PARTY, "foe Hobgoblin count=30 hd=1 hp=6 ac=6")


async def test_a_dying_row_says_whether_they_can_act_and_keeps_its_armour_class(path):
    set_language("it")
    async with console(path, *TWO_DYING) as gm:
        assert words(gm, "party")[:2] == [
            "▸!1 Brunilde † 10r -1/24 CA 5 ✗ a terra",
            "!2 Odo ●●●●●○ -1/12 CA 9 in piedi",
        ]


async def test_ticks_last_a_round_and_ranks_show_only_in_a_fight(path):
    async with console(path, *PARTY) as gm:
        assert "back" not in row_of(gm, "party", "Mab").text
        await gm.enter(":foe Orc hd=1 hp=6")
        await gm.enter(":attack odo orc 1d6 = 2")
        assert "back" in row_of(gm, "party", "Mab").text
        assert "a Orc" in row_of(gm, "party", "Orc").text
        assert [row.split()[1] for row in words(gm, "party") if "✓" in row] == ["Odo"]
        await gm.press("n")
        assert "✓" not in "".join(words(gm, "party"))


async def test_a_crowd_folds_and_the_party_keeps_its_bars(path):
    async with console(path, *CROWD) as gm:
        assert "━━━━━" in row_of(gm, "party", "Brunilde").text
        assert "Hobgoblin AC 6 a 6" in " ".join(words(gm, "party"))
        assert "#30 6" in gm.text


async def test_a_folded_foe_is_selected_and_marked_by_keys_and_by_clicks(path):
    async with console(path, *CROWD) as gm:
        await gm.mark("Hobgoblin 3")
        assert "▸●c 6" in gm.text
        assert "▸ Hobgoblin 3 6/6" in gm.text
        await gm.click("h 6")
        assert gm.app.session.selected.name == "Hobgoblin 8"
        await gm.press(" ", "-", "2", "enter")
        assert [foe["name"] for foe in gm.saved["creatures"] if foe["hp"] == 4] == ["Hobgoblin 3", "Hobgoblin 8"]


async def test_a_folded_foe_shows_its_state(path):
    async with console(path, *CROWD, 'effect "Hobgoblin 2" asleep') as gm:
        assert "b 6 ✗ asleep" in gm.text


async def test_an_open_choice_follows_its_creatures_countdown(path):
    async with console(path, *TWO_DYING, "effect mab poisoned 20r kills", size=LARGE) as gm:
        text = " ".join(words(gm, "round"))
        order = ["Odo, standing", "Brunilde, unconscious", "? stay or rise?", "Mab, standing"]
        assert sorted(order, key=text.index) == order
        assert gm.text.count("dies in 10 rounds") == 1
        await gm.click("choose")
        await gm.choose("Stay down")
        assert not gm["Brunilde"]["pending"]


async def test_open_choices_do_not_push_the_dying_out_of_sight_under_a_dialog(path):
    async with console(path, *FIGHT, "damage brunilde 25", "damage odo 13", "damage mab 7", "bleed party") as gm:
        await gm.press("p")
        assert sum("†" in row for row in words(gm, "round")) == 3


async def test_the_morale_offer_reads_whole_in_a_small_italian_window(path):
    set_language("it")
    async with console(path, *TWO_DYING, "damage g1,g2 9") as gm:
        assert "? morale: metà sono caduti [k]" in " ".join(words(gm, "round"))


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_the_panes_stay_put_during_a_fight(path, size):
    async with console(path, *FIGHT, size=size) as gm:
        screen = gm.app.screen
        before = screen.party.place, screen.round.place.offset, screen.journal.place.offset
        for line in (":bleed party", ":damage g1 9", ":light odo torch"):
            await gm.enter(line)
            await gm.press("escape", "n")
            assert (screen.party.place, screen.round.place.offset, screen.journal.place.offset) == before


async def test_the_sheet_has_what_the_creature_uses_and_i_has_the_rest(path):
    ghoul = 'foe Ghoul hd=2 attacks="claw 1d3 + paralysis"'
    async with console(path, *PARTY, "give brunilde longsword", ghoul, size=LARGE) as gm:
        assert words(gm, "work")[1:] == ["Weapons longsword 1d8", "Saves death 12 · petrify 14"]
        await gm.select("Odo")
        assert "locks" in gm.text
        await gm.select("Brunilde")
        await gm.press("i")
        assert "Load" in gm.text


async def test_the_sheet_shows_a_load_that_is_near_its_limit(path):
    async with console(path, *PARTY, "gold brunilde 250", size=LARGE) as gm:
        assert any(row.startswith("Load") for row in words(gm, "work"))


async def test_after_a_fight_the_journal_keeps_its_rounds_and_the_clock_drops_its_seconds(path):
    async with console(path, *FIGHT, "round", "round", "damage foes 9", "endfight", size=LARGE) as gm:
        assert "─ round 3 ─ 08:00:20" in words(gm, "journal")
        assert "08:00 " in gm.rows[0]


def test_a_round_has_no_number_while_the_only_foes_are_hidden():
    table = Table(*PARTY, "foe Spy hd=1 hidden=yes", "round")
    assert table.campaign.journal.recent[-1].facts["number"] is None


@pytest.mark.parametrize("leaving", [":dungeon off", ":wait 1d force"])
async def test_the_header_stops_naming_a_room_that_the_party_has_left(path, leaving):
    async with console(path, *PARTY, "describe 3 text=Dust name=Crypt", "dungeon on", "room 3") as gm:
        assert "Crypt" in gm.rows[0]
        await gm.enter(leaving)
        assert "Crypt" not in gm.rows[0]
        assert gm.open_campaign.state.world.progress.room
        await gm.press("escape", "u")
        assert "Crypt" in gm.rows[0]


@pytest.mark.parametrize(
    ("rounds", "said"),
    [(59, "59 rounds"), (60, "1 turn"), (119, "19 minutes"), (179, "2+ turns"), (180, "3 turns"), (1085, "3 hours"),
     (2879, "7h 59min")],
)  # fmt: skip
def test_a_time_left_is_in_a_masters_units(rounds, said):
    assert roughly(rounds) == said
