"""A creature's whole sheet as labelled lines, for the screen and for export."""

from collections import Counter
from collections.abc import Iterator

from gm_console.model.creature import Creature
from gm_console.model.gear import Pack
from gm_console.model.monsters import Monster, Stats
from gm_console.model.sheets import Classic, Dispari
from gm_console.model.state import World
from gm_console.model.words import ABILITIES, CHARACTERISTICS, SAVES, SKILLS, Ability
from gm_console.rules.classic import armour, checks, foes, levels, load
from gm_console.rules.classic.care import bandages_left
from gm_console.rules.classic.scores import modifier
from gm_console.rules.dispari.casting import action_dice
from gm_console.rules.dispari.dice import can_cast, magical_professions
from gm_console.rules.tables import Tables
from gm_console.text import names, roster
from gm_console.text.language import _
from gm_console.text.phrases import death, fill, plain, things
from gm_console.text.quantities import day, decimal, when

Line = tuple[str, str]

# Lines are wrapped only here, so a name stays with its number.
GAP = " · "


def subtitle(tables: Tables, creature: Creature) -> str:
    own_race = creature.classic and tables.classes[creature.classic.class_key].race
    race = plain(tables.races[creature.race].term) if creature.race and not own_race else ""
    parts = [roster.class_text(tables, creature), race, creature.player, *roster.conditions(tables, creature)]
    return GAP.join(filter(None, parts))


def sheet(tables: Tables, world: World, creature: Creature) -> list[Line]:
    """Only the lines that apply: a Dispari character has no armour class, and a fighter no PP."""
    return [(label, text) for label, text in _lines(tables, world, creature) if text]


def _lines(tables: Tables, world: World, creature: Creature) -> Iterator[Line]:
    if dead := creature.death:
        yield _("Died"), f"{when(dead.at)}{GAP}{death(dead)}"
    if creature.hp is not None:
        yield _("Body"), GAP.join(body(tables, world, creature))
    if creature.classic:
        yield _("Scores"), GAP.join(_scores(tables, creature, creature.classic))
    if creature.stats:
        yield _("Fights"), GAP.join(stat_block(tables, creature.stats)[2:])
    if creature.dispari:
        yield _("Dispari"), GAP.join(_dispari(creature.dispari))
    if can_cast(creature):
        yield (
            _("Magic"),
            GAP.join(
                fill("{name}: {da} DA", name=p.name, da=action_dice(creature, p.name))
                for p in magical_professions(creature)
            ),
        )
    shown = {*roster.tracks(creature), *(creature.dispari.limits if creature.dispari else ())}
    yield _("Tracks"), GAP.join(roster.track(creature, which) for which in sorted(shown))
    yield _("Wounds"), GAP.join(_wounds(tables, creature))
    if creature.hp is not None:
        yield (
            _("Saves"),
            GAP.join(f"{plain(SAVES[s])} {checks.saving_throw(tables, creature, s).target}" for s in SAVES),
        )
    if creature.classic:
        yield _("Armour"), GAP.join(_armour(tables, creature))
        yield _("Load"), GAP.join(_load(tables, creature))
    yield _("Gear"), pack_text(tables, creature.pack)
    if creature.classic:
        yield _("Experience"), _experience(tables, creature.classic)
        yield _("Skills"), GAP.join(_skills(tables, creature))
    yield _("Notes"), creature.notes


def body(tables: Tables, world: World, creature: Creature) -> Iterator[str]:
    yield fill("{hp} hp", hp=roster.hit_points(creature))
    yield roster.armour(tables, creature)
    if creature.classic:
        turn, round_ = map(decimal, load.speed(tables, world.options, creature))
        yield fill("{turn} m a turn, {round} a round", turn=turn, round=round_)
        yield fill("{count:#bandage|bandages} left", count=bandages_left(tables, creature))


def _scores(tables: Tables, creature: Creature, classic: Classic) -> Iterator[str]:
    lost: Counter[Ability] = Counter()
    for wound in creature.wounds:
        lost.update(wound.losses)
    for ability in ABILITIES:
        bonus = modifier(tables, creature, ability)
        notes = [
            f"{bonus:+}" if bonus else "",
            fill("{points} lost", points=lost[ability]) if lost[ability] else "",
        ]
        note = ", ".join(filter(None, notes))
        yield f"{plain(ABILITIES[ability])} {classic.scores[ability]}{f' ({note})' if note else ''}"


