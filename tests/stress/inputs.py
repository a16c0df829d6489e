"""Random input, near enough to the real thing to get past the first check."""

import json
import re

from gm_console.commands.tokens import word
from gm_console.commands.verb_table import VERBS
from gm_console.model.refusal import Refusal

ODD = [
    "0", "31", "61", "999", "1001", "-1000000000", "1000000001", "1.000", "1,5", "−3", '""', "[/]", "[b]", "{x}", "%s",
    *"½²٣５+-=,/\"“”'\\*():;|#d%xİßǅ🎲\u0301\u200b\ufeff \t\xa0\n\x00\u202e\ud800",
    "", "dd", "e\u0301", "\x1b[2J", "9" * 5000, "a" * 81, "ﷺ" * 30,
]  # fmt: skip
NUMBERS = [0, 1, 1, 2, 2, 3, 4, 5, 6, 8, 10, 12, 18, 20, 30, 60, 100, 1000, 10**9, -1, -4, -1000]
VALUES = [
    "1d6", "2d6+1", "5dd", "3r", "2t", "8h", "2d", "1w", "1y", "6:00", "2/1", "7/2", "0/9", "3/9", "2/3/3/5", "druid:4",
    "F2", "2+1*", "1/2", "g1-3", "3,2", "forever",
]  # fmt: skip
STAT_LINES = [
    "Moss Troll: AC 4; HD 5+2; HP 24; MV 40; #AT 3; Dmg 1-4/1-4/2-12; ML 10; SV F5; AL C",
    '3 Salt Jackals (AC 7; MV 18"; HD 2; hp 10, 7, 5; #AT 1; D 1d6)',
    "**Lamp Moth**: AC 6 [13], HD 1+1* (5hp), Att 2 × wing (1d2), THAC0 18 [+1], SV D12 W13 P14 B15 S16 (1), XP 19",
    "Ratto di cripta: CA 8, DV 1/2, PF 2, Danni 1d3, TS G1, ML 5, PX 5",
    "Tin Knight: HD 4; AC 2[17]; Atk sword (1d8 + 1), kick (1d4); Move 9; Save 13; CL/XP 4/120",
]
JSON_VALUES = [
    *NUMBERS, 10**15, 10**30, 1.5, True, False, None, "", "x", "1d6", "1000d1000", "0", "-5", "none", "pp", "\x1b[2J",
    "{x}", "a" * 81, [], [1], [[]], ["x"], {}, {"1": 1}, {"x": {}},
]  # fmt: skip


def spoilt(random, text):
    """One to three slips: a piece added, dropped, replaced or doubled."""
    pieces = re.findall(r"\w+|.", text)
    for _ in range(random.randint(1, 3)):
        at = random.randint(0, len(pieces))
        pieces[at : at + random.randint(0, 1)] = random.choice(
            [[], [random.choice(ODD)], [str(random.choice(NUMBERS))], pieces[at : at + 3] * 2]
        )
    return "".join(pieces)


def sometimes_spoilt(random, text, chance=0.5):
    return spoilt(random, text) if random.random() < chance else text


def dice(random):
    def term():
        count, sides = random.choice(["", *NUMBERS]), random.choice(["%", "d", *NUMBERS])
        times = random.choice(["", "", "", f"x{random.choice(NUMBERS)}"])
        return random.choice([f"{count}d{sides}{times}", str(random.choice(NUMBERS))])

    terms = [term() for _ in range(random.choice([1, 1, 1, 2, 3, 51]))]
    return sometimes_spoilt(random, random.choice(["+", " - "]).join(terms))


def duration(random):
    units = ["", "r", "t", "min", "h", "d", "g", "w", "mo", "y", " ore", " anni", " round"]
    parts = [f"{random.choice(NUMBERS)}{random.choice(units)}" for _ in range(random.choice([1, 1, 2, 3]))]
    return sometimes_spoilt(random, " ".join(parts))


def stat_line(random):
    return spoilt(random, random.choice(STAT_LINES))


def command(random, scene):
    """Any verb in either language, with values that its parameters offer or accept, and some that they do not."""
    verb, language = random.choice(list(VERBS.values())), random.choice(["en", "it"])
    words = [verb.term.pick(language)]
    for param in verb.params:
        if random.random() < (0.98 if param.required else min(0.5, 3 / len(verb.params))):
            words.append(param.write(_value(random, param.kind, scene, language), language))
    if verb.term.en == "amend" and random.random() < 0.7:
        words[1:] = [str(random.randint(1, 6)), command(random, scene)]
    if random.random() < 0.1:
        words += ["=", *map(str, random.choices(NUMBERS, k=random.randint(1, 3)))]
    return sometimes_spoilt(random, " ".join(words), 0.15)


def _value(random, kind, scene, language):
    if (choices := kind.choices(scene)) and random.random() < 0.85:
        choice = random.choice(choices)
        text = choice if isinstance(choice, str) else choice.pick(language)
        return text if kind.free else word(text)
    for _ in range(6):
        text = str(random.choice(random.choice([NUMBERS, VALUES])))
        try:
            kind.read(text, scene)
        except Refusal:
            continue
        break
    return text


def places(tree, path=()):
    """The path of every value in a JSON tree."""
    children = tree.items() if isinstance(tree, dict) else enumerate(tree) if isinstance(tree, list) else ()
    for key, child in children:
        yield (*path, key)
        yield from places(child, (*path, key))


def value_at(tree, path):
    for key in path:
        tree = tree[key]
    return tree


def edited(random, tree, paths):
    """A copy of the tree with one value changed, dropped or copied, and that value's path."""
    path = random.choice(paths)
    root = parent = tree.copy()
    for key in path[:-1]:
        parent[key] = parent = parent[key].copy()
    key, old = path[-1], parent[path[-1]]
    elsewhere = [value_at(tree, other) for other in random.choices(paths, k=12)]
    alike = [value for value in (*elsewhere, *JSON_VALUES) if type(value) is type(old)]
    match random.randrange(8):
        case 0:
            del parent[key]
        case 1 if isinstance(parent, list):
            parent.insert(key, old)
        case 1:
            donor = random.choice(paths)
            name, value = random.choice([(donor[-1], value_at(tree, donor)), (random.choice(JSON_VALUES), old)])
            parent[str(name)] = value
        case 2:
            parent[key] = random.choice(JSON_VALUES)
        case _:
            parent[key] = random.choice(alike)
    return root, path


def overrides(random, shipped, paths):
    """One or two rows of the shipped tables, edited."""
    changes = {}
    for _ in range(random.randint(1, 2)):
        tree, path = edited(random, shipped, paths)
        before, after = shipped[path[0]], tree.get(path[0])
        if isinstance(after, dict):
            after = {key: row for key, row in after.items() if row is not before.get(key)}
        changes[path[0]] = after
    return json.dumps(changes)
