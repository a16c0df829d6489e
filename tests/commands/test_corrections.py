"""A correction keeps to the same creatures, and leaves each its dice."""

from contextlib import suppress
from functools import cache
from random import Random

import msgspec
import pytest

from gm_console.campaign.open_campaign import attempt
from gm_console.commands.tokens import quote
from gm_console.commands.verb_table import VERBS
from gm_console.dice.rolls import RollNeededError, Rolls
from gm_console.model.refusal import Refusal
from tests.play import Player
from tests.rules.party import pc
from tests.storage.support import decoded, encoded
from tests.table import Table

SEEDS = range(16)


def three(*lines):
    return Table(pc("Ada"), pc("Bruno"), pc("Carla"), *lines)


def rolled(table, purpose="save"):
    return [(roll.who, roll.total) for e in table.campaign.journal for roll in e.rolls if roll.purpose == purpose]


def hit_points(table):
    return {creature.name: creature.hp for creature in table.state.creatures if creature.is_foe}


def lines(table):
    return [line for step in table.campaign.steps for line in step.commands.lines]


def test_a_creature_that_is_struck_out_takes_its_dice_with_it():
    table = Table(pc("Ada"), pc("Bruno"), "save party death = 2 19", "amend 3")
    assert rolled(table) == [("Bruno", 19)]
    table.do("amend 1")
    assert rolled(table) == [("Ada", 2), ("Bruno", 19)]


@pytest.mark.parametrize(
    ("old", "new", "rolls"),
    [
        ("bruno,carla", "party", [("Ada", 20), ("Bruno", 2), ("Carla", 19)]),
        ("bruno,carla", "carla,bruno", [("Carla", 19), ("Bruno", 2)]),
        ("bruno,carla", "carla,ada", [("Carla", 19), ("Ada", 2)]),
        ("bruno,carla", "carla", [("Carla", 19)]),
    ],
)
def test_only_the_dice_of_those_who_were_left_are_handed_over(old, new, rolls):
    table = three(f"save {old} death = 2 19")
    table.random = Highest()
    table.do(f"amend 1 save {new} death")
    assert rolled(table) == rolls


def test_someone_left_out_and_put_back_has_the_same_dice():
    table = three("save bruno,carla death = 2 19", "amend 1 save bruno death", "amend 1 save carla,bruno death")
    assert rolled(table) == [("Carla", 19), ("Bruno", 2)]


def test_a_blow_stays_on_its_foe_when_the_numbers_shift():
    table = Table(*(f"foe Goblin hd=1 hp={hp}" for hp in (10, 20, 30)), "damage g2 1", "damage g2-3 2", "amend 5")
    assert hit_points(table) == {"Goblin": 17, "Goblin 2": 28}
    assert lines(table)[2:4] == ['damage "Goblin" 1', 'damage "Goblin,Goblin 2" 2']
    table.do("amend 1")
    assert hit_points(table) == {"Goblin": 10, "Goblin 2": 17, "Goblin 3": 28}


def test_a_range_passes_over_one_who_is_gone_and_takes_in_nobody_new():
    table = Table("foe Rat count=3 hd=1 hp=9", "damage r2-9 1", "amend 2 foe Rat count=2 hd=1 hp=9")
    assert hit_points(table) == {"Rat 1": 9, "Rat 2": 8}
    table.do("amend 1 foe Rat count=4 hd=1 hp=9")
    assert hit_points(table) == {"Rat 1": 9, "Rat 2": 8, "Rat 3": 8, "Rat 4": 9}


def test_a_line_keeps_its_reading_when_a_second_one_becomes_possible():
    table = Table("foe Imp hd=9 hp=50", "wound imp 9", "insert 1 foe Imp hd=1 hp=5 count=9")
    assert [creature.name for creature in table.state.creatures if creature.timers] == ["Imp"]


def test_hit_points_follow_a_foe_that_is_renamed_or_renumbered():
    table = Table("foe Imp count=2 hd=1 = 3 7", "damage i2 1", "amend 2 foe Elf count=2 hd=1")
    assert hit_points(table) == {"Elf 1": 3, "Elf 2": 6}
    table.do("insert 3 foe Elf hd=1 = 5")
    assert hit_points(table) == {"Elf": 5, "Elf 2": 3, "Elf 3": 6}


def test_a_creature_that_is_gone_is_not_replaced_by_its_namesake():
    table = Table("foe Imp hd=1 hp=5", "foe Imp hd=1 hp=9", 'damage "Imp" 1')
    assert "is not there" in table.refused("amend 3")
    table.do("amend force 3")
    assert hit_points(table) == {"Imp": 9}
    assert table.told[-1] == 'Struck out, since it no longer works: “damage "Imp" 1”'
    table.do("amend 1")
    assert hit_points(table) == {"Imp": 4, "Imp 2": 9}


def test_force_strikes_only_the_lines_of_a_step_that_fail():
    table = three()
    step = ["damage ada 1d6 = 1", "damage bruno 1d6 = 6"]
    table.campaign = attempt(table.campaign, step, Rolls(Random(1))).campaign
    table.do("amend force 4")
    assert (table["Bruno"]["hp"], lines(table)[-2]) == (14, "damage bruno 1d6")


