"""Cures against paralysis, poison and stone; Sleep's strongest victim; lost slots; and the companion's lists."""

import pytest

from gm_console.exchange.exporting.any_export import export
from gm_console.model.time import TURN
from gm_console.rules.agenda import agenda
from gm_console.rules.classic.spell_lists import SPELLS
from gm_console.rules.tables import tables_for
from gm_console.text.language import set_language
from tests.rules.party import ada, fields, kinds, pc, timers
from tests.table import Table

SOR = pc("Sor", "cleric", level=7)
ZENO = pc("Zeno", "magic-user", level=5)


def test_a_cure_against_paralysis_ends_it_and_heals_nothing():
    table = ada(SOR, "damage ada 5", "bleed ada")
    assert "not paralysed" in table.refused("spell sor clw ada scroll paralysis")
    table.do("effect ada paralysed")
    assert "cures wounds" in table.refused("spell sor bless ada scroll paralysis")
    events = table.do("spell sor clw ada scroll paralysis")
    assert (table["Ada"]["hp"], timers(table), any(event.rolls for event in events)) == (
        15,
        [("bleeding", None)],
        False,
    )


@pytest.mark.parametrize(
    ("targets", "dice", "asleep"),
    [
        ("o2,o1", "8", ["Ogre 2"]),
        ("o1,bear,bones", "8", ["Ogre 1"]),
        ("o1,orc", "16 8", ["Orc"]),
        ("bear", "2", []),
    ],
)
def test_one_of_exactly_four_dice_and_one_sleeps_only_by_itself(targets, dice, asleep):
    table = Table(ZENO, "foe 2 Ogres", "foe Bear hd=4+2", "foe Orc", "foe Bones hd=1 undead=yes")
    table.do(f"spell zeno sleep {targets} scroll = {dice}")
    assert [creature["name"] for creature in table.view["creatures"] if creature["states"]] == asleep


POISONINGS = [
    (['foe Asp hd=1 attacks="bite 4 + deadly poison"', "attack asp ada = 20 1"], 16),
    (["save ada death kills = 1"], 20),
    (["save ada death kills secret = 1"], 20),
    (["effect ada poisoned 1 kills secret", "round"], 20),
    (["effect ada poisoned damage=40", "round"], 1),
    (["effect ada poisoned", "venom ada kills"], 20),
]


@pytest.mark.parametrize(("lines", "hp"), POISONINGS)
def test_neutralize_poison_revives_for_ten_rounds(lines, hp):
    table = ada(SOR, *lines, "clock day=9", "round 10")
    assert [entry.rounds for entry in agenda(table.state, tables_for()) if entry.kind == "revival"] == [0]
    late = Table("round", campaign=table.campaign)
    assert "at most 10 rounds ago" in late.refused('spell sor "neutralize poison" ada scroll')
    assert not agenda(late.state, tables_for())
    table.do('spell sor "neutralize poison" ada scroll')
    assert fields(table, "status hp states") == ("up", hp, [])


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        (["damage ada 99"], "revives only"),
        (["save ada spells kills = 1"], "revives only"),
        (["save ada death kills = 1", "replace ada Bea class=dwarf"], "has been replaced"),
    ],
)
def test_neutralize_poison_is_refused_on_the_other_dead(lines, why):
    assert why in ada(SOR, *lines).refused('spell sor "neutralize poison" ada scroll')


def test_missiles_at_the_dead_alone_are_refused_and_one_that_is_lost_is_told():
    table = Table(pc("Zeno", "magic-user", level=6), "foe 2 Orcs hp=50", "damage o1 99", 'prepare zeno "magic missile"')
    assert "Orc 1 is dead" in table.refused('spell zeno "magic missile" o1')
    table.do('spell zeno "magic missile" o1,o2')
    assert table.told[-1] == "2 missiles are lost: Orc 1 is dead"


def test_spending_a_spell_starts_the_hours_of_rest_again():
    table = Table(ZENO, 'prepare zeno "shield x2"', "spell zeno shield", "rest 7h", "spell zeno shield", "rest 7h")
    assert table["Zeno"]["spells"] == []
    table.do("rest 1h")
    assert table["Zeno"]["spells"] == ["shield", "shield"]


def test_a_lost_level_keeps_the_ready_spells_first_and_then_those_listed_first():
    table = Table(ZENO, 'prepare zeno "shield, sleep, web, knock, fly"', "spell zeno shield", "leveldown zeno 4")
    assert [spell.spell for spell in table.state.creatures[0].memorised.spells] == ["sleep"]
    assert ada('prepare ada "sleep"', "leveldown ada", level=3)["Ada"]["spells"] == ["sleep"]


def test_druids_and_illusionists_have_their_lists():
    spells = SPELLS.of(tables_for())
    assert [sum(name in spell.on for spell in spells.values()) for name in ("druid", "illusionist")] == [78, 64]
    table = Table(pc("Fronda", "druid", level=2), 'prepare fronda "entangle, detect magic, cure light wounds"')
    assert (kinds(table), [spell.level for spell in table.state.creatures[0].memorised.spells]) == (
        ["memory.prepared"],
        [1, 1, 2],
    )
    table.do("spell fronda entangle", 'spell fronda "detect magic"')
    assert timers(table, "Fronda") == [("effect", 2 * TURN)]


