"""Stat lines of our own, in the shapes that books and adventures print."""

import pytest

from gm_console.model.refusal import Refusal
from gm_console.reading.stat_lines import recognising
from gm_console.reading.stat_lines.pasted_text import one_line
from gm_console.reading.stat_lines.stat_line import read_stat_line
from gm_console.rules.classic import hit_dice
from gm_console.rules.tables import tables_for
from gm_console.text.monster_text import routines_text, specials
from gm_console.text.phrases import phrase_text
from tests.stress import monsters as fuzz
from tests.table import Table


def read(text):
    return read_stat_line(text, tables_for())


def numbers(text):
    reading = read(text)
    monster, stats = reading.monster, reading.monster.stats
    return monster.name, str(reading.how_many or 1), stats.ac, str(stats.hd), monster.hp, stats.damage, stats.morale


def attacks(text):
    return routines_text(tables_for(), read(text).monster.stats.routines)


NEWTS = [
    "3 Newts: AC 6, HD 2+1, hp 9, Att 2, Dmg 1d4, ML 8",
    "newts x3 ac6 hd2+1 hp 9 each #at 2 d 1-4 M 8",
    "Newts (3): C.A. 6; D.V. 2 + 1; P.F. 9 ciascuno; N. Attacchi: 2; Ferite: 1–4/1–4; Morale 8.",
    "Newts (3): CA 6; DV 2+1; pf 9; MV 18 m (6 m); N° ATT 2; F 1-4; TS G2; ML 8; AM C",
    "3 × Newts – Classe d’Armatura: 6, Dadi Vita: 2+1, Punti Ferita: 9, Danni: 1d4 ×2, Morale: 8 (6)",
    "__Newts__ ×3: **AC** 6 [13], **HD** 2+1 (9hp), **Att** 2 × claw (1d4) or 1 × gaze, **ML** 8",
    "Newts, 3 (AL N; AC 13/6; HD 2d8+1; 9 hp; Atk 2 (d4/d4); Mor 8). They take half damage from cold.",
    "Newts* (3) Freq: Rare; #ENC: 1d6; AC: 6; HD: 2+1; HP: 9; ATK: 2; DMG: 1d4/1d4; MR: None; ML: 8; BOOK: X 12",
    "3 Newts [AC: 6 | HD: 2 + 1 | HP: 9 | ATK: 2 fins | DMG: 1d4 each | SA: Special | ML: 8 | LV: 3 ]",
    "Newts (3) AL C, MV 90' (30'), AC 6, HD 2+1, HP 9, #AT 2, DG 1d4/1d4, SV F2, ML 8",
    "Newts (3) Int Low; AL NE; AC 6; MV 9; HD 2+1; hp 9 each; THAC0 19; #AT 2; Dmg 1-4; SZ S (3' long); ML 8",
    "3 Newts (AC 6, Hit\nDice 2+1, hp\n9, #AT 2,\nD 1-4, ML 8)",
    "## Newts\r\nPale things.\r\n- AC: 6\r\n- HD: 2+1\r\n- HP: 9\r\n- Damage: 2x1d4\r\n- ML: 8\r\n- No. Enc.: 3",
    "NEWTS (3)\nARMOR CLASS:\t6\nHIT DICE:\t2+1\nHIT POINTS: 9\nNO. OF ATTACKS: 2\nDAMAGE/ATTACK: 1-4\nMORALE: 8",
    "Newts (3)\n| AC | 6 |\n|---|---|\n| HD | 2+1 |\n| hp | 9 |\n| Damage | 1d4, 1d4 |\n| Morale | 8 |",
    "3\u00a0Newts:\u00a0AC\u00a06, HD 2+1, hp 9, Attacks: 2 claws, Damage: 1d4, ML 8",
    "3 Newts: AC 6, 2+1 HD, 9 hp, 2 attacks, 1d4 damage, ML 8",
    "3 Newts: CA 6, 2+1 DV, 9 pf, 2 attacchi, 1d4 danni, ML 8",
    "3 Newts: 2+1 HD, 9 hp, AC 6, Att 2 claws (1d4), ML 8\nDamage from fire is doubled.",
]


