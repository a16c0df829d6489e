"""A creature's whole sheet as labelled lines, for the screen and for export."""

from collections import Counter
from collections.abc import Iterable, Iterator

from gm_console.model.creature import Creature, Wound
from gm_console.model.gear import Item, Pack
from gm_console.model.money import Account, gold_text
from gm_console.model.monsters import Monster, Stats
from gm_console.model.refusal import N_
from gm_console.model.sheet_fields import TRAILING_FIELDS
from gm_console.model.sheets import Classic, Dispari
from gm_console.model.state import World
from gm_console.model.vocabulary import ABILITIES, CHARACTERISTICS, SAVES, SKILLS, TRACKS, Ability, Save, Track
from gm_console.rules.agenda import AgendaItem, items_of
from gm_console.rules.classic import armour_and_load, checks, hit_dice, levels, treasure
from gm_console.rules.classic.ability_scores import score_modifier
from gm_console.rules.classic.care import bandages_left
from gm_console.rules.classic.items import item_name
from gm_console.rules.dispari.casting import action_dice
from gm_console.rules.dispari.tests import can_cast, magical_professions
from gm_console.rules.harm import missing_hp
from gm_console.rules.tables import Tables
from gm_console.text import labels, roster_text
from gm_console.text.language import _
from gm_console.text.monster_text import routines_text, saves_as, specials
from gm_console.text.phrases import bonuses, death, fill, things, to_text, too_many
from gm_console.text.quantities import day, decimal, roughly, when
from gm_console.text.spell_text import SlotRow, slot_rows

SheetLine = tuple[str, str]
# A number under its heading, such as ("STR", "16 (+2)").
HeadedNumber = tuple[str, str]

# A line is wrapped only at this separator, so that a name stays with its number.
GAP = " · "

DIED, BODY, TRACKED, TIMERS, TO_HIT = N_("Died"), N_("Body"), N_("Harm"), N_("Timers"), N_("To hit")
ATTACKS, SPECIALS, SPELLS, NOTES = N_("Attacks"), N_("Specials"), N_("Spells"), N_("Notes")
WOUNDS, DISPARI, MAGIC = N_("Wounds"), N_("Dispari"), N_("Magic")
SCORES = N_("Scores")
SAVING_THROWS, LOAD, THIEF_SKILLS = N_("Saves"), N_("Load"), N_("Skills")

_PRINTED_ARMOUR = range(9, -3, -1)


def subtitle(tables: Tables, creature: Creature) -> str:
    own_race = creature.classic and tables.classes[creature.classic.class_key].race
    race = to_text(tables.races[creature.race].gendered(creature.feminine)) if creature.race and not own_race else ""
    role = fill("{feminine:=ally|ally}", feminine=creature.feminine) if creature.is_ally else ""
    words = [
        roster_text.class_text(tables, creature),
        race,
        role,
        creature.player,
        *roster_text.conditions(tables, creature),
    ]
    return GAP.join(filter(None, words))


def sheet(tables: Tables, world: World, creature: Creature) -> list[SheetLine]:
    """Returns the lines that apply: a Dispari character has no armour class, and a fighter no PP."""
    return list((changing_lines(tables, world, creature) | steady_lines(tables, creature)).values())


def changing_lines(tables: Tables, world: World, creature: Creature) -> dict[str, SheetLine]:
    """Returns the lines of a sheet that change in a fight: death, hit points with armour and speed, and tracks.

    Each is keyed by its English label, so that a screen can replace just that line.
    """
    return _keyed(
        [
            (DIED, [when(creature.death.at), death(creature.death)] if creature.death else []),
            (BODY, body(tables, world, creature) if creature.hp is not None else []),
            (TRACKED, [roster_text.track(creature, which) for which in tracks(creature)]),
        ]
    )


def steady_lines(tables: Tables, creature: Creature) -> dict[str, SheetLine]:
    """Returns the lines of a sheet that `changing_lines` does not, each keyed by its English label."""
    return _keyed(_steady(tables, creature))


