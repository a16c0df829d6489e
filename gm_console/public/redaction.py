"""Copies of the world and of creatures that hold only what players know.

Each copy lists the fields that it keeps, so a new field stays hidden until it is added here.
"""

from collections.abc import Iterator

from gm_console.model.creature import Creature, Death
from gm_console.model.gear import Pack, Treasury
from gm_console.model.monsters import Stats
from gm_console.model.sheet_fields import SHEET_FIELDS
from gm_console.model.state import World
from gm_console.model.timer import Timer
from gm_console.model.vocabulary import Condition
from gm_console.rules.classic import packs

# These conditions cannot be seen by looking, so players do not learn of them on a foe or from a secret timer.
_INVISIBLE_CONDITIONS: tuple[Condition, ...] = ("poisoned", "charmed")


def world(original: World) -> World:
    return World(
        original.name,
        original.clock,
        original.epoch,
        stash=_pack(original.stash),
        treasury=Treasury(original.treasury.haul),
        options=original.options,
        overrides=original.overrides,
    )


def member(original: Creature) -> Creature:
    """Returns a copy of a party member with the master's secrets removed, such as secret timers and items' true names.

    The armour class, saves and time to death that players see are worked out from this copy, so they reveal nothing.
    """
    return Creature(
        original.id,
        original.known_name,
        original.role,
        seat=original.seat,
        rank=original.rank,
        race=None if original.disguised else original.race,
        classic=original.classic,
        stats=_without_specials(original.stats) if original.stats and original.disguised else original.stats,
        dispari=original.dispari,
        hp=original.hp,
        max_hp=original.max_hp,
        tracks=original.tracks,
        down=original.down,
        death=original.death and _death(original.death),
        timers=tuple(_timers(original)),
        wounds=original.wounds,
        care=original.care,
        rested=original.rested,
        bandaged=original.bandaged,
        armour=original.armour,
        pack=_pack(original.pack),
        encumbered=original.encumbered,
        share=original.share,
        account=original.account,
        memorised=original.memorised,
        **{name: getattr(original, name) for name, field in SHEET_FIELDS.items() if field.public},
    )


def foe(original: Creature) -> Creature:
    """Returns a foe as players see it: its known name, whether it is down or dead, and its visible conditions."""
    seen = (
        _condition_only(timer)
        for timer in original.timers
        if timer.state and (timer.state not in _INVISIBLE_CONDITIONS)
    )
    death = original.death and Death(original.death.at, "unknown")
    return Creature(
        original.id,
        original.known_name,
        original.role,
        feminine=original.feminine,
        down=original.down,
        death=death,
        timers=tuple(seen),
    )


def _without_specials(original: Stats) -> Stats:
    return Stats(original.hd.replace(stars=0), original.ac, routines=(), save=original.save, morale=original.morale)


def _death(original: Death) -> Death:
    if original.secret:
        return Death(original.at, "unknown", heir=original.heir)
    return Death(original.at, original.cause, original.label, original.heir)


def _pack(original: Pack) -> Pack:
    """Returns the pack with its items as players know them. Items that look alike form one pile."""
    if not any(item.known_as for item in original.items):
        return original
    return packs.put(Pack(copper=original.copper), [item.as_known for item in original.items])


def _timers(original: Creature) -> Iterator[Timer]:
    """Yields the timers that players know of.

    A secret timer with a visible condition, such as paralysis, shows that condition once, with no cause and no end.
    """
    shown = {timer.state for timer in original.timers if not timer.secret}
    for timer in original.timers:
        if timer.gets_up and original.disguised:
            continue
        if not timer.secret:
            yield timer
        elif timer.state and timer.state not in (*_INVISIBLE_CONDITIONS, *shown):
            shown.add(timer.state)
            yield _condition_only(timer)


def _condition_only(timer: Timer) -> Timer:
    return Timer(timer.id, "effect", state=timer.state)