@pytest.mark.parametrize(
    ("spell", "turns"), [("fly scroll = 3", 8), ("levitate scroll", 11), ('"polymorph self" scroll', 11)]
)
def test_spells_that_last_by_the_casters_level(spell, turns):
    assert timers(Table(ZENO, f"spell zeno {spell}"), "Zeno") == [("effect", turns * TURN)]


@pytest.mark.parametrize(("language", "guess"), [("en", "Entangle"), ("it", "Intralciare")])
@pytest.mark.parametrize("typed", ["entangel", "intralcare"])
def test_a_spell_is_suggested_in_the_language_in_use(language, guess, typed):
    set_language(language)
    assert f"“{guess}”" in Table(ZENO).refused(f"prepare zeno {typed}")


@pytest.mark.parametrize(
    "line",
    [
        "heal ada 1",
        "spell sor clw ada scroll",
        'spell sor "neutralize poison" ada scroll',
        "use ada potion",
        "cast sor balm level=1 split=4/0 heals=3 for=ada",
        "bandage ada",
        "staunch ada",
        "cauterise ada",
        "splint ada",
        "care ada hospital",
    ],
)
def test_no_healing_works_on_the_petrified(line):
    sor = pc("Sor", "cleric", dispari="2/2/2/2", magic="priest:2")
    table = ada(sor, 'give ada "potion of healing"', "damage ada 5", "bleed ada", "wound ada 6", con=16)
    assert Table(campaign=table.campaign).accepts(line)
    table.do("effect ada petrified")
    assert "petrified" in table.refused(line)


def test_a_group_leaves_the_petrified_out_of_healing_and_of_shares():
    table = ada(SOR, "damage party 5", "effect ada petrified", "heal party 2", 'loot "100 gp"', "divide")
    assert (fields(table, "hp gold"), fields(table, "hp gold", "Sor")) == ((15, 0), (17, 100))


@pytest.mark.parametrize(
    "potion", ["potion of healing", "potion (of healing)", "pozione (di guarigione)", "potion (healing)"]
)
def test_a_potion_of_healing_heals_whoever_uses_it(potion):
    table = ada(f'give ada "{potion}"', "damage ada 9", "bleed ada", f'use ada "{potion.split()[0]}" = 3')
    assert (table["Ada"]["hp"], timers(table), table["Ada"]["items"]) == (15, [], [])


@pytest.mark.parametrize(
    ("char_class", "scores", "bonus"),
    [
        *(("fighter", {"str": score}, bonus) for score, bonus in [(5, -10), (6, -5), (9, 0), (13, 5), (16, 10)]),
        ("dwarf", {"str": 13}, 5),
        ("druid", {"wis": 16}, 10),
        ("assassin", {"dex": 15}, 5),
        ("magic-user", {"int": 8}, -5),
        ("paladin", {"str": 18, "wis": 13}, 5),
        ("ranger", {"str": 18, "int": 8, "wis": 18}, -5),
        ("illusionist", {"int": 16, "dex": 17}, 10),
        ("elf", {"str": 14, "int": 15}, 5),
        ("elf", {"str": 13, "int": 17}, 10),
        ("elf", {"str": 3, "int": 18}, 0),
        ("halfling", {"str": 3, "dex": 14}, 5),
        ("halfling", {"str": 13, "dex": 18}, 10),
        ("fighter", {"str": 18, "xp_bonus": 0}, 0),
    ],
)
def test_a_new_sheet_gets_its_bonus_to_experience_once(char_class, scores, bonus):
    table = ada("set ada str=9 int=9 wis=9 dex=9", char_class=char_class, **scores)
    assert table["Ada"]["xp_bonus"] == bonus


def test_an_heir_gets_the_bonus_too_and_an_export_always_has_its_column():
    table = ada()
    assert "XP bonus" in export(table.campaign, "party", "csv")
    table.do("damage ada 99", "replace ada Bea class=dwarf str=16 dex=9 con=9 int=9 wis=9 cha=9")
    assert table["Bea"]["xp_bonus"] == 10


def test_a_track_that_healed_in_stages_says_by_how_much_each_time():
    table = Table("pc Bru dispari=5/2/2/2", "damage bru 6", "care bru hospital", "wait 7d")
    assert table.told[-1] == "Bru recovers 6 PF in hospital, in 2 stages: 5 + 1 (harm left: 0)"


def test_the_recap_gives_a_free_form_spell_its_outcome():
    table = Table("pc Bru dispari=2/2/2/2 magic=witch:2", "foe Orc dispari=1/1/1/1")
    table.do("cast bru fog level=3 split=4/0 = 1", "cast bru glow level=1 split=4/0 = 2")
    table.do("cast bru hex level=1 split=4/0 on=orc against=ego = 1 1")
    assert "fog (it failed), glow, hex (a tie)" in export(table.campaign, "recap", "md").replace("\\", "")
