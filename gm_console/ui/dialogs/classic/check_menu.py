"""The menu of rolls that `k` opens, with the dialogs for saving throws and for turning the undead."""

from collections.abc import Sequence
from functools import partial

from gm_console.commands.who import who_text
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_, Refusal
from gm_console.model.vocabulary import GROUPS
from gm_console.rules.agenda import AgendaItem
from gm_console.rules.classic import turning
from gm_console.rules.classic.morale import foes_that_may_break, morale_due, morale_score
from gm_console.rules.classic.turning import turning_level
from gm_console.text import roster_text
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.text.quantities import percent
from gm_console.ui.console.captions import heading, name_span
from gm_console.ui.dialogs.dispari.test_dialog import dispari_test
from gm_console.ui.dialogs.menu_entries import RowAction, dialog_entry, form_entry, show_menu
from gm_console.ui.dialogs.playing import command, submit
from gm_console.ui.dialogs.target_lists import in_reach, tag_key
from gm_console.ui.dialogs.verb_form import Layout, planned, verb_form
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import Dialog
from gm_console.ui.toolkit.pages.tick_list import TickList

_MORALE_KEY = "9"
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

    The foes' morale comes first when it is due. Otherwise, creatures with only a Dispari sheet have one kind of roll,
    so their test opens at once.
    """
    creatures, cause = session.targets(), morale_due(session.state)
    if not cause and all(creature.hp is None for creature in creatures):
        return dispari_test(session, creatures)
    entries = rolls(session, creatures)
    if cause:
        key = "" if _checks_own_morale(session, creatures) else _MORALE_KEY
        due = Span(roster_text.agenda_label(session.tables, AgendaItem(cause, None)), "warn")
        first: RowAction = Option(partial(foes_morale, session), [f"{_('Morale of all the foes')}…", due], key)
        entries = [first, *(entry for entry in entries if not key or entry.key != key)]
    return show_menu(heading(_("Roll"), creatures), (), entries)


def rolls(session: Session, creatures: Sequence[Creature]) -> list[RowAction]:
    """Returns an entry for each roll that these creatures can make, and one for the foes' morale."""
    first = creatures[0]
    test = dialog_entry(_("Dispari test"), partial(dispari_test, session, creatures), "8")
    if all(creature.hp is None for creature in creatures):
        return [test]
    if _checks_own_morale(session, creatures):
        morale = dialog_entry(_("Morale"), partial(_morale_form, session, who_text(creatures)), _MORALE_KEY)
    else:
        morale = dialog_entry(_("Morale of all the foes"), partial(foes_morale, session), _MORALE_KEY)
    has_morale = _checks_own_morale(session, creatures) or foes_that_may_break(session.state)
    entries = (
        (form_entry(session, _("Ability check"), "check", "1"), first.classic),
        (dialog_entry(_("Saving throw"), partial(save_dialog, session, creatures), "2"), True),
        (form_entry(session, _("Thief skill"), "skill", "3"), True),
        (form_entry(session, _("Search"), "search", "4"), True),
        (form_entry(session, _("Listen"), "listen", "5"), True),
        (form_entry(session, _("Reaction"), "reaction", "6"), first.in_party),
        (form_entry(session, _("Any dice"), "roll", "7"), True),
        (test, first.dispari),
        (morale, has_morale),
        (
            dialog_entry(_("Turn the undead"), partial(turn_undead, session, first), "0"),
            turning_level(session.tables, first),
        ),
        (_door_entry(session, creatures), True),
    )
    return [entry for entry, applies in entries if applies]


def _door_entry(session: Session, creatures: Sequence[Creature]) -> RowAction:
    chances = sorted({check.chance for _who, check in planned(session, command("door", who=who_text(creatures)))})
    form = partial(verb_form, session, "door", creatures, focus="modifier")
    return dialog_entry(_("Force a door"), form, note=", ".join(map(percent, chances)))


def _checks_own_morale(session: Session, creatures: Sequence[Creature]) -> bool:
    """Returns whether the morale entry is for these creatures, and not for all the foes.

    It is for allies, for marked foes, and for a foe that a check of all the foes would leave out.
    """
    with_morale = [creature for creature in creatures if morale_score(creature) is not None]
    if session.selection.marked:
        return bool(with_morale)
    all_the_foes = {foe.id for foe in foes_that_may_break(session.state)}
    return any(creature.id not in all_the_foes for creature in with_morale)


def foes_morale(session: Session) -> Dialog[object]:
    """Opens the morale check of every foe that may break. They are named one by one if "foes" would mean others too."""
    foes, group = foes_that_may_break(session.state), to_text(GROUPS["foes"])
    in_group = [foe for foe, _check in planned(session, command("morale", who=group))]
    return _morale_form(session, group if in_group == foes else who_text(foes), _("Morale of all the foes"))


def _morale_form(session: Session, who: str, title: str = "") -> Dialog[object]:
    return verb_form(session, "morale", title=title, texts={"who": who}, focus="modifier")


def save_dialog(
    session: Session, creatures: Sequence[Creature] = (), *, about: str = "", **texts: str
) -> Dialog[object]:
    """Opens the form of a saving throw for the creatures, or for the whole party if none are given.

    `about` is shown above the form, and `texts` are the starting texts of its fields, as in `damage="2d6"`.
    """
    texts = texts if creatures else {"who": to_text(GROUPS["party"]), **texts}
    return verb_form(session, "save", creatures, layout=_LAYOUT, title=_("Saving throw"), about=about, texts=texts)


def turn_undead(session: Session, cleric: Creature) -> Dialog[object]:
    """Lists the undead foes in sight with the roll that turns each, and has the cleric try to turn those ticked."""
    tables, foes = session.tables, turning.turnable(in_reach(session, foes_first=True))
    if not foes:
        raise Refusal("There is no undead foe to turn.")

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
            tag_key(foe),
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
