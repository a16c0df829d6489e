"""Tags, ranks, who has acted, backstabs, doors, the foes' morale, and changing sides."""

from pathlib import Path
from string import ascii_lowercase

import pytest

from gm_console.exchange.exporting.any_export import export
from gm_console.public import projection
from gm_console.rules.classic.morale import morale_due
from gm_console.rules.rooms import is_cleared
from gm_console.storage.database import read_campaign
from tests.exchange.files import imported
from tests.rules.party import ada, fields, kinds, pc, timers
from tests.table import Table

ORCS = "foe Orc count=3 hd=1 hp=20 ac=9 morale=7 damage=1d6"
WITCH = pc("Bru", dispari="2/2/2/2", magic="witch:2")


def tags(table):
    return {creature["name"]: creature["tag"] for creature in table.view["creatures"]}


def test_characters_get_digits_and_everyone_else_letters():
    table = ada("ally Mule", pc("Ugo"), pc("Tom", role="ally"), "foe 2 Orcs", "foe Spy hd=1 hidden=yes")
    assert tags(table) == {"Ada": "1", "Mule": "a", "Ugo": "2", "Tom": "b", "Orc 1": "c", "Orc 2": "d", "Spy": "e"}


def test_the_dead_keep_their_tags_and_the_removed_free_them():
    table = ada(pc("Ugo"), ORCS, "damage ada,o1 99", "remove o2", pc("Sor"), "foe 2 Rats hd=1")
    assert [tags(table)[name] for name in ("Ada", "Sor", "Orc 1", "Rat 1", "Rat 2")] == ["1", "3", "a", "b", "d"]


def test_an_heir_takes_the_digit_that_the_dead_gives_up():
    table = ada(pc("Ugo"), pc("Sor"), "damage ugo 99", "replace ugo Bea class=dwarf")
    assert (tags(table)["Ugo"], tags(table)["Bea"]) == (None, "2")


def test_with_no_tag_free_there_is_none_and_none_is_taken_from_the_dead():
    table = Table(*(pc(f"P{letter}") for letter in "abcdefghi"), "damage pa 99", pc("Late"), "foe 27 Rats hd=1")
    assert (tags(table)["Pa"], tags(table)["Late"], tags(table)["Rat 26"], tags(table)["Rat 27"]) == (
        "1",
        None,
        "z",
        None,
    )
    table.do("remove rat1", "foe Orc", "round", "undo")
    assert (tags(table)["Rat 27"], tags(table)["Orc"]) == (None, "a")


def test_a_change_between_character_and_ally_changes_the_tag():
    table = ada("foe Orc", "set ada role=ally", pc("Ugo"))
    assert tags(table) == {"Ada": "b", "Orc": "a", "Ugo": "1"}
    table.do("set ada role=character", "foe Rat hd=1")
    assert (tags(table)["Ada"], tags(table)["Rat"]) == ("2", "b")


@pytest.mark.parametrize("name", ["format-1.json", "format-1-monsters.json", "format-2.json"])
def test_foes_of_an_older_format_have_letters_also_when_undo_brings_them_back(name):
    table = Table(campaign=read_campaign(Path(__file__).parents[1] / "storage" / "frozen" / name))
    seen = 0
    while table.campaign.steps:
        letters = [creature.tag for creature in table.state.creatures if not creature.is_character]
        assert len(set(letters) & set(ascii_lowercase)) == min(len(letters), 26)
        seen += len(letters)
        table.do("undo")
    assert seen


def test_the_usual_ranks():
    table = ada(pc("Zeno", "magic-user"), pc("Ixa", "illusionist"), pc("Tom", role="ally"), "ally Mule", "foe Orc")
    table.do("pc Bru dispari=2/2/2/2", "ally Dog hd=1 rank=front", "imposta ada fila=dietro")
    ranks = [creature["rank"] for creature in table.view["creatures"]]
    assert ranks == ["back", "back", "back", "front", "back", None, "front", "front"]
    assert "no: rank" in table.refused("set orc rank=back")


@pytest.mark.parametrize(
    ("lines", "hurt"),
    [
        ([], ["Ada", "Ugo"]),
        (["effect ada bound"], ["Ugo"]),
        (["effect ada asleep", "set ugo absent=yes"], ["Zeno"]),
        (["damage ada,ugo 99"], ["Zeno"]),
    ],
)
@pytest.mark.parametrize("word", ["front", "avanti"])
def test_the_front_is_whoever_still_stands_there(lines, hurt, word):
    table = ada(pc("Zeno", "magic-user"), pc("Ugo"), "foe Orc", *lines)
    assert [entry.who[0][1] for entry in table.do(f"damage {word} 1")] == hurt


