"""The world and its creatures with only what players know. A field that is not named here stays at its default."""

from collections.abc import Iterator

from gm_console.model.creature import Creature
from gm_console.model.state import World
from gm_console.model.timer import Timer
from gm_console.model.words import Condition

# Nobody can tell by looking, so a secret one stays secret.
_UNSEEN: tuple[Condition, ...] = ("poisoned", "charmed")


def world(whole: World) -> World:
    return World(
        whole.name,
        whole.clock,
        whole.epoch,
        stash=whole.stash,
        treasury=whole.treasury,
        options=whole.options,
        overrides=whole.overrides,
    )


def member(whole: Creature) -> Creature:
    """Armour class, saves and the time to death are derived from this, so that none gives a secret timer away."""
    return Creature(
        whole.id,
        whole.name,
        whole.role,
        seat=whole.seat,
        player=whole.player,
        race=whole.race,
        absent=whole.absent,
        classic=whole.classic,
        stats=whole.stats,
        dispari=whole.dispari,
        hp=whole.hp,
        max_hp=whole.max_hp,
        tracks=whole.tracks,
        down=whole.down,
        death=whole.death,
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
        pack=whole.pack,
        encumbered=whole.encumbered,
        share=whole.share,
        banked=whole.banked,
        memorised=whole.memorised,
    )


def foe(whole: Creature) -> Creature:
    """Only what can be seen of it: its name as they know it, and its state."""
    seen = (_bare(timer) for timer in whole.timers if timer.state and (timer.state not in _UNSEEN))
    return Creature(whole.id, whole.met_as or whole.name, whole.role, death=whole.death, timers=tuple(seen))


def _timers(whole: Creature) -> Iterator[Timer]:
    """A secret state that the eye can see shows, with no cause and no end; and only once, however many give it."""
    shown = {timer.state for timer in whole.timers if not timer.secret}
    for timer in whole.timers:
        if not timer.secret:
            yield timer
        elif timer.state and timer.state not in (*_UNSEEN, *shown):
            shown.add(timer.state)
            yield _bare(timer)


def _bare(timer: Timer) -> Timer:
    return Timer(timer.id, "effect", state=timer.state)
