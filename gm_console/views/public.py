"""What players may see. The players' screen and the exports get this, and nothing else."""

from collections.abc import Iterable, Iterator

from gm_console.model.creature import Creature
from gm_console.model.event import Event
from gm_console.model.state import State, World

# Of an event that involves a foe: the kind that players are told, and the facts they may know.
GISTS: dict[str, tuple[str, tuple[str, ...]]] = {
    "appears.classic": ("appears.plain", ()),
    "appears.plain": ("appears.plain", ()),
    "revealed": ("appears.plain", ()),
    "hurt.hp": ("gist.hurt", ("amount",)),
    "hurt.track": ("gist.hurt", ("amount",)),
    "collapses": ("collapses", ()),
    "wakes": ("wakes", ()),
    "dies": ("gist.dies", ()),
    "check.attack": ("gist.attack", ("success",)),
    "check.morale": ("gist.morale", ("success",)),
    "check.contest": ("gist.contest", ("outcome",)),
    "spell.cast": ("gist.cast", ()),
    "spell.success": ("gist.overcome", ()),
    "spell.tie": ("gist.tie", ()),
    "spell.failure": ("gist.resists", ()),
}


def public_events(events: Iterable[Event]) -> Iterator[Event]:
    for event in events:
        if event.to == "all":
            yield event
        elif event.to == "gist" and event.kind in GISTS:
            kind, known = GISTS[event.kind]
            who = tuple(zip((key for key, _name in event.who), event.met_as, strict=False)) or event.who
            yield Event(kind, event.at, who, {name: event.facts.get(name) for name in known}, to="all")


def public_state(state: State) -> State:
    """The party and the time: no foe, alarm, secret timer, dungeon roll or bestiary."""
    world = state.world
    return State(
        World(
            world.name,
            world.clock,
            world.epoch,
            stash=world.stash,
            options=world.options,
            overrides=world.overrides,
        ),
        tuple(_public(creature) for creature in state.creatures if creature.side == "party"),
    )


def _public(creature: Creature) -> Creature:
    """Being bound or asleep shows, even when its cause and its end are secret."""
    timers = (
        timer.but(label="", ends=None, drain=0) if timer.secret else timer
        for timer in creature.timers
        if timer.state or not timer.secret
    )
    return creature.but(timers=tuple(timers))
