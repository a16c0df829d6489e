"""The entries of a menu of things to do. Only what would work now is offered."""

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
    title: str, actions: Sequence[RowAction], steady: Iterable[RowAction] = (), *, above: Sequence[Paragraph] = ()
) -> Dialog[None]:
    """The `actions` that have no key are numbered. The `steady` ones keep the key that they have, or none."""
    options = [*numbered(actions), *steady]
    start = next((place for place, option in enumerate(options) if not option.dim), 0)
    if begin := (yield from Menu(title, options, above=lambda: above, start=start).ask()):
        yield from begin()


def dialog_entry(label: str, begin: StartDialog, key: str = "", note: str = "") -> RowAction:
    return Option(begin, [f"{label}…", Span(note, "dim")], key)


def form_entry(session: Session, label: str, verb: str, key: str = "") -> RowAction:
    return dialog_entry(label, partial(verb_form, session, verb, session.selection.creatures(session.state)), key)


def entry_if_allowed(session: Session, label: str, line: str, note: str = "", key: str = "") -> Iterator[RowAction]:
    if not isinstance(preview(session, line), Refusal):
        yield Option(partial(play, session, line), [label, Span(note, "dim")], key)
