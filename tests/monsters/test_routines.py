"""The grammar of `attacks=` and `damage=`, and hit dice."""

import pytest

from gm_console.model import duration
from gm_console.model.monsters import Rider, Stats
from gm_console.reading import routines
from gm_console.rules.classic import attacks, hit_dice
from gm_console.rules.tables import tables_for
from gm_console.text.language import set_language
from gm_console.text.monster_text import routine_text, routines_text
from tests.stress import monsters as fuzz
from tests.table import Table


def stats(keys):
    return Table(f"foe Imp hp=5 {keys}").state.creatures[0].stats


def worded(keys):
    return routines_text(tables_for(), stats(keys).routines)


@pytest.mark.parametrize(
    ("keys", "routines_", "damage"),
    [
        ('attacks="2 claw 1d3 + paralysis, bite 1d6"', "2 claws 1d3 + paralysis, bite 1d6", "1d3 1d3 1d6"),
        ('attacchi="2 Artigli 1d3+1 + paralisi e morso d6"', "2 claws 1d3+1 + paralysis, bite 1d6", "1d3+1 1d3+1 1d6"),
        ("attacks=2", "2", "2"),
        ('attacks="8 sting + paralysis"', "8 stings + paralysis", ""),
        ('attacks="2 x claw (2-5) or 3 1d4"', "2 claws 1d4+1 or 3 × 1d4", "1d4+1 1d4+1"),
        ('attacks="1d6 + save or die or gore 2d6"', "1d6 + deadly poison or gore 2d6", "1d6"),
        ('attacks="1d6 + TS o morte"', "1d6 + deadly poison", "1d6"),
        ('attacks="touch drain 2"', "touch + drain 2", ""),
        ('attacks="blood drain 1d4 + Rot"', "blood drain 1d4 + rot", "1d4"),
        ('attacks="poison 1d6"', "poison 1d6", "1d6"),
        ('attacks="breath 3d6, bite 1d6"', "bite 1d6 or breath 3d6", "1d6"),
        ('attacks="sguardo + pietrificazione"', "gaze + petrification", ""),
        ('attacks="1d3, 1d3 + poison"', "1d3, 1d3 + poison", "1d3 1d3"),
        ("attacks=none", "–", ""),
        ("damage=1d3/1d3/1d6", "1d3, 1d3, 1d6", "1d3 1d3 1d6"),
        ("damage=1d3/1d3 + paralysis", "1d3 + paralysis, 1d3 + paralysis", "1d3 1d3"),
        ("damage=1d3/1d6+poison", "1d3, 1d6 + poison", "1d3 1d6"),
    ],
)
def test_routines(keys, routines_, damage):
    assert (worded(keys), stats(keys).damage) == (routines_, tuple(damage.split()))


@pytest.mark.parametrize(
    ("text", "rider"),
    [
        ("paralysis (1d6r; not elves)", Rider("paralysis", duration.parse_duration("1d6r"), spares=("elf",))),
        ("paralisi (tranne elfi e nani)", Rider("paralysis", spares=("elf", "dwarf"))),
        ("veleno mortale (1d4t; +2)", Rider("deadly_poison", duration.parse_duration("1d4t"), 2)),
        ("poison (-4)", Rider("poison", modifier=-4)),
        ("risucchio 2", Rider("drain", levels=2)),
        ("malattia", Rider("other", text="disease")),
        ("sleep (1 day)", Rider("other", text="sleep (1 day)")),
    ],
)
def test_riders(text, rider):
    assert stats(f'attacks="bite 1 + {text}"').routine[0].riders == (rider,)


def test_only_a_breath_with_no_dice_and_no_save_of_its_own_does_hit_points():
    found = stats('attacks="breath or soffio di fuoco + fire or breath 3d6 or breath + petrification or gaze"').routines
    assert [attack.does_hit_points for (attack,) in found] == [True, True, False, False, False]


@pytest.mark.parametrize(
    ("name", "made"),
    [
        ("artiglio", "claw 1d3"),
        ("claws", "claw 1d3"),
        ("spike", "6 spikes 1d6, tail 1d8"),
        ("tail", "tail 1d8"),
        ("breath", "fire breath"),
        ("pinchs", "pinch 1"),
        ("kick", None),
    ],
)
def test_a_name_makes_one_attack_or_a_later_routine(name, made):
    found = attacks.attacks_named(stats('attacks="2 claw 1d3, pinch 1 or 6 spike 1d6, tail 1d8 or fire breath"'), name)
    assert (found and routine_text(tables_for(), found)) == made


def test_routines_are_shown_in_either_language_and_read_back():
    found = stats('attacks="2 claw 1d3 + paralysis (1d6r; not dwarves), horn 2 + disease or fire breath"').routines
    set_language("it")
    text = routines_text(tables_for(), found)
    assert text == "2 artigli 1d3 + paralisi (1d6r; tranne nani), corno 2 + malattia o soffio di fuoco"
    assert routines.read(text, tables_for()) == found


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ('attacks="claw 1d3 bite 1d6"', "not an attack"),
        ('attacks="claw 1d3,, bite"', "not an attack"),
        ('attacks="bite 1 + paralysis (not ogres)"', "not ogres"),
        ('attacks="bite 1 + poison 1d6"', "poison (1d6t)"),
        ('attacks="21 claw 1"', "1 to 20 attacks"),
        ('attacks="bite 0d0"', "sides"),
        ("damage=1-1d6", "cannot be negative"),
        ('attacks="bite" damage=1d6', "or the damage alone"),
        ("hd=0", "not hit dice"),
        ("save=Q2", "not a class letter"),
        ("hurt_only_by=wood", "silver"),
    ],
)
def test_refusals(keys, cause):
    assert cause in Table().refused(f"foe Imp hp=5 {keys}")


@pytest.mark.parametrize(
    ("text", "shown", "rolled", "whole", "level", "attack_level"),
    [
        ("2+1*", "2+1*", "2d8+1", 2, 2, 3),
        ("2-1", "2-1", "2d8-1", 2, 2, 2),
        ("1-1", "1-1", "1d8-1", 1, 0, 0),
        ("½", "1/2", "1d4", 1, 0, 0),
        ("1d4", "1/2", "1d4", 1, 0, 0),
        ("3d4", "3d4", "3d4", 3, 3, 3),
        ("2d8+1", "2+1", "2d8+1", 2, 2, 3),
    ],
)
def test_hit_dice(text, shown, rolled, whole, level, attack_level):
    dice = hit_dice.hit_dice(text)
    assert (str(dice), str(dice.formula), dice.dice) == (shown, rolled, whole)
    assert (dice.level, dice.attack_level) == (level, attack_level)


def test_the_other_keys():
    keys = 'undead=3 regenerate=2 hurt_only_by="argento o magia" immune=poison,paralisi'
    assert stats(keys) == Stats(
        regenerate=2, undead=True, turned_as=3, hurt_only_by=("silver", "magic"), immune=("poison", "paralysis")
    )


def test_mangled_routines_are_sound_or_refused():
    assert 100 < fuzz.run(fuzz.check_routines, fuzz.ROUTINES, 1000) < 1000


def test_one_word_calls_an_attack_if_no_other_has_it():
    table = Table('foe Ogre hd=9 attacks="tail sweep 2d4, left fist 1d4, right fist 1d6"', "foe Ada hp=99")
    for word in ("tail", "sweep", "coda"):
        assert "(tail sweep)" in Table(f"attack o ada {word}", campaign=table.campaign).told[0]
    assert "could be left fist, right fist" in table.refused("attack o ada fist")
