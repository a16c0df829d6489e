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
    """Runs a wizard's steps, each of which fills in part of `draft` and returns the direction to go in.

    Returns True if the wizard was finished, and False if the master went back from the first step. If a step raises a
    refusal, the wizard shows it and goes back one step.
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
