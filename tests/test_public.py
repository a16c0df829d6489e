"""The public view: what players are told, and what nothing in it gives away."""

import msgspec
import pytest

from gm_console.events.creature_events import Corrected
from gm_console.model.creature import Creature
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.lexicon import Term
from gm_console.public import projection, redaction
from tests.table import SCORES, Table

ADA = f"pc Ada class=fighter hp=20 {SCORES} dispari=1/1/1/1"


def seen(table, **options):
    """All that the view holds, as one text."""
    view = projection.view(table.campaign, **options)
    return repr((view._replace(journal=()), list(view.journal)))


def told(table, line):
    return [entry.text for entry in projection.entries(table.do(line))]


def test_a_field_is_the_masters_until_it_is_listed():
    whole = Creature(1, "Ada", notes="a changeling", disguised=True, hidden=True, paid=True, faces=7)
    assert msgspec.to_builtins(redaction.member(whole)) == {"id": 1, "name": "Ada"}


def test_notes_are_the_masters():
    table = Table(ADA, "set ada notes=doppelganger", "ally Mule notes=cursed")
    assert "doppelganger" not in seen(table)
    assert "cursed" not in seen(table)
    assert "doppelganger" in seen(table, secrets=True)


def test_a_note_in_an_entry_that_was_saved_as_public_is_the_masters_too():
    facts = Corrected([(Term("notes", "note"), "doppelganger")]).as_entry(0).facts
    assert list(projection.entries([JournalEntry("corrected", 0, ((1, "Ada"),), facts, to="all")])) == []


def test_a_secret_state_shows_only_the_state():
    table = Table(ADA, "effect ada unconscious 5t secret", "effect ada unconscious 7t secret")
    (ada,) = projection.view(table.campaign).party
    assert (ada.conditions, ada.countdowns) == (("unconscious",), (("unconscious", None, False),))
    assert "turns" not in seen(table)


@pytest.mark.parametrize(
    "effect",
    [
        "poisoned 3t kills",
        "charmed",
        "curse 9r kills",
        "rot damage=2",
        "hex to_ac=-2 to_save=-3 to_hit=-1 to_damage=-1",
    ],
)
def test_nothing_derived_from_a_secret_timer_shows(effect):
    table = Table(ADA, "bleed ada")
    before, masters = seen(table), seen(table, secrets=True)
    table.do(f"effect ada {effect} secret")
    assert seen(table) == before
    assert seen(table, secrets=True) != masters


def test_a_foes_spell_shows_neither_its_text_nor_its_roll():
    table = Table(ADA, "foe Witch hd=3 dispari=2/3/3/5 magic=witch:4")
    line = 'cast witch "a wolf at the full moon" level=1 split=9/0 on=ada against=ego lasts=1mo = 9 0'
    assert told(table, line) == ["Witch casts a spell", "Ada is overcome"]
    assert "moon" not in seen(table)
    assert [entry.figure for entry in projection.entries(table.events)] == [None, None]


def test_a_rest_that_was_cut_short_reads_like_any_other():
    table = Table(ADA, "alarm Ambush 4t")
    assert told(table, "rest") == ["Time passes: 4 turns"]
    assert told(table, "rest") == ["Time passes: 8 hours"]


def test_players_see_their_own_die_of_an_attack_and_never_a_foes():
    table = Table(ADA, "foe Orc hp=9 ac=5", "attack ada orc 1d6 = 3", "attack orc ada = 2")
    foes, own = list(reversed(projection.view(table.campaign).journal))[:2]
    assert (own.text, own.figure, own.facts) == ("Ada attacks Orc: miss", 3, None)
    assert (foes.text, foes.figure, foes.facts) == ("Orc attacks Ada: miss", None, None)


def test_the_dice_of_a_treasure_are_the_masters():
    table = Table(ADA, "loot 2d6x100 gp = 5")
    assert "500 gp" in seen(table)
    assert "2d6" not in seen(table)
    assert "2d6" in seen(table, secrets=True)


def test_the_round_is_counted_only_once_a_foe_is_in_sight():
    table = Table(ADA, "foe Spy hd=1 hidden=yes", "round 3")
    assert projection.view(table.campaign).round is None
    table.do("set spy hidden=no", "round")
    assert projection.view(table.campaign).round == 2


def test_ending_a_fight_that_only_hidden_foes_were_in_is_secret(table):
    table.do("foe Spy hd=1 hidden=yes")
    assert told(table, "endfight beaten=spy") == []


def test_a_foes_number_gives_no_hidden_one_away(table):
    table.do("foe Goblin count=3 hp=5 hidden=yes")
    assert told(table, "foe Goblin hp=5") == ["Goblin appears"]
    assert told(table, "damage g4 1") == ["Goblin takes 1 damage"]
    assert told(table, "set g3 hidden=no") == ["Goblin 2 appears"]
    assert [foe.name for foe in projection.view(table.campaign).foes] == ["Goblin", "Goblin 2"]
    table.do("set g3 hidden=yes")
    assert told(table, "set g3 hidden=no") == ["Goblin 2 appears"]
    table.do("set g3 name=Snag")
    assert told(table, "damage snag 9") == ["Snag takes 9 damage", "Snag dies"]
