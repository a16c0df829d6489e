"""Brings the Italian catalogue in line with the source, compiles it, and lists what is left to translate.

uv run python .ci/catalogue.py
"""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "gm_console"
PO = PACKAGE / "text" / "locale" / "it" / "LC_MESSAGES" / "gm_console.po"

HEADERS = [
    ("Content-Type", "text/plain; charset=utf-8"),
    ("Language", "it"),
    ("Plural-Forms", "nplurals=2; plural=(n != 1);"),
]

MARKERS = {"_", "N_"}
FILLERS = {"fill", "Refusal", "Phrase"}

# Click words its help and usage errors through our catalogue. A pair is a singular and its plural.
CLICK_MESSAGES = (
    "Usage:",
    "Options",
    "Commands",
    "Show this message and exit.",
    "Aborted!",
    "Error: {message}",
    "Try '{command} {option}' for help.",
    "Missing argument",
    "Invalid value for {param_hint}: {message}",
    "No such option {name!r}.",
    "No such command {name!r}.",
    "Option {name!r} does not take a value.",
    "Choose from:\n\t{choices}",
    "{value!r} is not a valid {number_type}.",
    "{value} is not in the range {range}.",
    ("{value!r} is not {choice}.", "{value!r} is not one of {choices}."),
    ("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)"),
    ("Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments."),
    ("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})"),
)


class Use(NamedTuple):
    """`facts` are the names that the call passes, or None where they cannot be read from it."""

    message: str
    file: str
    line: int
    facts: frozenset[str] | None


class UndatedCatalog(Catalog):
    """Babel's own header holds two dates and its version, which would change with every run."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return HEADERS


def uses_in(source: str, file: str) -> Iterator[Use]:
    """Reads the syntax tree, since Babel's extractor knows neither a call's keywords nor its class."""
    nodes = list(ast.walk(ast.parse(source, file)))
    in_refusals = {
        inner
        for node in nodes
        if isinstance(node, ast.ClassDef) and FILLERS & {ast.unparse(base) for base in node.bases}
        for inner in ast.walk(node)
    }
    for call in (node for node in nodes if isinstance(node, ast.Call) and node.args):
        called = ast.unparse(call.func)
        fills = called.rpartition(".")[2] in FILLERS or (called == "super().__init__" and call in in_refusals)
        if fills or called in MARKERS:
            names = [keyword.arg for keyword in call.keywords]
            facts = frozenset(filter(None, names)) if fills and all(names) else None
            yield from (Use(message, file, call.lineno, facts) for message in _literals(call.args[0]))


def _literals(node: ast.expr) -> list[str]:
    match node:
        case ast.Constant(str(text)) if text:
            return [text]
        case ast.IfExp():
            return _literals(node.body) + _literals(node.orelse)
    return []


def uses() -> list[Use]:
    found = (
        use
        for path in PACKAGE.rglob("*.py")
        for use in uses_in(path.read_text(encoding="utf-8"), path.relative_to(ROOT).as_posix())
    )
    return sorted(found, key=lambda use: (use.file, use.line, use.message))


def stored() -> Catalog:
    with PO.open("rb") as po:
        return read_po(po)


def updated(old: Catalog) -> Catalog:
    new = UndatedCatalog(header_comment="# Italian for gm-console. Update with .ci/catalogue.py.")
    new.fuzzy = False
    ours = [(use.message, use.file) for use in uses()]
    for message, file in [*ours, *((message, "click") for message in CLICK_MESSAGES)]:
        known = old.get(message)
        translation = known.string if known and not known.fuzzy else None
        # Babel takes our templates for Python's own formats, which they are not.
        new.add(message, translation, locations=[(file, None)]).flags.clear()
    return new


def translations(catalogue: Catalog) -> dict[str, str]:
    """Singulars and plurals apart. A fuzzy entry is never compiled, so it counts as empty."""
    found = {}
    for entry in (entry for entry in catalogue if entry.id):
        pairs = zip(entry.id, entry.string, strict=True) if entry.pluralizable else [(entry.id, entry.string)]
        found |= {english: "" if entry.fuzzy else text for english, text in pairs}
    return found


def save(catalogue: Catalog) -> None:
    with PO.open("wb") as po, PO.with_suffix(".mo").open("wb") as mo:
        write_po(po, catalogue, width=0, include_lineno=False)
        write_mo(mo, catalogue)


if __name__ == "__main__":
    save(updated(stored()))
    for english, italian in translations(stored()).items():
        if not italian:
            print(repr(english))
