"""Building and showing menus whose entries each start a dialog."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from gm_console.model.refusal import Refusal
from gm_console.ui.dialogs.playing import play, preview
from gm_console.ui.dialogs.verb_form import verb_form
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, numbered
from gm_console.ui.toolkit.pages.page import Dialog, Paragraph

StartDialog = Callable[[], Dialog[object]]
RowAction = Option[StartDialog]


def show_menu(
    title: str, actions: Sequence[RowAction], unnumbered: Iterable[RowAction] = (), *, above: Sequence[Paragraph] = ()
) -> Dialog[None]:
    """Shows a menu of `actions` and then `unnumbered`, and runs the dialog of the entry chosen.

    Each of `actions` that has no key of its own is given a digit.
    """
    options = [*numbered(actions), *unnumbered]
    start = next((place for place, option in enumerate(options) if not option.dim), 0)
    if begin := (yield from Menu(title, options, above=lambda: above, start=start).ask()):
        yield from begin()


def dialog_entry(label: str, begin: StartDialog, key: str = "", note: str = "") -> RowAction:
    return Option(begin, [f"{label}…", Span(note, "dim")], key)


def form_entry(session: Session, label: str, verb: str, key: str = "") -> RowAction:
    """Returns an entry that opens the verb's form for the selected creatures."""
    return dialog_entry(label, partial(verb_form, session, verb, session.selection.creatures(session.state)), key)


def entry_if_allowed(session: Session, label: str, line: str, note: str = "", key: str = "") -> Iterator[RowAction]:
    """Yields an entry that plays this command, or nothing if the command would be refused now."""
    if not isinstance(preview(session, line), Refusal):
        yield Option(partial(play, session, line), [label, Span(note, "dim")], key)
