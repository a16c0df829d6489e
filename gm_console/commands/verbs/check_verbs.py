"""The verbs for ability checks, saves, thief skills, searching, listening and forcing doors."""

from collections.abc import Callable
from typing import Any

from gm_console.commands import kinds
from gm_console.commands.verb import SECRET, WHO, Args, Param, Verb, arg, flag, key, verb
from gm_console.commands.verbs.harm_verbs import ABILITY
from gm_console.commands.verbs.timer_verbs import KILLS, LABEL, LASTING, lasting
from gm_console.commands.who import Requirement
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_, Refusal
from gm_console.model.vocabulary import SAVES, SEARCHES, SKILLS
from gm_console.rules.classic import checks
from gm_console.rules.classic.checks import Check
from gm_console.rules.classic.saves import SavingThrow, make_saves
from gm_console.rules.scene import Scene
from gm_console.rules.schema import AnyEffect, InstantDeath

MODIFIER = arg("modifier|modificatore", kinds.number(-1000, 1000), N_("Modifier")).optional
SAVE = arg("save|ts", kinds.choice(SAVES), N_("Against"))
SKILL = arg("skill|abilità", kinds.choice(SKILLS), N_("Skill"))
SOUGHT = arg("what|cosa", kinds.choice(SEARCHES), N_("For"))
DAMAGE = key("damage|danni|danno", kinds.AMOUNT, N_("Damage"))
HALF = flag("half|metà", N_("Half on a success"))
STATE = key("state|stato", LABEL.kind, N_("State"))
LASTS = key("lasts|durata", LASTING, N_("Lasts"))

Plan = Callable[[Scene, Args], list[tuple[Creature, Check]]]

# A verb's plan returns who would roll and each one's check, without rolling. Forms use it to show the chances.
# The keys are the verbs' English names.
PLANS: dict[str, Plan] = {}


def _check_verb(
    names: str,
    help: str,
    params: tuple[Param[Any], ...],
    requirement: Requirement,
    check_of: Callable[[Scene, Creature, Args], Check],
) -> Verb:
    """Builds a verb that rolls one check for each named creature that meets `requirement`.

    `check_of` returns a creature's check. A function that lists the checks without rolling them is added to `PLANS`.
    """

    def plan(scene: Scene, args: Args) -> list[tuple[Creature, Check]]:
        return [(creature, check_of(scene, creature, args)) for creature in args[WHO].all(requirement)]

    def run(scene: Scene, args: Args) -> None:
        for creature, check in plan(scene, args):
            checks.make(scene, check, creature)

    made = Verb(names, help, (WHO, *params, SECRET), run)
    PLANS[made.term.en] = plan
    return made


check = _check_verb(
    "check|prova",
    N_("Ability check: 1d20, at most the score"),
    (ABILITY, MODIFIER),
    checks.require_can_check_ability,
    lambda scene, who, args: checks.ability_check(
        scene.tables, scene.options, who, args[ABILITY], args.value(MODIFIER, 0)
    ),
)


def _saving_throw(scene: Scene, args: Args) -> SavingThrow:
    """Returns the save that the arguments describe, with its damage and effect."""
    if HALF in args and DAMAGE not in args:
        raise Refusal("“half” is half of the damage: give it with damage=.")
    if LASTS in args and not args.given(STATE, KILLS):
        raise Refusal("Say what lasts: state= for a state, or “kills” for a death timer.")
    if KILLS in args and args.given(STATE, LASTS) and not args.get(LASTS):
        raise Refusal("“kills” alone kills at once. For a state that kills later, add lasts=.")
    effect: AnyEffect | None = None
    if KILLS in args and LASTS not in args:
        effect = InstantDeath("save", by_poison=args[SAVE] == "death")
    elif args.given(STATE, KILLS):
        effect = lasting(scene, args.value(STATE, "poisoned")).replace(kills=KILLS in args)
    return SavingThrow(args[SAVE], args.value(MODIFIER, 0), args.get(DAMAGE), HALF in args, effect, args.get(LASTS))


def _savers(args: Args) -> list[Creature]:
    return args[WHO].all(checks.require_can_save)


def _plan_save(scene: Scene, args: Args) -> list[tuple[Creature, Check]]:
    return [(c, checks.saving_throw(scene.tables, c, args[SAVE], args.value(MODIFIER, 0))) for c in _savers(args)]


@verb(
    "save|ts",
    N_("Saving throw, and what comes of failing it"),
    *(WHO, SAVE, MODIFIER, DAMAGE, HALF, STATE, LASTS, KILLS, SECRET),
)
def save(scene: Scene, args: Args) -> None:
    make_saves(scene, _savers(args), _saving_throw(scene, args))


PLANS["save"] = _plan_save

skill = _check_verb(
    "skill|abilità",
    N_("Thief skill, for anyone: d100"),
    (SKILL, MODIFIER),
    checks.require_can_use_skills,
    lambda scene, who, args: checks.thief_skill(scene.tables, who, args[SKILL], args.value(MODIFIER, 0)),
)
search = _check_verb(
    "search|cerca",
    N_("Search for secret doors or traps: 1d6"),
    (SOUGHT,),
    checks.require_can_use_skills,
    lambda scene, who, args: checks.search(scene.tables, who, args[SOUGHT]),
)
listen = _check_verb(
    "listen|ascolta",
    N_("Listen: 1d6"),
    (),
    checks.require_can_use_skills,
    lambda scene, who, _: checks.listen(scene.tables, who),
)


door = _check_verb(
    "door|porta",
    N_("Force a door: 1d6"),
    (MODIFIER,),
    checks.require_can_use_skills,
    lambda scene, who, args: checks.force_door(scene.tables, who, args.value(MODIFIER, 0)),
)
