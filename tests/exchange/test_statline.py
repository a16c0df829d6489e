import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gm_console.commands import statline
from gm_console.model.monsters import Monster, Stats
from gm_console.model.refusal import Refusal
from gm_console.model.state import State, World
from gm_console.rules import consistency
from gm_console.rules.tables import tables_for
from gm_console.text.phrases import say
from tests.exchange.files import SAMPLES

BLOCKS = (SAMPLES / "monsters.txt").read_text("utf-8").strip().split("\n\n")


def read(text):
    return statline.read(text, tables_for())


def numbers(text):
    monster = read(text).monster
    stats = monster.stats
    return monster.name, monster.count, stats.ac, stats.hd, monster.hp, stats.damage, stats.morale


def test_the_samples():
    assert [numbers(block) for block in BLOCKS] == [
        ("Fen Imp", 1, 5, "2-1", (6,), ("1d4+1",), 8),
        ("Ash Hounds", 3, 6, "2", (11, 9, 4), ("1d6",), None),
        ("Bog Wisp", 1, 4, "2+1*", (10,), ("1d3", "1d3"), 8),
        ("Slate Crab", 1, 4, "3", (), ("1d4+1", "1d6"), None),
        ("Moss Elk", 1, 6, "3", (14,), ("1d4", "1d6"), 6),
        ("Cave Lout", 1, 5, "1-1", (), ("1d4",), 7),
        ("Ratto di palude", 4, 7, "1/2", (3,), ("1d3",), 5),
        ("Reed Stalker", 1, 4, "1+1", (), ("1d8",), 9),
    ]
    assert [read(block)[1:] for block in BLOCKS] == [(None, ())] * 7 + [(15, ())]
    assert read(BLOCKS[1]).monster.notes == 'MV 15"; SD fireproof'


@pytest.mark.parametrize(
    "text",
    [
        "3 Newts: AC 6, HD 2+1, hp 9, Att 2, Dmg 1d4, ML 8",
        "newts x3 ac6 hd2+1 hp 9 each #at 2 d 1-4 M 8",
        "Newts (3): C.A. 6; D.V. 2 + 1; P.F. 9 ciascuno; N. Attacchi: 2; Ferite: 1–4/1–4; Morale 8.",
        "3 × Newts – Classe d’Armatura: 6, Dadi Vita: 2+1, Punti Ferita: 9, Danni: 1d4 ×2, Morale: 8 (6)",
        "__Newts__ ×3: **AC** 6 [13], **HD** 2+1 (9hp), **Att** 2 × claw (1d4) or 1 × gaze, **ML** 8",
        "Newts, 3 (AL N; AC 13/6; HD 2d8+1; 9 hp; Atk 2 (d4/d4); Mor 8). They take half damage from cold.",
        "3 Newts (AC 6, Hit\nDice 2+1, hp\n9, #AT 2,\nD 1-4, ML 8)",
        "## Newts\r\nPale things.\r\n- AC: 6\r\n- HD: 2+1\r\n- HP: 9\r\n- Damage: 2x1d4\r\n- ML: 8\r\n- No. Enc.: 3",
        "NEWTS (3)\nARMOR CLASS:\t6\nHIT DICE:\t2+1\nHIT POINTS: 9\nNO. OF ATTACKS: 2\nDAMAGE/ATTACK: 1-4\nMORALE: 8",
        "Newts (3)\n| AC | 6 |\n|---|---|\n| HD | 2+1 |\n| hp | 9 |\n| Damage | 1d4, 1d4 |\n| Morale | 8 |",
        "3\u00a0Newts:\u00a0AC\u00a06, HD 2+1, hp 9, Attacks: 2 claws, Damage: 1d4, ML 8",
    ],
)
def test_spellings_of_one_monster(text):
    name, *rest = numbers(text)
    assert (name.lower(), *rest) == ("newts", 3, 6, "2+1", (9,), ("1d4", "1d4"), 8)
    assert read(text).unread == ()
    line = statline.one_line(text)
    assert statline.looks_like_one(text) and len(line.splitlines()) == 1 and read(line) == read(text)


@pytest.mark.parametrize(
    ("written", "damage"),
    [
        ("D 2-8", "2d4"),
        ("D 2-7", "1d6+1"),
        ("D 3-18", "3d6"),
        ("D 4-14", "2d6+2"),
        ("D 2-4", "1d3+1"),
        ("D 1-6+1", "1d6+1"),
        ("Dmg 1d4-1", "1d4-1"),
        ("Dmg 1", "1"),
        ("Dmg nil", ""),
        ("Dmg 1d6 or by weapon", "1d6"),
        ("Dmg 1d6 + poison", "1d6"),
        ("Att 2 claws/1 bite, Damage 1d4/1d6", "1d4 1d4 1d6"),
        ("Atk 2 claws (1d6) and bite (1)", "1d6 1d6 1"),
        ("Att 1 × sword (1d8) or 1 × bow (1d6)", "1d8"),
    ],
)
def test_damage(written, damage):
    assert read(f"Imp: AC 5, HD 1, {written}").monster.stats.damage == tuple(damage.split())


