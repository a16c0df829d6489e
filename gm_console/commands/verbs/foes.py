"""New foes, and the bestiary that remembers them."""

from collections.abc import Iterable

from gm_console.commands import kinds, statline
from gm_console.commands import sheet_keys as keys
from gm_console.commands import sheet_writing as writing
from gm_console.commands.verb import Args, arg, key, verb
from gm_console.commands.who import check_new_name, numbered
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.monsters import Monster, Stats
from gm_console.model.refusal import N_, Refusal
from gm_console.model.spelling import fold, nearest
from gm_console.rules.classic.foes import dice_of
from gm_console.rules.scene import Scene

_KNOWN = kinds.PROSE.offering(lambda scene: [monster.name for monster in scene.bestiary])

WHAT = arg("name|nome", _KNOWN, N_("Name, or stat line"))
COUNT = key("count|numero", kinds.number(1, limits.FOES_AT_A_TIME), N_("How many"))
AS = key("as|come", kinds.NAME, N_("Name in play"))
HP = key("hp|pf", kinds.numbers(1), N_("Hit points"))

NEEDS_HIT_DICE = N_("{who} needs hit dice or hit points for: {keys}.")

_DESCRIPTION = (keys.HD, HP, *keys.OF_STATS[1:], keys.DISPARI, keys.MAGIC, keys.NOTES)


def stats_from(args: Args, stats: Stats) -> Stats:
    return stats.but(**args.given(*keys.OF_STATS))


def roll_hit_points(scene: Scene, creature: Creature, stats: Stats) -> int:
    return max(scene.total(dice_of(stats).formula, "hit_points", creature), 1)


def in_bestiary(scene: Scene, name: str) -> Monster | None:
    key = fold(name)
    return next((monster for monster in scene.bestiary if fold(monster.name) == key), None)


def _describe(scene: Scene, args: Args, *, filing: bool = False) -> tuple[Monster, statline.Reading | None]:
    """From a stat line or the bestiary, with keys laid over it.

    Keys that give a sheet start afresh, unless they bring a filed monster into play.
    """
    text, reading = args[WHAT], None
    known = in_bestiary(scene, text)
    if known and ((known.filed and not filing) or not args.given(keys.HD, HP, keys.DISPARI)):
        # One of them, unless an adventure gave each of a band its own hit points.
        band = known.hp if known.filed and not args.given(keys.HD, HP) else ()
        monster = known.but(count=len(band) or 1, hp=() if keys.HD in args else known.hp)
    elif statline.looks_like_one(text):
        reading = statline.read(text, scene.tables)
        monster = reading.monster
    else:
        monster = Monster(kinds.NAME.read(text, scene))
    if monster.stats or keys.HD in args or HP in args:
        monster = monster.but(stats=stats_from(args, monster.stats or Stats()))
    else:
        writing.forbid(args, keys.OF_STATS, NEEDS_HIT_DICE, monster.name)
    if HP in args:
        each, count = args[HP], args.value(COUNT, max(monster.count, len(args[HP])))
        if len(each) not in (1, count):
            raise Refusal("Give one number of hit points for all, or {count}, one each.", count=count)
        monster = monster.but(hp=each, count=count if len(each) > 1 else monster.count)
    return monster.but(dispari=writing.dispari_from(args, monster.dispari), **args.given(keys.NOTES)), reading


def _remember(scene: Scene, monster: Monster) -> None:
    """A foe in passing never takes the place of a filed monster."""
    if not (known := in_bestiary(scene, monster.name)):
        scene.bestiary = (*scene.bestiary, monster.but(id=scene.new_id()))
    elif monster.filed or not known.filed:
        scene.bestiary = tuple(monster.but(id=known.id) if old is known else old for old in scene.bestiary)


