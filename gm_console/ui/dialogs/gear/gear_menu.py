"""The menu of gear and gold. A row has the same key whichever other rows are offered."""

from collections.abc import Iterator
from functools import partial

from gm_console.model.creature import Creature
from gm_console.model.gear import Pack
from gm_console.model.refusal import N_
from gm_console.model.vocabulary import LIGHTS
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.text.sheet_text import pack_text
from gm_console.ui.console.captions import heading
from gm_console.ui.dialogs.action import Action, Hint, any_classic, anyone
from gm_console.ui.dialogs.gear import buying_and_banking, carried_things
from gm_console.ui.dialogs.gear.gear_picker import GearPick, pick_gear
from gm_console.ui.dialogs.menu_entries import RowAction, dialog_entry, entry_if_allowed, form_entry, show_menu
from gm_console.ui.dialogs.playing import command, play
from gm_console.ui.session import Session
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import Dialog


def gear_menu(session: Session) -> Dialog[None]:
    first = session.targets()[0]

    def light(source: str, key: str) -> RowAction:
        line = command("light", who=session.who, source=source)
        return Option(partial(play, session, line), [fill("Light a {name}", name=source)], key)

    drop = dialog_entry(_("Drop"), partial(carried_things.drop, session, first), "2")
    hand = dialog_entry(_("Hand over, or put in the stash"), partial(carried_things.hand, session, first), "3")
    gold, title = form_entry(session, _("Gold"), "gold", "4"), heading(_("Gear and gold"), session.targets())
    if not first.alive:
        return show_menu(title, [hand, drop, gold])
    actions = [
        dialog_entry(_("Give gear"), partial(_give, session, first), "1"),
        drop,
        hand,
        gold,
        *(light(to_text(source), key) for source, key in zip(LIGHTS.terms(), "56", strict=True)),
        dialog_entry(_("Buy"), partial(buying_and_banking.buy, session), "7"),
        dialog_entry(_("Use a thing, or a charge"), partial(carried_things.use, session, first), "8"),
        dialog_entry(_("Bank"), partial(buying_and_banking.bank, session), "9", buying_and_banking.funds(first)),
    ]
    if (stash := session.state.world.stash) != Pack():
        take = partial(carried_things.take_from_stash, session, first)
        actions.append(dialog_entry(_("Take from the stash"), take, "0", pack_text(session.tables, stash)))
    actions.append(dialog_entry(_("Pay"), partial(buying_and_banking.pay, session), "-", _("wages, lodging, a toll")))
    if carried_things.secrets(session, first):
        actions.append(dialog_entry(_("Identify"), partial(carried_things.identify, session, first), "i"))
    repair = entry_if_allowed(session, _("Repair armour"), command("repair", who=session.who))
    return show_menu(title, actions, [*repair, *_from_the_fallen(session, first)])


def _from_the_fallen(session: Session, taker: Creature) -> Iterator[RowAction]:
    """Yields a "Take from" menu entry for each dead creature that still has gear or gold.

    A dead character who has been replaced is no longer on the screen, and so cannot be selected to hand things over.
    """
    for dead in session.state.creatures:
        if not dead.alive and (pack := carried_things.on_offer(dead)) != Pack():
            take = partial(carried_things.hand_to, session, dead, taker.name)
            yield dialog_entry(fill("Take from {who}", who=dead.name), take, note=pack_text(session.tables, pack))


def _give(session: Session, first: Creature) -> Dialog[None]:
    picks: list[GearPick] = []

    def lines() -> list[str]:
        return [pick.given_to(session.who) for pick in picks]

    title = heading(_("Give gear"), session.targets())
    keep = Menu(title, [Option(True, [_("Give what was picked")]), Option(False, [_("Give nothing")])])
    done = yield from pick_gear(session, title, picks, lines, first.name, _("Done: give it"))
    if done or (picks and (yield from keep.ask())):
        yield from play(session, *lines())


ACTIONS: tuple[Action, ...] = (
    Action(
        ("g",),
        N_("Gear and gold"),
        gear_menu,
        anyone,
        Hint(N_("gear"), 94, any_classic),
    ),
)
