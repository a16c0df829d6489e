"""Memorised spells."""

import json

import pytest

from gm_console.model.refusal import Refusal
from gm_console.reading import spell_names
from gm_console.rules.classic import prepared_spells, spell_lists
from gm_console.rules.tables import tables_for
from gm_console.text.phrases import phrase_text
from tests.rules.party import fields, kinds, pc, timers
from tests.table import Table

TABLES = tables_for()
TURN = 60


def casters(*lines, level=6):
    return Table(pc("Sor", "cleric", level=level), pc("Zeno", "magic-user", level=level), pc(), *lines)


def creature(table, name):
    return next(creature for creature in table.state.creatures if creature.name == name)


def ready(table, name):
    return prepared_spells.ready_names(TABLES, creature(table, name))


def rolled(table):
    return [str(roll.dice) for event in table.events for roll in event.rolls]


@pytest.mark.parametrize(
    ("char_class", "level", "slots"),
    [
        ("cleric", 1, [1]),
        ("cleric", 15, [7, 6, 5, 4, 4, 3, 1]),
        ("magic-user", 20, [6, 6, 5, 5, 5, 5, 4, 4, 4]),
        ("elf", 10, [3, 3, 3, 3, 2]),
        ("druid", 3, [3, 2, 1]),
        ("illusionist", 8, [3, 3, 2, 1]),
        ("paladin", 8, []),
        ("paladin", 14, [2, 2, 1]),
        ("ranger", 12, []),
    ],
)
def test_slots(char_class, level, slots):
    (caster,) = Table(pc("Ada", char_class, level=level)).state.creatures
    assert spell_lists.slots(TABLES, caster) == dict(enumerate(slots, 1))


def test_every_name_means_its_own_spell_and_every_spell_can_be_cast():
    table = casters("foe Bruto hd=2 hp=900")
    for key, spell in spell_lists.SPELLS.of(TABLES).items():
        assert {spell_lists.names(TABLES).find(name) for name in (spell.en, spell.it, *spell.also)} == {key}
        for name in spell.term:
            assert Table(f"spell zeno {name} bruto scroll", campaign=table.campaign).told[0].count(spell.en) == 1


@pytest.mark.parametrize(
    ("who", "spells", "warnings"),
    [
        ("zeno", "sleep, sonno, web, hold person", []),
        ("zeno", "sleep x3", ["warning.slots"]),
        ("zeno", "wish", ["warning.slots"]),
        ("zeno", "bless", ["warning.spell_list"]),
        ("sor", "thorn whip:1, 2 cure light", []),
        ("sor", "hold person ×3, dispel magic", []),
        ("ada", "sleep", ["warning.slots"]),
    ],
)
def test_preparing_warns_and_allows(who, spells, warnings):
    table = casters(f'prepare {who} "{spells}"')
    assert kinds(table) == ["memory.prepared", *warnings]
    caster = creature(table, who.title())
    for language in ("en", "it"):
        assert (
            tuple(spell_names.read(TABLES, caster, spell_names.written(TABLES, caster, language)))
            == caster.memorised.spells
        )


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("prepare zeno slep", "did you mean “Sleep”"),
        ("prepare zeno cure", "Type more of the name"),
        ("prepare zeno entangle:0", "1 to 9"),
        ('prepare zeno "sleep x101"', "100 spells"),
        ("spell zeno web ada", "no “Web” ready (ready: Sleep)"),
        ("spell zeno sleep", "needs a target"),
        ("spell zeno slep ada scroll", "not a known spell"),
        ("spell sor cure light ada,zeno scroll", "heals one"),
    ],
)
def test_refusals(line, words):
    assert words in casters("prepare zeno sleep").refused(line)


@pytest.mark.parametrize("state", ["webbed", "paralysed", "asleep"])
def test_whoever_cannot_attack_cannot_cast(state):
    assert "Zeno" in casters(f"effect zeno {state}").refused("spell zeno shield scroll")


