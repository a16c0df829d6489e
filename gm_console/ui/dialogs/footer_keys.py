"""Chooses the keys that the footer offers. A narrow window has room only for the first of them."""

from collections.abc import Mapping

from gm_console.rules.fights import fighting
from gm_console.text.language import _
from gm_console.ui.dialogs import game_words
from gm_console.ui.dialogs.action import Action
from gm_console.ui.session import Session
from gm_console.ui.toolkit.pages.page import Key

# Each list has the most needed key first. In a fight, the footer offers no action that its list leaves out.
_IN_A_FIGHT = ("n", "s", "F", "A", "-", "+", "c", "u", "U", ".", "a", "k", "enter", "E", "e")
_OUTSIDE_A_FIGHT = ("n", "s", "E", "p", "f", "u", "U", ".", "L", "R", "t", "enter")


def most_needed_first(session: Session, actions: Mapping[str, Action], own: list[Key]) -> list[Key]:
    """Returns the keys that apply now: the help's, then `own`, which are the focused pane's, and then the others.

    `actions` holds each action under its first key.
    """
    ranks = {key: action.hint.rank for key, action in actions.items() if action.hint}
    wanted = _IN_A_FIGHT if fighting(session.state) else (*_OUTSIDE_A_FIGHT, *sorted(ranks, key=ranks.__getitem__))
    left_out = game_words.unused(game_words.ACTIONS, session.state) | {key.key for key in own}
    help_key, *others = (
        Key(key, _(action.hint.word))
        for key in dict.fromkeys(("?", *wanted))
        if key not in left_out and (action := actions.get(key))
        if action.hint and action.applies(session) and action.hint.when(session)
    )
    return [help_key, *own, *others]
