"""Damage, healing, and what happens when hit points or a track reach their limit.

Physical damage (the track "pf") comes off a creature's hit points if it has any, and otherwise goes on its Dispari PF
track.
"""

from gm_console.events.care_events import HealedHp, HealedTrack
from gm_console.events.harm_events import Endures, FallsForAWhile, HurtHp, HurtTrack, TrackAtLimit, WentDown
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.lexicon import Term
from gm_console.model.refusal import Refusal
from gm_console.model.vocabulary import Cause, Track
from gm_console.rules import needs
from gm_console.rules.scene import Scene
from gm_console.rules.status import is_helpless, time_to_get_up, tracks_at_limit
from gm_console.rules.status_changes import kill, stop, update
from gm_console.rules.tables import Tables
from gm_console.rules.timer_kinds import state_rule

GETS_UP = Term("gets up", "si rialza")


def dead_at(tables: Tables, creature: Creature) -> int:
    """Returns the hit points at or below which the creature dies."""
    return 0 if creature.dies_at_zero else tables.body.dead_at


def lowest_hp(creature: Creature) -> int:
    """Returns the floor of a creature's hit points. It is 0 for one that gets up again, such as a troll."""
    return 0 if time_to_get_up(creature) else -limits.NUMBER


def missing_hp(creature: Creature) -> int:
    return 0 if creature.hp is None or creature.max_hp is None else creature.max_hp - creature.hp


def hurt(scene: Scene, creature: Creature, amount: int, track: Track = "pf") -> Creature:
    """Deals the damage of one blow. A blow of 0 is reported, but wakes nobody and gives no new try to rise."""
    creature = scene.current(creature)
    if track != "pf" or creature.hp is None:
        total = min(creature.track(track) + amount, limits.NUMBER)
        scene.emit(HurtTrack(amount=amount, track=track, total=total), creature)
        creature = set_track(scene, creature, track, total)
        return _end_states_at_a_blow(scene, creature) if amount and track == "pf" else creature
    hp = max(creature.hp - amount, lowest_hp(creature))
    scene.emit(HurtHp(amount=amount, hp=hp, max=creature.max_hp), creature)
    return _end_states_at_a_blow(scene, lower_hp(scene, creature, hp, "damage")) if amount else creature


def _end_states_at_a_blow(scene: Scene, creature: Creature) -> Creature:
    """Ends the states that a blow ends, such as sleep."""
    ended = [timer for timer in creature.timers if state_rule(timer).ends_at_a_blow]
    return stop(scene, creature, ended) if ended else creature


def regeneration(creature: Creature) -> int:
    """Returns the hit points that the creature regains each round."""
    sheet = creature.stats or creature.classic
    return sheet.regenerate if sheet else 0


def lower_hp(
    scene: Scene, creature: Creature, hp: int, cause: Cause, label: str = "", *, by_poison: bool = False
) -> Creature:
    """Sets hit points to a lower value, which may kill the creature or bring it down.

    A creature that is alive at 0 or less must choose between staying down and rising. Every blow opens that choice
    again, but a loss by the round, such as bleeding, opens it only when the creature first goes down.
    """
    if hp <= 0 and time_to_get_up(creature):
        return fall_for_a_while(scene, creature)
    if hp <= dead_at(scene.tables, creature):
        return kill(scene, scene.change(creature, hp=max(hp, -limits.NUMBER)), cause, label, by_poison=by_poison)
    if hp <= 0 and (cause == "damage" or creature.down is None):
        creature = update(scene, creature, hp=hp, down="open")
        scene.emit(WentDown(), creature)
        return creature
    return scene.change(creature, hp=hp)


def fall_for_a_while(scene: Scene, creature: Creature) -> Creature:
    """Drops a creature such as a troll to 0 hit points instead of killing it, and starts its timer for getting up.

    If that timer is already running, it starts again.
    """
    creature, wait = scene.current(creature), time_to_get_up(creature)
    assert wait, "any other creature dies, or has the choice to rise"
    rounds = scene.duration(wait, who=creature)
    others = tuple(timer for timer in creature.timers if not timer.gets_up)
    timers = scene.plus_timer(others, "effect", rounds, name=GETS_UP, gets_up=True)
    scene.emit(FallsForAWhile(rounds), creature)
    return update(scene, creature, hp=0, down="spent", timers=timers)


def restore(scene: Scene, creature: Creature, amount: int, track: Track = "pf") -> Creature:
    """Gives back hit points, or takes damage off a track. Wounds are treated separately, in `classic.care`."""
    creature = scene.current(creature)
    if track != "pf" or creature.hp is None:
        amount = min(amount, creature.track(track))
        total = creature.track(track) - amount
        scene.emit(HealedTrack(amount=amount, track=track, total=total), creature)
        return set_track(scene, creature, track, total)
    amount = min(amount, missing_hp(creature))
    scene.emit(HealedHp(amount=amount, hp=creature.hp + amount, max=creature.max_hp), creature)
    return raise_hp(scene, creature, creature.hp + amount)


def raise_hp(scene: Scene, creature: Creature, hp: int) -> Creature:
    """Sets hit points. Above 0 the creature is no longer down, and at its maximum its time rested is reset."""
    creature = scene.current(creature)
    down = None if hp > 0 else creature.down
    timers = tuple(timer for timer in creature.timers if not (timer.gets_up and hp > 0))
    rested = 0 if hp == creature.max_hp else creature.rested
    return update(scene, creature, hp=hp, down=down, timers=timers, rested=rested)


def set_track(scene: Scene, creature: Creature, track: Track, total: int) -> Creature:
    """Sets the damage on a track. Any change restarts the wait for it to heal, and reaching its limit is reported."""
    creature = scene.current(creature)
    before, limit = creature.track(track), creature.track_limit(track)
    if total == before:
        return creature
    if limit is not None and before < limit <= total:
        scene.emit(TrackAtLimit(track=track, total=total, limit=limit), creature)
    tracks = with_count(creature.tracks, track, total)
    endures = tuple(t for t in creature.endures if t != track or (limit or 0) <= total)
    return scene.change(creature, tracks=tracks, waited=with_count(creature.waited, track, 0), endures=endures)


def require_can_be_finished(creature: Creature) -> None:
    needs.alive(creature)
    if not is_helpless(creature):
        raise Refusal("{who} is not helpless: unconscious, bound, paralysed or petrified.", who=creature.name)


def finish(scene: Scene, creature: Creature) -> None:
    """Deals a killing blow to a helpless creature, with no roll."""
    kill(scene, creature, "finish")


def require_can_endure(creature: Creature) -> None:
    needs.alive(creature)
    if not tracks_at_limit(creature):
        raise Refusal("{who} has no track at its limit.", who=creature.name)


def endure(scene: Scene, creature: Creature) -> None:
    """Records the master's ruling that the creature keeps acting, though a damage track has reached its limit."""
    scene.emit(Endures(), scene.change(creature, endures=(*creature.endures, *tracks_at_limit(creature))))


def with_count(counts: dict[Track, int], track: Track, count: int) -> dict[Track, int]:
    """Returns `counts` with one track's count changed. Zeros are left out, so that equal states compare equal."""
    return {key: value for key, value in (counts | {track: count}).items() if value}
