"""The party, the round, the journal, the header and the sheet, as the master sees them."""

import re
from random import Random

import pytest
from rich.cells import cell_len

from gm_console.campaign.create import demo
from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.rules.agenda import agenda
from gm_console.rules.tables import tables_for
from gm_console.text.language import set_language
from gm_console.ui.app import ConsoleApp
from gm_console.ui.console import journal_pane, party_row
from tests.rules.party import ada
from tests.table import AWKWARD, SCORES
from tests.ui.driver import LARGE, SMALL, console, running

ODO = f"pc Odo class=thief hp=12 {SCORES}"
BRUNA = f"pc Bruna class=cleric level=4 hp=24 {SCORES} armour=chain"
FIGHT = (ODO, BRUNA, "foe Goblin count=2 hd=1 hp=6")
DISPARI = ("pc Ada dispari=3/2/4/5", "pc Bastiano dispari=4/3/2/2", "dispari party pf_max=12 pp_max=10 ps_max=8")
SIZES = [SMALL, (100, 30), LARGE, (200, 50)]


def lines(gm, pane):
    return getattr(gm.app.screen, pane).shown


def words(gm, pane):
    """Its rows, with runs of spaces and of strokes made one."""
    return [re.sub("─+", "─", " ".join(row.text.split())) for row in lines(gm, pane)]


def row_of(gm, pane, text):
    return next(row for row in lines(gm, pane) if text in row.text)


def loud(gm, pane):
    """What is on a red ground."""
    spans = (span for row in lines(gm, pane) for span in row.spans if "alarm" in (span.style, row.background))
    return " ".join("".join(span.text for span in spans).split())


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("language", ["en", "it"])
async def test_only_whoever_dies_next_is_on_a_red_ground(path, size, language):
    set_language(language)
    async with console(path, *FIGHT, "bleed odo", "effect bruna poisoned 7r kills", "bleed g1", size=size) as gm:
        assert re.findall(r"\d+", loud(gm, "round")) == ["7"]
        assert loud(gm, "party").replace(" ", "") in ("●●●●●●●○○○", "●●●●●●●", "†7r")
        assert any(span.style == "alarm" for span in row_of(gm, "party", "Bruna").spans)


async def test_a_countdown_grows_louder_and_ends_in_an_announcement(path):
    async with console(path, *FIGHT, "effect odo poisoned 4r kills", size=LARGE) as gm:
        assert (loud(gm, "party"), loud(gm, "round")) == ("●●●●○○○○○○", "dies in 4 rounds")
        assert "dies in" not in "".join(words(gm, "work"))
        await gm.press("n")
        assert loud(gm, "round") == "DIES IN 3 ROUNDS"
        await gm.press("n", "n")
        for pane, text in (("party", "Odo"), ("round", "DIES NEXT ROUND")):
            assert row_of(gm, pane, text).background == "alarm"
        await gm.press("n")
        assert words(gm, "round")[:2] == ["† Odo IS DEAD", "poison [Enter] actions"]
        assert lines(gm, "round")[0].background == "grave"
        await gm.select("Bruna")
        await gm.press("-", "1", "enter")
        assert "Odo IS DEAD" in gm.text
        await gm.press("n")
        assert "IS DEAD" not in gm.text
        assert "† dead · poison" in row_of(gm, "party", "Odo").text


async def test_a_death_in_a_long_skip_is_announced_and_a_foes_is_not(path):
    async with console(path, *FIGHT, "ally Mule hd=1 hp=2", "bleed mule,g1", "turn force") as gm:
        assert [row for row in words(gm, "round") if "DEAD" in row] == ["† Mule IS DEAD"]


async def test_one_who_is_on_their_feet_but_dying_reads_as_dying(path):
    async with console(path, *FIGHT, "damage odo 13", "rise odo = 18 4 3") as gm:
        assert "standing" in row_of(gm, "party", "Odo").text
        assert "●●●○" in row_of(gm, "party", "Odo").text


async def test_now_is_apart_from_later_and_each_matter_has_its_keys(path):
    start = (*FIGHT, "light odo torch", "bleed bruna", "damage odo 12")
    async with console(path, *start, size=(140, 24)) as gm:
        assert [text for row in words(gm, "round") if (text := row.lstrip("█▀▄ "))] == [
            "Bruna, standing",
            "dies in 35 rounds",
            "bleeding [2][s] staunch",
            "? Odo: stay or rise? [Enter] choose",
            "─ later ─",
            "Odo torch 6 turns",
        ]
        await gm.press("-")
        assert "staunch" not in "".join(words(gm, "round"))
        await gm.press("escape")
        # The hint above says that 2 and then s staunches Bruna.
        await gm.press("2", "s")
        assert gm["Bruna"]["dies_in"] is None
        assert words(gm, "round")[0] == "? Odo: stay or rise? [1][Enter] choose"


