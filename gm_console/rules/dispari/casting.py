"""Casting a free-form Dispari spell: who may cast, what a spell may be, rituals, and the rolls and their results."""

from gm_console.dice.notation import pool
from gm_console.events.class_spell_events import Untouched
from gm_console.events.clock_events import RitualGivenUp
from gm_console.events.dispari_spell_events import (
    Hopeless,
    Odds,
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
from gm_console.model.duration import Duration
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.model.spells import FOREVER, Spell
from gm_console.model.state import State
from gm_console.model.vocabulary import Outcome
from gm_console.rules import needs
from gm_console.rules.classic.care import heal, healing
from gm_console.rules.classic.effects import inflict
from gm_console.rules.dispari.spell_odds import SpellOdds, lowered_level
from gm_console.rules.dispari.tests import can_cast, contest, deal, magical_professions, report_equal_count, simple_test
from gm_console.rules.harm import set_track
from gm_console.rules.scene import Scene
from gm_console.rules.schema import LastingEffect
from gm_console.rules.secrecy import SpellBy
from gm_console.rules.status_changes import mark_acted
from gm_console.rules.tables import Tables

SPELLS_REMEMBERED = 20

_CONTEST_EVENTS = {"success": Overcome, "tie": Tied, "failure": Resisted}


def able_to_cast(caster: Creature) -> None:
    """Refuses a creature that cannot start a spell now."""
    needs.able_to_attack(caster)
    if not can_cast(caster):
        raise Refusal("{who} needs MEN and a magical profession: see “dispari” and “profession”.", who=caster.name)
    if caster.ready_ritual or caster.timers_of("ritual"):
        raise Refusal("{who} is held by a ritual. Wait for its end and resolve it, or clear it.", who=caster.name)


def ritual_to_resolve(scene: Scene, caster: Creature) -> Spell:
    """Returns the caster's ritual whose time is up. Refuses if there is no ritual, or if it needs more time."""
    if caster.ready_ritual:
        return caster.ready_ritual
    if under_way := caster.timers_of("ritual"):
        left = (under_way[0].ends or 0) - scene.world.clock
        raise Refusal("The ritual of {who} needs {left:duration} more.", who=caster.name, left=left)
    raise Refusal("{who} has no ritual to resolve.", who=caster.name)


def action_dice(caster: Creature, profession: str) -> int:
    """Returns the caster's action dice (DA): MEN plus the rating of the magical profession."""
    men = caster.characteristic("men")
    for known in magical_professions(caster):
        if fold(known.name) == fold(profession) and men is not None:
            return men + known.rating
    raise Refusal("{who} has no magical profession called “{name}”.", who=caster.name, name=profession)


def living_targets(state: State, ids: tuple[int, ...]) -> list[Creature]:
    """Returns the creatures that are still alive and in play.

    A ritual's targets may die or leave before it is resolved.
    """
    return [creature for key in ids if (creature := state.creature(key)) and creature.alive]


def resistance(spell: Spell, target: Creature) -> int:
    return (target.characteristic(spell.against) or 0) if spell.against else 0


def odds_of(state: State, tables: Tables, caster: Creature, spell: Spell) -> SpellOdds:
    return SpellOdds(
        state.world.options,
        action_dice(caster, spell.profession),
        lowered_level(tables, spell.level, spell.time),
        tuple(resistance(spell, target) for target in living_targets(state, spell.unwilling)),
        bool(living_targets(state, spell.willing)),
    )


def report_odds(scene: Scene, da: int, level: int, extra_time: Duration | None, resists: tuple[int, ...]) -> None:
    """Emits the odds of every split of `da` dice, with a warning if no split can succeed."""
    limits.check_targets(len(resists))
    time = scene.duration(extra_time) if extra_time else 0
    odds = SpellOdds(scene.options, da, lowered_level(scene.tables, level, time), resists)
    rows = [
        {
            "success": str(odds.against_all(dice).success),
            "tie": str(odds.against_all(dice).tie),
            "expected_pp": str(odds.expected_pp(dice)),
            "no_pp": str(odds.no_pp(dice)),
        }
        for dice in range(da + 1)
    ]
    scene.emit(Odds(da=da, level=odds.level, suggested=odds.suggested, rows=rows))
    if not odds.best:
        scene.emit(Hopeless(dice=da, level=odds.level))


def _cast(scene: Scene, caster: Creature, spell: Spell, split: tuple[int, int]) -> None:
    """Rolls a spell and applies its results.

    The madness dice are rolled first, and the caster suffers the PP even if the spell then fails. The success dice are
    rolled once, and that one count is compared with every target.
    """
    level = lowered_level(scene.tables, spell.level, spell.time)
    scene.emit(SpellCast(effect=spell.effect, level=level, success=split[0], madness=split[1]), caster)
    resisted = scene.roll(pool(split[1]), "madness", caster)
    loss = max(level - resisted, 0)
    total = min(caster.track("pp") + loss, limits.NUMBER)
    scene.emit(SpellMadness(count=resisted, amount=loss, total=total), caster)
    caster = set_track(scene, caster, "pp", total)

    count = scene.roll(pool(split[0]), "success", caster)
    simple_outcome = simple_test(scene.options, count, level)
    willing = living_targets(scene.state, spell.willing)
    if willing or not spell.unwilling:
        scene.emit(SpellTest(count=count, level=level, outcome=simple_outcome), caster)
    else:
        scene.emit(SpellCount(count=count), caster)
    outcomes: list[tuple[Creature, Outcome]] = []
    for target in living_targets(scene.state, spell.unwilling):
        opposed = scene.roll(pool(resistance(spell, target) + level), "resist", target)
        outcome = contest(count, opposed)
        outcomes.append((target, outcome))
        scene.emit(_CONTEST_EVENTS[outcome](count, opposed), target)
    if willing or not spell.unwilling:
        report_equal_count(scene, caster, count, level)
    outcomes += [(target, simple_outcome) for target in willing]
    for target_id in (*spell.unwilling, *spell.willing):
        named = scene.creatures.get(target_id)
        if named and not named.alive:
            scene.emit(Untouched(), named)

    any_hit = any(outcome != "failure" for _, outcome in outcomes)
    full_damage = max(scene.total(spell.damage, "damage", caster), 0) if any_hit else 0
    for target, outcome in outcomes:
        deal(scene, target, outcome, full_damage, spell.track)
    if not spell.unwilling and not spell.willing:
        outcomes = [(caster, simple_outcome)]
    beaten = [target for target, outcome in outcomes if outcome == "success" and scene.current(target).alive]
    _heal_and_start_effects(scene, caster, spell, beaten)


def _heal_and_start_effects(scene: Scene, caster: Creature, spell: Spell, beaten: list[Creature]) -> None:
    if beaten and spell.heals is not None:
        cure, amount = healing(scene, spell.heals, caster)
        for target in beaten:
            heal(scene, target, amount, cure, spell.track)
    if spell.lasts is not None:
        effect = LastingEffect(spell.state, spell.effect, damage_per_round=spell.damage_per_round, track=spell.track)
        for target in beaten:
            inflict(scene, target, effect, lasts=spell.duration)


def _warn_if_hopeless(scene: Scene, caster: Creature, spell: Spell) -> None:
    targets = spell.unwilling + spell.willing
    if targets and not living_targets(scene.state, targets):
        scene.emit(TargetsGone())
        return
    odds = odds_of(scene.state, scene.tables, caster, spell)
    dice = spell.split[0] if spell.split else odds.da
    chances = [odds.against(dice, resist) for resist in odds.resists]
    if odds.simple:
        chances.append(odds.against(dice, None))
    if not any(chance.success for chance in chances):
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


def _check_spell(scene: Scene, spell: Spell) -> None:
    """Refuses a spell with too many targets, with a target on both sides, or that both harms and heals."""
    limits.check_targets(len(spell.unwilling) + len(spell.willing))
    for target_id in spell.unwilling:
        if target_id in spell.willing:
            raise Refusal("{who} cannot be both willing and unwilling.", who=scene.creatures[target_id].name)
    if spell.damage and spell.heals is not None:
        raise Refusal("A spell does damage or heals, not both.")


def begin(scene: Scene, caster: Creature, spell: Spell, extra_time: Duration | None = None) -> None:
    """Casts a spell at once or, with extra time, starts it as a ritual.

    A ritual's dice need not be split until it is resolved. A state or a damage per round that is given no duration
    lasts until it is cleared.
    """
    _check_spell(scene, spell)
    if extra_time:
        spell = spell.replace(time=scene.duration(extra_time))
    if spell.lasts is None and (spell.state or spell.damage_per_round):
        spell = spell.replace(lasts=FOREVER)
    split = _checked_split(caster, spell) if spell.split or not spell.time else None
    _warn_if_hopeless(scene, caster, spell)
    earlier = (known for known in caster.spells if fold(known.effect) != fold(spell.effect))
    caster = scene.change(mark_acted(scene, caster), spells=(spell, *earlier)[:SPELLS_REMEMBERED])
    if split and not spell.time:
        with scene.caused_by(SpellBy(caster)):
            _cast(scene, caster, spell, split)
        return
    scene.change(caster, timers=scene.plus_timer(caster.timers, "ritual", spell.time, label=spell.effect, spell=spell))
    scene.emit(RitualBegun(spell.effect, spell.time, lowered_level(scene.tables, spell.level, spell.time)), caster)


def resolve(scene: Scene, caster: Creature, spell: Spell) -> None:
    """Rolls and applies the spell of a ritual whose casting time has passed."""
    split = _checked_split(caster, spell)
    _warn_if_hopeless(scene, caster, spell)
    with scene.caused_by(SpellBy(caster)):
        _cast(scene, scene.change(mark_acted(scene, caster), ready_ritual=None), spell, split)


def abandon_ready_ritual(scene: Scene, caster: Creature) -> None:
    if caster.ready_ritual:
        scene.emit(RitualGivenUp(caster.ready_ritual.effect), scene.change(caster, ready_ritual=None))