def test_striking_a_correction_brings_back_the_damage_of_a_hit():
    table = three("foe Imp hd=1 hp=2000", "attack ada imp 1d1000 = 19 777", "amend 1 attack ada imp 1d1000 = 1")
    assert table["Imp"]["hp"] == 2000
    table.do("amend 1")
    assert table["Imp"]["hp"] == 2000 - 777


def test_the_table_is_asked_only_for_new_rolls():
    with pytest.raises(RollNeededError) as asked:
        attempt(three("save ada,bruno death").campaign, ["amend 1 save party death"], Rolls(Random(1), (), "table"))
    assert asked.value.need.who == "Carla"


def test_a_step_of_other_rules_is_never_played_again():
    table = three("damage ada 1", "damage ada 2")
    steps = tuple(step.replace(commands=step.commands.replace(rules=1, records=())) for step in table.campaign.steps)
    table.campaign = msgspec.structs.replace(table.campaign, steps=steps)
    table.do("damage ada 4", "amend 1 damage ada 8")
    for line in ("amend 4", "amend force 4", "amend 3 damage ada 2", "insert 3 round"):
        assert "rules of another version" in table.refused(line)
    table.do("amend 3")
    assert table["Ada"]["hp"] == 11


@cache
def game(seed):
    return Player(seed, extremes=0.02).play(90).campaign


def play(campaign, line):
    return attempt(campaign, [line], Rolls(Random(line))).campaign


def story(campaign):
    """The state, and the journal with its dice, less the record of corrections."""
    told = [e for e in campaign.journal if not e.kind.startswith(("amended.", "warning.passed_over"))]
    return campaign.state, msgspec.json.decode(msgspec.json.encode(told))


@pytest.mark.parametrize("seed", SEEDS)
def test_rewriting_a_step_as_itself_changes_nothing(seed):
    campaign = game(seed)
    for back, step in list(enumerate(reversed(campaign.steps), 1))[seed % 7 :: 7]:
        if step.commands.lines and not step.correction:
            assert story(play(campaign, f"amend {back} {step.commands.lines[0]}")) == story(campaign), step.commands


@pytest.mark.parametrize("seed", SEEDS)
def test_striking_a_note_changes_nothing_else(seed):
    player = Player(seed, extremes=0.02)
    table = player.play(20)
    table.do("note the one to strike")
    note = table.campaign.steps[-1].id
    for line in (player.line() for _ in range(50)):
        with suppress(Refusal):
            table.do(*[line] * bool(VERBS[line.split()[0]].run))
    campaign = table.campaign
    state, told = story(campaign)
    others = [entry for entry in told if entry.get("facts") != {"text": "the one to strike"}]
    assert len(others) == len(told) - 1
    assert story(play(campaign, f"amend {campaign.steps[-1].id - note + 1}")) == (state, others)


@pytest.mark.parametrize("seed", SEEDS)
def test_striking_a_correction_restores_the_state_and_the_dice(seed):
    campaign, player, checked = game(seed), Player(seed), 0
    for _ in range(10):
        back = player.random.randint(1, len(campaign.steps))
        line = player.random.choice(("amend force {}", "amend force {} {}", "insert force {} {}"))
        try:
            corrected = play(campaign, line.format(back, player.line()))
        except Refusal:
            continue
        saved = decoded(encoded(corrected))
        assert story(play(saved, "amend 1")) == story(campaign), corrected.steps[-1].commands
        assert story(play(saved, "undo")) == story(campaign)
        campaign, checked = corrected, checked + 1
    assert checked


class Highest(Random):
    def choices(self, faces, k):
        return [faces[-1]] * k


@pytest.mark.parametrize("seed", SEEDS)
def test_no_creature_gets_the_roll_of_another_unless_pointed_at_it(seed):
    """Each creature is known by its hit points, and saves with that number. What the console rolls anew is 20."""
    random, table, marks = Random(seed), Table(), list(range(1, 20))
    table.random = Highest()

    def newcomer():
        mark = marks.pop()
        return random.choice((f"foe Imp hd=1 hp={mark}", f"pc Hero{mark}x class=thief hp={mark}"))

    def saves(campaign):
        events = (event for event in campaign.journal if event.kind == "check.save")
        return {(campaign.state.creature(event.who[0][0]).max_hp, event.rolls[0].total) for event in events}

    for _ in range(9):
        table.do(newcomer())
        side = table.state.creatures[-1].side
        some = random.sample(table.state.creatures, min(2, len(table.state.creatures)))
        group = [creature for creature in table.state.creatures if creature.side == side]
        for who, members in ((side, group), (quote(",".join(c.name for c in some)), some)):
            table.do(f"save {who} death = {' '.join(str(c.max_hp) for c in members)}")
    for _ in range(10):
        steps = list(enumerate(reversed(table.campaign.steps), 1))
        back, step = random.choice(steps)
        line = random.choice((f"amend force {back}", f"insert force {back} {newcomer()}"))
        if step.commands.lines and step.commands.lines[0].startswith("save") and random.random() < 0.7:
            line = f"amend {back} save party,foes death"
        with suppress(Refusal):
            table.do(line)
        assert all(total in (mark, 20) for mark, total in saves(table.campaign)), line
    assert any(total == mark for mark, total in saves(table.campaign))
