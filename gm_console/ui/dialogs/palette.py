"""The palette, which searches every action and verb."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from gm_console.commands.verb_table import VERBS
from gm_console.model.spelling import fold, has_words
from gm_console.text.language import _
from gm_console.text.phrases import to_text
from gm_console.ui.console.footer import key_name
from gm_console.ui.dialogs import game_words
from gm_console.ui.dialogs.action import Action
from gm_console.ui.dialogs.palette_words import SYNONYMS
from gm_console.ui.dialogs.verb_form import verb_form
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span, span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, filtered
from gm_console.ui.toolkit.pages.page import Dialog

_Start = Callable[[], Dialog[object] | None]

_ROWS = 9
_VOWELS = set("aeiou")


class _PaletteEntry(NamedTuple):
    """A row of the palette, with the `name` that it has in `palette_words.py`."""

    name: str
    option: Option[_Start]

    @property
    def texts(self) -> list[str]:
        """The texts by which a search finds the row: those that it shows, and then its synonyms."""
        shown = [span(cell).text for cell in self.option.cells]
        return [*shown, *filter(None, SYNONYMS.get(self.name, "").split("|"))]


class _Palette(Menu[_Start]):
    def rows_needed(self, width: int) -> int:
        """The palette is searched rather than read, so it stays short and leaves the party in sight."""
        return _ROWS


def palette(session: Session, subjects: Mapping[str, Sequence[Action]]) -> Dialog[None]:
    """Offers the actions that apply now, and then a form for each verb that changes the campaign.

    Those of a game that the table does not play are shown only by a search. A search matches the starts of words and
    guesses only at an abbreviation with no vowels, such as `nxtrnd`, since Enter may play the first row at once.
    """
    entries = _entries(session, subjects)
    unplayed = game_words.unused(game_words.ACTIONS, session.state) | game_words.unused(game_words.VERBS, session.state)
    search = filtered([Option(entry, entry.texts) for entry in entries], fuzzy=False)
    abbreviated = filtered([entry.option for entry in entries])

    def options(typed: str) -> list[Option[_Start]]:
        if not typed:
            return [entry.option for entry in entries if entry.name not in unplayed]
        found = (match.value for match in search(typed))
        meant = [entry.option for entry in found if typed in entry.texts or has_words(" ".join(entry.texts), typed)]
        return meant if meant or _VOWELS & set(fold(typed)) else abbreviated(typed)

    if begin := (yield from _Palette(_("Palette"), options, prompt=_("Search")).ask()):
        yield from begin() or ()


def _entries(session: Session, subjects: Mapping[str, Sequence[Action]]) -> list[_PaletteEntry]:
    entries = []
    for action in (action for actions in subjects.values() for action in actions):
        if action.applies(session) and "ctrl+p" not in action.keys:
            key = action.keys[0] if action.keys else ""
            cells = [Span(key and key_name(key), "accent"), Span(_(action.help))]
            entries.append(_PaletteEntry(key or action.help, Option(partial(action.run, session), cells)))
    selected = session.selection.creatures(session.state)
    for name, verb in VERBS.items():
        if verb.run and name != "tables":
            cells = [Span(to_text(verb.term), "dim"), Span(_(verb.help))]
            entries.append(_PaletteEntry(name, Option(partial(verb_form, session, name, selected), cells)))
    return entries