async def test_enter_is_suggested_alone_only_where_it_would_answer_that_matter(path):
    async with console(path, *FIGHT, "damage odo 12", size=LARGE) as gm:
        assert words(gm, "round")[0].endswith(" [Enter] choose")
        await gm.go_to_pane("journal")
        assert words(gm, "round")[0].endswith(" [1][Enter] choose")


async def test_a_secret_timer_says_so_in_a_word(path):
    async with console(path, *FIGHT, "effect odo curse 2d secret", size=LARGE) as gm:
        assert words(gm, "round") == ["Odo curse (secret) 2 days"]


async def test_bleeding_shows_on_a_row_that_has_no_hit_points(path):
    async with console(path, *DISPARI, "bleed ada", size=LARGE) as gm:
        assert "bleeding" in row_of(gm, "party", "Ada").text


async def test_a_click_on_a_matters_key_acts_on_its_creature_whoever_is_marked(path):
    async with console(path, *FIGHT, "bleed party", size=LARGE) as gm:
        await gm.press(" ")
        assert "[2][s]" not in gm.text
        await gm.click("staunch", 1)
        assert (gm["Odo"]["dies_in"], gm["Bruna"]["dies_in"]) == (23, None)


async def test_every_dying_character_stays_in_sight_over_a_tall_dialog(path):
    names = ("Ada", "Bea", "Cleo", "Dina", "Elsa", "Flo", "Gina")
    async with console(path, *(f"pc {name} class=thief hp=5 {SCORES}" for name in names), "bleed party") as gm:
        await gm.press("p")
        assert [row.split()[0] for row in words(gm, "round")] == list(names)


@pytest.mark.parametrize("size", SIZES)
async def test_dispari_tracks_have_bars_that_line_up(path, size):
    async with console(path, *DISPARI, "damage bastiano 6", size=size) as gm:
        head, *rows = (row.text for row in lines(gm, "party"))
        for row in rows:
            starts = [title.start() for title in re.finditer("Wounds|Madness|Stun", head)]
            assert [bar.start() for bar in re.finditer("[▮·]+|–", row)] == starts
        assert "▮" not in rows[0]
        assert "▮" in rows[1]
        assert not re.search(r"\b0/", gm.text)
        assert "AC" not in gm.text


async def test_a_narrow_pane_still_gives_a_marked_tracks_limit(path):
    async with console(path, *DISPARI, "pc Ugo dispari=1/1/1/1", "damage ada,ugo 5") as gm:
        assert re.search("Ada +▮{5}·{7} 5 ", row_of(gm, "party", "Ada").text)
        assert re.search("Ugo +▮{5} 5 ", row_of(gm, "party", "Ugo").text)


async def test_a_track_at_its_limit_is_an_open_matter_until_it_is_ruled_on(path):
    async with console(path, *DISPARI, "damage bastiano 12", size=LARGE) as gm:
        assert words(gm, "round")[0] == "? Bastiano: at the PF limit [2][Enter] choose"
        await gm.enter(":endure bastiano")
        assert "at the PF limit" not in "".join(words(gm, "round"))


async def test_bars_grow_with_the_window_and_100_by_30_has_the_sheet(path):
    lengths = []
    for size in SIZES:
        async with console(path.with_name(f"{size[0]}.json"), *FIGHT, size=size) as gm:
            lengths.append(row_of(gm, "party", "Odo").text.count("━"))
            assert ("Saves" in gm.text) == (size != SMALL)
    assert lengths == sorted(lengths)
    assert 5 <= lengths[0] < lengths[2] < lengths[3]


async def test_allies_come_under_the_characters_and_hidden_foes_last(path):
    async with console(path, "foe Spy hd=1 hidden=yes", "foe Orc", "ally Mule", ODO, size=LARGE) as gm:
        rows = words(gm, "party")
        assert [re.search("[A-Z][a-z]+", row)[0] for row in rows] == [
            "Odo", "Allies", "Mule", "Foes", "Orc", "Hidden", "Spy",
        ]  # fmt: skip
        assert rows[-1].endswith("hidden")


