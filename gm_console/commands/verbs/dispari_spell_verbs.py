"""The verbs for free-form Dispari spells: `cast`, `resolve`, `deny` and `odds`."""

from gm_console.commands import kinds
from gm_console.commands.verb import WHO, Args, arg, key, verb
from gm_console.commands.verbs import dispari_verbs
from gm_console.commands.verbs.timer_verbs import LASTING, TRACK
from gm_console.events.dispari_spell_events import SpellDenied
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.duration import Duration
from gm_console.model.refusal import N_, Refusal
from gm_console.model.spells import FOREVER, Spell
from gm_console.model.vocabulary import CONDITIONS, CURES
from gm_console.reading import values
from gm_console.rules import needs
from gm_console.rules.dispari import casting
from gm_console.rules.dispari.ratings import find_profession
from gm_console.rules.dispari.tests import magical_professions
from gm_console.rules.scene import Scene

_LEVEL_NAME = kinds.row_of("spell_levels")
_NAMED_LEVEL = kinds.ArgumentKind(
    lambda text, scene: scene.tables.spell_levels[_LEVEL_NAME.read(text, scene)].level,
    _LEVEL_NAME.span,
    _LEVEL_NAME.choices,
)


def _stored_length(duration: Duration | None) -> Duration | int:
    """Converts the value of `lasts=` for a Spell: None becomes FOREVER, dice stay, and a fixed time becomes rounds."""
    if duration is None:
        return FOREVER
    return duration if duration.rolled else duration.longest


def _read_split(text: str, _: Scene) -> tuple[int, int]:
    if text.count("/") != 1:
        raise Refusal("Give the dice for success and for madness, as 7/2.")
    success, madness = (values.number(part, 0, limits.DA) for part in text.split("/"))
    return success, madness


EFFECT = arg("effect|effetto", kinds.PROSE, N_("Effect"))
REASON = arg("reason|motivo", kinds.text(limits.NOTE, whole=True), N_("Reason")).optional
LEVEL = key(
    "level|livello",
    kinds.either(_NAMED_LEVEL, kinds.number(1, limits.SPELL_LEVEL)),
    N_("Level"),
    required=True,
)
SPLIT = key("split|dadi", kinds.ArgumentKind(_read_split), N_("Success/madness"))
TIME = key("time|tempo", kinds.SPAN, N_("Extra time"))
AS = key("as|come", dispari_verbs.PROFESSION_NAME, N_("Profession"))
FOR = key("for|per", kinds.WHO, N_("Willing"))
HEALS = key("heals|cura", kinds.either(kinds.choice(CURES), dispari_verbs.NUMBER_OR_DICE), N_("Heals"))
STATE = key("state|stato", kinds.choice(CONDITIONS), N_("State"))
DAMAGE_PER_ROUND = key("drain|logora", kinds.number(0), N_("Damage a round"))
LASTS = key("lasts|durata", LASTING.then(_stored_length), N_("Lasts"))
DA = arg("da|da", kinds.number(0, limits.DA), N_("DA"))
RESISTS = key("resist|resistenza", kinds.numbers(0, limits.CHARACTERISTIC), N_("Targets' ratings"))


def _declared(scene: Scene, args: Args) -> tuple[Creature, Spell]:
    """Returns the caster and the spell that a `cast` command describes."""
    caster = args[WHO].one(casting.able_to_cast)
    profession = find_profession(caster, args[AS]) if AS in args else magical_professions(caster)[0]
    healable = [needs.healable] if HEALS in args else []
    unwilling = dispari_verbs.resisting(scene, args, *healable)
    willing = args[FOR].all(needs.alive, *healable) if FOR in args else []
    spell = Spell(
        args[EFFECT],
        profession.name,
        unwilling=tuple(target.id for target in unwilling),
        willing=tuple(target.id for target in willing),
        damage_per_round=args.value(DAMAGE_PER_ROUND, 0),
        **args.given(LEVEL, SPLIT, dispari_verbs.AGAINST, dispari_verbs.DAMAGE, HEALS, TRACK, STATE, LASTS),
    )
    return scene.current(caster), spell


@verb(
    "cast|lancia",
    N_("Cast a spell, or with extra time begin a ritual"),
    *(WHO, EFFECT, LEVEL, SPLIT, TIME, AS, dispari_verbs.ON, dispari_verbs.AGAINST, dispari_verbs.RESIST, FOR),
    *(dispari_verbs.DAMAGE, HEALS, TRACK, STATE, DAMAGE_PER_ROUND, LASTS),
)
def cast(scene: Scene, args: Args) -> None:
    caster, spell = _declared(scene, args)
    casting.begin(scene, caster, spell, args.get(TIME))


@verb("resolve|risolvi", N_("Roll a ritual whose time is up"), WHO, SPLIT)
def resolve(scene: Scene, args: Args) -> None:
    caster = args[WHO].one(needs.able_to_attack, lambda creature: casting.ritual_to_resolve(scene, creature))
    casting.resolve(scene, caster, casting.ritual_to_resolve(scene, caster).replace(**args.given(SPLIT)))


@verb("deny|nega", N_("Refuse a spell; it costs nothing"), WHO, EFFECT, REASON)
def deny(scene: Scene, args: Args) -> None:
    scene.emit(SpellDenied(effect=args[EFFECT], reason=args.value(REASON, "")), args[WHO].one(needs.alive))


@verb("odds|probabilità", N_("The exact odds of every split"), DA, LEVEL, TIME, RESISTS, query=True)
def odds(scene: Scene, args: Args) -> None:
    casting.report_odds(scene, args[DA], args[LEVEL], args.get(TIME), args.value(RESISTS, ()))