def _keyed(lines: Iterable[tuple[str, Iterable[str]]]) -> dict[str, SheetLine]:
    joined = ((label, GAP.join(filter(None, texts))) for label, texts in lines)
    return {label: (_(label), text) for label, text in joined if text}


def tracks(creature: Creature) -> list[Track]:
    """Returns all three tracks for a creature with no hit points, and otherwise those that have harm or a limit."""
    return [which for which in TRACKS if creature.hp is None or creature.track(which) or creature.track_limit(which)]


def _steady(tables: Tables, creature: Creature) -> Iterator[tuple[str, Iterable[str]]]:
    """Yields each line's label and parts. The lines that are needed in a fight come first."""
    if stats := creature.stats:
        yield ATTACKS, [routines_text(tables, stats.routines)]
        yield SPECIALS, specials(stats)
        yield NOTES, [creature.notes]
    open_wounds = [wound for wound in creature.wounds if _is_open(creature, wound)]
    yield WOUNDS, _wounds(tables, open_wounds)
    yield SPELLS, map(_spell_level, slot_rows(tables, creature))
    in_numbers = numbers(tables, creature)
    yield SCORES, map(" ".join, in_numbers.get(SCORES, ()))
    if creature.dispari:
        yield DISPARI, _dispari(creature.dispari)
    if can_cast(creature):
        dice = ((known.name, action_dice(creature, known.name)) for known in magical_professions(creature))
        yield MAGIC, (fill("{name}: {da} DA", name=name, da=da) for name, da in dice)
    yield SAVING_THROWS, map(" ".join, in_numbers.get(SAVING_THROWS, ()))
    yield TO_HIT, map(": ".join, in_numbers.get(TO_HIT, ()))
    if creature.classic:
        yield N_("Armour"), _armour(tables, creature)
        yield LOAD, _load(tables, creature)
    yield N_("Gear"), [pack_text(tables, creature.pack)]
    yield N_("Bank"), [to_text(gold_text(creature.account.banked))] if creature.account.banked else []
    yield N_("Wage"), _wage(creature.account)
    yield N_("Share"), [treasure.agreed_share(creature)] if creature.is_ally or creature.share else []
    if creature.classic:
        yield N_("Experience"), [_experience(tables, creature.classic)]
    yield THIEF_SKILLS, map(" ".join, in_numbers.get(THIEF_SKILLS, ()))
    for field in TRAILING_FIELDS:
        if value := getattr(creature, field.name):
            yield field.label, [_("yes") if value is True else str(value)]
    if not creature.stats:
        yield NOTES, [creature.notes]
    yield N_("Healed"), _wounds(tables, [wound for wound in creature.wounds if wound not in open_wounds])


def numbers(tables: Tables, creature: Creature) -> dict[str, list[HeadedNumber]]:
    """Returns the lines of a sheet that are rows of numbers, each keyed by its English label."""
    rows = {}
    if creature.classic:
        rows[SCORES] = list(_scores(tables, creature, creature.classic))
        rows[THIEF_SKILLS] = list(_skills(tables, creature))
    if creature.hp is not None:
        rows[SAVING_THROWS] = [_save(tables, creature, save) for save in SAVES]
        needed = to_hit(tables, creature, _PRINTED_ARMOUR)
        rows[TO_HIT] = [(fill("AC {ac}", ac=ac), str(number)) for ac, number in needed.items()]
    return rows


def running(tables: Tables, world: World, creature: Creature, *, deadly: bool = True) -> list[SheetLine]:
    """Returns a list of one sheet line, with the creature's timers and their bonuses, or [] if it has no timers.

    Timers that end in death are included only with `deadly`.
    """

    def text(entry: AgendaItem) -> str:
        details = [roster_text.deadline(entry, roughly), *(bonuses(timer.bonuses) for timer in entry.timers)]
        return fill(
            "{name}{details:? (|)}", name=roster_text.agenda_label(tables, entry), details=list(filter(None, details))
        )

    entries = items_of(tables, world, creature)
    texts = [text(entry) for entry in entries if entry.kind == "timer" or (deadly and entry.timers)]
    return [(_(TIMERS), GAP.join(texts))] if texts else []


