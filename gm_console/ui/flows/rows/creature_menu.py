"""What can be done to the selected creatures."""

from collections.abc import Iterator
from functools import partial

from gm_console.model.creature import Creature
from gm_console.rules.dispari.dice import can_cast
from gm_console.text.language import _
from gm_console.ui.flows.campaign.search import search
from gm_console.ui.flows.fight import attacks, harm
from gm_console.ui.flows.gear.gear import gear_menu
from gm_console.ui.flows.magic import spell
from gm_console.ui.flows.offers import RowAction, dialog, form, if_it_works, offer
from gm_console.ui.flows.party import creation, sheets
from gm_console.ui.flows.party.sheet_form import edit_sheet
from gm_console.ui.flows.play import command
from gm_console.ui.flows.prompts import heading
from gm_console.ui.flows.rows.row_actions import care, decisions
from gm_console.ui.pages.page import Flow
from gm_console.ui.session import Session


def creature_menu(session: Session) -> Flow[None]:
    creatures = session.targets()
    remove = if_it_works(session, _("Remove from the campaign"), command("remove", who=session.who))
    return offer(heading(_("Actions"), creatures), list(_actions(session, creatures)), remove)


def _actions(session: Session, creatures: list[Creature]) -> Iterator[RowAction]:
    first, alone = creatures[0], len(creatures) == 1
    living = all(creature.alive for creature in creatures)
    if alone:
        yield from decisions(session, first) if living else _after_death(session, first)
    if living:
        yield from care(session, [timer for creature in creatures for timer in creature.timers], always_heal=True)
        yield from _in_play(session, first)
    yield dialog(_("Gear and gold"), partial(gear_menu, session), "g")
    if alone:
        yield dialog(_("The whole sheet"), partial(sheets.show_sheet, session, first), "i")
        yield dialog(_("In the journal"), partial(search, session, first), "/")
        yield dialog(_("Edit the sheet"), partial(edit_sheet, session, first))
    if living:
        yield from _rarer(session, first)


def _after_death(session: Session, dead: Creature) -> Iterator[RowAction]:
    if dead.awaits_heir:
        yield dialog(_("Replace with a new character"), partial(creation.new_character, session, dead))
    yield from if_it_works(session, _("Bring back to life"), command("set", who=session.who, status="up"))


def _in_play(session: Session, first: Creature) -> Iterator[RowAction]:
    yield dialog(_("Damage"), partial(harm.damage, session), "-")
    yield dialog(_("Effect"), partial(harm.effect, session), "e")
    if first.hp is not None or first.dispari:
        yield dialog(_("Attack"), partial(attacks.attack, session), "a")
    if can_cast(first):
        yield dialog(_("Cast a spell"), partial(spell.cast, session, first), "c")
    yield from if_it_works(session, _("Morale"), command("morale", who=session.who))
    yield dialog(_("Check, save, skill or test"), partial(attacks.checks, session), "k")


def _rarer(session: Session, first: Creature) -> Iterator[RowAction]:
    yield from if_it_works(session, _("Start bleeding"), command("bleed", who=session.who))
    if first.hp is not None:
        yield form(session, _("A wound from the table"), "wound")
    yield from if_it_works(session, _("Killing blow"), command("finish", who=session.who))
    if first.classic:
        yield form(session, _("Experience"), "xp")
    yield form(session, _("Leave in care"), "care")
    if first.side == "party":
        key, now, labels = "absent", first.absent, (_("Absent tonight"), _("Back at the table"))
    else:
        key, now, labels = "hidden", first.hidden, (_("Hide from the players"), _("Reveal to the players"))
    yield from if_it_works(session, labels[now], command("set", who=session.who, **{key: _("no") if now else _("yes")}))
