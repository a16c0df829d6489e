"""The command bar and the palette."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from gm_console.commands.table import VERBS
from gm_console.text.language import _
from gm_console.text.phrases import to_text
from gm_console.ui.flows.action import Action
from gm_console.ui.flows.play import submit
from gm_console.ui.flows.verb_form import verb_form
from gm_console.ui.lines import Span
from gm_console.ui.pages.command_bar import CommandBar
from gm_console.ui.pages.menu import Menu
from gm_console.ui.pages.options import Option, filtered
from gm_console.ui.pages.page import Dialog
from gm_console.ui.panes.footer import key_name
from gm_console.ui.session import Session

_PALETTE_ROWS = 9


class _Palette(Menu[Callable[[], Dialog[object] | None]]):
    def rows_needed(self, width: int) -> int:
        """It is for searching, so it leaves the party its room."""
        return _PALETTE_ROWS


def command_bar(session: Session) -> Dialog[object]:
    def remembered(lines: list[str]) -> list[str]:
        session.typed = [*(old for old in session.typed if old not in lines), *lines]
        return lines

    if not session.typed:
        # The steps that undo holds are the history of earlier evenings.
        earlier = (step.play.lines[0] for step in reversed(session.open_campaign.campaign.steps) if step.play.lines)
        session.typed = list(dict.fromkeys(earlier))[::-1]
    return submit(session, CommandBar(session.scene, session.typed), remembered)


def palette(session: Session, subjects: Mapping[str, Sequence[Action]]) -> Dialog[None]:
    """The actions that apply now, and then a form for each verb that plays."""
    selected = session.selection.creatures(session.state)
    options: list[Option[Callable[[], Dialog[object] | None]]] = [
        Option(
            partial(action.run, session),
            [Span(key_name(action.keys[0]) if action.keys else "", "accent"), _(action.help)],
        )
        for actions in subjects.values()
        for action in actions
        if action.applies(session) and "ctrl+p" not in action.keys
    ]
    options += [
        Option(partial(verb_form, session, name, selected), [Span(to_text(verb.term), "dim"), _(verb.help)])
        for name, verb in VERBS.items()
        if verb.run and name != "tables"
    ]
    if begin := (yield from _Palette(_("Palette"), filtered(options), prompt=_("Search")).ask()):
        yield from begin() or ()
