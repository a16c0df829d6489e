"""An action is something that a key or the palette does.

This file defines `Action`, and the common predicates that say when an action applies. Each subject's file lists its own
actions in `ACTIONS`, and `registry.py` joins the lists.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from gm_console.ui.dialogs.playing import command, play
from gm_console.ui.session import Session
from gm_console.ui.toolkit.pages.page import Dialog

Run = Callable[[Session], Dialog[object] | None]
Predicate = Callable[[Session], object]


def always(session: Session) -> bool:
    return True


class Hint(NamedTuple):
    """An action's word in the footer, shown while `when` is true. Its key must be listed in `footer_keys.py`."""

    word: str
    when: Predicate = always


class Action(NamedTuple):
    """Something that the master can do with one of the `keys`, or from the palette, where `help` names it.

    The palette and the footer offer it only while `applies` is true. Its keys call `run` at any time, so that `run` can
    say why it cannot be done.
    """

    keys: tuple[str, ...]
    help: str
    run: Run
    applies: Predicate = always
    hint: Hint | None = None


@dataclass(frozen=True)
class PlayVerb:
    """The `run` of an action that plays one verb at once, with no dialog.

    With `on_selection`, the verb is played on the selected creatures.
    """

    verb: str
    on_selection: bool = False

    def __call__(self, session: Session) -> Dialog[object]:
        if self.on_selection:
            return play(session, command(self.verb, who=session.who))
        return play(session, command(self.verb))


def anyone(session: Session) -> bool:
    return bool(session.state.creatures)


def any_foe(session: Session) -> bool:
    return any(creature.is_foe for creature in session.state.creatures)


def any_dead(session: Session) -> bool:
    return any(creature.death for creature in session.state.creatures)


def any_classic(session: Session) -> bool:
    return any(creature.hp is not None for creature in session.state.creatures)


def any_dispari(session: Session) -> bool:
    return any(creature.dispari for creature in session.state.creatures)