async def test_a_crowd_of_hidden_foes_is_one_row_until_it_is_unfolded(path):
    async with console(path, *FIGHT, "foe Skeleton count=17 hidden=yes", size=LARGE) as gm:
        assert words(gm, "party")[-1] == "─ Hidden foes · 17 ─ z show"
        await gm.press("z")
        assert "Skeleton 1 " in "".join(words(gm, "party"))


async def test_the_cursor_does_not_pass_from_a_slain_foe_to_a_hidden_one(path):
    async with console(path, ODO, "foe Orc hp=3", "foe Spy hp=3 hidden=yes") as gm:
        await gm.select("Orc")
        await gm.press("-", "9", "enter")
        assert gm.app.session.selected.name != "Spy"


async def test_states_show_on_the_row_and_a_petrified_timer_waits(path):
    start = (*FIGHT, "effect odo paralysed 2t", "effect g1 fleeing", "effect bruna haste 5r", "effect bruna petrified")
    async with console(path, *start, size=LARGE) as gm:
        for name, state in (("Odo", "paralysed"), ("Goblin 1", "fleeing"), ("Bruna", "petrified")):
            assert state in row_of(gm, "party", name).text
        assert "Bruna haste 5 rounds, paused" in words(gm, "round")


async def test_only_the_rows_in_sight_of_200_foes_are_worded(path, monkeypatch):
    async with console(path, ODO, "foe Kobold count=200") as gm:
        worded, cells = [], party_row.Columns.cells
        monkeypatch.setattr(party_row.Columns, "cells", lambda *args, **keys: worded.append(1) or cells(*args, **keys))
        await gm.select("Kobold 1")
        await gm.press("end")
        assert "Odo" in words(gm, "party")[0]
        assert "▸ #200" in words(gm, "party")[-1]
        assert len(worded) < 100


async def test_the_header_counts_rounds_from_when_a_foe_is_seen(path):
    async with console(path, ODO, "foe Spy hd=1 hidden=yes", "round 3") as gm:
        assert "round" not in gm.rows[0]
        await gm.enter(":set spy hidden=no")
        assert "round 1" in gm.rows[0]
        await gm.press("n")
        assert "round 2" in gm.rows[0]


async def test_the_header_says_when_the_dungeon_is_dark(path):
    async with console(path, ODO) as gm:
        assert "no light" not in gm.rows[0]
        await gm.enter(":dungeon on")
        assert "no light" in gm.rows[0]
        await gm.enter(":light odo torch")
        assert "no light" not in gm.rows[0]


async def test_the_haul_is_in_sight_until_it_is_divided(path):
    async with console(path, ODO, BRUNA, "loot 301 gp") as gm:
        assert words(gm, "party")[2] == "◆ Haul: 301 gp L divide"
        await gm.enter(":divide")
        assert len(words(gm, "party")) == 2


async def test_the_journal_divides_rounds_and_keeps_an_action_together(path):
    async with console(
        path, *FIGHT, "bleed bruna", "round", "attack odo g1 1d6 = 20 6", "note On", size=(200, 50)
    ) as gm:
        assert words(gm, "journal")[-6:] == [
            "─ round 2 ─ 08:00:10",
            "Bruna loses 1 hp (23/24)",
            "Odo attacks Goblin 1: 20, needs 10: hit [1d20: 20; 1d6: 6]",
            "│ Goblin 1 takes 6 damage (0/6)",
            "│ † Goblin 1 dies of injuries",
            "Note: On",
        ]


@pytest.mark.parametrize(
    ("language", "told"),
    [
        ("en", ["Odo: COR → 6", "Goblin 1: in plain sight", "Odo: Armour → leather, wears a helmet"]),
        ("it", ["Odo: COR → 6", "Goblin 1: in piena vista", "Odo: Armatura → cuoio, porta l'elmo"]),
    ],
)
async def test_a_correction_is_told_in_words(path, language, told):
    set_language(language)
    start = (*FIGHT, "dispari odo cor=6", "imposta g1 nascosto=no", "set odo armatura=leather helmet=yes")
    async with console(path, *start, size=(200, 50)) as gm:
        assert words(gm, "journal")[-3:] == told


