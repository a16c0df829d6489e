"""Effects, lights and alarms, and clearing any timer."""

import re
from collections.abc import Iterable

from gm_console.commands import kinds, needs
from gm_console.commands.verb import SECRET, WHO, Args, arg, key, verb
from gm_console.commands.verbs.gear import repack
from gm_console.events.clock import AlarmCleared, AlarmSet, Ended, LightLit
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_, Refusal
from gm_console.model.spelling import fold
from gm_console.model.time import TURN
from gm_console.model.timer import Timer
from gm_console.model.words import CONDITIONS, LIGHTS, TIMER_KINDS, TRACKS
from gm_console.rules.classic.packs import take
from gm_console.rules.effects import start_effect
from gm_console.rules.scene import Scene
from gm_console.rules.status import stop, timer_name


def _running(scene: Scene) -> kinds.Choices:
    owned = (timer for creature in scene.creatures.values() for timer in creature.timers)
    return [timer_name(timer) for timer in (*owned, *scene.world.timers)]


LABEL = arg("label|nome", kinds.PROSE.offering(lambda _: CONDITIONS.terms()), N_("Effect"))
RUNNING = arg("label|nome", kinds.PROSE.offering(_running), N_("Label, or kind of timer"))
TEXT = arg("text|testo", kinds.PROSE, N_("Text"))
DURATION = arg("duration|durata", kinds.DURATION, N_("Duration"))
DRAIN = key("damage|danni|danno", kinds.number(0), N_("Damage a round"))
TRACK = key("track|traccia", kinds.choice(TRACKS), N_("Track"))
LEFT = key("left|restano", kinds.DURATION, N_("Only with this time left"))
SOURCE = arg("source|fonte", kinds.choice(LIGHTS), N_("Light"))

_FUEL = {"torch": "torch", "lantern": "oil"}


@verb(
    "effect|effetto",
    N_("Start an effect; “bound” and “unconscious” carry their rules"),
    *(WHO, LABEL, DURATION.optional, DRAIN, TRACK, SECRET),
)
def effect(scene: Scene, args: Args) -> None:
    if DURATION not in args and re.fullmatch(r"\d+[a-z]{0,4}", args[LABEL]):
        raise Refusal(
            "“{name}” is missing{known:? (|)}. Usage: {usage}", name=LABEL.term, known=(), usage=effect.usage()
        )
    state = CONDITIONS.find(args[LABEL])
    for creature in args[WHO].all(needs.alive):
        start_effect(
            scene,
            creature,
            "" if state else args[LABEL],
            args.get(DURATION),
            state=state,
            drain=args.value(DRAIN, 0),
            track=args.get(TRACK) or "pf",
            secret=SECRET in args and not state,
        )


def _matches(scene: Scene, timers: Iterable[Timer], args: Args) -> list[Timer]:
    text = args[RUNNING]
    if LEFT in args:
        timers = (timer for timer in timers if timer.ends == scene.world.clock + args[LEFT])
    kind, state, light = TIMER_KINDS.find(text), CONDITIONS.find(text), LIGHTS.find(text)
    return [
        timer
        for timer in timers
        if timer.kind == kind
        or fold(timer.label) == fold(text) != ""
        or (state and timer.state == state)
        or (timer.kind == "light" and timer.label == light)
    ]


def _clears_ritual(creature: Creature, text: str) -> bool:
    ready = creature.ready_ritual
    return bool(ready and (TIMER_KINDS.find(text) == "ritual" or fold(ready.effect) == fold(text)))


@verb("clear|termina", N_("End timers, by label or kind; without a name, alarms"), WHO.optional, RUNNING, LEFT)
def clear(scene: Scene, args: Args) -> None:
    text = args[RUNNING]

    def has_one(creature: Creature) -> None:
        if not _matches(scene, creature.timers, args) and not _clears_ritual(creature, text):
            names = [timer_name(timer) for timer in creature.timers] or ["–"]
            raise Refusal("{who} has no “{text}”. Running: {names}.", who=creature.name, text=text, names=names)

    if WHO not in args:
        _clear_alarms(scene, args)
        return
    for creature in args[WHO].all(needs.alive, has_one):
        if creature.ready_ritual and _clears_ritual(creature, text):
            scene.tell(Ended(name=creature.ready_ritual.effect), scene.change(creature, ready_ritual=None))
        for timer in _matches(scene, creature.timers, args):
            scene.tell(Ended(name=timer_name(timer)), creature, secret=timer.secret)
            stop(scene, creature, [timer])


def _clear_alarms(scene: Scene, args: Args) -> None:
    text = args[RUNNING]
    if not (ended := _matches(scene, scene.world.timers, args)):
        raise Refusal("No alarm is called “{text}”. For a creature's timer, name the creature first.", text=text)
    scene.change_world(timers=tuple(timer for timer in scene.world.timers if timer not in ended))
    for timer in ended:
        scene.tell(AlarmCleared(name=timer.label), secret=True)


@verb("light|accendi", N_("Light a torch or a lantern"), WHO, SOURCE)
def light(scene: Scene, args: Args) -> None:
    source = args[SOURCE]
    rounds = getattr(scene.tables.dungeon, source) * TURN
    for bearer in args[WHO].all(needs.alive):
        fuel = [item for item in bearer.pack.items if item.name == _FUEL[source]]
        scene.change(bearer, timers=scene.plus_timer(bearer.timers, "light", rounds, label=source))
        scene.tell(LightLit(name=LIGHTS[source], rounds=rounds), bearer)
        repack(scene, bearer, take(bearer.pack, fuel, 1)[0])


@verb("alarm|avviso", N_("Set a secret alarm, which stops a skip"), TEXT, DURATION)
def alarm(scene: Scene, args: Args) -> None:
    timers = scene.plus_timer(scene.world.timers, "alarm", args[DURATION], label=args[TEXT], secret=True)
    scene.change_world(timers=timers)
    scene.tell(AlarmSet(name=args[TEXT], rounds=args[DURATION]), secret=True)
