"""Rewrites the reference at the end of commands.md from the table of verbs: `uv run python docs/generate.py`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gm_console.commands.apply import scratch_scene
from gm_console.commands.verb import Param, Verb
from gm_console.commands.verb_table import FAMILIES, VERBS
from gm_console.model.lexicon import Term
from gm_console.model.state import State, World
from gm_console.model.vocabulary import GROUPS

PAGE = Path(__file__).with_name("commands.md")
MARK = "<!-- From here on, docs/generate.py writes the page. -->\n"

_EMPTY = scratch_scene(State(World("?")))
_MOST_VALUES = 14
_MOST_KEYS = 8


def page() -> str:
    by_hand = PAGE.read_text("utf-8").partition(MARK)[0]
    return by_hand + MARK + "".join(f"\n{block}\n" for block in _blocks())


def _blocks() -> Iterator[str]:
    for title, verbs in FAMILIES.items():
        yield f"## {title}"
        yield "\n".join(("| Does | English, and Italian |", "|---|---|", *map(_verb, verbs)))
    params = (param for verb in VERBS.values() for param in verb.params if param.form == "key" or _values(param))
    yield "## Keys, and the words that arguments take"
    yield "\n".join(
        (
            "| Argument | Meaning | Words it takes |",
            "|---|---|---|",
            *sorted(set(map(_row, params)), key=lambda row: (row.lower(), row)),
        )
    )


def _verb(verb: Verb) -> str:
    """The keys of a sheet are many, and have their Italian in the last table."""
    others = ", ".join(f"`{name}`" for name in verb.names.split("|")[2:])
    english, italian = verb.usage()
    if sum(param.form == "key" for param in verb.params) > _MOST_KEYS:
        italian = f"{italian.partition(' [')[0]} …"
    usages = "<br>".join(f"`{usage}`" for usage in dict.fromkeys((english, italian)))
    return f"| {verb.help}{f'. Also {others}' if others else ''} | {usages} |"


def _row(param: Param[Any]) -> str:
    names = (f"{name}=" if param.form == "key" else name.upper() for name in param.term)
    return f"| {_both(Term(*names))} | {param.label} | {_values(param)} |"


def _values(param: Param[Any]) -> str:
    """Long lists, such as the gear, are left to `gm-console rules`, and the sides to the part on WHO."""
    terms = [choice for choice in param.kind.choices(_EMPTY) if isinstance(choice, Term)]
    if param.form == "flag" or len(terms) > _MOST_VALUES or GROUPS["party"] in terms:
        return ""
    return ", ".join(map(_both, terms)) + (", or another value" if terms and not param.kind.closed else "")


def _both(term: Term) -> str:
    return f"`{term.en}`" if term.en == term.it else f"`{term.en}` (`{term.it}`)"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