async def test_a_long_journal_is_worded_only_where_it_is_read(path, monkeypatch):
    worded, entry_lines = [], journal_pane._entry_lines
    monkeypatch.setattr(journal_pane, "_entry_lines", lambda *args: worded.append(1) or entry_lines(*args))
    async with console(path, ODO, *(f'note "line {n}."' for n in range(400))) as gm:
        assert len(worded) < 60
        await gm.wheel("line 399.", -20)
        assert "line 399." not in gm.text
        await gm.press("n")
        assert "line 399." in gm.text
        await gm.go_to_pane("journal")
        await gm.press("home")
        assert "Odo joins the party" in row_of(gm, "journal", "joins").text
        await gm.press(*["down"] * 60)
        assert row_of(gm, "journal", "line 59.").background == "cursor"


async def test_a_healed_wound_is_not_listed_as_open(path):
    async with console(path, ODO, "wound odo 4 = 5", size=(200, 60)) as gm:
        assert any(row.startswith("Wounds Limb severed") for row in words(gm, "work"))
        await gm.press("s", "i")
        assert any(row.startswith("Healed Limb severed") for row in words(gm, "work"))
        assert not any(row.startswith("Wounds") for row in words(gm, "work"))


async def test_a_foes_sheet_opens_with_its_routine_specials_and_notes(path):
    foe = 'foe Horror hd=4 hp=20 attacks="2 claw 1d3 + paralysis, bite 1d6" regenerate=3 notes="fears bells"'
    async with console(path, foe, size=(100, 30)) as gm:
        assert words(gm, "work")[1:4] == [
            "Attacks 2 claws 1d3 + paralysis, bite 1d6",
            "Specials regenerates 3 a round",
            "Notes fears bells",
        ]


async def test_the_sheet_has_the_numbers_to_hit_the_spells_and_the_bank(path):
    start = (BRUNA, 'prepare bruna "bless, light, cure light wounds"', "spell bruna light", "set bruna banked=900")
    async with console(path, *start, size=(200, 60)) as gm:
        await gm.press("i")
        rows = words(gm, "work")
        at = next(y for y, row in enumerate(rows) if row.startswith("To hit"))
        assert rows[at].startswith("To hit AC 9 8 7 6")
        assert rows[at + 1].startswith("d20 9 10 11 12")
        assert "Bank 900 gp" in rows
        assert any("Cure Light Wounds · spent: Light" in row and "●○" in row for row in rows)
        assert "spells 2/3" in words(gm, "party")[0]


async def test_a_table_that_uses_none_of_it_sees_none_of_it(path):
    async with console(path, BRUNA, size=(200, 60)) as gm:
        shown = "\n".join(row for pane in ("header", "party", "round", "work") for row in words(gm, pane))
        for word in ("Allies", "Haul", "Spells", "Bank", "Share", "Hidden", "light", "later", "PP"):
            assert word not in shown


@pytest.mark.parametrize("size", [(30, 10), (60, 18), SMALL, (80, 50), LARGE])
async def test_long_and_wide_names_stay_inside_their_panes(path, size):
    names = (AWKWARD, "勇者" * 12, "Bartholomew the Unready of the Western Marches")
    start = (*(f'pc "{name}" class=thief hp=3 {SCORES}' for name in names), *DISPARI, "bleed nic,bar", "round 13 force")
    async with console(path, *start, size=size) as gm:
        for pane in (gm.app.screen.header, gm.app.screen.party, gm.app.screen.round, gm.app.screen.journal):
            assert all(cell_len(row.text.rstrip()) <= pane.room.width for row in pane.shown if pane.display), pane


async def test_in_a_narrow_header_the_room_comes_before_the_campaigns_name(path):
    set_language("it")
    async with running(ConsoleApp(OpenCampaign.create(path, demo("it"), Random(1)))) as gm:
        assert re.fullmatch(r" Giorno 3 · [\d:]+ · round 4 · 3\. Sala del capitolo {3,}\S.*", gm.rows[0])


def test_whoever_could_not_rise_is_asked_once_they_can():
    table = ada("effect ada paralysed 2", "damage ada 21")

    def asked():
        return "down" in [entry.kind for entry in agenda(table.state, tables_for())]

    assert (asked(), table["Ada"]["pending"]) == (False, ["down"])
    table.do("round 2")
    assert asked()


async def test_an_old_count_in_the_journal_is_no_longer_red(path):
    async with console(path, "pc Ada class=fighter hp=20", "bleed ada", size=(200, 50)) as gm:

        def inks():
            return {span.style for span in row_of(gm, "journal", "is bleeding").spans}

        assert "danger" in inks()
        await gm.press("n")
        assert "danger" not in inks()
