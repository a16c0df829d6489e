"""The verbs that add foes and allies, and those that keep the campaign's bestiary."""

from typing import Any, Literal, NamedTuple

from gm_console.commands import kinds, monster_keys, sheet_keys
from gm_console.commands import sheet_keys as keys
from gm_console.commands.monster_keys import HD, NEEDS_HIT_DICE, OF_STATS
from gm_console.commands.verb import Args, Param, arg, key, verb
from gm_console.dice.notation import Formula
from gm_console.events.creature_events import (
    AscendingArmour,
    MonsterFiled,
    MonsterForgotten,
    PartsUnread,
    SpecialsTaken,
)
from gm_console.model.monsters import ONE, Band, Monster, Stats
from gm_console.model.refusal import N_, Refusal
from gm_console.model.sheets import Dispari
from gm_console.model.spelling import nearest
from gm_console.reading import counts, monster_names
from gm_console.reading.stat_lines import recognising
from gm_console.reading.stat_lines.stat_line import StatLineReading, read_stat_line
from gm_console.rules import bestiary, shipped_specials
from gm_console.rules.scene import Scene
from gm_console.rules.shipped_specials import SPECIALS
from gm_console.rules.spawning import spawn

_ANY_MONSTER = kinds.after_a_count(kinds.PROSE).offering(lambda scene: monster_names.names(scene.state, scene.tables))
_OWN_MONSTER = kinds.PROSE.offering(lambda scene: [m.name for m in (*scene.state.bestiary, *scene.state.recent_foes)])
_COUNT = kinds.ArgumentKind(lambda text, _: counts.read(text), kinds.DICE.span)

WHAT = arg("name|nome", _ANY_MONSTER, N_("Name, or stat line"))
COUNT = key("count|numero", _COUNT, N_("How many"))
APPEARING = key("appearing|incontrati", _COUNT, N_("Number appearing"))
AS = key("as|come", kinds.NAME, N_("Name in play"))
FILED_AS = key("as|come", kinds.NAME, N_("Name in the bestiary"))
HP = key("hp|pf", kinds.numbers(1), N_("Hit points"))
PF_LIMIT = key("pf_limit|limite_pf", kinds.number(1), N_("PF limit"))
WARNINGS = key("warnings|avvisi", kinds.YES, N_("Warnings"))

_OF_ALLIES: tuple[Param[Any], ...] = (keys.RANK, keys.SHARE, keys.WAGE)
_SHEET_KEYS = (HD, HP, *OF_STATS[1:], keys.DISPARI, keys.MAGIC, PF_LIMIT, keys.NOTES)
_BRING_PARAMS = (WHAT, COUNT, AS, *_SHEET_KEYS, keys.HIDDEN)


class _Request(NamedTuple):
    """The monster that a command names or pastes, before keys such as `ac=` change it.

    `how_many` is the count written with it. `new` is true if it comes from no bestiary. `reading` is the result of
    parsing its stat line, if one was pasted.
    """

    monster: Monster
    how_many: Formula | None = None
    new: bool = True
    reading: StatLineReading | None = None


def _read_request(scene: Scene, args: Args, *, filing: bool = False) -> _Request:
    """Reads the monster that a command asks for: a stat line, or a name with an optional count, as in `3 goblins`.

    `filing` is true when the monster is being written to the bestiary, and false when it is brought into play.
    """
    text = " ".join(args[WHAT].split())
    if recognising.looks_like_one(text):
        reading = read_stat_line(
            text, scene.tables, args.value(keys.NOTES, ""), shipped=bestiary.uses_shipped(scene.state)
        )
        return _Request(
            bestiary.with_remembered_spells(scene.state, reading.monster), reading.how_many, reading=reading
        )
    known, count = monster_names.find(scene.state, scene.tables, text), None
    if not known and (counted := counts.leading(text)):
        count, text = counted
        known = monster_names.find(scene.state, scene.tables, text)
    if not known and recognising.holds_numbers(text):
        raise Refusal("“{text}” is neither a name nor a stat line such as “Goblin: AC 6, HD 1-1”.", text=text)
    if count and COUNT in args:
        raise COUNT.given_twice()
    if known and (entry := _base_entry(scene, args, known, filing=filing)):
        return _Request(entry, count, new=False)
    return _Request(Monster(known.name if known and count else kinds.NAME.read(text, scene)), count)


def _base_entry(scene: Scene, args: Args, known: Monster, *, filing: bool) -> Monster | None:
    """Returns the bestiary entry that the command's keys modify, or None if they describe a new monster.

    `known` is the entry that the name matched. If it is the campaign's own, it is always used, except when `filing`
    (writing to the bestiary). Otherwise `hd=` or `dispari=` means a new monster, and `hp=` alone modifies the rule
    book's monster of that name, if there is one.
    """
    is_filed = any(monster.id == known.id for monster in scene.state.bestiary)
    if is_filed and not filing:
        return known.replace(hp=()) if HD in args else known
    if args.given(HD, keys.DISPARI):
        return None
    return monster_names.shipped(scene.state, scene.tables, known.name) if HP in args else known