@pytest.mark.parametrize("text", NEWTS, ids=range(len(NEWTS)))
def test_spellings_of_one_monster(text):
    name, *rest = numbers(text)
    assert (name.lower(), *rest) == ("newts", "3", 6, "2+1", (9,), ("1d4", "1d4"), 8)
    assert read(text).unread == ()
    line = one_line(text)
    assert recognising.looks_like_one(text) and len(line.splitlines()) == 1 and read(line) == read(text)


ATTACKS = {
    "D 2-8": "2d4",
    "D 2-7": "1d6+1",
    "D 4-14": "2d6+2",
    "D 1-6+1": "1d6+1",
    "Dmg 1d4-1": "1d4-1",
    "Dmg 1": "1",
    "Dmg nil": "–",
    "Att none": "–",
    "Dmg 1d6 or by weapon": "1d6",
    "Att 1 × bite (1d4 × 10)": "bite 1d4x10",
    "Att 2 claws/1 bite, Damage 1d4/1d6": "2 claws 1d4, bite 1d6",
    "Att 3 (2 claws, bite), Dmg 1-3/1-3/1-8": "2 claws 1d3, bite 1d8",
    "Att 3 (claws, bite), Dmg 1-3/1-3/1-8": "2 claws 1d3, bite 1d8",
    "Atk 2 claws (1d6) and bite (1)": "2 claws 1d6, bite 1",
    "Atk 2 fins (1d2) 1 bite (1d8)": "2 fins 1d2, bite 1d8",
    "Atk 2 claws (1d3 each) + bite (1d6)": "2 claws 1d3, bite 1d6",
    "Atk bite +2 melee (1d4 plus disease)": "bite 1d4 + disease",
    "Att 2 claws (+4, 1d6) and bite (+4, 1d4 + curse)": "2 claws 1d6, bite 1d4 + curse",
    "Att 1 × sword (1d8) or 1 × bow (1d6)": "sword 1d8 or bow 1d6",
    "Att [2 × claw (1d4), 1 × bite (2d4)] or 6 × spike (1d6)": "2 claws 1d4, bite 2d4 or 6 spikes 1d6",
    "#At 1 bite or 1 tail, Dam 1d8 tail, 1d4 bite": "bite 1d4 or tail 1d8",
    "#At 1 spear or 1 axe, Dam 1d6": "spear 1d6 or axe 1d6",
    "#AT 1; D 1-6 (club), 1-8 (axe), or 1-4 (dart)": "club 1d6 or axe 1d8 or dart 1d4",
    "Attacks: 2 or 1 (2 tusks or trample); Damage: 2d4/2d4 or 4d8": "2 tusks 2d4 or trample 4d8",
    "Attacks: 5 (bite, 4 feelers); Damage: 2d8/1d4 each feeler": "bite 2d8, 4 feelers 1d4",
    "#At 4 fins, 1 bite + cold, Dam 1d2 fin, 1d8 bite, 1d4/round cold": "4 fins 1d2, bite 1d8 + cold",
    "#At 2 claws/1 bite + hug, Dam 1d4/1d4/1d8": "2 claws 1d4, bite 1d8 + hug",
    "#AT 3, D 1-3/1-3/1-3 + paralysis": "3 × 1d3 + paralysis",
    "#AT 2, D 2-16/1-6 + poison": "2d8, 1d6 + poison",
    "#At 2 claws/1 bite, Dam 1d3/1d3/1d6, all plus paralysis": "2 claws 1d3 + paralysis, bite 1d6 + paralysis",
    "#At 2 claws, 1 stinger, Dam 1d10 claw, 1d6 + poison sting": "2 claws 1d10, sting 1d6 + poison",
    "Att 1 × poisonous bite (2d6)": "bite 2d6 + poison",
    "#At 1 gore or 1 breath, Dam 2d6 gore, petrification breath": "gore 2d6 or breath + petrification",
    "#At 1 beak, Dam 1d4 beak, 1d4/round blood drain": "beak 1d4 + blood drain",
    "Attacks: None, but calls for help; Damage: None": "–",
    "Attacks: 2, Damage: 2 claws (d8)": "2 claws 1d8",
    "Damage: 2 claws d8": "2 claws 1d8",
    "Attacks: 3, Damage: 2 hooves (1-6), 1 bite (1-8)": "2 hooves 1d6, bite 1d8",
    "Damage: 3 tentacles (1 each)": "3 tentacles 1",
    "Atk 2 pincers (1hp)": "2 pincers 1",
    "Atk bite (1d6), 2 horns (2 hp)": "bite 1d6, 2 horns 2",
    "Attacks: wither 1d4x10 years": "wither",
    "Att touch (1d6, stuns for 1d4 rounds)": "touch 1d6 + stuns",
    "Att touch (sleep 2d4 turns)": "touch + sleep",
    "Att touch paralysis 2d4 turns": "touch + paralysis (2d4t)",
    "Att 1 bite (1d8), Dmg 1d8": "bite 1d8",
    "Att 1 feeler (rust)": "feeler + rust",
    "D Battle axe": "battle axe 1d8",
    "D 1d4 + 1 point Strength loss": "1d4 + 1 point strength loss",
    "D 1-4; SA poison": "1d4 + poison",
    "bite 1d6": "bite 1d6",
    "Dmg 1d6, fireproof": "1d6",
    "#AT 8; D paralysis": "8 × paralysis",
    "Attacks: 2 (bite, sting); Damage: 2d8/1d8/poison": "bite 2d8, sting 1d8 + poison",
    "Attacks: 2 (bite, gaze); Damage: 1d10/petrify": "bite 1d10 or gaze + petrification",
    "Attacks: 1 bite + gaze; Damage: 1d6 + poison + petrification": "bite 1d6 + poison or gaze + petrification",
    "Att 1 bite (1d4, save vs. poison or die)": "bite 1d4 + deadly poison",
    "D 1-4 plus poison (save at +2 or die in 1d4 turns)": "1d4 + deadly poison (1d4t; +2)",
    "Att 1 morso, Danni 2d6 + veleno (TS o morte in 1 turno)": "bite 2d6 + deadly poison (1t)",
    "Att 2 × artiglio (1d3 + paralisi), 1 × morso (1d6)": "2 claws 1d3 + paralysis, bite 1d6",
    "Atk claw (1hp + level drain)": "claw 1 + drain",
    "Attacks: 1 touch; Damage: Energy drain 2 levels/touch": "touch + drain 2",
    "ATK: 1 (bite) or 1 (breath); DMG: 2d4 or 6d4 (save for half)": "bite 2d4 or breath 6d4",
}


