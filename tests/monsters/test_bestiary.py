"""The shipped bestiary, the campaign's, and bringing foes and allies from either."""

import json
from collections import Counter

import pytest

from gm_console.model.lexicon import word_key
from gm_console.model.refusal import Refusal
from gm_console.model.state import State, World
from gm_console.reading import monster_names, shipped_monsters
from gm_console.rules.tables import tables_for
from gm_console.text.monster_text import routines_text, specials
from gm_console.text.phrases import phrase_text
from tests.table import SCORES, Table

ROWS = shipped_monsters.MONSTERS.of(tables_for())
ADA = f"pc Ada class=fighter level=9 hp=5000 {SCORES}"
LIVIA = "pc Livia dispari=2/3/3/5"


def names(table):
    return [creature.name for creature in table.state.creatures if not creature.is_character]


def fields(table, name, keys):
    return tuple(table[name][key] for key in keys.split())


def with_overrides(**tables):
    return tables_for(json.dumps(tables))


@pytest.mark.parametrize("language", ["en", "it"])
def test_every_monster_is_brought_and_plays_a_round(language):
    start, idle = Table(ADA).campaign, []
    for row in ROWS.values():
        name = row.term.pick(language)
        table = Table(f'foe "{name}"', campaign=start)
        assert names(table) == [name] and len(table.events) == 1
        stats = table.state.creatures[-1].stats
        if not stats.routines:
            idle.append(row.en)
        for routine in stats.routines:
            named = f' "{routine[0].name}"' if routine != stats.routine else ""
            played = Table(f'attack "{name}" ada{named}', campaign=table.campaign)
            assert any(event.rolls or event.who for event in played.events) and all(played.told)
            played.do("round")
    assert idle == ["Draft Horse"]


def test_no_name_means_two_monsters():
    spellings = Counter(key for row in ROWS.values() for key in set(map(word_key, (row.en, row.it, *row.also))))
    assert len(ROWS) == 194 and spellings.most_common(1)[0][1] == 1


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *[("black widow", "Black Widow"), ("Spider, Giant Black Widow", "Black Widow"), ("Ghoul (Undead)", "Ghoul")],
        *[("giant killer bees", "Giant Killer Bee"), ("Wolves", "Wolf"), ("harpies", "Harpy"), ("Cyclopes", "Cyclops")],
        *[("lizardmen", "Lizardman"), ("centaurs", "Centaur"), ("centauri", "Centauro"), ("orcs", "Orc")],
        *[("orchi", "Orco"), ("orche", "Orca"), ("vedove nere", "Vedova nera"), ("draghi d’oro", "Drago d'oro")],
        *[("uomini lucertola", "Uomo lucertola"), ("sanguisughe giganti", "Sanguisuga gigante"), ("geni", "Genio")],
        *[("tigri dai denti a sciabola", "Tigre dai denti a sciabola"), ("pirati", "Pirata"), ("arpie", "Arpia")],
    ],
)
def test_a_monster_is_named_as_it_was_typed(typed, name):
    assert names(Table(f'foe "{typed}"')) == [name]


@pytest.mark.parametrize(
    ("name", "routines", "said"),
    [
        ("Ghoul", "2 claws 1d3 + paralysis (not elves), bite 1d3 + paralysis (not elves)", "undead (turned as HD 3)"),
        ("Crab Spider", "bite 1d8 + deadly poison (1d4t; +2)", "move 36 m (12 m)"),
        ("Red Dragon", "2 claws 1d8, bite 4d8 or fire breath", "its breath does its current hit points"),
        ("Hell Hound", "bite 1d6 or fire breath 3d6", "move 36 m (12 m)"),
        ("Gorgon", "gore 2d6 or breath + petrification", "move 36 m (12 m)"),
        ("Spectre", "touch 1d8 + drain 2", "hurt only by magic"),
        ("Troll", "2 claws 1d6, bite 1d10", "regenerates 3 a round"),
    ],
)
def test_specials(name, routines, said):
    stats = shipped_monsters.find(tables_for(), name).stats
    assert (routines_text(tables_for(), stats.routines), next(specials(stats))) == (routines, said)


def test_the_lowest_hit_dice_and_the_lairs_number():
    hydra, camel = (shipped_monsters.find(tables_for(), name) for name in ("Hydra", "Camel"))
    assert (str(hydra.stats.hd), len(hydra.stats.damage), str(camel.appearing)) == ("5", 5, "2d4")


