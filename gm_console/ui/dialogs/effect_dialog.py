"""The dialog that starts a timed effect, from a line such as "asleep 2d4t" or from a form with every field."""

import re
from functools import partial

from gm_console.model.refusal import N_
from gm_console.model.spelling import fold
from gm_console.model.vocabulary import CONDITIONS, TIMER_KINDS, Condition
from gm_console.text.language import _
from gm_console.text.phrases import to_text
from gm_console.ui.console.captions import heading
from gm_console.ui.dialogs.playing import command, play
from gm_console.ui.dialogs.verb_form import Layout, verb_form
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import AGAIN, Again, Dialog, Key

_LAYOUT: Layout = (
    ("who",),
    ("label", "duration"),
    ("kills", "secret"),
    N_("Modifiers: a positive number always helps"),
    ("to_hit", "to_damage"),
    ("to_ac", "to_save"),
    N_("Each round"),
    ("damage", "track"),
)
_STATE_NOTES: dict[Condition, str] = {
    "bound": N_("helpless; no shield or DEX"),
    "unconscious": N_("helpless, and does nothing"),
    "paralysed": N_("helpless, but awake"),
    "petrified": N_("helpless, and time stops"),
    "webbed": N_("cannot attack or cast"),
    "asleep": N_("unconscious until hurt"),
    "fleeing": N_("no longer attacks"),
    "poisoned": N_("Enter on its timer says what the venom does"),
    "charmed": N_("a foe holds back when its group attacks"),
}
_BLEEDING = ("bleeding", "emorragia", "sanguinamento")
_BLEEDING_NOTE = N_("1 hit point a round, until staunched")
# The menu's answer when the master wants the form with every field.
_OPEN_FORM = ""


def _name_and_duration(typed: str) -> tuple[str, str]:
    """Splits the text at its first digit: "asleep 2d4t" gives "asleep" and "2d4t"."""
    name = re.split(r"\d", typed)[0]
    return name.strip(), typed.removeprefix(name)


def _options(who: str, typed: str) -> list[Option[str]]:
    """Returns the menu's rows for the typed text, each with the command that it would play on `who`.

    There is a row for an effect named as typed, one for bleeding and each state whose name starts so, and one that
    opens the form.
    """
    name, rest = _name_and_duration(typed)
    exact = CONDITIONS.find(name)
    options = [Option(f"{command('effect', who=who)} {typed}", [typed])] if name and not exact else []
    for state, note in _STATE_NOTES.items():
        label = to_text(CONDITIONS[state])
        if state == exact or fold(label).startswith(fold(name)):
            line = f"{command('effect', who=who, label=label)} {rest}"
            options.append(Option(line, [f"{label} {rest}", Span(_(note), "dim")]))
    if not rest and any(word.startswith(fold(name)) for word in _BLEEDING):
        bleed = Option(command("bleed", who=who), [to_text(TIMER_KINDS["bleeding"]), Span(_(_BLEEDING_NOTE), "dim")])
        # A mere label called "bleeding" would cost no hit points, and could not be staunched.
        options.insert(0 if len(name) > 3 else len(options), bleed)
    full = Option(_OPEN_FORM, [_("Any effect…"), Span(_("with modifiers, damage, or death at its end"), "dim")])
    return [*options, full] if typed else [full, *options]


def effect(session: Session) -> Dialog[object]:
    creatures = session.targets()

    def open_form() -> Dialog[object]:
        label, duration = _name_and_duration(menu.text)
        texts, focus = {"label": label, "duration": duration}, "duration" if label else "label"
        return verb_form(session, "effect", creatures, layout=_LAYOUT, title=menu.title, texts=texts, focus=focus)

    def start(line: str) -> Dialog[object | Again]:
        return (yield from open_form() if line == _OPEN_FORM else play(session, line)) or AGAIN

    hint = Span(_("Type a name and how long, as in: poison 3, asleep 2d4t"), "dim")
    menu: Menu[str] = Menu(
        heading(_("Effect"), creatures),
        partial(_options, session.who),
        prompt=_("What"),
        keys=[Key("tab", _("every field"), lambda: menu.close(_OPEN_FORM))],
        below=lambda _line: [] if menu.text else [hint],
    )
    return menu.until(start)