def save_text(tables: Tables, creature: Creature, save: Save) -> str:
    return " ".join(_save(tables, creature, save))


def _save(tables: Tables, creature: Creature, save: Save) -> HeadedNumber:
    return to_text(SAVES[save]), str(checks.saving_throw(tables, creature, save).target)


def to_hit(tables: Tables, creature: Creature, armour_classes: Iterable[int]) -> dict[int, int]:
    """Returns the d20 roll that hits each armour class, before any modifier."""
    unaided = creature.replace(timers=())
    return {ac: checks.attack(tables, unaided, ac, 0).target for ac in armour_classes}


def body(tables: Tables, world: World, creature: Creature) -> Iterator[str]:
    yield fill("{hp} hp", hp=roster_text.hit_points(creature))
    yield roster_text.armour(tables, creature)
    if creature.classic:
        turn, round_ = map(decimal, armour_and_load.speed(tables, world.options, creature))
        yield fill("{turn} m a turn, {round} a round", turn=turn, round=round_)
    if creature.classic and missing_hp(creature):
        left = bandages_left(tables, creature)
        yield fill("{count:#bandaging|bandagings} left today", count=left) if left else _("no bandaging left today")
    if (morale := (creature.stats or creature.classic or Stats()).morale) is not None:
        yield fill("morale {morale}", morale=morale)
    if creature.classic and creature.classic.regenerate:
        yield fill("regenerates {points} a round", points=creature.classic.regenerate)
    if creature.stats and creature.is_foe:
        yield _worth(tables, creature.stats, creature.max_hp)


def _scores(tables: Tables, creature: Creature, classic: Classic) -> Iterator[HeadedNumber]:
    lost: Counter[Ability] = Counter()
    for wound in creature.wounds:
        lost.update(wound.losses)
    for ability in ABILITIES:
        bonus = score_modifier(tables, creature, ability)
        notes = [
            f"{bonus:+}" if bonus else "",
            fill("{points} lost", points=lost[ability]) if lost[ability] else "",
        ]
        note = ", ".join(filter(None, notes))
        yield to_text(ABILITIES[ability]), f"{classic.scores[ability]}{f' ({note})' if note else ''}"


def _spell_level(row: SlotRow) -> str:
    spent = f"({fill('spent: {spells}', spells=row.spent)})" if row.spent else ""
    return " ".join(filter(None, [fill("level {level}", level=row.level), row.marks, row.ready, spent]))


def _dispari(dispari: Dispari) -> Iterator[str]:
    known = dispari.characteristics
    yield from (f"{to_text(CHARACTERISTICS[name])} {known[name]}" for name in CHARACTERISTICS if name in known)
    yield from (f"{profession.name} {profession.rating}" for profession in dispari.professions)


def _worth(tables: Tables, stats: Stats, hit_points: int | None) -> str:
    worth = hit_dice.experience_for(tables, stats, hit_points)
    return fill("{xp} XP", xp="?" if worth is None else worth)


def monster_summary(tables: Tables, monster: Monster) -> str:
    words: list[str] = []
    if stats := monster.stats:
        words = [
            fill("HD {hd}", hd=stats.hd),
            fill("AC {ac}", ac=stats.ac),
            fill("{hp} hp", hp=monster.hp) if monster.hp else _("hp rolled"),
            routines_text(tables, stats.routines),
            *specials(stats),
            *([fill("saves as {save}", save=saves_as(tables, stats))] if stats.save else []),
            *([fill("morale {morale}", morale=stats.morale)] if stats.morale is not None else []),
            _worth(tables, stats, None),
        ]
    return GAP.join([*words, *(_dispari(monster.dispari) if monster.dispari else ())])