@pytest.mark.parametrize(
    ("line", "brought"),
    [
        ("foe Stirges = 3", [("Stirge", 3)]),
        ("foe 2 Stirges = 3 4", [("Stirge 1", 3), ("Stirge 2", 4)]),
        ("foe 2d4 scheletri = 2 7 1", [("Scheletro 1", 7), ("Scheletro 2", 1)]),
        ("foe Orc count=1d4-3 = 1 5", [("Orc", 5)]),
        ("foe Orcs hp=4,6", [("Orc 1", 4), ("Orc 2", 6)]),
        ("foe 2 Bats", [("Bat 1", 1), ("Bat 2", 1)]),
        ("foe 2 Orcs hd=3d4 = 3 12", [("Orc 1", 3), ("Orc 2", 12)]),
        ('foe "1d4 Imps: AC 5, HD 1, D 1-4" = 2 3 8', [("Imps 1", 3), ("Imps 2", 8)]),
        ("foe Troll as=Grum = 20", [("Grum", 23)]),
    ],
)
def test_the_count_is_rolled_and_then_hit_points(line, brought):
    assert [(creature.name, creature.hp) for creature in Table(line).state.creatures] == brought


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("foe 2 Orcs count=3", "given twice"),
        ("foe 3 Orcs hp=4,6", "or 3, one each"),
        ('foe "The door has AC 5 and hp 30"', "neither a name nor a stat line"),
        ("foe 0 Orcs", "1 or more"),
        ("foe 201 Orcs", "200 foes"),
        ("foe Orc pf_limit=8", "has hit points"),
        ("foe Ada hd=1", "already a creature"),
        ("ally Mule hidden=yes", "cannot be hidden"),
        ("forget Troll", "has no “Troll”"),
        ("monster Xyzzy", "needs a stat line"),
    ],
)
def test_refusals(line, cause):
    assert cause in Table(ADA).refused(line)


@pytest.mark.parametrize(
    ("lines", "sheet"),
    [
        (["foe Troll hp=33 morale=5"], ("6+3", 4, 5)),
        (["foe Troll hd=2"], ("2", 9, None)),
        (["foe Troll dispari=3/2/1/1"], (None, None, None)),
        (['foe "Troll: AC 2, HD 4"'], ("4", 2, None)),
        ([LIVIA, "foe Troll"], (None, None, None)),
        ([LIVIA, ADA, "foe Troll"], ("6+3", 4, 10)),
        (["monster Troll hd=9 ac=1", "foe Troll"], ("9", 1, None)),
        (["monster Trolls hd=9 ac=1", "foe Troll as=Troll"], ("9", 1, None)),
        (["monster Troll ac=1", "foe Troll"], ("6+3", 1, 10)),
        (["monster Troll hd=9", "forget troll", "foe Troll"], ("6+3", 4, 10)),
        (["foe Troll hd=1 hp=5", "remove troll", "foe Troll"], ("1", 9, None)),
        (["foe Troll ac=0", "remove troll", "foe Troll"], ("6+3", 4, 10)),
        ([LIVIA, "foe Troll hp=5", "remove troll", ADA, "foe Troll"], ("6+3", 4, 10)),
    ],
)
def test_which_entry_a_name_means(lines, sheet):
    assert fields(Table(*lines), "Troll", "hd ac morale") == sheet


def test_the_campaigns_own_monsters_answer_to_what_people_say():
    table = Table('monster "Rat, Giant" hd=5', 'monster "Bone Knight (undead): AC 2, HD 4, D 1-8"')
    table.do("foe giant rats", "foe bone knight")
    assert [(foe.name, str(foe.stats.hd), foe.stats.undead) for foe in table.state.creatures] == [
        ("Rat, Giant", "5", False),
        ("Bone Knight", "4", True),
    ]


def test_the_last_foe_of_a_name_is_no_entry_of_the_bestiary():
    table = Table("foe Bruto hd=2 hp=9,7", "foe Bruto")
    assert names(table) == ["Bruto 1", "Bruto 2", "Bruto 3"]
    assert (len(table.state.bestiary), len(table.state.recent_foes)) == (0, 1)
    table.do("monster Bruto appearing=1d6")
    assert ([str(monster.appearing) for monster in table.state.bestiary], table.state.recent_foes) == (["1d6"], ())


def test_a_name_with_no_sheet_gets_the_nearest_names_in_a_classic_party():
    assert "Skeleton" in Table(ADA, "foe Skelton").told[-1]
    assert "Black Dragon" in Table(ADA, "foe Dragon").told[-1]
    assert len(Table(LIVIA, "foe Skelton").events) == len(Table(ADA, "foe Skelton dispari=1/1/1/1").events) == 1


