"""Every other key, from key sent to screen finished, at the usual size and at ten times that."""

import re
import sys
import time
from statistics import median
from typing import NamedTuple

from tests.bench.campaigns import prepared, save
from tests.terminal import CONSOLE, Terminal

# The first run also compiles the bytecode, which the median leaves out.
RUNS = 3
_KEYS = {"⏎": "\r", "⎋": "\x1b[27u", "↓": "\x1b[B", "→": "\x1b[C", "←": "\x1b[D"}


class Case(NamedTuple):
    """The keys that lead up to it, the timed key, what that must bring up, and the keys that put things back.

    Text in «» is pasted. Any dialog is left before the keys `after`. The key has finished when the screen
    has been `quiet` for that many seconds.
    """

    name: str
    before: str
    key: str
    shows: str
    after: str = ""
    quiet: float = 0.3


def typed(name, line, shows, after="u"):
    return Case(name, f":«{line}»", "⏎", shows, after)


SPELL = "1c«fog»⏎abcdef⏎"
NEXT_ROUND = Case("Next round", "nunu", "n", "loses 1", "u")
CASES = [
    Case("Next round, the first key of all", "", "n", "loses 1", "u"),
    NEXT_ROUND,
    Case("Damage", "2-777", "⏎", "takes 777"),
    Case("Undo", "", "u", "Undone"),
    Case("Redo", "", "U", "Redone"),
    typed("Damage to every foe", "damage foes 13", "takes 13"),
    Case("Next round with every foe bleeding", ":«bleed foes»⏎", "n", "loses 1", "uu"),
    typed("Amend 10 steps back", "amend 10 damage herob 4321", "4321"),
    typed("Amend 190 steps back", "amend 190 damage herob 4322", "4322"),
    typed("Insert 190 steps back", "insert 190 damage herob 4323", "4323"),
    Case("Open the list of steps", "", "m", "Correct"),
    Case("Open the row's actions", "2", "⏎", "Staunch"),
    Case("Open the heal dialog", "2", "+", "Cure"),
    Case("Open the attack dialog, against every foe", "2", "a", "Attack"),
    Case("Open the party's half", "", "F", "The party attacks"),
    Case("Type a player's roll", "F1", "9", "hits"),
    Case("Play a row of the party's half", "F19 3", "⏎", "hits", "u"),
    Case("Open the foes' round", "", "A", "%"),
    Case("Change whom a foe faces", "A", "→", "%"),
    Case("Play the foes' round", "A", "⏎", "Attack by", "u"),
    Case("Open the checks", "2", "k", "Listen"),
    typed("A breath on the party, with saves", "save party breath damage=6d6 half", "breath"),
    typed("Turn every foe", "repel Pia foes", "Pia"),
    Case("Open the end of the fight", "", "E", "beaten"),
    Case("Open the new foes", "", "f", "Berserker"),
    Case("Type in the bestiary", "f«tro»", "l", "Troll"),
    Case("Bring a monster of the bestiary", "f«troll»", "⏎", "Troll", "u"),
    Case("Open a spell's odds", SPELL[:-1], "⏎", "madness"),
    Case("Type its level", SPELL, "9", "powerful"),
    Case("Move the split", SPELL, "←", "madness"),
    Case("Cast it", SPELL, "⏎", "fog", "u"),
    Case("Open the class spells", "9", "c", "Cure Light"),
    Case("Open the preparing of spells", "9", "M", "Cure Light"),
    typed("A flame strike on every foe", 'spell Pia "flame strike" foes', "Ghoul"),
    Case("Open the gear", "2", "g", "stash"),
    Case("Type in a shopping list", "2gb«8 torches, rope, 20 arrow»", "s", "arrows"),
    Case("Open the loot", "", "L", "reasure"),
    Case("Type treasure", "L«1,200 cp, 2 gems 100 g»", "p", "212"),
    Case("Open the division of the haul", ":«loot 900 gp»⏎.«divide the»", "⏎", "XP", "u"),
    Case("Open the rooms", "", "R", "Vault"),
    Case("Type in the rooms", "R«vault 4»", "2", "Vault 42"),
    Case("Enter a room", "R«42»", "⏎", "Treasure"),
    Case("Enter a room of 30,000 characters", "R«43»", "⏎", "Vault 43"),
    Case("Bring a room's foes", ":«room 41»⏎:«encounter»", "⏎", "Skeleton", "u"),
    Case("A wandering monster", "", "W", "andering", "u"),
    Case("Open the recap", ".«recap»", "⏎", "ecap"),
    Case("Open a note", "", "N", "ote"),
    Case("Open the whole sheet", "2", "i", "HeroB"),
    Case("Open the new character", "", "p", "haracter"),
    Case("Open the palette", "", ".", "Palette"),
    Case("Type in the palette", ".«dam»", "a", "Damage"),
    Case("Open the command bar", "", ":", "history"),
    Case("Open the settings", "", "o", "Language"),
    Case("Open the help", "", "?", "Help"),
    Case("Open the help's tables", "?", "←", "Dismemberment"),
    Case("Open the journal's search", "", "/", "found"),
    Case("Search the whole journal in vain", "/«wyver»", "n", " 0 found"),
    Case("Search for a number: its first digit", "/", "7", "found"),
    Case("Search for a number: its second digit", "/7", "3", "found"),
    Case("Search for a number: its third digit", "/73", "1", "found"),
    Case("Search for a number: its fourth digit", "/731", "9", " 0 found"),
    Case("Damage by tags", "-7 b c", "⏎", "takes 7", "u"),
    Case("Play the rest of the party's half", "F", "*", "Ghoul", "uuuuuuuu"),
    Case("Check the foes' morale", ":«set foes morale=8»⏎:«morale foes»", "⏎", "orale", "uu"),
    Case("Buy a shopping list", ":«gold herob 90»⏎2gb«8 torches 3sp, rope 1gp»", "⏎", "rope", "uu"),
    Case("Open the sale of a thing", ":«gold herob 90»⏎2g", "s", "Price", "u"),
    Case("Open the new ally", "", "P", "Mule"),
    Case("Put the game on the phones", ".«phones»", "⏎", "Starting", quiet=0.1),
    Case("A year's rest", ":«staunch party»⏎:«dungeon off»⏎:«set party hp=1/60»⏎:«rest 1y»", "⏎", "rest"),
]


