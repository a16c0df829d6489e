"""Short texts for creatures and agenda items, as lists show them, and the overview that `show` prints."""

from collections import Counter
from collections.abc import Callable

from gm_console.model.creature import Creature
from gm_console.model.money import gold_text
from gm_console.model.state import State, World
from gm_console.model.time import time_of
from gm_console.model.timer import Timer
from gm_console.model.vocabulary import CONDITIONS, TRACKS, Track
from gm_console.rules.agenda import AgendaItem, agenda
from gm_console.rules.classic.armour_and_load import armour_class, encumbered
from gm_console.rules.dispari.tests import magical_professions
from gm_console.rules.rooms import current_room
from gm_console.rules.status import states, status, timer_preventing_action, tracks_at_limit
from gm_console.rules.tables import Tables, tables_for
from gm_console.rules.timer_kinds import timer_name
from gm_console.text import labels, track_text
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.text.quantities import day, time_left
from gm_console.text.text_table import Table


def now(world: World, *, seconds: bool = True) -> str:
    clock = time_of(world.moment)
    return f"{day(world.moment)} · {clock if seconds else clock.rpartition(':')[0]}"


def haul(world: World) -> str:
    return fill("Haul: {worth}", worth=gold_text(world.treasury.haul)) if world.treasury.haul else ""


def class_text(tables: Tables, creature: Creature) -> str:
    """Returns the creature's class and level, or else its hit dice, or else its main profession."""
    if sheet := creature.classic:
        return f"{to_text(tables.classes[sheet.class_key].gendered(creature.feminine)).capitalize()} {sheet.level}"
    if creature.stats:
        return fill("HD {hd}", hd=creature.stats.hd)
    professions = magical_professions(creature) or (creature.dispari.professions if creature.dispari else ())
    return f"{professions[0].name} {professions[0].rating}" if professions else ""


def hit_points(creature: Creature) -> str:
    return "" if creature.hp is None else f"{creature.hp}/{creature.max_hp}"


def armour(tables: Tables, creature: Creature) -> str:
    return "" if creature.hp is None else fill("AC {ac}", ac=armour_class(tables, creature))


def track(creature: Creature, which: Track) -> str:
    """Returns the harm on a track, with its meaning and its limit: `wounds 2 PF (limit 9)`."""
    return track_text.harm_text(which, creature.track(which)) + track_text.limit_note(creature.track_limit(which))


def conditions(tables: Tables, creature: Creature) -> list[str]:
    """Returns the words for the creature's conditions, most urgent first."""
    if not creature.alive:
        return [_(labels.STATUSES["dead"])]
    given = states(creature)
    found = [
        _("hidden") if creature.hidden else "",
        _(labels.STATUSES["unconscious"]) if status(creature) == "unconscious" and "asleep" not in given else "",
        *(to_text(creature.state_name(state)) for state in CONDITIONS if state in given and state != "unconscious"),
        _("standing") if creature.down == "risen" and status(creature) == "up" else "",
        _("absent") if creature.absent else "",
        _(labels.CARES[creature.care]) if creature.care != "none" else "",
        fill("{feminine:=encumbered|encumbered}", feminine=creature.feminine)
        if (creature.pack.items or creature.pack.gold or creature.encumbered) and encumbered(tables, creature)
        else "",
    ]
    return [condition for condition in found if condition]


def posture(creature: Creature) -> str:
    """Returns the word for what keeps a living creature from acting, such as "unconscious", or else "standing"."""
    if status(creature) == "unconscious":
        asleep = "asleep" in states(creature)
        return to_text(creature.state_name("asleep")) if asleep else _(labels.STATUSES["unconscious"])
    timer = timer_preventing_action(creature)
    return to_text(creature.state_name(timer.state)) if timer and timer.state else _("standing")


def _timer_label(timer: Timer, owner: Creature | None) -> str:
    name = timer_name(timer, owner)
    return fill("ritual: {name}", name=name) if timer.kind == "ritual" else to_text(name)


def recovering(entry: AgendaItem) -> str:
    """Returns what a "recovery" item of the agenda heals: a track, such as "PF", or "hp"."""
    return to_text(TRACKS[entry.track]) if entry.track else _("hp")


