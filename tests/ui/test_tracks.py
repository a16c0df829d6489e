"""Dispari's tracks count harm, and look like it on every screen and in every export."""

import re

import pytest

from gm_console.public import projection
from gm_console.text import roster_text
from gm_console.text.language import set_language
from gm_console.ui import gauges
from gm_console.ui.players.players_layout import picture
from tests.table import SCORES, Table, run_cli
from tests.ui.driver import LARGE, SMALL, console, open_with

TABLE = (
    "pc Morgana dispari=2/3/3/5 magic=druid:4", "pc Silvano dispari=3/3/3/3", "pc Ilaria dispari=3/3/3/3",
    "dispari Silvano pf_max=9 pp_max=9", "dispari Ilaria pf_max=9 ps_max=9", "damage Morgana 5", "damage Silvano 2",
    "damage Silvano 4 pp", "damage Ilaria 9 ps", "endure Ilaria",
)  # fmt: skip
WRONG_WAY = re.compile(r"\d ?/ ?9\b|\bP[FPS] 0\b|\b0 P[FPS]\b")
RITUAL = 'cast Morgana "grave breath" level=3 time=1t'


def players(table, size=LARGE):
    return "\n".join(row.text for row in picture(projection.view(table.campaign), None, *size))


@pytest.mark.parametrize(
    ("harm", "limit", "width", "drawn"),
    [
        (2, 9, 12, "▮▮·······"),
        (1, None, 12, "▮"),
        (6, None, 12, "▮▮▮▮▮▮"),
        (6, None, 3, "▮▮…"),
        (1, 100, 5, "▮····"),
        (99, 100, 5, "▮▮▮▮·"),
        (100, 100, 5, "▮▮▮▮▮"),
        (4, 3, 5, "▮▮▮▮"),
        (4, 3, 0, ""),
    ],
)
def test_a_bar_grows_with_the_harm(harm, limit, width, drawn):
    assert "".join(span.text for span in gauges.track_bar(harm, limit, width)) == drawn


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_the_party_pane_has_a_cell_for_each_point_under_the_tracks_meanings(path, size):
    async with console(path, *TABLE[:-2], size=size) as gm:
        assert re.search(r"Wounds PF +Madness PP +Stun PS", gm.text)
        assert re.search(r"Morgana +▮▮▮▮▮ 5 +– +–", gm.text)
        assert re.search(r"Silvano +▮▮······· 2 +▮▮▮▮····· 4 +–", gm.text)


@pytest.mark.parametrize(("language", "size"), [("it", SMALL), ("en", LARGE)])
async def test_no_screen_writes_a_track_as_what_is_left(path, language, size):
    set_language(language)
    async with console(path, *TABLE, "foe Bandit dispari=2/2/2/2 pf_limit=9", "damage Bandit 3", size=size) as gm:
        await gm.select("Silvano")
        for key in ("i", "-", "+", "a", "k", "enter", "?"):
            await gm.press(key)
            assert not WRONG_WAY.search(gm.text), gm.text
            await gm.press("escape")
        await gm.press("-", "7", "enter")
        assert gm.page and not WRONG_WAY.search(gm.text), gm.text


@pytest.mark.parametrize("language", ["en", "it"])
def test_neither_do_show_and_the_players_screen(language):
    set_language(language)
    table = Table(*TABLE, "pc Tom dispari=1/1/1/1 role=ally", "dispari Tom pf_max=9", "damage Tom 2")
    for text in (roster_text.overview(table.state), players(table), players(table, SMALL), players(table, (80, 12))):
        assert not WRONG_WAY.search(text), text


@pytest.mark.parametrize("what", ["party.csv", "party.md", "party.html", "journal.md", "journal.html", "recap.md"])
def test_neither_does_an_export(path, what):
    open_with(path, *TABLE).close()
    file = path.with_name(what)
    assert run_cli("export", str(path), file.stem, "-o", file).returncode == 0
    text = file.read_text(encoding="utf-8")
    assert "Silvano" in text and not WRONG_WAY.search(text)


def test_a_large_figure_of_harm_says_what_it_counts():
    screen = players(Table(*TABLE))
    assert all(words in screen for words in ("WOUNDS TAKEN", "OF MADNESS", "OF STUN"))


@pytest.mark.parametrize(("language", "word"), [("en", "rest"), ("it", "riposo")])
async def test_the_time_to_heal_says_that_it_is_rest_however_narrow_the_pane(path, language, word):
    set_language(language)
    async with console(path, *TABLE, size=SMALL) as gm:
        assert sorted(re.findall(rf"Silvano +(?:\w+ )?(P[FP]) +{word} \d", gm.text)) == ["PF", "PP"]


@pytest.mark.parametrize(("lines", "said"), [(TABLE, True), (TABLE[:3], False)], ids=["hurt", "unhurt"])
async def test_waiting_says_that_it_is_not_rest_if_someone_needs_that(path, lines, said):
    async with console(path, *lines) as gm:
        await gm.press("w")
        assert ("r rests and heals" in gm.text) == said


@pytest.mark.parametrize("key", ["+", "-"])
@pytest.mark.parametrize(
    ("who", "harms"),
    [
        ("Silvano", ["wounds 2 PF (limit 9)", "madness 4 PP (limit 9)", "no stun"]),
        ("Ilaria", ["no wounds (limit 9)", "no madness", "stun 9 PS (limit 9)"]),
    ],
)
async def test_the_dialogs_for_healing_and_damage_show_every_track_with_its_limit(path, key, who, harms):
    async with console(path, *TABLE) as gm:
        await gm.select(who)
        await gm.press(key)
        assert all(harm in gm.text for harm in harms), gm.text


async def test_the_wizard_gives_the_chance_that_madness_reaches_the_casters_limit(path):
    async with console(path, *TABLE, "dispari Morgana pp_max=6", "damage Morgana 2 pp", size=SMALL) as gm:
        await gm.select("Morgana")
        await gm.press("c", *"fog", "enter", "enter", "3")
        assert ("3/3" in gm.page.title, "reach the limit" in gm.text) == (True, False)
        await gm.press("backspace", "4", "end")
        assert "! 100% to reach the limit. Now: madness 2 PP (limit 6)" in gm.text
        await gm.press("left", "left")
        assert "! 25% to reach the limit" in gm.text


async def test_a_ritual_says_that_it_is_one(path):
    assert "ritual: grave breath" in players(Table(*TABLE, RITUAL))
    async with console(path, *TABLE, RITUAL, size=LARGE) as gm:
        assert "ritual: grave breath" in gm.text


@pytest.mark.parametrize(("size", "shown"), [(SMALL, "owed 140"), (LARGE, "owed 140 gp")])
@pytest.mark.parametrize("fight", [False, True])
async def test_what_an_ally_is_owed_shows_outside_a_fight(path, size, shown, fight):
    lines = [f"pc Brunilde class=fighter hp=10 {SCORES}", "ally Tom hp=4", "set Tom wage=2 owed=140"]
    async with console(path, *lines, *(["foe Goblin"] if fight else []), size=size) as gm:
        assert (shown in gm.text) != fight
