"""The one way from a campaign to what players may see of it."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice

from gm_console.events.check_events import Attacked, Rolled
from gm_console.events.declaration import Event
from gm_console.events.money_events import Looted
from gm_console.events.registry import event_of
from gm_console.model.campaign import Campaign
from gm_console.model.creature import Creature
from gm_console.model.journal import Journal
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.naming import split_number
from gm_console.model.sheet_fields import SHEET_FIELDS
from gm_console.model.state import World
from gm_console.model.time import TURN
from gm_console.public import redaction
from gm_console.public.view import Appearance, Countdown, Foe, Member, PublicEntry, PublicView
from gm_console.reading import spell_names
from gm_console.rules.agenda import haul_awaits, items_of
from gm_console.rules.classic import armour_and_load
from gm_console.rules.classic.ranks import rank_of
from gm_console.rules.fights import round_of_the_fight
from gm_console.rules.status import status
from gm_console.rules.tables import Tables, tables_for
from gm_console.text import journal_text, roster_text, sheet_text
from gm_console.text.language import _, language


def view(campaign: Campaign, *, secrets: bool = False, reach: int | None = None) -> PublicView:
    """Returns the campaign as players see it.

    With `secrets`, the view is for the master's own export, and has notes, secret timers and secret entries too.
    `reach` limits reading the journal backwards to that many of the latest entries, counting the secret ones.
    """
    state = campaign.state
    world, tables = state.world if secrets else redaction.world(state.world), tables_for(state.world.overrides)
    party = [creature if secrets else redaction.member(creature) for creature in state.creatures if creature.in_party]
    met = (_foe(tables, world, creature) for creature in state.creatures if creature.is_foe and not creature.hidden)
    return PublicView(
        world.name,
        world.moment,
        round_of_the_fight(state),
        state.world.progress.evening,
        tuple(_member(tables, world, creature) for creature in party),
        # Foes are sorted by name, so that players cannot tell in which order the master added them.
        tuple(sorted(met, key=_by_name)),
        sheet_text.pack_text(tables, world.stash),
        roster_text.haul(world) if haul_awaits(state) else "",
        _PublicJournal(campaign.journal, {creature.id for creature in party}, secrets, reach),
    )


def entries(
    events: Iterable[JournalEntry], *, secrets: bool = False, party: Collection[int] = ()
) -> Iterator[PublicEntry]:
    """Yields the journal entries that players may read, worded for them. With `secrets`, yields them all in full.

    `party` holds the ids of the party's creatures. When one of those attacks a foe, players see the roll, but not the
    number that it needed.
    """
    for entry in events:
        if entry.to == "master" and not secrets:
            continue
        event = event_of(entry)
        if secrets:
            names = tuple(name for _id, name in entry.who)
            text, secret = journal_text.sentence(entry), journal_text.is_marked_secret(entry)
            dice, figure = journal_text.dice_text(entry), _figure(entry, event)
            yield PublicEntry(entry.at, type(event), names, event, text, dice, figure, event.tone, secret)
        elif public := _as_players_read(entry, party):
            yield public


def _as_players_read(entry: JournalEntry, party: Collection[int]) -> PublicEntry | None:
    event = event_of(entry.replace(facts=entry.facts | entry.known_facts) if entry.known_facts else entry)
    declared, names = event.declared, entry.met_as or tuple(name for _id, name in entry.who)
    if entry.to == "gist" or not declared.public:
        if not declared.redacted:
            return None
        own = isinstance(event, Attacked) and any(key in party for key, _name in entry.who[:1])
        text = journal_text.worded(declared.redacted, event, names)
        figure = _figure(entry, event) if own else None
        return PublicEntry(entry.at, type(event), names, None, text, "", figure, declared.tone, False)
    if entry.to == "words" or isinstance(event, Looted):
        entry = entry.replace(rolls=())
    # An event with a separate public sentence has facts that players must not see.
    facts = event if declared.public == declared.sentence else None
    text, dice = journal_text.worded(declared.public, event, names), journal_text.dice_text(entry)
    return PublicEntry(entry.at, type(event), names, facts, text, dice, _figure(entry, event), event.tone, False)


def _figure(entry: JournalEntry, event: Event) -> int | None:
    if isinstance(event, Rolled):
        return event.total
    return entry.rolls[0].total if entry.rolls else None


class _PublicJournal:
    def __init__(self, journal: Journal, party: Collection[int], secrets: bool, reach: int | None) -> None:
        self._journal = journal
        self._party = party
        self._secrets = secrets
        self._reach = reach

    def __iter__(self) -> Iterator[PublicEntry]:
        return entries(self._journal, secrets=self._secrets, party=self._party)

    def __reversed__(self) -> Iterator[PublicEntry]:
        return entries(islice(reversed(self._journal), self._reach), secrets=self._secrets, party=self._party)


def _member(tables: Tables, world: World, creature: Creature) -> Member:
    countdowns = tuple(
        Countdown(roster_text.agenda_label(tables, entry), entry.rounds, entry.kind == "death")
        for entry in items_of(tables, world, creature)
        if entry.timers
    )
    just_died = creature.death is not None and not creature.is_character and world.moment - creature.death.at < TURN
    return Member(
        name=creature.name,
        role=creature.role,
        player=creature.player,
        seat=creature.seat,
        rank=rank_of(creature),
        alive=creature.alive,
        unconscious=status(creature) == "unconscious",
        at_the_table=(creature.alive or creature.awaits_heir or just_died) and not creature.absent,
        absent=creature.absent,
        race=creature.race,
        classic=creature.classic,
        stats=creature.stats,
        dispari=creature.dispari,
        hp=creature.hp,
        max_hp=creature.max_hp,
        tracks=creature.tracks,
        ac=armour_and_load.armour_class(tables, creature),
        sheet_ac=None if creature.hp is None else armour_and_load.standing_armour_class(tables, creature),
        armour=creature.armour,
        encumbered=creature.encumbered,
        pack=creature.pack,
        account=creature.account,
        share=creature.share,
        care=creature.care,
        class_text=roster_text.class_text(tables, creature),
        subtitle=sheet_text.subtitle(tables, creature),
        sheet=(*sheet_text.sheet(tables, world, creature), *sheet_text.running(tables, world, creature)),
        numbers={_(label): pairs for label, pairs in sheet_text.numbers(tables, creature).items()},
        conditions=tuple(roster_text.conditions(tables, creature)),
        countdowns=countdowns,
        prepared=spell_names.written(tables, creature, language()),
        fields={name: getattr(creature, name) for name in SHEET_FIELDS},
        disguised=creature.disguised,
    )


def _foe(tables: Tables, world: World, creature: Creature) -> Foe:
    seen = redaction.foe(creature)
    return Foe(seen.name, _look(world, creature), tuple(roster_text.conditions(tables, seen)) if seen.alive else ())


def _by_name(foe: Foe) -> tuple[str, int]:
    stem, number = split_number(foe.name)
    return stem, number or 0


def _look(world: World, creature: Creature) -> Appearance:
    if not creature.alive:
        return "dead"
    if world.options.foes_health == "hidden":
        return "alive"
    if creature.hp is not None:
        left = creature.hp / (creature.max_hp or 1)
    elif limit := creature.track_limit("pf"):
        left = 1 - creature.track("pf") / limit
    else:
        return "hurt" if creature.track("pf") else "unhurt"
    if left >= 1:
        return "unhurt"
    if left > 0.5:
        return "hurt"
    return "badly hurt" if left > 0.25 else "barely standing"
