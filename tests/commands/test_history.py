"""Undo, redo and amend."""

import pytest

from tests.commands.test_random_play import reloaded, story
from tests.rules.party import ada, fields, pc, timers
from tests.table import Table


def blows(*lines):
    """Three steps of 1, 2 and 4 damage, so that the hit points tell which of them stand."""
    return ada("damage ada 1", "damage ada 2", "damage ada 4", *lines)


def lost(table):
    return 20 - table["Ada"]["hp"]


def test_redo_brings_back_the_same_dice_until_something_else_is_played():
    table = ada("damage ada 1d1000", hp=5000)
    after = story(table.campaign)
    table.do("undo", "odds 9 level=3", "redo")
    assert story(table.campaign) == after
    table.do("undo", "note ciao")
    assert "nothing to redo" in table.refused("redo")


def test_undo_and_amend_reach_200_steps():
    table = ada(*["gold ada 1"] * 205)
    assert "only 200 steps" in table.refused("amend 201")
    table.do("amend 200 gold ada 50")
    assert table["Ada"]["gold"] == 254
    table.do(*["undo"] * 201)
    assert table["Ada"]["gold"] == 5
    assert "nothing to undo" in table.refused("undo")


@pytest.mark.parametrize(
    ("lines", "damage"),
    [
        (["amend 1"], 3),
        (["amend 3"], 6),
        (["amend 2 damage ada 8"], 13),
        (['amend 2 "damage ada 8"'], 13),
        (["amend 2 damage ada 1d8 = 8"], 13),
        (["amend 3", "amend 3"], 4),
        (["amend 3", "amend 4 damage ada 8"], 14),
        (["amend 3 damage ada 8", "amend 4"], 6),
        (["amend 3 damage ada 8", "amend 1"], 7),
        (["amend 3", "amend 1 damage ada 8"], 14),
        (["amend 1 damage ada 5", "amend 1 damage ada 8"], 11),
        (["amend 1 damage ada 5", "amend 1 damage ada 8", "amend 1"], 8),
        (["amend 1 damage ada 5", "amend 1 damage ada 8", "amend 1", "amend 3"], 7),
        (["amend 1", "amend 1", "amend 1"], 3),
        (["insert 2 damage ada 8"], 15),
        (["insert 2 damage ada 8", "amend 1"], 7),
        (["insert 2 damage ada 8", "amend 1 damage ada 9"], 16),
        (["insert 2 damage ada 8", "amend 3"], 13),
        (["insert 2 damage ada 8", "amend 4"], 14),
        (["amend 1", "insert 1 damage ada 8", "amend 2"], 15),
        (["amend force 4 pc Ada class=fighter hp=20"], 7),
        (["amend 1", "damage ada 8", "amend 5"], 10),
    ],
)
def test_each_amend_is_one_step_to_undo_and_redo(lines, damage):
    table = blows()
    stories = [story(table.campaign)]
    for line in lines:
        table.do(line)
        stories.append(story(table.campaign))
    assert lost(table) == damage
    for line, expected in [*(("undo", s) for s in stories[-2::-1]), *(("redo", s) for s in stories[1:])]:
        table.campaign = reloaded(table.campaign)
        table.do(line)
        assert story(table.campaign) == expected


@pytest.mark.parametrize(
    ("before", "line", "words"),
    [
        ([], "amend", "how many steps"),
        ([], "amend 0", "1 or more"),
        ([], "amend 5", "only 4 steps"),
        ([], "amend 4", "“damage ada 1” no longer works"),
        ([], "amend 3 damage ada 99", "“damage ada 2” no longer works"),
        ([], "amend 1 = 3", "rolls no dice"),
        ([], "amend 1 undo", "only by itself"),
        ([], "amend 1 odds 3 level=1", "only by itself"),
        ([], "undo 2", "one step at a time"),
        (["amend 1"], "amend 2", "struck out already"),
        ([], "insert 1", "which command"),
        ([], "insert 5 round", "only 4 steps"),
        ([], "insert 3 remove ada", "Whoever “ada” meant is not there"),
        (["amend 1 damage ada 5", "amend 2 damage ada 6"], "amend 2", "A later correction"),
    ],
)
def test_refusals(before, line, words):
    assert words in blows(*before).refused(line)


def test_later_steps_keep_their_dice_and_the_journal_tells_the_new_past():
    table = ada("damage ada 1", "damage ada 1d1000 = 777", "amend 2", hp=1000)
    assert table.told == ["Ada takes 777 damage (223/1000)", "Struck out: “damage ada 1”"]
    assert list(table.campaign.journal)[1:] == list(table.events)


def test_dice_no_longer_needed_are_dropped_and_never_go_to_someone_else():
    table = ada(pc("Ugo"), "damage ugo 9", "damage ada 9", "rest = 1 3", "amend 2")
    assert (table["Ada"]["hp"], table["Ugo"]["hp"]) == (20, 14)


def test_new_dice_are_rolled():
    table = ada("note ciao", "rest", "amend 2 damage ada 9")
    assert 12 <= table["Ada"]["hp"] <= 14


def test_a_command_pointed_at_someone_else_keeps_its_dice():
    table = ada(pc("Ugo"), "wound ada = 4 17", "amend 1 wound ugo")
    assert (timers(table), timers(table, "Ugo")) == ([], [("severed", 17)])


def test_dice_follow_a_creature_whose_name_is_corrected():
    table = Table(pc("Adda"), "wound ad = 4 17", f"amend 2 {pc('Ada')}")
    assert fields(table, "dies_in") == (17,)


def test_undo_goes_through_corrections_that_each_cover_all_the_earlier_ones():
    table = ada("gold ada 1", *(f"amend {back} gold ada {back}" for back in range(1, 201)))
    table.campaign = reloaded(table.campaign)
    assert table["Ada"]["gold"] == 200
    table.do(*["undo"] * 199)
    assert table["Ada"]["gold"] == 1


def test_a_long_chain_of_corrections_still_saves_and_undoes():
    table = ada("gold ada 1", "gold ada 1", "amend 2")
    for _ in range(300):
        table.do("gold ada 1", "amend 3 gold ada 2")
    gold = table["Ada"]["gold"]
    table.campaign = reloaded(table.campaign)
    table.do(*["undo"] * 200)
    assert table["Ada"]["gold"] == gold - 200
