"""Notes, settings and the history."""

from collections.abc import Sequence

from gm_console.events.base import Happening, Wording, event
from gm_console.model.refusal import N_


@event("note", N_("Note: {text}"), public=True)
class Noted(Happening, frozen=True):
    text: str


@event("title", N_("The campaign is now “{name}”"), public=True)
class Titled(Happening, frozen=True):
    name: str


@event("options", N_("Options: {changes}"), "dim", bookkeeping=True)
class OptionsChanged(Happening, frozen=True):
    changes: Sequence[tuple[Wording, str]]


@event("tables.changed", N_("The table's own numbers are in force"), bookkeeping=True)
class TablesChanged(Happening, frozen=True):
    pass


@event("tables.shipped", N_("The default tables are in force"), bookkeeping=True)
class TablesShipped(Happening, frozen=True):
    pass


@event("undone", N_("Undone: {command}"), bookkeeping=True)
class Undone(Happening, frozen=True):
    command: str


@event("redone", N_("Redone: {command}"), bookkeeping=True)
class Redone(Happening, frozen=True):
    command: str


@event("amended.rewritten", N_("Corrected: “{old}” is now “{new}”"), "dim", bookkeeping=True)
class Rewritten(Happening, frozen=True):
    old: str
    new: str


@event("amended.struck", N_("Struck out: “{old}”"), "dim", bookkeeping=True)
class Struck(Happening, frozen=True):
    old: str


@event("amended.inserted", N_("Put in: “{new}”, before “{before}”"), "dim", bookkeeping=True)
class Inserted(Happening, frozen=True):
    new: str
    before: str


@event("amended.renamed", N_("Names that changed with it: {old} → {new}"), "dim", bookkeeping=True)
class Renamed(Happening, frozen=True):
    old: Sequence[str]
    new: Sequence[str]


@event("amended.dropped", N_("Struck out, since it no longer works: “{old}”"), "warn", bookkeeping=True)
class Dropped(Happening, frozen=True):
    old: str


@event("unreadable", N_("(this entry is damaged in the file)"), "danger", bookkeeping=True)
class Unreadable(Happening, frozen=True):
    pass


@event("gap", N_("(part of the journal is missing here: it is damaged in the file)"), "danger", public=True)
class Gap(Happening, frozen=True):
    """It stands for a run of unreadable entries in an export, and is never saved.

    They were written between `since` and the gap's own time, which is that of the entry after them.
    """

    since: int


@event(
    "warning.passed_over",
    N_("“{command}” now leaves out: {names}"),
    "warn",
    sequel="notice",
    bookkeeping=True,
)
class PassedOver(Happening, frozen=True):
    """After a correction, a later command no longer fits some of the creatures that it named."""

    command: str
    names: Sequence[str]
