"""A line is read as it was meant, or refused."""

import pytest

from gm_console.commands import kinds
from gm_console.commands.apply import apply, scratch_scene
from gm_console.commands.parser import bind, split
from gm_console.commands.verb import Verb, key
from gm_console.commands.verb_table import VERBS
from gm_console.dice.rolls import Rolls
from gm_console.model.refusal import Refusal
from gm_console.text.phrases import phrase_text
from tests.rules.party import ada


@pytest.fixture(scope="module")
def state():
    foes = ("Goblin", "Goblin", "Orc count=2", "Giant", '"Giant Rat"', "Imp")
    return ada('pc "Van Helsing"', *(f"foe {foe} hd=1 hp=5" for foe in foes)).state


def read(line, state):
    """Each argument as typed, and creatures by name."""
    arguments = bind(split(line), scratch_scene(state)).arguments
    return {
        name: ",".join(c.name for c in given.value.creatures) if given.param.kind.of_creatures else given.text
        for name, given in arguments.items()
    }


def refusal(line, state):
    with pytest.raises(Refusal) as why:
        read(line, state)
    return phrase_text(why.value)


@pytest.mark.parametrize(
    ("line", "values"),
    [
        ("damage goblin 2", ["Goblin", "2"]),
        ("damage goblin 2 5", ["Goblin 2", "5"]),
        ("damage orc 1, goblin 2 5", ["Orc 1,Goblin 2", "5"]),
        ("damage orc 1-2 5", ["Orc 1,Orc 2", "5"]),
        ("wound orc 2", ["Orc 2"]),
        ("wound goblin 3", ["Goblin", "3"]),
        ('wound "goblin" 2', ["Goblin", "2"]),
        ("attack ada imp 1", ["Ada", "Imp", "1"]),
        ("attack goblin 2 ada", ["Goblin 2", "Ada"]),
        ("save goblin 2 death -1", ["Goblin 2", "death", "-1"]),
        ("effect van helsing cursed", ["Van Helsing", "cursed"]),
        ("effect ada curse secret 3d", ["Ada", "curse", "secret", "3d"]),
        ("effect ada old curse one day", ["Ada", "old curse", "one day"]),
        ("effect ada paralysed for 3 turns", ["Ada", "paralysed", "for 3 turns"]),
        ("note ask Elric (master of coin)", ["ask Elric (master of coin)"]),
        ("effect ada hidden 3t", ["Ada", "hidden", "3t"]),
        ("set ada notes=secret agent", ["secret agent", "Ada"]),
        ("alarm guards come back two turns", ["guards come back", "two turns"]),
        ("give ada longsword +1", ["Ada", "longsword +1"]),
        ("give ada longsword +1 2", ["Ada", "longsword +1", "2"]),
        ("give ada packet kind=pocket", ["pocket", "Ada", "packet"]),
        ("damage ada 1d6 +2", ["Ada", "1d6 +2"]),
        ("roll (1d4 + 1) x 10", ["(1d4 + 1) x 10"]),
        ("roll secret 1d6 who goes first", ["secret", "1d6", "who goes first"]),
        ("cast ada light for all level=1", ["1", "Ada", "light for all"]),
        ("cast ada cura ferite level=1", ["1", "Ada", "cura ferite"]),
        ("cast ada sleep on=goblin 2 level=1", ["Goblin 2", "1", "Ada", "sleep"]),
        ("foe Undead Knight hd=3", ["3", "Undead Knight"]),
        ("pc Lia of the Gold Coast", ["Lia of the Gold Coast"]),
    ],
)
def test_what_was_plainly_meant(state, line, values):
    assert list(read(line, state).values()) == values


@pytest.mark.parametrize(
    ("line", "first", "second"),
    [
        ("wound goblin 2", 'wound "goblin 2"', 'wound "goblin" 2'),
        ("attack ada goblin 2", 'attack ada "goblin 2"', 'attack ada "goblin" 2'),
        ("save ada death damage=3d6 -2", 'save ada death damage="3d6 -2"', 'save ada death damage="3d6" -2'),
        ("effect giant rat bite", 'effect "giant rat" bite', 'effect "giant" rat bite'),
    ],
)
def test_two_readings_are_both_shown_and_either_can_be_typed(state, line, first, second):
    assert f"{first} or {second}" in refusal(line, state)
    assert read(first, state) != read(second, state)