def test_with_everyone_helpless_nobody_is_in_front():
    assert "Nobody is in front" in ada("foe Orc", "effect ada asleep").refused("attack orc front")


@pytest.mark.parametrize("name", ["front", "Avanti", "haul"])
def test_no_new_creature_takes_a_word_of_commands_but_one_that_has_it_wins(name):
    table = ada(pc("Ugo"))
    for line in (pc(name), f"foe {name} hd=1", f"set ugo name={name}"):
        assert "already means something" in table.refused(line)
    first, second = table.state.creatures
    state = table.state.replace(creatures=(first, second.replace(name=name)))
    table = Table(f"damage {name} 3", campaign=type(table.campaign)(state, table.campaign.journal))
    assert (table["Ada"]["hp"], table[name]["hp"]) == (20, 17)


def test_ranks_go_through_a_party_file(tmp_path):
    table = ada(pc("Zeno", "magic-user"), "ally Mule rank=front", rank="back")
    (tmp_path / "party.csv").write_text(export(table.campaign, "party", "csv"), encoding="utf-8")
    back = imported(tmp_path / "party.csv")[0]
    assert [creature["rank"] for creature in back.view["creatures"]] == ["back", "back", "front"]


@pytest.mark.parametrize(
    ("line", "acted"),
    [
        ("attack ada o1 1d6 = 1", ["Ada"]),
        ("attack hound ada breath", ["Hound"]),
        ("test bru cor on=o1 against=des resist=2 damage=1", ["Bru"]),
        ("test bru cor on=o1 against=des resist=2", []),
        ("cast bru fog level=1 split=4/0", ["Bru"]),
        ("cast bru fog level=1 time=1h", ["Bru"]),
        ("deny bru fog", []),
        ("spell sor bless scroll", ["Sor"]),
        ("repel sor bones", ["Sor"]),
        ("damage o1 3", []),
        ("attack o1,o2 sor = 20 6", ["Orc 1"]),
    ],
)
def test_who_has_acted_until_time_passes(line, acted):
    foes = (ORCS, 'foe Hound hd=3 attacks="breath 1d4"', "foe Bones hd=1 undead=yes")
    table = ada(WITCH, pc("Sor", "cleric", hp=3), *foes, line, "clock day=3")
    assert [creature["name"] for creature in table.view["creatures"] if creature["acted"]] == acted
    table.do("round")
    assert not any(creature["acted"] for creature in table.view["creatures"])


def test_resolving_a_ritual_is_acting_and_acting_forbids_nothing():
    table = Table(WITCH, "cast bru fog level=1 time=1t", "turn", "resolve bru split=4/0")
    assert table["Bru"]["acted"] and table.accepts("cast bru glow level=1 split=4/0")


@pytest.mark.parametrize("char_class", ["thief", "assassin"])
@pytest.mark.parametrize(("strength", "die", "needs", "damage"), [(9, 3, 6, 6), (16, 3, 4, 10), (3, 1, 9, 2)])
def test_a_backstab_is_easier_and_doubles_the_damage_after_its_modifiers(char_class, strength, die, needs, damage):
    table = ada(ORCS, "give ada dagger", char_class=char_class, str=strength)
    assert table.do(f"attack ada o1 backstab = 19 {die}")[0].facts["target"] == needs
    assert table["Orc 1"]["hp"] == 20 - damage


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("attack ada o1 1d6 backstab", "thieves and assassins"),
        ("attack o1 ada furtivo", "thieves and assassins"),
        ("attack ugo o1 sling backstab", "missile"),
        ("attack ugo o1 oil backstab", "missile"),
    ],
)
def test_other_backstabs_are_refused(line, why):
    assert why in ada(pc("Ugo", "thief"), "give ugo sling", "give ugo oil", ORCS).refused(line)


def test_the_last_weapon_is_remembered_but_not_a_flask():
    table = ada(
        "give ada longsword", "give ada sling", "give ada oil", ORCS, "attack ada o1 fionda", "attack ada o2 oil"
    )
    assert table.state.creatures[0].last_weapon == "sling"


