"""What must hold whatever is played."""

from contextlib import suppress
from functools import cache
from random import Random
from string import Formatter
from typing import NamedTuple

import msgspec
import pytest

from gm_console.campaign.open_campaign import attempt
from gm_console.commands.parser import split
from gm_console.dice.rolls import LowestRolls, Rolls
from gm_console.events.campaign_events import Unreadable
from gm_console.events.declaration import KINDS
from gm_console.model.campaign import Campaign
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.refusal import Refusal
from gm_console.model.time import DAY, HOUR
from gm_console.public import projection
from gm_console.rules import consistency
from gm_console.rules.agenda import agenda
from gm_console.rules.clock.forecast import dies_in
from gm_console.rules.clock.passing_time import TimePassage
from gm_console.rules.clock.round_losses import timers_costing
from gm_console.rules.scene import Scene
from gm_console.rules.status import time_to_get_up
from gm_console.rules.tables import tables_for
from gm_console.text import journal_text
from gm_console.text.json_view import view
from gm_console.text.phrases import phrase_text
from gm_console.ui.web import pages
from tests.play import SCRIPTED, Player
from tests.storage.support import decoded, encoded
from tests.table import SCORES, Table

SEEDS = range(36)
LENGTH = 150


class Move(NamedTuple):
    line: str
    before: Campaign
    after: Campaign
    events: list


def frozen(value):
    """As plain JSON values, since a saved tuple comes back as a list."""
    return msgspec.json.decode(msgspec.json.encode(value))


def story(campaign):
    return campaign.state, frozen(list(campaign.journal))


def whole(campaign):
    return story(campaign), frozen([campaign.steps, campaign.undone])


def reloaded(campaign):
    return decoded(encoded(campaign))


def run(campaign, line):
    return attempt(campaign, [line], Rolls(Random(1))).campaign


@cache
def game(seed):
    """The accepted moves of one game. Every third is full of extreme numbers."""
    player, moves = Player(seed, extremes=0.03 if seed % 3 else 0.4), []
    for _ in range(LENGTH):
        line, before = player.line(), player.table.campaign
        with suppress(Refusal):
            events = player.table.do(line)
            moves.append(Move(line, before, player.table.campaign, events))
    return moves


def test_the_games_use_every_verb_that_has_a_line():
    assert {split(move.line).verb.term.en for seed in SEEDS for move in game(seed)} >= SCRIPTED


@pytest.mark.parametrize("seed", SEEDS)
def test_every_state_is_sound_and_can_be_saved_and_shown(seed):
    for move in game(seed):
        state = move.after.state
        consistency.check(state)
        assert msgspec.json.decode(msgspec.json.encode(state), type=type(state)) == state, move.line
        assert len(view(state, "en")["creatures"]) == len(state.creatures)
        assert all(entry.rounds is None or entry.rounds >= 0 for entry in agenda(state, tables_of(state)))


@pytest.mark.parametrize("seed", SEEDS)
def test_players_can_be_shown_the_game(seed):
    for move in game(seed)[::4]:
        view = projection.view(move.after)
        assert len(view.party) == sum(creature.in_party for creature in move.after.state.creatures)
        assert "</main>" in pages.game(view, None, view.party[0].name if view.party else "")


@pytest.mark.parametrize("seed", SEEDS)
def test_undo_restores_state_and_journal_and_so_does_redo(seed):
    for move in game(seed):
        if split(move.line).verb.term.en in ("undo", "redo", "odds"):
            continue
        undone = run(move.after, "undo")
        assert story(undone) == story(move.before), move.line
        assert frozen(undone.steps) == frozen(move.before.steps), move.line
        assert whole(run(undone, "redo")) == whole(move.after), move.line


@pytest.mark.parametrize("seed", SEEDS)
def test_save_and_load_change_nothing(seed):
    for move in game(seed)[::-20]:
        assert whole(reloaded(move.after)) == whole(move.after), move.line


@pytest.mark.parametrize("seed", SEEDS[:8])
def test_a_loaded_campaign_undoes_back_to_its_start(seed):
    campaign = reloaded(game(seed)[-1].after)
    while campaign.steps:
        campaign = run(campaign, "undo")
    assert story(campaign) == story(Table().campaign)