@pytest.mark.parametrize(("written", "routines"), ATTACKS.items())
def test_attacks_keep_their_names_and_riders(written, routines):
    text = f"Imp: AC 5, HD 1, {written}, ML 7"
    assert (attacks(text), read(text).unread, read(text).monster.stats.morale) == (routines, (), 7)


@pytest.mark.parametrize("text", [*(t for t in NEWTS if "\n" not in t), *(f"Imp: AC 5, HD 1, {t}" for t in ATTACKS)])
def test_letter_case_and_spacing_change_nothing(text):
    roomy = text.replace(" ", "  ").replace("(", "( ").replace(")", " )").replace(";", " ;").replace(": ", " :\t")
    tight = text.replace(", ", ",").replace("; ", ";").replace(" + ", "+").replace(" (", "(")
    for other in (text.upper(), text.lower(), text.title(), roomy, tight):
        assert read(other).monster.stats == read(text).monster.stats, other
        assert (numbers(other)[1:], read(other).unread) == (numbers(text)[1:], ())


@pytest.mark.parametrize(
    ("written", "key", "value"),
    [
        ("HD ½", "hd", "1/2"),
        ("HD 1d4 hp", "hd", "1/2"),
        ("HD 3d4", "hd", "3d4"),
        ("HD 2-1", "hd", "2-1"),
        ("**HD** 3**", "hd", "3**"),
        ("**HD 3***", "hd", "3*"),
        ("HD 1 Hit Point", "hp", 1),
        ("HD 5, HP 5d8 (22)", "hp", 22),
        ("HD 1, AC −2", "ac", -2),
        ("HD 1, AC 10", "ac", 10),
        ("HD 1, AAC 10", "ac", 9),
        ("HD 1, Armor Class: 14 (11)", "ac", 5),
        ("HD 1, AC 12 (½ damage from blunt weapons, 1 point from arrows)", "ac", 7),
        ("HD 1, Save As: Fighter: 2 (as Hit Dice)", "save", "F2"),
        ("HD 1, Save M 3", "save", "M3"),
        ("HD 1, TS Ladro di 4° livello", "save", "T4"),
        ("HD 1, Save 0 Human", "save", "0"),
        ("HD 1, SV D11 W12 P13 B14 S15 (4)", "save", "F4"),
        ("HD 1, TS M12 B13 P14 S15 I16 (Chierico 2)", "save", "C2"),
        ("HD 3, Save 14", "save", "F3"),
        ("HD 1, hp 4, XP: 1/10 + 1/hp", "xp", 14),
        ("HD 1, PX 1.250", "xp", 1250),
        ("HD 1, CL/XP 8/1,100", "xp", 1100),
        ("HD 8, hp 40, XP 1,200+8/hp", "xp", 1520),
    ],
)
def test_single_fields(written, key, value):
    assert Table(f'foe "Imp: {written}"')["Imp"][key] == value


