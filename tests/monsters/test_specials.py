"""The specials that a monster gets from its description, and from the shipped monster of its name."""

import pytest

from gm_console.reading.stat_lines.stat_line import read_stat_line
from gm_console.rules.tables import tables_for
from gm_console.text.monster_text import routines_text, specials
from tests.exchange.files import imported
from tests.table import Table


def summary(stats):
    return "; ".join([routines_text(tables_for(), stats.routines), *specials(stats)])


@pytest.mark.parametrize(
    ("about", "expected"),
    [
        ("Regeneration: 2 rounds after it is hurt, regains 4hp per round.", "; regenerates 4 a round"),
        ("Regeneration: Its wounds close. It gains 2 hp at the start of each round.", "; regenerates 2 a round"),
        ("They regenerate 1 hit point of damage each round.", "; regenerates 1 a round"),
        ("Rigenerazione: recupera 2 pf ogni round.", "; regenerates 2 a round"),
        ("It does not regenerate 3 hp a round as its kin do.", ""),
        ("Stubborn: If killed, it will fight again in 2d4 rounds.", "; gets up 2d4r after it falls"),
        ("Anyone killed by it rises in 1d4 rounds as its slave.", ""),
        ("Mundane damage immunity: only harmed by silver weapons or magic", "; hurt only by silver or magic"),
        ("Only magical weapons can hurt it.", "; hurt only by magic"),
        ("It is immune to non-magical weapons.", "; hurt only by magic"),
        ("+1 or better weapon to hit.", "; hurt only by magic"),
        ("Only magic cures its disease.", ""),
        ("Undead: Silent. Immune to what harms the living (e.g. poison).", "; undead; immune to poison"),
        ("They are undead servants of the marsh.", "; undead"),
        ("It looks dead, but is not undead.", ""),
        ("Energy drain: Whoever it hits loses one experience level.", " + drain"),
        ("Energy Drain: The victim loses two levels for good.", " + drain 2"),
        ("Its touch drains 2 life energy levels.", " + drain 2"),
        ("Poison: causes death (save vs poison)", " + deadly poison"),
        ("Poison: Causes death in 1d6 turns (save versus poison with +2 bonus).", " + deadly poison (1d6t; +2)"),
        ("Poison: Causes cramps (save vs. death).", " + poison"),
        ("Poison: It hurts, but is not fatal.", " + poison"),
        ("Veleno: TS o morte in 1 turno.", " + deadly poison (1t)"),
        ("Those bitten must save vs. Poison or die.", " + deadly poison"),
        ("Its meat is bad: who eats it must save vs. poison or die.", ""),
        ("Poison: immune.", ""),
        ("Keen nose: smells gold Poison: causes death", " + deadly poison"),
        ("Its bite is hated. It serves those who are undead, and trolls, which regenerate 3 hp per round.", ""),
        ("The chief is only harmed by magic. Leader: Regenerates 2.", ""),
        ("Paralysis: For 1d4 turns (save versus paralysis). Elves are unaffected.", " + paralysis (1d4t; not elves)"),
        ("Anyone hit by it must save or be paralysed for 3 rounds. Elves are immune.", " + paralysis (3r; not elves)"),
        ("Elves are immune to paralysis from its cousins.", ""),
        ("Petrification: Anyone who meets its gaze turns to stone.", " or gaze + petrification"),
        ("Petrification: Anyone touched turns to stone.", " + petrification"),
        (
            "Breath weapon: A cone. Damage equal to current hit points.",
            " or breath; its breath does its current hit points",
        ),
        ("Fire breath: 4d6 damage to one foe, save for half.", " or fire breath 4d6"),
        ("Hold breath: For 1d4 turns, then it takes 1d6 damage.", ""),
        ("It cannot breathe fire, and flees from 1d6 damage.", ""),
    ],
)
def test_a_description_gives_what_it_plainly_says(about, expected):
    reading = read_stat_line("Imp: AC 5, HD 3, Att bite (1d6)", tables_for(), about)
    assert (summary(reading.monster.stats), reading.unread) == (f"bite 1d6{expected}", ())


@pytest.mark.parametrize(
    ("about", "rider"),
    [("Its venom is fatal.", "deadly poison"), ("It is hunted for its poison, and soon dies.", "poison")],
)
def test_a_poison_is_deadly_only_if_that_is_said_of_it(about, rider):
    reading = read_stat_line("Imp: AC 5, HD 3, Att bite (1d6 + poison)", tables_for(), about)
    assert summary(reading.monster.stats) == f"bite 1d6 + {rider}"


