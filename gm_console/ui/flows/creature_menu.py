"""What can be done to the selected creatures."""

from collections.abc import Iterator
from functools import partial

from gm_console.model.creature import Creature
from gm_console.rules.dispari.dice import can_cast
from gm_console.text.language import _
from gm_console.ui.flows import creation, fight, harm, sheets, spell
from gm_console.ui.flows.deeds import Deed, care, decisions, dialog, form, if_it_works, offer
from gm_console.ui.flows.gear import gear_menu
from gm_console.ui.flows.play import command
from gm_console.ui.flows.prompts import heading
from gm_console.ui.flows.search import search
from gm_console.ui.flows.sheet_form import edit_sheet
from gm_console.ui.pages.page import Flow
from gm_console.ui.session import Session


def creature_menu(session: Session) -> Flow[None]:
    creatures = session.targets()
    remove = if_it_works(session, _("Remove from the campaign"), command("remove", who=session.who))
    return offer(heading(_("Actions"), creatures), list(_deeds(session, creatures)), remove)


def _deeds(session: Session, creatures: list[Creature]) -> Iterator[Deed]:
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


def _after_death(session: Session, dead: Creature) -> Iterator[Deed]:
    if dead.awaits_heir:
        yield dialog(_("Replace with a new character"), partial(creation.new_character, session, dead))
    yield from if_it_works(session, _("Bring back to life"), command("set", who=session.who, status="up"))


def _in_play(session: Session, first: Creature) -> Iterator[Deed]:
    yield dialog(_("Damage"), partial(harm.damage, session), "-")
    yield dialog(_("Effect"), partial(harm.effect, session), "e")
    if first.hp is not None or first.dispari:
        yield dialog(_("Attack"), partial(fight.attack, session), "a")
    if can_cast(first):
        yield dialog(_("Cast a spell"), partial(spell.cast, session, first), "c")
    yield from if_it_works(session, _("Morale"), command("morale", who=session.who))
    yield dialog(_("Check, save, skill or test"), partial(fight.checks, session), "k")


def _rarer(session: Session, first: Creature) -> Iterator[Deed]:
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
