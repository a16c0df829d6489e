"""The verbs that write a Dispari sheet and roll Dispari tests."""

from gm_console.commands import kinds
from gm_console.commands.sheet_keys import RATING
from gm_console.commands.verb import SECRET, WHO, Args, arg, flag, key, verb
from gm_console.commands.verbs.timer_verbs import TRACK
from gm_console.commands.who import Requirement
from gm_console.events.creature_events import Corrected
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_, Refusal
from gm_console.model.sheets import Profession
from gm_console.model.vocabulary import CHARACTERISTICS, TRACKS
from gm_console.rules import needs
from gm_console.rules.dispari import ratings, tests
from gm_console.rules.dispari.ratings import find_profession
from gm_console.rules.scene import Scene


def _professions(scene: Scene) -> kinds.Choices:
    return [known.name for c in scene.creatures.values() if c.dispari for known in c.dispari.professions]


NUMBER_OR_DICE = kinds.AMOUNT.then(lambda dice: dice if dice.terms else dice.constant)
PROFESSION_NAME = kinds.NAME.offering(_professions)

RATINGS = {
    name: key(f"{name}|{name}", RATING, label)
    for name, label in zip(CHARACTERISTICS, (N_("COR"), N_("DES"), N_("EGO"), N_("MEN")), strict=True)
}
LIMITS = {
    track: key(f"{track}_max|{track}_max", kinds.either(kinds.NONE, kinds.number(0)), label)
    for track, label in zip(TRACKS, (N_("PF limit"), N_("PP limit"), N_("PS limit")), strict=True)
}
PROFESSION = arg("profession|professione", PROFESSION_NAME, N_("Profession"))
GRADE = arg("rating|grado", kinds.either(kinds.NONE.then(lambda _: None), RATING), N_("Rating"))
MAGICAL = flag("magic|magia|magica|magico", N_("Magical"))
CHARACTERISTIC = arg("characteristic|caratteristica", kinds.choice(CHARACTERISTICS), N_("Characteristic"))
DIFFICULTY = key("difficulty|difficoltà", kinds.number(0, 2 * limits.CHARACTERISTIC), N_("Difficulty"))
ON = key("on|su", kinds.WHO, N_("Against whom"))
AGAINST = key("against|contro", kinds.choice(CHARACTERISTICS), N_("Resisted with"))
RESIST = key("resist|resistenza", RATING, N_("Their rating, if missing"))
DAMAGE = key("damage|danni|danno", NUMBER_OR_DICE, N_("Damage"))


@verb(
    "dispari|dispari",
    N_("Write a Dispari sheet; a limit of 0 is none"),
    WHO,
    *RATINGS.values(),
    *LIMITS.values(),
)
def dispari(scene: Scene, args: Args) -> None:
    given = [param for param in (*RATINGS.values(), *LIMITS.values()) if param in args]
    if not given:
        raise Refusal("Say what to change, as in men=4. Usage: {usage}", usage=dispari.usage())
    for creature in args[WHO].all():
        scene.emit(Corrected([(param.term, args.text(param)) for param in given]), creature)
        ratings.rate(scene, creature, {name: args[param] for name, param in RATINGS.items() if param in args})
        ratings.limit(scene, creature, {track: args[param] for track, param in LIMITS.items() if param in args})


@verb(
    "profession|professione",
    N_("Give a profession; a rating of “none” removes it"),
    WHO,
    PROFESSION,
    GRADE,
    MAGICAL,
)
def profession(scene: Scene, args: Args) -> None:
    name, rating = args[PROFESSION], args[GRADE]
    if rating is None:
        for creature in args[WHO].all(lambda creature: find_profession(creature, name)):
            ratings.give_up(scene, creature, find_profession(creature, name))
    else:
        for creature in args[WHO].all():
            ratings.learn(scene, creature, Profession(name, rating, MAGICAL in args))


def resisting(scene: Scene, args: Args, *requirements: Requirement) -> list[Creature]:
    """Returns the unwilling targets named by `on=`, each with the characteristic that it resists with."""
    if ON not in args:
        if args.given(AGAINST, RESIST):
            raise Refusal("Name the unwilling targets with on=.")
        return []
    if AGAINST not in args:
        raise Refusal("Say what the targets resist with: against=cor, des, ego or men.")
    targets = args[ON].all(needs.alive, *requirements)
    name = args[AGAINST]
    # `resist=` is read only if a target needs it, so that a needless one is reported as unused.
    rating = args.get(RESIST) if any(target.characteristic(name) is None for target in targets) else None
    return [ratings.ready_to_resist(scene, target, name, rating) for target in targets]


@verb(
    "test|test",
    N_("A Dispari test: open, against a difficulty, or against someone"),
    *(WHO, CHARACTERISTIC, PROFESSION.optional, DIFFICULTY, ON, AGAINST, RESIST, DAMAGE, TRACK, SECRET),
)
def test(scene: Scene, args: Args) -> None:
    if ON in args and DIFFICULTY in args:
        raise Refusal("A test is against a difficulty or against someone, not both.")
    if ON not in args and args.given(DAMAGE, TRACK):
        raise Refusal("Name the unwilling targets with on=.")
    opponents = resisting(scene, args)
    chosen = tests.Test(args[CHARACTERISTIC], args.get(PROFESSION))
    for creature in args[WHO].all(needs.able_to_act, chosen.dice):
        if opponents:
            opposition = tests.Opposition(opponents, args[AGAINST], args.value(DAMAGE, 0), args.get(TRACK) or "pf")
            tests.oppose(scene, creature, chosen, opposition)
        else:
            tests.take_test(scene, creature, chosen, args.get(DIFFICULTY))