def test_boxes_part_hit_points_and_each_foe_is_worth_its_own():
    table = Table('foe "3 Eels: AC 7, HD 2, Dam 1d6, XP 20 + 2/hp ea. HP 9 ☐☐☐☐☐ ☐☐☐☐ 5 ☐☐☐☐☐ 7 ☐☐☐☐☐ ☐☐"')
    assert [(foe["hp"], foe["xp"]) for foe in table.view["creatures"]] == [(9, 38), (5, 30), (7, 34)]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Hag: AC 5, HD 6, D 1-8; Special: regenerates 3 hp/round", ["regenerates 3 a round"]),
        ("Hag: AC 5, HD 2, Att 1 bite, Dmg 1d8, regenerates 3", ["regenerates 3 a round"]),
        ("Hag: CA 5, DV 2, Att 1 morso o 1 coda, Danni 1d4 morso, 1d8 coda, rigenera 3", ["regenerates 3 a round"]),
        ("Hag: AC 5, HD 6, D 1-8. It regenerates 1 hp a day.", []),
        ("Hag: AC 15 (s), HD 6, D 1-8", ["hurt only by silver or magic"]),
        ("Hag: CA 5, DV 6, Danni 1-8. Può essere ferita solo da fuoco o armi magiche.", ["hurt only by magic or fire"]),
        ("Hag: AC 5, HD 2 (turn as 3 HD), D 1-8", ["undead (turned as HD 3)"]),
        ("Hag: AC 5, HD 2, D 1-8; Special: undead", ["undead"]),
        ("4 Pale Skeletons: AC 7, HD 1, D 1-6", ["undead"]),
        ("Scheletri del pozzo: CA 7, DV 1, Danni 1-6", ["undead"]),
        ("Bat, Giant Vampire: AC 7, HD 1, D 1-6", []),
        ("Vampire Bat: AC 7, HD 1, D 1-6. It hunts undead rats.", []),
    ],
)
def test_specials(text, said):
    assert list(specials(read(text).monster.stats)) == said


