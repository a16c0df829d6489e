"""The Italian catalogue: complete, true to its templates, and in force."""

import json
import runpy
from pathlib import Path
from string import Formatter

import click
import pytest

from gm_console.model.lexicon import Term
from gm_console.text.language import _, set_language
from gm_console.text.phrases import fill
from tests.table import Table, run_cli

ROOT = Path(__file__).parent.parent

catalogue = runpy.run_path(str(ROOT / ".ci" / "catalogue.py"))

UPDATE = "run .ci/catalogue.py, and translate what it lists"


@pytest.fixture(scope="module")
def uses():
    return catalogue["uses"]()


@pytest.fixture(scope="module")
def italian():
    return catalogue["translations"](catalogue["stored"]())


@pytest.fixture(scope="module")
def wanted():
    return catalogue["translations"](catalogue["updated"](catalogue["stored"]())).keys()


def fields(template):
    """Each field with its format, less the words that a translation changes."""
    return {
        (field, conversion, spec[0] if spec.startswith(("#", "=")) else spec.partition("?")[:2], spec.count("|"))
        for _text, field, spec, conversion in Formatter().parse(template)
        if field is not None
    }


def shape(template):
    """Spaces at the ends join a message to its neighbours, and a bar parts singular from plural."""
    return fields(template), template.startswith(" "), template.endswith(" "), template.count("|")


def test_every_message_is_translated(wanted, italian):
    assert [english for english in wanted if not italian.get(english)] == [], UPDATE


def test_no_translation_is_obsolete(wanted, italian):
    assert sorted(italian.keys() - wanted) == [], UPDATE
    assert not catalogue["stored"]().obsolete, UPDATE


def test_translations_keep_fields_and_formats(italian):
    assert {english: text for english, text in italian.items() if text and shape(text) != shape(english)} == {}


@pytest.mark.parametrize(
    "wrong",
    [
        "{chi} subisce {n:#danno|danni}{left:duration? per |}",
        "{who} subisce {n:#danni}{left:duration? per |}",
        "{who} subisce {n:=danno|danni}{left:duration? per |}",
        "{who} subisce {n:#danno|danni}{left:durata? per |}",
        "{who} subisce {n:#danno|danni}",
    ],
)
def test_a_changed_field_or_format_is_noticed(wrong):
    english = shape("{who} takes {n:#damage|damage}{left:duration? for |}")
    assert shape("{who} subisce {n:#danno|danni}{left:duration? per |}") == english
    assert shape(wrong) != english


def test_every_call_passes_the_facts_of_its_template(uses):
    assert [
        f"{use.file}:{use.line} lacks {field}"
        for use in uses
        if use.facts is not None
        for field, *_format in fields(use.message)
        if field not in use.facts
    ] == []


def test_extraction_finds_every_way_to_write_a_message():
    source = """
f"{_('in an f-string')}"
N_("marked")
fill("one {a}" if a else "other {a}", a=a)
Phrase("spread {a}", **facts)
class Late(Refusal):
    def __init__(self):
        super().__init__("inherited {b}", b=1)
class Other(Exception):
    def __init__(self):
        super().__init__("not for users")
"""
    assert {use.message: use.facts for use in catalogue["uses_in"](source, "sample.py")} == {
        "in an f-string": None,
        "marked": None,
        "one {a}": {"a"},
        "other {a}": {"a"},
        "spread {a}": None,
        "inherited {b}": {"b"},
    }


def test_the_compiled_catalogue_is_in_force(uses, italian):
    set_language("it")
    assert [use.message for use in uses if _(use.message) != italian.get(use.message)] == [], UPDATE
    said = fill("{who} takes {amount:#damage|damage}", who=Term("Wolf", "Lupo"), amount=1)
    assert said == "Lupo subisce 1 danno"


@pytest.mark.parametrize(
    ("english", "command"),
    [
        ("until 6:00", "wait {}"),
        ("yes", "set Ada shield={}"),
        ("no", "set Ada helmet={}"),
        ("forever", "cast Ada ward level=1 split=9/0 lasts={}"),
    ],
)
def test_words_that_the_screen_feeds_back_mean_the_same(english, command, italian):
    def after(word):
        table = Table()
        table.do("pc Ada class=fighter helmet=yes dispari=2/3/3/5 magic=druid:4 = 12 12 12 12 12 12")
        table.do(command.format(word) + (" = 9" if command.startswith("cast") else ""))
        return table.state

    assert after(italian[english]) == after(english)


def test_click_still_uses_the_messages_listed_for_it():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(click.__file__).parent.glob("*.py"))
    listed = [text for entry in catalogue["CLICK_MESSAGES"] for text in ([entry] if isinstance(entry, str) else entry)]
    assert [text for text in listed if json.dumps(text) not in source] == []


def test_a_usage_error_is_in_italian():
    said = run_cli("--lang", "it", "export", "cripta.json", "tutto").stderr
    assert (
        "Errore: Valore non valido per '{journal|party|recap}': 'tutto' non è tra 'journal', 'party', 'recap'." in said
    )