def _tell_doubts(scene: Scene, reading: statline.Reading | None) -> None:
    if reading and reading.ascending is not None and reading.monster.stats:
        name, ac = reading.monster.name, reading.monster.stats.ac
        scene.tell("warning.ascending", secret=True, name=name, written=reading.ascending, ac=ac)
    if reading and reading.unread:
        scene.tell("warning.unread", secret=True, name=reading.monster.name, parts=reading.unread)


def _names(taken: Iterable[str], name: str, count: int) -> list[str]:
    """A lone foe has no number and counts as 1; more go on from the highest."""
    highest = max((number or 1 for stem, number in map(numbered, taken) if stem == fold(name)), default=0)
    return [name] if count == 1 and not highest else [f"{name} {highest + n}" for n in range(1, count + 1)]


def names_for_players(scene: Scene, name: str, count: int) -> list[str]:
    """Numbered among the foes they have met, so that a number never gives away a hidden one."""
    return _names((c.met_as for c in scene.creatures.values() if c.met_as), name, count)


@verb(
    "foe|nemico",
    N_("Add foes: by keys, from the bestiary, or from a stat line in quotes"),
    *(WHAT, COUNT, AS, *_DESCRIPTION, keys.HIDDEN),
)
def foe(scene: Scene, args: Args) -> None:
    monster, reading = _describe(scene, args)
    count = args.value(COUNT, monster.count)
    if count > limits.FOES_AT_A_TIME:
        raise Refusal("The limit is {limit} foes at a time.", limit=limits.FOES_AT_A_TIME)
    writing.make_room(scene, count)
    if not any(c.side == "foes" and c.alive for c in scene.creatures.values()):
        scene.change_world(fight_began=scene.world.clock)
    stated = monster.hp * count if len(monster.hp) == 1 else monster.hp
    stem = args.value(AS, monster.name)
    check_new_name(stem, (c for c in scene.creatures.values() if c.side == "party"))
    names = _names((c.name for c in scene.creatures.values() if c.side == "foes"), stem, count)
    hidden, public_names = args.value(keys.HIDDEN, False), names_for_players(scene, stem, count)
    for index, name in enumerate(names):
        check_new_name(kinds.NAME.read(name, scene), scene.creatures.values())
        creature = Creature(
            scene.new_id(),
            name,
            "foes",
            stats=monster.stats,
            dispari=monster.dispari,
            notes=monster.notes,
            hidden=hidden,
            met_as=None if hidden else public_names[index],
        )
        if stats := monster.stats:
            hp = stated[index] if index < len(stated) else roll_hit_points(scene, creature, stats)
            creature = creature.but(hp=hp, max_hp=hp)
            scene.tell("appears.classic", creature, hp=hp)
        else:
            scene.tell("appears.plain", creature)
        scene.creatures[creature.id] = creature
    if (monster.stats or monster.dispari) and not monster.id:
        _remember(scene, monster)
    _tell_doubts(scene, reading)


@verb("monster|mostro", N_("Put a monster in the bestiary, without bringing it into play"), WHAT, *_DESCRIPTION)
def monster_(scene: Scene, args: Args) -> None:
    monster, reading = _describe(scene, args, filing=True)
    if not monster.stats and not monster.dispari:
        raise Refusal("A monster needs a stat line, hit dice, hit points or a Dispari sheet.")
    _remember(scene, monster.but(filed=True))
    scene.tell("bestiary.added", secret=True, name=monster.name)
    _tell_doubts(scene, reading)


@verb("forget|dimentica", N_("Take a monster out of the bestiary"), arg("name|nome", _KNOWN, N_("Name")))
def forget(scene: Scene, args: Args) -> None:
    if not (known := in_bestiary(scene, args[WHAT])):
        guess = nearest(args[WHAT], [monster.name for monster in scene.bestiary])
        raise Refusal("The bestiary has no “{text}”{guess:? (did you mean “|”?)}.", text=args[WHAT], guess=guess)
    scene.bestiary = tuple(monster for monster in scene.bestiary if monster is not known)
    scene.tell("bestiary.removed", secret=True, name=known.name)
