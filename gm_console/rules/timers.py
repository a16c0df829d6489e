"""Alarms and lights, and what happens when any timer runs out."""

from collections.abc import Collection

from gm_console.events.clock_events import AlarmCleared, AlarmSet, LightLacks, LightLit
from gm_console.model.creature import Creature
from gm_console.model.duration import Duration
from gm_console.model.state import State
from gm_console.model.time import TURN
from gm_console.model.timer import Timer
from gm_console.model.vocabulary import LIGHTS, Light
from gm_console.rules.classic import injuries
from gm_console.rules.classic.packs import spend_one
from gm_console.rules.scene import Scene
from gm_console.rules.status_changes import kill, stop
from gm_console.rules.timer_kinds import TIMERS, death_by, end_event, timer_name

_FUEL = {"torch": "torch", "lantern": "oil"}


def run_out(scene: Scene, owner: Creature | None, timer: Timer) -> None:
    """Ends a timer whose time is up, and applies its result, such as a death. `owner` is None for an alarm."""
    rule, cause = TIMERS[timer.kind], death_by(timer)
    with scene.caused_by(timer):
        if not owner:
            assert rule.runs_out, "only an alarm has no owner"
            scene.emit(rule.runs_out(timer_name(timer)))
            scene.change_world(timers=tuple(other for other in scene.world.timers if other is not timer))
        elif cause:
            kill(scene, owner, cause, timer.label)
        else:
            event = rule.runs_out(timer_name(timer)) if rule.runs_out else end_event(timer, scene.current(owner))
            scene.emit(event, owner)
            if rule.follow_up == "bone_save":
                injuries.bone_day_ends(scene, owner, timer)
            elif rule.follow_up == "ritual":
                scene.change(owner, ready_ritual=timer.spell)
            stop(scene, owner, [timer])


def set_alarm(scene: Scene, text: str, duration: Duration) -> None:
    rounds = scene.duration(duration, by="secret")
    scene.change_world(timers=scene.plus_timer(scene.world.timers, "alarm", rounds, label=text))
    scene.emit(AlarmSet(text, rounds))


def clear_alarms(scene: Scene, alarms: Collection[Timer]) -> None:
    scene.change_world(timers=tuple(timer for timer in scene.world.timers if timer not in alarms))
    for timer in alarms:
        scene.emit(AlarmCleared(timer.label))


def light(scene: Scene, bearer: Creature, source: Light) -> None:
    """Lights a torch or a lantern, and spends a torch or a flask of oil if the bearer has one.

    The light is lit even if the bearer's sheet lacks it, since not every master keeps item lists.
    """
    rounds = getattr(scene.tables.dungeon, source) * TURN
    scene.change(bearer, timers=scene.plus_timer(bearer.timers, "light", rounds, label=source))
    scene.emit(LightLit(LIGHTS[source], rounds), bearer)
    carried = {item.name for item in bearer.pack.items}
    lacking = [scene.tables.gear[name].term for name in dict.fromkeys((source, _FUEL[source])) if name not in carried]
    if lacking and (carried or source == "lantern"):
        scene.emit(LightLacks(lacking), bearer)
    spend_one(scene, bearer, _FUEL[source])


def in_the_dark(state: State) -> bool:
    """Returns whether the party is in the dungeon, and none of those present bears a light."""
    party = [creature for creature in state.creatures if creature.at_the_table]
    return bool(state.world.dungeon and party) and not any(creature.timers_of("light") for creature in party)
