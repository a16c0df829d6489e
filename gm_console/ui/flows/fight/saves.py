"""A saving throw, with what comes of failing it."""

from collections.abc import Sequence

from gm_console.model.creature import Creature
from gm_console.model.refusal import N_
from gm_console.model.words import SIDES
from gm_console.text.language import _
from gm_console.text.phrases import to_text
from gm_console.ui.flows.verb_form import Layout, verb_form
from gm_console.ui.pages.page import Dialog
from gm_console.ui.session import Session

_LAYOUT: Layout = (
    ("who", "modifier"),
    ("save",),
    N_("Whoever fails (all optional)"),
    ("damage", "half"),
    ("state", "lasts"),
    ("kills", "secret"),
)


def save_dialog(
    session: Session, creatures: Sequence[Creature] = (), *, about: str = "", **texts: str
) -> Dialog[object]:
    """`texts` fill the fields, by the keys of `save`. With nobody named, it is the party that saves."""
    texts = texts if creatures else {"who": to_text(SIDES["party"]), **texts}
    return verb_form(session, "save", creatures, layout=_LAYOUT, title=_("Saving throw"), about=about, texts=texts)
