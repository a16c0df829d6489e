"""Giving, dropping and handing over gear, each from a list."""

from functools import partial

from gm_console.model.creature import Creature
from gm_console.model.gear import Item, Pack
from gm_console.model.refusal import Refusal
from gm_console.model.words import GOLD, LIGHTS, STASH
from gm_console.rules.classic.load import item_name
from gm_console.text.language import _
from gm_console.text.phrases import fill, plain
from gm_console.text.sheet import pack_text
from gm_console.ui.flows.gear.gear_picker import Pick, counted, pick_gear
from gm_console.ui.flows.play import command, play, submit
from gm_console.ui.flows.prompts import heading
from gm_console.ui.flows.rows.row_actions import dialog, form, if_it_works, offer
from gm_console.ui.lines import Span
from gm_console.ui.pages.menu import Menu, Option, filtered, numbered
from gm_console.ui.pages.page import Flow
from gm_console.ui.session import Session


def gear_menu(session: Session) -> Flow[None]:
    first = session.targets()[0]
    actions = [
        dialog(_("Give gear"), partial(_give, session, first)),
        dialog(_("Drop or use up"), partial(_drop, session, first)),
        dialog(_("Hand over, or put in the stash"), partial(_hand, session, first)),
        form(session, _("Gold"), "gold"),
    ]
    for light in LIGHTS.terms():
        line = command("light", who=session.who, source=plain(light))
        actions += if_it_works(session, fill("Light a {name}", name=light), line)
    actions += if_it_works(session, _("Repair armour"), command("repair", who=session.who))
    if (stash := session.state.world.stash) != Pack():
        take = partial(_move, session, _("The stash"), stash, plain(STASH["stash"]), first.name)
        actions.append(dialog(_("Take from the stash"), take, note=pack_text(session.tables, stash)))
    return offer(heading(_("Gear and gold"), session.targets()), actions)


def _give(session: Session, first: Creature) -> Flow[None]:
    picks: list[Pick] = []

    def lines() -> list[str]:
        return [pick.given_to(session.who) for pick in picks]

    title = heading(_("Give gear"), session.targets())
    if (yield from pick_gear(session, title, picks, lines, first.name, _("Done: give it"))):
        yield from play(session, *lines())


def _things(session: Session, title: str, pack: Pack, first: list[Option[Pick]]) -> Menu[Pick]:
    """A number typed with the name is how many."""

    def option(item: Item) -> Option[Pick]:
        name = plain(item_name(session.tables, item))
        note = f"{item.count} {_('packed') if item.packed else ''}"
        return Option(Pick(name, item.count, packed=item.packed), [name, Span(note, "dim")])

    if not first and not pack.items:
        raise Refusal("Nothing is carried.")
    search = filtered([*first, *map(option, pack.items)], cells=1)
    return Menu(title, lambda typed: search(counted(typed)[0]), prompt=_("What, and how many"))


def _drop(session: Session, holder: Creature) -> Flow[object]:
    menu = _things(session, heading(_("Drop or use up"), session.targets()), holder.pack, [])

    def lines(pick: Pick) -> list[str]:
        return [command("drop", who=session.who, item=pick.item, count=counted(menu.text)[1], packed=pick.packed)]

    return submit(session, menu, lines)


def _hand(session: Session, giver: Creature) -> Flow[None]:
    takers = [c.name for c in session.selection.roster(session.state) if c.alive and c is not giver]
    options = numbered([Option(name, [name]) for name in (plain(STASH["stash"]), *takers)])
    if taker := (yield from Menu(fill("From {who} to whom?", who=giver.name), options).ask()):
        yield from _move(session, f"{giver.name} → {taker}", giver.pack, giver.name, taker)


def _move(session: Session, title: str, pack: Pack, giver: str, taker: str) -> Flow[object]:
    gold = plain(GOLD["gold"])
    first = [Option(Pick("", 0), [_("Everything")])] if pack != Pack() else []
    first += [Option(Pick(gold, pack.gold), [gold, Span(str(pack.gold), "dim")])] if pack.gold else []
    menu = _things(session, title, pack, first)

    def lines(pick: Pick) -> list[str]:
        what = {"item": pick.item, "count": counted(menu.text)[1]} if pick.item else {}
        return [command("hand", **{"from": giver, "to": taker}, **what)]

    return submit(session, menu, lines)
