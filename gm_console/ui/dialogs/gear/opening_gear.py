"""The ways in to the gear screen: its key, and the entries that a search of a creature's actions finds."""

from collections.abc import Iterator
from functools import partial

from gm_console.model.gear import Pack
from gm_console.model.refusal import N_
from gm_console.model.vocabulary import LIGHTS
from gm_console.rules.games import keeps_money
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.ui.dialogs.action import Action, Hint, any_classic, anyone
from gm_console.ui.dialogs.gear.gear_acts import show_gear
from gm_console.ui.dialogs.gear.holdings import SHARED, Holdings
from gm_console.ui.dialogs.menu_entries import RowAction, dialog_entry, entry_if_allowed
from gm_console.ui.dialogs.playing import command
from gm_console.ui.session import Session
from gm_console.ui.toolkit.pages.page import Dialog


def open_gear(session: Session, first_key: str = "", *, at_the_stash: bool = False) -> Dialog[object]:
    """Opens the gear screen for the selected creatures, and begins the act of `first_key` if there is one."""
    title = _("Gear and gold") if keeps_money(session.tables, session.state) else _("Gear")
    holdings = Holdings(session, title, session.state, session.targets())
    if at_the_stash:
        holdings.go_to(SHARED, 0)
    return show_gear(holdings, first_key)


def gear_entries(session: Session) -> Iterator[RowAction]:
    """Yields an entry for each thing that the gear screen does, which opens the screen there or does it at once."""
    keys = {_("Hand over, or put in the stash"): "", _("Drop"): "", _("Identify"): ""}
    if all(creature.alive for creature in session.targets()):
        keys |= {_("Give gear"): "b", _("Use a thing, or a charge"): ""}
        if keeps_money(session.tables, session.state):
            keys |= {_("Buy"): "b", _("Sell"): "", _("Bank"): "k", _("Pay"): "p", _("Gold"): "+"}
        if session.state.world.stash != Pack():
            yield dialog_entry(_("Take from the stash"), partial(open_gear, session, at_the_stash=True))
    yield from (dialog_entry(label, partial(open_gear, session, key)) for label, key in keys.items())
    for source in map(to_text, LIGHTS.terms()):
        line = command("light", who=session.who, source=source)
        yield from entry_if_allowed(session, fill("Light a {name}", name=source), line)
    yield from entry_if_allowed(session, _("Repair armour"), command("repair", who=session.who))
    yield from entry_if_allowed(session, _("Pay the wages"), command("wages", who=session.who))


ACTIONS: tuple[Action, ...] = (Action(("g",), N_("Gear and gold"), open_gear, anyone, Hint(N_("gear"), any_classic)),)
