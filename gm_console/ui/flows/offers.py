"""The entries of a menu of things to do. Only what would work now is offered."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from gm_console.model.refusal import Refusal
from gm_console.ui.flows.play import play, preview
from gm_console.ui.flows.verb_form import verb_form
from gm_console.ui.lines import Span
from gm_console.ui.pages.menu import Menu, Option, numbered
from gm_console.ui.pages.page import Flow, Paragraph
from gm_console.ui.session import Session

Begin = Callable[[], Flow[object]]
RowAction = Option[Begin]


def offer(
    title: str, actions: Sequence[RowAction], steady: Iterable[RowAction] = (), *, above: Sequence[Paragraph] = ()
) -> Flow[None]:
    """The `actions` that have no key are numbered. The `steady` ones keep the key that they have, or none."""
    options = [*numbered(actions), *steady]
    start = next((place for place, option in enumerate(options) if not option.dim), 0)
    if begin := (yield from Menu(title, options, above=lambda: above, start=start).ask()):
        yield from begin()


def dialog(label: str, begin: Begin, key: str = "", note: str = "") -> RowAction:
    return Option(begin, [f"{label}…", Span(note, "dim")], key)


def form(session: Session, label: str, verb: str, key: str = "") -> RowAction:
    return dialog(label, partial(verb_form, session, verb, session.selection.creatures(session.state)), key)


def if_it_works(session: Session, label: str, line: str, note: str = "", key: str = "") -> Iterator[RowAction]:
    if not isinstance(preview(session, line), Refusal):
        yield Option(partial(play, session, line), [label, Span(note, "dim")], key)
