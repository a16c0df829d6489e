"""Timed effects, whether the master names them or a spell leaves them."""

from gm_console.events.clock import EffectStarts
from gm_console.model.creature import Creature
from gm_console.model.words import Condition, Track
from gm_console.rules.scene import Scene
from gm_console.rules.status import timer_name, update


def start_effect(
    scene: Scene,
    creature: Creature,
    label: str,
    rounds: int | None,
    *,
    state: Condition | None = None,
    drain: int = 0,
    track: Track = "pf",
    secret: bool = False,
) -> Creature:
    timers = scene.plus_timer(
        scene.now(creature).timers,
        "effect",
        rounds,
        label=label,
        state=state,
        drain=drain,
        track=track if drain else "pf",
        secret=secret,
    )
    scene.tell(EffectStarts(name=timer_name(timers[-1]), rounds=rounds, drain=drain), creature, secret=secret)
    return update(scene, creature, timers=timers)