def _with_keys(args: Args, monster: Monster) -> Monster:
    """Returns the monster with the command's keys applied."""
    if monster.stats or args.given(HD, HP):
        makeshift = (monster.makeshift or not monster.stats) and not args.given(HD, keys.DISPARI)
        monster = monster.replace(stats=monster_keys.stats_from(args, monster.stats or Stats()), makeshift=makeshift)
    else:
        sheet_keys.forbid(args, OF_STATS, NEEDS_HIT_DICE, monster.name)
    dispari = sheet_keys.dispari_from(args, monster.dispari)
    if monster.stats:
        sheet_keys.forbid(args, [PF_LIMIT], N_("{who} has hit points, and so no: {keys}."), monster.name)
    elif PF_LIMIT in args:
        dispari = dispari or Dispari()
        dispari = dispari.replace(limits=dispari.limits | {"pf": args[PF_LIMIT]})
    return monster.replace(dispari=dispari, **args.given(HP, APPEARING, keys.NOTES))


def _count(scene: Scene, args: Args, request: _Request, monster: Monster) -> Formula:
    """Returns how many of the monster to bring into play, as dice or a number. `hp=4,6` means two.

    If the command gives no count, a monster remembered from a recent fight comes alone, and any other in its usual
    number.
    """
    count = args.get(COUNT) or request.how_many
    if HP in args and len(hit_points := args[HP]) > 1:
        listed = Formula((), len(hit_points))
        if count not in (None, listed):
            raise Refusal("Give one number of hit points for all, or {count}, one each.", count=str(count))
        return listed
    if count:
        return count
    return ONE if request.monster in scene.state.recent_foes else Band.usual(monster).count


def warn_of_doubts(scene: Scene, reading: StatLineReading | None) -> None:
    """Warns if a stat line had an ascending armour class of no settled scale, or parts that could not be read."""
    if reading and reading.ascending is not None and not reading.ac_from and reading.monster.stats:
        scene.emit(AscendingArmour(reading.monster.name, reading.ascending, reading.monster.stats.ac))
    if reading and reading.unread:
        scene.emit(PartsUnread(reading.monster.name, reading.unread))


def _tell_of_reading(scene: Scene, args: Args, reading: StatLineReading | None, monster: Monster) -> None:
    """Tells of a stat line's doubts, and of what `monster` took from the shipped bestiary and no key has replaced."""
    warn_of_doubts(scene, reading)
    if not reading or not reading.taken:
        return
    replaced = set(args.given(*OF_STATS))
    if monster_keys.UNDEAD in args:
        replaced.add("turned_as")
    if args.given(monster_keys.ATTACKS, monster_keys.DAMAGE):
        replaced |= set(reading.taken) - set(shipped_specials.ATTRIBUTES)
    if kept := tuple(SPECIALS[special] for special in reading.taken if special not in replaced):
        scene.emit(SpecialsTaken(monster.name, kept))


def _bring(scene: Scene, args: Args, role: Literal["foe", "ally"]) -> None:
    request = _read_request(scene, args)
    monster = _with_keys(args, request.monster)
    band = Band(monster, _count(scene, args, request, monster))
    hidden = args.value(keys.HIDDEN, False)
    spawn(scene, band, role, hidden=hidden, alias=args.get(AS), **args.given(*_OF_ALLIES))
    if not monster.stats and not monster.dispari:
        monster_names.warn_of_no_sheet(scene, monster)
    elif request.new:
        bestiary.remember_recent(scene, monster)
    elif not monster.id:
        bestiary.forget_recent(scene, monster)
    _tell_of_reading(scene, args, request.reading, monster)


@verb("foe|nemico", N_("Add foes: from the bestiary, by keys, or from a stat line in quotes"), *_BRING_PARAMS)
def foe(scene: Scene, args: Args) -> None:
    _bring(scene, args, "foe")


@verb("ally|alleato|alleata", N_("Add allies to the party, as foes are added"), *_BRING_PARAMS, *_OF_ALLIES)
def ally(scene: Scene, args: Args) -> None:
    _bring(scene, args, "ally")


@verb(
    "monster|mostro",
    N_("Put a monster in the bestiary, without bringing it into play"),
    *(WHAT, FILED_AS, APPEARING, *_SHEET_KEYS, WARNINGS),
)
def monster_(scene: Scene, args: Args) -> None:
    request = _read_request(scene, args, filing=True)
    appearing = request.monster.appearing
    if not appearing:
        appearing = None if request.how_many == ONE else request.how_many
    monster = _with_keys(
        args, request.monster.replace(name=args.value(FILED_AS, request.monster.name), appearing=appearing)
    )
    bestiary.add(scene, monster.replace(makeshift=False))
    scene.emit(MonsterFiled(monster.name))
    if args.value(WARNINGS, True):
        _tell_of_reading(scene, args, request.reading, monster)


@verb(
    "forget|dimentica", N_("Take a monster out of the campaign's bestiary"), arg("name|nome", _OWN_MONSTER, N_("Name"))
)
def forget(scene: Scene, args: Args) -> None:
    own = (*scene.state.recent_foes, *scene.state.bestiary)
    if not (known := monster_names.named_among(own, args[WHAT])):
        guess = nearest(args[WHAT], [monster.name for monster in own])
        raise Refusal(
            "The campaign's bestiary has no “{text}”{guess:? (did you mean “|”?)}.", text=args[WHAT], guess=guess
        )
    bestiary.forget(scene, known)
    scene.emit(MonsterForgotten(known.name))
