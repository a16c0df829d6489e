"""Fuzzers of the files that are imported: a sound one of each kind, with its lines, words or values spoilt."""

import json
import re
from functools import cache
from random import Random

from gm_console.campaign.open_campaign import attempt
from gm_console.commands.tokens import quote
from gm_console.dice.rolls import Rolls
from gm_console.exchange.importing.any_file import from_text
from gm_console.model.refusal import Refusal
from gm_console.reading.prose import mentions, room_text, traps
from gm_console.rules.tables import tables_for
from gm_console.text.phrases import phrase_text
from tests.exchange import shapes
from tests.exchange.files import SAMPLES
from tests.stress import inputs
from tests.stress.checks import must_reload, play, shown, tell
from tests.table import Table

PIECES = [
    *"\n\n\n#>|*_`()[]{}:;,.-–/\\\"'\t\r\x00\x1b\x0c\u202e\u0301İß²٣½☐", "", "\n\n", "---", "```", "<!--", "<b>",
    "&#0;", "&#27;", "&#8238;", "0", "00", "9" * 12, "d0", "d6", "1d1000", "1-1", "AC 5", "HD 2", "hp", "Foes: ",
    "Treasure: ", "Trap: ", "1. ", "Room 2", "\n## 1. ", "\n| d4 | ", "x" * 300, " a" * 100,
    "&a", "*a", "!!int ", "secret", " = 3",
]  # fmt: skip
MONSTER_TABLES = [
    "Name,AC,HD,hp,Attacks,Damage,No.\nNewt,6,2+1,9,2,1d4/1d4,1d6\nToad,7,1,,bite,1-3,2",
    "| Name | AC | HD | Damage |\n|---|---|---|---|\n| Newt | 6 | 2+1 | 1d4 |\n| Toad | 7 | 1 | 1d3 |",
    "| | Newt | Toad |\n|-|-|-|\n| AC | 6 | 7 |\n| HD | 2+1 | 1 |",
]
PARTY_TABLE = """| Name | Class | Role | HP | AC | HD | Gear | Spells |
|---|---|---|---|---|---|---|---|
| Ada | Cleric 2 | | 7/9 | 9 | | mace +1; wand [small, 3 charges] | bless |
| Mule | | ally | 9 | 7 | 2 | rope | |"""


@cache
def _start():
    return Table("pc Bo class=fighter").campaign


def spoilt(random, text):
    lines = text.split("\n")
    for _ in range(random.randint(0, 2)):
        at, other = random.randrange(len(lines)), random.choice(lines)
        lines[at : at + random.randint(0, 2)] = [other] * random.randint(1, 2)
    words = re.split(r"(\W)", "\n".join(lines))
    for _ in range(random.randint(1, 4)):
        at = random.randrange(len(words))
        words[at : at + random.randint(0, 3)] = [random.choice(PIECES)]
    return "".join(words)


def _check(text):
    """What the preview promises must be accepted, be the same the second time, and play."""
    random = Random(text)
    try:
        lines, report = from_text(text, "fuzzed", _start().state)
    except Refusal as why:
        shown(phrase_text(why))
        return False
    shown(*map(phrase_text, report))
    campaign, events = attempt(_start(), lines, Rolls(random))
    tell(events)
    state = campaign.state
    # The dearer checks take turns.
    if len(state.creatures) == 1 and random.random() < 0.3:
        assert not from_text(text, "fuzzed", state).lines, "importing it again changes something"
    for room in random.sample(state.rooms, min(len(state.rooms), 2)):
        mentions.monsters(state, tables_for(), [room.text])
        for trap in room_text.read(room.text, room.name).traps:
            traps.read(trap)
        campaign = attempt(campaign, [f"room {quote(room.key)}"], Rolls(random)).campaign
        for line in ("encounter", "loot"):
            campaign = play(campaign, line, random)
    campaign = play(campaign, "encounter wandering", random)
    if random.random() < 0.2:
        must_reload(campaign)
    return True


def _texts(random, *texts):
    while True:
        yield spoilt(random, random.choice(texts)), _check


def adventures(random):
    parts = re.split(r"(?m)^(?=## )", (SAMPLES / "adventure.md").read_text("utf-8"))
    return _texts(random, *(parts[0] + part for part in parts[1:]), (SAMPLES / "avventura.txt").read_text("cp1252"))


def monster_files(random):
    return _texts(random, shapes.BOOK, shapes.PAGE, *(SAMPLES / "monsters.txt").read_text("utf-8").split("\n\n"))


def monster_tables(random):
    return _texts(random, *MONSTER_TABLES)


def party_tables(random):
    return _texts(random, PARTY_TABLE, (SAMPLES / "party.csv").read_text("utf-8"))


def obsidian(random):
    return _texts(random, shapes.OBSIDIAN)


def foundry(random):
    while True:
        actor = random.choice([shapes.ACTOR, shapes.CHARACTER])
        text = json.dumps(inputs.edited(random, actor, list(inputs.places(actor, ())))[0])
        yield spoilt(random, text) if random.random() < 0.3 else text, _check


TARGETS = (adventures, monster_files, monster_tables, party_tables, obsidian, foundry)