@pytest.mark.parametrize(
    ("written", "field", "value"),
    [
        ("HD ½", "hd", "1/2"),
        ("HD 1d4 hp", "hd", "1/2"),
        ("**HD** 3**", "hd", "3**"),
        ("**HD 3***", "hd", "3*"),
        ("HD 1, AC −2", "ac", -2),
        ("HD 1, AC 10", "ac", 10),
        ("HD 1, AAC 10", "ac", 9),
        ("HD 1, Armor Class: 14 (11)", "ac", 5),
        ("HD 1, Save As: Fighter: 2", "save", "F2"),
        ("HD 1, Save M 3", "save", "M3"),
        ("HD 1, SV D11 W12 P13 B14 S15 (4)", "save", "F4"),
        ("HD 1, Save 14", "save", None),
        ("HD 1, PX 1.250", "xp", 1250),
        ("HD 1, CL/XP 8/1,100", "xp", 1100),
    ],
)
def test_single_fields(written, field, value):
    assert getattr(read(f"Imp: {written}").monster.stats, field) == value


@pytest.mark.parametrize(
    "name", ["Dam Builder", "Al the Bold", "Otto il Rosso", "Goblin 2", "Lupo d’ombra", "Ca' Nera"]
)
def test_a_name_may_hold_a_label_or_a_number(name):
    assert not statline.looks_like_one(name)
    assert numbers(f"{name}: AC 5, HD 1")[:2] == (name, 1)


@pytest.mark.parametrize(
    ("text", "unread"),
    [
        ("Imp: hp 4", ("HD (→ 1)", "AC (→ 9)", "damage (→ 1d6)")),
        ("Imp: DV 1, Danni per arma", ("CA (→ 9)", "Danni per arma (→ 1d6)")),
        ("Imp: AC 5/3, HD 1, D 1-4", ("AC 5/3",)),
        ("Imp: AC 5, HD 1, D 1d6x10", ("D 1d6x10 (→ 1d6)",)),
        ("Imp: AC 5, HD 1, D 1-4, ML 14, Sv Q9, XP 5 + 1/hp", ("Sv Q9", "ML 14", "XP 5 + 1/hp")),
        ("3 Imps: AC 5, HD 1, hp 4, 5, D 1-4", ("hp 4, 5",)),
        ("Imp: AC 5, HD 3, hp 7/12, D 1-4", ("hp 7/12",)),
        ("2d4 Imps: AC 5, HD 1, D 1-4", ("2d4 (→ 1)",)),
        ("Imp: AC 5, HD 1, D 1-4; Orc: AC 6, HD 2", ("AC 6", "HD 2")),
    ],
)
def test_what_cannot_be_read_is_named(text, unread):
    assert read(text).unread == unread


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AC 5, HD 2", "no name"),
        ("Imp: AC 5, ML 7", "neither hit dice nor hit points"),
        ("Imp: AC 5, HD 3-5", "HD 3-5"),
        ("x" * 81 + ": HD 2", "80 characters"),
        ("Imp: HD 2, " + "x" * 10_000, "limit is 10000"),
    ],
    ids=range(5),
)
def test_refusals(text, cause):
    with pytest.raises(Refusal) as refusal:
        read(text)
    assert cause in say(refusal.value)


PIECES = [
    *["Imp", "AC ", "AAC ", "HD ", "hp ", "Att ", "D ", "Dmg ", "Sv ", "ML ", "XP ", "Numero ", "F", " or ", "each"],
    *["0", "1", "2", "12", "999", "9" * 12, "٣", "²", "½", "d", "1d6", *'-+*/×x()[],;:. \n_|"\x00'],
]


def sound_or_refused(text):
    statline.looks_like_one(text)
    try:
        reading = read(text)
    except Refusal as refusal:
        assert say(refusal)
        return
    assert msgspec.json.decode(msgspec.json.encode(reading.monster), type=Monster) == reading.monster
    consistency.check(State(World("?"), bestiary=(reading.monster,)))
    assert read(statline.one_line(text)) == reading


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.sampled_from(["", "Imp: HD 1, ", "Imp: hp 3, "]), st.lists(st.sampled_from(PIECES), max_size=25))
def test_junk_is_sound_or_refused(start, pieces):
    sound_or_refused(start + "".join(pieces))


@pytest.mark.parametrize("label", ["", "Imp: HD 1, hp ", "Imp: HD 1, Att ", "Imp: HD 1, D "])
def test_long_junk(label):
    for piece in ("1", "1,", "(", "*a ", "1d6/", "AC ", "a\n", "1-", "(1"):
        sound_or_refused(label + piece * (9900 // len(piece)))


def test_a_pasted_block_becomes_foes(table):
    table.do(f'foe "{statline.one_line(BLOCKS[5])}" count=2 = 5 1')
    assert [(c.name, c.hp) for c in table.state.creatures] == [("Cave Lout 1", 4), ("Cave Lout 2", 1)]
    assert table.state.bestiary[0].stats == Stats("1-1", 5, ("1d4",), "F1", 7)
