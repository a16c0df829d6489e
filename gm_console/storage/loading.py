"""Building a validated campaign from TinyDB's tables. A refusal names the document that is wrong."""

from collections.abc import Collection
from typing import Any

import msgspec
from tinydb import TinyDB
from tinydb.table import Document

from gm_console.model.campaign import Campaign
from gm_console.model.journal import PAGE, Journal, JournalPage
from gm_console.model.refusal import Refusal
from gm_console.model.state import COLLECTIONS, State
from gm_console.rules import consistency
from gm_console.storage.file_layout import ARCHIVE, IDENTIFIED, SHAPES


def campaign_in(db: TinyDB, left_out: Collection[str] = ()) -> Campaign:
    """Returns the campaign that the database holds. The tables in `left_out` count as empty."""

    def values(table: str) -> tuple[Any, ...]:
        return () if table in left_out else tuple(_decoded(table, document) for document in _documents(db, table))

    state = State(_single_value(db, "campaign").world, **{name: values(name) for name in COLLECTIONS})
    consistency.check(state)
    recent = _single_value(db, "journal").entries
    if len(recent) >= PAGE:
        raise Refusal("The last page of the journal has {count} entries, which is too many.", count=len(recent))
    closed = tuple(map(_page, _documents(db, ARCHIVE)))
    return Campaign(state, Journal(closed, recent), values("history"), values("redo"))


def _documents(db: TinyDB, table: str) -> list[Document]:
    """Returns a table's documents in order, and refuses a numbered table that has a gap."""
    documents = sorted(db.table(table), key=lambda document: document.doc_id)
    for number, document in enumerate(documents, 1):
        if table not in IDENTIFIED and document.doc_id != number:
            raise _missing(table, number)
    return documents


def _single_value(db: TinyDB, table: str) -> Any:
    """Returns the value of a table that must have exactly one document."""
    documents = _documents(db, table)
    if not documents:
        raise _missing(table, 1)
    if len(documents) > 1:
        raise Refusal("Its “{table}” table has more than one document.", table=table)
    return _decoded(table, documents[0])


def _missing(table: str, key: int) -> Refusal:
    return Refusal("Document {key} of “{table}” is missing.", key=key, table=table)


def _decoded(table: str, document: Document) -> Any:
    key = document.doc_id
    try:
        value = msgspec.json.decode(msgspec.json.encode(dict(document)), type=SHAPES[table])
    except (msgspec.MsgspecError, RecursionError) as error:
        raise Refusal(
            "Document {key} of “{table}” is wrong: {detail}.", key=key, table=table, detail=str(error)
        ) from None
    if table in IDENTIFIED and value.id != key:
        raise Refusal("Document {key} of “{table}” has the id {id}.", key=key, table=table, id=value.id)
    return value


def _page(document: Document) -> JournalPage:
    """Returns the journal page in an archive document, leaving its entries undecoded until they are read.

    A document with unexpected fields is decoded at once, so that the refusal says what is wrong.
    """
    if document.keys() != {"entries", "index"}:
        _decoded(ARCHIVE, document)
    return JournalPage(**document)