@pytest.mark.parametrize("seed", SEEDS[:8])
def test_a_refusal_changes_nothing_and_has_words(seed):
    player, refusals = Player(seed), 0
    for _ in range(LENGTH):
        campaign = player.table.campaign
        before = whole(campaign)
        try:
            player.table.do(player.line())
        except Refusal as refusal:
            refusals += 1
            assert phrase_text(refusal)
            assert whole(campaign) == before
    assert refusals


@pytest.mark.parametrize("seed", SEEDS)
def test_every_event_has_words(seed):
    events = [event for move in game(seed) for event in move.events]
    saved = msgspec.json.decode(msgspec.json.encode(events), type=list[JournalEntry])
    for fresh, loaded in zip(events, saved, strict=True):
        assert journal_text.sentence(fresh) != Unreadable.declared.sentence, fresh
        assert journal_text.line(loaded) == journal_text.line(fresh)
    assert [entry.text for entry in projection.entries(saved)] == [entry.text for entry in projection.entries(events)]


def tables_of(state):
    return tables_for(state.world.overrides)


def passed(state, source, steps, *, resting):
    scene = Scene(state, tables_of(state), source)
    for rounds in steps:
        TimePassage(scene, resting=resting, force=True).run(rounds)
    return scene.state


@pytest.mark.parametrize("seed", SEEDS)
def test_time_in_one_step_equals_time_in_many(seed):
    random = Random(seed)
    for move in game(seed)[::6]:
        steps = [1] * 15 + [random.choice((1, 2, 59, 60, HOUR, 8 * HOUR - 1, DAY)) for _ in range(8)]
        state, resting = move.after.state, random.random() < 0.5
        if any(time_to_get_up(creature) and timers_costing(creature, "pf") for creature in state.creatures):
            # It falls and gets up again and again, and a long skip is refused for that.
            steps = [min(rounds, 60) for rounds in steps]
        in_many = passed(state, Rolls(Random(seed)), steps, resting=resting)
        assert passed(state, Rolls(Random(seed)), [sum(steps)], resting=resting) == in_many, move.line


def test_dies_in_is_what_ticking_finds():
    dying = 0
    for state in (move.after.state for seed in SEEDS for move in game(seed)[::10]):
        foreseen = {c.id: dies_in(tables_of(state), state.world, c) for c in state.creatures if c.alive}
        dying += any(foreseen.values())
        found = {}
        for tick in range(1, 41):
            state = passed(state, LowestRolls(), [1], resting=False)
            found = {key: tick for key in foreseen if not state.creature(key).alive} | found
        assert found == {key: rounds for key, rounds in foreseen.items() if rounds and rounds <= 40}
    assert dying > 20


@pytest.mark.parametrize("hp", [100, 2869, 2870, 2871, 9000])
def test_dies_in_counts_rest_at_its_lowest_roll(hp):
    table = Table(f"pc Ada class=fighter hp={hp} {SCORES}", "care ada rest", "bleed ada")
    rounds = table["Ada"]["dies_in"]
    assert passed(table.state, LowestRolls(), [rounds - 1], resting=False).creatures[0].alive
    assert not passed(table.state, LowestRolls(), [rounds], resting=False).creatures[0].alive


def test_a_year_of_rest_for_eight_leaves_a_short_journal():
    table = Table(*(f"pc P{n}x class=fighter hp=1 max_hp=200 {SCORES} dispari=2/2/2/2" for n in range(8)))
    table.do("damage party 9 pp", "damage party 9 ps", "wound party 6", "splint party")
    assert len(table.do("rest 1y")) <= 8 * 12
    assert {(c["hp"], c["pp"], c["ps"], len(c["timers"])) for c in table.view["creatures"]} == {(200, 0, 0, 0)}


def test_a_year_of_bleeding_that_cannot_kill_is_two_lines():
    table = Table("pc Livia dispari=3/3/2/4", "bleed livia", "rest 1y")
    assert table.told == ["The party rests for 1 year", "Livia suffers 3153600 PF (total 3153600)"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_sentence_names_only_the_facts_of_its_event(kind):
    declared, facts = KINDS[kind].declared, KINDS[kind].__struct_fields__
    named = {field for _, field, *_ in Formatter().parse(declared.sentence + declared.redacted) if field}
    assert named <= {"who", "other", *facts}