def test_one_is_spent_and_rest_since_the_last_adds_up_to_bring_all_back():
    table = casters('prepare zeno "shield, shield, Entangle:2"', "spell zeno shield", "rest 5h", "spell zeno entangle")
    table.do("spell zeno shield scroll", "wait 9h", "rest 5h", "wait 1h", "rest 2h")
    assert ready(table, "Zeno") == ["shield"]
    table.do("rest 1h")
    assert ready(table, "Zeno") == ["entangle", "shield", "shield"]
    table.do("prepare zeno none")
    assert ready(table, "Zeno") == []


def test_a_serious_cure_does_what_the_wound_table_says():
    lines = ("damage ada 15", "wound ada 5", "wound ada 3")
    by_spell, by_hand = casters(*lines, "spell sor cura ferite gravi ada scroll"), casters(*lines, "heal ada serious")
    assert creature(by_spell, "Ada") == creature(by_hand, "Ada") != creature(casters(*lines), "Ada")


@pytest.mark.parametrize(("level", "count"), [(1, 1), (5, 1), (6, 3), (10, 3), (11, 5), (16, 7)])
def test_missiles_by_level(level, count):
    assert (
        rolled(casters("foe Bruto hd=9 hp=99", "spell zeno magic missile bruto scroll", level=level)) == ["1d6"] * count
    )


def test_a_missile_meant_for_the_dead_is_lost():
    table = casters("foe Topo hp=1", "foe Bruto hp=20", "spell zeno magic missile topo,bruto scroll = 1 6")
    assert (table["Topo"]["status"], table["Bruto"]["hp"], len(rolled(table))) == ("dead", 13, 2)


@pytest.mark.parametrize(("spell", "dice"), [("fireball", "6d6"), ("fulmine", "6d6"), ("flame strike", "6d8")])
def test_a_blast_is_rolled_once_and_halved_by_a_save(spell, dice):
    table = casters("foe Bruto count=2 hd=3 hp=30", f"spell zeno {spell} foes scroll = 21 20 1")
    assert ([table[f"Bruto {n}"]["hp"] for n in (1, 2)], rolled(table)) == ([20, 9], ["1d20", dice, "1d20"])


SLEEPERS = (
    "foe Aa hd=4+1 hp=9",
    "foe Bb hd=2 hp=9",
    "foe Cc hd=2 hp=9",
    "foe Dd hd=1 hp=9 undead=yes",
    "foe Ee hd=5 hp=9",
)


@pytest.mark.parametrize(("dice", "asleep"), [(2, "Cc"), (4, "Ada Cc"), (5, "Ada Bb Cc"), (16, "Ada Bb Cc")])
def test_sleep_takes_the_fewest_dice_first(dice, asleep):
    targets = "aa,cc,bb,dd,ee,sor" + (",ada" if dice > 2 else "")
    table = casters(*SLEEPERS, f"spell zeno sleep {targets} scroll = {dice} 7")
    assert [c.name for c in table.state.creatures if timers(table, c.name) == [("effect", 7 * TURN)]] == asleep.split()


def test_a_spell_that_touches_nobody_is_spent_all_the_same():
    table = casters(*SLEEPERS, "prepare zeno sleep", "spell zeno sleep dd,ee")
    assert (rolled(table), ready(table, "Zeno")) == (["2d8"], [])


@pytest.mark.parametrize(
    ("line", "state", "turns"),
    [
        ("sor hold person aa", "paralysed", 9),
        ("zeno hold person aa", "paralysed", 6),
        ("zeno hold monster aa", "paralysed", 12),
        ("zeno charm person aa", "charmed", None),
    ],
)
def test_a_failed_save_gives_the_state(line, state, turns):
    table = casters(*SLEEPERS, f"spell {line} scroll = 1")
    assert (table["Aa"]["states"], timers(table, "Aa")) == ([state], [("effect", turns and turns * TURN)])
    table.do(f"clear aa {state}")
    assert not timers(table, "Aa")


@pytest.mark.parametrize(("spell", "saves"), [("hold person", 1), ("charm person", 1), ("hold monster", 2)])
def test_the_undead_and_great_foes_roll_nothing(spell, saves):
    assert rolled(casters(*SLEEPERS, f"spell zeno {spell} dd,ee,sor scroll")) == ["1d20"] * saves


