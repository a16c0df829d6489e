"""The players' one-page recap of an evening: its fights, wounds, spells, treasure, experience and notes."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice, pairwise

from gm_console.events.adventure_events import EveningBegins
from gm_console.events.campaign_events import Gap, Noted
from gm_console.events.class_spell_events import SpellSpent
from gm_console.events.clock_events import ClockSet, Waited
from gm_console.events.creature_events import (
    Appears,
    AppearsPlain,
    FightEnds,
    LevelGained,
    Replaces,
    Revealed,
    XpGained,
)
from gm_console.events.declaration import Event
from gm_console.events.dispari_spell_events import (
    Overcome,
    Resisted,
    SpellCast,
    SpellCount,
    SpellMadness,
    SpellTest,
    Tied,
)
from gm_console.events.harm_events import Dies, LevelLost, LossTaken, Revives, TrackAtLimit, Wounded
from gm_console.events.money_events import Divided, Looted
from gm_console.exchange.exporting import chronicle
from gm_console.exchange.exporting.document import ExportLine, ExportPage, Section
from gm_console.model.naming import without_number
from gm_console.model.time import DAY, TURN, day_of, time_of
from gm_console.public.view import Member, PublicEntry, PublicView
from gm_console.text import quantities
from gm_console.text.language import _
from gm_console.text.phrases import fill, name, things
from gm_console.text.track_text import harm_text

_OPPOSED: dict[type[Event], str] = {Overcome: "success", Tied: "tie", Resisted: "failure"}


def page(view: PublicView, evening: int | None = None) -> ExportPage:
    """Returns the recap of an evening, by default the last.

    Only the last evening's recap says who is still hurt, since the view holds only the party's present state.
    """
    entries = chronicle.of_evening(view, evening)
    following = None if evening is None else _next_evening_start(view, evening)
    is_last, end = following is None, following.at if following else view.moment
    foes = {foe.name for foe in view.foes} | {who for entry in entries if _is_arrival(entry) for who in entry.who}
    foes -= {member.name for member in view.party}
    own = _about_the_party(view, entries, foes)
    fallen = {member.name for member in view.party if not member.alive}
    parts = {
        _("Missing entries"): _lines_of_kinds(entries, Gap),
        _("Battles"): list(_fights(entries, {entry.who for entry in own})),
        _("Wounds and deaths"): _lines_of_kinds(own, Wounded, LossTaken, LevelLost, Dies, Revives, Replaces),
        _("Spells"): _spells(entries, foes),
        _("Treasure"): _treasure(own),
        _("Experience"): _experience(entry for entry in own if fallen.isdisjoint(entry.who)),
        _("Notes"): [_line(e._replace(text=e.facts.text)) for e in own if isinstance(e.facts, Noted)],
        _("Still hurt"): [line for member in view.party if is_last and (line := _hurt(member))],
    }
    marker = entries[0] if entries and entries[0].kind is EveningBegins else None
    sections = [
        Section(_("Time"), "", _time(entries, end)),
        *(Section(title, "", lines) for title, lines in parts.items()),
    ]
    return ExportPage(
        "recap", view.name, marker.text if marker else _("The story so far"), [s for s in sections if s.lines]
    )


def _about_the_party(view: PublicView, entries: Sequence[PublicEntry], foes: set[str]) -> list[PublicEntry]:
    """Returns the entries that are about a party member or about nobody. `foes` holds the names of the foes.

    A redacted entry, such as "Ugo dies", is kept only if its subject is a member. Anyone who is not a foe and is the
    subject of an unredacted entry counts as a member, which covers those who have since left.
    """
    not_of_foes = [entry for entry in entries if foes.isdisjoint(entry.who[:1])]
    members = {member.name for member in view.party}
    members.update(entry.who[0] for entry in not_of_foes if entry.who and entry.facts is not None)
    return [entry for entry in not_of_foes if entry.facts is not None or not members.isdisjoint(entry.who[:1])]


def _next_evening_start(view: PublicView, evening: int) -> PublicEntry | None:
    """Returns the entry that begins the following evening, or None if this evening is the last."""
    following = None
    for entry in reversed(view.journal):
        if isinstance(entry.facts, EveningBegins):
            if entry.facts.number <= evening:
                break
            following = entry
    return following


def _when(entry: PublicEntry) -> str:
    return f"{quantities.day(entry.at)}, {time_of(entry.at)[:-3]}"


def _time(entries: Sequence[PublicEntry], end: int) -> list[ExportLine]:
    """Returns a line with the days that the entries cover and the game time that passed.

    A jump made by setting the clock does not count as time passed, but a wait just before it does.
    """
    if not entries:
        return []
    passed = end - entries[-1].at
    for entry, following in pairwise(entries):
        waited = entry.facts.rounds if isinstance(entry.facts, Waited) else 0
        passed += waited if following.kind is ClockSet else following.at - entry.at
    first, last = day_of(end - passed), day_of(end)
    label = quantities.day(end) if first >= last else fill("Days {first} to {last}", first=first, last=last)
    return [ExportLine(label, quantities.spoken(passed), is_named=True)] if passed > 0 else []


def _is_arrival(entry: PublicEntry) -> bool:
    return issubclass(entry.kind, Appears | AppearsPlain | Revealed)


def _kinds(names: Iterable[str]) -> Counter[str]:
    """Counts the names by kind: `Goblin 1` and `Goblin 2` are two of `Goblin`."""
    return Counter(map(without_number, names))


def _fights(entries: Sequence[PublicEntry], party: set[tuple[str, ...]]) -> Iterator[ExportLine]:
    """Yields a line for each fight.

    A fight starts when a foe appears or dies. It ends at `endfight`, or after a turn in which no foe does either.
    """
    fights: list[list[PublicEntry]] = []
    is_over = True
    for entry in entries:
        if _is_arrival(entry) or (entry.kind is Dies and entry.who not in party):
            if is_over or entry.at - fights[-1][-1].at >= TURN:
                fights.append([])
            fights[-1].append(entry)
            is_over = False
        elif entry.kind is FightEnds:
            is_over = True
    for fight in fights:
        names = list(dict.fromkeys(who for entry in fight for who in entry.who))
        met = things(list(_kinds(names).items()))
        # The slain are counted even when there is one, since a bare name after "Goblin ×12" would read as all twelve.
        dead = _kinds(entry.who[0] for entry in fight if entry.kind is Dies)
        slain = [f"{kind} ×{count}" for kind, count in dead.items()]
        if sum(entry.kind is Dies for entry in fight) == len({entry.who for entry in fight}):
            yield ExportLine(_when(fight[0]), fill("{met}: none was left alive", met=met))
        else:
            yield ExportLine(_when(fight[0]), fill("{met}{slain:?. Slain: |}", met=met, slain=slain))


def _lines_of_kinds(entries: Iterable[PublicEntry], *kinds: type) -> list[ExportLine]:
    return [_line(entry) for entry in entries if issubclass(entry.kind, kinds)]


def _line(entry: PublicEntry) -> ExportLine:
    return chronicle.line(entry)._replace(label=_when(entry), aside="")


def _spells(entries: Sequence[PublicEntry], foes: Collection[str]) -> list[ExportLine]:
    cast: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for place, entry in enumerate(entries):
        if entry.facts is None or (entry.who[:1] and entry.who[0] in foes):
            continue
        if isinstance(entry.facts, SpellCast):
            outcome = _outcome(islice(entries, place + 1, None))
            cast[entry.who[0]][fill("{name}{details:? (|)}", name=entry.facts.effect, details=outcome)] += 1
        elif isinstance(entry.facts, SpellSpent):
            cast[entry.who[0]][name(entry.facts.name)] += 1
    return [ExportLine(caster, things(list(spells.items())), is_named=True) for caster, spells in cast.items()]


def _outcome(following: Iterable[PublicEntry]) -> str:
    """Returns how a free-form spell went, from the entries after it.

    It is empty on success, or if players do not know.
    """
    outcomes = set()
    for entry in following:
        if entry.kind not in (SpellMadness, TrackAtLimit, SpellCount, SpellTest, *_OPPOSED):
            break
        outcomes.add(entry.facts.outcome if isinstance(entry.facts, SpellTest) else _OPPOSED.get(entry.kind))
    outcomes.discard(None)
    if outcomes <= {"success"}:
        return ""
    if "success" in outcomes:
        return _("it worked on some")
    return _("a tie") if "tie" in outcomes else _("it failed")


def _treasure(entries: Iterable[PublicEntry]) -> list[ExportLine]:
    return [
        ExportLine(_when(entry), things(entry.facts.things) if isinstance(entry.facts, Looted) else entry.text)
        for entry in entries
        if isinstance(entry.facts, Looted | Divided)
    ]


def _experience(entries: Iterable[PublicEntry]) -> list[ExportLine]:
    gained, levels = Counter[str](), dict[str, int]()
    for entry in entries:
        if isinstance(entry.facts, XpGained):
            gained[entry.who[0]] += entry.facts.amount
        elif isinstance(entry.facts, LevelGained):
            levels[entry.who[0]] = entry.facts.level
    return [
        ExportLine(
            who, fill("{xp:signed} XP{level:?, and now level |}", xp=gained[who], level=levels.get(who)), is_named=True
        )
        for who in dict.fromkeys([*gained, *levels])
    ]


def _hurt(member: Member) -> ExportLine | None:
    """Returns a line with a living member's lost hit points, tracks and lasting effects, or None if there are none."""
    points = [fill("{hp}/{max} hp", hp=member.hp, max=member.max_hp)] if member.hp != member.max_hp else []
    tracks = [harm_text(track, suffered) for track, suffered in member.tracks.items() if suffered]
    # Only timers that kill, last a day or more, or have no known end are listed: not a torch or a blessing.
    lasting = [countdown for countdown in member.countdowns if countdown.deadly or (countdown.rounds or DAY) >= DAY]
    running = [
        countdown.label + (f" ({quantities.time_left(countdown.rounds)})" if countdown.rounds else "")
        for countdown in lasting
    ]
    troubles = [*points, *tracks, *running]
    if not member.alive or not troubles:
        return None
    return ExportLine(
        member.name, ", ".join(troubles), tone="grave" if member.dies_in is not None else "", is_named=True
    )
