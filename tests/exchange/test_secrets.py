"""Whatever the master does in secret, the players read the same words."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gm_console.exchange.exporting.any_export import export
from gm_console.model.refusal import Refusal
from gm_console.public import projection
from tests.table import SCORES, Table

START = (
    f"pc Ada class=fighter {SCORES} hp=30 dispari=2/2/2/4 magic=witch:3",
    f"pc Ugo class=thief {SCORES} hp=9",
    "foe Orc hd=2 hp=40 morale=7",
    "foe Lurker hd=3 hp=20 morale=7 hidden=yes dispari=2/2/2/2 magic=shade:2",
    'describe 9 text="Foes: Troll"',
    'describe 1 name=Vault text="Foes: 1d4 Orcs\\nTrap: a pit"',
    'table "Wandering monsters" dice=1d6 rows="1-3 Wolf\\n4-6 A scream"',
    "room 9",
)
# Skips are forced: one that an alarm or a monster cuts short leaves the clock elsewhere, for all to see.
PUBLIC = [
    "round", "turn 3 force", "damage ada 1d6", "heal ada 2", "note Onward", "light ugo torch", "effect ugo haste 2",
    "check ada str", "gold party 5", "attack ada orc 1d6", "attack orc ugo", "pc Newcomer",
]  # fmt: skip
SECRET = [
    'note "The duke lies" secret', "note the well is dry secret", "roll 3d6 secret", "check party wis secret",
    "save ada death secret", "skill ugo traps secret", "search party doors secret", "listen ugo secret",
    "test ada men secret", "alarm Ambush 1", "alarm Flood 2t", "clear Flood", "dungeon on", "dungeon off", "reaction",
    "effect ada curse 2 secret", "effect ugo death secret", "clear ugo death", "monster Ghoul hd=2",
    "foe Spy count=2 hd=1 hidden=yes", 'foe "Wisp: AC 15, HD 2" hidden=yes', "damage lurker 1d6", "damage lurker 99",
    "heal lurker 3", "bleed lurker", "effect lurker bound 2", "effect lurker acid 5 damage=1", "morale lurker",
    "set lurker ac=2", "set lurker hidden=yes", "give lurker sword", "gold lurker 9", "light lurker torch",
    "wound lurker 9", "cast lurker gloom level=2 split=3/1", "remove lurker", "hand lurker spy1",
    'describe 2 name=Crypt text="Foes: 2 Ghouls"', "room 1", "encounter hidden=yes", "encounter wandering hidden=yes",
    "surprise", 'table Omens dice=1d2 rows="1-2 A crow"', "erase room=1",
]  # fmt: skip


def seen(table):
    campaign, view = table.campaign, projection.view(table.campaign)
    return [
        view._replace(journal=list(view.journal)),
        export(campaign, "journal", "json"),
        *(export(campaign, what, form) for what in ("journal", "party", "recap") for form in ("md", "html", "csv")),
    ]


def tried(table, line, seed):
    """Each command has its own dice, so a secret roll does not shift the public ones."""
    table.random = Random(seed)
    with suppress(Refusal):
        table.do(line)
        return True
    return False


@pytest.mark.parametrize("line", SECRET)
def test_each_secret_shows_nothing(line):
    table = Table(*START, "alarm Flood 9t", "effect ugo death secret", "foe Spy hd=1 hidden=yes", "gold lurker 1")
    table.do("dungeon on" if line == "dungeon off" else "note Ready")
    before, told = seen(table), export(table.campaign, "journal", "md", secrets=True)
    table.do(line)
    assert seen(table) == before
    assert export(table.campaign, "journal", "md", secrets=True) != told
    table.do("undo")
    assert seen(table) == before


STEPS = st.tuples(st.lists(st.tuples(st.sampled_from(SECRET), st.booleans()), max_size=3), st.sampled_from(PUBLIC))


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.lists(STEPS, min_size=1, max_size=8))
def test_secrets_among_public_play_show_nothing(steps):
    plain, secretive = Table(*START), Table(*START)
    for seed, (secrets, public) in enumerate(steps):
        for line, undone in secrets:
            if tried(secretive, line, seed) and undone:
                secretive.do("undo")
        assert tried(plain, public, seed) == tried(secretive, public, seed)
    assert seen(secretive) == seen(plain)