def test_a_lone_target_of_a_hold_saves_at_minus_two():
    assert not casters("spell sor hold person ada,zeno scroll = 16 20")["Ada"]["states"]
    assert casters("spell sor hold person ada scroll = 17")["Ada"]["states"] == ["paralysed"]


@pytest.mark.parametrize(
    ("line", "timer"),
    [
        ("sor light", ("light", 12 * TURN)),
        ("zeno luce", ("light", 14 * TURN)),
        ("sor detect evil", ("effect", 6 * TURN)),
        ("zeno detect evil", ("effect", 2 * TURN)),
        ("zeno detect invisible", ("effect", 40)),
        ("zeno mind blank", ("effect", 15)),
        ("zeno knock", ("effect", 1)),
        ("zeno invisibility", None),
    ],
)
def test_a_spell_goes_on_its_caster_and_replaces_its_own_timer(line, timer):
    table = casters(f"spell {line} scroll", "round", f"spell {line} scroll", level=8)
    assert timers(table, line.split()[0].title()) == ([timer] if timer else [])


def test_shield_comes_before_protection():
    table = casters("spell zeno shield scroll", "spell sor protection from evil zeno scroll")
    assert fields(table, "ac", "Zeno") == (3,)


def test_poison_is_neutralized_with_its_death_timer():
    table = casters("effect ada poisoned 1t kills", "spell sor neutralize poison ada scroll")
    assert fields(table, "states dies_in") == ([], None)


def test_the_dead_may_be_the_target_of_what_is_left_to_the_master():
    table = casters("set ada status=dead", "spell sor raise dead ada scroll")
    assert (kinds(table), "is dead" in table.refused("spell sor cure light ada scroll")) == (["memory.scroll"], True)


def test_a_foes_spell_keeps_its_name_from_the_players():
    table = casters("foe Strega hd=4 hp=9", "prepare strega web", "spell strega web ada")
    assert "all" not in [event.to for event in table.events]
    assert [timer.secret for timer in creature(table, "Ada").timers] == [True]


def test_a_table_overrides_spells_and_slots():
    entangle = {"en": "Entangle", "it": "Intralcio", "on": {"druid": {"level": 1, "lasts": "1t"}}}
    tables = tables_for(
        json.dumps({"spells": {"entangle": entangle}, "casters": {"ranger": {"list": "druid", "slots": {"8": [1]}}}})
    )
    (ranger,) = Table(pc("Ada", "ranger", level=9)).state.creatures
    assert (spell_lists.slots(tables, ranger), spell_names.read(tables, ranger, "intralcio")[0].spell) == (
        {1: 1},
        "entangle",
    )


@pytest.mark.parametrize(
    ("overrides", "key"),
    [
        ({"spells": {"web": {"on": {"magic-user": {"lasts": "soon"}}}}}, "spells.web"),
        ({"spells": {"web": {"damage": "1d6"}}}, "spells.web.damage"),
        ({"casters": {"bard": {"list": "druid"}}}, "casters.bard"),
    ],
)
def test_a_wrong_override_is_named(overrides, key):
    with pytest.raises(Refusal) as refusal:
        tables_for(json.dumps(overrides))
    assert f"wrong at {key}:" in phrase_text(refusal.value)


@pytest.mark.parametrize("spell", ["magic missile", "fire ball", "web", "sleep"])
def test_a_foes_spell_shows_players_none_of_its_dice(spell):
    table = casters("foe Strega hd=4 hp=9", f"spell strega {spell} ada scroll")
    assert {roll.purpose for event in table.events if event.to == "all" for roll in event.rolls} <= {"save"}


def test_a_character_saves_in_the_open_against_a_foes_spell():
    table = casters("foe Strega hd=4 hp=9", "spell strega hold person ada scroll = 1")
    assert [event.to for event in table.events if event.kind.startswith("check")] == ["all"]
    assert [timer.secret for timer in creature(table, "Ada").timers] == [True]
