"""Asking the master what a venom does."""

from collections.abc import Iterator
from functools import partial

from gm_console.commands.verbs.harm import VENOMS, venom
from gm_console.commands.who import who_text
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_
from gm_console.rules.classic.venoms import Venom
from gm_console.text.language import _
from gm_console.text.phrases import to_text
from gm_console.ui.flows.captions import heading
from gm_console.ui.flows.offers import RowAction, dialog_entry, show_menu
from gm_console.ui.flows.play import command, play, submit
from gm_console.ui.flows.verb_form import field_for
from gm_console.ui.pages.form import Form
from gm_console.ui.pages.options import Option
from gm_console.ui.pages.page import Dialog
from gm_console.ui.session import Session

# Each entry of the menu, with the fields that it asks for and a likely answer to each.
_OFFERED: tuple[tuple[str, Venom, dict[str, str]], ...] = (
    (N_("Kills after a while"), "kills", {"lasts": "1d4t"}),
    (N_("Hurts each round"), "hurts", {"damage": "1", "lasts": "2d6"}),
    (N_("Weakens"), "weakens", {"lasts": "1d6t", "to_hit": "-2", "to_damage": "", "to_ac": "", "to_save": "-2"}),
    (N_("Paralyses"), "paralyses", {"lasts": "2d4t"}),
    (N_("Puts to sleep"), "sleep", {"lasts": "2d4t"}),
    (N_("Hurts once"), "hurts", {"damage": "2d6"}),
)


def venoms(session: Session, victim: Creature) -> Iterator[RowAction]:
    for digit, (label, what, texts) in enumerate(_OFFERED, 1):
        yield dialog_entry(_(label), partial(_ask, session, victim, _(label), what, texts), str(digit))
    yield Option(partial(play, session, _line(victim, "kills")), [_("Kills now")], "7")


def venom_menu(session: Session, victim: Creature) -> Dialog[None]:
    return show_menu(heading(_("What the venom does"), [victim]), list(venoms(session, victim)))


def _ask(session: Session, victim: Creature, title: str, what: Venom, texts: dict[str, str]) -> Dialog[object]:
    fields = [field_for(venom.by_key[key], session.scene, text) for key, text in texts.items()]
    form = Form(heading(title, [victim]), [[field] for field in fields])
    return submit(session, form, lambda _done: [_line(victim, what, **form.given())])


def _line(victim: Creature, what: Venom, **texts: object) -> str:
    return command("venom", who=who_text([victim]), effect=to_text(VENOMS[what]), **texts)
