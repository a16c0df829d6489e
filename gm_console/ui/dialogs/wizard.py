"""Running the steps of a wizard, forwards and backwards."""

from collections.abc import Callable, Sequence
from typing import Literal, TypeVar

from gm_console.model.refusal import Refusal
from gm_console.ui.session import Session
from gm_console.ui.toolkit.pages.page import Dialog

D = TypeVar("D")

# "skip" goes on in whichever direction the master was going; "done" ends the wizard early.
Direction = Literal["on", "back", "skip", "done"]


def walk(session: Session, draft: D, steps: Sequence[Callable[[Session, D], Dialog[Direction]]]) -> Dialog[bool]:
    """Runs the steps on the draft, and returns False if the master went back past the first.

    A refusal goes back one step, and the draft is kept.
    """
    at, direction = 0, 1
    while 0 <= at < len(steps):
        try:
            move = yield from steps[at](session, draft)
        except Refusal as why:
            session.refuse(why)
            move = "back"
        if move == "done":
            return True
        direction = {"on": 1, "back": -1, "skip": direction}[move]
        at += direction
    return at >= 0
