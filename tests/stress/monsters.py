"""Fuzzes the stat line reader and the grammar of routines: `python -m tests.stress.monsters [CASES]`."""

import sys
from random import Random

import msgspec

from gm_console.model.monsters import Monster, Stats
from gm_console.model.refusal import Refusal
from gm_console.model.state import State, World
from gm_console.reading import routines
from gm_console.reading.stat_lines import recognising
from gm_console.reading.stat_lines.stat_line import read_stat_line
from gm_console.rules import consistency
from gm_console.rules.tables import tables_for
from gm_console.text.monster_text import routines_text
from gm_console.text.phrases import phrase_text
from gm_console.text.sheet_text import monster_summary

LINES = (
    'Newts (3): AC 6; MV 9"; HD 1-1; hp 3, 5, 2; #AT 1; D 1-6 or by weapon; Save NM; ML 7; XP 5 + 1/hp',
    "Hag AC 4 [15], HD 5** (22hp), Att [2 × claw (1d4), 1 × bite (1d8 + poison)] or breath, SV D8 W9 P10 B10 S12 (5)",
    "Due lupi: CA 7, DV 2+2, pf 11, 9, Att 1 morso, Danni 1d6 + veleno (TS o morte in 1 turno), TS G1, ML 8, PX 35",
    "Crab\nArmor Class: 15 (m)\nHit Dice: 3*\nNo. of Attacks: 2 pincers, 1 bite + cold\nDamage: 1d6 pincer, 1d8 bite",
    "Warden (Ftr6): AC 3, HP 30, Attacks: 3 or 1 (2 claws, bite or gaze); Damage: 1d4/1d4/2d4 or petrify; SA drain 2",
)
ROUTINES = (
    "2 claw 1d3 + paralysis (1d6r; not elves), bite 1d6 or gaze + petrification or fire breath",
    "2 artigli 1d4+1, pungiglione 2-8 + veleno mortale (1d4t; +2) o tocco + risucchio 2",
    "1d3/1d3/1d6x10 + save or die",
)
PIECES = (
    *("AC ", "AAC ", "HD ", "hp ", "Att ", "D ", "Dmg ", "Sv ", "ML ", "XP ", "Numero ", "Level ", "Special: ", "F"),
    *(
        " or ",
        " e ",
        " each",
        " per round",
        "claw",
        " bite ",
        "breath",
        "gaze",
        " poison",
        "drain",
        "not elves",
        "sword",
    ),
    *(
        "0",
        "1",
        "2",
        "12",
        "21",
        "999",
        "9" * 12,
        "٣",
        "²",
        "½",
        "İ",
        "ß",
        "d",
        "1d6",
        "0d0",
        "2-5",
        "9-1",
        "1d4t",
        "☐",
    ),
    *'-+*/×x()[],;:. \n_|"%\x00',
)


def mangled(random, samples):
    """A sample with a few parts changed, or pieces strung together."""
    if random.random() < 0.25:
        start = random.choice(("", "Imp: HD 1, ", "Imp: hp 3, Att ", "Imp: HD 1, D ")) if samples is LINES else ""
        return start + "".join(random.choices(PIECES, k=random.randint(1, 14)))
    text = random.choice(samples)
    for _ in range(random.randint(1, 4)):
        at, other = random.randrange(len(text) + 1), random.choice(samples)
        patch = random.choice(("", random.choice(PIECES), other[(n := random.randrange(len(other))) : n + 12]))
        text = text[:at] + patch + text[at + random.choice((0, 0, 1, 3, 9)) :]
    return text


def assert_sound(monster):
    """It can be saved, opened and shown, and its routines are shown in a way that reads the same."""
    assert msgspec.json.decode(msgspec.json.encode(monster), type=Monster) == monster
    consistency.check(State(World("?"), bestiary=(monster,)))
    assert monster_summary(tables_for(), monster)
    assert routines.read(routines_text(tables_for(), monster.stats.routines), tables_for()) == monster.stats.routines


def check_line(text):
    """Whether it was read."""
    recognising.looks_like_one(text)
    try:
        reading = read_stat_line(text, tables_for())
    except Refusal as refusal:
        assert phrase_text(refusal)
        return False
    assert_sound(reading.monster)
    assert all("→" in part for part in reading.unread)
    if text.isascii() and "\n" not in text:
        loud = read_stat_line(text.upper().replace(" ", "  "), tables_for())
        assert (loud.monster.stats, loud.monster.hp) == (reading.monster.stats, reading.monster.hp)
    return True


def check_routines(text):
    """Whether it was read."""
    try:
        found = routines.read(text, tables_for())
    except Refusal as refusal:
        assert phrase_text(refusal)
        return False
    assert_sound(Monster("Imp", Stats(routines=found)))
    return True


def run(check, samples, cases, seed=0):
    """How many were read."""
    random, read = Random(seed), 0
    for _ in range(cases):
        text = mangled(random, samples)
        try:
            read += check(text)
        except Exception as error:
            error.add_note(f"the case: {text!r}")
            raise
    return read


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 100_000
    print(f"stat lines: {run(check_line, LINES, count)} of {count} read, the rest refused")
    print(f"routines: {run(check_routines, ROUTINES, count)} of {count} read, the rest refused")
