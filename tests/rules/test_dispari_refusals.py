"""The Dispari rules refuse what the game forbids, whether a verb or other code calls them."""

import pytest

from gm_console.commands.apply import scratch_scene
from gm_console.model.refusal import Refusal
from gm_console.model.spells import Spell
from gm_console.rules.dispari import casting
from tests.rules.party import pc
from tests.table import Table

SPELL = "cast ada spine level=3 split=7/2"


def circle(*lines):
    ada = pc(dispari="2/3/3/5", magic="druido:4")
    return Table(ada, pc("Ugo", hp="9/20"), "foe Lupo hp=20 dispari=3/2/1/1", *lines)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        (f"{SPELL} on=lupo against=des for=lupo", "Lupo cannot be both willing and unwilling"),
        (f"{SPELL} for=ugo damage=2 heals=0", "does damage or heals, not both"),
        (f"{SPELL} on=ugo against=des", "Ugo has no DES. Give it with resist="),
        ("cast ugo spine level=1 split=1/1", "Ugo needs MEN and a magical profession"),
        ("test ada des on=ada against=des", "Ada cannot be on both sides"),
        ("resolve ada split=7/2", "Ada has no ritual to resolve"),
        ("odds 9 level=3 resist=" + ",".join("1" * 101), "The limit is 100 targets"),
    ],
)
def test_a_command_that_breaks_a_rule_is_refused(line, why):
    assert why in circle().refused(line)


def test_a_ritual_is_not_resolved_early():
    assert "needs 1 hour more" in circle("cast ada rito level=6 time=1h").refused("resolve ada split=7/2")


def test_the_rule_itself_refuses_a_spell_that_harms_and_heals():
    scene = scratch_scene(circle().state)
    ada = next(iter(scene.creatures.values()))
    with pytest.raises(Refusal, match="damage or heals"):
        casting.begin(scene, ada, Spell("spine", "druido", 3, split=(7, 2), damage=2, heals=1))
