"""The Dispari sheet, and its tests."""

from gm_console.commands import kinds, needs
from gm_console.commands.sheet_keys import RATING
from gm_console.commands.sheet_writing import with_profession
from gm_console.commands.verb import SECRET, WHO, Args, arg, flag, key, verb
from gm_console.commands.verbs.timers import TRACK
from gm_console.dice.notation import pool
from gm_console.events.checks import Contest, OpenTest, SimpleTest
from gm_console.events.creatures import Corrected, MagicGained, ProfessionGained, ProfessionLost
from gm_console.events.harm import TrackAtLimit
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_, Refusal
from gm_console.model.sheets import Dispari, Profession
from gm_console.model.spelling import fold
from gm_console.model.words import CHARACTERISTICS, TRACKS, Characteristic
from gm_console.rules.dispari.dice import contest, damage_of, passing_count, simple_test
from gm_console.rules.harm import hurt
from gm_console.rules.scene import Scene


def _professions(scene: Scene) -> kinds.Choices:
    return [known.name for c in scene.creatures.values() if c.dispari for known in c.dispari.professions]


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
DAMAGE = key("damage|danni|danno", kinds.number(0), N_("Damage"))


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
        sheet = creature.dispari or Dispari()
        ratings = sheet.characteristics | {name: args[param] for name, param in RATINGS.items() if param in args}
        bounds = sheet.limits | {track: args[param] for track, param in LIMITS.items() if param in args}
        bounds = {track: limit for track, limit in bounds.items() if limit}
        scene.change(creature, dispari=sheet.but(characteristics=ratings, limits=bounds))
        scene.tell(Corrected(changes=[(param.term, args.text(param)) for param in given]), creature)
        for track, limit in bounds.items():
            if LIMITS[track] in args and creature.track(track) >= limit:
                scene.tell(TrackAtLimit(track=track, total=creature.track(track), limit=limit), creature)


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
            gone, sheet = find_profession(creature, name), creature.dispari or Dispari()
            scene.change(creature, dispari=sheet.but(professions=tuple(p for p in sheet.professions if p != gone)))
            scene.tell(ProfessionLost(name=gone.name), creature)
        return
    for creature in args[WHO].all():
        scene.change(creature, dispari=with_profession(creature.dispari, Profession(name, rating, MAGICAL in args)))
        scene.tell((MagicGained if MAGICAL in args else ProfessionGained)(name, rating), creature)


def find_profession(creature: Creature, text: str) -> Profession:
    """By its name, or the start of only one name."""
    known = creature.dispari.professions if creature.dispari else ()
    found = [p for p in known if fold(p.name) == fold(text)] or [
        p for p in known if fold(p.name).startswith(fold(text))
    ]
    if len(found) != 1:
        names = [p.name for p in known] or ["–"]
        raise Refusal("{who} has no profession “{text}”. Known: {names}.", who=creature.name, text=text, names=names)
    return found[0]


def rating_of(creature: Creature, name: Characteristic) -> int:
    if (rating := creature.characteristic(name)) is None:
        raise Refusal("{who} has no {name:characteristic}. “dispari” can give it.", who=creature.name, name=name)
    return rating


def resisting(scene: Scene, args: Args) -> list[Creature]:
    """The unwilling targets. `resist=` gives the characteristic, for good, to those who lack it."""
    if ON not in args:
        if args.given(AGAINST, RESIST):
            raise Refusal("Name the unwilling targets with on=.")
        return []
    if AGAINST not in args:
        raise Refusal("Say what the targets resist with: against=cor, des, ego or men.")
    name, targets = args[AGAINST], args[ON].all(needs.alive)
    for target in targets:
        if target.characteristic(name) is not None:
            continue
        if RESIST not in args:
            raise Refusal("{who} has no {name:characteristic}. Give it with resist=.", who=target.name, name=name)
        sheet = target.dispari or Dispari()
        scene.change(target, dispari=sheet.but(characteristics=sheet.characteristics | {name: args[RESIST]}))
    return [scene.now(target) for target in targets]


@verb(
    "test|test",
    N_("A Dispari test: open, against a difficulty, or against someone"),
    *(WHO, CHARACTERISTIC, PROFESSION.optional, DIFFICULTY, ON, AGAINST, RESIST, DAMAGE, TRACK, SECRET),
)
def test(scene: Scene, args: Args) -> None:
    def dice(creature: Creature) -> int:
        trade = find_profession(creature, args[PROFESSION]).rating if PROFESSION in args else 0
        return rating_of(creature, args[CHARACTERISTIC]) + trade

    if ON in args and DIFFICULTY in args:
        raise Refusal("A test is against a difficulty or against someone, not both.")
    if ON not in args and args.given(DAMAGE, TRACK):
        raise Refusal("Name the unwilling targets with on=.")
    opponents, secret = resisting(scene, args), SECRET in args
    for creature in args[WHO].all(needs.conscious, dice):
        if creature.id in (opponent.id for opponent in opponents):
            raise Refusal("{who} cannot be on both sides.", who=creature.name)
        count = scene.roll(pool(dice(creature)), "test", creature, "secret" if secret else None)
        if DIFFICULTY in args:
            outcome = simple_test(scene.options, count, args[DIFFICULTY])
            target, success = passing_count(scene.options, args[DIFFICULTY]), outcome == "success"
            scene.tell(
                SimpleTest(target=target, success=success, outcome=outcome, name=args[CHARACTERISTIC], roll=count),
                creature,
                secret=secret,
            )
        elif not opponents:
            scene.tell(
                OpenTest(target=None, success=None, name=args[CHARACTERISTIC], roll=count), creature, secret=secret
            )
        for opponent in (opponent for opponent in opponents if scene.now(opponent).alive):
            rating = rating_of(opponent, args[AGAINST])
            opposed = scene.roll(pool(rating), "resist", opponent, "secret" if secret else None)
            outcome = contest(count, opposed)
            scene.tell(
                Contest(
                    target=opposed + 1,
                    opposed=opposed,
                    success=outcome == "success",
                    outcome=outcome,
                    name=args[CHARACTERISTIC],
                    roll=count,
                ),
                creature,
                opponent,
                secret=secret,
            )
            if damage := damage_of(scene.options, outcome, args.value(DAMAGE, 0)):
                hurt(scene, opponent, damage, args.get(TRACK) or "pf")
