"""Declaring, refusing, casting and resolving spells."""

from gm_console.commands import kinds
from gm_console.commands.verb import WHO, Args, arg, key, verb
from gm_console.commands.verbs import dispari_verbs
from gm_console.commands.verbs.timer_verbs import LASTING, TRACK
from gm_console.events.dispari_spell_events import Hopeless, Odds, SpellDenied
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_, Refusal
from gm_console.model.spells import FOREVER, Spell
from gm_console.model.vocabulary import CONDITIONS, CURES
from gm_console.reading import values
from gm_console.rules import needs
from gm_console.rules.dispari import casting
from gm_console.rules.dispari.ratings import find_profession
from gm_console.rules.dispari.spell_odds import SpellOdds, lowered_level
from gm_console.rules.dispari.tests import can_cast, magical_professions
from gm_console.rules.scene import Scene

_LEVEL_NAME = kinds.row_of("spell_levels")
_NAMED_LEVEL = kinds.ArgumentKind(
    lambda text, scene: scene.tables.spell_levels[_LEVEL_NAME.read(text, scene)].level,
    _LEVEL_NAME.span,
    _LEVEL_NAME.choices,
)
_LASTING = LASTING.then(lambda span: FOREVER if span is None else span if span.rolled else span.longest)


def _split(text: str, _: Scene) -> tuple[int, int]:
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
SPLIT = key("split|dadi", kinds.ArgumentKind(_split), N_("Success/madness"))
TIME = key("time|tempo", kinds.SPAN, N_("Extra time"))
AS = key("as|come", dispari_verbs.PROFESSION_NAME, N_("Profession"))
FOR = key("for|per", kinds.WHO, N_("Willing"))
HEALS = key("heals|cura", kinds.either(kinds.choice(CURES), dispari_verbs.NUMBER_OR_DICE), N_("Heals"))
STATE = key("state|stato", kinds.choice(CONDITIONS), N_("State"))
DRAIN = key("drain|logora", kinds.number(0), N_("Damage a round"))
LASTS = key("lasts|durata", _LASTING, N_("Lasts"))
DA = arg("da|da", kinds.number(0, limits.DA), N_("DA"))
RESISTS = key("resist|resistenza", kinds.numbers(0, limits.CHARACTERISTIC), N_("Targets' ratings"))


def able(caster: Creature) -> None:
    """Whether a creature could start a spell now."""
    needs.able_to_attack(caster)
    if not can_cast(caster):
        raise Refusal("{who} needs MEN and a magical profession: see “dispari” and “profession”.", who=caster.name)
    if caster.ready_ritual or caster.timers_of("ritual"):
        raise Refusal("{who} is held by a ritual. Resolve it or clear it first.", who=caster.name)


def _extra_time(scene: Scene, args: Args) -> int:
    return scene.duration(args[TIME]) if TIME in args else 0


def declared(scene: Scene, args: Args) -> tuple[Creature, Spell]:
    """The caster and the spell that a `cast` command describes."""
    caster = args[WHO].one(able)
    profession = find_profession(caster, args[AS]) if AS in args else magical_professions(caster)[0]
    healable = [needs.healable] if HEALS in args else []
    unwilling = dispari_verbs.resisting(scene, args, *healable)
    willing = args[FOR].all(needs.alive, *healable) if FOR in args else []
    limits.check_targets(len(unwilling) + len(willing))
    for twice in {target.name for target in unwilling} & {target.name for target in willing}:
        raise Refusal("{who} cannot be both willing and unwilling.", who=twice)
    if args.get(dispari_verbs.DAMAGE) and HEALS in args:
        raise Refusal("A spell does damage or heals, not both.")
    spell = Spell(
        args[EFFECT],
        profession.name,
        unwilling=tuple(target.id for target in unwilling),
        willing=tuple(target.id for target in willing),
        time=_extra_time(scene, args),
        **args.given(LEVEL, SPLIT, dispari_verbs.AGAINST, dispari_verbs.DAMAGE, HEALS, TRACK, STATE, DRAIN, LASTS),
    )
    lasting = spell.lasts is None and (spell.state or spell.drain)
    return scene.current(caster), spell.replace(lasts=FOREVER) if lasting else spell


@verb(
    "cast|lancia",
    N_("Cast a spell, or with extra time begin a ritual"),
    *(WHO, EFFECT, LEVEL, SPLIT, TIME, AS, dispari_verbs.ON, dispari_verbs.AGAINST, dispari_verbs.RESIST, FOR),
    *(dispari_verbs.DAMAGE, HEALS, TRACK, STATE, DRAIN, LASTS),
)
def cast(scene: Scene, args: Args) -> None:
    casting.begin(scene, *declared(scene, args))


def ready_ritual(scene: Scene, caster: Creature) -> Spell:
    if caster.ready_ritual:
        return caster.ready_ritual
    for timer in caster.timers_of("ritual"):
        left = (timer.ends or 0) - scene.world.clock
        raise Refusal("The ritual of {who} needs {left:duration} more.", who=caster.name, left=left)
    raise Refusal("{who} has no ritual to resolve.", who=caster.name)


@verb("resolve|risolvi", N_("Roll a ritual whose time is up"), WHO, SPLIT)
def resolve(scene: Scene, args: Args) -> None:
    caster = args[WHO].one(needs.able_to_attack, lambda creature: ready_ritual(scene, creature))
    casting.resolve(scene, caster, ready_ritual(scene, caster).replace(**args.given(SPLIT)))


@verb("deny|nega", N_("Refuse a spell; it costs nothing"), WHO, EFFECT, REASON)
def deny(scene: Scene, args: Args) -> None:
    scene.emit(SpellDenied(effect=args[EFFECT], reason=args.value(REASON, "")), args[WHO].one(needs.alive))


@verb("odds|probabilità", N_("The exact odds of every split"), DA, LEVEL, TIME, RESISTS, query=True)
def odds(scene: Scene, args: Args) -> None:
    resists = args.value(RESISTS, ())
    limits.check_targets(len(resists))
    table = SpellOdds(
        scene.options, args[DA], lowered_level(scene.tables, args[LEVEL], _extra_time(scene, args)), resists
    )
    rows = [
        {
            "success": str(table.against_all(dice).success),
            "tie": str(table.against_all(dice).tie),
            "expected_pp": str(table.expected_pp(dice)),
            "no_pp": str(table.no_pp(dice)),
        }
        for dice in range(table.da + 1)
    ]
    scene.emit(Odds(da=table.da, level=table.level, suggested=table.suggested, rows=rows))
    if not table.best:
        scene.emit(Hopeless(dice=table.da, level=table.level))
