"""The journal and the sheets say things as a person would, in both languages."""

import pytest

from gm_console.model.journal_entry import JournalEntry
from gm_console.model.time import DAY, HOUR, MINUTE, WEEK
from gm_console.public import projection
from gm_console.text import journal_text, quantities
from gm_console.text.language import set_language
from gm_console.text.phrases import burdens
from tests.table import SCORES, Table

ADA = f"pc Ada class=fighter hp=20 {SCORES} feminine=yes"


def italian_journal(*lines):
    table = Table(ADA, *lines)
    set_language("it")
    return [journal_text.sentence(entry) for entry in table.campaign.journal]


@pytest.mark.parametrize(
    ("lines", "sentence"),
    [
        ([], "Ada entra nella compagnia: guerriera 1, 20/20 pf"),
        (["bleed ada", "staunch ada"], "L'emorragia di Ada è tamponata"),
        (["bleed ada", "cauterise ada"], "La ferita di Ada è cauterizzata (emorragia)"),
        (["bleed ada", "heal ada 1"], "Ada smette di sanguinare"),
        (["effect ada paralysed 2r"], "Ada: paralizzata per 2 round"),
        (["effect ada paralysed 1r", "round"], "Ada non è più paralizzata"),
        (["effect ada paralysed 1r", "effect ada paralysed 9r", "round"], "Ada: l'effetto “paralizzata” finisce"),
        (["effect ada poisoned 1r", "effect ada poisoned 9r secret", "round"], "Ada non è più avvelenata"),
        (["light ada torch", "clear ada torch"], "Ada spegne la torcia"),
        (["alarm x 1h", "rest 3h"], "Riposo interrotto; tempo rimasto: 2 ore"),
        (["alarm x 1h", "wait 3h"], "Attesa interrotta; tempo rimasto: 2 ore"),
    ],
)
def test_each_kind_of_event_has_its_own_sentence(lines, sentence):
    assert sentence in italian_journal(*lines)


@pytest.mark.parametrize(
    ("kind", "facts", "sentence"),
    [
        ("treated", {"name": ["bleeding", "emorragia"]}, "Ada non soffre più di emorragia"),
        (
            "mending",
            {"name": ["broken limb", "arto rotto"], "rounds": WEEK},
            "Ada guarisce tra 1 settimana (arto rotto)",
        ),
        ("time.stopped", {"rounds": 3}, "Attesa interrotta; tempo rimasto: 3 round"),
    ],
)
def test_an_entry_of_a_general_kind_reads(kind, facts, sentence):
    set_language("it")
    assert journal_text.sentence(JournalEntry(kind, 0, ((1, "Ada"),), facts)) == sentence


def test_a_sheet_may_choose_the_feminine():
    table = Table(ADA, "set ada role=ally encumbered=yes", "effect ada bound")
    set_language("it")
    (ada,) = projection.view(table.campaign).party
    assert ada.subtitle == "Guerriera 1 · umana · alleata · legata · appesantita"


@pytest.mark.parametrize(
    ("rounds", "words"),
    [
        (WEEK + 40 * MINUTE + 2, "una settimana"),
        (10 * DAY + HOUR, "10 giorni"),
        (DAY - 5, "un giorno"),
        (36 * HOUR + 1, "36 ore"),
        (90 * MINUTE + 1, "90 minuti"),
        (HOUR + 2, "un'ora"),
        (3, "3 round"),
    ],
)
def test_a_time_that_has_passed_is_told_in_one_unit(rounds, words):
    set_language("it")
    assert quantities.spoken(rounds) == words


@pytest.mark.parametrize(
    ("keys", "feminine"),
    [
        ("class=guerriera", True),
        ("class=thief race=Elfa", True),
        ("class=guerriero", False),
        ("class=maga feminine=no", False),
    ],
)
def test_a_class_or_a_race_typed_in_the_feminine_chooses_it(keys, feminine):
    assert Table(f"pc Ilaria {keys}")["Ilaria"]["feminine"] == feminine


def test_a_load_says_what_is_too_much():
    set_language("it")
    assert burdens([("hands", 3, 2), ("bulky", 7, 4)]) == "un'arma di troppo, 3 oggetti ingombranti di troppo"


def test_care_takes_both_names_of_the_asylum():
    for place in ("manicomio", "cure psichiatriche"):
        assert Table(ADA, f"care ada {place}").state.creatures[0].care == "asylum"