def test_a_written_command_has_one_reading(state):
    assert read(VERBS["wound"].write(who="Goblin", row=2), state) == {"who": "Goblin", "row": "2"}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("note secret: the duke is a vampire", "the flag “secret”"),
        ("note the abbot lives (secret)", "the flag “secret”"),
        ("note secret door behind the altar", "in double quotes"),
        ("note it is a secret", "in double quotes"),
        ("nota trovano una porta segreta", "in double quotes"),
        ("note the duke lies hidden", "the flag “secret”"),
        ("note GM: the duke lies", "the flag “secret”"),
        ("note the duke lies, gm only", "the flag “secret”"),
        ("note the duke lies public=no", "takes no “public=no”"),
        ('note "the well is tainted" hidden=yes', "the flag “secret”"),
        ('note "the mule talks" secert', "the flag “secret”"),
        ('note "the mule talks" shh', "not expected"),
        ("note x secret secret=no", "given twice"),
        ("foe Assassin hd=2 secret", "Write “hidden=yes”"),
        ("foe hidden Assassin hd=2", "Write “hidden=yes”"),
        ("foe Assassin hiden hd=2", "Write “hidden=yes”"),
        ("foe Old hiden Assassin hd=2", "Write “hidden=yes”"),
        ("foe Goblin hd=1 chief", "not expected"),
        ("foe Goblin hd = 2", "Write “hd=…”"),
        ("pc Lia class fighter", "Write “class=…”"),
        ("pc Lia clas:fighter", "Write “class=…”"),
        ("pc Lia player=Marco absent", "Write “absent=yes”"),
        ("cast ada sleep on imp level=1", "Write “on=…”"),
        ("title The Vampire Duke (secret)", "takes no"),
        ("give ada mace pakced", "the flag “packed”"),
        ("give ada wand kind=pocket charges 3", "Write “charges=…”"),
        ("set ada gold=+5", "leave out the plus"),
        ("roll 1d6 hidden", "the flag “secret”"),
        ("effect ada secret 3t", "the flag “secret”"),
        ("roll 1d6 1d8", "not expected"),
        ("roll 4d6 kh3", "not expected"),
    ],
)
def test_text_swallows_no_flag_and_no_key(state, line, words):
    assert words in refusal(line, state)


def test_an_argument_that_the_verb_never_reads_is_refused(state):
    deaf = Verb("x|x", "", (key("count|numero", kinds.number(), ""),), lambda scene, args: None)
    with pytest.raises(Refusal) as why:
        apply(state, [split("roll count=2")._replace(verb=deaf)], Rolls(None))
    assert "“count” would do nothing" in phrase_text(why.value)


def test_a_known_name_needs_no_quotes_whatever_its_words():
    table = ada('give ada "secret map" kind=pocket', "drop ada secret map")
    assert table["Ada"]["items"] == []


def test_a_bonus_is_not_counted_twice():
    table = ada("give ada longsword +1", "foe Imp hd=1")
    assert 'imp "longsword +1" or' in table.refused("attack ada imp longsword +1")


def test_a_roll_has_a_label(table):
    table.do('roll d66 "who goes first" = 3 5')
    assert table.told == ["who goes first: d66 gives 35"]


def test_groups_and_ranges_leave_out_hidden_foes(table):
    table.do("foe Orc count=2 hd=1 hp=5", "foe Orc hd=1 hp=5 hidden=yes", "damage foes 1", "damage o2-3 1")
    assert [creature["hp"] for creature in table.view["creatures"]] == [4, 3, 5]
    assert "hidden foe counts only if named" in table.refused("damage o3-4 1")
    table.do("damage o3 1")
    assert table["Orc 3"]["hp"] == 4
    assert len(kinds.ANYONE.read("foes", scratch_scene(table.state)).creatures) == 3


def test_among_numbered_foes_the_unnumbered_one_is_1_and_a_lone_one_leaves_the_number_to_the_verb(state):
    assert [*read("attack ada goblin 1", state).values()] == ["Ada", "Goblin"]
    assert [*read("attack ada imp 1", state).values()] == ["Ada", "Imp", "1"]
    assert [*read("damage goblin 1", state).values()] == ["Goblin", "1"]


def test_a_text_swallows_neither_a_second_name_nor_a_class(state):
    assert "giant,imp" in refusal("effect giant imp blessed 3t", state)
    assert "class=" in refusal("pc Ugo fighter", state)
    assert read("pc Ugo the Thief", state) == {"name": "Ugo the Thief"}
    assert read("effect ada imp bane", state)["label"] == "imp bane"


@pytest.mark.parametrize(
    ("line", "audience"),
    [
        ('note "secret: the duke lies"', "master"),
        ('nota "il duca mente (segreto)"', "master"),
        ('note "[GM] the duke lies"', "master"),
        ('effect ada "curse (secret)" 3d', "master"),
        ('note "secret door behind the altar"', "all"),
        ('note "we found the secret: a lever"', "all"),
    ],
)
def test_a_mark_of_secrecy_counts_inside_quotes_too(line, audience):
    assert [event.to for event in ada(line).events] == [audience]


@pytest.mark.parametrize(
    ("label", "warned"),
    [("paralised", True), ("Paralysis", True), ("sonno", True), ("poison", False), ("blessed", False)],
)
def test_a_label_that_is_nearly_a_state_says_that_it_is_not(label, warned):
    table = ada(f"effect ada {label} 2t")
    assert (table["Ada"]["states"], "only a label" in table.told[0]) == ([], warned)
