"""Words, WHO, durations, dice and the table's own dice."""

from random import Random

import pytest

from gm_console.campaign.open_campaign import attempt
from gm_console.commands.tokens import quote
from gm_console.dice.rolls import RollNeededError, Rolls, roll_from_total
from gm_console.model.time import DAY, HOUR, MONTH, WEEK, YEAR
from tests.rules.party import ada
from tests.table import AWKWARD, Table


def crowd():
    party = ("pc Bruno", "pc Brunone", f"pc {quote(AWKWARD)}", "pc D'Artù", 'pc "Van Helsing" absent=yes')
    return Table(*party, "foe Goblin count=10 hp=5", "foe Orco hp=5", "damage g3 5")


def meant(who):
    return [event.who[0][1] for event in crowd().do(f"damage {who} 1")]


@pytest.mark.parametrize(
    ("who", "names"),
    [
        ("BRUNO", ["Bruno"]),
        ("brunon", ["Brunone"]),
        ("niccolo", [AWKWARD]),
        ("d’artu", ["D'Artù"]),
        ("vanh", ["Van Helsing"]),
        ('"van hel"', ["Van Helsing"]),
        ("g1", ["Goblin 1"]),
        ("goblin10", ["Goblin 10"]),
        ("o1", ["Orco"]),
        ("g2,bruno,g2", ["Goblin 2", "Bruno"]),
        ('"Goblin 2", bruno', ["Goblin 2", "Bruno"]),
        ('bruno, "Goblin 2" , o', ["Bruno", "Goblin 2", "Orco"]),
        ('"Goblin 2","Van Helsing"', ["Goblin 2", "Van Helsing"]),
        ("g1-4", ["Goblin 1", "Goblin 2", "Goblin 4"]),
        ("g9-99,orco", ["Goblin 9", "Goblin 10", "Orco"]),
        ("gruppo", ["Bruno", "Brunone", AWKWARD, "D'Artù"]),
        ("foes", [f"Goblin {n}" for n in range(1, 11) if n != 3] + ["Orco"]),
    ],
)
def test_who(who, names):
    assert meant(who) == names


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("damage bru 1", "could be Bruno, Brunone"),
        ("damage burno 1", "Did you mean Bruno"),
        ("damage g3 1", "is dead"),
        ("damage g11 1", "Nobody is called"),
        ("staunch party", "applies to nobody"),
        ("dammage bruno 1", "Did you mean “damage”"),
        ("set bruno namee=x", "Did you mean “name”"),
        ("set g1 hp=1 pf=2", "given twice"),
        ("damage bruno", "is missing"),
        ("damage bruno 1 pp 2", "not expected"),
        ("damage bruno -1", "cannot be negative"),
        ("heal bruno -1", "cannot be negative"),
        ('note "open', "never closed"),
        ("note a\x1bb", "control character"),
        ("pc brunò", "already a creature"),
        ("foe Bruno hp=1", "already a creature"),
        ("foe Ombra hd=1 hidden", "Write “hidden=yes”"),
        ("pg Rea scudo classe=elfo", "Write “scudo=yes”"),
        ("pc nemici", "already means"),
        ("pc " + "n" * 81, "80 characters"),
        ("note " + "n" * 10_001, "10000 characters"),
        ("foe Ratto count=201", "200"),
        ("wait 3651d", "10 years"),
        ("wait 10m", "not a duration"),
        ("wait 1.5h", "not a duration"),
        ("wait 0", "at least 1 round"),
        ("wait until 25:00", "not a time of day"),
        ("roll 1001d6", "1000 dice"),
        ("roll d1001", "1 to 1000 sides"),
        ("roll d0", "1 to 1000 sides"),
        ("roll " + "1+" * 50 + "1", "50 terms"),
        ("roll 1000000001", "Numbers go up to"),
        ("roll 2d", "neither a number nor dice"),
        ("roll 2d6 = 1", "cannot give 1"),
        ("roll 2d6 = 13", "cannot give 13"),
        ("roll 5dd = 6", "cannot give 6"),
        ("roll d6 = 1 2", "No roll is left for 2"),
        ("roll 0dd = 0", "No roll is left"),
        ("roll d6 = six", "one whole number"),
    ],
    ids=lambda text: text[:24],
)
def test_a_refusal_says_why(line, words):
    assert words in crowd().refused(line)


def test_a_number_is_never_the_start_of_a_longer_one():
    table = crowd()
    table.do("remove g1")
    assert "Nobody is called" in table.refused("damage goblin1 1")


def test_a_group_means_those_the_verb_applies_to():
    table = crowd()
    table.do("bleed brunone", "staunch party")
    assert table.told == ["Brunone's bleeding is staunched"]


@pytest.mark.parametrize(
    ("spellings", "rounds"),
    [
        ("3|3r|3 round|3 ROUNDS", 3),
        ("2t|2 turns|2 turni|20min|20 minuti", 120),
        ("8h|8 ore|8 hours|7h 60min", 8 * HOUR),
        ("2d|2g|2 giorni|2 days", 2 * DAY),
        ("1w|1sett|1 settimana|1 week", WEEK),
        ("4mo|4mesi|4 months", 4 * MONTH),
        ("1y|1anno|1 year", YEAR),
    ],
)
def test_durations(spellings, rounds):
    for text in spellings.split("|"):
        assert Table(f"wait {text}").view["clock"] == rounds
        assert ada(f"effect ada veleno forte {text}")["Ada"]["timers"][0]["rounds_left"] == rounds


