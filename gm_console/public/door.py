"""The one way from a campaign to what players may see of it."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from gm_console.model.campaign import Campaign
from gm_console.model.creature import Creature
from gm_console.model.event import Event
from gm_console.model.journal import Journal
from gm_console.model.state import World
from gm_console.public.view import Countdown, Entry, Foe, Look, Member, View
from gm_console.rules.classic import armour
from gm_console.rules.tables import Tables, tables_for
from gm_console.text import journal, roster, sheet
from gm_console.text.language import _
from gm_console.text.quantities import time_left
from gm_console.views.agenda import entries_of
from gm_console.views.public import public_events, public_state


def view(campaign: Campaign, *, secrets: bool = False) -> View:
    """With `secrets` it is for the master's own export, and holds notes, secret timers and secret entries too."""
    state = campaign.state if secrets else public_state(campaign.state)
    world, tables = state.world, tables_for(state.world.overrides)
    party = tuple(_member(tables, world, c, secrets) for c in state.creatures if c.side == "party")
    met = (_foe(c) for c in campaign.state.creatures if c.side == "foes" and not c.hidden)
    foes = tuple(sorted(met, key=lambda foe: (len(foe.name), foe.name)))
    stash = sheet.pack_text(tables, world.stash)
    return View(world.name, world.moment, None, party, foes, stash, _Chronicle(campaign.journal, secrets))


def entries(events: Iterable[Event], *, secrets: bool = False) -> Iterator[Entry]:
    for event in events if secrets else public_events(events):
        names = tuple(name for _id, name in event.who)
        words = journal.sentence(event), journal.dice_text(event)
        yield Entry(event.at, event.kind, names, event.facts, event.rolls, *words, "", journal.is_marked_secret(event))


class _Chronicle:
    def __init__(self, told: Journal, secrets: bool) -> None:
        self._told = told
        self._secrets = secrets

    def __iter__(self) -> Iterator[Entry]:
        return entries(self._told, secrets=self._secrets)

    def __reversed__(self) -> Iterator[Entry]:
        return entries((self._told[index] for index in reversed(range(len(self._told)))), secrets=self._secrets)


def _member(tables: Tables, world: World, creature: Creature, secrets: bool) -> Member:
    creature = creature if secrets else creature.but(notes="")
    countdowns = tuple(
        Countdown(roster.matter(tables, entry), entry.rounds, entry.matter == "death")
        for entry in entries_of(tables, world, creature)
        if entry.timers
    )
    running = (label + (f" ({time_left(rounds)})" if rounds else "") for label, rounds, _deadly in countdowns)
    timers = [(_("Timers"), sheet.GAP.join(running))] if countdowns else []
    return Member(
        name=creature.name,
        player=creature.player,
        seat=creature.seat,
        alive=creature.alive,
        replaced=not creature.alive and not creature.awaits_heir,
        absent=creature.absent,
        race=creature.race,
        classic=creature.classic,
        dispari=creature.dispari,
        hp=creature.hp,
        max_hp=creature.max_hp,
        tracks=creature.tracks,
        ac=armour.armour_class(tables, creature),
        sheet_ac=None if creature.hp is None else sum(armour.parts(tables, creature, standing=True).values()),
        ac_bonus=creature.ac_bonus,
        armour=creature.armour,
        armour_damage=creature.armour_damage,
        shield=creature.shield,
        helmet=creature.helmet,
        encumbered=creature.encumbered,
        pack=creature.pack,
        care=creature.care,
        class_text=roster.class_text(tables, creature),
        subtitle=sheet.subtitle(tables, creature),
        sheet=(*sheet.sheet(tables, world, creature), *timers),
        conditions=tuple(roster.conditions(tables, creature)),
        countdowns=countdowns,
        notes=creature.notes,
    )


def _foe(creature: Creature) -> Foe:
    return Foe(creature.met_as or creature.name, _look(creature), ())


def _look(creature: Creature) -> Look:
    if not creature.alive:
        return "dead"
    if creature.hp is not None:
        left = Fraction(creature.hp, creature.max_hp or 1)
    elif limit := creature.track_limit("pf"):
        left = 1 - Fraction(creature.track("pf"), limit)
    else:
        return "hurt" if creature.track("pf") else "unhurt"
    return "unhurt" if left >= 1 else "hurt" if left > 0.5 else "badly hurt" if left > 0.25 else "barely standing"
