"""The players' screen."""

from random import Random

import pytest

from gm_console.text import journal
from gm_console.ui.players import PlayersApp
from gm_console.views.public import public_events
from tests.table import AWKWARD
from tests.ui.driver import FIGHT, LARGE, SMALL, desk_with, running

SECRETS = (
    "note the duke lies secret", "roll 2d6 secret", "check party wis secret", "listen mor secret", "alarm ambush 3t",
    "foe Goblin hp=5 hidden=yes", "foe Shade hd=3 hidden=yes", "damage shade 1", "bleed shade", "set g1 ac=2",
    "dungeon on", "effect mor curse secret", "reaction", "search nic traps secret", "option glancing=one",
)  # fmt: skip


def play(desk, line):
    desk.accept(desk.attempt([line]))


async def test_it_follows_the_file_and_shows_no_foes_numbers(path):
    with desk_with(path, *FIGHT) as desk:
        async with running(PlayersApp(path, desk.campaign)) as screen:
            for line in (
                "damage nic 5",
                "bleed nic",
                "damage g1 2",
                "foe Shade hp=9 hidden=yes",
                "attack shade mor = 20 3",
            ):
                play(desk, line)
            while "6/9" not in screen.text:
                await screen.pilot.pause(0.05)
            for shown in (AWKWARD, "7/12", "dies: 18 rounds", "Goblin 1 takes 2 damage", "Morgana takes 3 damage"):
                assert shown in screen.text
            for hidden in ("Shade", "4/6", "AC 6", "1d6"):
                assert hidden not in screen.text


async def test_a_file_that_stops_loading_leaves_the_last_view_up(path):
    with desk_with(path, *FIGHT) as desk:
        async with running(PlayersApp(path, desk.campaign)) as screen:
            before = screen.text
            path.write_text("{")
            screen.app.stage.follow()
            await screen.pilot.pause()
            assert screen.text == before


@pytest.mark.parametrize(("seed", "size"), [(1, SMALL), (2, LARGE), (3, (160, 45))])
async def test_secret_commands_and_undoing_them_change_nothing_on_it(path, seed, size):
    random = Random(seed)
    with desk_with(path, *FIGHT, "bleed nic", "round", "foe Shade hp=500 hidden=yes") as desk:
        async with running(PlayersApp(path, desk.campaign), size) as screen:
            before, floor = screen.app.export_screenshot(), len(desk.campaign.steps)
            for _ in range(25):
                undo = len(desk.campaign.steps) > floor and random.random() < 0.35
                play(desk, "undo" if undo else random.choice(SECRETS))
                screen.app.stage.follow()
                await screen.pilot.pause()
                assert screen.app.export_screenshot() == before
            play(desk, "note in the open")
            screen.app.stage.follow()
            await screen.pilot.pause()
            assert screen.app.export_screenshot() != before


def test_ending_a_fight_that_only_hidden_foes_were_in_is_secret(table):
    table.do("foe Spy hd=1 hidden=yes")
    assert list(public_events(table.do("endfight"))) == []


def test_a_foes_number_gives_no_hidden_one_away(table):
    def told(line):
        return [journal.sentence(event) for event in public_events(table.do(line))]

    table.do("foe Goblin count=3 hp=5 hidden=yes")
    assert told("foe Goblin hp=5") == ["Goblin appears"]
    assert told("damage g4 1") == ["Goblin takes 1 damage"]
    assert told("set g3 hidden=no") == ["Goblin 2 appears"]
    table.do("set g3 hidden=yes")
    assert told("set g3 hidden=no") == ["Goblin 2 appears"]
    table.do("set g3 name=Snag")
    assert told("damage snag 9") == ["Snag takes 9 damage", "Snag dies"]
