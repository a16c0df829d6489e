"""The report of an import accounts for every line of the file."""

import re
from collections import Counter
from random import Random

import pytest

from gm_console.exchange.import_report import ignore_progress
from gm_console.exchange.importing.accounting import LinePlace
from gm_console.exchange.importing.adventure_import import AdventureFile
from gm_console.reading.prose.unnamed_foes import PLACEHOLDER
from gm_console.text.phrases import phrase_text
from tests.exchange.files import imported, refusal
from tests.table import Table

KEYS = ["## {}. Hall", "### Room {}", "{}. HALL: Bare.", "**{}. Hall.** Bare.", "Stanza {}: Sala"]


@pytest.fixture
def report(saved):
    return lambda text: imported(saved(text, "a.md"))[1]


def random_document(random):
    """Returns lines, each with the place where it belongs. Every `@` becomes a word that no other line has."""
    key, rooms = random.choice(KEYS), 0
    lines = [("# Deeps", LinePlace.PROSE)]
    for kind in random.choices(list(LinePlace), k=random.randint(2, 8)):
        lines += [("", None), ("# Part @", LinePlace.PROSE), ("", None)]
        if kind is LinePlace.ROOM:
            for _ in range(random.randint(2, 3)):
                rooms += 1
                body = random.sample(["Dust of @.", "", "> A smell of @.", "- a @", "Treasure: a @"], 3)
                lines += [(text, kind) for text in (key.format(rooms), *body, "")]
                lines += [("<!-- @ -->", LinePlace.PROSE), ("", None)] * random.randint(0, 1)
        elif kind is LinePlace.MONSTER:
            block = random.choice(
                [
                    ["**@**: AC 5, HD 1, D 1-4", "It eats @."],
                    ["## @", "Armor Class: 5", "Hit Dice: 2", "Damage: 1d6"],
                    ["| Name | AC | HD |", "|-|-|-|", "| @ | 5 | 1 |", "| @ | 6 | 2 |"],
                    ["```statblock", "name: @", "ac: 5", "hit_dice: 2", "```"],
                ]
            )
            lines += [(text, kind) for text in block]
        elif kind is LinePlace.TABLE:
            table = random.choice([["| d2 | Sky |", "|-|-|", "| 1 | @ |", "| 2 | @ |"], ["Roll 1d2:", "1. @", "2. @"]])
            lines += [(text, kind) for text in table]
        else:
            lines += [("Long ago there was @.", kind)] * random.randint(1, 3)
    words = ("Zq" + "".join(chr(ord("a") + int(digit)) for digit in f"{n:03}") for n in range(len(lines)))
    return [(text.replace("@", word), place) for (text, place), word in zip(lines, words, strict=True)]


@pytest.mark.parametrize("seed", range(60))
def test_every_line_is_in_one_place_and_what_is_not_prose_is_imported(seed):
    random, state = Random(seed), Table().state
    lines = [*random_document(random), ("", None), ("# Omens", LinePlace.PROSE)]
    lines += [(text, LinePlace.TABLE) for text in ("| d2 | Sky |", "|-|-|", "| 1-2 | Rain |")]
    is_spoilt = seed % 2
    for _ in range(4 * is_spoilt):
        lines.insert(random.randrange(len(lines) - 5), lines.pop(random.randrange(len(lines) - 5)))
    document = AdventureFile("\n".join(text for text, _place in lines), "a.md")
    commands, said = document.read(state, ignore_progress)

    filled = {number: line for number, line in enumerate(lines, 1) if re.search(r"\w", line[0])}
    assert document.places.keys() == filled.keys()
    total, *parts = map(int, re.findall(r"\d+", phrase_text(said[0])))
    assert total == sum(parts) == len(filled) and sorted(parts) == sorted(Counter(document.places.values()).values())
    for number, (text, place) in filled.items():
        assert is_spoilt or document.places[number] is place, text
        if document.places[number] is LinePlace.ROOM or (not is_spoilt and place is not LinePlace.PROSE):
            assert all(word in "\n".join(commands) for word in re.findall(r"Zq\w+", text)), text


def test_the_longest_prose_is_named(report):
    said = report("# Deeps\n" + "It is old.\n" * 6 + "## 1. Hall\nBare.\n## Afterwards\n" + "It ends.\n" * 5)
    assert said[:2] == [
        "15 lines of text: 2 in rooms, 13 left as prose and not imported.",
        "The longest prose is on lines 1-7 (Deeps), 10-15 (Afterwards).",
    ]


def test_what_is_left_out_or_cut_short_counts_as_prose(report):
    assert (
        report("Imp: AC 5, ML 7\n\n## 1. Hall")[0] == "2 lines of text: 1 in rooms, 1 left as prose and not imported."
    )
    story = "".join(f"In the year {year} it ate a whole village, and slept.\n" for year in range(1000, 1400))
    assert re.fullmatch(
        r"401 lines.* \d{3} left as prose and not imported.", report(f"Imp: AC 5, HD 1, D 1-4\n\n{story}")[0]
    )


def test_a_field_that_is_in_no_stat_block_is_named(report):
    said = report("# Deeps\nMorale: 9\n## 1. Hall\nImp: AC 5, HD 1, D 1-4\n\nIt sleeps in the ash.\n\nDamage: 2d6")
    assert said[-1] == "Not read, though they look like a monster's fields: lines 2 (Morale: 9), 8 (Damage: 2d6)."


def test_the_rooms_that_offer_or_ask_are_listed(report):
    said = report(
        "## 1. Hall\nThree goblins doze here.\n## 2. Pit\nA sack holds 200 gp.\n"
        "## 3. Well\nSomething stirs in it (AC 16, HD 2, D 1d6, ML lots).\n"
        "## 4. Tomb\nSomething waits in it (AC 5, D 1d6, ML 7)."
    )
    assert {
        "Rooms whose prose offers monsters: 1.",
        "Rooms whose prose offers treasure: 2.",
        "Rooms that will ask for a foe's name: 3.",
    } <= set(said)
    assert PLACEHOLDER not in " ".join(said)


def test_a_file_of_prose_alone_is_refused(saved):
    assert "It has no room" in refusal(saved("# Deeps\n\nIt is old.\n\nMorale: 9", "a.md"))


def test_a_room_with_no_number_is_named_if_it_opens_as_another_room_does(report):
    text = "A. ORC LAIR\n\n1. ENTRANCE: Dark.\n\n2. HALL: Bare.\n\n"
    text += "B. RAT LAIR\n\nNOTE: Damp.\n\nENTRANCE: A moat.\n\n3. DEN: Bones."
    assert "These look like rooms, but need a number to be imported: lines 11 (ENTRANCE: A moat.)." in report(text)


def test_foes_or_treasure_outside_every_room_are_named(report):
    said = report("# Deeps\n\nFoes: 3 Zombies\n\nTreasure: none\n\n## 1. Hall\nBare.\n\n## 2. Pit\nDeep.")
    assert "These foes, treasures or traps are in no room: lines 3 (Foes: 3 Zombies)." in said
