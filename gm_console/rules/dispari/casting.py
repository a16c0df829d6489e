"""A spell, from its dice to its result."""

from gm_console.dice.notation import pool
from gm_console.events.class_spell_events import Untouched
from gm_console.events.clock_events import Ended
from gm_console.events.dispari_spell_events import (
    Hopeless,
    Overcome,
    Resisted,
    RitualBegun,
    SpellCast,
    SpellCount,
    SpellMadness,
    SpellTest,
    TargetsGone,
    Tied,
)
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.model.spells import Spell
from gm_console.model.state import State
from gm_console.model.vocabulary import Outcome
from gm_console.rules.classic.care import heal, healing
from gm_console.rules.classic.effects import inflict
from gm_console.rules.dispari.spell_odds import SpellOdds, lowered_level
from gm_console.rules.dispari.tests import contest, damage_of, magical_professions, simple_test
from gm_console.rules.harm import hurt, set_track
from gm_console.rules.scene import Scene
from gm_console.rules.schema import LastingEffect
from gm_console.rules.secrecy import SpellBy
from gm_console.rules.tables import Tables

SPELLS_REMEMBERED = 20

_OPPOSED = {"success": Overcome, "tie": Tied, "failure": Resisted}


def action_dice(caster: Creature, profession: str) -> int:
    """DA: MEN and the magical profession."""
    men = caster.characteristic("men")
    for known in magical_professions(caster):
        if fold(known.name) == fold(profession) and men is not None:
            return men + known.rating
    raise Refusal("{who} has no magical profession called “{name}”.", who=caster.name, name=profession)


def still_there(state: State, ids: tuple[int, ...]) -> list[Creature]:
    """A ritual's targets may die or leave before it is resolved."""
    return [creature for key in ids if (creature := state.creature(key)) and creature.alive]


def resistance(spell: Spell, target: Creature) -> int:
    return (target.characteristic(spell.against) or 0) if spell.against else 0


def odds_of(state: State, tables: Tables, caster: Creature, spell: Spell) -> SpellOdds:
    return SpellOdds(
        state.world.options,
        action_dice(caster, spell.profession),
        lowered_level(tables, spell.level, spell.time),
        tuple(resistance(spell, target) for target in still_there(state, spell.unwilling)),
        bool(still_there(state, spell.willing)),
    )


def _cast(scene: Scene, caster: Creature, spell: Spell, split: tuple[int, int]) -> None:
    """Madness first, and paid whatever follows. Then one roll, which every target is judged against."""
    level = lowered_level(scene.tables, spell.level, spell.time)
    scene.emit(SpellCast(effect=spell.effect, level=level, success=split[0], madness=split[1]), caster)
    resisted = scene.roll(pool(split[1]), "madness", caster)
    loss = max(level - resisted, 0)
    total = min(caster.track("pp") + loss, limits.NUMBER)
    scene.emit(SpellMadness(count=resisted, amount=loss, total=total), caster)
    caster = set_track(scene, caster, "pp", total)

    count = scene.roll(pool(split[0]), "success", caster)
    plain = simple_test(scene.options, count, level)
    willing = still_there(scene.state, spell.willing)
    if willing or not spell.unwilling:
        scene.emit(SpellTest(count=count, level=level, outcome=plain), caster)
    else:
        scene.emit(SpellCount(count=count), caster)
    outcomes: list[tuple[Creature, Outcome]] = []
    for target in still_there(scene.state, spell.unwilling):
        opposed = scene.roll(pool(resistance(spell, target) + level), "resist", target)
        outcomes.append((target, outcome := contest(count, opposed)))
        scene.emit(_OPPOSED[outcome](count, opposed), target)
    outcomes += [(target, plain) for target in willing]
    for key in (*spell.unwilling, *spell.willing):
        if (target_of_ritual := scene.creatures.get(key)) and not target_of_ritual.alive:
            scene.emit(Untouched(), target_of_ritual)

    struck = any(outcome != "failure" for _, outcome in outcomes)
    full = max(scene.total(spell.damage, "damage", caster), 0) if struck else 0
    for target, outcome in outcomes:
        if damage := damage_of(scene.options, outcome, full):
            hurt(scene, target, damage, spell.track)
    if not spell.unwilling and not spell.willing:
        outcomes = [(caster, plain)]
    beaten = [target for target, outcome in outcomes if outcome == "success" and scene.current(target).alive]
    _take_hold(scene, caster, spell, beaten)


def _take_hold(scene: Scene, caster: Creature, spell: Spell, beaten: list[Creature]) -> None:
    if beaten and spell.heals is not None:
        cure, amount = healing(scene, spell.heals, caster)
        for target in beaten:
            heal(scene, target, amount, cure, spell.track)
    if spell.lasts is not None:
        effect = LastingEffect(spell.state, spell.effect, drain=spell.drain, track=spell.track)
        for target in beaten:
            inflict(scene, target, effect, lasts=spell.duration)


def _warn_if_hopeless(scene: Scene, caster: Creature, spell: Spell) -> None:
    targets = spell.unwilling + spell.willing
    if targets and not still_there(scene.state, targets):
        scene.emit(TargetsGone())
        return
    odds = odds_of(scene.state, scene.tables, caster, spell)
    dice = spell.split[0] if spell.split else odds.da
    if not any(odds.against(dice, resist).success for resist in (*odds.resists, *[None] * odds.simple)):
        scene.emit(Hopeless(dice, odds.level))


def _checked_split(caster: Creature, spell: Spell) -> tuple[int, int]:
    dice = action_dice(caster, spell.profession)
    if spell.split is None or sum(spell.split) != dice:
        raise Refusal(
            "{who} has {dice} DA: split them all between success and madness, as in split={dice}/0.",
            who=caster.name,
            dice=dice,
        )
    return spell.split


def begin(scene: Scene, caster: Creature, spell: Spell) -> None:
    """With extra time it is a ritual, whose split can wait."""
    split = _checked_split(caster, spell) if spell.split or not spell.time else None
    _warn_if_hopeless(scene, caster, spell)
    earlier = (known for known in caster.spells if fold(known.effect) != fold(spell.effect))
    caster = scene.change(caster, spells=(spell, *earlier)[:SPELLS_REMEMBERED])
    if split and not spell.time:
        with scene.caused_by(SpellBy(caster)):
            _cast(scene, caster, spell, split)
        return
    scene.change(caster, timers=scene.plus_timer(caster.timers, "ritual", spell.time, label=spell.effect, spell=spell))
    scene.emit(RitualBegun(spell.effect, spell.time, lowered_level(scene.tables, spell.level, spell.time)), caster)


def resolve(scene: Scene, caster: Creature, spell: Spell) -> None:
    split = _checked_split(caster, spell)
    _warn_if_hopeless(scene, caster, spell)
    with scene.caused_by(SpellBy(caster)):
        _cast(scene, scene.change(caster, ready_ritual=None), spell, split)


def abandon_ready_ritual(scene: Scene, caster: Creature) -> None:
    if caster.ready_ritual:
        scene.emit(Ended(caster.ready_ritual.effect), scene.change(caster, ready_ritual=None))