@pytest.mark.parametrize(
    ("text", "how_many", "appearing"),
    [
        ("2d4 Imps: AC 5, HD 1, D 1-4", "2d4", "None"),
        ("Imps (2-8): AC 5, HD 1, D 1-4", "2d4", "None"),
        ("Due imps: CA 5, DV 1, pf 4, 3, Danni 1-4", "2", "None"),
        ("Imps: AC 5, HD 1, D 1-4, No. Enc.: 0 (3d6)", "None", "3d6"),
        ("Imps: AC 5, HD 1, D 1-4, No. Appearing: 1d6, Wild 2d8", "None", "1d6"),
    ],
)
def test_how_many(text, how_many, appearing):
    reading = read(text)
    assert (str(reading.how_many), str(reading.monster.appearing), reading.unread) == (how_many, appearing, ())
    assert reading.monster.name.lower() == "imps"


@pytest.mark.parametrize(
    "name",
    [
        "Dam Builder",
        "Al the Bold",
        "Otto il Rosso",
        "Goblin 2",
        "Lupo d’ombra",
        "Ca' Nera",
        "Living Armor",
        "Big Al Nero",
    ],
)
def test_a_name_may_hold_a_label_or_a_number(name):
    assert not recognising.looks_like_one(name)
    assert numbers(f"{name}: AC 5, HD 1")[:2] == (name, "1")


@pytest.mark.parametrize(
    "prose",
    [
        "They are slippery, and have AC 9 on land.",
        "The door has AC 5 and hp 30.",
        "The statue (hp 30) stands in a niche.",
        "A suit of chain mail (AC 5)",
        "Anyone with HD 3 or less falls asleep, and takes damage 1d6.",
        "If he is attacked he fights with AC 5, HD 3, damage 1d8.",
        "La porta ha CA 5, pf 30.",
        "Trap: a pit, save or take damage 2d6. Treasure: 20 gp.",
        "Note: at 3 the bell rings. Move: 2 squares.",
    ],
)
def test_prose_is_no_stat_line(prose):
    assert not recognising.looks_like_one(prose)