@pytest.mark.parametrize(
    ("strength", "modifier", "faces"), [(9, "", 2), (16, "", 4), (3, "", 1), (18, "+2", 5), (13, "-1", 2)]
)
def test_forcing_a_door(strength, modifier, faces):
    for die in (faces, faces + 1):
        (entry,) = ada(str=strength).do(f"door ada {modifier} = {die}")
        assert (entry.kind, entry.facts["target"], entry.facts["success"]) == ("check.door", faces, die == faces)


def test_each_who_may_search_tries_a_door():
    table = ada("ally Mule", pc("Ugo"), "effect ugo paralysed", "pc Bru dispari=2/2/2/2")
    assert [entry.who[0][1] for entry in table.do("porta party = 1 6")] == ["Ada", "Mule"]
    assert "cannot act" in table.refused("door ugo")


@pytest.mark.parametrize(("modifier", "states"), [("", ["fleeing"]), ("+1", []), ("1", []), ("-1", ["fleeing"])])
def test_a_modifier_is_added_to_the_morale_score(modifier, states):
    assert ada(ORCS, f"morale o2 {modifier} = 8")["Orc 2"]["states"] == states


def test_morale_is_due_at_the_first_fall_and_at_half_until_it_is_checked():
    table = ada("foe Orc count=6 hd=1 hp=5 morale=7", "foe 3 Spies hd=1 hidden=yes")
    lines = [
        "round",
        "damage o1 9",
        "round",
        "morale foes = 2",
        "damage o2 9",
        "damage o3 9",
        "morale o4 = 2",
        "damage o4 9",
    ]
    due = [table.do(line) and morale_due(table.state) for line in lines]
    assert due == [None, "first_fallen", "first_fallen", None, None, "half_fallen", None, None]


@pytest.mark.parametrize(
    "lines",
    [
        ["foe 2 Skeletons", "damage s1 99"],
        ["foe Rat count=2 hd=1", "damage r1 99"],
        [ORCS, "damage o1 99", "effect o2,o3 fleeing"],
        [ORCS, "damage foes 99", "foe 2 Goblins"],
    ],
    ids=["fearless", "no score", "already fleeing", "the dead of an earlier fight"],
)
def test_morale_is_not_offered_in_vain(lines):
    assert morale_due(ada(*lines).state) is None


def test_a_foe_that_comes_over_keeps_what_it_has_and_gives_and_takes_nothing():
    table = ada('describe 1 text="Foes: 2 Orcs (hp 6, 7)"', "room 1", "encounter", "damage o2 2", "effect o2 charmed 9")
    assert [entry.text for entry in projection.entries(table.do("set o2 role=ally"))] == [
        "Orc 2 comes over to the party"
    ]
    assert (fields(table, "side hp tag rank", "Orc 2"), timers(table, "Orc 2")) == (
        ("party", 5, "b", "back"),
        [("effect", 9)],
    )
    table.do("damage o1 9", "endfight", 'loot "10 gp"', "divide")
    assert (fields(table, "xp gold"), table["Orc 2"]["gold"]) == ((20, 10), 0)
    assert is_cleared(table.state, table.state.rooms[0])


def test_an_ally_that_goes_over_loses_its_place_in_the_party():
    table = ada("ally Mule hp=9 rank=front share=1", "damage mule 2", "care mule hospital", "set mule role=foe")
    assert (fields(table, "side hp tag rank care", "Mule"), kinds(table)) == (
        ("foes", 7, "a", None, "none"),
        ["goes_over"],
    )
    assert [foe.name for foe in projection.view(table.campaign).foes] == ["Mule"]
    table.do("set mule role=ally", 'loot "10 gp"', "divide")
    assert fields(table, "rank gold", "Mule") == ("back", 0)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("set spy role=ally", "hidden"),
        ("set troll role=ally", "0 hit points"),
        ("set o1 role=ally", "dead"),
        ("set o2 role=character", "only as an ally"),
        ("set ada role=foe", "no class"),
        ("set tom role=foe", "no class"),
        ("set mule role=foe share=1", "no: share"),
        ("pc Eve role=foe", "not known"),
    ],
)
def test_other_changes_of_side_are_refused(line, why):
    table = ada(pc("Tom", role="ally"), "ally Mule", ORCS, "foe Troll", "foe Spy hd=1 hidden=yes", "damage o1,troll 99")
    assert why in table.refused(line)


def test_a_foe_may_come_over_with_a_rank_and_a_share():
    table = ada(ORCS, "set o1 role=ally rank=front share=1/2")
    assert (table["Orc 1"]["rank"], table.state.creatures[1].share) == ("front", "1/2")
