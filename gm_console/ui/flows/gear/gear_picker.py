"""Choosing gear from the catalogue, or naming something new, with the load in view."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.model.words import ITEM_KINDS
from gm_console.rules.classic.load import burdens
from gm_console.text import sheet
from gm_console.text.language import _
from gm_console.text.phrases import fill, plain, say
from gm_console.ui.flows.play import command, preview
from gm_console.ui.lines import Span
from gm_console.ui.pages.menu import Menu, Option, filtered
from gm_console.ui.pages.page import AGAIN, Again, Flow, Key, Paragraph
from gm_console.ui.session import Session


class Pick(NamedTuple):
    item: str
    number: int
    kind: str | None = None
    packed: bool = False

    def given_to(self, who: str) -> str:
        return command("give", who=who, item=self.item, count=self.number, kind=self.kind, packed=self.packed)


def counted(typed: str) -> tuple[str, int | None]:
    """`torch 6` and `6 torch` are some words and a number. In double quotes, a number is part of the name."""
    found = re.fullmatch(r'(?:([0-9]{1,9})(?: +|$))?("[^"]*"?|.*?)(?: +([0-9]{1,9}))?', typed)
    assert found, "any text is some words"
    number = found[1] or found[3]
    return found[2].strip('"'), int(number) if number else None


def pick_gear(
    session: Session, title: str, picks: list[Pick], lines: Callable[[], Sequence[str]], name: str, done: str
) -> Flow[bool | None]:
    """Adds to `picks`. `lines` are the commands that would give them, and `name` is whose load to show."""
    search = filtered(
        [
            Option(
                Pick(plain(row.term), 1, packed=packed),
                [
                    plain(row.term),
                    Span(_("packed") if packed else plain(ITEM_KINDS[row.kind]), "dim"),
                    row.damage or "",
                ],
            )
            for packed in (False, True)
            for row in session.tables.gear.values()
            if row.kind == "weapon" or not packed
        ]
    )
    finish = Option(Pick("", 0), [Span(done, "accent")])

    def options(typed: str) -> list[Option[Pick]]:
        words = counted(typed)[0]
        if known := session.tables.words["gear"].find(words):
            return search(plain(session.tables.gear[known].term))
        kinds = (plain(kind) for kind in ITEM_KINDS.terms())
        new = (Option(Pick(words, 1, kind), [f"“{words}”", Span(kind, "dim")]) for kind in kinds)
        return [*search(words), *new] if words else [finish, *search("")]

    def carried() -> list[Paragraph]:
        if isinstance(outcome := preview(session, *lines()), Refusal):
            return [Span(say(outcome), "danger")]
        creature = next(c for c in outcome.campaign.state.creatures if fold(c.name) == fold(name))
        passed = [burden for burden in burdens(session.tables, creature) if burden.excess and creature.classic]
        held = sheet.pack_text(session.tables, creature.pack) or _("Type part of a name, and any number: torch 6")
        return [held, *([Span(fill("! Encumbered: {burdens:burdens}", burdens=passed), "warn")] if passed else [])]

    def take_back() -> None:
        del picks[-1:]

    def add(pick: Pick) -> bool | Again:
        if pick is finish.value:
            return True
        number = counted(menu.text)[1]
        picks.append(pick._replace(number=1 if number is None else number))
        if isinstance(why := preview(session, *lines()), Refusal):
            take_back()
            raise why
        menu.retype("")
        return AGAIN

    menu = Menu(title, options, prompt=_("Add"), above=carried, keys=[Key("ctrl+z", _("take back"), take_back)])
    return menu.until(add)
