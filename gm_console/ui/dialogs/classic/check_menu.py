"""The menu of rolls that `k` opens, with the dialogs for saving throws and for turning the undead."""

from collections.abc import Sequence
from functools import partial

from gm_console.commands.who import who_text
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_, Refusal
from gm_console.model.vocabulary import GROUPS
from gm_console.rules.classic import turning
from gm_console.rules.classic.morale import morale_score
from gm_console.rules.classic.turning import turning_level
from gm_console.text import roster_text
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.text.quantities import percent
from gm_console.ui.console.captions import heading, name_span
from gm_console.ui.dialogs.dispari.test_dialog import dispari_test
from gm_console.ui.dialogs.menu_entries import dialog_entry, form_entry, show_menu
from gm_console.ui.dialogs.playing import command, submit
from gm_console.ui.dialogs.target_lists import digits, in_reach
from gm_console.ui.dialogs.verb_form import Layout, verb_form
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import Dialog
from gm_console.ui.toolkit.pages.tick_list import TickList

_LAYOUT: Layout = (
    ("who", "modifier"),
    ("save",),
    N_("Whoever fails (all optional)"),
    ("damage", "half"),
    ("state", "lasts"),
    ("kills", "secret"),
)


def checks(session: Session) -> Dialog[object]:
    """Offers the rolls that the selected creatures can make. A digit always means the same roll.

    Creatures with only a Dispari sheet have one kind of roll, so their test opens at once.
    """
    creatures = session.targets()
    first = creatures[0]
    if all(creature.hp is None for creature in creatures):
        return dispari_test(session, creatures)
    has_morale = any(morale_score(creature) is not None for creature in creatures)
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


def save_dialog(
    session: Session, creatures: Sequence[Creature] = (), *, about: str = "", **texts: str
) -> Dialog[object]:
    """Opens the form of a saving throw, for the party if no creatures are given. `texts` fill its fields, by key."""
    texts = texts if creatures else {"who": to_text(GROUPS["party"]), **texts}
    return verb_form(session, "save", creatures, layout=_LAYOUT, title=_("Saving throw"), about=about, texts=texts)


def turn_undead(session: Session, cleric: Creature) -> Dialog[object]:
    """Lists the undead foes in sight with what the cleric needs against each, and rolls for those ticked."""
    tables, foes = session.tables, turning.turnable(in_reach(session, foes_first=True))
    if not foes:
        raise Refusal("There is no undead foe to turn.")

    keys = digits(foes)

    def row(foe: Creature) -> Option[Creature]:
        need = turning.needed(tables, cleric, foe)
        without_roll = {
            "destroyed": _("destroyed, with no roll"),
            "turned": _("turned, with no roll"),
            "nothing": _("too strong"),
        }
        chance = Span(f"{percent(turning.chance(need)):>4}", "accent")
        return Option(
            foe,
            [name_span(foe), roster_text.class_text(tables, foe), chance, without_roll.get(str(need), f"2d6 ≥ {need}")],
            keys.get(foe.id, ""),
        )

    reach = fill("Of those beaten, {dice} hit dice are affected, the weakest first.", dice=tables.turning.reach)
    page = TickList(
        fill("{who} turns the undead", who=cleric.name),
        list(map(row, foes)),
        ticked=foes,
        only_ticked=True,
        below=lambda _ticked: [Span(reach, "dim")],
        enter=_("roll"),
    )
    return submit(session, page, lambda ticked: [command("repel", who=who_text([cleric]), foes=who_text(ticked))])
