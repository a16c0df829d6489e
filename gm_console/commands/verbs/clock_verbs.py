"""The verbs that pass time, set the calendar, and switch the dungeon clock on or off."""

import re

from gm_console.commands import kinds
from gm_console.commands.verb import FORCE, Args, arg, flag, key, verb
from gm_console.dice.notation import Formula
from gm_console.model.duration import Duration
from gm_console.model.lexicon import Lexicon, Term
from gm_console.model.monsters import ONE
from gm_console.model.refusal import N_, Refusal
from gm_console.model.time import DAY, TURN, day_of
from gm_console.reading import values
from gm_console.rules.clock import dungeon_clock
from gm_console.rules.clock.passing_time import relabel, skip
from gm_console.rules.clock.recovery import rest_period
from gm_console.rules.scene import Scene

_UNTIL = re.compile(r"(?:until|till|fino(?:\s+a(?:lle|ll['’])?)?)\s*(.*)", re.IGNORECASE)


def _how_long(text: str, scene: Scene) -> Duration:
    """Reads a duration, or `until 6:00`, which is the time until the clock next shows that hour."""
    if until := _UNTIL.fullmatch(text):
        return Duration.fixed((values.time_of_day(until[1]) - scene.world.moment - 1) % DAY + 1)
    return kinds.SPAN.read(text, scene)


def _how_many(text: str, scene: Scene) -> Formula:
    return kinds.DICE.read(text, scene) if "d" in text.lower() else Formula((), values.number(text, 1))


_HOW_MANY = kinds.ArgumentKind(_how_many, kinds.DICE.span)
_HOW_LONG = kinds.ArgumentKind(
    _how_long,
    lambda words, _: len(words),
    lambda _: ["1h", "8h", Term("1d", "1g"), Term("until 6:00", "fino 6:00")],
)

COUNT = arg("count|numero", _HOW_MANY, N_("How many")).optional
LEVEL = key("level|livello", kinds.number(1, 100), N_("Level, for its wandering monsters"))
HOW_LONG = arg("duration|durata", _HOW_LONG, N_("How long"))
DAY_NUMBER = key("day|giorno", kinds.number(1), N_("Day"))
TIME = key("time|ora|tempo", kinds.TIME_OF_DAY, N_("Time of day"))
DEATHS = flag("deaths|morti", N_("Go through any death on the way"))
SWITCH = arg(
    "state|stato",
    kinds.choice(Lexicon({"on": "on|sì|acceso|attivo|yes", "off": "off|no|spento"})),
    N_("In the dungeon"),
)


def _skip_units(scene: Scene, args: Args, unit: int) -> None:
    skip(scene, scene.duration(Duration(args.value(COUNT, ONE), unit)), force=FORCE in args, deaths=DEATHS in args)


@verb("round|round", N_("Pass a round, or several"), COUNT, DEATHS, FORCE)
def round_(scene: Scene, args: Args) -> None:
    _skip_units(scene, args, 1)


@verb("turn|turno", N_("Pass a turn of 10 minutes, or several"), COUNT, DEATHS, FORCE)
def turn(scene: Scene, args: Args) -> None:
    _skip_units(scene, args, TURN)


@verb("wait|attendi|aspetta", N_("Let time pass, for a while or until an hour"), HOW_LONG, DEATHS, FORCE)
def wait(scene: Scene, args: Args) -> None:
    skip(scene, scene.duration(args[HOW_LONG]), force=FORCE in args, deaths=DEATHS in args)


@verb("rest|riposo|riposa", N_("The whole party rests: a night unless given"), HOW_LONG.optional, DEATHS, FORCE)
def rest(scene: Scene, args: Args) -> None:
    rounds = scene.duration(args[HOW_LONG]) if HOW_LONG in args else rest_period(scene.tables)
    skip(scene, rounds, resting=True, force=FORCE in args, deaths=DEATHS in args)


@verb("clock|orologio", N_("Relabel the present; no time passes"), DAY_NUMBER, TIME)
def clock(scene: Scene, args: Args) -> None:
    if DAY_NUMBER not in args and TIME not in args:
        raise Refusal("Give a day, a time, or both. Usage: {usage}", usage=clock.usage())
    world = scene.world
    moment = (args.value(DAY_NUMBER, day_of(world.moment)) - 1) * DAY + args.value(TIME, world.moment % DAY)
    relabel(scene, moment)


@verb("dungeon|labirinto", N_("Secret wandering-monster rolls and the call to rest, on or off"), SWITCH, LEVEL)
def dungeon(scene: Scene, args: Args) -> None:
    if args[SWITCH] == "on":
        dungeon_clock.enter(scene, args.get(LEVEL))
    elif LEVEL in args:
        raise Refusal("A level goes with “dungeon on”.")
    else:
        dungeon_clock.leave(scene)
