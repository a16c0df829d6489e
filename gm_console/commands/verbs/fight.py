"""Attacks, turning, morale, reactions and the end of a fight."""

from gm_console.commands import kinds, needs
from gm_console.commands.verb import WHO, Args, arg, key, verb
from gm_console.commands.verbs.checks import MODIFIER, PLANS
from gm_console.model.creature import Creature
from gm_console.model.monster_words import attack_term
from gm_console.model.refusal import N_, Refusal
from gm_console.rules.classic import attacks, turning
from gm_console.rules.classic.aftermath import end_fight
from gm_console.rules.classic.attacks import Assault
from gm_console.rules.classic.checks import Check
from gm_console.rules.classic.load import item_name
from gm_console.rules.classic.morale import check_morale, morale_check, react
from gm_console.rules.scene import Scene
from gm_console.rules.status import states


def _weapons(scene: Scene) -> kinds.Choices:
    own = dict.fromkeys(name for c in scene.creatures.values() for name in attacks.attack_names(c))
    carried = (item_name(scene.tables, i) for c in scene.creatures.values() for i in c.pack.items if i.damage)
    return [*map(attack_term, own), *carried, *(gear.term for gear in scene.tables.gear.values() if gear.damage)]


TARGET = arg("target|bersaglio", kinds.WHO, N_("Target"))
WEAPON = arg("weapon|arma", kinds.unless_numeric(kinds.NAME.offering(_weapons)), N_("Weapon, attack or dice")).optional
FACING = key("facing|fronte", kinds.numbers(1), N_("Each attacker's target, by its place"))
UNDEAD = arg("foes|nemici", kinds.WHO, N_("The undead"))
BEATEN = key("beaten|battuti|sconfitti", kinds.WHO, N_("Beaten"))
KEEP = key("keep|tieni|restano", kinds.WHO, N_("Kept"))


def _staying(creature: Creature, named: frozenset[int]) -> None:
    """Only a group leaves out those who flee."""
    if creature.id not in named and "fleeing" in states(creature):
        raise Refusal("{who} is fleeing.", who=creature.name)


def _assaults(scene: Scene, args: Args) -> tuple[list[Assault], list[Creature]]:
    who, named, weapon = args[WHO], args[WHO].named, args.get(WEAPON)
    targets = args[TARGET].all(needs.alive, needs.hit_points, lambda target: needs.apart(target, named))
    aimed_at = {target.id for target in targets}
    attackers = who.all(
        needs.unhampered,
        needs.hit_points,
        lambda attacker: _staying(attacker, named),
        lambda attacker: needs.apart(attacker, aimed_at),
        lambda attacker: attacks.strikes(scene.tables, attacker, weapon),
    )
    places = args.get(FACING) or [index % len(targets) + 1 for index in range(len(attackers))]
    if len(places) != len(attackers) or max(places) > len(targets):
        raise Refusal(
            "Give {count:#number|numbers}, one for each attacker, from 1 to {most}.",
            count=len(attackers),
            most=len(targets),
        )
    return [
        Assault(attacker, attacks.strikes(scene.tables, attacker, weapon), place - 1)
        for attacker, place in zip(attackers, places, strict=True)
    ], targets


def _plan_attack(scene: Scene, args: Args) -> list[tuple[Creature, Check]]:
    assaults, targets = _assaults(scene, args)
    return [
        (attacker, attacks.to_hit(scene.tables, attacker, strikes[0], targets[place], args.value(MODIFIER, 0)))
        for attacker, strikes, place in assaults
        if strikes[0].attack.kind == "blow"
    ]


@verb("attack|attacca", N_("Roll attacks, and apply their damage and riders"), WHO, TARGET, WEAPON, MODIFIER, FACING)
def attack(scene: Scene, args: Args) -> None:
    assaults, targets = _assaults(scene, args)
    if MODIFIER in args and all(strike.attack.kind != "blow" for assault in assaults for strike in assault.strikes):
        raise Refusal("A breath or a gaze has no roll to hit. For a modifier to the saves, use “save”.")
    attacks.attack(scene, assaults, targets, args.value(MODIFIER, 0))


@verb("repel|scaccia", N_("Turn the undead"), WHO, UNDEAD)
def repel(scene: Scene, args: Args) -> None:
    named = args[UNDEAD].named

    def turns(cleric: Creature) -> None:
        if not turning.turning_level(scene.tables, cleric):
            raise Refusal("{who} cannot turn the undead: clerics do, and paladins from level 3.", who=cleric.name)

    def undead(foe: Creature) -> None:
        if not turning.is_undead(foe):
            raise Refusal("{who} is not undead. “set” with undead=yes makes it so.", who=foe.name)
        _staying(foe, named)

    turning.repel(scene, args[WHO].one(needs.conscious, turns), args[UNDEAD].all(needs.alive, undead))


def _plan_morale(_: Scene, args: Args) -> list[tuple[Creature, Check]]:
    return [(creature, morale_check(creature)) for creature in args[WHO].all(needs.conscious, morale_check)]


PLANS.update(attack=_plan_attack, morale=_plan_morale)


@verb("morale|morale", N_("Morale: one 2d6 for all; over the score, they flee or yield"), WHO)
def morale(scene: Scene, args: Args) -> None:
    check_morale(scene, [creature for creature, _ in _plan_morale(scene, args)])


@verb("reaction|reazione", N_("Reaction roll, with the CHA of whoever speaks"), WHO.optional)
def reaction(scene: Scene, args: Args) -> None:
    react(scene, args[WHO].one(needs.conscious) if WHO in args else None)


@verb("endfight|finescontro", N_("End the fight: share the experience, remove the foes"), BEATEN, KEEP)
def endfight(scene: Scene, args: Args) -> None:
    beaten, kept = ({foe.id for foe in args[key].all(needs.foe)} if key in args else set() for key in (BEATEN, KEEP))
    end_fight(scene, beaten, kept)
