"""Help: a fight at a glance, all the keys, how things are done, the commands, and the rules' tables in force."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, zip_longest

from rich.cells import cell_len

from gm_console.commands.verb_table import FAMILIES
from gm_console.model.spelling import printable
from gm_console.model.state import State
from gm_console.text.language import _
from gm_console.text.phrases import to_text
from gm_console.text.reference import reference
from gm_console.ui.console.footer import key_name
from gm_console.ui.console.navigation import MOVES
from gm_console.ui.dialogs import game_words
from gm_console.ui.dialogs.action import Action
from gm_console.ui.dialogs.first_page import FIGHT_KEYS, SIGNS, Explained
from gm_console.ui.dialogs.guide import GUIDE
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import BLANK, Line, Span, Style, fit, line, width_of, wrap
from gm_console.ui.toolkit.pages.page import Dialog, Key, Paragraph, paragraphs
from gm_console.ui.toolkit.pages.reader import Content, Reader, Tabs

Subjects = Mapping[str, Sequence[Action]]

_COLUMN_WIDTH = 56
_FIRST_PAGE_COLUMN_WIDTHS = 36, 44
_KEY_NAME_WIDTH = 9
_USAGE_WIDTH = 36
_PROSE_WIDTH = 100


def _heading(text: str, style: Style = "strong") -> Line:
    return line(Span(f" {text}", style))


def _key_block(title: str, rows: Sequence[tuple[Sequence[str], str]], width: int) -> list[Line]:
    names = [f" {_('or')} ".join(map(key_name, keys)) for keys, _text in rows]
    indent = max(*map(cell_len, names), _KEY_NAME_WIDTH) + 4
    explained = zip(names, (_(text) for _keys, text in rows), strict=True)
    lines = (wrap([Span(fit(f"  {name}", indent), "accent"), text], width - 1, indent) for name, text in explained)
    return [_heading(title), *chain(*lines), BLANK]


def _explained_block(title: str, rows: Sequence[Explained], state: State, width: int) -> list[Line]:
    played = game_words.games_played(state)
    shown = [row for row in rows if not row.game or row.game in played]
    indent = max(cell_len(key_name(row.name)) for row in shown) + 4
    lines = (
        wrap([Span(fit(f"  {key_name(row.name)}", indent), row.style), _(row.meaning)], width, indent) for row in shown
    )
    return [_heading(title), *chain(*lines)]


def _first_page(state: State, width: int) -> list[Line]:
    least, most = _FIRST_PAGE_COLUMN_WIDTHS
    column_width = min(width // 2, most) if width >= 2 * least else width
    keys = _explained_block(_("Keys"), FIGHT_KEYS, state, column_width)
    signs = _explained_block(_("Signs"), SIGNS, state, column_width)
    return _side_by_side([keys, signs], column_width) if column_width < width else [*keys, BLANK, *signs]


def _keys(subjects: Subjects, state: State, width: int) -> list[Line]:
    column_width = width // 2 if width >= 2 * _COLUMN_WIDTH else width
    unused = game_words.unused(game_words.ACTIONS, state)
    blocks = [_key_block(_("Moving"), MOVES, column_width)]
    for subject, actions in subjects.items():
        rows = [(action.keys, action.help) for action in actions if action.keys and action.keys[0] not in unused]
        blocks.append(_key_block(_(subject), rows, column_width))
    return _side_by_side(blocks, column_width) if column_width < width else [*chain(*blocks)]


def _side_by_side(blocks: list[list[Line]], column_width: int) -> list[Line]:
    """Lays the blocks out in two columns, as near in height as whole blocks allow."""
    total = sum(map(len, blocks))
    cut = min(range(len(blocks)), key=lambda n: abs(2 * sum(map(len, blocks[:n])) - total))
    left, right = ([row for block in half for row in block] for half in (blocks[:cut], blocks[cut:]))
    return [
        line(*one.spans, " " * (column_width - width_of(one.spans)), *other.spans)
        for one, other in zip_longest(left, right, fillvalue=BLANK)
    ]


def _with_keys(text: str) -> list[Span]:
    """Returns the text as spans, with the key names that stand between backticks highlighted.

    Each word is a span of its own, so that a line can break after any word.
    """
    parts = enumerate(text.split("`"))
    return [Span(word, "accent" if n % 2 else "plain") for n, part in parts for word in re.split("(?<= )", part)]


def _players_screen(session: Session) -> list[Paragraph]:
    return [
        _("Open a second terminal, put it on a television or another monitor, and run:"),
        Span(f'  gm-console players "{printable(str(session.open_campaign.file.path.resolve()))}"', "accent"),
        _("It follows the game as you play, and shows only what players may know."),
        _with_keys(_("For their phones or a television's browser, press `.` and type `phones`.")),
    ]


def _guide(session: Session, width: int) -> list[Line]:
    texts: list[Paragraph] = [_heading(_("The players' screen")), *_players_screen(session)]
    played = game_words.games_played(session.state)
    for title, sentences in GUIDE.items():
        if text := " ".join(_(sentence) for game, sentence in sentences if not game or game in played):
            texts += [BLANK, _heading(_(title)), _with_keys(text)]
    return paragraphs(texts, min(width, _PROSE_WIDTH))


def _commands(state: State, width: int) -> list[Line]:
    lines = paragraphs(
        [
            _("Italian and English words both work. WHO is a name or its start, a list (bruno,g1), a range (g1-4), "
              "party or foes. Durations: 3r 2t 10min 8h 2d 1w 4mo 1y, or dice such as 2d4t. Real dice go last, after "
              "a lone =."),
        ],
        width,
    )  # fmt: skip
    unused_verbs, unused_arguments = (
        game_words.unused(game_words.VERBS, state),
        game_words.unused(game_words.FIELDS, state),
    )
    for family, verbs in FAMILIES.items():
        title = _("Magic") if family == "Magic and Dispari" and "dispari" in unused_verbs else _(family)
        lines += [BLANK, _heading(title, "accent")]
        for verb in verbs:
            if verb.term.en not in unused_verbs:
                params = tuple(p for p in verb.params if p.required or p.key not in unused_arguments)
                lines += _command(to_text(replace(verb, params=params).usage()), _(verb.help), width - 1)
    return lines


def _command(usage: str, purpose: str, width: int) -> list[Line]:
    """Returns a verb's usage and purpose: on one line if the window is wide and the usage short, or else on two."""
    indent = _USAGE_WIDTH if width >= _PROSE_WIDTH else 3
    if cell_len(usage) + 3 <= indent:
        return wrap([Span(fit(f" {usage}", indent), "strong"), Span(purpose, "dim")], width, indent)
    return [*wrap([" ", Span(usage, "strong")], width, 5), *wrap([" " * indent, Span(purpose, "dim")], width, indent)]


