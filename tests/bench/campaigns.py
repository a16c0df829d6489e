"""Campaigns to time."""

from contextlib import suppress
from functools import cache
from itertools import count, cycle, islice
from random import Random

from msgspec import structs

from gm_console.campaign.open_campaign import OpenCampaign, attempt
from gm_console.dice.rolls import Rolls
from gm_console.exchange.importing.any_file import read_import
from gm_console.model import limits
from gm_console.model.journal import PAGE, Journal
from gm_console.model.refusal import Refusal
from tests.table import SCORES, Table

PLAYED_PAGES = 100
NAMES = ("Brunilde", "Niccolò", "Durgan", "Selva", "Odo")
FOES = ("Goblin", "Bandit", "Skeleton", "Ghoul", "Orc", "Wolf", "Cultist", "Giant Rat", "Bugbear", "Stirge", "Troll")
TALK = """the a an of in under behind duke abbot innkeeper smuggler widow door altar well bridge cellar tower map key
seal debt oath rumour relic lies hides owes knows fears wants burned stole swore north silver broken secret old città"""


def heroes(count=8, hp=90_000):
    gear = ("longsword", "dagger 2", "rope", "torch 5", "rations 3")
    return [
        *(f"pc Hero{letter} class=fighter level=3 hp={hp} {SCORES} armour=chain" for letter in "ABCDEFGH"[:count]),
        *(f"give party {item}" for item in gear),
    ]


def _scene(random, number):
    """Some exploring and talk, a fight, and licking the wounds."""
    who, foe, band = (lambda: random.choice(NAMES)), random.choice(FOES), random.randint(2, 6)
    yield from (f"search {who()}", f"listen {who()}", f"check {who()} dex", f"turn {random.randint(1, 4)}")
    for _ in range(2):
        yield f'note "{" ".join(random.choices(TALK.split(), k=random.randint(4, 14)))} ({number})"'
    yield from (f'foe "{foe}" count={band} hd={random.randint(1, 4)} ac=6 damage=1d6 morale=8', "reaction")
    for _ in range(random.randint(2, 5)):
        yield from (f'attack {name} "{foe} {random.randint(1, band)}"' for name in NAMES)
        yield from (f"attack foes {who()},{who()}", f"cast Morgana fog level={random.randint(1, 4)}", "round")
    yield from (f"save {who()} death", f"effect {who()} haste 3t", "morale foes", "endfight", "heal party 4d6")
    yield from (f"gold {who()} {random.randint(1, 20)}", "set Morgana pp=0", "heal party 60", "rest 2h")


@cache
def played_pages():
    """Full pages of a journal that commands wrote, with its dice, names and notes."""
    party = (f"pc {name} class=fighter level=3 hp=200 {SCORES} armour=chain" for name in NAMES)
    campaign = Table(*party, "give party longsword", "pc Morgana dispari=2/3/3/5 magic=druid:4", "dungeon on").campaign
    random = Random(1)
    lines = (line for number in count() for line in _scene(random, number))
    while len(campaign.journal.closed) < PLAYED_PAGES:
        # As a rule, the foe is dead already.
        with suppress(Refusal):
            campaign = attempt(campaign, [next(lines)], Rolls(random)).campaign
    return campaign.journal.closed


def aged(entries, *lines, hp=90_000):
    """Eight bleeding characters, about that many entries of real play, and with any, a full undo history."""
    table = Table(*heroes(hp=hp), "bleed party", *lines)
    if not entries:
        return structs.replace(table.campaign, journal=Journal(), steps=())
    table.do(*["round", "damage herob 1d6"] * (limits.UNDO // 2))
    latest = table.campaign.journal
    older = islice(cycle(played_pages()), max(entries - len(latest), 0) // PAGE)
    return structs.replace(table.campaign, journal=Journal((*older, *latest.closed), latest.recent))


def save(path, campaign):
    OpenCampaign.create(path, campaign).close()
    return path


def monsters_text(count):
    line = "AC 5, HD 2+1, Att 2 × claw (1d3 + paralysis), 1 × bite (1d6), SV F2, ML 8, XP 35"
    return "\n\n".join(f"Imp of pit {number}a: {line}" for number in range(count))


# Room 43 has at least this many characters.
_LONG_ROOM = 30_000


def adventure_text(rooms):
    random = Random(1)
    parts = ["# The Deep", "## Wandering monsters", "| d4 | Met |\n|---|---|\n| 1-2 | 1d4 Skeletons |\n| 3-4 | Ghoul |"]
    for number in range(1, rooms + 1):
        paragraphs = _LONG_ROOM // len(" ".join(random.choices(TALK.split(), k=50))) + 10 if number == 43 else 3
        prose = (" ".join(random.choices(TALK.split(), k=50)).capitalize() for _ in range(paragraphs))
        extras = ("Foes: 1d3 Skeletons, Ghoul", "Treasure: 600 sp, 2 pearls 50 gp", "Trap: save against poison or die.")
        parts += [f"## {number}. Vault {number}", *(f"{paragraph}." for paragraph in prose), *extras]
    return "\n\n".join(parts)


def prepared(folder, scale):
    """A campaign that uses everything: at the usual size with a `scale` of 1, and at ten times that with 10."""
    caster = "dispari=2/3/3/5 magic=druid:4" if scale == 1 else "dispari=2/3/3/30 magic=druid:30"
    foes = f'count={20 * scale} hd=2 hp=900 attacks="2 claw 1d3 + paralysis, bite 1d3" undead=yes dispari=2/2/2/2'
    campaign = aged(
        5000 * scale,
        f"set heroa {caster}",
        f"pc Pia class=cleric level=9 hp=90000 {SCORES}",
        'prepare Pia "cure light wounds, bless, hold person, flame strike"',
        "ally Mule hp=90000",
        "dungeon on",
        f"foe Ghoul {foes}",
    )
    for name, text in (("monsters.txt", monsters_text(200 * scale)), ("deep.md", adventure_text(50 * scale))):
        (folder / name).write_text(text, "utf-8")
        lines, _report = read_import(folder / name, campaign.state)
        campaign = attempt(campaign, lines, Rolls(Random(1))).campaign
    return Table(*["round", "damage herob 1d6"] * (limits.UNDO // 2 - 2), campaign=campaign).campaign