@pytest.mark.parametrize("typed", ["giant spider", "spiders giant"])
def test_the_nearest_names_are_first_those_with_all_the_words_and_in_the_language_shown(typed):
    nearest = Table(ADA, f"foe {typed}").told[-1].partition("The nearest: ")[2]
    assert sorted(nearest.split(", ")) == ["Black Widow", "Crab Spider", "Giant Tarantula"]
    assert "The nearest: Skeleton" in Table(ADA, "foe Schelettro").told[-1]


def test_a_name_like_none_gets_no_nearest_names():
    assert "nearest" not in Table(ADA, "ally Tom").told[-1]


def test_an_ally_is_brought_as_a_foe_is_and_starts_no_fight():
    table = Table(ADA, "ally 2 muli share=1/2 = 9 7", 'ally "Porter: AC 9, HD 1, hp 3, D 1-4, ML 7"')
    assert [fields(table, name, "role side hp") for name in names(table)] == [("ally", "party", hp) for hp in (9, 7, 3)]
    assert [creature.share for creature in table.state.creatures[1:]] == ["1/2", "1/2", None]
    assert table.state.world.fight_began is None
    table.do("foe Mulo")
    assert (table.state.creatures[-1].name, table.state.creatures[-1].met_as) == ("Mulo 3", "Mulo 3")


def test_rounds_are_counted_from_the_first_foe_in_sight():
    table = Table(ADA, "foe 2 Orcs hidden=yes", "round 5")
    assert table.state.world.fight_began is None
    table.do("set o2 hidden=no", "round 2", "set o1 hidden=no", "foe Troll")
    assert table.state.world.fight_began == 5
    table.do("damage foes 99", "finish troll", "foe Wolf hidden=yes", "round", "foe Ogre")
    assert table.state.world.fight_began == 8


@pytest.mark.parametrize(
    ("text", "band"),
    [
        ("1d4 Skeletons", ("Skeleton", "1d4", True)),
        ("due lupi", ("Lupo", "2", True)),
        ("Goblins (2-8)", ("Goblin", "2d4", True)),
        ("Troll", ("Troll", "1", False)),
        ("3 strange noises", None),
    ],
)
def test_a_text_names_a_band(text, band):
    found = monster_names.band(State(World("Test")), tables_for(), text)
    assert (found and (found[0].monster.name, str(found[0].count), found[1])) == band


def test_each_level_has_twenty_wandering_monsters():
    levels = {level: shipped_monsters.wandering(tables_for(), level) for level in range(1, 12)}
    assert {len(rows) for rows in levels.values()} == {20}
    assert [levels[level][-1].en for level in (1, 3, 5, 11)] == ["Zombie", "Wight", "Wraith", "Vampire"]
    unknown = {row.it for rows in levels.values() for row in rows if not shipped_monsters.find(tables_for(), row.it)}
    assert unknown == {"Avventurieri"}


def test_a_table_overrides_a_monster_and_adds_one():
    eel = {"en": "Mud Eel", "it": "Anguilla del fango", "hd": "2", "attacks": "morso 1d6 + veleno"}
    tables = with_overrides(monsters={"troll": {"ac": 2}, "eel": eel}, wandering={"1": ["eel"] * 20})
    troll = shipped_monsters.find(tables, "trolls").stats
    assert (troll.ac, troll.regenerate) == (2, 3)
    assert shipped_monsters.find(tables, "anguille del fango").stats.routine[0].riders[0].kind == "poison"
    assert shipped_monsters.wandering(tables, 1)[0].en == "Mud Eel"


@pytest.mark.parametrize(
    ("overrides", "place"),
    [
        ({"monsters": {"troll": {"attacks": "2 claw 1d6 bite"}}}, "monsters.troll"),
        ({"monsters": {"troll": {"hd": "lots"}}}, "monsters.troll"),
        ({"monsters": {"eel": {"en": "Eel", "it": "Anguilla"}}}, "monsters.eel"),
        ({"wandering": {"1": ["orc"]}}, "wandering.1"),
        ({"wandering": {"2": ["orck"] * 20}}, "orck"),
    ],
)
def test_a_faulty_override_is_refused_with_its_key(overrides, place):
    with pytest.raises(Refusal) as refusal:
        with_overrides(**overrides)
    assert place in phrase_text(refusal.value)