def agenda_label(tables: Tables, entry: AgendaItem) -> str:
    """Returns a short label for an item of the agenda, such as a timer's name or "stay or rise?"."""
    creature = entry.creature
    match entry.kind:
        case "death" | "timer":
            counts = Counter(_timer_label(timer, creature) for timer in entry.timers)
            return ", ".join(name + (f" ×{count}" if count > 1 else "") for name, count in counts.items())
        case "down":
            return _("stay or rise?")
        case "limit" if creature:
            return fill("at the {tracks:track} limit", tracks=tracks_at_limit(creature))
        case "loss" if creature:
            return fill("choose: {among:ability}", among=creature.losses[0].among)
        case "ritual" if creature and creature.ready_ritual:
            return fill("ritual ready: {name}", name=creature.ready_ritual.effect)
        case "level":
            return _("may gain a level")
        case "care" if creature:
            return _(labels.CARES[creature.care])
        case "recovery" if entry.track and entry.rounds is None:
            lacking = tables.tracks[entry.track].heals_with
            return fill("{track:track} needs {name:characteristic} to heal", track=entry.track, name=lacking)
        case "recovery":
            return fill("recovers {what}", what=recovering(entry))
        case "revival":
            return _("Neutralize Poison can revive")
        case "first_fallen":
            return _("morale: one has fallen")
        case "half_fallen":
            return _("morale: half have fallen")
        case "wandering":
            return _("wandering monsters")
    return _("a turn of rest")


def marked_agenda_label(tables: Tables, entry: AgendaItem) -> str:
    """Returns an agenda item's `agenda_label`, with "(secret)" after it for a creature's secret timer.

    An alarm is always secret, so it gets no mark.
    """
    secret = entry.creature and any(timer.secret for timer in entry.timers)
    return f"{agenda_label(tables, entry)} {_('(secret)')}" if secret else agenda_label(tables, entry)


def deadline(entry: AgendaItem, in_words: Callable[[int], str] = time_left) -> str:
    """Returns when an item of the agenda is due, in a few words. `in_words` words the rounds that are left."""
    if entry.rounds is None:
        unsplinted = entry.timers and entry.timers[0].kind == "broken"
        return _("no splint") if unsplinted else ""
    if entry.kind == "death":
        return fill("dies: {left}", left=in_words(entry.rounds))
    if entry.paused and entry.timers:
        return fill("{left}, paused", left=in_words(entry.rounds))
    if entry.paused:
        return fill("rest {left}", left=in_words(entry.rounds))
    return in_words(entry.rounds) if entry.rounds else _("now")


def _harm(creature: Creature) -> list[str]:
    """Returns the words for each track that has harm or a limit. If none has, one with no hit points is "unhurt"."""
    tracks = [which for which in TRACKS if creature.track(which) or creature.track_limit(which)]
    if not tracks and creature.hp is None and creature.alive:
        return [_("unhurt")]
    return [track(creature, which) for which in tracks]


def overview(state: State) -> str:
    """Returns the party, the foes and the timers, as `show` prints them."""
    tables = tables_for(state.world.overrides)

    def row(c: Creature) -> tuple[str, ...]:
        marks = [*_harm(c), *conditions(tables, c)]
        return c.name, class_text(tables, c), hit_points(c), armour(tables, c), ", ".join(marks)

    sections = [
        Table(_("Party"), (), [row(c) for c in state.creatures if c.in_party]),
        Table(_("Foes"), (), [row(c) for c in sorted(state.creatures, key=lambda c: c.hidden) if c.is_foe]),
        Table(
            _("Timers"),
            (),
            [
                (e.creature.name if e.creature else "", agenda_label(tables, e), deadline(e))
                for e in agenda(state, tables)
            ],
        ),
    ]
    room = current_room(state)
    heading = " · ".join(
        filter(None, [state.world.name, now(state.world), room.title if room else "", haul(state.world)])
    )
    return "\n\n".join([heading, *(str(part) for part in sections if part.rows)])
