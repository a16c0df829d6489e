"""The players' screen."""

from random import Random

import pytest

from gm_console.campaign.players_feed import PlayersFeed
from gm_console.model.refusal import Refusal
from gm_console.public import projection
from gm_console.public.view import Split
from gm_console.text.phrases import phrase_text
from gm_console.ui.players.players_app import PlayersApp
from gm_console.ui.players.players_layout import picture
from gm_console.ui.toolkit import figures
from gm_console.ui.toolkit.lines import width_of
from tests.storage.support import play
from tests.table import AWKWARD, SCORES, Table
from tests.ui.driver import FIGHT, LARGE, SMALL, console, open_with, running

SECRETS = (
    'note "the duke lies" secret', "roll 2d6 secret", "check party wis secret", "listen mor secret", "alarm ambush 3t",
    "foe Goblin hp=5 hidden=yes", "foe Shade hd=3 hidden=yes", "damage shade 1", "bleed shade", "set g1 ac=2",
    "dungeon on", "effect mor curse secret", "reaction", "search nic traps secret", "option glancing=one",
    "effect mor hex to_ac=-3 secret", "effect mor poisoned 2r kills secret", "effect nic rot damage=3 secret",
    "set mor notes=changeling", "effect g1 charmed",
)  # fmt: skip
ODDS = Split("Morgana", "fog", 7, 2, 0.47, 2.0)


def drawn(table, size=LARGE, split=None):
    return "\n".join(row.text for row in picture(projection.view(table.campaign), split, *size))


def is_large(text, screen):
    rows = screen.splitlines()
    for scale in range(1, 8):
        figure = figures.large(text, scale)
        if any(all(part in row for part, row in zip(figure, rows[y:], strict=False)) for y in range(len(rows) - 2)):
            return True
    return False


async def until(screen, shown):
    for _ in range(500):
        if shown(screen.text):
            return
        await screen.pilot.pause(0.01)
    pytest.fail(screen.text)


async def test_it_follows_the_file_and_shows_no_foes_numbers(path):
    with open_with(path, *FIGHT) as open_campaign:
        async with running(PlayersApp(PlayersFeed(path)), LARGE) as screen:
            for line in ("damage nic 5", "bleed nic", "damage g1 2", "foe Shade hp=9 hidden=yes"):
                play(open_campaign, line)
            play(open_campaign, "attack shade mor = 20 3")
            await until(screen, lambda text: "6/9" in text)
            for shown in (AWKWARD, "7/12", "dies in 18 rounds", "Goblin 1 takes 2 damage", "Morgana takes 3 damage"):
                assert shown in screen.text
            for hidden in ("Shade", "4/6", "AC 6", "1d6"):
                assert hidden not in screen.text


async def test_a_file_that_stops_loading_leaves_the_last_view_up_and_is_tried_again(path):
    with open_with(path, *FIGHT) as open_campaign:
        async with running(PlayersApp(PlayersFeed(path))) as screen:
            before = screen.text
            play(open_campaign, "damage nic 5")
            whole = path.read_bytes()
            path.write_text("{")
            screen.app.players_screen.follow()
            await screen.pilot.pause()
            assert screen.text == before
            path.write_bytes(whole)
            await until(screen, lambda text: "7/12" in text)


async def test_it_follows_a_campaign_saved_under_another_name(path):
    with open_with(path, *FIGHT) as open_campaign:
        async with running(PlayersApp(PlayersFeed(path))) as screen:
            open_campaign.save_as(path.with_name("other.json"))
            play(open_campaign, "damage nic 5")
            await until(screen, lambda text: "7/12" in text)


async def test_the_odds_of_a_split_come_and_go(path):
    with open_with(path, *FIGHT) as open_campaign:
        async with running(PlayersApp(PlayersFeed(path))) as screen:
            before = screen.text
            open_campaign.file.live_status.post(ODDS)
            await until(screen, lambda text: "Morgana · fog" in text)
            assert is_large("47%", screen.text)
            assert "◆ ◆ ◆ ◆ ◆ ◆ ◆  7 dice" in screen.text
            open_campaign.file.live_status.post(None)
            await until(screen, lambda text: text == before)


def test_a_file_that_cannot_be_read_names_no_foe(path):
    with open_with(path, "foe Shade hp=9 hidden=yes"):
        pass
    path.write_text(path.read_text("utf-8").replace('"hp":9', '"hp":99'), "utf-8")
    with pytest.raises(Refusal) as refusal:
        PlayersFeed(path)
    assert phrase_text(refusal.value) == f"{path} cannot be read. Open it in the console to see why."


@pytest.mark.parametrize(("seed", "size"), [(1, SMALL), (2, LARGE), (3, (160, 45))])
def test_secret_commands_and_undoing_them_change_nothing_on_it(seed, size):
    random, table = Random(seed), Table(*FIGHT, "bleed nic", "round", "foe Shade hp=500 hidden=yes")
    before, floor = picture(projection.view(table.campaign), None, *size), len(table.campaign.steps)
    for _ in range(60):
        undo = len(table.campaign.steps) > floor and random.random() < 0.35
        table.do(line := "undo" if undo else random.choice(SECRETS))
        assert picture(projection.view(table.campaign), None, *size) == before, line
    table.do("note in the open")
    assert picture(projection.view(table.campaign), None, *size) != before


