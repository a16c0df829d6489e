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

MARKERS = {"_", "N_"}
FILLERS = {"fill", "Refusal", "Phrase"}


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
        return [("Content-Type", "text/plain; charset=utf-8"), ("Language", "it")]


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
    new = UndatedCatalog(locale="it", header_comment="# Italian for gm-console. Update with .ci/catalogue.py.")
    new.fuzzy = False
    for use in uses():
        known = old.get(use.message)
        translation = known.string if known and not known.fuzzy else ""
        # Babel takes our templates for Python's own formats, which they are not.
        new.add(use.message, translation, locations=[(use.file, None)]).flags.clear()
    return new


def save(catalogue: Catalog) -> None:
    with PO.open("wb") as po, PO.with_suffix(".mo").open("wb") as mo:
        write_po(po, catalogue, width=0, include_lineno=False)
        write_mo(mo, catalogue)


if __name__ == "__main__":
    catalogue = updated(stored())
    save(catalogue)
    for message in catalogue:
        if message.id and not message.string:
            print(f"{message.locations[0][0]}: {message.id!r}")