def _tables(session: Session, width: int) -> list[Line]:
    played = game_words.games_played(session.state)
    caution = _("Unofficial. The Dispari dice are our reading of that game's rules.")
    lines = paragraphs([caution if "dispari" in played else _("Unofficial.")], width)
    dispari_endings = tuple(f"[{key}]" for key in game_words.DISPARI_TABLES)
    for table in reference(session.tables):
        if ("dispari" if table.title.endswith(dispari_endings) else "classic") not in played:
            continue
        lines += [BLANK, _heading(table.title, "accent")]
        for index, text in enumerate(table.lines(width - 2)):
            lines.append(line(Span(f" {text}", "dim" if table.header and not index else "plain")))
    return lines


def show_help(session: Session, subjects: Subjects) -> Dialog[object]:
    sections: dict[str, Content] = {
        _("A fight"): partial(_first_page, session.state),
        _("All keys"): partial(_keys, subjects, session.state),
        _("How to"): partial(_guide, session),
        _("Commands"): partial(_commands, session.state),
        _("Tables"): partial(_tables, session),
    }
    page: Tabs = Tabs(_("Help"), sections, [Key("?", "", lambda: page.close())])
    return page.ask()


def players_screen(session: Session) -> Dialog[object]:
    return Reader(_("The players' screen"), partial(paragraphs, _players_screen(session)), fleeting=True).ask()
