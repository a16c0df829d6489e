"""The world and its creatures with only what players know. A field that is not named here stays at its default."""

from collections.abc import Iterator

from gm_console.model.creature import Creature, Death
from gm_console.model.gear import Pack, Treasury
from gm_console.model.monsters import Stats
from gm_console.model.state import World
from gm_console.model.timer import Timer
from gm_console.model.vocabulary import Condition
from gm_console.rules.classic import packs

# Nobody can tell by looking, so a secret one stays secret.
_UNSEEN: tuple[Condition, ...] = ("poisoned", "charmed")


def world(whole: World) -> World:
    return World(
        whole.name,
        whole.clock,
        whole.epoch,
        stash=_pack(whole.stash),
        treasury=Treasury(whole.treasury.haul),
        options=whole.options,
        overrides=whole.overrides,
    )


def member(whole: Creature) -> Creature:
    """Armour class, saves and the time to death are derived from this, so that none gives a secret timer away."""
    return Creature(
        whole.id,
        whole.known_name,
        whole.role,
        seat=whole.seat,
        player=whole.player,
        race=None if whole.disguised else whole.race,
        absent=whole.absent,
        classic=whole.classic,
        stats=_without_specials(whole.stats) if whole.stats and whole.disguised else whole.stats,
        dispari=whole.dispari,
        hp=whole.hp,
        max_hp=whole.max_hp,
        tracks=whole.tracks,
        down=whole.down,
        death=whole.death and _death(whole.death),
        timers=tuple(_timers(whole)),
        wounds=whole.wounds,
        care=whole.care,
        rested=whole.rested,
        bandaged=whole.bandaged,
        armour=whole.armour,
        armour_damage=whole.armour_damage,
        shield=whole.shield,
        helmet=whole.helmet,
        ac_bonus=whole.ac_bonus,
        pack=_pack(whole.pack),
        encumbered=whole.encumbered,
        share=whole.share,
        banked=whole.banked,
        memorised=whole.memorised,
    )


def foe(whole: Creature) -> Creature:
    """Only what can be seen of it: its name as they know it, and its state."""
    seen = (_bare(timer) for timer in whole.timers if timer.state and (timer.state not in _UNSEEN))
    death = whole.death and Death(whole.death.at, "unknown")
    return Creature(whole.id, whole.known_name, whole.role, down=whole.down, death=death, timers=tuple(seen))


def _without_specials(whole: Stats) -> Stats:
    return Stats(whole.hd.replace(stars=0), whole.ac, routines=(), save=whole.save, morale=whole.morale)


def _death(whole: Death) -> Death:
    if whole.secret:
        return Death(whole.at, "unknown", heir=whole.heir)
    return Death(whole.at, whole.cause, whole.label, whole.heir)


def _pack(whole: Pack) -> Pack:
    """Things that look alike are one pile, whatever their secrets."""
    if not any(item.known_as for item in whole.items):
        return whole
    return packs.put(Pack(gold=whole.gold), [item.as_known for item in whole.items])


def _timers(whole: Creature) -> Iterator[Timer]:
    """A secret state that the eye can see shows, with no cause and no end; and only once, however many give it."""
    shown = {timer.state for timer in whole.timers if not timer.secret}
    for timer in whole.timers:
        if timer.gets_up and whole.disguised:
            continue
        if not timer.secret:
            yield timer
        elif timer.state and timer.state not in (*_UNSEEN, *shown):
            shown.add(timer.state)
            yield _bare(timer)


def _bare(timer: Timer) -> Timer:
    return Timer(timer.id, "effect", state=timer.state)
