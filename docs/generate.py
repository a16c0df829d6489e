"""Rewrites the reference at the end of commands.md from the table of verbs: `uv run python docs/generate.py`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gm_console.commands.apply import scratch_scene
from gm_console.commands.table import FAMILIES
from gm_console.commands.verb import Param, Verb
from gm_console.model.lexicon import Term
from gm_console.model.state import State, World
from gm_console.model.words import SIDES

PAGE = Path(__file__).with_name("commands.md")
MARK = "<!-- From here on, docs/generate.py writes the page. -->\n"

_EMPTY = scratch_scene(State(World("?")))
_MOST_VALUES = 14


def page() -> str:
    by_hand = PAGE.read_text("utf-8").partition(MARK)[0]
    return by_hand + MARK + "".join(f"\n{block}\n" for block in _blocks())


def _blocks() -> Iterator[str]:
    for title, verbs in FAMILIES.items():
        yield f"## {title}"
        for verb in verbs:
            yield from _verb(verb)


def _verb(verb: Verb) -> Iterator[str]:
    yield f"### {_both(verb.term)}"
    others = ", ".join(f"`{name}`" for name in verb.names.split("|")[2:])
    yield f"{verb.help}." + (f" Also {others}." if others else "")
    yield "\n".join(("```text", *dict.fromkeys(verb.usage()), "```"))
    if rows := [_row(param) for param in verb.params if param.form == "key" or _values(param)]:
        yield "\n".join(("| Argument | Meaning | Words it takes |", "|---|---|---|", *rows))


def _row(param: Param[Any]) -> str:
    names = (f"{name}=" if param.form == "key" else name.upper() for name in param.term)
    return f"| {_both(Term(*names))} | {param.label} | {_values(param)} |"


def _values(param: Param[Any]) -> str:
    """Long lists, such as the gear, are left to `gm-console rules`, and the sides to the part on WHO."""
    terms = [choice for choice in param.kind.choices(_EMPTY) if isinstance(choice, Term)]
    if param.form == "flag" or len(terms) > _MOST_VALUES or SIDES["party"] in terms:
        return ""
    return ", ".join(map(_both, terms)) + (", or another value" if terms and not param.kind.closed else "")


def _both(term: Term) -> str:
    return f"`{term.en}`" if term.en == term.it else f"`{term.en}` (`{term.it}`)"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