def test_a_rider_goes_to_the_attack_that_the_description_names():
    reading = read_stat_line("Imp: AC 5, HD 3, Att sting 1d4, claw 1d6", tables_for(), "Poison: Its sting kills.")
    assert (summary(reading.monster.stats), reading.unread) == ("sting 1d4 + deadly poison, claw 1d6", ())


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("Troll", "bite (1d8)", "bite 1d8; regenerates 3 a round; gets up 3r after it falls"),
        ("2 Trolls", "bite (1d8). Regenerates 1.", "bite 1d8; regenerates 1 a round; gets up 3r after it falls"),
        ("Troll", "bite (1d8). It does not regenerate.", "bite 1d8"),
        ("Troll", "bite (1d8). Non si rigenera.", "bite 1d8"),
        ("Troll (F6)", "bite (1d8); SD regeneration", "bite 1d8; regenerates 3 a round"),
        ("Bridge Troll", "bite (1d8)", "bite 1d8"),
        ("Ghoul", "claw (1d4 + paralysis)", "claw 1d4 + paralysis (not elves); undead (turned as HD 3)"),
        ("Ghoul", "claw (1d4 + paralysis). Elves are not immune. It is not undead.", "claw 1d4 + paralysis"),
        ("Ghoul", "claw (1d4)", "claw 1d4; undead (turned as HD 3)"),
        ("Spectre", "touch (1d8 + drain)", "touch 1d8 + drain 2; hurt only by magic; undead"),
        ("Spectre", "touch (1d8 + drain 1). Any weapon hurts it.", "touch 1d8 + drain; undead"),
        ("Gargoyle", "bite (1d6). Hurt only by fire.", "bite 1d6; hurt only by fire"),
        ("Crab Spider", "bite (1d8 + poison)", "bite 1d8 + deadly poison (1d4t; +2)"),
        ("Crab Spider", "bite (1d8 + poison). The venom is not lethal.", "bite 1d8 + poison"),
        ("Hell Hound", "bite (1d6) or breath", "bite 1d6 or breath 3d6"),
        ("Dragon (Red)", "bite (4d8)", "bite 4d8 or fire breath; its breath does its current hit points"),
        ("Red Dragon", "bite (4d8). Too young, it has no breath weapon.", "bite 4d8"),
        ("Basilisco", "morso (1d10)", "bite 1d10 or gaze + petrification"),
        ("Basilisk", "bite (1d10) or gaze. Its gaze causes fear.", "bite 1d10 or gaze"),
    ],
)
def test_a_pasted_monster_takes_from_the_shipped_one_what_its_text_leaves_unsaid(name, text, expected):
    table = Table(f'foe "{name}: AC 5, HD 4, Att {text}"')
    assert summary(table.state.creatures[0].stats) == expected
    assert not any("could not" in told for told in table.told)


TROLL = "Troll: AC 4, HD 6, D 1-10"


def test_what_was_taken_is_said_unless_a_key_replaces_it():
    assert Table(f'foe "{TROLL}"').told[-1] == "Troll takes from the shipped bestiary: regeneration, getting up"
    assert Table(f'monster "{TROLL}" regenerate=0').told[-1] == "Troll takes from the shipped bestiary: getting up"


def test_a_campaign_without_the_shipped_bestiary_takes_nothing(tmp_path):
    (path := tmp_path / "beasts.txt").write_text(TROLL)
    table, report = imported(path, Table("pc Ada dispari=2/2/2/2", f'foe "{TROLL}"'))
    assert report == ["Found 1 monster: Troll."]
    assert not table.state.bestiary[0].stats.regenerate and not table.state.creatures[-1].stats.regenerate


def test_an_import_says_each_thing_once_and_only_in_its_report(tmp_path):
    (path := tmp_path / "beasts.txt").write_text(
        f"{TROLL}\n\nImp: HD 1, D 1-4\n\nFen Hag\nHD: 3\nSanity: 2\nDamage: 1d6\n\n**Poison:** Causes death\n"
    )
    table, report = imported(path)
    assert report == [
        "Found 3 monsters: Troll, Imp, Fen Hag.",
        "These take the place of a shipped monster: Troll.",
        "Imp, Fen Hag: could not read AC (→ 9)",
        "Fen Hag: not read, and kept in the notes: Sanity",
        "Troll: taken from the shipped bestiary: regeneration, getting up",
    ]
    assert [event.kind for event in table.events] == ["bestiary.added"] * 3
    assert summary(table.state.bestiary[2].stats) == "1d6 + deadly poison"
    assert not imported(path, table)[0].events


def test_a_stat_line_in_a_room_takes_from_the_shipped_monster_too(tmp_path):
    (path := tmp_path / "caves.md").write_text(f"## 1. Bridge\n\n{TROLL}\n\n## 2. Bank\n\nMud.\n")
    table, report = imported(path)
    assert "Troll: taken from the shipped bestiary: regeneration, getting up" in report
    table.do("room 1", "encounter")
    assert table.state.creatures[0].stats.regenerate == 3
