"""Chooses the keys that the footer offers. A narrow window has room only for the first of them."""

from collections.abc import Mapping

from gm_console.rules.fights import fighting
from gm_console.text.language import _
from gm_console.ui.dialogs import game_words
from gm_console.ui.dialogs.action import Action
from gm_console.ui.session import Session
from gm_console.ui.toolkit.pages.page import Key

# Each list has the most needed key first, and the footer offers no action that the list leaves out. Where a key stands
# on the line is another matter, settled by `ORDER` in console/footer.py.
_IN_A_FIGHT = ("n", "s", "F", "A", "-", "+", "c", "u", "U", ".", "a", "k", "enter", "E", "e")
_OUTSIDE_A_FIGHT = (
    "n", "s", "E", "p", "f", "u", "U", ".", "L", "R", "t", "enter",
    "-", "+", "F", "a", "A", "c", "k", ":", "e", "W", "N", "T", "i", "M", "r", "g",
)  # fmt: skip


def most_needed_first(session: Session, actions: Mapping[str, Action], own: list[Key]) -> list[Key]:
    """Returns the keys that apply now: the help's, then `own`, which are the focused pane's, and then the others.

    `actions` holds each action under its first key.
    """
    wanted = _IN_A_FIGHT if fighting(session.state) else _OUTSIDE_A_FIGHT
    left_out = game_words.unused(game_words.ACTIONS, session.state) | {key.key for key in own}
    help_key, *others = (
        Key(key, _(action.hint.word))
        for key in ("?", *wanted)
        if key not in left_out and (action := actions.get(key))
        if action.hint and action.applies(session) and action.hint.when(session)
    )
    return [help_key, *own, *others]