def test_the_large_digits_are_the_digits():
    assert figures.large("0123456789", 1) == (
        "▄▄▄  ▄  ▄▄▄ ▄▄▄ ▄ ▄ ▄▄▄ ▄▄▄ ▄▄▄ ▄▄▄ ▄▄▄",
        "█ █ ▀█  ▄▄█ ▄▄█ █▄█ █▄▄ █▄▄  ▄█ █▄█ █▄█",
        "█▄█ ▄█▄ █▄▄ ▄▄█   █ ▄▄█ █▄█  █  █▄█ ▄▄█",
    )


def test_hit_points_and_the_last_roll_are_large():
    table = Table(*FIGHT, "save nic death = 17")
    assert is_large("12", drawn(table, SMALL))
    assert is_large("17", drawn(table, SMALL))
    table.do("turn")
    assert not is_large("17", drawn(table, SMALL))


def test_the_last_roll_goes_when_new_foes_come():
    table = Table(*FIGHT, "save nic death = 17", "foe Orc hp=3")
    assert not is_large("17", drawn(table, SMALL))


def test_a_dead_ally_stays_for_a_turn():
    table = Table(*FIGHT, "ally Mule hp=2", "damage mule 2")
    assert "Mule  dead" in drawn(table)
    table.do("turn")
    assert "Mule  dead" not in drawn(table)


def test_whoever_dies_first_is_the_only_card_on_a_red_ground():
    table = Table(*FIGHT, "bleed nic", "effect mor poisoned 2r kills")
    rows = picture(projection.view(table.campaign), None, *SMALL)
    loud = {span.text.strip() for row in rows for span in row.spans if span.style == "alarm"}
    assert {"●●○○○○○○○○", "ROUNDS TO LIVE"} <= loud
    assert not any("23" in text for text in loud)


def test_foes_look_hurt_without_their_numbers():
    table = Table(*FIGHT, "foe Ogre hd=4 hp=20", "damage ogre 16", "damage g1 9", "effect g2 webbed 3r")
    rows = [" ".join(row.split()) for row in drawn(table).splitlines()]
    for words in ("Ogre ■□□□ barely standing", "Goblin 2 ■■■■ webbed", "Goblin 1 † slain"):
        assert any(words in row for row in rows), words


def test_with_the_foes_health_hidden_only_their_states_and_deaths_show():
    table = Table(*FIGHT, "foe Ogre hd=4 hp=20", "damage ogre 16", "damage g1 9", "effect g2 webbed 3r")
    table.do("option foes_health=hidden")
    screen = " ".join(drawn(table).split())
    assert all(words in screen for words in ("Ogre │", "Goblin 2 webbed", "Goblin 1 † slain"))
    assert "■" not in screen


def test_a_crowd_of_foes_is_counted_in_bands():
    table = Table("foe Kobold count=200 hp=4", "damage kobold7 3", "foe Ogre hp=9")
    rows = " ".join(drawn(table).split())
    for words in ("Kobold ×199 ■■■■ unhurt", "Kobold 7 ■□□□ barely standing", "Ogre ■■■■ unhurt"):
        assert words in rows


def test_names_are_large_too_where_all_of_them_fit():
    table = Table(*FIGHT)
    assert is_large("NICCOLO", drawn(table, (200, 50)))
    assert not is_large("NICCOLO", drawn(table, (60, 24)))


def test_a_dispari_card_shows_its_worst_track():
    table = Table("pc Ada dispari=3/3/3/3", "dispari ada pf_max=12 pp_max=4", "pc Ugo dispari=1/1/1/1")
    table.do("damage ada 5", "damage ada 3 pp")
    assert all(words in drawn(table) for words in ("OF MADNESS", "▮▮▮· 3", "▮▮▮▮▮······· 5"))
    assert is_large("3", drawn(table))
    assert is_large("OK", drawn(table))


@pytest.mark.parametrize("size", [(20, 5), (40, 12), SMALL, (100, 30), LARGE, (200, 50)])
@pytest.mark.parametrize("count", [0, 1, 5, 9, 30])
def test_any_party_fits_any_window(size, count):
    table = Table(*(f"pc 勇者{chr(97 + n % 26)}{'x' * n} class=fighter hp=120 {SCORES}" for n in range(count)))
    table.do("ally Mule", "foe Rat count=60 hp=1", "roll 100d100")
    for split in (None, ODDS):
        rows = picture(projection.view(table.campaign), split, *size)
        assert len(rows) <= size[1]
        assert max(width_of(row.spans) for row in rows) <= size[0]


async def test_the_wizard_publishes_the_odds_of_the_party_and_never_of_a_foe(path):
    witch = "foe Witch hd=3 dispari=2/3/3/5 magic=witch:4"
    async with console(path, *FIGHT, witch) as gm:
        watch = PlayersFeed(path)
        await gm.select("Morgana")
        await gm.press("c", *"fog", "enter")
        await gm.choose("No target")
        assert watch.look()
        assert (watch.split.caster, watch.split.on_success + watch.split.against_madness) == ("Morgana", 9)
        await gm.press("enter")
        await gm.select("Witch")
        await gm.press("c", *"hex", "enter")
        await gm.choose("No target")
        watch.look()
        assert "Witch" in gm.page.title
        assert "3/3" in gm.page.title
        assert watch.split is None
