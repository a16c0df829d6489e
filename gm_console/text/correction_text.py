"""Puts into words the changes that `set`, `dispari` and `option` record in the journal.

The changes are stored as they were typed, and are shown with the labels that the forms use.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

from gm_console.commands import kinds
from gm_console.commands.apply import scratch_scene
from gm_console.commands.verb import Param
from gm_console.commands.verb_table import VERBS
from gm_console.events.declaration import Wording
from gm_console.model.lexicon import Term, word_key
from gm_console.model.refusal import N_
from gm_console.model.state import State, World
from gm_console.model.vocabulary import YES_NO
from gm_console.text.language import _
from gm_console.text.phrases import fill, name, to_text

# The wording for "no" and for "yes", for keys whose label would read badly with a bare answer.
_ANSWERS = {
    "absent": (N_("back at the table"), N_("away from the table")),
    "helmet": (N_("no helmet"), N_("wears a helmet")),
    "hidden": (N_("in plain sight"), N_("hidden from the players")),
    "shield": (N_("no shield"), N_("carries a shield")),
}


def in_words(changes: Iterable[tuple[Wording, str]]) -> list[str]:
    return [_change(key, typed) for key, typed in changes]


@cache
def _params() -> dict[Wording, Param[Any]]:
    return {param.term: param for verb in ("option", "dispari", "set") for param in VERBS[verb].params}


def _change(key: Wording, typed: str) -> str:
    param = _params().get(key)
    if not param:
        return f"{name(key)} → {typed}"
    if param.key in _ANSWERS and (answer := YES_NO.find(typed)):
        for_no, for_yes = _ANSWERS[param.key]
        return _(for_yes if answer == "yes" else for_no)
    if param.key == "status":
        # The next journal entry reports the death or the revival itself.
        return _("the master decides")
    label = _(param.label).partition(" (")[0]
    return f"{label} → {_value(param, typed)}" if typed else fill("{label} cleared", label=label)


def _value(param: Param[Any], typed: str) -> str:
    """Returns a typed value for display. A choice is shown in the language in use, whichever it was typed in."""
    if param.kind is kinds.YES and (answer := YES_NO.find(typed)):
        return to_text(YES_NO[answer])
    choices = param.kind.choices(scratch_scene(State(World("–")))) if param.kind.closed else ()
    terms = (choice for choice in choices if isinstance(choice, Term))
    return to_text(next((term for term in terms if word_key(typed) in map(word_key, term)), typed))
