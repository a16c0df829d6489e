"""Passing time, and naming it."""

import re

from gm_console.commands import kinds, values
from gm_console.commands.verb import FORCE, Args, arg, key, verb
from gm_console.engine.recovery import rest_period
from gm_console.engine.skip import skip
from gm_console.events.clock import ClockSet, DungeonOff, DungeonOn
from gm_console.model.lexicon import Lexicon, Term
from gm_console.model.refusal import N_, Refusal
from gm_console.model.state import Dungeon
from gm_console.model.time import DAY, TURN, day_of
from gm_console.rules.scene import Scene

_UNTIL = re.compile(r"(?:until|till|fino(?:\s+a(?:lle|ll['’])?)?)\s*(.*)", re.IGNORECASE)


def _rounds(text: str, scene: Scene) -> int:
    """A duration, or the time until the clock next shows an hour."""
    if until := _UNTIL.fullmatch(text):
        return (values.time_of_day(until[1]) - scene.world.moment - 1) % DAY + 1
    return values.duration(text)


_HOW_LONG = kinds.Kind(
    _rounds,
    lambda words, _: len(words),
    lambda _: ["1h", "8h", Term("1d", "1g"), Term("until 6:00", "fino 6:00")],
)

COUNT = arg("count|numero", kinds.number(1), N_("How many")).optional
HOW_LONG = arg("duration|durata", _HOW_LONG, N_("How long"))
DAY_NUMBER = key("day|giorno", kinds.number(1), N_("Day"))
TIME = key("time|ora|tempo", kinds.TIME_OF_DAY, N_("Time of day"))
SWITCH = arg(
    "state|stato",
    kinds.choice(Lexicon({"on": "on|sì|acceso|attivo|yes", "off": "off|no|spento"})),
    N_("In the dungeon"),
)


@verb("round|round", N_("Pass a round, or several"), COUNT, FORCE)
def round_(scene: Scene, args: Args) -> None:
    skip(scene, args.value(COUNT, 1), force=FORCE in args)


@verb("turn|turno", N_("Pass a turn of 10 minutes, or several"), COUNT, FORCE)
def turn(scene: Scene, args: Args) -> None:
    skip(scene, args.value(COUNT, 1) * TURN, force=FORCE in args)


@verb("wait|attendi|aspetta", N_("Let time pass, for a while or until an hour"), HOW_LONG, FORCE)
def wait(scene: Scene, args: Args) -> None:
    skip(scene, args[HOW_LONG], force=FORCE in args)


@verb("rest|riposo|riposa", N_("The whole party rests: a night unless given"), HOW_LONG.optional, FORCE)
def rest(scene: Scene, args: Args) -> None:
    skip(scene, args.value(HOW_LONG, rest_period(scene.tables)), resting=True, force=FORCE in args)


@verb("clock|orologio", N_("Relabel the present; no time passes"), DAY_NUMBER, TIME)
def clock(scene: Scene, args: Args) -> None:
    if DAY_NUMBER not in args and TIME not in args:
        raise Refusal("Give a day, a time, or both. Usage: {usage}", usage=clock.usage())
    world = scene.world
    moment = (args.value(DAY_NUMBER, day_of(world.moment)) - 1) * DAY + args.value(TIME, world.moment % DAY)
    scene.change_world(epoch=moment - world.clock)
    scene.tell(ClockSet(moment=moment))


@verb("dungeon|labirinto", N_("Secret wandering-monster rolls and the call to rest, on or off"), SWITCH)
def dungeon(scene: Scene, args: Args) -> None:
    scene.change_world(dungeon=(scene.world.dungeon or Dungeon()) if args[SWITCH] == "on" else None)
    scene.tell(DungeonOn() if args[SWITCH] == "on" else DungeonOff())