class Console(Terminal):
    def press(self, keys, quiet):
        """One at a time, as a hand does: keys that come in one instant may be taken for a paste."""
        for key in re.findall("«.*?»|.", keys):
            self.send(f"\x1b[200~{key[1:-1]}\x1b[201~" if key[0] == "«" else _KEYS.get(key, key))
            self.settle(quiet)

    def finished(self, key, quiet):
        """Seconds until the words on the screen are final. Textual brings a scrollbar up to date a frame later."""
        words, writes = self._words, []
        finished = sent = self.send(_KEYS.get(key, key))
        while data := self._read(quiet if writes else 10):
            writes.append((time.perf_counter(), data))
        for at, data in writes:
            self._unfed = data
            if self._words != words:
                words, finished = self._words, at
        return finished - sent

    @property
    def _words(self):
        return re.findall(r"[\w▸]+", self.text)


def _time(console, case):
    """None if the key does not bring up what it should."""
    console.press(case.before, 0.15)
    console.settle(0.2)
    seconds = console.finished(case.key, case.quiet)
    if not (right := seconds and case.shows in console.text):
        print(f"{case.name}: no “{case.shows}” in\n{console.text}", file=sys.stderr)
    console.press("⎋" * 7, 0.03)
    console.press(case.after, 0.15)
    return seconds if right else None


def _one_run(path, cases):
    """In a fresh process, so that each dialog pays for its first opening."""
    with Console(*CONSOLE, path) as console:
        console.written("HeroH")
        console.settle(0.5)
        return [_time(console, case) for case in cases]


def run(folder, chosen=()):
    cases = [case for case in CASES if case is NEXT_ROUND or not chosen or any(word in case.name for word in chosen)]
    columns = []
    for scale in (1, 10):
        campaign = prepared(folder, scale)
        runs = [_one_run(save(folder / f"keys-{scale}-{number}.json", campaign), cases) for number in range(RUNS)]
        columns.append([None if None in times else median(times) for times in zip(*runs, strict=True)])
    next_round = [column[cases.index(NEXT_ROUND)] for column in columns]
    print("| Key | Usual | Against `n` | Large | Against `n` |\n|---|---|---|---|---|")
    for case, *times in zip(cases, *columns, strict=True):
        cells = (
            "failed | " if t is None else f"{t * 1000:.0f} ms | {t / n:.1f}×"
            for t, n in zip(times, next_round, strict=True)
        )
        print(f"| {case.name} | {' | '.join(cells)} |")
    assert all(None not in column for column in columns), "some keys did not do what they should"