@pytest.mark.parametrize(("hour", "hours"), [("until 9:00", 1), ("fino 6:00", 22), ("fino alle 8", 24)])
def test_until_is_the_next_time_the_clock_shows_that_hour(hour, hours):
    assert Table(f"rest {hour}").view["clock"] == hours * HOUR


@pytest.mark.parametrize(
    ("dice", "total"),
    [("d6 = 6", 6), ("2D6 + 1 = 12", 13), ("1d6x10 = 3", 30), ("d% = 100", 100), ("5dd = 0", 0), ("7", 7),
     ("1d8-1d4-1 = 2 4", -3)],
)  # fmt: skip
def test_dice(dice, total):
    assert Table(f"roll {dice}").events[0].facts["total"] == total


def test_the_console_rolls_what_is_missing():
    rolls = [roll for event in ada("damage ada 20", "rise ada = 14").events for roll in event.rolls]
    assert [(roll.dice, len(roll.faces)) for roll in rolls[:2]] == [("1d20", 0), ("2d6", 2)]


def test_an_amount_is_rolled_once_for_all_and_is_never_under_0():
    assert [event.facts["amount"] for event in crowd().do("damage g1,g2 1d6 = 3")] == [3, 3]
    assert ada("damage ada 1d4-3 = 1")["Ada"]["hp"] == 20


@pytest.mark.parametrize(
    ("asking", "line", "asked"),
    [
        ("console", "save ada,orco death", []),
        ("players", "save ada,orco death", ["Ada"]),
        ("table", "save ada,orco death", ["Ada", "Orco"]),
        ("table", "save ada,orco death secret", []),
    ],
)
def test_whose_rolls_are_asked_for(asking, line, asked):
    campaign, kept = ada("foe Orco hp=5").campaign, []
    while True:
        try:
            events = attempt(campaign, [line], Rolls(Random(1), kept, asking)).events
            break
        except RollNeededError as error:
            kept.append(roll_from_total(error.need, 7))
    assert [event.who[0][1] for event in events if not event.rolls[0].faces] == asked


@pytest.mark.parametrize(
    ("line", "text", "to"),
    [
        ("note the duke lies secret=yes", "the duke lies", "master"),
        ("note ciao segreto=no", "ciao", "all"),
        ('note "a secret door"', "a secret door", "all"),
        ("note a secret door behind the altar secret", "a secret door behind the altar", "master"),
        ('note he said  "run", and ran', 'he said  "run", and ran', "all"),
        ("note the hidden valley has no secrets for E=mc2", "the hidden valley has no secrets for E=mc2", "all"),
        (
            "note the secretary and the master meet",
            "the secretary and the master meet",
            "all",
        ),
        ("note the duke lies secret", "the duke lies", "master"),
        ('note secret "the duke lies"', "the duke lies", "master"),
        ('note "it is secret"', "it is secret", "all"),
        ('note "2 + 2 = ""4"""', '2 + 2 = "4"', "all"),
        ("note “l'oste” segreto", "l'oste", "master"),
    ],
)
def test_text(line, text, to):
    (event,) = Table(line).events
    assert (event.facts["text"], event.to) == (text, to)


def test_unquoted_text_leaves_a_word_for_what_must_follow():
    table = Table("pc Ada", "profession ada cacciatore di taglie 2", "profession ada cacciatore di taglie none")
    assert table.told == ["Ada gives up the profession cacciatore di taglie"]


def test_a_list_is_never_read_as_one_name_that_has_no_comma(table):
    table.do("foe Goblin count=12 hp=5")
    assert "“2”" in table.refused("damage goblin1,2 1")


def test_a_foes_damage_may_be_a_range(table):
    table.do("foe Imp hd=1 damage=1-6,2-5,1d4-1")
    assert table["Imp"]["damage"] == ("1d6", "1d4+1", "1d4-1")


def test_a_sign_may_stand_apart_from_its_number(table):
    table.do("foe Imp hd=1")
    assert table.do("save imp death + 2 = 10")[0].facts["target"] == 10


@pytest.mark.parametrize("duration", ["3", "3r", "10min"])
def test_an_effect_whose_label_was_forgotten_is_refused(table, duration):
    table.do("foe Imp hd=1")
    assert "“label” is missing" in table.refused(f"effect imp {duration}")


def test_a_ritual_whose_targets_are_all_gone_warns(table):
    table.do("pc Mab dispari=1/1/1/4 magic=witch:3", "foe Imp hd=1 dispari=1/1/1/1")
    table.do("cast mab sleep level=3 time=10r on=imp against=ego", "remove imp", "round 10", "resolve mab split=7/0")
    assert table.told[0] == "Every target of the spell is dead or gone"


def test_the_count_of_known_gear_may_come_first(table):
    table.do(
        "pc Odo gold=50",
        "dai odo 5 torce",
        "lascia odo 1 torcia",
        "passa odo deposito 3 torce",
        "passa odo deposito 20 mo",
    )
    table.do('give odo "10 foot pole" kind=bulky')
    assert table["Odo"]["items"] == [{"name": "torch", "count": 1}, {"name": "10 foot pole", "count": 1}]
    assert table["Odo"]["gold"] == 30


def test_a_refusal_names_the_words_that_would_work(table):
    table.do("pc Mab dispari=1/1/1/4 magic=witch:3")
    assert "(on, off)" in table.refused("dungeon")
    assert "light, serious, critical" in table.refused("cast mab sap level=1 split=7/0 heals=much")
