"""Starting an effect: one line to type, or a form for one with modifiers or a death at its end."""

import re

from gm_console.model.refusal import N_
from gm_console.model.spelling import fold
from gm_console.model.words import CONDITIONS, Condition
from gm_console.text.language import _
from gm_console.text.phrases import plain
from gm_console.ui.flows.play import command, play
from gm_console.ui.flows.prompts import heading
from gm_console.ui.flows.verb_form import Layout, verb_form
from gm_console.ui.lines import Span
from gm_console.ui.pages.menu import Menu, Option
from gm_console.ui.pages.page import AGAIN, Again, Flow, Key
from gm_console.ui.session import Session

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
_RULES: dict[Condition, str] = {
    "bound": N_("helpless; no shield or DEX"),
    "unconscious": N_("helpless, and does nothing"),
    "paralysed": N_("helpless, but awake"),
    "petrified": N_("helpless, and time stops"),
    "webbed": N_("cannot attack or cast"),
    "asleep": N_("unconscious until hurt"),
    "fleeing": N_("no longer attacks"),
    "poisoned": N_("Enter on its timer says what the venom does"),
    "charmed": N_("only shown"),
}
_IN_FULL = ""


def effect(session: Session) -> Flow[object]:
    """What is typed comes first as it is, and then as each state whose name it begins."""
    creatures, start = session.targets(), command("effect", who=session.who)

    def options(typed: str) -> list[Option[str]]:
        word = re.split(r"\d", typed)[0].strip()
        rest = typed.removeprefix(word).strip()
        own = [Option(f"{start} {typed}", [typed])] if word and not CONDITIONS.find(word) else []
        begun = [
            key
            for key in CONDITIONS
            if key == CONDITIONS.find(word) or fold(plain(CONDITIONS[key])).startswith(fold(word))
        ]
        states = [
            Option(
                f"{command('effect', who=session.who, label=name)} {rest}",
                [f"{name} {rest}", Span(_(_RULES[key]), "dim")],
            )
            for key in begun
            if (name := plain(CONDITIONS[key]))
        ]
        full = Option(_IN_FULL, [_("Any effect…"), Span(_("with modifiers, damage, or death at its end"), "dim")])
        return [*own, *states, full] if typed else [full, *states]

    def start_it(line: str) -> Flow[object | Again]:
        if line != _IN_FULL:
            return (yield from play(session, line))
        texts, focus = {"label": menu.text}, "duration" if menu.text else "label"
        return (
            yield from verb_form(
                session, "effect", creatures, layout=_LAYOUT, title=menu.title, texts=texts, focus=focus
            )
        ) or AGAIN

    keys = [Key("tab", _("every field"), lambda: menu.close(_IN_FULL))]
    hint = Span(_("Type a name and how long, as in: poison 3, asleep 2d4t"), "dim")
    menu: Menu[str] = Menu(
        heading(_("Effect"), creatures),
        options,
        prompt=_("What"),
        keys=keys,
        below=lambda _line: [] if menu.text else [hint],
    )
    return menu.until(start_it)
