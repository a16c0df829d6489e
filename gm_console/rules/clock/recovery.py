"""Recovery through rest: who is resting, how long until each recovery, and what is regained."""

from typing import NamedTuple

from gm_console.dice.notation import pool
from gm_console.events.care_events import SpellsReady
from gm_console.model.creature import Creature
from gm_console.model.time import HOUR
from gm_console.model.vocabulary import TRACKS, Track
from gm_console.rules.classic.care import treat, treatable
from gm_console.rules.clock.round_losses import RunningTotals, net_loss, timers_costing
from gm_console.rules.harm import missing_hp, raise_hp, set_track, with_count
from gm_console.rules.scene import Scene
from gm_console.rules.status import status, timers_stopping_time
from gm_console.rules.tables import Tables


class RecoveryWait(NamedTuple):
    """The rounds of rest that a creature still needs before `track` next heals. A `track` of None means hit points.

    `rounds` is None if the track cannot heal, because the characteristic that heals it is missing or 0.
    """

    track: Track | None
    rounds: int | None


def ways_of_resting(creature: Creature, party_rests: bool = False) -> frozenset[str]:
    """Returns each way in which the creature is at rest, such as "hospital" or "unconscious".

    A creature does not rest, even in care, while it is dead, performing a ritual, or stopped in time.
    """
    ways: set[str] = set() if creature.care == "none" else {creature.care}
    if party_rests and creature.in_party:
        ways.add("rest")
    if status(creature) == "unconscious":
        ways.add("unconscious")
    if ways and (not creature.alive or creature.timers_of("ritual") or timers_stopping_time(creature)):
        return frozenset()
    return frozenset(ways)


def rest_period(tables: Tables) -> int:
    return tables.body.rest_hours * HOUR


def recovery_waits(tables: Tables, creature: Creature) -> list[RecoveryWait]:
    """Returns the rounds of rest until the creature next regains hit points, and then until each damaged track heals.

    A track that takes damage every round is left out, since each loss would restart its wait.
    """
    found = []
    if creature.in_party and creature.hp is not None and (missing_hp(creature) or net_loss(creature, "pf") > 0):
        found.append(RecoveryWait(None, max(rest_period(tables) - creature.rested, 1)))
    for track in TRACKS if creature.tracks else ():
        if creature.track(track) and not timers_costing(creature, track):
            row = tables.tracks[track]
            left = max(creature.track(track) * row.wait - creature.waited.get(track, 0), 1)
            found.append(RecoveryWait(track, left if creature.characteristic(row.heals_with) else None))
    return found


def spell_wait(tables: Tables, creature: Creature) -> int | None:
    """Returns the rounds of rest until the creature's spent spells are ready again, or None if none is spent."""
    book = creature.memorised
    return max(rest_period(tables) - book.rested, 1) if any(spell.spent for spell in book.spells) else None


def rest_spells(scene: Scene, creature: Creature, rounds: int) -> None:
    """Counts `rounds` of rest towards the creature's spent spells, and readies them once the rest is complete."""
    book = creature.memorised
    if (wait := spell_wait(scene.tables, creature)) is None:
        return
    if rounds < wait:
        scene.change(creature, memorised=book.replace(rested=book.rested + rounds))
    else:
        ready = book.replace(spells=tuple(spell.replace(spent=False) for spell in book.spells), rested=0)
        scene.emit(SpellsReady(), scene.change(creature, memorised=ready))


def recover(
    scene: Scene, totals: RunningTotals, creature: Creature, ways: frozenset[str], wait: RecoveryWait, rounds: int
) -> None:
    """Counts `rounds` of rest towards `wait`, and heals the creature if that completes the wait.

    `rounds` must not exceed the wait. `ways` comes from `ways_of_resting`, and the healing is added to `totals`.
    """
    if wait.rounds is None:
        return
    if wait.track:
        waited = creature.waited.get(wait.track, 0) + rounds if rounds < wait.rounds else 0
        creature = scene.change(creature, waited=with_count(creature.waited, wait.track, waited))
        if not waited:
            _heal_track(scene, totals, creature, wait.track, ways)
    elif not missing_hp(creature):
        # Regeneration has already restored every hit point.
        return
    elif rounds < wait.rounds:
        scene.change(creature, rested=creature.rested + rounds)
    else:
        _regain_hp(scene, totals, scene.change(creature, rested=0))


def _heal_track(scene: Scene, totals: RunningTotals, creature: Creature, track: Track, ways: frozenset[str]) -> None:
    row = scene.tables.tracks[track]
    rating = creature.characteristic(row.heals_with) or 0
    healed = rating if row.best in ways else scene.roll(pool(rating), f"recover_{track}", creature)
    healed = min(healed, creature.track(track))
    totals.add(creature, "recovered", track, healed)
    creature = set_track(scene, creature, track, creature.track(track) - healed)
    if not creature.track(track):
        totals.report(creature)


def _regain_hp(scene: Scene, totals: RunningTotals, creature: Creature) -> None:
    assert creature.hp is not None, "only a classic sheet waits for hit points"
    amount = min(max(scene.total(scene.tables.body.rest_heals, "rest", creature), 0), missing_hp(creature))
    hp = creature.hp + amount
    totals.add(creature, "recovered", "pf", amount)
    if creature.hp <= 0 < hp or hp == creature.max_hp or treatable(scene.tables, creature, "rest"):
        totals.report(creature.replace(hp=hp))
    raise_hp(scene, creature, hp)
    if amount:
        treat(scene, creature, "rest")
