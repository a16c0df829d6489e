"""The menu of gear and gold. Its first nine rows never change."""

from functools import partial

from gm_console.model.creature import Creature
from gm_console.model.gear import Pack
from gm_console.model.words import LIGHTS
from gm_console.text.language import _
from gm_console.text.phrases import fill, plain
from gm_console.text.sheet import pack_text
from gm_console.ui.flows.gear import handing, money
from gm_console.ui.flows.gear.gear_picker import Pick, pick_gear
from gm_console.ui.flows.offers import RowAction, dialog, form, if_it_works, offer
from gm_console.ui.flows.play import command, play
from gm_console.ui.flows.prompts import heading
from gm_console.ui.pages.menu import Option
from gm_console.ui.pages.page import Flow
from gm_console.ui.session import Session


def gear_menu(session: Session) -> Flow[None]:
    first = session.targets()[0]

    def light(source: str) -> RowAction:
        line = command("light", who=session.who, source=source)
        return Option(partial(play, session, line), [fill("Light a {name}", name=source)])

    actions = [
        dialog(_("Give gear"), partial(_give, session, first)),
        dialog(_("Drop"), partial(handing.drop, session, first)),
        dialog(_("Hand over, or put in the stash"), partial(handing.hand, session, first)),
        form(session, _("Gold"), "gold"),
        *(light(plain(source)) for source in LIGHTS.terms()),
        dialog(_("Buy"), partial(money.buy, session)),
        dialog(_("Use a thing, or a charge"), partial(handing.use, session, first)),
        dialog(_("Bank"), partial(money.bank, session), note=money.funds(first)),
        *if_it_works(session, _("Repair armour"), command("repair", who=session.who)),
    ]
    if (stash := session.state.world.stash) != Pack():
        take = partial(handing.take_from_stash, session, first)
        actions.append(dialog(_("Take from the stash"), take, note=pack_text(session.tables, stash)))
    return offer(heading(_("Gear and gold"), session.targets()), actions)


def _give(session: Session, first: Creature) -> Flow[None]:
    picks: list[Pick] = []

    def lines() -> list[str]:
        return [pick.given_to(session.who) for pick in picks]

    title = heading(_("Give gear"), session.targets())
    if (yield from pick_gear(session, title, picks, lines, first.name, _("Done: give it"))):
        yield from play(session, *lines())
