"""The keys of a correction, saved as they were typed, in the words of the forms."""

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

# What “no” and “yes” mean, where a label and a bare answer would read badly.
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
    if not (param := _params().get(key)):
        return f"{name(key)} → {typed}"
    if param.key in _ANSWERS and (answer := YES_NO.find(typed)):
        return _(_ANSWERS[param.key][answer == "yes"])
    if param.key == "status":
        # The death, or the return, is the next entry.
        return _("the master decides")
    label = _(param.label).partition(" (")[0]
    return f"{label} → {_value(param, typed)}" if typed else fill("{label} cleared", label=label)


def _value(param: Param[Any], typed: str) -> str:
    """One of a list of choices is told in the language of the journal, whichever it was typed in."""
    if param.kind is kinds.YES and (answer := YES_NO.find(typed)):
        return to_text(YES_NO[answer])
    choices = param.kind.choices(scratch_scene(State(World("–")))) if param.kind.closed else ()
    terms = (choice for choice in choices if isinstance(choice, Term))
    return to_text(next((term for term in terms if word_key(typed) in map(word_key, term)), typed))
