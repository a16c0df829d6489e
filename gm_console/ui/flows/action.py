"""What a key or the palette can do. Each folder lists its own in `actions.py`, and `ui/actions.py` joins them."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from gm_console.ui.pages.page import Dialog
from gm_console.ui.session import Session

Run = Callable[[Session], Dialog[object] | None]
Predicate = Callable[[Session], object]


def always(session: Session) -> bool:
    return True


class Hint(NamedTuple):
    """An action's word in the footer, shown `when` it is of use. The lowest ranks come first and are the last to go."""

    word: str
    rank: int
    when: Predicate = always


class Action(NamedTuple):
    """The palette and the footer offer it only while it `applies`. Its keys always answer, if only to say why not."""

    keys: tuple[str, ...]
    help: str
    run: Run
    applies: Predicate = always
    hint: Hint | None = None


class LateFlow:
    """A flow of `ui/flows`. It loads when first used, so that the launch loads no dialog and no verb."""

    def __init__(self, module: str, name: str, arguments: tuple[object, ...], *, asks: bool) -> None:
        self._module, self._name, self._arguments, self.asks = module, name, arguments, asks

    def load(self) -> Callable[..., Dialog[object] | None]:
        flow: Callable[..., Dialog[object] | None] = getattr(import_module(f"{__package__}.{self._module}"), self._name)
        return flow

    def __call__(self, session: Session) -> Dialog[object] | None:
        return self.load()(session, *self._arguments)


def opens(module: str, name: str, *arguments: object) -> LateFlow:
    return LateFlow(module, name, arguments, asks=True)


def plays(verb: str, *, on_selection: bool = False) -> LateFlow:
    return LateFlow("keys", "play_verb", (verb, on_selection), asks=False)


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
