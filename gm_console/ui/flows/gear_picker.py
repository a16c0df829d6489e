"""Choosing a new character's gear from the catalogue, with the load in view."""

from collections.abc import Callable

from gm_console.model.refusal import Refusal
from gm_console.model.words import ITEM_KINDS
from gm_console.rules.classic.load import burdens
from gm_console.text import sheet
from gm_console.text.language import _
from gm_console.text.phrases import fill, plain, say
from gm_console.ui.flows.play import preview
from gm_console.ui.lines import Span
from gm_console.ui.pages.menu import Menu, Option, filtered
from gm_console.ui.pages.page import Flow, Key, Paragraph
from gm_console.ui.session import Session


def pick_gear(session: Session, title: str, gear: list[tuple[str, int]], lines: Callable[[], list[str]]) -> Flow[bool]:
    """Adds to `gear`. `lines` are the commands that would make the character as it stands."""
    search = filtered(
        [
            Option(plain(row.term), [plain(row.term), Span(plain(ITEM_KINDS[row.kind]), "dim"), row.damage or ""])
            for row in session.tables.gear.values()
        ]
    )

    def counted(typed: str) -> tuple[str, int]:
        counts = [word for word in typed.split() if word.isascii() and word.isdigit() and len(word) < 10]
        return " ".join(word for word in typed.split() if word not in counts), max(int(counts[0]), 1) if counts else 1

    def options(typed: str) -> list[Option[str]]:
        done = Option("", [Span(_("Done: make the character"), "accent")])
        return search(counted(typed)[0]) if typed else [done, *search("")]

    def carried() -> list[Paragraph]:
        if isinstance(outcome := preview(session, *lines()), Refusal):
            return [Span(say(outcome), "danger")]
        creature = outcome.campaign.state.creatures[-1]
        passed = [burden for burden in burdens(session.tables, creature) if burden.excess]
        held = sheet.pack_text(session.tables, creature.pack) or _("Type part of a name, and any number: torch 6")
        return [held, *([Span(fill("! Encumbered: {burdens:burdens}", burdens=passed), "warn")] if passed else [])]

    def take_back() -> None:
        del gear[-1:]

    menu = Menu(title, options, prompt=_("Add"), above=carried, keys=[Key("ctrl+z", _("take back"), take_back)])
    while item := (yield from menu.ask()):
        gear.append((item, counted(menu.text)[1]))
        menu.editor.set("")
        menu.cursor = 0
        menu.reload()
    return item is not None
