"""What can be done to a row of the party or of the round pane. Only what applies now is offered."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from gm_console.commands.who import spell_out
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_, Refusal
from gm_console.model.timer import Timer
from gm_console.model.words import CURES
from gm_console.rules.classic.care import works_on
from gm_console.rules.dispari.dice import can_cast
from gm_console.rules.schema import CareKind
from gm_console.rules.status import timer_name
from gm_console.text import roster
from gm_console.text.language import _
from gm_console.text.phrases import fill, plain
from gm_console.ui.flows import choices, clock, creation, fight, harm, sheets, spell
from gm_console.ui.flows.play import command, play, preview
from gm_console.ui.flows.search import search
from gm_console.ui.flows.sheet_form import edit_sheet
from gm_console.ui.flows.verb_form import verb_form
from gm_console.ui.lines import Span
from gm_console.ui.pages.menu import Menu, Option, numbered
from gm_console.ui.pages.page import Flow
from gm_console.ui.session import Session
from gm_console.views.agenda import Entry, open_choices

Deed = Option[Callable[[], Flow[object]]]

_CARE_VERBS: tuple[tuple[CareKind, str, str], ...] = (
    ("staunch", "staunch", N_("Staunch")),
    ("staunch", "cauterise", N_("Cauterise")),
    ("bandage", "bandage", N_("Bandage")),
    ("splint", "splint", N_("Splint")),
)


def _offer(title: str, deeds: Sequence[Deed]) -> Flow[None]:
    if deed := (yield from Menu(title, numbered(deeds)).ask()):
        yield from deed()


def _if_it_works(session: Session, label: str, line: str, note: str = "") -> Iterator[Deed]:
    if not isinstance(preview(session, line), Refusal):
        yield Option(partial(play, session, line), [label, Span(note, "dim")])


def _form(session: Session, label: str, verb: str, **texts: str) -> Deed:
    return Option(partial(verb_form, session, verb, session.selection.creatures(session.state), **texts), [f"{label}…"])


def _choices(session: Session, creature: Creature) -> Iterator[Deed]:
    who, pending = spell_out([creature]), open_choices(session.tables, creature)
    if creature.down:
        yield from _if_it_works(session, _("Stay down"), command("stay", who=who))
        yield from _if_it_works(session, _("Rise"), command("rise", who=who), choices.rise_label(session, creature))
    if "loss" in pending:
        yield Option(partial(choices.choose_loss, session, creature), [f"{_('Choose the lasting loss')}…"])
    if "ritual" in pending:
        yield Option(partial(spell.resolve, session, creature), [f"{_('Resolve the ritual')}…"])
    if "level" in pending:
        yield from _if_it_works(session, _("Gain a level"), command("levelup", who=who))


def _care(session: Session, who: str, timers: Sequence[Timer]) -> Iterator[Deed]:
    """Just the care that works on these wounds."""

    def treats(care: CareKind) -> str:
        return ", ".join(dict.fromkeys(plain(timer_name(t)) for t in timers if works_on(session.tables, care, t)))

    for care, verb, label in _CARE_VERBS:
        if treats(care):
            yield from _if_it_works(session, _(label), command(verb, who=who), treats(care))
    if treats("heal"):
        yield Option(partial(harm.heal, session), [f"{_('Heal')}…", Span(treats("heal"), "dim")])
    if treats("serious") != treats("heal"):
        for cure in (CURES["serious"], CURES["critical"]):
            line = command("heal", who=who, amount=plain(cure))
            yield from _if_it_works(session, fill("Cure {name} wounds", name=cure), line, treats("serious"))
    if any(timer.kind == "broken" for timer in timers):
        yield from _if_it_works(session, _("Use the limb for a round"), command("push", who=who))


def creature_menu(session: Session) -> Flow[None]:
    creatures = session.targets()
    first, who = creatures[0], session.who
    alone, living = len(creatures) == 1, all(creature.alive for creature in creatures)
    deeds = [
        *(_choices(session, first) if alone else ()),
        *_care(session, who, [t for c in creatures for t in c.timers]),
    ]
    if living:
        deeds += [
            Option(partial(harm.damage, session), [f"{_('Damage')}…"], "-"),
            *(
                []
                if any(d.cells[0] == f"{_('Heal')}…" for d in deeds)
                else [Option(partial(harm.heal, session), [f"{_('Heal')}…"], "+")]
            ),
            Option(partial(harm.effect, session), [f"{_('Effect')}…"], "e"),
            *[Option(partial(fight.attack, session), [f"{_('Attack')}…"], "a")] * (first.hp is not None),
            *[Option(partial(spell.cast, session), [f"{_('Cast a spell')}…"], "c")] * can_cast(first),
            Option(partial(fight.checks, session), [f"{_('Check, save, skill or test')}…"], "k"),
        ]
    elif alone:
        if first.side == "party" and first.death and first.death.heir is None:
            deeds.append(
                Option(partial(creation.new_character, session, first), [f"{_('Replace with a new character')}…"])
            )
        deeds += _if_it_works(session, _("Bring back to life"), command("set", who=who, status="up"))
    deeds.append(Option(partial(gear_menu, session), [f"{_('Gear and gold')}…"], "g"))
    if alone:
        deeds.append(Option(partial(sheets.show_sheet, session), [_("The whole sheet")], "i"))
        deeds.append(Option(partial(search, session, first), [_("In the journal")], "/"))
        deeds.append(Option(partial(edit_sheet, session, first), [f"{_('Edit the sheet')}…"], "m"))
    return _offer(harm.heading(_("Actions"), creatures), [*deeds, *_rarer(session, first, who, living)])


def _rarer(session: Session, first: Creature, who: str, living: bool) -> Iterator[Deed]:
    if living:
        yield from _if_it_works(session, _("Start bleeding"), command("bleed", who=who))
        yield from [_form(session, _("A wound from the table"), "wound")] * (first.hp is not None)
        yield from _if_it_works(session, _("Killing blow"), command("finish", who=who))
        yield from [_form(session, _("Experience"), "xp")] * bool(first.classic)
        yield _form(session, _("Leave in care"), "care")
        if first.side == "party":
            label = _("Back at the table") if first.absent else _("Absent tonight")
            yield from _if_it_works(
                session, label, command("set", who=who, absent=_("no") if first.absent else _("yes"))
            )
        else:
            label = _("Reveal to the players") if first.hidden else _("Hide from the players")
            yield from _if_it_works(
                session, label, command("set", who=who, hidden=_("no") if first.hidden else _("yes"))
            )
    yield from _if_it_works(session, _("Remove from the campaign"), command("remove", who=who))


def gear_menu(session: Session) -> Flow[None]:
    creatures = session.targets()
    deeds = [
        _form(session, _("Give gear"), "give"),
        _form(session, _("Drop or use up"), "drop"),
        _form(session, _("Hand over, or put in the stash"), "hand"),
        _form(session, _("Gold"), "gold"),
        _form(session, _("Light a torch or a lantern"), "light"),
        *_if_it_works(session, _("Repair armour"), command("repair", who=session.who)),
    ]
    if (stash := session.state.world.stash).items or stash.gold:
        deeds.append(Option(partial(sheets.take_from_stash, session), [f"{_('Take from the stash')}…"]))
    return _offer(harm.heading(_("Gear and gold"), creatures), deeds)


def entry_menu(session: Session, entry: Entry) -> Flow[object]:
    creature = entry.creature
    who = spell_out([creature]) if creature else None
    if creature:
        session.selection.cursor, session.selection.marked = creature.id, set()
    deeds: list[Deed] = []
    match entry.matter:
        case "loss" if creature:
            return choices.choose_loss(session, creature)
        case "ritual" if creature and creature.ripe:
            deeds += _choices(session, creature)
            deeds += _if_it_works(session, _("Give the ritual up"), command("clear", who=who, label="ritual"))
        case "down" | "level" if creature:
            deeds += _choices(session, creature)
        case "death" | "timer":
            deeds += _care(session, who, entry.timers) if who else ()
            for name in dict.fromkeys(plain(timer_name(timer)) for timer in entry.timers):
                label = fill("End it by the master's word: {name}", name=name)
                deeds += _if_it_works(session, label, command("clear", who=who, label=name))
        case "wandering":
            deeds += _if_it_works(session, _("Leave the dungeon"), command("dungeon", state="off"))
        case "halt":
            deeds += _if_it_works(session, _("Rest for a turn"), command("rest", duration="1t"))
        case _:
            deeds += [
                Option(partial(clock.rest, session), [f"{_('Rest')}…"]),
                _form(session, _("Leave in care"), "care"),
            ]
    return _offer(
        " · ".join(filter(None, [creature.name if creature else "", roster.matter(session.tables, entry)])), deeds
    )
