"""Help: the keys, the commands, and the rules' tables in force."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from gm_console.commands.table import FAMILIES
from gm_console.text.language import _
from gm_console.text.phrases import plain
from gm_console.text.reference import reference
from gm_console.ui.flows.action import Action
from gm_console.ui.lines import BLANK, Line, Span, line, wrap
from gm_console.ui.navigation import MOVES
from gm_console.ui.pages.page import Flow, Key, paragraphs
from gm_console.ui.pages.reader import Reader
from gm_console.ui.panes.footer import key_name
from gm_console.ui.session import Session

_KEY_WIDTH = 13


def _keys(subjects: Mapping[str, Sequence[Action]], width: int) -> list[Line]:
    rows = [
        *((", ".join(map(key_name, keys)), _(text)) for keys, text in MOVES),
        *(
            (", ".join(map(key_name, action.keys)), _(action.help))
            for actions in subjects.values()
            for action in actions
            if action.keys
        ),
    ]
    return [
        row
        for keys, text in rows
        for row in wrap([Span(f" {keys:<{_KEY_WIDTH}}", "accent"), text], width - 1, indent=_KEY_WIDTH + 1)
    ]


def _commands(width: int) -> list[Line]:
    lines = paragraphs(
        [
            _("Italian and English words both work. WHO is a name or its start, a list (bruno,g1), a range (g1-4), "
              "party or foes. Durations: 3r 2t 10min 8h 2d 1w 4mo 1y. Real dice go last, after a lone =."),
        ],
        width,
    )  # fmt: skip
    for family, verbs in FAMILIES.items():
        lines += [BLANK, line(Span(f" {_(family)}", "accent"))]
        for verb in verbs:
            lines += wrap([" ", Span(plain(verb.usage()), "strong")], width - 1, indent=5)
            lines += wrap(["   ", Span(_(verb.help), "dim")], width - 1, indent=3)
    return lines


def _tables(session: Session, width: int) -> list[Line]:
    lines = paragraphs([_("Unofficial. The Dispari dice are our reading of that game's rules.")], width)
    for table in reference(session.tables):
        lines += [BLANK, line(Span(f" {table.title}", "accent"))]
        for index, text in enumerate(table.lines(width - 2)):
            lines.append(line(Span(f" {text}", "dim" if table.header and not index else "plain")))
    return lines


def show_help(session: Session, subjects: Mapping[str, Sequence[Action]]) -> Flow[object]:
    sections: dict[str, Callable[[int], list[Line]]] = {
        _("Keys"): partial(_keys, subjects),
        _("Commands"): _commands,
        _("Tables"): partial(_tables, session),
    }
    names, at = list(sections), 0

    def turn(by: int) -> None:
        nonlocal at
        at = (at + by) % len(names)
        page.title = f"{_('Help')} · " + " ".join(f"‹{name}›" if name == names[at] else f" {name} " for name in names)
        page.show(sections[names[at]])

    keys = [
        Key("right", _("section"), partial(turn, 1)),
        Key("left", "", partial(turn, -1)),
        Key("tab", "", partial(turn, 1)),
    ]
    page = Reader("", sections[names[0]], whole=True, keys=[*keys, Key("?", "", lambda: page.close())])
    turn(0)
    return page.ask()
