"""Campaigns to time."""

from msgspec import structs

from gm_console.desk.desk import Desk
from gm_console.model import limits
from gm_console.model.journal import Journal
from tests.table import SCORES, Table


def heroes(count=8, hp=90_000):
    gear = ("longsword", "dagger 2", "rope", "torch 5", "rations 3")
    return [
        *(f"pc Hero{letter} class=fighter level=3 hp={hp} {SCORES} armour=chain" for letter in "ABCDEFGH"[:count]),
        *(f"give party {item}" for item in gear),
    ]


def aged(entries, *lines, hp=90_000):
    """Eight bleeding characters, that many journal entries of real play, and with any, a full undo history."""
    table = Table(*heroes(hp=hp), "bleed party", *lines)
    if not entries:
        return structs.replace(table.campaign, journal=Journal(), steps=())
    table.do(*["round", "damage herob 1d6"] * (limits.UNDO // 2))
    played = list(table.campaign.journal)
    older = [played[-1 - index % 1000] for index in range(max(entries - len(played), 0))]
    return structs.replace(table.campaign, journal=Journal().plus([*older, *played]))


def save(path, campaign):
    Desk.create(path, campaign).close()
    return path
