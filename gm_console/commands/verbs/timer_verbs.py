"""The verbs that start effects, lights and alarms, and the verb that clears any timer."""

from collections.abc import Iterable

from gm_console.commands import kinds
from gm_console.commands.verb import SECRET, WHO, Args, arg, flag, key, verb
from gm_console.events.clock_events import NotBleeding, OnlyALabel
from gm_console.model.creature import Creature
from gm_console.model.lexicon import Lexicon
from gm_console.model.refusal import N_, Refusal
from gm_console.model.spelling import fold, nearest
from gm_console.model.timer import Bonuses, Timer
from gm_console.model.vocabulary import CONDITIONS, LIGHTS, TIMER_KINDS, TRACKS, Condition
from gm_console.rules import needs
from gm_console.rules.classic.effects import inflict, require_duration
from gm_console.rules.dispari.casting import abandon_ready_ritual
from gm_console.rules.scene import Scene
from gm_console.rules.schema import LastingEffect
from gm_console.rules.status_changes import end_early
from gm_console.rules.timer_kinds import STATES, StateRule, timer_name
from gm_console.rules.timers import clear_alarms, light, set_alarm


def _running_timer_names(scene: Scene) -> kinds.Choices:
    owned = (timer for creature in scene.creatures.values() for timer in creature.timers)
    return [timer_name(timer) for timer in (*owned, *scene.world.timers)]


LABEL = arg("label|nome", kinds.PROSE.offering(lambda _: CONDITIONS.terms()), N_("Effect"))
RUNNING = arg("label|nome", kinds.PROSE.offering(_running_timer_names), N_("Label, or kind of timer"))
TEXT = arg("text|testo", kinds.PROSE, N_("Text"))
DURATION = arg("duration|durata", kinds.SPAN, N_("Duration"))
_FOREVER = kinds.choice(Lexicon({"forever": "forever|sempre|per sempre"}))
LASTING = kinds.either(_FOREVER.then(lambda _: None), kinds.SPAN)
LASTS = arg("duration|durata", LASTING, N_("Duration")).optional
DAMAGE_PER_ROUND = key("damage|danni|danno", kinds.number(0), N_("Damage a round"))
TRACK = key("track|tipo|traccia", kinds.choice(TRACKS), N_("Track"))
LEFT = key("left|restano", kinds.SPAN, N_("Only with this time left"))
SOURCE = arg("source|fonte", kinds.choice(LIGHTS), N_("Light"))

KILLS = flag("kills|uccide", N_("Kills"))
BONUSES = tuple(
    key(names, kinds.number(-1000, 1000), label)
    for names, label in (
        ("to_hit|al_colpire|a_colpire|colpire", N_("To hit")),
        ("to_damage|ai_danni|al_danno", N_("To damage")),
        ("to_ac|alla_ca", N_("To armour class")),
        ("to_save|ai_ts|al_ts", N_("To saves")),
    )
)


# Words that a master may type for a state, and that are spelt too differently for `nearest` to find it.
_STATE_SYNONYMS = Lexicon[Condition](
    {"asleep": "sleep|sonno|sleeping|dorme", "webbed": "web|ragnatela", "paralysed": "paralysis|paralisi"}
)


def lasting(scene: Scene, label: str) -> LastingEffect:
    """Returns the effect that `effect` starts for a typed label. A state's name, such as "paralysed", brings its rules.

    A label that only resembles a state, such as "paralysis", has no rules, and the master is warned.
    """
    state = CONDITIONS.find(label)
    if state:
        return LastingEffect(state, "")
    similar = _STATE_SYNONYMS.find(label) or CONDITIONS.find(nearest(label, CONDITIONS.spellings(), 0.8) or "")
    if similar and STATES[similar] != StateRule():
        scene.emit(OnlyALabel(label, CONDITIONS[similar]))
    return LastingEffect(None, label)


@verb(
    "effect|effetto",
    N_("Start an effect; a state, such as “paralysed”, carries its rules"),
    *(WHO, LABEL, LASTS, DAMAGE_PER_ROUND, TRACK, *BONUSES, KILLS, SECRET),
)
def effect(scene: Scene, args: Args) -> None:
    if LASTS not in args and kinds.SPAN.takes(args[LABEL], scene):
        raise effect.missing(LABEL)
    if TRACK in args and DAMAGE_PER_ROUND not in args:
        raise Refusal("A track is for damage each round: give that too, with damage=.")
    started = lasting(scene, args[LABEL]).replace(
        damage_per_round=args.value(DAMAGE_PER_ROUND, 0),
        track=args.get(TRACK) or "pf",
        bonuses=Bonuses(**args.given(*BONUSES)),
        kills=KILLS in args,
    )
    require_duration(started, args.get(LASTS))
    for creature in args[WHO].all(needs.alive):
        inflict(scene, creature, started, lasts=args.get(LASTS))
    if TIMER_KINDS.find(args[LABEL]) == "bleeding":
        scene.emit(NotBleeding(args[LABEL]))


def _matching_timers(scene: Scene, timers: Iterable[Timer], args: Args) -> list[Timer]:
    """Returns the timers that `clear` names, by kind, label, spell, state or light, and by `left=` if it is given."""
    text = args[RUNNING]
    if LEFT in args:
        if args[LEFT].rolled:
            raise Refusal("The time left is a number, not dice.")
        timers = (timer for timer in timers if timer.ends == scene.world.clock + args[LEFT].longest)
    kind, state, light = TIMER_KINDS.find(text), CONDITIONS.find(text), LIGHTS.find(text)
    return [
        timer
        for timer in timers
        if timer.kind == kind
        or (fold(text) and fold(timer.label) == fold(text))
        or (timer.name and fold(text) in map(fold, timer.name))
        or (state and timer.state == state)
        or (timer.kind == "light" and timer.label == light)
    ]


def _clears_ritual(creature: Creature, text: str) -> bool:
    ready = creature.ready_ritual
    return bool(ready and (TIMER_KINDS.find(text) == "ritual" or fold(ready.effect) == fold(text)))


@verb("clear|termina", N_("End timers, by label or kind; without a name, alarms"), WHO.optional, RUNNING, LEFT)
def clear(scene: Scene, args: Args) -> None:
    text = args[RUNNING]

    def has_a_match(creature: Creature) -> None:
        if not _matching_timers(scene, creature.timers, args) and not _clears_ritual(creature, text):
            names = [timer_name(timer) for timer in creature.timers] or ["–"]
            raise Refusal("{who} has no “{text}”. Running: {names}.", who=creature.name, text=text, names=names)

    if WHO not in args:
        _clear_alarms(scene, args)
        return
    for creature in args[WHO].all(needs.alive, has_a_match):
        if _clears_ritual(creature, text):
            abandon_ready_ritual(scene, creature)
        end_early(scene, creature, _matching_timers(scene, creature.timers, args))


def _clear_alarms(scene: Scene, args: Args) -> None:
    text = args[RUNNING]
    if not (ended := _matching_timers(scene, scene.world.timers, args)):
        raise Refusal("No alarm is called “{text}”. For a creature's timer, name the creature first.", text=text)
    clear_alarms(scene, ended)


@verb("light|accendi", N_("Light a torch or a lantern"), WHO, SOURCE)
def light_(scene: Scene, args: Args) -> None:
    for bearer in args[WHO].all(needs.alive):
        light(scene, bearer, args[SOURCE])


@verb("alarm|avviso", N_("Set a secret alarm, which stops a skip"), TEXT, DURATION)
def alarm(scene: Scene, args: Args) -> None:
    set_alarm(scene, args[TEXT], args[DURATION])
