"""The verbs for attacks, turning, morale, reactions and the end of a fight."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle

from gm_console.commands import kinds
from gm_console.commands.verb import WHO, Args, arg, flag, key, verb
from gm_console.commands.verbs.check_verbs import MODIFIER, PLANS
from gm_console.model.creature import Creature
from gm_console.model.monster_words import attack_term
from gm_console.model.refusal import N_, Refusal
from gm_console.rules import needs
from gm_console.rules.aftermath import end_fight
from gm_console.rules.classic import attacks, items, turning
from gm_console.rules.classic.attacks import AttackOrder
from gm_console.rules.classic.checks import Check
from gm_console.rules.classic.morale import check_morale, morale_check, react, require_can_check_morale
from gm_console.rules.scene import Scene


def _weapon_choices(scene: Scene) -> kinds.Choices:
    own = dict.fromkeys(name for c in scene.creatures.values() for name in attacks.attack_names(c))
    carried = (items.bare_name(scene.tables, i) for c in scene.creatures.values() for i in c.pack.items if i.damage)
    return [*map(attack_term, own), *carried, *(gear.term for gear in scene.tables.gear.values() if gear.damage)]


TARGET = arg("target|bersaglio", kinds.WHO, N_("Target"))
WEAPON = arg(
    "weapon|arma", kinds.unless_numeric(kinds.NAME.offering(_weapon_choices)), N_("Weapon, attack or dice")
).optional
FACING = key("facing|fronte", kinds.numbers(1), N_("Each attacker's target, by its place"))
BACKSTAB = flag("backstab|furtivo", N_("Backstab"))
UNDEAD = arg("foes|nemici", kinds.WHO, N_("The undead"))
BEATEN = key("beaten|battuti|sconfitti", kinds.WHO, N_("Beaten"))
KEEP = key("keep|tieni|restano", kinds.WHO, N_("Kept"))


def _attack_orders(scene: Scene, args: Args) -> tuple[list[AttackOrder], list[Creature]]:
    """Reads an `attack` command. Returns an AttackOrder for each creature that can attack, and the list of targets.

    Each order refers to its target by position in that list.
    """
    who, named, weapon = args[WHO], args[WHO].named, args.get(WEAPON)
    targets = args[TARGET].all(attacks.require_can_be_attacked, lambda target: needs.not_on_both_sides(target, named))
    index_by_id = {target.id: place for place, target in enumerate(targets)}
    # When a correction replays the command, each attacker keeps the target that it had the first time.
    first_targets = args[TARGET].earlier
    earlier = _pair_with_targets(args, who.earlier, first_targets) if who.earlier and first_targets else {}

    def strikes_of(attacker: Creature) -> list[attacks.Strike]:
        strikes = attacks.strikes(scene.tables, attacker, weapon)
        if BACKSTAB in args:
            return [attacks.as_backstab(scene.tables, attacker, strike) for strike in strikes]
        return strikes

    def keeps_its_target(attacker: Creature) -> None:
        blows = any(strike.attack.kind == "blow" for strike in strikes_of(attacker))
        is_new = attacker.id not in earlier
        # `facing=` has no number for an attacker that was not in the command the first time.
        lacks_target = FACING in args if is_new else earlier[attacker.id] not in index_by_id
        if earlier and blows and lacks_target:
            raise Refusal("{who} no longer has the target that it had.", who=attacker.name)

    attackers = who.all(
        attacks.require_can_attack,
        who.unless_named(needs.willing_to_attack),
        lambda attacker: needs.not_on_both_sides(attacker, index_by_id),
        keeps_its_target,
    )
    ids = [attacker.id for attacker in attackers]
    if earlier:
        target_of = dict(zip(ids, cycle(index_by_id))) | earlier
    else:
        target_of = _pair_with_targets(args, ids, list(index_by_id))
    orders = [
        AttackOrder(attacker, strikes_of(attacker), index_by_id.get(target_of[attacker.id], 0))
        for attacker in attackers
    ]
    return orders, targets


def _pair_with_targets(args: Args, attackers: Sequence[int], targets: Sequence[int]) -> dict[int, int]:
    """Returns each attacker's target, by id: as `facing=` says, or else by taking the targets in turn."""
    if FACING not in args:
        return dict(zip(attackers, cycle(targets)))
    if len(args[FACING]) != len(attackers) or max(args[FACING]) > len(targets):
        raise Refusal(
            "Give {count:#number|numbers}, one for each attacker, from 1 to {most}.",
            count=len(attackers),
            most=len(targets),
        )
    return {attacker: targets[place - 1] for attacker, place in zip(attackers, args[FACING], strict=True)}


def _plan_attack(scene: Scene, args: Args) -> list[tuple[Creature, Check]]:
    orders, targets = _attack_orders(scene, args)
    return [
        (attacker, attacks.to_hit(scene.tables, attacker, strikes[0], targets[place], args.value(MODIFIER, 0)))
        for attacker, strikes, place in orders
        if strikes[0].attack.kind == "blow"
    ]


@verb(
    "attack|attacca",
    N_("Roll attacks, and apply their damage and riders"),
    WHO,
    TARGET,
    WEAPON,
    MODIFIER,
    FACING,
    BACKSTAB,
)
def attack(scene: Scene, args: Args) -> None:
    orders, targets = _attack_orders(scene, args)
    attacks.attack(scene, orders, targets, args.get(MODIFIER))


@verb("repel|scaccia", N_("Turn the undead"), WHO, UNDEAD)
def repel(scene: Scene, args: Args) -> None:
    cleric = args[WHO].one(partial(turning.require_can_turn, scene.tables))
    undead = args[UNDEAD]
    foes = undead.all(needs.alive, turning.require_turnable, undead.unless_named(turning.require_not_turned))
    turning.repel(scene, cleric, foes)


def _plan_morale(_: Scene, args: Args) -> list[tuple[Creature, Check]]:
    modifier = args.value(MODIFIER, 0)
    return [(creature, morale_check(creature, modifier)) for creature in args[WHO].all(require_can_check_morale)]


PLANS.update(attack=_plan_attack, morale=_plan_morale)


@verb("morale|morale", N_("Morale: one 2d6 for all; over the score, they flee or yield"), WHO, MODIFIER)
def morale(scene: Scene, args: Args) -> None:
    check_morale(scene, args[WHO].all(require_can_check_morale), args.value(MODIFIER, 0))


@verb("reaction|reazione", N_("Reaction roll, with the CHA of whoever speaks"), WHO.optional)
def reaction(scene: Scene, args: Args) -> None:
    react(scene, args[WHO].one(needs.able_to_act) if WHO in args else None)


@verb("endfight|finescontro", N_("End the fight: share the experience, remove the foes"), BEATEN, KEEP)
def endfight(scene: Scene, args: Args) -> None:
    beaten = args[BEATEN].all(needs.foe) if BEATEN in args else []
    kept = args[KEEP].all(needs.foe) if KEEP in args else []
    end_fight(scene, {foe.id for foe in beaten}, {foe.id for foe in kept})
