"""The three ways to make a character, whether a newcomer or an heir, and the actions for characters and sheets."""

from collections.abc import Iterator
from functools import partial

from gm_console.model.creature import Creature
from gm_console.model.refusal import N_
from gm_console.rules.classic.levels import inheritance
from gm_console.rules.games import plays_classic
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.dialogs.action import Action, Hint, any_dead, anyone
from gm_console.ui.dialogs.creatures import whole_sheet
from gm_console.ui.dialogs.creatures.rolling_a_character import roll_character
from gm_console.ui.dialogs.creatures.sheet_form import type_in_sheet
from gm_console.ui.dialogs.menu_entries import RowAction, StartDialog, dialog_entry
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, numbered
from gm_console.ui.toolkit.pages.page import Dialog


def _ways(session: Session, dead: Creature | None) -> tuple[StartDialog, StartDialog, StartDialog]:
    return (
        partial(roll_character, session, dead),
        partial(type_in_sheet, session, dead, classic=True),
        partial(type_in_sheet, session, dead, classic=False),
    )


def new_character(session: Session, dead: Creature | None = None) -> Dialog[None]:
    roll, paper, dispari = _ways(session, dead)
    ways: list[RowAction] = [
        Option(roll, [_("Roll a classic character"), Span(_("scores, class and gear"), "dim")]),
        Option(paper, [_("Type in a paper sheet"), Span(_("classic, or classic and Dispari"), "dim")]),
        Option(dispari, [_("A Dispari character"), Span("COR, DES, EGO, MEN", "dim")]),
    ]
    start = 0 if plays_classic(session.state) else len(ways) - 1
    if dead and not dead.classic:
        title = fill("Replace {who}", who=dead.name)
    elif dead:
        title = fill("In place of {who}, with {xp} XP", who=dead.name, xp=inheritance(session.tables, dead))
    else:
        title, waiting = _("New character"), (c for c in session.state.creatures if c.awaits_heir)
        ways += [Option(partial(new_character, session, c), [fill("Replace {who}", who=c.name)]) for c in waiting]
    if begin := (yield from Menu(title, numbered(ways), start=start).ask()):
        yield from begin()


def replacements(session: Session, dead: Creature) -> Iterator[RowAction]:
    """Returns the entries that replace a dead character, with the same digits as in `new_character`.

    A table that plays only Dispari is offered only a Dispari sheet.
    """
    labels = _("Replace: roll the scores"), _("Replace: a paper sheet"), _("Replace: a Dispari sheet")
    ways = numbered([dialog_entry(label, begin) for label, begin in zip(labels, _ways(session, dead), strict=True)])
    return iter(ways if plays_classic(session.state) else ways[-1:])


ACTIONS: tuple[Action, ...] = (
    Action(("p",), N_("New character"), new_character, hint=Hint(N_("character"))),
    Action(("i",), N_("The whole sheet"), whole_sheet.show_sheet, anyone, Hint(N_("sheet"))),
    Action((), N_("The roll of the fallen"), whole_sheet.fallen, any_dead),
)
