"""What `k` offers: the rolls that the selected creatures can make. A digit always means the same roll."""

from functools import partial

from gm_console.rules.classic.turning import turning_level
from gm_console.text.language import _
from gm_console.ui.flows.captions import heading
from gm_console.ui.flows.fight.dispari_test import dispari_test
from gm_console.ui.flows.fight.saves import save_dialog
from gm_console.ui.flows.fight.turning import turn_undead
from gm_console.ui.flows.offers import dialog_entry, form_entry, show_menu
from gm_console.ui.pages.page import Dialog
from gm_console.ui.session import Session


def checks(session: Session) -> Dialog[object]:
    """A Dispari sheet has one kind of roll, which opens at once."""
    creatures = session.targets()
    first = creatures[0]
    if all(creature.hp is None for creature in creatures):
        return dispari_test(session, creatures)
    has_morale = any(sheet and sheet.morale is not None for c in creatures for sheet in (c.stats, c.classic))
    rolls = (
        (form_entry(session, _("Ability check"), "check", "1"), first.classic),
        (dialog_entry(_("Saving throw"), partial(save_dialog, session, creatures), "2"), True),
        (form_entry(session, _("Thief skill"), "skill", "3"), True),
        (form_entry(session, _("Search"), "search", "4"), True),
        (form_entry(session, _("Listen"), "listen", "5"), True),
        (form_entry(session, _("Reaction"), "reaction", "6"), first.in_party),
        (form_entry(session, _("Any dice"), "roll", "7"), True),
        (dialog_entry(_("Dispari test"), partial(dispari_test, session, creatures), "8"), first.dispari),
        (form_entry(session, _("Morale"), "morale", "9"), has_morale),
        (
            dialog_entry(_("Turn the undead"), partial(turn_undead, session, first), "0"),
            turning_level(session.tables, first),
        ),
    )
    return show_menu(heading(_("Roll"), creatures), [roll for roll, applies in rolls if applies])
