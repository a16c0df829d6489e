"""Who is resting, and how long until each next recovery."""

from typing import NamedTuple

from gm_console.engine.drain import draining
from gm_console.model.creature import Creature
from gm_console.model.time import HOUR
from gm_console.model.words import TRACKS, Track
from gm_console.rules.harm import missing_hp
from gm_console.rules.status import status
from gm_console.rules.tables import Tables


class Wait(NamedTuple):
    """`track` is None for hit points. `rounds` of rest are left; None if the characteristic is missing or 0."""

    track: Track | None
    rounds: int | None


def repose(creature: Creature, party_rests: bool = False) -> frozenset[str]:
    """Every way in which a creature is at rest. A ritual under way is work, wherever it is held."""
    if not creature.alive or creature.timers_of("ritual"):
        return frozenset()
    ways = {
        "rest": party_rests and creature.in_party,
        "unconscious": status(creature) == "unconscious",
    }
    return frozenset({way for way, holds in ways.items() if holds} | {creature.care} - {"none"})


def rest_period(tables: Tables) -> int:
    return tables.body.rest_hours * HOUR


def waits(tables: Tables, creature: Creature) -> list[Wait]:
    """Hit points first, then tracks. A track that loses every round starts its wait again every round."""
    found = []
    if creature.classic and (missing_hp(creature) or draining(creature, "pf")):
        found.append(Wait(None, max(rest_period(tables) - creature.rested, 1)))
    for track in TRACKS if creature.tracks else ():
        if creature.track(track) and not draining(creature, track):
            row = tables.tracks[track]
            left = max(creature.track(track) * row.wait - creature.waited.get(track, 0), 1)
            found.append(Wait(track, left if creature.characteristic(row.heals_with) else None))
    return found