def _dispari(dispari: Dispari) -> Iterator[str]:
    known = dispari.characteristics
    yield from (f"{plain(CHARACTERISTICS[name])} {known[name]}" for name in CHARACTERISTICS if name in known)
    yield from (f"{profession.name} {profession.rating}" for profession in dispari.professions)


def stat_block(tables: Tables, stats: Stats) -> list[str]:
    """Hit dice and armour class, then the rest."""
    worth = foes.worth(tables, stats)
    return [
        fill("HD {hd}", hd=stats.hd),
        fill("AC {ac}", ac=stats.ac),
        fill("damage {attacks}", attacks=stats.damage or "–"),
        *([fill("saves as {save}", save=stats.save)] if stats.save else []),
        *([fill("morale {morale}", morale=stats.morale)] if stats.morale is not None else []),
        fill("{xp} XP", xp="?" if worth is None else worth),
    ]


def monster_text(tables: Tables, monster: Monster) -> str:
    parts = stat_block(tables, monster.stats) if monster.stats else []
    if monster.stats:
        parts.insert(2, fill("{hp} hp", hp=monster.hp) if monster.hp else _("hp rolled"))
    return GAP.join([*parts, *(_dispari(monster.dispari) if monster.dispari else ())])


def _wounds(tables: Tables, creature: Creature) -> Iterator[str]:
    for wound in creature.wounds:
        losses = [f"{plain(ABILITIES[ability])} -{points}" for ability, points in wound.losses.items()]
        details = ", ".join(filter(None, [wound.where, day(wound.at).lower(), *losses]))
        yield f"{plain(tables.wounds[wound.row].term)} ({details})"


def _armour(tables: Tables, creature: Creature) -> Iterator[str]:
    now, standing = armour.parts(tables, creature), armour.parts(tables, creature, standing=True)
    yield f"{plain(tables.armour[creature.armour].term)} {now['armour']}"
    labels: dict[armour.Part, str] = {
        "damage": _("damaged"),
        "shield": _("shield"),
        "dex": _("DEX"),
        "bonus": _("bonus"),
    }
    for part, label in labels.items():
        if standing[part]:
            yield f"{label} {now[part]:+}" if now[part] else fill("{part} (not now)", part=label)
    if creature.helmet:
        yield _("helmet")


def _load(tables: Tables, creature: Creature) -> Iterator[str]:
    if creature.encumbered is not None:
        yield fill("{yes:=encumbered|not encumbered}, by the master's word", yes=creature.encumbered)
    for burden in load.burdens(tables, creature):
        over = fill(" (! {excess} over)", excess=burden.excess) if burden.excess else ""
        yield f"{_(names.LIMITS[burden.limit])} {burden.used}/{burden.allowed}{over}"


def pack_text(tables: Tables, pack: Pack) -> str:
    items = [
        things([(load.item_name(tables, item), item.count)]) + (f" ({_('packed')})" if item.packed else "")
        for item in pack.items
    ]
    return GAP.join([*items, *([fill("{gold} gp", gold=pack.gold)] if pack.gold else [])])


def _experience(tables: Tables, classic: Classic) -> str:
    parts = [fill("{xp} XP", xp=classic.xp)]
    if (needed := levels.next_xp(tables, classic)) is None:
        parts.append(_("top level"))
    elif needed > classic.xp:
        parts.append(fill("{missing} to level {level}", missing=needed - classic.xp, level=classic.level + 1))
    else:
        parts.append(_("may gain a level"))
    return GAP.join([*parts, *([f"{classic.xp_bonus:+}%"] if classic.xp_bonus else [])])


def _skills(tables: Tables, creature: Creature) -> Iterator[str]:
    for skill in SKILLS:
        yield f"{plain(SKILLS[skill])} {checks.thief_skill(tables, creature, skill).target}%"
    yield fill("listen {faces}/6", faces=checks.listen(tables, creature).target)