def _is_open(creature: Creature, wound: Wound) -> bool:
    """Whether a wound has yet to heal. A dead creature's wounds stay open, though their timers are gone."""
    pending = [*(timer.wound for timer in creature.timers), *(loss.wound for loss in creature.losses)]
    return not creature.alive or wound.id in pending


def _wounds(tables: Tables, wounds: Iterable[Wound]) -> Iterator[str]:
    for wound in wounds:
        losses = [f"{to_text(ABILITIES[ability])} -{points}" for ability, points in wound.losses.items()]
        details = ", ".join(filter(None, [wound.where, day(wound.at).lower(), *losses]))
        yield f"{to_text(tables.wounds[wound.row].term)} ({details})"


def _armour(tables: Tables, creature: Creature) -> Iterator[str]:
    now, standing = (
        armour_and_load.armour_parts(tables, creature),
        armour_and_load.armour_parts(tables, creature, standing=True),
    )
    yield f"{to_text(tables.armour[creature.armour].term)} {now['armour']}"
    labels: dict[armour_and_load.ArmourPart, str] = {
        "damage": _("damaged"),
        "shield": _("shield"),
        "dex": _("DEX"),
        "bonus": _("bonus"),
    }
    for part, label in labels.items():
        if standing[part]:
            yield f"{label} {now[part]:+}" if now[part] else fill("{part} (does not count)", part=label)
    if now["effects"]:
        yield f"{_('effects')} {now['effects']:+}"
    if creature.helmet:
        yield _("helmet")


def _load(tables: Tables, creature: Creature) -> Iterator[str]:
    if creature.encumbered is not None:
        yield fill("{yes:=encumbered|not encumbered}, by the master's word", yes=creature.encumbered)
    yield from map(load_text, armour_and_load.load_limits(tables, creature))


def load_text(burden: armour_and_load.LoadLimit) -> str:
    over = f" (! {too_many(burden.limit, burden.excess)})" if burden.excess else ""
    return f"{_(labels.LIMITS[burden.limit])} {to_text(burden.used)}/{burden.allowed}{over}"


def pack_text(tables: Tables, pack: Pack) -> str:
    items = [item_label(tables, item) for item in pack.items]
    return GAP.join([*items, *([fill("{gold} gp", gold=pack.gold)] if pack.gold else [])])


def _experience(tables: Tables, classic: Classic) -> str:
    words = [fill("{xp} XP", xp=classic.xp)]
    if (needed := levels.next_xp(tables, classic)) is None:
        words.append(_("top level"))
    elif needed > classic.xp:
        words.append(fill("{missing} to level {level}", missing=needed - classic.xp, level=classic.level + 1))
    else:
        words.append(_("may gain a level"))
    return GAP.join([*words, *([f"{classic.xp_bonus:+}%"] if classic.xp_bonus else [])])


def _skills(tables: Tables, creature: Creature) -> Iterator[HeadedNumber]:
    for skill in SKILLS:
        yield to_text(SKILLS[skill]), f"{checks.thief_skill(tables, creature, skill).target}%"
    yield _("listen"), f"{checks.listen(tables, creature).target}/6"


def item_notes(item: Item) -> list[str]:
    charges = [] if item.charges is None else [fill("{count:#charge|charges}", count=item.charges)]
    return [*charges, *([_("packed")] if item.packed else [])]


def item_label(tables: Tables, item: Item) -> str:
    """Returns a thing as a list shows it, such as `wand ×2 (3 charges)`."""
    notes = ", ".join(item_notes(item))
    return things([(item_name(tables, item), item.count)]) + (f" ({notes})" if notes else "")


def _wage(account: Account) -> Iterator[str]:
    if account.wage:
        yield fill("{wage} a day", wage=gold_text(account.wage))
    if account.owed:
        yield fill("owed {owed}", owed=gold_text(account.owed))