@pytest.mark.parametrize(
    ("text", "unread"),
    [
        ("Imp: hp 4", ("HD (→ 1)", "AC (→ 9)", "damage (→ 1d6)")),
        ("Imp: DV 1, Danni per arma", ("CA (→ 9)", "Danni per arma (→ 1d6)")),
        ("Imp: AC 5/3, HD 1, D 1-4", ("AC 5/3 (→ 5)",)),
        ("Imp: Armor as chain, HD 1, D 1-4", ("Armor as chain (→ 5)",)),
        ("Imp: AC 5, HD 3-5, D 1-4", ("HD 3-5 (→ 3)",)),
        ("Imp: AC 5, HD 1, #AT 3/2, D 1-8", ("#AT 3/2, D 1-8 (→ 1d8)",)),
        ("Imp: AC 5, HD 1, #AT 3, D 1-4/1-8", ("#AT 3, D 1-4/1-8 (→ 1d4/1d8)",)),
        ("Imp: AC 5, HD 1, Att 1, Dmg Special", ("Att 1, Dmg Special (→ –)",)),
        ("Imp: AC 5, HD 1, Att bite (1d6) or breath", ("breath (→ breath = hp)",)),
        ("Imp: AC 5, HD 1, D 1-4 + paralysing slime", ("D 1-4 + paralysing slime (→ 1d4)",)),
        ("Imp: AC 5, HD 1, D 1-6, surprises on 1-3", ("D 1-6, surprises on 1-3 (→ 1d6)",)),
        ("Imp: AC -7/-5, HD 1, D 1-4", ("AC -7/-5 (→ -7)",)),
        ("Imp: AC 5, HD 1. Its chief, HD 3, D 1-8", ("HD 3 (→ 1)", "damage (→ 1d6)")),
        ("Imp: AC 5, HD 3, D 1d6 per HD", ("D 1d6 per HD (→ 1d6)",)),
        ("Imp: AC 5, HD 1, Att claw 1d4, bite 1d6; SA poison", ("poison (→ bite + poison)",)),
        ("Imp: AC 5, HD 1, D 1d12 + 1d6 acid", ("D 1d12 + 1d6 acid (→ 1d12)",)),
        ("Imp: AC 5, HD 1, D 2 claws", ("D 2 claws (→ 2)",)),
        ("Imp: AC 5, HD 1, D 1-4. It regenerates 1d4 hp a round.", ("regenerates 1d4 hp a round (→ –)",)),
        ("Imp: AC 5, HD 4 to 6 (18/22/27hp), Att 4 to 6 bites (1d4), SV F4-6, XP 75/175/275", ("HD 4 to 6 (→ 4)",)),
        ("Imp: AC 5, HD 1, D 1-4, ML 14, Sv Q9, XP lots", ("Sv Q9 (→ F1)", "ML 14 (→ –)", "XP lots (→ 10)")),
        ("3 Imps: AC 5, HD 1, hp 4, 5, D 1-4", ("hp 4, 5 (→ 4, 5)",)),
        ("Imp: AC 5, HD 3, hp 7/12, D 1-4", ("hp 7/12 (→ 7)",)),
        ("Two Knives: AC 5, HD 1, D 1-4", ("Two Knives (→ 2 × Knives)",)),
        ("Imp: AC 5, HD 1, D 1-4; Orc: AC 6, HD 2", ("HD 2 (→ 1)",)),
        ("Imp: AC 5, HD 1, D 1-4. With its chief it has ML 9.", ("ML 9 (→ –)",)),
    ],
)
def test_each_doubt_is_said_with_the_value_used(text, unread):
    assert read(text).unread == unread
    assert all(part in Table(f'foe "{text}"').told[-1] for part in unread)


def test_what_is_not_used_stays_in_the_notes():
    text = '3 Curs (AC 6; MV 15"; HD 2; hp 11, 9, 4; #AT 1; D 1d6; ML 7 (9 in the lair); SD fireproof). They howl.'
    assert read(text).monster.notes == 'MV 15"; ML 7 (9 in the lair); SD fireproof; They howl'


def test_a_class_and_level_give_hit_dice_and_save():
    stats = read("Hrolf, 4th-level cleric: AC 2, hp 20, D 1-6").monster.stats
    assert (str(stats.hd), hit_dice.save_term(tables_for(), stats).en) == ("4", "C4")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AC 5, HD 2", "no name"),
        ("Imp: AC 5, ML 7", "neither hit dice nor hit points"),
        ("Imp: AC 5, HD: many", "HD: many"),
        ("x" * 81 + ": HD 2", "80 characters"),
        ("Imp: HD 2, " + "x" * 10_000, "limit is 10000"),
    ],
    ids=range(5),
)
def test_refusals(text, cause):
    with pytest.raises(Refusal) as refusal:
        read(text)
    assert cause in phrase_text(refusal.value)


def test_mangled_lines_are_sound_or_refused():
    assert 300 < fuzz.run(fuzz.check_line, fuzz.LINES, 600) < 600


@pytest.mark.parametrize("label", ["", "Imp: HD 1, hp ", "Imp: HD 1, Att ", "Imp: HD 1, D ", "Imp: HD 1, SA "])
def test_long_junk_is_sound_or_refused(label):
    pieces = ("1", "1,", "(", "*a ", "1d6/", "AC ", "a\n", "1-", "(1", "poison,", "(a)")
    read = [fuzz.check_line(label + piece * (size // len(piece))) for piece in pieces for size in (380, 3000)]
    assert all(read) if label else not all(read)


def test_a_number_of_attacks_in_a_remark_is_not_the_monster_s_own():
    assert attacks("Newt: AC 2, HD 3, Dmg 1d6; when enraged, 2 attacks.") == "1d6"
